"""Meal photos: showing what is in them, and logging that once the member confirms."""

from collections.abc import Collection
from dataclasses import replace

from bot.agent.skills.photos import deciding, hearing, privacy
from bot.agent.skills.photos.desk import ACTION, Desk, Services
from bot.agent.turn import Turn
from bot.messages import Reply
from bot.nutrition.diary.words.when import NoSuchDay
from bot.storage.diary import Stale

_LONGEST_FIX = 200  # characters


def _answered(desk: Desk, reply: Reply) -> Turn:
    turn = desk.turn
    # Beside a proposal, a plain yes could mean either.
    context = turn.context.model_copy(update={"photo": None if turn.addenda else desk.shown})
    return replace(turn, reply=reply, context=context)


class PhotosSkill:
    commands: Collection[str] = ("photos", ACTION)

    def __init__(self, services: Services) -> None:
        self._services = services

    async def see(self, turn: Turn) -> Turn:
        from bot.agent.skills.photos.seeing import see  # which loads the image libraries

        desk = Desk(turn, self._services)
        reply, question = await see(desk)
        if question:
            return replace(turn, text=question, warnings=(*turn.warnings, reply))
        return _answered(desk, reply)

    async def run(self, turn: Turn) -> Turn:
        desk = Desk(turn, self._services)
        if turn.command == ACTION and turn.message.text.lstrip().startswith(("/", "／")):
            return _answered(desk, desk.saying("how_to_send"))
        try:
            return _answered(desk, await (deciding.press if turn.command == ACTION else privacy.choose)(desk))
        except Stale:
            return _answered(desk, desk.saying("stale"))

    async def hear(self, turn: Turn) -> Turn | None:
        if turn.message.attachments or len(turn.text) > _LONGEST_FIX:
            return None
        desk = Desk(turn, self._services)
        try:
            reply = await hearing.hear(desk)
        except Stale:
            reply = desk.saying("stale")
        except NoSuchDay:
            return None
        return _answered(desk, reply) if reply else None
