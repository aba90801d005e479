"""Turn a member's words into a question about a person, or take in what they tell us."""

from collections.abc import Iterator
from dataclasses import replace

from bot.agent import alerts, followups
from bot.agent.context import Context, Known, health_groups
from bot.agent.figures import describe
from bot.agent.member import Member
from bot.agent.memory import Memory, Recalled
from bot.agent.plans import asks_for_a_plan, changes_a_request
from bot.agent.regions import region_for
from bot.agent.turn import Turn
from bot.i18n import say
from bot.knowledge.alerts import Alert
from bot.messages import Reply
from bot.retrieval.language.allergies import without_allergies
from bot.retrieval.language.intent import Intent, Timing
from bot.retrieval.language.parties import Party
from bot.retrieval.language.people import Person
from bot.retrieval.language.question import Question
from bot.retrieval.language.referents import SELF, Role
from bot.retrieval.language.script import fold


def _read(turn: Turn) -> Question:
    """In "he is allergic to eggs, what should he eat?", neither eggs nor allergy is the subject."""
    question = turn.retriever.read(turn.text)
    if not (question.about.allergies and question.person and followups.asks_what_to_eat(turn.text)):
        return question
    rest = turn.retriever.read(without_allergies(fold(turn.text).lower()))
    kept = ("person", "about", "others", "authorities")
    return replace(rest, **{name: getattr(question, name) for name in kept})


def ask(turn: Turn, *, about_changes: bool) -> Turn:
    before, text = turn.context, turn.text
    question = _read(turn)
    if about_changes:
        question = replace(question, timing=Timing(Intent.HISTORY, question.timing.years))
    is_a_fact = followups.is_a_fact(text, question) and not (about_changes or asks_for_a_plan(text))
    follows_up = bool(before.subject) and not is_a_fact and followups.is_follow_up(text, question)

    recalled, context = _recall(turn, question, is_a_fact=is_a_fact, follows_up=follows_up)
    about = question.about
    is_personal = (
        follows_up
        or is_a_fact
        or not about.person
        or (about.referent.is_particular if about.referent else about.sets_the_scene)
    )
    impersonal = None
    if not turn.message.private and turn.me:
        stranger = turn.with_member(Member(turn.member.id))
        impersonal = _recall(stranger, question, is_a_fact=is_a_fact, follows_up=follows_up)[0].person
    turn = replace(turn, context=context, is_personal=is_personal, impersonal=impersonal)
    if alert := alerts.raised_by(text, recalled.person, turn.retriever.kb.alerts):
        return _alerting(turn, alert, about)
    if is_a_fact:
        return _noting(turn, question, recalled, refines=bool(before.subject) and before.is_fresh(turn.now))
    if _is_about_a_document(question) and not follows_up:
        return replace(turn, context=context.model_copy(update={"subject": text}), question=question)
    if recalled.carried:
        turn = replace(turn, closing="\n".join(_whom_it_is_for(turn, question, recalled)))
    if follows_up:
        return _following_up(turn, replace(question, person=recalled.person))
    context = context.model_copy(update={"subject": text})
    return replace(turn, context=context, question=replace(question, person=recalled.person))


def _is_about_a_document(question: Question) -> bool:
    """What is new in an edition is the same for everyone."""
    is_named = bool(question.authorities or question.timing.years)
    is_general = not (question.about.person or question.about.referent or question.own_subjects)
    return question.timing.intent is Intent.HISTORY and is_named and is_general


def _recall(turn: Turn, question: Question, *, is_a_fact: bool, follows_up: bool) -> tuple[Recalled, Context]:
    context, about, private = turn.context, question.about, turn.message.private
    # A group chat keeps nobody, beyond whom the last question was about.
    known = context if private else Context().with_me(context.me)
    memory = Memory(known, turn.retriever.kb.groups, turn.now, turn.me)
    for other in question.others:
        if other.role is not Role.ANYONE:
            memory.hear(other)
    names_nobody = about.referent is None and not (about.person or about.denied)
    is_general = about.referent is None and not (is_a_fact or follows_up or followups.continues(turn.text))
    if is_general and context.focused and followups.asks_for_the_rule(turn.text, question):
        memory.leave_client()
    if names_nobody and context.subject and (follows_up or _is_for_the_same_person(turn)):
        recalled = Recalled(context.person, is_me=context.about_me, allergies=context.allergies)
    elif (
        about.role is Role.PRONOUN
        and not (private or context.about_me)
        and context.person.could_be(about.person)
    ):
        recalled = Recalled(
            context.person.refined_by(about.person), allergies=context.allergies + about.allergies
        )
    else:
        recalled = memory.hear(about, is_a_fact=is_a_fact)
    context = memory.saved_in(context) if private else context
    return recalled, context.about(recalled.person).model_copy(
        update={"asked_at": turn.now, "about_me": recalled.is_me, "allergies": recalled.allergies}
    )


def _is_for_the_same_person(turn: Turn) -> bool:
    context = turn.context
    return followups.continues(turn.text) or (
        not context.about_me and changes_a_request(turn.text, context.subject)
    )


def _whom_it_is_for(turn: Turn, question: Question, recalled: Recalled) -> Iterator[str]:
    """We may have guessed wrong, so a warning that the user would get is given too."""
    yield say(turn.language, "people.answered_for", who=_who(turn, recalled))
    if own_groups := frozenset(turn.context.own_groups) - recalled.person.groups:
        for caution in turn.retriever.find(replace(question, person=Person(groups=own_groups))).cautions:
            if caution.withholds_general_advice:
                yield say(turn.language, "people.if_for_you", caution=caution.text[turn.language])


def _who(turn: Turn, recalled: Recalled) -> str:
    known = recalled.carried or Known()
    details = describe(recalled.person, turn.retriever.kb.groups, turn.language)
    if known.name is None:
        return details
    name = say(turn.language, f"relative.{known.name}")
    return say(turn.language, "people.with_details", name=name, details=details) if details else name


def _alerting(turn: Turn, alert: Alert, about: Party) -> Turn:
    kb, context = turn.retriever.kb, turn.context
    if alert.joins and turn.message.private:
        memory = Memory(context, kb.groups, turn.now, turn.me)
        person = replace(about.person, groups=about.person.groups | {alert.joins})
        recalled = memory.hear(replace(about, referent=about.referent or SELF, person=person))
        context = memory.saved_in(context).about(recalled.person)
    regions = [turn.region, region_for(kb, None, turn.message.locale, turn.language)]
    tells_of_me = (
        turn.impersonal is not None and alerts.raised_by(turn.text, turn.impersonal, kb.alerts) != alert
    )
    text = alerts.wording(alert, kb.alerts, regions, turn.language)
    reply = Reply(text, turn.language, private=alert.private or tells_of_me)
    is_mine = about.role is Role.SELF or (about.role is None and turn.context.about_me)
    context = context.model_copy(update={"subject": "", "statement": None})
    return replace(
        turn, reply=reply, context=context, is_alert=True, alert_joins=alert.joins if is_mine else None
    )


def _are_two_people(*parties: Party) -> bool:
    return len({p.referent.name for p in parties if p.referent and p.role in (Role.SELF, Role.RELATIVE)}) > 1


def _noting(turn: Turn, question: Question, recalled: Recalled, *, refines: bool) -> Turn:
    """A fact about someone: the last question is answered again in its light."""
    about, language = question.about, turn.language
    if refines and about.person and not about.passing:
        earlier = followups.asked_again(turn.retriever.read(turn.context.subject))
        if earlier.own_subjects and not _are_two_people(earlier.about, about):
            kept = say(language, "people.kept") if turn.message.private and not recalled.is_me else None
            question = replace(earlier, person=recalled.person)
            return replace(turn, question=question, closing=kept, answers_again=True)
    is_of_allergy = bool(about.allergies or about.outgrown)
    if not (about.person or about.denied or is_of_allergy):
        key = "people.not_kept"
    elif recalled.is_me and about.denied & turn.me.groups:
        key = "people.use_profile"
    elif not turn.message.private:
        key = "people.not_in_groups"
    else:
        key = "talk.noted" if about.person or is_of_allergy else "people.withdrawn"
    is_health_data = bool(
        about.denied or is_of_allergy or health_groups(about.person, turn.retriever.kb.groups)
    )
    return replace(turn, reply=Reply(say(language, key), language, private=is_health_data))


def _following_up(turn: Turn, question: Question) -> Turn:
    context = turn.context
    last = turn.retriever.statement(context.statement or "")
    changes_nothing = not (question.about.person or question.authorities)
    if last and changes_nothing and question.timing == Timing(Intent.HISTORY):
        return replace(turn, action=("changes", last))
    wants_more = (
        changes_nothing
        and question.timing.intent is Intent.CURRENT
        and bool(question.aspects or question.words)
        and not question.about.referent
    )
    merged = followups.merge(turn.retriever.read(context.subject), question)
    return replace(turn, question=replace(merged, told=last.point if last and wants_more else None))
