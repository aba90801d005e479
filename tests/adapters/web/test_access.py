"""Who may call what. The table is written from the wire contract, not from the routes' declarations."""

import re

from bot.adapters.web.routes import ALL_ROUTES

CALLERS = ("guest", "other", "nutritionist", "admin")

OPEN = """
    GET /ping
    GET /api/chat_check
    GET /api/announcements/current
    GET /api/auth/options
    POST /api/auth/register
    POST /api/auth/login
    POST /api/auth/admin/login
    POST /api/auth/refresh
    GET /api/auth/discord/login
    POST /api/auth/discord/start
    GET /api/auth/discord/callback
"""
GUESTS = """
    POST /api/chat
    POST /api/approve
    POST /api/generate_title
    GET /api/gemma4/health
    GET /api/chat_rooms
    GET /api/chat_room_titles
    GET /api/room_history/{}
    PATCH /api/chat_rooms/{}
    DELETE /api/chat_rooms/{}
    GET /images/{}/{}
    GET /api/diary
"""
MEMBERS = """
    GET /api/auth/me
    POST /api/auth/password
    POST /api/auth/logout
    GET /api/user/profile
    PUT /api/user/profile
    POST /api/record
    GET /api/month_stats
    GET /api/sharing
    PUT /api/sharing
"""
STAFF = """
    GET /api/admin/me
    GET /api/clients
    GET /api/clients/{}
    POST /api/clients/{}/targets
"""
ADMINS = """
    GET /api/admin/users
    GET /api/admin/users/{}
    PATCH /api/admin/users/{}
    GET /api/admin/route-controls
    PATCH /api/admin/route-controls/{}
    GET /api/admin/announcements
    POST /api/admin/announcements
    PATCH /api/admin/announcements/{}
    POST /api/admin/announcements/{}/publish
    POST /api/admin/announcements/{}/archive
"""


def calls(table):
    for line in table.strip().splitlines():
        method, path = line.split()
        yield method, path
        if path.startswith(("/api/auth/", "/api/admin/")):
            yield method, path.removeprefix("/api")


ADMITTED = {
    call: callers
    for table, callers in (
        (OPEN, CALLERS),
        (GUESTS, CALLERS),
        (MEMBERS, CALLERS[1:]),
        (STAFF, CALLERS[2:]),
        (ADMINS, CALLERS[3:]),
    )
    for call in calls(table)
}


async def status_of(caller, method, path):
    """The body is malformed, so that those who are let in change nothing."""
    return (await caller.request(method, path.replace("{}", "0"), data=b"[", allow_redirects=False)).status


def test_the_table_has_every_route():
    served = {(route.method, re.sub(r"{\w+}", "{}", path)) for route in ALL_ROUTES for path in route.paths}
    assert served == set(ADMITTED)


async def test_every_route_as_guest_member_nutritionist_and_admin(web):
    wrong = []
    for (method, path), admitted in ADMITTED.items():
        for name in CALLERS:
            caller = getattr(web, name)
            if path.endswith("/logout") and name != "guest":
                caller = await web.sign_up(name)
            status = await status_of(caller, method, path)
            refusal = 401 if name == "guest" else 403
            if not (status in (200, 201, 202, 400, 404) if name in admitted else status == refusal):
                wrong.append((method, path, name, status))
    assert not wrong


async def test_with_guests_off_only_the_way_in_is_open(serve):
    web = await serve(web={"guests": False})
    assert {call for call in ADMITTED if await status_of(web.guest, *call) != 401} == set(calls(OPEN))
