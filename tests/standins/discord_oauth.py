"""Discord's OAuth 2 endpoints on loopback."""

import secrets
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.test_utils import TestServer
from yarl import URL

CLIENT = {"discord_client_id": "1234", "discord_client_secret": "client-secret"}


class OAuth:
    def __init__(self):
        self.url = None
        self.is_down = False
        self._codes = {}
        self._tokens = {}

    def approve(self, authorize_url, person):
        """Where the browser is sent once `person` has agreed."""
        asked, code = URL(authorize_url).query, secrets.token_hex()
        assert (asked["client_id"], asked["response_type"], asked["scope"]) == ("1234", "code", "identify")
        self._codes[code] = person, asked["redirect_uri"]
        return URL(asked["redirect_uri"]).with_query(code=code, state=asked["state"]).path_qs

    async def token(self, request):
        form = await request.post()
        if self.is_down:
            return web.Response(status=502, text="<html>")
        if [form["client_id"], form["client_secret"]] != list(CLIENT.values()):
            return web.json_response({"error": "invalid_client"}, status=401)
        person, redirect_uri = self._codes.pop(form["code"], (None, None))
        if (form["grant_type"], form["redirect_uri"]) != ("authorization_code", redirect_uri):
            return web.json_response({"error": "invalid_grant"}, status=400)
        self._tokens[token := secrets.token_hex()] = person
        return web.json_response({"access_token": token, "token_type": "Bearer", "scope": "identify"})

    async def me(self, request):
        person = self._tokens[request.headers["Authorization"].removeprefix("Bearer ")]
        return web.json_response({"id": person, "username": "mei", "avatar": None})


@asynccontextmanager
async def discord_oauth():
    oauth, application = OAuth(), web.Application()
    application.add_routes([web.post("/api/oauth2/token", oauth.token), web.get("/api/users/@me", oauth.me)])
    async with TestServer(application) as server:
        oauth.url = str(server.make_url(""))
        yield oauth
