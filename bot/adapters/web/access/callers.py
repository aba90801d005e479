"""Tell who is calling: an account by its token, a gateway by the service token, a guest by the cookie."""

import hashlib

from bot.adapters.web.access.signing import is_same
from bot.adapters.web.api.call import Call, Caller, Role
from bot.adapters.web.api.errors import InvalidField
from bot.adapters.web.page import GUEST_COOKIE
from bot.storage.web import gateway_identity

MAX_NAME_CHARS = 200
_GATEWAY_ROLES = {"admin": Role.ADMIN, "nutritionist": Role.NUTRITIONIST}


def guest_identity(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:32]


def script_identity(address: str, thread_id: str) -> str:
    """For a caller with neither a token nor a cookie."""
    return guest_identity(f"{address} {thread_id}")


async def _gateway(call: Call) -> Caller:
    headers = call.request.headers
    role = (
        _GATEWAY_ROLES.get(headers.get("X-Admin-Role", "").lower())
        if headers.get("X-Admin-User-Id")
        else None
    )
    header = "X-Admin-User-Id" if role else "X-User-Id"
    if not (name := headers.get(header)):
        return Caller(is_gateway=True)
    if len(name) > MAX_NAME_CHARS or not name.isprintable():
        raise InvalidField(header, f"must be at most {MAX_NAME_CHARS} printable characters")
    identity, user_id = gateway_identity(name), None
    if call.site.has_app:
        user_id = await call.site.accounts.user_id(identity) or await call.site.accounts.enrol(identity)
    return Caller(role or Role.MEMBER, identity, user_id, is_gateway=True)


async def _signed_in(call: Call, token: str) -> Caller:
    """The account is read each time, so that signing out, a new role and /forget hold at once."""
    claims = call.site.signer.claims("access", token)
    if not claims or not (account := await call.site.sessions.account(claims["sid"])):
        raise call.refusal(401, "token_expired")
    return Caller(Role[account.role.upper()], account.identity, account.user_id, account, claims["sid"])


async def identify(call: Call) -> Caller:
    request, service_token = call.request, call.settings.web.service_token
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    bearer = token.strip() if scheme.lower() == "bearer" else ""
    if service_token:
        presented = request.headers.get("X-Service-Token")
        if is_same(presented or bearer, service_token.get_secret_value()):
            return await _gateway(call)
        if presented:
            raise call.refusal(401, "wrong_service_token")
    if bearer and call.site.has_app:
        return await _signed_in(call, bearer)
    cookie = request.cookies.get(GUEST_COOKIE)
    # None that we give out has a space. One that did could spell a script's identity, from any address.
    return Caller(identity=guest_identity(cookie) if cookie and " " not in cookie else None)
