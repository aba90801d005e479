"""The diary: logging, correcting and reviewing meals, and members' own foods."""

import asyncio
from collections.abc import Collection
from dataclasses import replace

from bot.agent.skills.diary import answers, buttons, editing, meals, offers, own, views
from bot.agent.skills.diary.desk import ACTION, REFUSED, Desk, Services
from bot.agent.skills.diary.receipts import undo
from bot.agent.skills.diary.week import describe, show_week
from bot.agent.turn import Turn
from bot.messages import Reply
from bot.nutrition.diary.matching import terms
from bot.nutrition.diary.own import names_own
from bot.nutrition.diary.words import requests
from bot.nutrition.diary.words.edits import read_edit
from bot.nutrition.diary.words.own import USUAL, read_deletion, read_label, read_saving
from bot.nutrition.diary.words.patterns import trim
from bot.nutrition.diary.words.questions import read_query
from bot.nutrition.diary.words.telling import (
    Certainty,
    Sitting,
    Telling,
    has_topic,
    is_not_eaten,
    is_question,
    read_command,
    read_telling,
)
from bot.nutrition.diary.words.when import UNSAID, NoSuchDay
from bot.nutrition.ideas.lookups import read_lookup
from bot.nutrition.names import Names, key, shared_names

__all__ = ["DiarySkill", "describe"]

_LONGEST_REQUEST = 200  # characters; anything longer can only be a meal
_LONGEST_DISH = 6  # words or Chinese characters
_WITHOUT_ARGUMENT = {"week": show_week, "undo": undo, "export": views.show_export, "myfoods": own.show}


class DiarySkill:
    commands: Collection[str] = ("log", "today", ACTION, *_WITHOUT_ARGUMENT)

    def __init__(self, services: Services) -> None:
        self._services = services
        self._names: Names | None = None

    async def run(self, turn: Turn) -> Turn:
        desk = Desk(turn, self._services)
        try:
            reply = await _run(desk)
        except REFUSED as error:
            reply = desk.refusal(error)
        return replace(turn, reply=reply or desk.saying("how_to_log"))

    async def hear(self, turn: Turn) -> Turn | None:
        desk = Desk(turn, self._services)
        try:
            reply = await _hear(desk) or await self._offer_dish(desk)
        except REFUSED as error:
            if isinstance(error, NoSuchDay) and (is_question(turn.text) or is_not_eaten(turn.text)):
                return None
            reply = desk.refusal(error)
        if desk.changes and read_lookup(turn.context.subject):  # "and a banana" now adds to the meal
            turn = replace(turn, context=turn.context.model_copy(update={"subject": ""}))
        return replace(turn, reply=reply) if reply else None

    async def _offer_dish(self, desk: Desk) -> Reply | None:
        """A dish's name alone may be a meal. The names are quick to load, unlike the tables."""
        text = trim(desk.turn.text)
        if not 2 <= len(terms(text)) <= _LONGEST_DISH or is_question(text) or has_topic(text):
            return None
        if self._names is None:
            self._names = await asyncio.to_thread(shared_names, self._services.settings.knowledge_base)
        if not self._names.phrases.get(key(text), "").startswith("recipe:"):
            return None
        return await meals.log(desk, Telling((Sitting(UNSAID, text),), Certainty.LISTED, has_verb=False), ())


async def _run(desk: Desk) -> Reply | None:
    command, text = desk.turn.command or "", desk.turn.text
    if command in _WITHOUT_ARGUMENT:
        return await _WITHOUT_ARGUMENT[command](desk)
    if command == ACTION and desk.turn.message.button is not None:
        return await buttons.press(desk)
    if command == "log":
        if repeat := requests.read_repeat(text[:_LONGEST_REQUEST], desk.today):
            return await meals.repeat(desk, repeat)
        telling = read_command(text, desk.today)
        return (
            await meals.log(desk, telling, await desk.diary.own(desk.user_id)) if telling.sittings else None
        )
    if (when := requests.only_when(text, desk.today)) is None:
        raise NoSuchDay
    return await views.show_day(desk, when.day or desk.today)


async def _request(desk: Desk, text: str) -> Reply | None:
    if command := requests.command_in(text):
        return await _WITHOUT_ARGUMENT[command](desk)
    query = read_query(desk.turn.text, desk.today)
    if query and query.is_if_logged and not await desk.diary.on(desk.user_id, desk.today):
        return None
    if query and (reply := await answers.answer(desk, query)):
        return reply
    if day := requests.day_asked_for(text, desk.today):
        return await views.show_day(desk, day)
    if (number := requests.read_choice(text)) is not None:
        return await offers.answer(desk, number, is_yes=requests.is_yes(text))
    if is_question(text) or (is_question(desk.turn.text) and not requests.is_polite(desk.turn.text)):
        return None
    if reply := await _about_own(desk, text):
        return reply
    if repeat := requests.read_repeat(text, desk.today):
        return await meals.repeat(desk, repeat)
    # "sorry" and "oops" are courtesies elsewhere, and here mark a correction.
    edit = read_edit(text, desk.today) or read_edit(trim(desk.turn.text), desk.today)
    return await editing.apply(desk, edit) if edit else None


async def _about_own(desk: Desk, text: str) -> Reply | None:
    if label := read_label(text):
        return await own.save_food(desk, label, await desk.diary.own(desk.user_id))
    if saving := read_saving(text):
        return await own.save_meal(desk, saving, await desk.diary.own(desk.user_id))
    name = read_deletion(text)
    return await own.delete(desk, name, await desk.diary.own(desk.user_id)) if name else None


async def _hear(desk: Desk) -> Reply | None:
    text, question = desk.turn.text, desk.turn.question
    if len(text) <= _LONGEST_REQUEST and (reply := await _request(desk, requests.bare(text))):
        return reply
    if requests.is_polite(text):
        text = requests.bare(text)
    if is_question(text):
        return None
    saved = await desk.diary.own(desk.user_id)
    if (telling := read_telling(text, desk.today, names_own(text, saved))) is None:
        return None
    if USUAL.search(text) and all(saved_one.food for saved_one in saved):
        return desk.reply(desk.say("own.no_usual"), desk.say("own.how_to_save"))
    # With no word of eating, "milk and eggs, toddler" asks about a person.
    if telling.certainty < Certainty.LIKELY and question and question.about.person.groups:
        return None
    if not telling.has_verb and len(telling.sittings) == 1 and not telling.sittings[0].when:
        return await editing.fill_in(desk, telling.sittings[0].foods) or await meals.log(desk, telling, saved)
    return await meals.log(desk, telling, saved)
