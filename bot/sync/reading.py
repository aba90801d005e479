"""One sync: each source's feed, then its list as far as is needed, then its articles."""

import asyncio
import logging
from collections.abc import Awaitable, Sequence
from datetime import UTC, datetime

from bot.errors import DownloadError
from bot.settings.sync import SyncSettings
from bot.storage.notice_sources import SourceState, SourceStore
from bot.storage.notices import NoticeStore
from bot.sync.client import Client
from bot.sync.errors import LayoutError
from bot.sync.feeds import read_feed
from bot.sync.http import open_session, tls_context
from bot.sync.intake import Intake
from bot.sync.model import SourceReport
from bot.sync.sources.base import Listing, Source
from bot.sync.text import not_as_expected, parse_html

log = logging.getLogger(__name__)


class _Reading:
    def __init__(
        self, source: Source, state: SourceState, intake: Intake, client: Client, pages: int
    ) -> None:
        self._source = source
        self._state = state
        self._intake = intake
        self._client = client
        self._pages = pages
        self._report = intake.report
        self._has_gap = True  # between the feed's oldest item and what we hold

    async def run(self) -> SourceReport:
        state, report = self._state, self._report
        before = state.problem
        if self._source.feed_url:
            await self._step(self._feed(self._source.feed_url))
        if self._source.page_url(1) and (self._has_gap or state.resume_page):
            await self._step(self._list())
        await self._step(self._intake.read_articles(self._client))
        report.is_read &= not report.is_broken or bool(report.new)
        if report.is_read:
            state.last_success = datetime.now(UTC)
        state.problem, state.is_broken = report.problem, report.is_broken
        if state.problem != before:
            level = logging.WARNING if state.problem else logging.INFO
            log.log(level, "Notices from %s: %s.", state.name, state.problem or "it works again")
        return report

    async def _step(self, step: Awaitable[None]) -> None:
        try:
            await step
        except DownloadError as error:
            self._report.problem = self._report.problem or str(error)
            self._report.is_broken |= isinstance(error, LayoutError)
        except Exception as error:  # one source must not stop the others
            log.exception("Reading %s failed.", self._state.name)
            self._report.problem = f"it failed with {type(error).__name__}; see the log"

    def _is_news(self, listing: str) -> bool:
        """Not before the source has been read once: what it held then is old."""
        return listing in self._state.validators or self._state.last_success is not None

    async def _feed(self, url: str) -> None:
        source, state = self._source, self._state
        validators = dict(state.validators.get("feed", {}))
        listing = await self._client.get(url, lambda text, final: read_feed(text, final, source), validators)
        if listing:
            state.publisher = "" if source.is_built_in else listing.title
            self._report.skipped = listing.skipped
            known = await self._intake.take(self._intake.feed, listing.entries, is_news=self._is_news("feed"))
        self._has_gap = listing is not None and not known
        state.validators["feed"] = validators  # only now, so that a crash cannot hide items behind a 304
        self._report.is_read = True

    async def _page(self, number: int, validators: dict[str, str] | None) -> Listing | None:
        def parse(text: str, url: str) -> Listing:
            page = parse_html(text)
            listing = self._source.rows(page, url)
            if number == 1 and not listing.entries:
                raise not_as_expected(page, "the list has no rows")
            return listing

        return await self._client.get(self._source.page_url(number) or "", parse, validators)

    async def _list(self) -> None:
        """From the first page to one that ends in a known row, and then on from where the backlog stopped."""
        state, backlog = self._state, self._state.resume_page
        is_news, in_backlog = self._is_news("list"), backlog == 1
        walked: set[str] = set()
        number = 1
        for _ in range(self._pages):
            validators = dict(state.validators.get("list", {})) if number == 1 else None
            listing = await self._page(number, validators)
            entries = listing.entries if listing else ()
            known = await self._intake.take(self._intake.list, entries, is_news=is_news and not in_backlog)
            if validators is not None:
                state.validators["list"], self._report.is_read = validators, True
            keys = {entry.key for entry in entries}
            if listing and (listing.is_last or keys <= walked):  # past its end, a list may repeat a page
                state.resume_page = 0
                return
            walked |= keys
            number += 1
            if in_backlog:
                state.resume_page = number
            elif entries and entries[-1].key not in known:
                state.resume_page = min(number, backlog or number)
            elif backlog:
                state.resume_page = number = max(number, backlog)
                in_backlog = True
            else:
                state.resume_page = 0
                return


async def read_sources(
    sources: Sequence[Source], settings: SyncSettings, notices: NoticeStore, progress: SourceStore
) -> list[SourceReport]:
    states = await progress.states()

    async def read(source: Source, client: Client) -> SourceReport:
        state = states.get(source.name) or SourceState(source.name)
        intake = Intake(source, state, notices, progress)
        report = await _Reading(source, state, intake, client, settings.pages).run()
        await progress.save(state)
        return report

    async with open_session(await asyncio.to_thread(tls_context, settings), settings.timeout_s) as session:
        client = Client(session, settings.pause_s)
        return await asyncio.gather(*(read(source, client) for source in sources))
