"""What every diary action needs of the turn and of the product."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import cached_property
from typing import TYPE_CHECKING, Protocol

from bot.agent.skills.diary.wording import Words
from bot.agent.turn import Turn
from bot.messages import Button, Reply
from bot.nutrition.diary.book import Diary
from bot.nutrition.diary.own import Impossible
from bot.nutrition.diary.words.when import NoSuchDay
from bot.nutrition.members.records import Members
from bot.settings import Settings
from bot.storage.diary import Change, Stale

if TYPE_CHECKING:
    from bot.nutrition.diary.kitchen import Kitchen
    from bot.nutrition.pantry import Pantry
    from bot.nutrition.safety import Safety
    from bot.nutrition.targets import Target, Targets

ACTION = "diary"
MAX_LABEL_CHARS = 40

_REFUSALS: dict[type[Exception], str] = {Stale: "stale", Impossible: "impossible", NoSuchDay: "no_such_day"}
REFUSED = tuple(_REFUSALS)


class Services(Protocol):
    """Each is built when first used, so that a question about a guideline pays for none of them."""

    @property
    def settings(self) -> Settings: ...

    @property
    def diary(self) -> Diary: ...

    @property
    def members(self) -> Members: ...

    @property
    def pantry(self) -> "Pantry": ...

    @property
    def safety(self) -> "Safety": ...

    @property
    def targets(self) -> "Targets": ...


@dataclass
class Desk:
    turn: Turn
    services: Services

    def __post_init__(self) -> None:
        self.diary, self.user_id = self.services.diary, self.turn.member.id
        self.now = datetime.fromtimestamp(self.turn.now, UTC)
        self.local_now = self.now.astimezone(self.turn.member.zone)
        self.today: date = self.local_now.date()
        self.changes: list[Change] = []  # the entries' changes that this desk has committed

    @cached_property
    def no_deficit(self) -> str | None:
        return self.services.safety.why_no_deficit(self.turn.member.heeded, self.today)

    @cached_property
    def words(self) -> Words:
        return Words(self.turn.language, self.today, shows_figures=self.no_deficit != "eating_disorder")

    @cached_property
    def targets(self) -> "list[Target]":
        """A minor has no calorie countdown, and someone with an eating disorder only a clinician's limits."""
        turn = self.turn
        found = self.services.targets.daily_targets(
            turn.member.heeded, turn.retriever, turn.region, self.today
        )
        if self.no_deficit == "eating_disorder":
            found = [target for target in found if target.source == "clinician"]
        counts_calories = self.no_deficit not in ("eating_disorder", "minor")
        return [target for target in found if counts_calories or target.name != "energy_kcal"]

    @property
    def lacks_energy_target(self) -> bool:
        """And would get one by filling in their profile."""
        return self.no_deficit is None and all(target.name != "energy_kcal" for target in self.targets)

    async def kitchen(self) -> "Kitchen":
        from bot.nutrition.diary.kitchen import Kitchen
        from bot.nutrition.meals import prepare

        foods = await self.services.pantry.foods()
        await asyncio.to_thread(prepare, foods)
        own = [saved.food for saved in await self.diary.own(self.user_id) if saved.food]
        return Kitchen(foods, self.turn.region, self.turn.language, own)

    def say(self, key: str, **values: object) -> str:
        return self.words.say(key, **values)

    def button(self, label: str, verb: str, *arguments: object) -> Button:
        short = label if len(label) <= MAX_LABEL_CHARS else label[: MAX_LABEL_CHARS - 1] + "…"
        return Button(short, f"{ACTION}:{self.turn.language}:{' '.join(map(str, (verb, *arguments)))}")

    def reply(self, *paragraphs: str | None, buttons: Sequence[Button] = ()) -> Reply:
        text = "\n\n".join(filter(None, paragraphs))
        return Reply(text, self.turn.language, buttons=tuple(buttons), private=True)

    def saying(self, key: str, **values: object) -> Reply:
        return self.reply(self.say(key, **values))

    def refusal(self, error: Exception) -> Reply:
        """Why nothing changed, for one of `REFUSED`."""
        return self.saying(_REFUSALS[type(error)])
