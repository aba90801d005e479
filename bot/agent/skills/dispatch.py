"""Give a message to the skill that it is for, or else to the guidelines."""

from collections.abc import Sequence
from dataclasses import replace

from bot.agent.asking import ask
from bot.agent.skills import Attentive, Skill
from bot.agent.smalltalk import small_talk
from bot.agent.turn import Turn
from bot.i18n import say
from bot.messages import Reply


async def dispatch(turn: Turn, skills: Sequence[Skill]) -> Turn:
    commanded = next((skill for skill in skills if turn.command in skill.commands), None)
    logs_a_photo = turn.command == "log" and bool(turn.message.attachments)
    if commanded and not logs_a_photo and (turn.message.button is not None or not turn.text):
        return await commanded.run(turn)
    asked = ask(turn, about_changes=turn.command == "changes")
    if asked.is_alert:
        for skill in skills:
            asked = await skill.overhear(asked) if isinstance(skill, Attentive) else asked
        return asked
    if logs_a_photo and (heard := await _first_to_answer(_unanswered(asked, turn), skills)):
        return heard
    if commanded:
        return await commanded.run(turn)
    return asked if turn.command == "changes" else await _offer(turn, asked, skills)


def _unanswered(asked: Turn, before: Turn) -> Turn:
    # A meal or a profile change is no subject for the next follow-up.
    context = asked.context.model_copy(update={"subject": before.context.subject})
    return replace(asked, reply=None, action=None, closing=None, context=context)


async def _first_to_answer(turn: Turn, skills: Sequence[Skill]) -> Turn | None:
    for skill in skills:
        turn = await skill.hear(turn) or turn
        if turn.reply:
            return turn
    return None


async def _offer(turn: Turn, asked: Turn, skills: Sequence[Skill]) -> Turn:
    """A skill that deals with part of the text leaves the rest of it to the others."""
    heard = _unanswered(asked, turn)
    for skill in skills:
        heard = (await skill.hear(heard) if heard.text or turn.message.attachments else None) or heard
        if heard.reply:
            return heard
        if heard.member != asked.member:
            asked = ask(turn.with_member(heard.member), about_changes=False)
            heard = replace(_unanswered(asked, turn), text=heard.text, addenda=heard.addenda)
    if turn.message.attachments and small_talk(turn.text):
        return replace(heard, reply=Reply(say(turn.language, "input.attachment"), turn.language))
    if heard.addenda and not asked.answers_again and (asked.reply or not _wants_an_answer(heard)):
        return replace(heard, reply=heard.addenda[0], addenda=heard.addenda[1:])
    return replace(asked, warnings=heard.warnings, addenda=heard.addenda)


def _wants_an_answer(heard: Turn) -> bool:
    rest = heard.retriever.read(heard.text)
    return rest.asks or bool(rest.own_subjects)
