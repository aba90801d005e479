"""Everyday talk that is neither a question for the guidelines nor something to record."""

from collections.abc import Collection
from dataclasses import replace

from bot.agent.skills.talk.editions import hear_edition
from bot.agent.skills.talk.remarks import hear_remark, is_a_remark
from bot.agent.skills.talk.signposts import hear_wanted
from bot.agent.turn import Turn
from bot.i18n import say
from bot.retrieval.language.script import fold

_LONGEST = 80  # characters


class TalkSkill:
    commands: Collection[str] = ()

    async def run(self, turn: Turn) -> Turn:
        return turn

    async def hear(self, turn: Turn) -> Turn | None:
        if len(turn.text) > _LONGEST or turn.addenda:
            return None
        folded = fold(turn.text).lower()
        return hear_wanted(turn, folded) or hear_remark(turn, folded) or hear_edition(turn, folded)

    def review(self, turn: Turn) -> Turn:
        """Someone who told us something needs to know that it was not taken in."""
        reply, question = turn.reply, turn.question
        if not (reply and question and reply.text.startswith(say(turn.language, "answer.no_evidence"))):
            return turn
        if question.asks or turn.command or turn.addenda or not is_a_remark(fold(turn.text).lower()):
            return turn
        return replace(turn, reply=replace(reply, text=say(turn.language, "talk.not_caught"), buttons=()))
