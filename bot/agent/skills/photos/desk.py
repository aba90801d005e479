"""What every photo action needs: the diary's desk, the album and the photo catalog."""

import hashlib
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Protocol

from bot.agent.skills.diary import desk as diary
from bot.agent.turn import Turn
from bot.i18n import say
from bot.messages import Button, Reply
from bot.storage.database import Database

if TYPE_CHECKING:
    from bot.agent.skills.photos.album import Album
    from bot.vision.service import Vision

ACTION = "photo"
TOOL = "analyze_food_image"  # its result is the dishes, or on error a word for the cause


def pressing(language: str, verb: str, *arguments: object) -> str:
    """A button's data."""
    return f"{ACTION}:{language}:{' '.join(map(str, (verb, *arguments)))}"


def meal_in(reply: Reply) -> int | None:
    """The photographed meal that a reply asks to confirm."""
    pressed = (button.data.split() for button in reply.buttons if button.data.startswith(f"{ACTION}:"))
    return next((int(words[1]) for words in pressed), None)


class Services(diary.Services, Protocol):
    @property
    def database(self) -> Database: ...

    @property
    def album(self) -> "Album": ...

    @property
    def vision(self) -> "Vision": ...

    @property
    def model(self) -> Any: ...


class Desk:
    def __init__(self, turn: Turn, services: Services) -> None:
        self.turn, self.services, self.language = turn, services, turn.language
        self.diary = diary.Desk(turn, services)
        self.user_id, self.now, self.today = self.diary.user_id, self.diary.now, self.diary.today
        self.album = services.album
        self.shown: int | None = None  # the meal that the reply asks to confirm

    @property
    def subject(self) -> str:
        """It changes when the member asks about something else."""
        subject = self.turn.context.subject
        return hashlib.blake2b(subject.encode(errors="replace"), digest_size=8).hexdigest() if subject else ""

    def say(self, key: str, **values: object) -> str:
        return say(self.language, f"photos.{key}", **values)

    def button(self, label: str, verb: str, *arguments: object) -> Button:
        short = self.diary.button(label, verb).label
        return Button(short, pressing(self.language, verb, *arguments))

    def reply(self, *paragraphs: str | None, buttons: Sequence[Button] = ()) -> Reply:
        return self.diary.reply(*paragraphs, buttons=buttons)

    def saying(self, key: str, **values: object) -> Reply:
        return self.reply(self.say(key, **values))
