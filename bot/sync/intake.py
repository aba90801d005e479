"""Store what a source lists, reading the articles that need it."""

import logging
from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import UTC, date, datetime, timedelta
from typing import Any

from bot.errors import DownloadError
from bot.storage.notice_sources import Seen, SourceState, SourceStore
from bot.storage.notices import Draft, NoticeStore
from bot.sync.addresses import digest
from bot.sync.client import Client
from bot.sync.errors import LayoutError, OutageError
from bot.sync.kinds import kind_of, updated_title
from bot.sync.model import SourceReport
from bot.sync.sources.added import PREFIX
from bot.sync.sources.base import Entry, Source
from bot.sync.text import parse_html

log = logging.getLogger(__name__)

MAX_ARTICLES = 500  # from one source in one sync
MAX_FAILURES_IN_A_ROW = 10
EAGER_RETRIES = 5  # at every sync, and after that once a week
WEEK = timedelta(days=7)
EDITED_WITHIN = timedelta(days=30)  # a list does not show edits, so articles this young are read weekly

_BATCH = 5  # in one transaction, which every chat turn has to wait for
_LOOK_UP = 200


def _packed(entry: Entry, *, is_news: bool) -> dict[str, Any]:
    return asdict(entry) | {"date": entry.date and entry.date.isoformat(), "is_news": is_news}


def _unpacked(packed: dict[str, Any]) -> Entry:
    day = date.fromisoformat(packed["date"]) if packed["date"] else None
    return Entry(packed["key"], packed["url"], packed["title"], day, packed["text"])


class Intake:
    def __init__(
        self, source: Source, state: SourceState, notices: NoticeStore, progress: SourceStore
    ) -> None:
        self.report = SourceReport(source.name)
        self.feed, self.list = f"{source.name}/feed", f"{source.name}/list"
        self._source = source
        self._state = state
        self._notices = notices
        self._progress = progress

    async def take(self, listing: str, entries: Sequence[Entry], *, is_news: bool) -> set[str]:
        """Store or queue what is new or changed, oldest first. Gives the keys that were known before."""
        known: set[str] = set()
        entries = entries[::-1]
        for start in range(0, len(entries), _LOOK_UP):
            known |= await self._take(listing, entries[start : start + _LOOK_UP], is_news)
        return known

    async def _take(self, listing: str, entries: Sequence[Entry], is_news: bool) -> set[str]:
        keys = [entry.key for entry in entries]
        before, holders = await self._progress.digests(listing, keys), await self._notices.holders(keys)
        seen, whole = [], []
        for entry in entries:
            noted = Seen(listing, entry.key, digest(entry.title, entry.date, entry.text, entry.is_wanted))
            if before.get(entry.key) == noted.digest:
                continue
            if entry.is_wanted and (entry.key in before or self._may_replace(holders.get(entry.key))):
                if self._source.article_url(entry):
                    noted = replace(noted, due_at=datetime.now(UTC), entry=_packed(entry, is_news=is_news))
                else:
                    whole.append(self._draft(entry, is_news))
            seen.append(noted)
        for start in range(0, len(whole), _BATCH):
            await self._store(whole[start : start + _BATCH])
        await self._progress.note(seen)
        return {*before, *holders}

    def _may_replace(self, holder: str | None) -> bool:
        """Two listings of one notice word it differently, and that is no edit. A feed that moved is one."""
        return holder is None or (holder.startswith(PREFIX) and not self._source.is_built_in)

    def _draft(self, entry: Entry, is_news: bool) -> Draft:
        kind = self._source.kind or kind_of(entry.title, entry.url)
        said = entry.title, entry.date, entry.url, entry.text
        publisher = self._state.publisher
        return Draft(
            entry.key, self._source.name, kind, *said, publisher, is_news, updated_title(entry.title)
        )

    async def _store(self, drafts: Sequence[Draft]) -> None:
        outcomes = await self._notices.put(drafts)
        self.report.new += outcomes.count("new")
        self.report.updated += outcomes.count("updated")

    async def read_articles(self, client: Client) -> None:
        """Those just listed, those that failed before, and those that may have been edited."""
        listings = self.feed, self.list
        failures: list[DownloadError] = []
        due = await self._progress.due(listings, datetime.now(UTC), MAX_ARTICLES)
        in_a_row = read = 0
        for seen in due:
            error = await self._read(client, seen)
            failures += [error] if error else []
            in_a_row, read = (in_a_row + 1, read) if error else (0, read + 1)
            if isinstance(error, OutageError) or in_a_row == MAX_FAILURES_IN_A_ROW:
                break
        report = self.report
        report.waiting = await self._progress.failing(listings)
        if failures:
            report.is_broken |= not read and all(isinstance(error, LayoutError) for error in failures)
            problem = f"{len(due) - read} of its articles will be tried again: {failures[-1]}"
            report.problem = report.problem or problem

    async def _read(self, client: Client, seen: Seen) -> DownloadError | None:
        assert seen.entry is not None
        listed, now = _unpacked(seen.entry), datetime.now(UTC)
        try:
            entry = await client.get(
                self._source.article_url(listed) or listed.url,
                lambda text, _: self._source.article(parse_html(text), listed),
            )
        except Exception as error:
            if not isinstance(error, DownloadError):
                log.exception("The article at %s could not be read.", listed.url)
            due_at = now if seen.failures < EAGER_RETRIES else now + WEEK
            await self._progress.note([replace(seen, due_at=due_at, failures=seen.failures + 1)])
            return error if isinstance(error, DownloadError) else DownloadError("see the log")
        assert entry is not None
        await self._store([self._draft(entry, seen.entry["is_news"])])
        is_young = entry.date is not None and abs(now.date() - entry.date) < EDITED_WITHIN
        done = Seen(seen.listing, seen.key, seen.digest)
        await self._progress.note([replace(done, due_at=now + WEEK, entry=seen.entry) if is_young else done])
        return None
