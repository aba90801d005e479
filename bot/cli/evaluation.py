"""eval."""

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.adapters.terminal import write, write_json
from bot.cli.common import Json, run_app
from bot.errors import SetupError

if TYPE_CHECKING:
    from bot.app import App
    from bot.retrieval.evaluation.files import Labelled, Lineage, Listed
    from bot.retrieval.evaluation.protocol import Method
    from bot.retrieval.evaluation.report import Report

_MAX_NAMES_SHOWN = 5


async def _method(app: "App", listed: "Sequence[Listed]", lineages: "Sequence[Lineage] | None") -> "Method":
    """All that can change a ranking."""
    from bot.retrieval.evaluation.protocol import code_digest, digest

    documents = await app.documents.all()
    return {
        "code": code_digest(),
        "knowledge base": app.kb.fingerprint,
        "documents": digest([(document, await app.documents.pages(document.id)) for document in documents]),
        "corrected links": digest(await app.documents.corrections()),
        "region": digest(app.settings.agent.region),
        "--documents": digest(listed),
        "--lineages": digest(lineages),
    }


async def _run(
    app: "App",
    questions: "Sequence[Labelled]",
    listed: "Sequence[Listed]",
    lineages: "Sequence[Lineage] | None",
) -> "Report":
    from bot.agent.regions import region_for
    from bot.retrieval.evaluation.report import Report
    from bot.retrieval.evaluation.runner import open_runner
    from bot.retrieval.language.script import detect_language

    def region_of(text: str) -> str | None:
        language = detect_language(text) or app.settings.response_style.language
        return region_for(app.kb, app.settings.agent.region, None, language)

    runner = await open_runner(await app.library.retriever(), app.documents, listed, lineages, region_of)
    labelled = {place.document for question in questions for group in question.evidence for place in group}
    if missing := sorted(labelled - runner.documents):
        problem = (
            f"{len(missing)} of the {len(labelled)} documents in the labels are not loaded under that id, "
            f"such as {', '.join(missing[:_MAX_NAMES_SHOWN])}. "
            "Add them, or name them by checksum with --documents."
        )
        if len(missing) == len(labelled):
            raise SetupError(problem)
        typer.echo(f"Warning: {problem}", err=True)
    if not runner.has_added_documents:
        typer.echo("Systems A to F are left out: they search added documents, and there are none.", err=True)
    return Report.of(questions, runner.run([question.question for question in questions]))


async def _score_answers(app: "App", path: Path, *, as_json: bool) -> None:
    from bot.agent.evaluation import report, runner, scoring
    from bot.agent.wiring import assistant_with

    questions, runs = scoring.read_questions(path), {}
    for name, model in {report.PLAIN: None, **({report.WITH_MODEL: app.model} if app.model else {})}.items():
        if model:
            await model.check()  # or a server that is down would score as well as no model
        texts = [question.question for question in questions]
        runs[name] = [each async for each in runner.answers(assistant_with(app, model), model, texts)]
    data = report.as_data(questions, runs, app.kb)
    if as_json:
        write_json(data)
    else:
        write(report.as_text(data))


def _announce(what: str, sha256: str, *, as_json: bool) -> None:
    if as_json:
        write_json({what: sha256})
    else:
        write(f"{what.capitalize()}: SHA-256 {sha256}")


def evaluate(
    questions: Annotated[Path | None, typer.Argument(help="Labelled questions, as JSON Lines.")] = None,
    documents: Annotated[Path | None, typer.Option(help="The labels' document ids, with checksums.")] = None,
    lineages: Annotated[
        Path | None, typer.Option(help="Lineages for D and E, in place of those found.")
    ] = None,
    freeze: Annotated[bool, typer.Option("--freeze", help="Record the method's hash; run nothing.")] = False,
    seal: Annotated[
        bool, typer.Option("--seal", help="Seal the questions for one run; run nothing.")
    ] = False,
    ledger: Annotated[Path | None, typer.Option(help="The folder for freezes, seals and results.")] = None,
    as_json: Json = False,
    answers: Annotated[
        bool, typer.Option("--answers", help="Score whole answers, without the model and with it.")
    ] = False,
) -> None:
    """Compare our retrieval with the published systems A to F, or score our answers."""
    if answers and (freeze or seal or documents or lineages):
        raise typer.BadParameter("--answers goes without --freeze, --seal, --documents and --lineages.")
    if freeze == (questions is not None) or (freeze and seal):
        raise typer.BadParameter("give a question file, or --freeze without one.")

    async def work(app: "App") -> bool:
        from bot.retrieval.evaluation import files, protocol

        labelled = files.read_questions(questions) if questions else []
        listed = files.read_documents(documents) if documents else []
        given = files.read_lineages(lineages) if lineages else None
        book = protocol.Ledger(ledger or app.settings.home / "evaluation")
        if answers and questions:
            if (unspent := book.seal_of(labelled)) and not book.result_path(unspent).exists():
                raise SetupError(
                    "These questions are sealed. Give them their one run first, without --answers."
                )
            await _score_answers(app, questions, as_json=as_json)
            return True
        method = await _method(app, listed, given)
        if freeze or seal:
            sha256 = book.freeze(method) if freeze else book.seal(labelled, method)
            _announce("frozen" if freeze else "sealed", sha256, as_json=as_json)
            return True
        sealed = book.seal_of(labelled)
        hashes = {"method_sha256": protocol.digest(method), "set_sha256": protocol.set_digest(labelled)}
        with book.only_run(sealed, method) if sealed else nullcontext():
            report = await _run(app, labelled, listed, given)
            data = {"sealed": sealed is not None, **hashes, **report.as_data()}
            if sealed:
                book.record(sealed, data)
        if as_json:
            write_json(data)
        else:
            status = f"Sealed run, kept in {book.result_path(sealed)}" if sealed else "Not sealed"
            method_id, set_id = (value[:12] for value in hashes.values())
            write(f"{report.as_text()}\n\n{status}. Method {method_id}, questions {set_id}.")
        return True

    run_app(work)
