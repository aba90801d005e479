import asyncio
import time

import jwt
import pytest
from aiohttp.test_utils import make_mocked_request

from bot.adapters.web.access.addresses import client_address, rate_key
from bot.settings import WebSettings

MEI = {"email": "Mei@Example.org", "password": "correct horse"}
SERVICE_TOKEN = "a-service-token-of-some-length"


def holding(web, session):
    return web.client({"Authorization": f"Bearer {session['token']}"})


async def test_an_account_from_registering_to_being_forgotten(web):
    first = await web.guest.json("POST", "/api/auth/register", MEI | {"nickname": "美", "role": "admin"})
    assert (first["user"]["role"], first["user"]["nickname"], first["expiresIn"]) == ("user", "美", 86400)
    assert (await web.site.accounts.find(email="mei@example.org")).password_hash.startswith("$argon2id$")
    await web.guest.json("POST", "/auth/register", MEI | {"email": " mei@example.org"}, 409)
    await web.guest.json("POST", "/auth/admin/login", MEI, 403)
    wrong = await web.guest.json("POST", "/auth/login", MEI | {"password": "wrong"}, 401)
    assert wrong == await web.guest.json("POST", "/auth/login", MEI | {"email": "nobody@example.org"}, 401)

    change = {"password": "guess", "newPassword": "battery staple"}
    await holding(web, first).json("POST", "/api/auth/password", change, 403)
    second = await holding(web, first).json("POST", "/api/auth/password", change | MEI)
    await holding(web, first).json("GET", "/api/auth/me", status=401)

    mei = holding(web, second)
    await mei.chat("/forget")
    await mei.chat("/forget confirm")
    await mei.json("GET", "/api/user/profile", status=401)
    await mei.json("POST", "/api/auth/login", MEI | {"password": "battery staple"}, 401)
    assert await web.site.accounts.find(email="mei@example.org") is None


@pytest.mark.slow
async def test_a_refresh_token_works_once_and_logout_ends_both_tokens(web, serve):
    first = await web.guest.json("POST", "/auth/register", MEI)
    restarted = await serve()
    second = await restarted.guest.json("POST", "/auth/refresh", first)
    assert (await holding(web, second).json("GET", "/auth/me"))["email"] == "mei@example.org"
    await web.guest.json("POST", "/auth/refresh", first, 401)
    await holding(web, second).json("GET", "/auth/me", status=401)

    third = await holding(web, second).json("POST", "/auth/login", MEI)
    claims = jwt.decode(third["token"], options={"verify_signature": False})
    for token in (
        third["refreshToken"],
        jwt.encode(claims, None, "none"),
        jwt.encode(claims | {"exp": time.time() + 9}, "k" * 32),
        web.site.signer.token("access", -1, sid=claims["sid"]),
        "é",
    ):
        await holding(web, {"token": token}).json("GET", "/auth/me", status=401)
    await holding(web, third).json("POST", "/auth/logout")
    await holding(web, third).json("GET", "/auth/me", status=401)
    await web.guest.json("POST", "/auth/refresh", third, 401)


@pytest.mark.slow
async def test_guesses_and_registrations_are_limited_by_the_address_behind_our_proxy(serve):
    web = await serve(web={"login_attempts": 2, "registrations_per_hour": 1, "trusted_proxies": "127.0.0.1"})
    here, there = (web.client({"X-Forwarded-For": address}) for address in ("192.0.2.1", "192.0.2.2"))
    await here.json("POST", "/auth/register", MEI)
    await here.json("POST", "/auth/register", MEI | {"email": "b@example.org"}, 429)
    await here.json("POST", "/auth/login", MEI)
    guesses = await asyncio.gather(
        *(here.post("/auth/login", json=MEI | {"password": "x"}) for _ in range(4))
    )
    assert sorted(guess.status for guess in guesses) == [401, 401, 429, 429]
    refused = await here.post("/auth/login", json=MEI)
    assert (refused.status, 0 < int(refused.headers["Retry-After"]) <= 900) == (429, True)
    await there.json("POST", "/auth/login", MEI)


@pytest.mark.parametrize(
    ("proxies", "forwarded", "address"),
    [
        ("", "192.0.2.1", "10.0.0.1"),
        ("10.0.0.0/8", "198.51.100.9, 192.0.2.1", "192.0.2.1"),
        ("10.0.0.0/8", "198.51.100.9, 192.0.2.1:443, 10.0.0.2", "192.0.2.1"),
        ("10.0.0.0/8", "unknown", "10.0.0.1"),
    ],
)
def test_forwarded_addresses_are_believed_only_as_far_as_our_proxies_wrote_them(proxies, forwarded, address):
    request = make_mocked_request("GET", "/", {"X-Forwarded-For": forwarded}).clone(remote="10.0.0.1")
    assert client_address(request, WebSettings(trusted_proxies=proxies).trusted_proxies) == address


def test_one_ipv6_subscriber_is_one_address():
    assert rate_key("2001:db8::1") == rate_key("2001:db8::2") != rate_key("2001:db8:0:1::1")


@pytest.mark.slow
async def test_a_closed_service_admits_accounts_and_the_gateway_alone(serve):
    web = await serve(web={"guests": False, "service_token": SERVICE_TOKEN}, access={"allow": "discord:1"})
    assert not any((await web.guest.json("GET", "/api/auth/options")).values())
    await web.guest.json("POST", "/api/auth/register", MEI, 403)
    await web.guest.json("POST", "/api/chat", {"thread_id": "t", "message": "hi"}, 401)
    for caller in (web.member, web.client({"Authorization": f"Bearer {SERVICE_TOKEN}"})):
        assert (await caller.chat("hi"))[-1]["type"] == "done"


async def test_ids_and_admin_headers_count_only_with_the_service_token(serve):
    web = await serve(web={"service_token": SERVICE_TOKEN})
    gateway, admin = (
        web.client({"X-Service-Token": SERVICE_TOKEN}),
        {"X-Admin-User-Id": "a", "X-Admin-Role": "admin"},
    )
    refusal = await web.guest.json("GET", "/admin/users", status=401, headers=admin)
    assert refusal == {"ok": False, "error": "admin_auth_required"}
    await web.member.json("GET", "/admin/users", status=403, headers=admin)
    await gateway.json("GET", "/admin/users", status=401)
    await gateway.json("GET", "/admin/users", status=401, headers=admin | {"X-Service-Token": "wrong"})
    await gateway.json("GET", "/admin/users", status=403, headers=admin | {"X-Admin-Role": "nutritionist"})
    assert len(await gateway.json("GET", "/admin/users", headers=admin)) == 4

    choice = {
        "approval_id": (await gateway.chat("I weigh 70 kg", user_id="u1"))[-1]["approval_id"],
        "action": "approve",
    }
    assert await web.site.accounts.user_id("gateway:u1")
    for stranger, named in ((web.guest, "u1"), (web.member, "u1"), (gateway, "u2")):
        assert (await stranger.json("POST", "/api/approve", choice | {"user_id": named}))[
            "status"
        ] == "not_found"
    assert (await gateway.json("POST", "/api/approve", choice))["status"] == "approved"
    assert (await gateway.json("GET", "/api/user/profile", headers={"X-User-Id": "u1"}))["weight"] == 70
    assert "70" not in (await web.guest.chat("/profile", user_id="u1"))[1]["content"].replace("170", "")
    members_own = {
        "approval_id": (await web.member.chat("I weigh 60 kg"))[-1]["approval_id"],
        "action": "approve",
    }
    assert (await gateway.json("POST", "/api/approve", members_own))["status"] == "not_found"


@pytest.mark.slow
async def test_a_nutritionist_is_a_dietitian_for_as_long_as_they_have_the_role(web):
    async def sees_member(caller):
        return "Mei" in (await caller.chat("/clients"))[1]["content"]

    await web.member.json("PUT", "/api/user/profile", {"nickname": "Mei"})
    assert not await sees_member(web.nutritionist)
    await web.member.chat("/share")
    assert (await sees_member(web.nutritionist), await sees_member(web.admin)) == (True, False)
    path = f"/api/admin/users/{web.nutritionist.account.id}"
    await web.admin.json("PATCH", path, {"role": "member"})
    await web.nutritionist.json("GET", "/admin/me", status=403)
    assert (await web.admin.json("PATCH", path, {"role": "operator"}))["access"] == "nutritionist"
    assert not await sees_member(web.nutritionist)
    await web.admin.json("PATCH", f"/api/admin/users/{web.admin.account.id}", {"role": "member"}, 409)


@pytest.mark.slow
async def test_a_guest_who_registers_takes_their_data_along_only_if_they_ask_to(web):
    await web.guest.chat("I weigh 70 kg")
    await web.guest.chat("/approve")
    apart = holding(web, await web.guest.json("POST", "/auth/register", MEI))
    assert (await apart.json("GET", "/api/user/profile"))["weight"] is None
    keeping = MEI | {"keepGuestData": True, "nickname": "美"}
    await web.guest.json("POST", "/auth/register", keeping, 409)
    assert (await web.guest.json("GET", "/api/chat_rooms"))["rooms"]
    mei = holding(web, await web.guest.json("POST", "/auth/register", keeping | {"email": "b@example.org"}))
    assert (await mei.json("GET", "/api/user/profile")).items() >= {"weight": 70, "nickname": "美"}.items()
    assert (await mei.json("GET", "/api/chat_rooms"))["rooms"]
    assert not (await web.guest.json("GET", "/api/chat_rooms"))["rooms"]
