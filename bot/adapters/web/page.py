"""The page: one document, which carries its strings in the reader's language and loads the rest."""

import functools
import html
import json
import secrets
from pathlib import Path
from string import Template

from aiohttp import web

from bot.adapters.web.access.addresses import browser_locale
from bot.commands import COMMANDS, Command
from bot.i18n import LANGUAGES, catalog, language_of_locale, say
from bot.knowledge.base import KnowledgeBase
from bot.settings import Settings

__all__ = ["GUEST_COOKIE", "STATIC", "PageRoute", "browser_locale"]

STATIC = Path(__file__).parent / "static"
GUEST_COOKIE = "dietbot_guest"
LANGUAGE_COOKIE = "dietbot_language"
THEME_COOKIE = "dietbot_theme"
_COOKIE_LIFE_S = 365 * 24 * 3600
_POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "connect-src 'self'",
        "img-src 'self' data:",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        "require-trusted-types-for 'script'",
        "trusted-types inert",
    ]
)
_DISCORD_FAULTS = (
    "discord_state",
    "discord_declined",
    "discord_down",
    "discord_taken",
    "discord_not_allowed",
)
_STATUSES = {"citation.in_force": "current", "citation.replaced": "replaced"}


def _command(command: Command, language: str) -> dict[str, object]:
    return {
        "names": list(dict.fromkeys([command.local_name(language), command.name])),
        "argument": command.argument and command.argument_name(language),
        "description": command.description(language),
    }


def _as_script(data: object) -> str:
    """JSON that no text in it can end the element that holds it."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


class PageRoute:
    def __init__(self, settings: Settings, kb: KnowledgeBase | None = None) -> None:
        self._settings = settings
        self._kb = kb
        self._template = Template((Path(__file__).parent / "page.html").read_text("utf-8"))
        self._page = functools.cache(self._write)

    def _write(self, language: str, theme: str) -> str:
        name = self._settings.agent.name
        words = {
            k.removeprefix("page."): text for k, text in catalog(language).items() if k.startswith("page.")
        }
        words |= {f"discord.{code}": say(language, f"web.{code}") for code in _DISCORD_FAULTS}
        site = {
            "name": name,
            "language": language,
            "languages": {other: say(other, "page.language") for other in LANGUAGES},
            "words": words,
            "statuses": {say(other, key): status for other in LANGUAGES for key, status in _STATUSES.items()},
            "commands": [_command(command, language) for command in COMMANDS],
            "examples": self._kb.profile.examples[language] if self._kb else [],
        }
        texts = {"name": name, "language": language, "theme": theme, "no_script": words["no_script"]}
        return self._template.substitute(
            {key: html.escape(text) for key, text in texts.items()}, site=_as_script(site)
        )

    async def get(self, request: web.Request) -> web.Response:
        chosen, theme = request.cookies.get(LANGUAGE_COOKIE), request.cookies.get(THEME_COOKIE, "")
        language = (
            language_of_locale(chosen or browser_locale(request)) or self._settings.response_style.language
        )
        response = web.Response(
            text=self._page(language, theme if theme in ("light", "dark") else "auto"),
            content_type="text/html",
            headers={"Cache-Control": "no-store", "Content-Security-Policy": _POLICY},
        )
        if GUEST_COOKIE not in request.cookies:
            token = secrets.token_urlsafe(24)
            # The same service may also be reached in plain HTTP, by an address on its own network.
            is_secure = request.secure or self._settings.web.public_url == f"https://{request.host}"
            response.set_cookie(
                GUEST_COOKIE, token, max_age=_COOKIE_LIFE_S, httponly=True, samesite="Lax", secure=is_secure
            )
        return response
