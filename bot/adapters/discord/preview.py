"""The message that shows an answer while it is written, by edits."""

import contextlib
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import aiohttp
import discord

from bot.adapters.discord.formatting import render
from bot.adapters.markup import Span

EDIT_EVERY_S = 1.5  # a channel takes about five messages or edits in 5 s

_FAILURES = (discord.HTTPException, OSError, aiohttp.ClientError)


class Draft:
    def __init__(self, send: Callable[..., Awaitable[discord.Message]]) -> None:
        self._send = send
        self._message: discord.Message | None = None
        self._shown = ""

    async def show(self, spans: list[Span]) -> float:
        content = render(spans)[0]
        if self._message is None:
            self._message = await self._send(content=content, suppress_embeds=True)
        elif content != self._shown:
            await _edit(self._message, content=content)
        self._shown = content
        return EDIT_EVERY_S

    async def become(self, part: Mapping[str, Any]) -> bool:
        """Turn into the first part of the reply, or else make way for it."""
        if self._message and "files" not in part:
            with contextlib.suppress(*_FAILURES):
                await _edit(self._message, content=part["content"], view=part.get("view"))
                return True
        await self.discard()
        return False

    async def discard(self) -> None:
        message, self._message = self._message, None
        if message:
            with contextlib.suppress(*_FAILURES):
                await message.delete()


async def _edit(message: discord.Message, **fields: Any) -> None:
    if not isinstance(message, discord.WebhookMessage):
        fields["suppress"] = True  # or the edit would bring link previews back
    await message.edit(**fields, allowed_mentions=discord.AllowedMentions.none())
