"""Lay out a session as a request that fits the model's context."""

from bot.agent import prompts
from bot.agent.answering.routing import Kind
from bot.agent.answering.session import Session
from bot.agent.models.provider import Provider
from bot.agent.models.wire import Message, Request, tokens_in
from bot.settings import Settings

ORDINARY_PROMPT_TOKENS = 1900
_OPEN_PROMPT_TOKENS = 4000
_ANSWER_TOKENS = {"short": 600, "medium": 900, "long": 1400}
_LEAST_RESULT_TOKENS = 100
_SUMMARY_HEADING = "Earlier, the member"
_TASKS = {Kind.GROUNDED: prompts.GROUNDED, Kind.PLAN: prompts.PLAN, Kind.OPEN: prompts.OPEN}


def _clipped(text: str, tokens: int) -> str:
    """At a line's end where there is one, so that no figure is cut in two."""
    if (size := tokens_in(text)) <= tokens:
        return text
    kept = text[: len(text) * tokens // size]
    return (kept.rpartition("\n")[0] or kept.rpartition(" ")[0] or kept) + " …"


def material(session: Session) -> dict[str, str]:
    """Everything under a heading, but for the conversation and the question."""
    turn, parts = session.turn, dict(session.notes)
    parts["Sources"] = "\n".join(f"[{citation.number}] {citation.label}" for citation, _ in session.sources)
    parts["Already shown to the member; heed it and do not repeat it"] = session.lead
    if session.kind is not Kind.GROUNDED:
        parts["Today"] = f"{turn.today:%A %Y-%m-%d}"
    return parts


def question(session: Session) -> str:
    return "\n".join(dict.fromkeys(filter(None, [session.turn.context.subject, session.turn.text])))


def _user(session: Session, more: dict[str, str]) -> Message:
    asked = question(session) if session.kind is Kind.GROUNDED else session.turn.text
    parts = material(session) | more | {"Question": asked}
    return {
        "role": "user",
        "content": "\n\n".join(f"{name}:\n{text}" for name, text in parts.items() if text),
    }


def _steps(session: Session, provider: Provider, tokens: int) -> tuple[list[Message], dict[str, str]]:
    """Calls go back as calls only to the model that made them: Gemini refuses any without its signature."""
    results = [result for _, results in session.steps for result in results]
    each = max(_LEAST_RESULT_TOKENS, tokens // max(1, len(results)) - 60)
    if not provider.has_tools or any(step.provider != provider.source for step, _ in session.steps):
        return [], {"Tool results": "\n\n".join(_clipped(result, each) for result in results)}
    messages = []
    for step, results in session.steps:
        messages.append(step.as_message())
        for call, result in zip(step.calls, results, strict=True):
            messages.append({"role": "tool", "tool_call_id": call.id, "content": _clipped(result, each)})
    return messages, {}


def request_for(session: Session, provider: Provider, instructions: str, settings: Settings) -> Request:
    style, room = settings.response_style, provider.prompt_tokens
    task = prompts.system_prompt(instructions, _TASKS[session.kind], session.turn.language, style)
    system: Message = {"role": "system", "content": task}
    is_last = len(session.steps) + 1 >= settings.model.max_steps
    session.offered = session.tools if provider.has_tools and not (session.is_foreign or is_last) else ()
    bare = [system, _user(session, {})]
    wanted = (
        ORDINARY_PROMPT_TOKENS if session.kind is Kind.GROUNDED and not session.steps else _OPEN_PROMPT_TOKENS
    )
    if Request(bare, [tool.schema for tool in session.offered]).tokens > min(room, wanted):
        session.offered = ()
    schemas = [tool.schema for tool in session.offered]
    steps, results = _steps(session, provider, room - Request(bare, schemas).tokens)
    spare = min(room, wanted) - Request([system, _user(session, results), *steps], schemas).tokens - 20
    summary, earlier = session.recalled.within(max(0, spare))
    user = _user(session, {_SUMMARY_HEADING: summary} | results)
    limit = (
        None
        if session.kind is Kind.PLAN or "max_tokens" in settings.model.model_fields_set
        else _ANSWER_TOKENS[style.paragraph_style]
    )
    return Request([system, *earlier, user, *steps], schemas, limit)
