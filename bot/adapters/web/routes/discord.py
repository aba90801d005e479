"""Sign in with Discord (OAuth 2), which opens the diary that the person keeps there."""

import logging
import re
import secrets
from datetime import UTC, datetime
from typing import Annotated, Any
from urllib.parse import urlencode

import aiohttp
from aiohttp import web
from pydantic import Field

from bot.adapters.web.access.sessions import sign_in
from bot.adapters.web.access.signing import is_same
from bot.adapters.web.api import ApiError, Call, Role, Routes, Schema
from bot.adapters.web.api.dispatch import json_answer
from bot.nutrition.members.model import Occasion
from bot.storage.web import CHANNEL, Account

log = logging.getLogger(__name__)

ROUTES = Routes()
CALLBACK = "/api/auth/discord/callback"

_COOKIE = "dietbot_oauth"
_STATE_LIFE_S = 600
_TIMEOUT = aiohttp.ClientTimeout(total=10)


class Destination(Schema):
    url: str


class Return(Schema):
    state: str = ""
    code: Annotated[str, Field(max_length=500)] = ""  # absent if the person declined


class Person(Schema):
    id: str = Field(pattern=r"^[0-9]{1,25}$")


def _client(call: Call) -> tuple[str, str]:
    settings = call.settings.web
    if not (settings.discord_client_id and settings.discord_client_secret):
        raise call.refusal(404, "discord_off")
    return settings.discord_client_id, settings.discord_client_secret.get_secret_value()


def _callback_url(call: Call) -> str:
    host = re.sub(r"[^\w.:\[\]-]", "", call.request.host, flags=re.ASCII)
    return (call.settings.web.public_url or f"{call.request.scheme}://{host}") + CALLBACK


def _authorize_url(call: Call, nonce: str) -> str:
    """The state is good only with this browser's cookie, so nobody can be led into another's sign-in."""
    signer = call.site.signer
    state = signer.token("oauth", _STATE_LIFE_S, browser=signer.mark(nonce), sid=call.caller.session_id)
    query = {"client_id": _client(call)[0], "redirect_uri": _callback_url(call), "state": state}
    query |= {"response_type": "code", "scope": "identify"}
    return f"{call.settings.web.discord_url}/oauth2/authorize?{urlencode(query)}"


def _with_cookie(call: Call, response: web.Response, nonce: str) -> web.Response:
    is_secure = _callback_url(call).startswith("https:")
    response.set_cookie(
        _COOKIE, nonce, max_age=_STATE_LIFE_S, httponly=True, samesite="Lax", secure=is_secure
    )
    return response


def _redirect(url: str) -> web.Response:
    return web.Response(status=302, headers={"Location": url, "Cache-Control": "no-store"})


@ROUTES.get("/api/auth/discord/login", Role.ANYONE, statuses=(302,))
async def go_to_discord(call: Call) -> web.Response:
    """Send the browser to Discord."""
    nonce = secrets.token_urlsafe()
    return _with_cookie(call, _redirect(_authorize_url(call, nonce)), nonce)


@ROUTES.post("/api/auth/discord/start", Role.ANYONE, produces="application/json")
async def start_discord(call: Call) -> web.Response:
    """`{url}` to send the browser to. With a token, the account that is signed in is joined to Discord's."""
    if "Authorization" in call.request.headers and call.caller.account is None:
        raise call.refusal(401, "token_expired")
    nonce = secrets.token_urlsafe()
    body = Destination(url=_authorize_url(call, nonce)).model_dump_json().encode()
    return _with_cookie(call, json_answer(body, 200), nonce)


async def _discord_id(call: Call, code: str) -> str:
    (client_id, secret), api = _client(call), f"{call.settings.web.discord_url}/api"
    form = {"grant_type": "authorization_code", "code": code, "redirect_uri": _callback_url(call)}
    form |= {"client_id": client_id, "client_secret": secret}
    try:
        async with aiohttp.ClientSession(timeout=_TIMEOUT, raise_for_status=True, trust_env=True) as http:
            async with http.post(f"{api}/oauth2/token", data=form, allow_redirects=False) as granted:
                headers = {"Authorization": f"Bearer {(await granted.json())['access_token']}"}
            async with http.get(f"{api}/users/@me", headers=headers, allow_redirects=False) as found:
                return Person.model_validate_json(await found.read()).id
    except (aiohttp.ClientError, TimeoutError, ValueError, LookupError, TypeError) as error:
        status = getattr(error, "status", None)
        if status == 400:
            raise call.refusal(400, "discord_declined") from None
        cause = "check DISCORD_CLIENT_ID and DISCORD_CLIENT_SECRET" if status == 401 else type(error).__name__
        log.warning("Signing in with Discord failed (%s).", cause)
        raise call.refusal(502, "discord_down") from None


async def _joined(call: Call, session_id: str, discord_id: str) -> Account | None:
    account, occasion = await call.site.sessions.account(session_id), Occasion(datetime.now(UTC), CHANNEL)
    if account and not await call.site.desk.accounts.join_discord(account, discord_id, occasion):
        raise call.refusal(409, "discord_taken")
    return await call.site.sessions.account(session_id)


async def _own(call: Call, discord_id: str) -> Account | None:
    """Closed registration still admits those whom the Discord bot has admitted."""
    accounts = call.site.accounts
    if account := await accounts.find(discord_id=discord_id):
        return account
    is_listed = f"discord:{discord_id}" in call.settings.access.allow
    if not (call.site.is_registration_open or is_listed or await accounts.user_id(discord_id, "discord")):
        raise call.refusal(403, "discord_not_allowed")
    return await accounts.create(discord_id=discord_id) or await accounts.find(discord_id=discord_id)


def _state(call: Call, token: str) -> dict[str, Any]:
    signer, nonce = call.site.signer, call.request.cookies.get(_COOKIE)
    state = signer.claims("oauth", token)
    if not (state and nonce and is_same(state["browser"], signer.mark(nonce))):
        raise call.refusal(400, "discord_state")
    return state


async def _refresh_token(call: Call, query: Return) -> str:
    session_id = _state(call, query.state).get("sid")
    if not query.code:
        raise call.refusal(400, "discord_declined")
    discord_id = await _discord_id(call, query.code)
    account = await (_joined(call, session_id, discord_id) if session_id else _own(call, discord_id))
    if account is None:
        raise call.refusal(401, "token_expired")
    return (await sign_in(call.site, account)).refresh_token


@ROUTES.get(CALLBACK, Role.ANYONE, statuses=(302,))
async def back_from_discord(call: Call, query: Return) -> web.Response:
    """Sends the browser to the page, with `#refreshToken=` or `#error=`."""
    _client(call)
    try:
        outcome: dict[str, object] = {"refreshToken": await _refresh_token(call, query)}
    except ApiError as error:
        outcome = {"error": error.fields["code"]}
    response = _redirect(f"{call.site.page_path}#{urlencode(outcome)}")  # a fragment reaches no log
    response.del_cookie(_COOKIE)
    return response
