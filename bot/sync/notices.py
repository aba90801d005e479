"""The stored notices, and keeping them up to date."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import cached_property
from typing import TYPE_CHECKING, Any, Protocol

from sqlalchemy import Row

from bot.errors import SetupError
from bot.i18n import LANGUAGES, catalog
from bot.jobs import Job
from bot.knowledge.base import KnowledgeBase
from bot.settings import Settings
from bot.settings.sync import SyncSettings
from bot.storage.database import Database
from bot.storage.leases import Leases
from bot.storage.notice_sources import SourceState, SourceStore
from bot.storage.notices import Draft, NoticeStore, Outcome
from bot.sync.addresses import clean_url, digest, host_of, key_of, site_of
from bot.sync.errors import AlreadySyncingError
from bot.sync.model import Kind, Notice, SourceHealth, SourceReport

if TYPE_CHECKING:
    from bot.sync.openfda import OpenFda
    from bot.sync.search.finder import Finder
    from bot.sync.sources.base import Source

JITTER = 0.05  # of the interval

_LEASE = "reading-notices"


class Services(Protocol):
    settings: Settings
    kb: KnowledgeBase
    database: Database

    @property
    def leases(self) -> Leases: ...


def _in_each_language(key: str, otherwise: str) -> dict[str, str]:
    return {language: catalog(language).get(key, otherwise) for language in LANGUAGES}


def _notice(row: Row[Any]) -> Notice:
    from bot.sync.conclusions import conclusion

    # An added feed speaks for itself, whomever it links to.
    agency = "" if row.source.startswith("feed:") else site_of(row.url) or row.source.rpartition("-")[0]
    name = _in_each_language(f"notices.agency.{agency}", row.publisher or host_of(row.url) or row.source)
    said = row.title, row.date, row.url, row.text, conclusion(row.kind, row.title, row.text)
    return Notice(row.id, row.source, name, row.kind, *said, row.is_current, row.is_news)


class Notices:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._settings = services.settings.sync
        self.rows = NoticeStore(services.database)
        self._progress = SourceStore(services.database)

    @cached_property
    def finder(self) -> "Finder":
        from bot.sync.search.finder import Finder

        return Finder(self.rows, self.by_id, self._services.kb, self._services.settings.knowledge_base)

    @cached_property
    def openfda(self) -> "OpenFda | None":
        if self._services.settings.offline or not self._settings.openfda:
            return None
        from bot.sync.openfda import OpenFda

        return OpenFda(self._settings)

    @cached_property
    def sources(self) -> "list[Source]":
        from bot.sync.sources import configured

        return configured(self._settings)

    @property
    def operators_sources(self) -> "list[Source]":
        """Those that are not at an agency's own address."""
        from bot.sync.sources import configured

        usual = {source.feed_url or source.page_url(1) for source in configured(SyncSettings())}
        return [source for source in self.sources if (source.feed_url or source.page_url(1)) not in usual]

    @property
    def is_scheduled(self) -> bool:
        return self._settings.enabled and not self._services.settings.offline

    @property
    def jobs(self) -> list[Job]:
        every = timedelta(minutes=self._settings.interval_minutes)
        job = Job("notices", every, self._on_schedule, every * JITTER, self._settings.run_on_start)
        return [job] if self.is_scheduled else []

    async def _on_schedule(self) -> None:
        try:
            await self.sync()
        except AlreadySyncingError:
            return
        await self.warm_up()

    async def warm_up(self) -> None:
        """So that no member waits for the index."""
        if await self.finder.index.update():
            await self.finder.reader()

    async def sync(self, sources: "Sequence[Source] | None" = None) -> list[SourceReport]:
        """Read these sources, or all that are set up. Raises AlreadySyncingError."""
        from bot.sync.reading import read_sources

        async with self._services.leases.hold(_LEASE) as is_held:
            if not is_held:
                raise AlreadySyncingError
            chosen = self.sources if sources is None else sources
            return await read_sources(chosen, self._settings, self.rows, self._progress)

    async def store(self, source: str, title: str, date: date | str | None, url: str, text: str) -> Outcome:
        """Import a notice, which is sent to nobody. One that a sync has stored is left as it is."""
        from bot.sync.dates import read_date
        from bot.sync.kinds import kind_of
        from bot.sync.text import MAX_TITLE_CHARS, body_only, one_line, tidy

        title, url = one_line(title)[:MAX_TITLE_CHARS], clean_url(url or "") or ""
        day = read_date(date) if isinstance(date, str) else date
        key = key_of(url) if url else digest(source, title, day)
        if (await self.rows.holders([key])).get(key, source) != source:
            return "unchanged"
        draft = Draft(key, source, kind_of(title, url), title, day, url, body_only(tidy(text), title))
        return (await self.rows.put([draft]))[0]

    async def search(self, text: str, limit: int = 3) -> list[Notice]:
        """Current notices that are about `text`, the most relevant first."""
        return await self.finder.search(text, limit)

    async def latest(self, limit: int, offset: int = 0, kind: Kind | None = None) -> list[Notice]:
        return [_notice(row) for row in await self.rows.latest(limit, offset, kind)]

    async def after(self, id: int, limit: int) -> list[Notice]:
        """Every version stored after this one, in the order of their ids."""
        return [_notice(row) for row in await self.rows.after(id, limit)]

    async def last_id(self) -> int:
        return await self.rows.last_id()

    async def get(self, id: int) -> Notice | None:
        return next(iter(await self.by_id([id])), None)

    async def by_id(self, ids: Sequence[int]) -> list[Notice]:
        return [_notice(row) for row in await self.rows.by_id(ids)]

    async def health(self) -> list[SourceHealth]:
        """Of each source that is set up, and each feed that `dietbot sync --feed` has read."""
        states = await self._progress.states()
        kinds = {source.name: source.kind for source in self.sources}
        by_hand = [name for name in sorted(states) if name.startswith("feed:") and states[name].last_success]
        health = []
        for name in dict.fromkeys([*kinds, *by_hand]):
            state = states.get(name) or SourceState(name)
            label = _in_each_language(f"notices.source.{name}", state.publisher or name)
            known = state.last_success, state.problem, label, kinds.get(name), state.is_broken
            health.append(SourceHealth(name, *known))
        return health

    async def checks(self) -> list[tuple[str, str, str]]:
        """For doctor: each source's name, its status (ok, failed or off) and the detail. Fetches nothing."""
        from bot.sync.http import tls_context

        try:
            if self._settings.ca_bundle:
                tls_context(self._settings)
        except SetupError as error:
            return [("notices", "failed", str(error))]
        checks = []
        for each in await self.health():
            last = each.last_success
            detail = f"last success {last:%Y-%m-%d %H:%M} UTC" if last else "no success yet"
            status = "failed" if each.problem else "ok" if last else "off"
            advice = each.problem or (None if last else "run dietbot sync")
            checks.append((each.source, status, "; ".join(filter(None, [detail, advice]))))
        return checks
