"""The graph that serves every turn: answer (understand, gather, compose) -> [word <-> tools]."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, cast

import langsmith
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Command

from bot.agent.advice import advice_for
from bot.agent.checks import accept
from bot.agent.compose import composer_for
from bot.agent.context import health_groups
from bot.agent.model import Model
from bot.agent.skills import Skill
from bot.agent.skills.dispatch import dispatch
from bot.agent.turn import Turn
from bot.agent.understand import understand
from bot.messages import Reply
from bot.retrieval.language.intent import Intent
from bot.retrieval.language.question import Question
from bot.retrieval.retriever import Findings
from bot.retrieval.statements import Statement
from bot.settings import Settings

if TYPE_CHECKING:
    from bot.agent.answering import Answerer
    from bot.agent.answering.session import Session

MAX_REMARKS = 5

Step = Callable[[Turn], Awaitable[Turn]]
Builder = StateGraph[Turn, None, Turn, Turn]
Graph = CompiledStateGraph[Turn, None, Turn, Turn]


def _act(turn: Turn, action: str, statement: Statement) -> Findings:
    retriever = turn.retriever
    if action == "changes" or (action == "show" and not statement.is_current):
        is_private = turn.message.private or turn.context.was_private
        context = turn.context if is_private else turn.context.without(turn.me)
        question = Question(person=context.person)
        return Findings(tuple(retriever.editions_of(statement, question, {})), Intent.HISTORY)
    if action == "details":
        return Findings(tuple(retriever.remarks(statement)[:MAX_REMARKS]))
    shown = retriever.source_passage(statement) if action == "passage" else statement
    return Findings((shown,) if shown else ())


def _find(turn: Turn, question: Question) -> Findings:
    findings = turn.retriever.find(question, turn.region)
    if question.told and not findings:  # the point just made may be the answer after all
        return turn.retriever.find(replace(question, told=None), turn.region)
    return findings


async def gather(state: Turn) -> Turn:
    if advice := await advice_for(state):
        context = state.context.model_copy(update={"statement": None})
        return replace(state, findings=Findings(), reply=advice, context=context)
    findings = _act(state, *state.action) if state.action else _find(state, state.question or Question())
    shown = findings.statements
    lead = next(filter(state.retriever.timeline.has_editions, shown), shown[0] if shown else findings.lapsed)
    context = state.context
    if not state.action:
        context = context.model_copy(update={"statement": lead and lead.key})
    return replace(state, findings=findings, context=context)


def _tells_of_the_member(turn: Turn, reply: Reply) -> bool:
    """Whether someone with no profile would have got another answer."""
    if turn.question is None or turn.impersonal in (None, turn.question.person):
        return False
    assert turn.impersonal is not None
    question = replace(turn.question, person=turn.impersonal)
    return composer_for(replace(turn, question=question)).reply(_find(turn, question)).text != reply.text


async def compose(state: Turn) -> Turn:
    assert state.findings is not None
    findings = state.findings
    reply = state.reply or composer_for(state).reply(findings)
    question = state.question
    conditions = question and health_groups(
        state.impersonal if state.impersonal is not None else question.person, state.retriever.kb.groups
    )
    is_private = (
        state.context.was_private
        if state.action
        else bool(conditions and state.is_personal) or _tells_of_the_member(state, reply)
    )
    if state.addenda and not (findings or state.reply or (question and question.asks)):
        return replace(state, reply=state.addenda[0], addenda=state.addenda[1:])
    if state.closing and (findings or state.reply):
        reply = replace(reply, text=f"{reply.text}\n\n{state.closing}")
    context = state.context.model_copy(update={"was_private": is_private})
    return replace(state, reply=replace(reply, private=is_private), context=context)


async def check(state: Turn) -> Turn:
    """For a caller who has a whole `wording`, as from `Model.word`. The graph checks as the model writes."""
    if not (
        state.reply and state.findings and state.wording and (text := accept(state.wording, state.reply))
    ):
        return state
    # House rules and limits are always given in our own words.
    composer = composer_for(state)
    paragraphs = [*composer.cautions(state.findings), text, *composer.limits(state.findings), state.closing]
    return replace(state, reply=replace(state.reply, text="\n\n".join(filter(None, paragraphs))))


def _add(graph: Builder, step: Step, route: Callable[[Turn], str], *to: str) -> None:
    """LangGraph spends 0.4 ms on a node, more on a conditional edge, and a little on each field returned."""

    async def node(state: Turn) -> Command[Any]:
        before, after = vars(state), await step(state)
        changed = {name: value for name, value in vars(after).items() if value is not before[name]}
        return Command(update=changed, goto=route(after))

    graph.add_node(step.__name__, node, destinations=to)


def _add_model(graph: Builder, answerer: "Answerer") -> None:
    async def word(state: Turn) -> Turn:
        """Each sentence is checked as it streams, and the last call's text makes the reply."""
        if (session := cast("Session | None", state.session) or await answerer.begin(state)) is None:
            return state
        await answerer.word(session)
        if answerer.has_calls(session):
            return replace(state, session=session)
        return replace(answerer.finish(session), session=None)

    async def tools(state: Turn) -> Turn:
        await answerer.use_tools(cast("Session", state.session))
        return state

    _add(graph, word, lambda turn: "tools" if turn.session else END, "tools", END)
    _add(graph, tools, lambda _: "word", "word")


def _answerer(settings: Settings, model: Model, app: object) -> "Answerer":
    from bot.agent.answering import Answerer

    return Answerer(settings, model, app)


def build_graph(
    settings: Settings, model: Model | None, skills: Sequence[Skill] = (), app: object = None
) -> Graph:
    """A model has tools only with `app`, whose parts they use."""
    langsmith.configure(enabled=False)  # or a stray LANGSMITH_TRACING would upload members' messages

    skilled = frozenset(command for skill in skills for command in skill.commands)
    answerer = model and _answerer(settings, model, app)

    async def answer(state: Turn) -> Turn:
        turn = understand(state, settings, skilled)
        if not (turn.reply or turn.action):
            turn = await dispatch(turn, skills)
        return turn if turn.reply else await compose(await gather(turn))

    graph = StateGraph(Turn)
    graph.add_edge(START, "answer")
    if answerer:
        _add(graph, answer, lambda turn: "word" if answerer.wants(turn) else END, "word", END)
        _add_model(graph, answerer)
    else:
        _add(graph, answer, lambda _: END, END)
    return graph.compile()
