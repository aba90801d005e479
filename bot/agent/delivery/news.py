"""The notices that one round of planning has to tell of."""

import asyncio
import re
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Protocol

from bot.knowledge.schema import Text
from bot.sync.model import Notice

if TYPE_CHECKING:
    from bot.nutrition.safety import Safety

_PAGE = 50
_READ_CHARS = 4000
# Safety takes "dairy-free" at its word, and such a product recalled for milk is the case that matters most.
# So a recall is read clause by clause, with its reason apart from the product's name.
_CLAUSE_END = re.compile(
    r"[.;:,!?()\n。；：，、！？（）「」]|\b(?:undeclared|due to|because|contain\w*|presence of|allergy)\b"
    r"|未標示|含有|檢出|過敏",
    re.IGNORECASE,
)


class NoticeLog(Protocol):
    async def last_id(self) -> int: ...

    async def after(self, id: int, limit: int, /) -> list[Notice]: ...


class News:
    """Reads each notice once, however many subscribers there are."""

    def __init__(self, log: NoticeLog, last_id: int, safety: Callable[[], "Safety"]) -> None:
        self.last_id = last_id
        self._log = log
        self._safety = safety
        self._read_from = last_id
        self._announced: dict[int, Notice] = {}
        self._newest: dict[tuple[str, str], Notice] = {}
        self._named: dict[tuple[int, str], list[Text]] = {}

    async def since(self, notice_id: int) -> list[Notice]:
        """What has been news since then, oldest first, each as it now reads."""
        await self._read_back_to(notice_id)
        announced = (notice for id, notice in sorted(self._announced.items()) if id > notice_id)
        latest = (n if n.is_current else self._newest[n.source, n.url] for n in announced)
        # One that was replaced at another address leaves its place to that notice.
        return list({notice.id: notice for notice in latest if notice.is_current}.values())

    async def allergens_in(self, notice: Notice, allergies: Iterable[str]) -> list[Text]:
        found = []
        for allergy in allergies if notice.kind == "recall" else ():
            if (notice.id, allergy) not in self._named:
                named = await asyncio.to_thread(_named, self._safety(), notice, allergy)
                self._named[notice.id, allergy] = named
            found += self._named[notice.id, allergy]
        return list(dict.fromkeys(found))

    async def _read_back_to(self, notice_id: int) -> None:
        position, end = notice_id, self._read_from
        while position < end and (page := await self._log.after(position, _PAGE)):
            for notice in page:
                if notice.is_news and notice.id <= end:
                    self._announced[notice.id] = notice
                key = notice.source, notice.url
                self._newest[key] = max(notice, self._newest.get(key, notice), key=lambda n: n.id)
            position = page[-1].id
            await asyncio.sleep(0)  # a backlog must not hold up the chats
        self._read_from = min(notice_id, end)


def _named(safety: "Safety", notice: Notice, allergy: str) -> list[Text]:
    clauses = filter(str.strip, _CLAUSE_END.split(f"{notice.title}\n{notice.text[:_READ_CHARS]}"))
    return [name for clause in dict.fromkeys(clauses) for name in safety.allergies_in(clause, [allergy])]
