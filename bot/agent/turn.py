"""The state of one turn as it moves through the graph."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date, datetime

from bot.agent.context import Context
from bot.agent.member import Member, as_person
from bot.messages import Incoming, Reply
from bot.retrieval.language.people import Person
from bot.retrieval.language.question import Question
from bot.retrieval.retriever import Findings, Retriever
from bot.retrieval.statements import Statement
from bot.storage.conversations import Preferences


@dataclass
class Turn:
    message: Incoming
    retriever: Retriever
    preferences: Preferences
    context: Context
    member: Member
    now: float = 0  # in Unix seconds
    language: str = "en"
    region: str | None = None
    command: str | None = None  # or the action of a button
    text: str = ""  # what was asked, without its command
    is_personal: bool = False  # about a particular person, not people in general
    impersonal: Person | None = None  # in a group, whom the question would be about if we had no profile
    answers_again: bool = False  # the message is a fact, in whose light the last question is answered
    question: Question | None = None
    action: tuple[str, Statement] | None = None  # something to do with a statement already shown
    findings: Findings | None = None
    wording: str | None = None  # the model's, before it is checked
    closing: str | None = None  # a last line about whom the answer is for
    is_alert: bool = False  # the reply is fixed text for an emergency
    alert_joins: str | None = None  # the group that the alert puts the member in
    is_forgotten: bool = False  # the member has been erased, so nothing of this turn may be stored
    warnings: tuple[Reply, ...] = ()  # to come before the reply
    addenda: tuple[Reply, ...] = ()  # to follow the reply, such as a proposal
    reply: Reply | None = None
    answered_by: Collection[str] = ()  # the commands of the skill that took up plain text
    session: object = None  # a model's part in the turn: an answering.Session

    @property
    def me(self) -> Person:
        return as_person(self.member, self.retriever.kb.groups, self.now)

    @property
    def today(self) -> date:
        return datetime.fromtimestamp(self.now, self.member.zone).date()

    def with_member(self, member: Member) -> "Turn":
        turn = replace(self, member=member)
        return replace(turn, context=self.context.without(self.me).knowing(turn.me, self.now))
