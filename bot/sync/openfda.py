"""Look a food up in openFDA's enforcement reports. Its terms rule out alerts, so nothing is stored."""

import asyncio
import json
import logging
import re
import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any
from urllib.parse import urlencode

from bot.errors import DownloadError, SetupError
from bot.settings.sync import SyncSettings
from bot.sync.dates import read_date
from bot.sync.http import Response, open_session, request, tls_context
from bot.sync.text import one_line

log = logging.getLogger(__name__)

SEARCH_PAGE = "https://www.accessdata.fda.gov/scripts/ires/index.cfm"
LOOK_BACK = timedelta(days=365)
MAX_REPORTS = 3
MAX_LOOK_UPS_AN_HOUR = 40  # openFDA allows 1,000 a day without a key
TIMEOUT_S = 5

_HOUR_S = 3600
_MAX_FIELD_CHARS = 160


@dataclass(frozen=True, slots=True)
class Report:
    firm: str
    product: str
    reason: str
    number: str
    date: date | None  # when the recall began


def _field(record: dict[str, Any], name: str) -> str:
    text = one_line(str(record.get(name) or ""))
    return text if len(text) <= _MAX_FIELD_CHARS else text[:_MAX_FIELD_CHARS].rsplit(" ", 1)[0] + "…"


def read_reports(response: Response) -> list[Report]:
    try:
        if response.status == 404 and json.loads(response.data)["error"]["code"] == "NOT_FOUND":
            return []
        response.check()
        return [
            Report(
                firm=_field(r, "recalling_firm"),
                product=_field(r, "product_description"),
                reason=_field(r, "reason_for_recall"),
                number=_field(r, "recall_number"),
                date=read_date(_field(r, "recall_initiation_date") or _field(r, "report_date")),
            )
            for r in json.loads(response.data)["results"]
        ]
    except (ValueError, LookupError, TypeError, AttributeError):
        raise DownloadError("its reply is not as documented") from None


class OpenFda:
    def __init__(self, settings: SyncSettings) -> None:
        self._settings = settings
        self._asked: deque[tuple[float, str, asyncio.Task[list[Report] | None]]] = deque()

    async def look_up(self, foods: Sequence[str], today: date) -> list[Report] | None:
        """None if it cannot be asked. `foods` are names from our own tables, never a member's words."""
        plain = (re.sub("[^a-z]+", " ", food.lower()).strip() for food in foods)
        names = (f'product_description:"{name}"' for name in plain)
        search = " AND ".join([*names, f"report_date:[{today - LOOK_BACK:%Y%m%d} TO {today:%Y%m%d}]"])
        now = time.monotonic()
        while self._asked and now - self._asked[0][0] > _HOUR_S:
            self._asked.popleft()
        task = next((task for _, asked, task in reversed(self._asked) if asked == search), None)
        if task is None or (task.done() and task.result() is None):
            if len(self._asked) >= MAX_LOOK_UPS_AN_HOUR:
                return None
            task = asyncio.create_task(self._ask(search))
            self._asked.append((now, search, task))
        return await asyncio.shield(task)

    async def _ask(self, search: str) -> list[Report] | None:
        settings = self._settings
        query = {"api_key": settings.openfda_key.get_secret_value()} if settings.openfda_key else {}
        query |= {"search": search, "sort": "report_date:desc", "limit": str(MAX_REPORTS)}
        url = f"{settings.openfda_url}/food/enforcement.json?{urlencode(query)}"
        try:
            async with open_session(await asyncio.to_thread(tls_context, settings), TIMEOUT_S) as session:
                return read_reports(await request(session, url, {}))[:MAX_REPORTS]
        except (DownloadError, SetupError) as error:
            log.warning("openFDA gave no answer: %s", error)
            return None
