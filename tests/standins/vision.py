"""A scripted stand-in for the photo models, and pictures to send to it."""

import io

from PIL import Image

from bot.messages import Attachment
from bot.nutrition.meals import read_meal
from bot.vision.model import Guess, Plate, Sighting
from bot.vision.runtime import INSTALL

LUNCH = ("white rice:200", "fried chicken:120|pork chop:100|shrimp:80", "cabbage:80", "sausage:40")


def picture(colour="tan", size=(96, 72), kind="JPEG", **options):
    Image.new("RGB", size, colour).save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def attached(data=None, media_type="image/jpeg", size_bytes=None):
    async def read():
        if isinstance(data, Exception):
            raise data
        return picture() if data is None else data

    return Attachment(read, media_type, size_bytes)


class ScriptedVision:
    """Sees each of `plates` in turn, and the last one from then on. A dish is "name:grams|other:grams"."""

    why_unavailable = INSTALL

    def __init__(self, foods):
        self.foods, self.plates, self.is_available, self.failure = foods, [LUNCH], True, None

    def _guess(self, written):
        name, grams = written.split(":")
        food = next((item.food for item in read_meal(name, self.foods).items), None)
        return Guess(name, food.name_zh if food else name, food, float(grams), 0.5)

    def _plate(self):
        dishes = self.plates.pop(0) if len(self.plates) > 1 else self.plates[0]
        boxes = [(x / 3, y / 2, (x + 0.9) / 3, (y + 0.9) / 2) for y in range(2) for x in range(3)]
        sightings = (
            Sighting(box, tuple(map(self._guess, dish.split("|"))), is_doubtful="|" in dish)
            for dish, box in zip(dishes, boxes, strict=False)
        )
        return Plate(tuple(sightings), (0.7, 1.4))

    async def analyse(self, images):
        if self.failure:
            raise self.failure
        return [self._plate() for _ in images]

    async def close(self):
        pass
