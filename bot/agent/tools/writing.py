"""All that a model can write: a diary entry and a proposal, as far as the message supports them."""

import re
from dataclasses import replace
from typing import Literal

from pydantic import Field

from bot.agent.skills.diary import meals, queries
from bot.agent.skills.diary.desk import Desk
from bot.agent.skills.diary.tools import DiaryTools, Done
from bot.agent.skills.profile import hearing
from bot.agent.skills.profile.desk import occasion
from bot.agent.tools import consent
from bot.agent.tools.base import Arguments, Bench, Result, Tool, plain, refusal
from bot.nutrition.diary.entries import Entry
from bot.nutrition.diary.matching import terms
from bot.nutrition.diary.words.telling import Certainty, Sitting, Telling
from bot.nutrition.diary.words.when import NoSuchDay, read_when, slot_at
from bot.nutrition.members.changes import Change
from bot.retrieval.language.referents import Role

_UNSUPPORTED = "Nothing was changed: the member did not ask for that."
_REPEATED = "That was already dealt with."
_SIZED_UNIT = re.compile(r"(\d+(?:\.\d+)?)\s*(g|ml)", re.IGNORECASE)
_EXACT_UNITS = ("g", "gram", "ml", "kg", "oz")


def _shown(done: Done) -> Result:
    lead = "Done. The member is shown" if done.has_written else "Nothing was written. The member is shown"
    text = f"{lead} this, so do not repeat it:\n{plain(done.reply.text)}"
    return Result(text, receipt=done.reply, write="diary" if done.has_written else None, is_private=True)


class Eaten(Arguments):
    food: str = Field(min_length=1, max_length=80)
    quantity: float = Field(default=0, ge=0, le=1e6)
    unit: str = Field(default="", max_length=20)

    def in_grams_once(self, text: str) -> "Eaten":
        """75 of the unit "100 g" is 75 g if the member said so, and otherwise 7,500 g, which gets queried."""
        if not (sized := _SIZED_UNIT.fullmatch(self.unit)):
            return self
        is_as_said = re.search(
            rf"(?<![\d.]){self.quantity:g}\s*(?:g\b|grams?|ml|公?克|毫升)", text, re.IGNORECASE
        )
        quantity = self.quantity if is_as_said else (self.quantity or 1) * float(sized[1])
        return Eaten.model_construct(food=self.food, quantity=quantity, unit=sized[2].lower())

    def is_in(self, text: str) -> bool:
        is_one = self.quantity in (0, 1) and self.unit.lower() not in ("kg", "lb", "l")
        is_measured = self.unit.lower().removesuffix("s") in _EXACT_UNITS and not is_one
        has_unit = consent.says(text, self.unit) or (
            is_measured and bool(re.search(r"\d\s*(?:g|公?克|毫升)", text))
        )
        has_amount = is_one or (self.quantity in consent.numbers_in(text) and has_unit)
        return consent.says(text, self.food) and has_amount

    @property
    def words(self) -> str:
        return (
            " ".join(filter(None, [f"{self.quantity:g}", self.unit, self.food]))
            if self.quantity
            else self.food
        )


class Logging(Arguments):
    items: list[Eaten] = Field(min_length=1, max_length=12)
    when: str = Field(default="", description="day and meal, in the member's words")


async def _offer(desk: Desk, foods: str, when: str) -> Done:
    sitting = Sitting(read_when(when, desk.today)[0], foods)
    meal = (await desk.kitchen()).read(foods)
    if meal.doubtful:
        day, slot = sitting.when.day or desk.today, sitting.when.slot or slot_at(desk.local_now)
        question = await queries.about_amount(desk, Entry(day, slot, meal.items, desk.now), meal.doubtful)
        return Done(question, has_written=False)
    reply = await meals.log(desk, Telling((sitting,), Certainty.SURE, is_doubtful=True), ())
    return Done(reply or desk.saying("how_to_log"), has_written=False)


async def _log(bench: Bench, arguments: Logging) -> Result:
    """Written at once only if asked for in those very words. Anything looser waits for a button."""
    turn, text = bench.turn, bench.turn.text
    is_asked = consent.asks_to_log(text)
    last = bench.earlier[-1:] if is_asked and consent.points_back(text) else ()
    scope = "\n".join([text, *(f"{each.asked}\n{each.answered}" for each in last)])
    items = [item.in_grams_once(text) for item in arguments.items]
    if not all(consent.touches_on(scope, item.food) for item in items):
        return refusal(f"{_UNSUPPORTED} Name each food as they did.")
    if not (items := [item for item in items if tuple(terms(item.food)) not in bench.done]):
        return refusal(_REPEATED)
    foods = ", ".join(item.words for item in items)
    when = arguments.when if arguments.when and consent.says(text, arguments.when) else text
    try:
        said = read_when(when, turn.today)[0]
    except NoSuchDay:
        return refusal("There is no such day.")
    bench.done.update(tuple(terms(item.food)) for item in items)
    if is_asked and all(item.is_in(text) for item in items):
        words = " ".join(str(part) for part in (said.day, said.slot) if part)
        return _shown(await DiaryTools(turn, bench.workshop.services).log(foods, words))
    return _shown(await _offer(Desk(turn, bench.workshop.services), foods, when))


class Editing(Arguments):
    action: Literal["move", "remove", "correct"]
    entry: str = Field(min_length=1, description="a food or meal as the member named it, or: last")
    to: str = Field(default="", description="the new meal, day, amount or food")


async def _edit(bench: Bench, arguments: Editing) -> Result:
    text, diary = bench.turn.text, DiaryTools(bench.turn, bench.workshop.services)
    action, entry, to = arguments.action, arguments.entry, arguments.to
    is_last = entry.lower() == "last" and (consent.points_back(text) or consent.says(text, "last"))
    is_named = is_last or (consent.touches_on(text, entry) and consent.says(text, entry))
    if action not in consent.edits_asked_for(text) or not (is_named and consent.says(text, to)):
        return refusal(f"{_UNSUPPORTED} Use their own words; entries have no ids.")
    if (action, entry) in bench.done:
        return refusal(_REPEATED)
    bench.done.add((action, entry))
    if action == "remove":
        return _shown(await diary.delete(entry))
    return _shown(await (diary.move if action == "move" else diary.correct)(entry, to))


class Proposing(Arguments):
    statement: str = Field(min_length=1, description='in their language, such as "I weigh 68 kg"')


def _is_supported(change: Change, statement: str, text: str) -> bool:
    if change.field == "born" or isinstance(change.value, int | float):
        return bool(numbers := consent.numbers_in(statement)) and numbers <= consent.numbers_in(text)
    return consent.touches_on(text, f"{change.words or ''} {change.value or ''}")


async def _propose(bench: Bench, arguments: Proposing) -> Result:
    """Not as the member's own word, so nothing is heeded or lifted before they approve it."""
    desk, turn, statement = bench.workshop.profiles, bench.turn, arguments.statement
    changes = hearing.read(desk, replace(turn, text=statement), is_command=True).changes
    if not changes or not all(_is_supported(change, statement, turn.text) for change in changes):
        return refusal(_UNSUPPORTED)
    if any(change.key in bench.done for change in changes):
        return refusal(_REPEATED)
    bench.done.update(change.key for change in changes)
    outcome = await desk.proposals.propose(turn.member.id, changes, occasion(turn), is_own_word=False)
    if (reply := desk.wording(turn).outcome(outcome)) is None:
        return refusal("The profile already says that.")
    text = f"The profile is unchanged until they approve. They are shown this:\n{plain(reply.text)}"
    return Result(text, receipt=reply, write="proposal" if outcome.proposal else None, is_private=True)


def _may_log(bench: Bench) -> bool:
    text = bench.turn.text
    is_told = not bench.recalls_a_quote and consent.tells_of_eating(text)
    return not bench.turn.warnings and (is_told or consent.asks_to_log(text))


def _may_propose(bench: Bench) -> bool:
    turn = bench.turn
    is_their_own = turn.question is not None and turn.question.about.role in (None, Role.SELF)
    is_told = not bench.recalls_a_quote and consent.tells_of_themselves(turn.text)
    return is_their_own and not turn.addenda and (is_told or consent.speaks_of_the_profile(turn.text))


TOOLS = (
    Tool("log_meal", "Log what the member says they ate.", Logging, _log, _may_log),
    Tool(
        "edit_diary",
        "Move, remove or correct a diary entry.",
        Editing,
        _edit,
        lambda bench: bool(consent.edits_asked_for(bench.turn.text)),
    ),
    Tool(
        "propose_profile_update",
        "Ask the member to approve a new fact about their body, allergies or health.",
        Proposing,
        _propose,
        _may_propose,
    ),
)
