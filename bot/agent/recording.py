"""Keep what was said in a room, for its owner to read again and for a model to follow."""

import re
from datetime import UTC, datetime, timedelta
from typing import Any

from bot.agent.model import Model
from bot.agent.models.chores import MAX_TITLE_CHARS
from bot.agent.turn import Turn
from bot.agent.understand import MAX_MESSAGE_CHARS
from bot.i18n import say
from bot.messages import Button, Citation, Evidence, Incoming, Reply
from bot.storage.history import Exchange, HistoryStore, Place
from bot.storage.units import settle

_SHOWS_HISTORY = ("web",)  # the chat apps keep their own
_PHOTO = re.compile(r"photo-(\w[\w-]*)\.jpg")


def plain_title(text: str) -> str:
    words = " ".join(text[:MAX_MESSAGE_CHARS].split())
    return words if len(words) <= MAX_TITLE_CHARS else words[: MAX_TITLE_CHARS - 1].rstrip() + "…"


def _first_title(asked: str, reply: Reply) -> str:
    """A photo that came without words is known by its dishes."""
    dishes = (tool.result for tool in reply.tools if tool.status == "success")
    return plain_title(asked or next(dishes, "")) or say(reply.language, "model.untitled")


def place_of(turn: Turn) -> Place:
    return Place(turn.member.id, turn.message.channel, turn.message.chat_id)


def _asked(message: Incoming) -> str:
    text = f"/{message.command} {message.text}" if message.command else message.text
    return text.strip()[:MAX_MESSAGE_CHARS].replace("\0", "")  # PostgreSQL stores no NUL


def _may_quote(turn: Turn, reply: Reply) -> bool:
    """Whether the reply may hold words of a document, notice or page, and not only ours."""
    is_ours = turn.findings and all(statement.written for statement in turn.findings.statements)
    is_sourced = reply.citations or reply.evidence
    return bool(reply.tools or "://" in turn.message.text or (is_sourced and not is_ours))


def _fields(part: Citation | Evidence | Button) -> dict[str, Any]:
    """As `asdict` gives them, without the time that it takes to copy each."""
    return {name: getattr(part, name) for name in part.__slots__}


def _details(turn: Turn, reply: Reply) -> dict[str, Any]:
    photos = (match[1] for file in reply.files if (match := _PHOTO.fullmatch(file.name)))
    details = {
        "citations": [_fields(citation) for citation in reply.citations],
        "evidence": [_fields(evidence) for evidence in reply.evidence],
        "buttons": [_fields(button) for button in reply.buttons],
        "photos": [int(name) if name.isdecimal() else name for name in photos],
        "pressed": turn.message.button,
        "private": reply.private,
        "quotes": _may_quote(turn, reply),
    }
    return {name: value for name, value in details.items() if value}


class Recorder:
    def __init__(self, history: HistoryStore, keep_days: int, model: Model | None) -> None:
        self._history = history
        self._keep = timedelta(days=keep_days)
        self._model = model

    async def record(self, turn: Turn, reply: Reply) -> None:
        message, place = turn.message, place_of(turn)
        is_shown = message.channel in _SHOWS_HISTORY
        if message.one_off or turn.command == "link":  # a link code opens the account
            return
        if turn.command == "new" and not is_shown:
            await self._history.erase(place)
        elif is_shown or self._model:
            asked = _asked(message)
            at = datetime.fromtimestamp(turn.now, UTC)
            title = _first_title(asked, reply)
            exchange = Exchange(asked, reply.text.replace("\0", ""), at, _details(turn, reply))
            is_new = await self._history.add(place, exchange, title, afresh=turn.command == "new")
            if is_new and is_shown and len(asked) > MAX_TITLE_CHARS and turn.wording:
                await self._retitle(place, asked)

    async def _retitle(self, place: Place, asked: str) -> None:
        """A short first message is its own best title, and costs no call."""
        await settle()
        if self._model and (title := await self._model.title(asked, place.user_id)):
            await self._history.rename(place, title)

    async def expire(self, now: float) -> None:
        await self._history.expire(datetime.fromtimestamp(now, UTC) - self._keep)
