from urllib.parse import parse_qsl

import pytest

from tests.standins.discord_oauth import CLIENT, discord_oauth


@pytest.fixture
async def oauth():
    async with discord_oauth() as oauth:
        yield oauth


async def begin(caller):
    response = await caller.post("/api/auth/discord/start")
    return (await response.json())["url"], {
        "Cookie": f"dietbot_oauth={response.cookies['dietbot_oauth'].value}"
    }


async def come_back(web, path, cookie):
    response = await web.client(cookie).get(path, allow_redirects=False)
    return dict(parse_qsl(response.headers["Location"].removeprefix("/#")))


async def sign_in(web, oauth, caller, person):
    url, cookie = await begin(caller)
    outcome = await come_back(web, oauth.approve(url, person), cookie)
    if "error" in outcome:
        return outcome["error"]
    return web.client(
        {"Authorization": f"Bearer {(await web.guest.json('POST', '/auth/refresh', outcome))['token']}"}
    )


@pytest.mark.slow
async def test_signing_in_with_discord_opens_the_discord_diary_and_can_join_an_account(serve, oauth, say):
    web = await serve(web=CLIENT | {"discord_url": oauth.url})
    await say("I had 2 eggs for breakfast", to=web.app, channel="discord", user_id="42")
    mei = await sign_in(web, oauth, web.guest, "42")
    assert "egg" in (await mei.chat("/today"))[1]["content"].lower()

    await web.member.json("PUT", "/api/user/profile", {"height": 160})
    joined = await sign_in(web, oauth, web.member, "42")
    assert (await joined.json("GET", "/auth/me"))["email"] == "member@example.org"
    assert "egg" in (await web.member.chat("/today"))[1]["content"].lower()
    assert "160" in (await say("/profile", to=web.app, channel="discord", user_id="42")).text
    assert await sign_in(web, oauth, web.other, "42") == "discord_taken"
    assert await sign_in(web, oauth, web.member, "43") == "discord_taken"


@pytest.mark.slow
async def test_a_sign_in_needs_this_browsers_state_a_fresh_code_and_a_place_on_the_allow_list(serve, oauth):
    web = await serve(web=CLIENT | {"discord_url": oauth.url}, access={"allow": "discord:42"})
    (url, cookie), (_, anothers) = await begin(web.guest), await begin(web.guest)
    path = oauth.approve(url, "42")
    for wrong in ({}, anothers):
        assert await come_back(web, path, wrong) == {"error": "discord_state"}
    assert "refreshToken" in await come_back(web, path, cookie)
    assert await come_back(web, path, cookie) == {"error": "discord_declined"}
    assert await sign_in(web, oauth, web.guest, "7") == "discord_not_allowed"
    oauth.is_down = True
    assert await sign_in(web, oauth, web.guest, "42") == "discord_down"
    response = await web.guest.get("/auth/discord/login", allow_redirects=False)
    assert response.headers["Location"].startswith(f"{oauth.url}/oauth2/authorize?")
