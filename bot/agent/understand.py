"""The first step of a turn: work out what is wanted, and answer at once what needs no evidence."""

from collections.abc import Container
from dataclasses import replace

from bot.agent.commands import HANDLERS, Call
from bot.agent.member import located
from bot.agent.regions import region_for, region_of
from bot.agent.smalltalk import decision_in, decision_on_all, is_a_firm_yes, small_talk
from bot.agent.turn import Turn
from bot.commands import parse_command
from bot.i18n import LANGUAGES, language_of_locale, say
from bot.messages import Reply
from bot.retrieval.language.colloquial import plainer
from bot.retrieval.language.script import detect_language, fold
from bot.settings import Settings

MAX_MESSAGE_CHARS = 4000
STATEMENT_ACTIONS = ("changes", "details", "passage", "show")

_TAKE_KEYWORDS = (
    "language",
    "region",
    "approve",
    "reject",
    "link",
    "share",
    "forget",
    "clients",
    "subscribe",
    "unsubscribe",
)
_COMMAND_FOR_SMALL_TALK = {"greeting": "start", "help": "help"}


def understand(turn: Turn, settings: Settings, skilled: Container[str | None] = ()) -> Turn:
    """`skilled` has the commands that a skill carries out."""
    message = turn.message
    command, text = message.command, message.text.strip()
    spoken = None
    if message.button is not None:
        command, spoken, text = [*message.button.split(":", 2), "", ""][:3]
    elif command is None and (typed := parse_command(text)):
        command, text = typed
        name = message.text.split()[0]
        spoken = None if name.isascii() else detect_language(name)
    elif command is None and not message.attachments and (answer := _as_an_answer(turn, text)):
        (command, text), spoken = answer, turn.context.language
    if spoken not in LANGUAGES:
        is_a_choice = text.isascii() and (
            command in _TAKE_KEYWORDS or (command == "profile" and text.isalpha())
        )
        spoken = None if is_a_choice else detect_language(text[:MAX_MESSAGE_CHARS])
    language = (
        turn.preferences.language
        or spoken
        or turn.context.language
        or language_of_locale(message.locale)
        or settings.response_style.language
    )
    kb = turn.retriever.kb
    chosen = turn.preferences.region or region_of(kb, turn.member.profile.country) or settings.agent.region
    region = region_for(kb, chosen, message.locale, language)
    context = turn.context.model_copy(
        update={"language": language, "proposal": None, "photo": None, "asked_to_forget": False}
    )
    member = located(turn.member, message.locale, language, settings.agent.time_zone)
    turn = replace(turn, text=text, language=language, region=region, context=context, member=member)

    if len(text) > MAX_MESSAGE_CHARS:
        return _saying(turn, "input.too_long", length=len(text), limit=MAX_MESSAGE_CHARS)
    if command in skilled:
        return replace(turn, command=command)
    if message.button is not None and command not in HANDLERS:
        return _acting_on(turn, command or "", text) or _saying(turn, "input.old_button")
    if command == "changes" and not text:
        return _acting_on(turn, command, context.statement or "") or _saying(turn, "input.changes_of_what")
    if command in (None, "ask") and not message.attachments and (kind := small_talk(text)):
        if kind not in _COMMAND_FOR_SMALL_TALK:
            return _saying(turn, f"talk.{kind}")
        command = _COMMAND_FOR_SMALL_TALK[kind]
    if command in HANDLERS:
        outcome = HANDLERS[command](
            Call(text, language, turn.preferences, context, turn.retriever.kb, settings.agent.name)
        )
        preferences = outcome.preferences or turn.preferences
        context = outcome.context or context
        return replace(turn, command=command, reply=outcome.reply, preferences=preferences, context=context)
    if command not in (None, "ask", "changes"):
        return _saying(turn, "input.unknown_command")
    return replace(turn, command=command, text=plainer(text))


def _as_an_answer(turn: Turn, text: str) -> tuple[str, str] | None:
    """The command and argument that a plain yes or no stands for."""
    if decision := decision_on_all(text):
        return decision, "all"
    if not (decision := decision_in(text)):
        return None
    if turn.context.asked_to_forget:
        return "forget", "cancel" if decision == "reject" else "confirm" if is_a_firm_yes(text) else ""
    if turn.context.proposal:
        return decision, str(turn.context.proposal)
    if turn.context.photo:
        return "photo", f"{decision} {turn.context.photo}"
    is_by_name = fold(text).lower().strip(" .!。") in ("approve", "reject", "同意", "拒绝")
    return (decision, "") if is_by_name else None


def _saying(turn: Turn, key: str, **values: object) -> Turn:
    return replace(turn, reply=Reply(say(turn.language, key, **values), turn.language))


def _acting_on(turn: Turn, action: str, key: str) -> Turn | None:
    statement = turn.retriever.statement(key)
    return replace(turn, action=(action, statement)) if statement and action in STATEMENT_ACTIONS else None
