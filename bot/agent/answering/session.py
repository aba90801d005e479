"""All that a model has been given in one turn, and all that it has done."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.agent.answering.recall import Recalled
from bot.agent.answering.relay import Relay
from bot.agent.answering.routing import Kind
from bot.agent.checks import Grounds, Source, Write
from bot.agent.models.wire import Completion
from bot.agent.skills.foods.eater import Eater
from bot.agent.tools.base import MARK, Bench, Result, Tool, plain
from bot.agent.turn import Turn
from bot.messages import Citation, Evidence, Reply, ToolUse
from bot.nutrition.profile import Profile


@dataclass
class Session:
    kind: Kind
    turn: Turn
    eater: Eater
    relay: Relay
    deadline: float
    fallback: Reply | None  # None where the turn's receipt is enough
    bench: Bench | None = None
    recalled: Recalled = field(default_factory=Recalled)
    body: str = ""  # the guidelines' answer, whose facts the reply must carry
    notes: dict[str, str] = field(default_factory=dict)  # what the first prompt holds, under its headings
    tools: Sequence[Tool] = ()
    offered: Sequence[Tool] = ()  # in the last request
    steps: list[tuple[Completion, list[str]]] = field(default_factory=list)
    completion: Completion | None = None
    sources: list[tuple[Citation, Evidence]] = field(default_factory=list)
    results: list[str] = field(default_factory=list)
    hearsay: list[str] = field(default_factory=list)
    cautions: list[str] = field(default_factory=list)
    limits: list[str] = field(default_factory=list)
    receipts: list[Reply] = field(default_factory=list)
    uses: list[ToolUse] = field(default_factory=list)
    writes: set[Write] = field(default_factory=set)
    is_private: bool = False
    is_foreign: bool = False  # a document, notice or page is in the prompt, so no tool may be called
    is_over_budget: bool = False

    def keep_private(self) -> None:
        self.is_private = True
        if not self.turn.message.private:
            self.relay.listener = None

    def _number(self, citation: Citation, evidence: Evidence) -> int:
        known = next((c.number for c, e in self.sources if e == evidence), None)
        if known is None:
            self.sources.append((replace(citation, number=len(self.sources) + 1), evidence))
        return known or len(self.sources)

    def take(self, result: Result) -> str:
        """Add a result to the grounds, and give it as the model is to see it."""
        numbers = {str(c.number): self._number(c, e) for c, e in result.sources}

        def renumbered(text: str) -> str:
            return MARK.sub(lambda mark: mark[0].replace(mark[1], str(numbers.get(mark[1], mark[1]))), text)

        text = renumbered(result.text)
        if not result.failed:
            (self.hearsay if result.is_hearsay else self.results).append(text)
        self.cautions += [caution for caution in result.cautions if caution not in self.cautions]
        self.limits += [limit for limit in map(renumbered, result.limits) if limit not in self.limits]
        self.receipts += filter(None, [result.receipt])
        self.writes.update(filter(None, [result.write]))
        self.is_foreign |= result.is_foreign
        if result.is_private:
            self.keep_private()
        return text

    def note(self, heading: str, result: Result | None) -> None:
        self.notes[heading] = self.take(result) if result else ""

    @property
    def lead(self) -> str:
        return "\n\n".join([*(warning.text for warning in self.turn.warnings), *self.cautions])

    @property
    def grounds(self) -> Grounds:
        turn = self.turn
        lasting = tuple(name for name in self.eater.profile.avoided if name in turn.member.heeded.avoided)
        profile = self.eater.profile.model_copy(update={"avoided": lasting})
        said = (turn.message.text, turn.context.subject, *(each.asked for each in self.recalled.recent))
        return Grounds(
            turn.language,
            sources=tuple(Source(c.number, e.text, e.status, c.label) for c, e in self.sources),
            results=(*self.results, *filter(None, [plain(self.lead)])),
            user_words=(*said, self.recalled.summary),
            hearsay=tuple(self.hearsay),
            writes=frozenset(self.writes),
            profile=profile,
            is_a_plan=self.kind is Kind.PLAN,
            tired_of=tuple(name for name in self.eater.profile.avoided if name not in lasting),
            person=turn.question.person if turn.question else turn.me,
            safety=self.bench.workshop.kitchen.safety if self.bench and profile != Profile() else None,
            vocabulary=turn.retriever.vocabulary,
            today=turn.today,
            kb=turn.retriever.kb,
        )
