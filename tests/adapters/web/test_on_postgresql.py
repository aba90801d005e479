import asyncio

import pytest
from sqlalchemy.engine import make_url

pytestmark = pytest.mark.postgres

MEI = {"email": "mei@example.org", "password": "correct horse"}


async def test_two_processes_share_accounts_limits_and_switches(postgres, serve):
    first, second = [await serve(database_url=postgres, web={"login_attempts": 2}) for _ in range(2)]

    async def at_once(path, body, times=1):
        posts = (web.guest.post(path, json=body) for web in (first, second) * times)
        return sorted(await asyncio.gather(*posts), key=lambda response: response.status)

    made, taken = await at_once("/auth/register", MEI | {"nickname": "美"})
    assert (made.status, taken.status) == (200, 409)
    assert [r.status for r in await at_once("/auth/refresh", await made.json())] in ([200, 401], [401, 401])
    guesses = await at_once("/auth/login", MEI | {"password": "x"}, 3)
    assert [guess.status for guess in guesses] == [401] * 2 + [429] * 4
    assert (await second.admin.json("GET", "/admin/users"))[-1]["nickname"] == "美"

    await asyncio.gather(*(web.member.json("POST", "/api/record") for web in (first, second)))
    assert (await first.member.json("GET", "/api/month_stats"))[-1]["visit_count"] == 2
    offer = (await first.member.chat("I'm allergic to shrimp"))[-1]
    await second.member.json("POST", "/api/approve", offer | {"action": "approve"})
    assert (await first.member.json("PUT", "/api/user/profile", {"disease": ["gout"]}))["taboo"] == ["shrimp"]
    await first.admin.json("PATCH", f"/admin/users/{first.other.account.id}", {"role": "admin"})
    await first.admin.json("PATCH", "/admin/route-controls/proxy_chat", {"is_enabled": False})
    await second.member.json("GET", "/api/chat_check", status=503)


async def test_while_the_database_is_away_the_answer_is_503(postgres, serve):
    import asyncpg

    web = await serve(database_url=postgres)
    name = make_url(postgres).database
    operator = await asyncpg.connect(make_url(postgres).set(database="template1").render_as_string())
    try:
        await operator.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        await operator.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = $1", name
        )
        await web.member.json("GET", "/api/user/profile", status=503)
        await web.guest.json("POST", "/api/chat", {"thread_id": "t", "message": "hi"}, 503)
        await web.guest.json("GET", "/ping")
        await operator.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    finally:
        await operator.close()
    await web.member.json("GET", "/api/user/profile")
