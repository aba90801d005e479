"""Take one request through a route: who calls, may they, what did they send, and the answer."""

import json
import logging
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.adapters.web.access.callers import identify
from bot.adapters.web.api.call import Call, Role
from bot.adapters.web.api.errors import ApiError
from bot.adapters.web.api.inputs import read_inputs
from bot.adapters.web.api.routes import Route
from bot.adapters.web.api.schemas import Download
from bot.adapters.web.site import Site
from bot.storage.outages import cause_of

log = logging.getLogger(__name__)

_SAFE_TO_SHOW = ("application/pdf", "image/jpeg", "image/png", "image/webp", "text/plain", "text/markdown")
_NO_STORE = {"Cache-Control": "no-store"}


def _unexpected(call: Call, route: Route, error: Exception) -> ApiError:
    if cause := cause_of(error):  # the database has logged it, once for the whole outage
        refusal = ApiError(503, call.say(f"outage.{cause}.failed"), code="unavailable")
        refusal.headers["Retry-After"] = "5"
        return refusal
    log.error("%s %s failed.", route.method, route.path, exc_info=error)
    return call.refusal(500, "failed")


def _check_role(call: Call, route: Route) -> None:
    caller = call.caller
    is_shut_out = caller.role == Role.GUEST and not (call.settings.web.guests or caller.is_gateway)
    if (Role.ANYONE if is_shut_out else caller.role) >= route.role:
        return
    if route.signed and "signature" in call.request.query:
        raise call.refusal(403, "link_expired")
    if caller.account:  # a 401 would sign them out of the web client
        raise call.refusal(403, "forbidden")
    if route.role >= Role.NUTRITIONIST and caller.role >= Role.NUTRITIONIST:
        raise call.refusal(403, "forbidden")
    if route.role >= Role.NUTRITIONIST:
        raise ApiError(401, "admin_auth_required", ok=False)
    raise call.refusal(401, "sign_in")


async def _admit(call: Call, route: Route) -> None:
    request, site = call.request, call.site
    is_foreign = request.headers.get("Sec-Fetch-Site") == "cross-site" and route.method != "GET"
    if is_foreign and request.headers.get("Origin") not in site.settings.web.cors_origins:
        raise ApiError(403, "Requests from other sites are not accepted")
    if route.signed and site.signer.opens(request.path, request.query):
        call.is_signed = True
        return
    try:
        call.caller = await identify(call)
    except ApiError:
        if route.role > Role.ANYONE:  # a stale token must not stand in the way of signing in again
            raise
    _check_role(call, route)
    if route.switch and site.has_app and (reason := await site.store.why_off(route.switch)) is not None:
        raise ApiError(503, call.say("web.switched_off"), code="switched_off", reason=reason or None)


def _file_response(file: Download, status: int) -> web.Response:
    kind = file.media_type.partition(";")[0]
    disposition = "inline" if kind in _SAFE_TO_SHOW else "attachment"
    if file.filename:
        disposition += f"; filename*=UTF-8''{quote(file.filename, safe='')}"
    media_type = (
        f"{kind}; charset=utf-8" if file.media_type == kind and kind.startswith("text/") else file.media_type
    )
    headers = {"Content-Type": media_type, "Content-Disposition": disposition, **_NO_STORE}
    return web.Response(body=file.data, status=status, headers=headers)


def json_answer(body: bytes, status: int, headers: dict[str, str] | None = None) -> web.Response:
    headers = _NO_STORE | (headers or {})
    return web.Response(
        body=body, status=status, content_type="application/json", charset="utf-8", headers=headers
    )


async def _answer(call: Call, route: Route) -> web.StreamResponse:
    await _admit(call, route)
    inputs = await read_inputs(call.request, route.inputs, route.body_limit(call.settings))
    result = await route.handler(call, **inputs)
    if isinstance(result, web.StreamResponse):
        return result
    if route.output is None:
        return _file_response(result, call.status)
    return json_answer(route.output.dump_json(result, by_alias=True), call.status)


def serving(route: Route, site: Site) -> Handler:
    async def handle(request: web.Request) -> web.StreamResponse:
        call = Call(request, site, status=route.statuses[0])
        try:
            return await _answer(call, route)
        except web.HTTPException:
            raise
        except Exception as error:
            refusal = error if isinstance(error, ApiError) else _unexpected(call, route, error)
        if refusal.status == 401:
            refusal.headers["WWW-Authenticate"] = "Bearer"
        body = json.dumps(route.errors.body(refusal), ensure_ascii=False).encode(errors="replace")
        return json_answer(body, refusal.status, refusal.headers)

    return handle
