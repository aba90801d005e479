"""What a handler is given: the product, and who is calling."""

import math
from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING

from aiohttp import web

from bot.adapters.markup import to_plain
from bot.adapters.web.access.addresses import browser_locale, client_address
from bot.adapters.web.access.signing import LINK_LIFE_S
from bot.adapters.web.api.errors import ApiError
from bot.i18n import language_of_locale, say
from bot.messages import Reply
from bot.settings import Settings
from bot.storage.web import CHANNEL, Account

if TYPE_CHECKING:
    from bot.adapters.web.site import Site
    from bot.app import App


class Role(IntEnum):
    ANYONE = 0  # open even where guests are turned off
    GUEST = 1
    MEMBER = 2
    NUTRITIONIST = 3
    ADMIN = 4


@dataclass(frozen=True, slots=True)
class Caller:
    role: Role = Role.GUEST
    identity: str | None = None  # the external id on the web channel; a guest has one by their cookie
    user_id: int | None = None  # in `users`; not looked up for a guest
    account: Account | None = None
    session_id: str | None = None
    is_gateway: bool = False  # it presented the service token

    @property
    def name(self) -> str:
        """For the record of who did something."""
        return (self.account and self.account.email) or f"{CHANNEL}:{self.identity or 'guest'}"


@dataclass(slots=True)
class Call:
    request: web.Request
    site: "Site"
    caller: Caller = Caller()
    status: int = 200  # of the answer
    is_signed: bool = False  # it came by a link from `sign`

    @property
    def app(self) -> "App":
        return self.site.app

    @property
    def settings(self) -> Settings:
        return self.site.settings

    @property
    def user_id(self) -> int:
        """On a route for members and above. For a guest, use `known_user` or `enrol`."""
        if self.caller.user_id is None:
            raise self.refusal(401, "sign_in")
        return self.caller.user_id

    async def known_user(self) -> int | None:
        """A guest is known once they have chatted."""
        if self.caller.user_id is not None or self.caller.identity is None:
            return self.caller.user_id
        return await self.site.accounts.user_id(self.caller.identity)

    async def enrol(self) -> int:
        if self.caller.identity is None:
            raise self.refusal(401, "sign_in")
        return await self.known_user() or await self.site.accounts.enrol(self.caller.identity)

    @property
    def address(self) -> str:
        return client_address(self.request, self.settings.web.trusted_proxies)

    @property
    def language(self) -> str:
        """The one that the member chose, else the browser's, else the operator's."""
        chosen = self.caller.account and self.caller.account.language
        return (
            chosen
            or language_of_locale(browser_locale(self.request))
            or self.settings.response_style.language
        )

    def say(self, key: str, /, **values: object) -> str:
        return say(self.language, key, **values)

    def refusal(self, status: int, code: str, /, **values: object) -> ApiError:
        """With the words of `web.<code>` in the caller's language."""
        return ApiError(status, self.say(f"web.{code}", **values), code=code)

    def failure(self, reply: Reply | None) -> ApiError:
        """For a turn that was refused, or broke down."""
        if reply and reply.retry_after_s:
            return self.too_often(reply.retry_after_s)
        return ApiError(503, to_plain(reply.text) if reply else self.say("web.failed"))

    def too_often(self, wait_s: float) -> ApiError:
        refusal = self.refusal(429, "too_often", minutes=math.ceil(wait_s / 60))
        refusal.headers["Retry-After"] = str(math.ceil(wait_s))
        return refusal

    def sign(self, path: str, life_s: int = LINK_LIFE_S) -> str:
        """A link that opens a `signed` route with no token. `path` is not yet percent-encoded."""
        return self.site.signer.link(path, life_s)
