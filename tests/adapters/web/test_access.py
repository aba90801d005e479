"""Who may call what. The table is written from the wire contract, not from the routes' declarations."""

import re

import pytest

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
    GET /api/news
    GET /api/news/{}
    GET /api/news-files
    GET /api/rag/search
    POST /api/rag/search
    GET /api/rag/sources/{}/file
    GET /api/rag/sources/{}/preview
    GET /api/lineages
    GET /api/lineages/{}
    GET /api/foods
    GET /api/foods/{}
    POST /api/graph/search
    POST /api/knowledge-graph/query
    GET /api/graph/status
    GET /api/graph/nodes
    GET /api/graph/nodes/{}
    GET /api/graph/relations/{}/evidence
    GET /api/knowledge-graph/status
    GET /api/knowledge-graph/nodes
    GET /api/knowledge-graph/nodes/{}
    GET /api/knowledge-graph/relations/{}/evidence
    GET /api/diary
    GET /api/news
    GET /api/news/{}
    GET /api/news-files
"""
MEMBERS = """
    GET /api/auth/me
    POST /api/auth/password
    POST /api/auth/logout
    GET /api/user/profile
    PUT /api/user/profile
    POST /api/record
    GET /api/month_stats
    POST /api/diet
    GET /api/diet_record
    POST /api/diet_image
    POST /api/diet_confirm
    GET /api/sharing
    PUT /api/sharing
    GET /api/sharing
    PUT /api/sharing
"""
STAFF = """
    GET /api/admin/me
    GET /api/rag/documents
    POST /api/rag/documents
    GET /api/rag/documents/{}
    DELETE /api/rag/documents/{}
    POST /api/rag/documents/{}/reindex
    GET /api/rag/documents/{}/file
    GET /api/rag/documents/{}/preview
    GET /api/admin/rag/documents
    POST /api/admin/rag/documents
    GET /api/admin/rag/documents/{}
    DELETE /api/admin/rag/documents/{}
    POST /api/admin/rag/documents/{}/reindex
    GET /api/admin/rag/documents/{}/file
    GET /api/admin/rag/documents/{}/preview
    POST /api/admin/knowledge/upload
    POST /api/admin/knowledge/ingest/{}
    GET /api/admin/knowledge/jobs/{}
    POST /api/graph/extract-all
    POST /api/admin/knowledge-graph/rebuild
    GET /api/graph/documents/{}
    POST /api/graph/documents/{}/extract
    GET /api/admin/lineages
    POST /api/admin/lineages
    GET /api/clients
    GET /api/clients/{}
    POST /api/clients/{}/targets
    GET /api/clients
    GET /api/clients/{}
    POST /api/clients/{}/targets
"""
ADMINS = """
    POST /api/news/sync
    GET /api/admin/news/sources
    GET /api/admin/usage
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


@pytest.fixture
async def web(serve):
    """Offline, or an admin's call would sync the real notices."""
    return await serve(offline=True)


def test_the_table_has_every_route():
    served = {(route.method, re.sub(r"{\w+}", "{}", path)) for route in ALL_ROUTES for path in route.paths}
    assert served == set(ADMITTED)


async def test_every_route_refuses_the_roles_below_it(web):
    expected = {
        (*call, name): 401 if name == "guest" else 403
        for call, admitted in ADMITTED.items()
        for name in CALLERS
        if name not in admitted
    }
    assert {key: await status_of(getattr(web, key[2]), *key[:2]) for key in expected} == expected


@pytest.mark.slow  # those who are let in load the graph and the foods
async def test_every_route_admits_the_roles_that_it_is_for(web):
    wrong = []
    for (method, path), admitted in ADMITTED.items():
        for name in admitted:
            caller = await web.sign_up(name) if path.endswith("/logout") else getattr(web, name)
            if (status := await status_of(caller, method, path)) not in (200, 400, 404, 409):
                wrong.append((method, path, name, status))
    assert not wrong


async def test_with_guests_off_only_the_way_in_is_open(serve):
    web = await serve(offline=True, web={"guests": False})
    assert {call for call in ADMITTED if await status_of(web.guest, *call) != 401} == set(calls(OPEN))
