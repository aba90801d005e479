"""kb lineage, diff, link and describe: see how editions follow one another, and put it right."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from bot.adapters.terminal import clean, write, write_json
from bot.cli.common import Json, run_app
from bot.errors import SetupError

if TYPE_CHECKING:
    from bot.app import App
    from bot.retrieval.editions.changes import Change
    from bot.retrieval.retriever import Retriever
    from bot.retrieval.statements import Statement

Document = Annotated[str, typer.Argument(help="A document's id, as `kb list` shows it.")]
End = Annotated[
    str, typer.Argument(help="A document's id, or a statement's key from `kb lineage` or `kb diff`.")
]

CONFIRM = "confirm"
AUTO = "auto"


def _as_json(statement: "Statement | None", language: str = "en") -> dict[str, object] | None:
    from dataclasses import asdict

    from bot.agent.citations import as_evidence

    return {"key": statement.key, **asdict(as_evidence(statement, language))} if statement else None


def _show(mark: str, statement: "Statement", language: str = "en") -> None:
    page, source = f", p. {statement.page}" if statement.page else "", statement.source
    status = "in force" if statement.is_current else "replaced"
    write(f"{mark} {source.id} ({source.year or 'undated'}{page}, {status})  {statement.key}")
    write("    " + " ".join(statement.text[language].replace("**", "").split()))


def _link_json(change: "Change") -> dict[str, object]:
    return {"relation": change.relation, "reason": change.reason, "confidence": change.confidence}


def _link_line(change: "Change") -> str:
    return f"  {change.relation} (confidence {change.confidence:.2f}): {change.reason}"


def lineage(
    topic: Annotated[list[str], typer.Argument(help="A topic or question, in either language.")],
    as_json: Json = False,
) -> None:
    """Show one recommendation through its editions, oldest first."""

    async def work(app: "App") -> bool:
        from bot.agent.understand import MAX_MESSAGE_CHARS
        from bot.retrieval.editions.changes import steps
        from bot.retrieval.language.script import detect_language

        text = clean(" ".join(topic))
        if len(text) > MAX_MESSAGE_CHARS:
            raise SetupError(f"The topic is longer than the limit of {MAX_MESSAGE_CHARS:,} characters.")
        retriever, language = await app.library.retriever(), detect_language(text) or "en"
        chain = retriever.history_of(text, app.settings.agent.region)[::-1]
        if not chain:
            typer.echo("No document speaks of that.", err=True)
        changes = {change.newer: change for change in steps(retriever.timeline, chain[::-1], language)}
        for statement in chain:
            change = changes.get(statement)
            if as_json:
                write_json({**(_as_json(statement, language) or {}), "link": change and _link_json(change)})
                continue
            if change:
                write(_link_line(change))
            _show("•", statement, language)
        return bool(chain)

    run_app(work)


def _document(retriever: "Retriever", name: str) -> str:
    if found := retriever.added.shelf.name_for(name):
        return found
    raise SetupError(f"No document is called {name}. `dietbot kb list` shows the ids.")


def diff(
    old: Document,
    new: Document,
    everything: Annotated[bool, typer.Option("--all", help="Also list what did not change.")] = False,
    as_json: Json = False,
) -> None:
    """Show what changed between two editions."""

    async def work(app: "App") -> bool:
        from collections import Counter

        from bot.retrieval.editions.changes import between

        retriever = await app.library.retriever()
        older, newer = sorted(
            (_document(retriever, old), _document(retriever, new)), key=retriever.added.shelf.order
        )
        if retriever.added.follows(older, newer):
            older, newer = newer, older
        changes = between(retriever.timeline, retriever.added, older, newer) if older != newer else []
        if not changes:
            typer.echo(
                f"No statement of {older} is linked to {newer}; `dietbot kb link` can link them.", err=True
            )
        for change in changes:
            if as_json:
                write_json(
                    {"old": _as_json(change.older), "new": _as_json(change.newer)} | _link_json(change)
                )
            elif everything or change.relation != "compatible":
                for mark, statement in (("-", change.older), ("+", change.newer)):
                    if statement:
                        _show(mark, statement)
                write(_link_line(change) + "\n")
        if changes and not as_json:
            counts = Counter(change.relation for change in changes)
            write(f"From {older} to {newer}: " + ", ".join(f"{n} {name}" for name, n in counts.items()) + ".")
        return True

    run_app(work)


def link(
    old: End,
    new: End,
    relation: Annotated[
        str,
        typer.Argument(
            help="Between documents: replaces or updates. Between statements: superseded, deprecated, "
            "compatible, complementary or conditional_difference. For either: confirm what was found, "
            "none, or auto to take a decision back."
        ),
    ] = CONFIRM,
) -> None:
    """Confirm or correct a link. The decision is kept, even if a document is removed and added again."""

    async def work(app: "App") -> bool:
        from bot.retrieval.editions.decisions import decide

        retriever = await app.library.retriever()
        chosen = relation.lower().replace("-", "_")
        how = "none" if chosen == AUTO else None if chosen == CONFIRM else chosen
        correction = decide(retriever.timeline, retriever.added, old, new, how)
        await app.documents.correct(correction, forget=chosen == AUTO)
        await app.library.retriever()
        write(
            f"{old} → {new}: "
            + ("found automatically again." if chosen == AUTO else f"{correction.relation}.")
        )
        return True

    run_app(work)


def describe(
    document: Document,
    title: Annotated[str | None, typer.Option()] = None,
    publisher: Annotated[str | None, typer.Option()] = None,
    year: Annotated[int | None, typer.Option(min=1800, max=2200)] = None,
    in_force: Annotated[
        bool | None, typer.Option("--in-force/--draft", help="Whether answers may cite it now.")
    ] = None,
) -> None:
    """Show what was read from an added document, or correct it."""

    async def work(app: "App") -> bool:
        from bot.cli.reports import edition_lines

        retriever = await app.library.retriever()
        name = _document(retriever, document)
        given = {"title": title and clean(title), "publisher": publisher and clean(publisher), "year": year}
        changes: dict[str, object] = {field: value for field, value in given.items() if value}
        if in_force is not None:
            changes |= {"is_draft": not in_force, "in_force_from": None}
        if changes and name in app.kb.catalog:
            raise SetupError(f"{name} is described by the knowledge base; correct it in catalog.yaml.")
        if changes:
            await app.documents.describe(replace(retriever.added.shelf.documents[name], **changes))  # type: ignore[arg-type]
            retriever = await app.library.retriever()
        for line in edition_lines(retriever, name):
            write(line)
        return True

    run_app(work)
