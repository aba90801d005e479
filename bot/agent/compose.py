"""Put findings into words, with no language model."""

from collections.abc import Iterator, Sequence

from bot.agent.citations import as_evidence, cite, edition
from bot.agent.context import health_groups
from bot.agent.figures import difference, rows_for
from bot.agent.turn import Turn
from bot.i18n import say
from bot.knowledge.schema import Relation
from bot.messages import Button, Reply, escape
from bot.retrieval.editions.changes import steps
from bot.retrieval.language.intent import Intent
from bot.retrieval.language.people import Person
from bot.retrieval.language.question import Question
from bot.retrieval.language.script import detect_language, to_traditional
from bot.retrieval.overview import Revision
from bot.retrieval.ranking import fit
from bot.retrieval.retriever import Findings, Retriever
from bot.retrieval.statements import Statement

SURE_ENOUGH = 0.6  # of a link, to give a verdict on it
SHORT_PASSAGE = 450  # characters; a longer one is cut to the sentence that answers


class Composer:
    def __init__(
        self,
        retriever: Retriever,
        language: str,
        person: Person,
        region: str | None = None,
        unsaid: frozenset[str] = frozenset(),
    ) -> None:
        """`unsaid` has those of the person's groups that the question did not bring up."""
        self._unsaid = unsaid
        self._retriever = retriever
        self._kb = retriever.kb
        self._language = language
        self._person = person
        self._expected = {region, self._kb.profile.reference_authority}  # authorities that need no naming
        self._asked: Question | None = None

    def _say(self, key: str, **values: object) -> str:
        return say(self._language, key, **values)

    def reply(self, findings: Findings) -> Reply:
        statements = findings.statements
        return Reply(
            text="\n\n".join([*self.cautions(findings), *self.body(findings), *self.limits(findings)]),
            language=self._language,
            citations=cite(statements, self._language),
            evidence=tuple(as_evidence(statement, self._language) for statement in statements),
            buttons=tuple(self._buttons(findings)),
        )

    def cautions(self, findings: Findings) -> list[str]:
        return [caution.text[self._language] for caution in findings.cautions]

    def body(self, findings: Findings) -> Iterator[str]:
        self._asked = findings.asked
        if not findings.statements:
            yield from self._no_answer(findings)
            return
        is_foreign = list(map(self._is_foreign, findings.statements))
        if is_foreign[0]:
            yield self._say("answer.other_language")
        if findings.revisions:
            yield from self._overview(findings.revisions)
        elif findings.intent is Intent.CURRENT:
            yield from self._in_force(findings.statements)
        else:
            yield from self._editions(findings.statements, findings.intent)
        if any(is_foreign) and not is_foreign[0]:
            yield self._say("answer.other_language_above")

    def _no_answer(self, findings: Findings) -> Iterator[str]:
        if findings.cautions:
            return
        if findings.lapsed:
            yield self._say("answer.lapsed")
            return
        yield self._say("answer.no_evidence")
        if self._kb.profile.no_evidence and not findings.general:
            yield self._kb.profile.no_evidence[self._language]

    def _is_foreign(self, statement: Statement) -> bool:
        return not statement.written and detect_language(statement.text.en) not in (None, self._language)

    def _quoted(self, statement: Statement, number: int) -> str:
        text = statement.text.en
        if self._asked:
            brief = self._is_foreign(statement) or len(text) > SHORT_PASSAGE
            text = self._retriever.quote(statement, self._asked, brief=brief)
        return "\n".join([f"[{number}]", *(f"> {escape(line)}" for line in to_traditional(text).split("\n"))])

    def _passage(self, statement: Statement, number: int) -> str:
        key = "answer.passage" if statement.is_current else "answer.replaced_passage"
        lead = self._say(key, title=escape(statement.source.title[self._language]))
        return f"{lead} {self._quoted(statement, number)}"

    def _statement(self, statement: Statement, number: int) -> str:
        text = statement.text[self._language]
        rec = statement.written
        if rec is None:
            return self._passage(statement, number)
        if rec.table and (rows := rows_for(rec.table, self._person, self._kb.groups, self._language)):
            lines = "\n".join(f"• {row}" for row in rows)
            return f"{rec.title[self._language]} [{number}]\n{lines}"
        return f"{text} [{number}]"

    def _in_force(self, statements: Sequence[Statement]) -> Iterator[str]:
        authorities = {statement.source.authority for statement in statements} - {None}
        are_named = len(authorities) > 1 or (
            len(self._kb.authorities) > 1 and not authorities <= self._expected
        )
        for number, statement in enumerate(statements, 1):
            text = self._statement(statement, number)
            is_as_before = number > 1 and len(authorities) == 1
            if are_named and not is_as_before and statement.source.authority:
                name = self._kb.authorities[statement.source.authority].name[self._language]
                text = self._say("answer.labelled", label=name, text=text)
            yield text
            if (
                number == 2
                and statement.point == statements[0].point
                and not self._has_own_rows(statements[0])
            ):
                yield from filter(None, [difference(statements[0], statement, self._kb, self._language)])

    def limits(self, findings: Findings) -> Iterator[str]:
        """What an answer about the advice in force leaves open."""
        statements, person = findings.statements, self._person
        if findings.intent is not Intent.CURRENT or not (statements and statements[0].written):
            return
        is_tailored = any(self._is_tailored(statement) for statement in statements)
        if all(person.is_outside(statement.audience) for statement in statements):
            yield self._say("answer.other_people")
        elif all(s.audience.groups and person.groups.isdisjoint(s.audience.groups) for s in statements):
            labels = (self._kb.groups[name].label[self._language] for name in statements[0].audience.groups)
            yield self._say("answer.only_for", who=self._say("list.separator").join(labels))
        elif (
            health_groups(person, self._kb.groups) - self._unsaid
            and not is_tailored
            and not findings.cautions
        ):
            yield self._say("answer.general_rule")
        if findings.unmentioned:
            names = self._say("list.separator").join(
                concept.name[self._language] for concept in findings.unmentioned
            )
            yield self._say("answer.unmentioned", names=names)
        if (entry := self._kb.catalog.get(statements[0].source.id)) and entry.caveat:
            caveat = entry.caveat[self._language]
            is_of_all = all(statement.source is statements[0].source for statement in statements)
            yield caveat if is_of_all else self._say("answer.about_the_first", text=caveat)

    def _is_tailored(self, statement: Statement) -> bool:
        topics = statement.written.topics if statement.written else ()
        return (
            fit(statement.audience, self._person) > 1
            or self._has_own_rows(statement)
            or not self._kb.topics_of(self._person.groups).isdisjoint(topics)
        )

    def _has_own_rows(self, statement: Statement) -> bool:
        table = statement.written and statement.written.table
        return bool(table and rows_for(table, self._person, self._kb.groups, self._language))

    def _editions(self, statements: Sequence[Statement], intent: Intent) -> Iterator[str]:
        newest_first = sorted(statements, key=lambda statement: -statement.year)
        changes = list(steps(self._retriever.timeline, newest_first, self._language))
        if intent is Intent.HISTORY and newest_first[0].is_current:
            relations = {change.relation for change in changes}
            verdict = next((relation.value for relation in Relation if relation in relations), "only_edition")
            amounts = {statement.written and statement.written.amount for statement in statements}
            if verdict == Relation.SUPERSEDED and len(amounts) == 1 and None not in amounts:
                verdict = "same_figure"
            if any(change.confidence < SURE_ENOUGH for change in changes):
                verdict = "unsure"
            yield self._say(f"history.verdict.{verdict}")
        for number, statement in enumerate(statements, 1):
            status = "replaced" if statement.replaced_in else "in_force"
            label = self._say(f"history.{status}", edition=escape(edition(statement, self._language)))
            text = (
                self._statement(statement, number) if statement.written else self._quoted(statement, number)
            )
            yield self._say("answer.labelled", label=label, text=text)
        if not newest_first[0].is_current:
            yield self._say("history.no_successor", year=newest_first[0].replaced_in)
        for change in changes:
            old, new = (s.source.year or "?" for s in (change.older, change.newer) if s)
            label = self._say("history.difference" if len(changes) == 1 else "history.step", old=old, new=new)
            yield self._say("answer.labelled", label=label, text=change.reason)

    def _overview(self, revisions: Sequence[Revision]) -> Iterator[str]:
        yield self._say("history.overview")
        for number, (newer, older) in enumerate(revisions, 1):
            reason = next(steps(self._retriever.timeline, [newer, older], self._language)).reason
            span = self._say("history.span", old=older.source.year or "?", new=newer.source.year or "?")
            if newer.written:
                label = newer.written.title[self._language] + span
                yield self._say("answer.labelled", label=label, text=f"{reason} [{number}]")
            else:
                yield f"{self._passage(newer, number)}\n\n{reason}{span}"
        yield self._say("history.overview_more")

    def _button(self, action: str, statement: Statement, label: str | None = None) -> Button:
        return Button(label or self._say(f"button.{action}"), f"{action}:{self._language}:{statement.key}")

    def _buttons(self, findings: Findings) -> Iterator[Button]:
        if findings.lapsed:
            yield self._button("changes", findings.lapsed, self._say("button.lapsed"))
        elif findings.general and findings.general.written:
            yield self._button("show", findings.general, findings.general.written.title[self._language][:60])
        if findings.revisions:
            return
        written = [statement for statement in findings.statements if statement.written]
        offers = {
            "changes": lambda s: (
                findings.intent is Intent.CURRENT and self._retriever.timeline.has_editions(s)
            ),
            "details": lambda s: set(self._retriever.remarks(s)) - set(written),
            "passage": lambda s: s.written and self._retriever.added.has_source_of(s),
        }
        for action, applies in offers.items():
            if statement := next(filter(applies, findings.statements), None):
                yield self._button(action, statement)


def composer_for(turn: Turn) -> Composer:
    person = turn.question.person if turn.question else Person()
    unsaid = turn.me.groups - turn.question.about.person.groups if turn.question else frozenset()
    return Composer(turn.retriever, turn.language, person, turn.region, unsaid)
