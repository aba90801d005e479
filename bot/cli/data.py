"""backup, restore, copy-to-postgres and import-legacy."""

from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.adapters.terminal import clean, write, write_json
from bot.cli.common import Json, run, run_app
from bot.errors import SetupError
from bot.settings import Settings

if TYPE_CHECKING:
    from bot.app import App

app = typer.Typer()


def _dated(folder: Path, name: str) -> Path:
    return folder / f"{name}-{datetime.now(UTC):%Y%m%d-%H%M%S}.zip"


@app.command()
def backup(
    file: Annotated[
        Path | None, typer.Argument(help="A new file, or a folder. Default: the data folder.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Save everything to one file. The service may be running."""

    async def work(app: "App") -> bool:
        from bot.storage.backups import back_up

        folder = file or app.settings.home / "backups"
        target = file if file and not file.is_dir() else _dated(folder, "dietbot")
        if target.exists():
            raise SetupError(f"{target} exists already. Give another name.")
        await back_up(app.database, app.settings.home, target)
        size = target.stat().st_size
        if as_json:
            write_json({"file": str(target), "bytes": size})
        else:
            write(f"Saved {target} ({size / 1e6:.1f} MB). It holds health data: keep it private.")
        return True

    run_app(work)


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="A file from `dietbot backup`.")]) -> None:
    """Go back to a backup. The service may be running."""

    async def work(settings: Settings) -> bool:
        from contextlib import aclosing

        from bot.app import open_database
        from bot.storage import backups

        displaced = _dated(settings.home / "backups", "before-restore")
        async with aclosing(await open_database(settings)) as database:
            await backups.restore(database, settings.home, file, displaced)
        write(f"Restored {file}. What was there before is in {displaced}.")
        return True

    run(work)


@app.command()
def copy_to_postgres(
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite what PostgreSQL holds.")] = False,
) -> None:
    """Copy the data folder's SQLite database to DATABASE_URL. The file is kept."""

    async def work(settings: Settings) -> bool:
        import time
        from contextlib import aclosing

        from bot.app import open_database
        from bot.storage.copying import copy_database, is_in_use
        from bot.storage.database import SQLITE_FILE, Database

        if not settings.database_url:
            raise SetupError("Set DATABASE_URL to the PostgreSQL database to copy to.")
        if not (settings.home / SQLITE_FILE).is_file():
            raise SetupError(f"There is no {SQLITE_FILE} in {settings.home}. Set DIETBOT_HOME.")
        async with (
            aclosing(await Database.open(settings.home)) as source,
            aclosing(await open_database(settings)) as target,
        ):
            if await is_in_use(target) and not replace:
                raise SetupError(
                    f"{target.location} has members or documents already. --replace erases them."
                )
            count = await copy_database(source, target, time.time())
        write(f"Copied {count:,} rows to {target.location}.")
        return True

    run(work)


@app.command()
def import_legacy(
    source: Annotated[
        Path | None, typer.Argument(help="Its folder or its database. Default: SQLITE_DB_PATH, or here.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Bring over the earlier service's users, chats, documents and notices. It can be repeated."""

    async def work(app: "App") -> bool:
        from bot.legacy import import_installation

        report = await import_installation(app, source)
        for problem in report.problems:
            typer.echo(clean(f"Warning: {problem}."), err=True)
        if as_json:
            write_json({"added": report.added, "unchanged": report.unchanged, "warnings": report.problems})
        for kind in () if as_json else report.added:
            write(
                f"{kind.capitalize()}: {report.added[kind]:,} added, {report.unchanged[kind]:,} already there"
            )
        return True

    run_app(work)
