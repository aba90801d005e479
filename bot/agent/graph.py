"""The graph that serves every turn: understand -> gather -> compose -> [word -> check]."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any

import langsmith
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph

from bot.agent.advice import advice_for
from bot.agent.checks import accept
from bot.agent.compose import Composer
from bot.agent.context import health_groups
from bot.agent.model import Model
from bot.agent.skills import Skill
from bot.agent.skills.dispatch import dispatch
from bot.agent.turn import Turn
from bot.agent.understand import understand
from bot.i18n import say
from bot.messages import Reply
from bot.retrieval.language.intent import Intent
from bot.retrieval.language.people import Person
from bot.retrieval.language.question import Question
from bot.retrieval.retriever import Findings
from bot.retrieval.statements import Statement
from bot.settings import Settings

MAX_REMARKS = 5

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


def _composer(turn: Turn) -> Composer:
    person = turn.question.person if turn.question else Person()
    unsaid = turn.me.groups - turn.question.about.person.groups if turn.question else frozenset()
    return Composer(turn.retriever, turn.language, person, turn.region, unsaid)


def _tells_of_the_member(turn: Turn, reply: Reply) -> bool:
    """Whether someone with no profile would have got another answer."""
    if turn.question is None or turn.impersonal in (None, turn.question.person):
        return False
    assert turn.impersonal is not None
    question = replace(turn.question, person=turn.impersonal)
    return _composer(replace(turn, question=question)).reply(_find(turn, question)).text != reply.text


async def compose(state: Turn) -> Turn:
    assert state.findings is not None
    findings = state.findings
    reply = state.reply or _composer(state).reply(findings)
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
    if state.message.attachments and not state.warnings:  # no skill has looked at them
        reply = replace(reply, text=f"{reply.text}\n\n{say(state.language, 'input.attachment')}")
    context = state.context.model_copy(update={"was_private": is_private})
    return replace(state, reply=replace(reply, private=is_private), context=context)


async def check(state: Turn) -> Turn:
    if not (
        state.reply and state.findings and state.wording and (text := accept(state.wording, state.reply))
    ):
        return state
    # House rules and limits are always given in our own words.
    composer = _composer(state)
    paragraphs = [*composer.cautions(state.findings), text, *composer.limits(state.findings), state.closing]
    return replace(state, reply=replace(state.reply, text="\n\n".join(filter(None, paragraphs))))


def _as_node(step: Callable[[Turn], Awaitable[Turn]]) -> Any:
    """LangGraph spends time on each field that a node returns, so it gets only those that changed."""

    async def node(state: Turn) -> dict[str, Any]:
        before = vars(state)
        return {name: value for name, value in vars(await step(state)).items() if value is not before[name]}

    return node


def build_graph(settings: Settings, model: Model | None, skills: Sequence[Skill] = ()) -> Graph:
    langsmith.configure(enabled=False)  # or a stray LANGSMITH_TRACING would upload members' messages

    skilled = frozenset(command for skill in skills for command in skill.commands)

    async def first(state: Turn) -> Turn:
        turn = understand(state, settings, skilled)
        return turn if turn.reply or turn.action else await dispatch(turn, skills)

    async def word(state: Turn) -> Turn:
        assert model and state.reply and state.findings
        evidence = "\n\n".join(_composer(state).body(state.findings))
        asked = "\n".join(dict.fromkeys([state.context.subject, state.text]))
        return replace(state, wording=await model.word(asked, evidence, state.language))

    async def after_understanding(turn: Turn) -> str:
        return END if turn.reply else "gather"

    async def after_composing(turn: Turn) -> str:
        return "word" if turn.question and turn.findings and turn.reply and turn.reply.evidence else END

    graph = StateGraph(Turn)
    steps = {"understand": first, "gather": gather, "compose": compose, "word": word, "check": check}
    for name, step in steps.items():
        graph.add_node(name, _as_node(step))
    graph.add_edge(START, "understand")
    graph.add_conditional_edges("understand", after_understanding, ["gather", END])
    graph.add_edge("gather", "compose")
    if model:
        graph.add_conditional_edges("compose", after_composing, ["word", END])
    graph.add_edge("word", "check")
    graph.add_edge("check", END)
    return graph.compile()
