"""Give a message to the skill that it is for, or else to the guidelines."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from bot.agent.asking import ask
from bot.agent.skills import Attentive, Screening, Seeing, Skill
from bot.agent.turn import Turn


async def dispatch(turn: Turn, skills: Sequence[Skill]) -> Turn:
    commanded = next((skill for skill in skills if turn.command in skill.commands), None)
    is_to_see = bool(turn.message.attachments) and turn.command in (None, "ask", "log")
    seeing = next((skill for skill in skills if isinstance(skill, Seeing)), None) if is_to_see else None
    if commanded and not seeing and (turn.message.button is not None or not turn.text):
        return await commanded.run(turn)
    asked = ask(turn, about_changes=turn.command == "changes")
    for skill in skills if turn.command in (None, "ask") and not seeing else ():
        if hasattr(skill, "screen") and (screened := await cast(Screening, skill).screen(turn, asked)):
            return screened
    if asked.is_alert:
        for skill in skills:
            asked = await skill.overhear(asked) if isinstance(skill, Attentive) else asked
        return asked
    if seeing:
        return await _show(turn, asked, seeing, skills)
    if commanded:
        return await commanded.run(turn)
    return asked if turn.command == "changes" else await _offer(turn, asked, skills)


def _unanswered(asked: Turn, before: Turn) -> Turn:
    # A meal or a profile change is no subject for the next follow-up.
    context = asked.context.model_copy(update={"subject": before.context.subject})
    return replace(asked, reply=None, action=None, closing=None, context=context)


async def _show(turn: Turn, asked: Turn, seeing: Seeing, skills: Sequence[Skill]) -> Turn:
    """What a caption discloses is heeded first, and a question in it is answered after the photo."""
    heard = _unanswered(asked, turn)
    for skill in skills:
        if heard.text and isinstance(skill, Attentive):
            heard = await skill.hear(heard) or heard
        if heard.reply:
            heard = replace(heard, text="", reply=None, addenda=(*heard.addenda, heard.reply))
    seen = await seeing.see(replace(heard, command=turn.command))
    if seen.reply:
        return seen
    rest = replace(seen, command=None, warnings=(), addenda=())
    others = [skill for skill in skills if not isinstance(skill, Attentive | Seeing)]
    answered = await _offer(rest, ask(rest, about_changes=False), others)
    return replace(
        answered, warnings=(*seen.warnings, *answered.warnings), addenda=(*answered.addenda, *seen.addenda)
    )


async def _offer(turn: Turn, asked: Turn, skills: Sequence[Skill]) -> Turn:
    """A skill that deals with part of the text leaves the rest of it to the others."""
    heard = _unanswered(asked, turn)
    for skill in skills:
        heard = (await skill.hear(heard) if heard.text else None) or heard
        if heard.reply:
            return replace(heard, answered_by=skill.commands)
        if heard.command != turn.command:  # the words stand for a command
            return await next(each for each in skills if heard.command in each.commands).run(heard)
        if heard.member != asked.member:
            asked = ask(turn.with_member(heard.member), about_changes=False)
            heard = replace(_unanswered(asked, turn), text=heard.text, addenda=heard.addenda)
    if heard.addenda and not asked.answers_again and (asked.reply or not _wants_an_answer(heard)):
        return replace(heard, reply=heard.addenda[0], addenda=heard.addenda[1:])
    return replace(asked, warnings=heard.warnings, addenda=heard.addenda)


def _wants_an_answer(heard: Turn) -> bool:
    rest = heard.retriever.read(heard.text)
    return rest.asks or bool(rest.own_subjects)
