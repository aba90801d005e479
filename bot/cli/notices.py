"""sync and notices."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from bot.adapters.terminal import clean, write, write_json
from bot.cli.common import Json, run_app
from bot.errors import SetupError
from bot.settings.sync import checked_feeds

if TYPE_CHECKING:
    from bot.app import App
    from bot.sync.model import Notice, SourceReport

app = typer.Typer()
notices = typer.Typer(help="The agencies' notices that are stored.", no_args_is_help=True)
app.add_typer(notices, name="notices")

Limit = Annotated[int | None, typer.Option("--limit", min=1, max=10**9, help="Show at most this many.")]

_AT_ONCE = 500


def _summary(report: "SourceReport") -> str:
    status = "broken" if report.is_broken else "ok" if report.is_read else "failed"
    parts = [f"{report.new} new, {report.updated} updated" if report.is_read else None, report.problem]
    if report.skipped:
        parts.append(f"{report.skipped} skipped for lack of a title or a link")
    return f"{status:7}{report.source}: {'; '.join(filter(None, parts))}"


@app.command()
def sync(
    feed: Annotated[
        list[str] | None, typer.Option("--feed", metavar="URL", help="Read this RSS or Atom feed alone.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Read the agencies' notices now."""

    async def work(app: "App") -> bool:
        from bot.sync.errors import AlreadySyncingError
        from bot.sync.sources.added import AddedFeed

        try:
            feeds = [AddedFeed(url) for url in checked_feeds(tuple(url.strip() for url in feed or ()))]
        except ValueError:
            raise SetupError("--feed must be an address that starts with http:// or https://.") from None
        if not (feeds or app.notices.sources):
            raise SetupError("No source is set up. See DIETBOT_SYNC_SOURCES and DIETBOT_SYNC_FEEDS.")
        if not feeds:
            typer.echo("Reading the sources. A first sync takes several minutes, with its pauses.", err=True)
        try:
            reports = await app.notices.sync(feeds or None)
        except AlreadySyncingError:
            typer.echo("A sync is already running. Try again when it has finished.", err=True)
            return False
        for report in reports:
            write_json(asdict(report)) if as_json else write(_summary(report))
        return any(report.is_read for report in reports)

    run_app(work)


def _show(notice: "Notice", as_json: bool) -> None:
    date = notice.date and notice.date.isoformat()
    if as_json:
        known = {
            name: getattr(notice, name) for name in ("url", "text", "id", "source", "kind", "conclusion")
        }
        write_json({"title": notice.title, "date": date} | known)
    else:
        write(f"{date or 'undated':12}{notice.title}\n{'':12}{notice.url}".rstrip())


@notices.command("list")
def list_notices(limit: Limit = None, as_json: Json = False) -> None:
    """List the stored notices, newest first."""

    async def work(app: "App") -> bool:
        ids = [row.id for row in await app.notices.rows.names()][:limit]
        for start in range(0, len(ids), _AT_ONCE):
            for notice in await app.notices.by_id(ids[start : start + _AT_ONCE]):
                _show(notice, as_json)
        if not ids:
            typer.echo("No notices are stored. Run dietbot sync.", err=True)
        return True

    run_app(work)


@notices.command()
def search(text: str, limit: Limit = 10, as_json: Json = False) -> None:
    """List the notices about TEXT, the most relevant first."""

    async def work(app: "App") -> bool:
        found = await app.notices.search(clean(text), min(limit or _AT_ONCE, _AT_ONCE))
        for notice in found:
            _show(notice, as_json)
        if not found:
            typer.echo("No stored notice is about that.", err=True)
        return True

    run_app(work)
