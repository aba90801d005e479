"""ask, chat and search."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING, Annotated

import typer

from bot.adapters.terminal import Terminal, clean, read_lines, write, write_json
from bot.cli.common import Json, run_app
from bot.messages import Core, Incoming, ModelSource, Reply

if TYPE_CHECKING:
    from bot.app import App
    from bot.retrieval.statements import Statement

_QUESTION = typer.Argument(help="The question, or - to read one a line from standard input.")
Text = Annotated[list[str], _QUESTION]
User = Annotated[
    str | None, typer.Option("--user", "--user-id", help="Whose profile, diary and conversation to use.")
]
Message = Annotated[str | None, typer.Option(help="Take one turn of a lasting conversation, and stop.")]
Thread = Annotated[str | None, typer.Option(help="Which of the user's conversations.")]
Source = Annotated[ModelSource | None, typer.Option(help="Which language model may answer.")]

DEFAULT_USER = "local-user"


@dataclass(frozen=True)
class _InThread:
    core: Core
    thread_id: str | None
    model_source: ModelSource | None

    async def handle(self, message: Incoming) -> Reply | None:
        chat_id = clean(self.thread_id or message.chat_id)
        return await self.core.handle(replace(message, chat_id=chat_id, model_source=self.model_source))


def _inputs(words: list[str]) -> Iterable[str]:
    return read_lines() if words == ["-"] else [clean(" ".join(words))]


def _say(
    message: str, user: str | None, thread_id: str | None, source: ModelSource | None, as_json: bool
) -> None:
    async def work(app: "App") -> bool:
        core = _InThread(app.assistant, thread_id or app.settings.cli.thread_id, source)
        terminal = Terminal(core, clean(user or app.settings.cli.user_id), as_json=as_json)
        return await terminal.turn(clean(message), one_off=False)

    run_app(work, takes_turns=True)


def one_turn(
    context: typer.Context,
    message: Message = None,
    user: User = None,
    thread_id: Thread = None,
    model_source: Source = None,
    as_json: Json = False,
) -> None:
    if context.invoked_subcommand:
        if message or user or thread_id or model_source or as_json:
            context.fail(f"Put the options after '{context.invoked_subcommand}'.")
    elif message is None:
        context.fail("Give a command, or --message.")
    else:
        _say(message, user, thread_id, model_source, as_json)


def ask(
    text: Annotated[list[str] | None, _QUESTION] = None,
    user: User = None,
    as_json: Json = False,
    message: Message = None,
    thread_id: Thread = None,
    model_source: Source = None,
) -> None:
    """Ask one question. Each is a new conversation, unless it has a --thread-id."""
    if message is not None and not text:
        return _say(message, user, thread_id, model_source, as_json)
    if message is not None or not text:
        raise typer.BadParameter("Give the question once.", param_hint="TEXT")

    async def work(app: "App") -> bool:
        name, core = user or app.settings.cli.user_id, _InThread(app.assistant, thread_id, model_source)
        terminal = Terminal(core, clean(name), as_json=as_json, one_line=text == ["-"])
        one_off = thread_id is None
        anonymous = one_off and name == DEFAULT_USER  # a script's lines may each be about someone else
        return all(
            [await terminal.turn(line, one_off=one_off, anonymous=anonymous) for line in _inputs(text)]
        )

    return run_app(work, takes_turns=True)


def chat(
    user: User = None, as_json: Json = False, thread_id: Thread = None, model_source: Source = None
) -> None:
    """Hold a conversation, slash commands included. Ctrl-D ends it."""

    async def work(app: "App") -> bool:
        core = _InThread(app.assistant, thread_id, model_source)
        terminal = Terminal(core, clean(user or app.settings.cli.user_id), as_json=as_json)
        return all([await terminal.turn(line, one_off=False) for line in read_lines("" if as_json else "> ")])

    run_app(work, takes_turns=True)


def search(
    text: Text,
    top_k: Annotated[int, typer.Option(min=1, max=50, help="How many results.")] = 3,
    as_json: Json = False,
) -> None:
    """Show the evidence for a question, without wording an answer."""

    async def work(app: "App") -> bool:
        from bot.agent.citations import as_evidence, cite
        from bot.agent.regions import region_for
        from bot.agent.understand import MAX_MESSAGE_CHARS
        from bot.i18n import say
        from bot.retrieval.language.script import detect_language

        for line in _inputs(text):
            retriever = await app.library.retriever()
            language = detect_language(line[:MAX_MESSAGE_CHARS]) or app.settings.response_style.language
            found: tuple[Statement, ...] = ()
            if len(line) > MAX_MESSAGE_CHARS:
                typer.echo(
                    say(language, "input.too_long", length=len(line), limit=MAX_MESSAGE_CHARS), err=True
                )
            else:
                findings = retriever.find(
                    retriever.read(line), region_for(app.kb, app.settings.agent.region, None, language)
                )
                found = (findings.statements + findings.runners_up)[:top_k]
            evidence = [as_evidence(statement, language) for statement in found]
            if as_json:
                write_json({"evidence": [asdict(item) for item in evidence]})
                continue
            shown = [
                f"[{c.number}] {c.label}\n{e.text}"
                for c, e in zip(cite(found, language), evidence, strict=True)
            ]
            output = "\n\n".join(shown) or say(language, "answer.no_evidence")
            write(" ".join(output.split()) if text == ["-"] else output)
        return True

    run_app(work)
