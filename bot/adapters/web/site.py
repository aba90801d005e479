"""What every request to one server shares."""

import asyncio
import secrets
from functools import cached_property

from aiohttp import web

from bot.adapters.web.access.signing import Signer
from bot.agent.access import Gate
from bot.agent.skills.profile.desk import Desk
from bot.app import App
from bot.messages import Core
from bot.settings import Settings
from bot.storage.announcements import AnnouncementStore
from bot.storage.sessions import SessionStore
from bot.storage.site import SiteStore
from bot.storage.web import AccountStore


class Site:
    """Without an App there is only a core to chat with, and everyone is a guest."""

    def __init__(self, core: Core, settings: Settings, app: App | None) -> None:
        self.core = core
        self.settings = settings
        self.has_app = app is not None
        self.signer = Signer(secrets.token_urlsafe())
        self.model_health: tuple[float, bool] | None = None  # when it was tried, and how that went
        self.title_gate = Gate(settings.access)
        self.trying_model = asyncio.Lock()
        self._app = app

    async def start(self, _application: web.Application) -> None:
        if self.has_app:
            self.signer = Signer(await self.store.secret())

    @property
    def app(self) -> App:
        if self._app is None:
            raise RuntimeError("this route needs the App")
        return self._app

    @cached_property
    def accounts(self) -> AccountStore:
        return AccountStore(self.app.database)

    @cached_property
    def sessions(self) -> SessionStore:
        return SessionStore(self.app.database)

    @cached_property
    def store(self) -> SiteStore:
        return SiteStore(self.app.database)

    @cached_property
    def announcements(self) -> AnnouncementStore:
        return AnnouncementStore(self.app.database)

    @cached_property
    def desk(self) -> Desk:
        return Desk(self.app)

    @property
    def page_path(self) -> str:
        return "/page" if self.settings.web.client_build else "/"

    @property
    def is_registration_open(self) -> bool:
        chosen = self.settings.web.registration
        return not self.settings.access.allow if chosen is None else chosen


SITE = web.AppKey("site", Site)
