"""The diary for a model's tools. Arguments are words; the member is the turn's, and no id is taken."""

from collections.abc import Awaitable
from dataclasses import dataclass, replace

from bot.agent.skills.diary import editing, meals, views
from bot.agent.skills.diary.desk import REFUSED, Desk, Services
from bot.agent.skills.diary.week import show_week
from bot.agent.turn import Turn
from bot.messages import Reply
from bot.nutrition.diary.words.edits import POINTING, Edit, Kind
from bot.nutrition.diary.words.requests import only_when
from bot.nutrition.diary.words.telling import read_command
from bot.nutrition.diary.words.when import UNSAID, NoSuchDay, When, read_when


@dataclass(frozen=True, slots=True)
class Done:
    reply: Reply  # for the member, as it is: a receipt of committed rows, a question, or why nothing changed
    has_written: bool


class DiaryTools:
    """`what` is a food ("the chicken"), a meal ("yesterday's lunch") or "last". `when` is a day and meal."""

    def __init__(self, turn: Turn, services: Services) -> None:
        self._desk = Desk(turn, services)

    async def log(self, foods: str, when: str = "") -> Done:
        """Such as "75 g lentils, 2 eggs". An absurd amount is queried, and an unknown food is named."""
        return await self._do(self._log(foods, when), "how_to_log")

    async def read(self, when: str = "") -> Done:
        return await self._do(self._read(when), "no_such_day")

    async def week(self) -> Done:
        return await self._do(show_week(self._desk), "no_such_day")

    async def move(self, what: str, to: str) -> Done:
        return await self._do(self._edit("move", what, to), "nothing_to_correct")

    async def delete(self, what: str) -> Done:
        return await self._do(self._edit("remove", what, ""), "nothing_to_correct")

    async def correct(self, what: str, new: str) -> Done:
        """`new` is another amount, another food or both."""
        return await self._do(self._edit("change", what, new), "nothing_to_correct")

    def _when(self, words: str) -> When:
        if (when := only_when(words, self._desk.today)) is None:
            raise NoSuchDay
        return when

    async def _log(self, foods: str, when: str) -> Reply | None:
        desk, said = self._desk, self._when(when)
        telling = read_command(foods, desk.today)
        sittings = tuple(replace(sitting, when=sitting.when.or_else(said)) for sitting in telling.sittings)
        saved = await desk.diary.own(desk.user_id)
        return await meals.log(desk, replace(telling, sittings=sittings), saved) if sittings else None

    async def _read(self, when: str) -> Reply:
        return await views.show_day(self._desk, self._when(when).day or self._desk.today)

    async def _edit(self, kind: Kind, what: str, new: str) -> Reply | None:
        among, rest = read_when(what, self._desk.today)
        target = POINTING.without(rest)
        to = self._when(new) if kind == "move" else UNSAID
        # An invented id has no food's name in it, and must not pass for "the last entry".
        if not what.strip() or (kind == "move" and not to) or (target and not any(map(str.isalpha, target))):
            return None
        edit = Edit(kind, among, target, "" if to else new, to, is_plain=True)
        return await editing.apply(self._desk, edit)

    async def _do(self, action: Awaitable[Reply | None], otherwise: str) -> Done:
        desk, before = self._desk, len(self._desk.changes)
        try:
            reply = await action or desk.saying(otherwise)
        except REFUSED as error:
            reply = desk.refusal(error)
        return Done(reply, len(desk.changes) > before)
