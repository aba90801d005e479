"""Guidelines are written for everyone, so their answer may go against someone's allergy or medicine."""

from collections.abc import Iterator
from dataclasses import replace

from bot.agent.skills.foods.eater import eater_of
from bot.agent.skills.foods.kitchen import Kitchen
from bot.agent.skills.foods.wording import all_of, capital
from bot.agent.turn import Turn
from bot.i18n import say
from bot.messages import Reply, escape
from bot.nutrition.profile import Profile
from bot.nutrition.safety import Safety
from bot.nutrition.safety.phrases import holds, key_of
from bot.retrieval.language.referents import Role
from bot.retrieval.language.script import fold_in_place, rx

# From one of these to the end of its clause, foods are named only to be cut down on.
_ADVISED_AGAINST = (
    r"(?:(?<!not )(?<!strictly )\b(?:avoid|limit|cut down on|instead of|in place of|rather than|already in)\b"
    r"|(?<![不必需用格])(?:避免|避開|少吃|少用|限制))"
    r"(?:(?!\b(?:and (?:choose|eat|use)|but)\b)[^.;:。；，\n])*"
    r"|\b(?:breast|human|mother's) ?milk|母[奶乳]|[餵擠親斷]奶|[哺胚離]乳|奶[量瓶]|[豆脂鐵]蛋白|不吃魚"
)


def _is_about_other_people(turn: Turn) -> bool:
    question = turn.question
    if question is None or question.about.role is not Role.ANYONE or question.about.allergies:
        return False
    return question.person.is_child != turn.me.is_child


def _of_allergies(turn: Turn, text: str, profile: Profile, safety: Safety) -> Iterator[str]:
    advised, language = rx(_ADVISED_AGAINST).sub(",", fold_in_place(text)), turn.language
    warned = " ".join(each.text for each in turn.warnings).lower()
    names = (name[language] for name in safety.allergies_in(advised, profile.allergies))
    if unwarned := [escape(name) for name in names if name not in warned]:
        yield say(language, "foods.in_guideline", names=all_of(unwarned, language))


def _of_medicines(turn: Turn, profile: Profile, safety: Safety) -> Iterator[str]:
    """For a question that names what a medicine interacts with, such as vitamin K."""
    if not profile.medicines or (turn.findings and turn.findings.cautions):
        return
    asked, language = key_of(turn.text), turn.language
    said = " ".join(each.text for each in (*turn.warnings, *turn.addenda))
    for taken in safety.taken_by(profile):
        for concern in taken.medicine.interactions:
            names = (safety.marks[mark].name[language] for mark in concern.marks)
            name = next((name for name in names if holds(asked, key_of(name))), None)
            if name and taken.said and concern.text and (text := concern.text[language]) not in said:
                yield say(language, "safety.medicine", foods=capital(name), medicine=taken.said, text=text)


def with_warnings(turn: Turn, kitchen: Kitchen) -> Turn:
    reply = turn.reply
    if not (reply and reply.evidence and turn.findings is not None) or _is_about_other_people(turn):
        return turn
    profile = eater_of(turn).profile
    if not (profile.allergies or profile.medicines):
        return turn
    safety = kitchen.safety
    lines = [*_of_allergies(turn, reply.text, profile, safety), *_of_medicines(turn, profile, safety)]
    added = [Reply("\n".join(lines), turn.language, private=True)] if lines else []
    return replace(turn, warnings=(*turn.warnings, *added))
