"""Fetch a message's photos, and find their dishes."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from PIL import Image

from bot.agent.skills.photos.desk import Desk
from bot.agent.skills.photos.draft import Dish, Draft, sighted, unlisted
from bot.agent.skills.photos.fixing import MAX_DISHES
from bot.agent.skills.photos.naming import with_opinion
from bot.errors import DownloadError, SetupError
from bot.messages import Attachment
from bot.nutrition.diary.kitchen import Kitchen
from bot.storage.photos import Picture
from bot.storage.units import settle
from bot.vision.drawing import Mark, outlined
from bot.vision.model import BusyError, Guess, Plate
from bot.vision.runtime import INSTALL_COMMAND, is_installed
from bot.vision.uploads import PhotoError, as_jpeg, check_size, open_photo

log = logging.getLogger(__name__)

MAX_PHOTOS = 10
MODEL_RANGE = (0.5, 1.7)  # a judgement: a language model's portions have not been measured
_MODEL_GRAMS = (1, 1500)
_LONGEST_NAME = 60


@dataclass
class Sight:
    """What became of a message's files."""

    draft: Draft
    images: list[Image.Image] = field(default_factory=list)  # those with food
    notes: list[str] = field(default_factory=list)
    cause: str = ""  # of the last note


async def _open(desk: Desk, attachment: Attachment) -> Image.Image:
    if (attachment.media_type or "").startswith(("audio/", "video/")):
        raise PhotoError("not_a_photo")
    check_size(attachment.size_bytes or 0)
    try:
        data = await attachment.read()
    except DownloadError:
        raise PhotoError("download") from None
    async with desk.album.decoding:
        return await asyncio.to_thread(open_photo, data)


def _note(desk: Desk, sight: Sight, cause: str, text: str, place: int | None = None) -> None:
    is_one_of_several = place is not None and len(desk.turn.message.attachments) > 1
    sight.notes.append(desk.say("of_file", place=place, text=text) if is_one_of_several else text)
    sight.cause = cause


async def _open_all(desk: Desk, sight: Sight) -> dict[int, Image.Image]:
    """By their place in the message. The same picture sent twice counts once."""
    attachments, images = desk.turn.message.attachments, dict[int, Image.Image]()
    for place, attachment in enumerate(attachments[:MAX_PHOTOS], 1):
        try:
            if (image := await _open(desk, attachment)) not in images.values():
                images[place] = image
        except PhotoError as error:
            _note(desk, sight, error.cause, error.explain(desk.language), place)
    if len(attachments) > MAX_PHOTOS:
        _note(desk, sight, "too_many", desk.say("too_many", limit=MAX_PHOTOS))
    return images


async def _detect(desk: Desk, images: Sequence[Image.Image]) -> list[Plate] | str:
    """The plates, or the cause of there being none."""
    vision = desk.services.vision
    if not vision.is_available:
        desk.album.tell_operator(f"A member sent a photo. {vision.why_unavailable}")
        return "not_installed"
    try:
        return await vision.analyse(images)
    except BusyError:
        return "busy"
    except SetupError as error:
        desk.album.tell_operator(f"Photos cannot be analysed. {error}")
        return "broken"


async def _ask_model(desk: Desk, image: Image.Image) -> list[tuple[str, float | None]] | None:
    if (model := desk.services.model) is None:
        return None
    jpeg = await asyncio.to_thread(as_jpeg, image)
    named: list[tuple[str, float | None]] | None = await model.name_dishes(jpeg, desk.user_id)
    return named and named[:MAX_DISHES]


def _as_named(kitchen: Kitchen, name: str, grams: float | None, photo: int) -> Dish:
    """The nutrients come from the tables, whatever the model believes."""
    name = " ".join(name.split())[:_LONGEST_NAME]
    found = kitchen.read(name).items
    item = kitchen.serving(found[0].food, name) if found else unlisted(name, 100)
    if grams and _MODEL_GRAMS[0] <= grams <= _MODEL_GRAMS[1]:
        item = replace(item, grams=round(grams))
    return Dish(0, item, photo, is_doubtful=len(found) > 1, energy_range=MODEL_RANGE)


async def _seen_on(desk: Desk, plate: Plate, photo: int) -> list[Dish]:
    """With the figures that the same food would have if the member typed it."""
    foods = await desk.services.pantry.foods()

    def local(guess: Guess) -> Guess:
        return replace(guess, food=guess.food and foods.in_region(guess.food, desk.turn.region))

    sightings = (replace(each, guesses=tuple(map(local, each.guesses))) for each in plate.sightings)
    return [sighted(each, photo, plate.energy_range, desk.language) for each in sightings]


async def _dishes(desk: Desk, sight: Sight, image: Image.Image, plate: Plate | None) -> Sequence[Dish] | None:
    """None if nothing could look at the picture."""
    photo = len(sight.images)
    dishes = await _seen_on(desk, plate, photo) if plate else None
    if dishes is not None and 2 * sum(dish.is_doubtful for dish in dishes) <= len(dishes):
        return dishes
    if (named := await _ask_model(desk, image)) is None:
        return dishes
    kitchen = await desk.diary.kitchen()
    opinions = [_as_named(kitchen, name, grams, photo) for name, grams in named if name.strip()]
    if dishes is None:
        return opinions
    for opinion in opinions:
        dishes = with_opinion(dishes, opinion.item, desk.services.safety.inspector)
    return dishes


def _explain(desk: Desk, sight: Sight, cause: str) -> None:
    text = desk.say(cause)
    if cause == "not_installed" and desk.turn.message.channel == "terminal" and not is_installed():
        text += " " + desk.say("install", command=INSTALL_COMMAND)
    _note(desk, sight, cause, text)


async def look(desk: Desk) -> Sight:
    await settle()  # or the turn's writes would hold the database while the photos wait
    sight = Sight(Draft(desk.today, "snack"))
    if not (images := await _open_all(desk, sight)):
        return sight
    plates = await _detect(desk, list(images.values()))
    foodless: list[int | None] = []
    for at, (place, image) in enumerate(images.items()):
        plate = None if isinstance(plates, str) else plates[at]
        if plates == "busy" or (dishes := await _dishes(desk, sight, image, plate)) is None:
            _explain(desk, sight, str(plates))
            return sight
        room = MAX_DISHES - len(sight.draft.dishes)
        for dish in dishes[:room]:
            sight.draft = sight.draft.adding(dish)
        if len(dishes) > room:
            _note(desk, sight, "full", desk.say("fix.full", limit=MAX_DISHES), place)
        sight.images += [image] if dishes[:room] else []
        foodless += [] if dishes else [place]
    for each in foodless if sight.images or sight.notes else [None]:
        _note(desk, sight, "no_food", desk.say("no_food"), each)
    return sight


def pictures(images: Sequence[Image.Image], draft: Draft) -> list[Picture]:
    def marks(photo: int) -> list[Mark]:
        return [Mark(d.number, d.box, d.outline) for d in draft.dishes if d.box and d.photo == photo]

    return [Picture(as_jpeg(image), as_jpeg(outlined(image, marks(at)))) for at, image in enumerate(images)]
