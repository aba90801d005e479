"""Sends a reply to Discord, keeping a private one from everybody but its asker."""

import contextlib
import functools
import io
import logging
from collections.abc import Awaitable, Callable, Iterator
from typing import Any

import aiohttp
import discord

from bot.adapters.discord.buttons import button_view
from bot.adapters.discord.formatting import render
from bot.adapters.discord.preview import Draft
from bot.adapters.turns import notice, visible_spans, without_files
from bot.agent.delivery.senders import Gone, Recipient, Refused
from bot.messages import Reply

log = logging.getLogger(__name__)

MAX_FILES = 10  # in one message

_CANNOT_REPLY_WITHOUT_HISTORY = 160002
_TOO_LARGE = 413
# Unknown channel, server and user; no access; direct messages refused; no server in common.
_CLOSED = (10003, 10004, 10013, 50001, 50007, 50278)

Send = Callable[..., Awaitable[object]]


@contextlib.contextmanager
def refusal_logged() -> Iterator[None]:
    """Logs codes only: the text of Discord's error may quote the message."""
    try:
        yield
    except discord.Forbidden as error:
        log.warning("Discord forbade a reply (code %s). Check the bot's permissions there.", error.code)
    except discord.HTTPException as error:
        log.warning("Discord did not take a reply (HTTP %s, code %s).", error.status, error.code)
    except (OSError, aiohttp.ClientError) as error:
        log.warning("A reply did not reach Discord (%s).", type(error).__name__)


async def reply_to(message: discord.Message, **part: Any) -> discord.Message:
    if message.guild is None:
        return await message.channel.send(**part)
    try:
        return await message.channel.send(**part, reference=message.to_reference(fail_if_not_exists=False))
    except discord.HTTPException as error:
        if error.code != _CANNOT_REPLY_WITHOUT_HISTORY:
            raise
        for file in part.get("files", ()):
            file.reset()
        return await message.channel.send(**part)


async def answer_message(message: discord.Message, reply: Reply, draft: Draft | None = None) -> None:
    """The reply takes the place of its `draft`."""
    with refusal_logged():
        if message.guild and reply.private:
            if draft:
                await draft.discard()
            try:
                await _send(reply, message.author.send)
            except discord.HTTPException:
                reply = notice(reply, "open_discord_dm")
            else:
                reply = notice(reply, "sent_privately")
        if (
            message.guild
            and reply.files
            and not message.channel.permissions_for(message.guild.me).attach_files
        ):
            reply = without_files(reply)
        await _send(reply, message.channel.send, functools.partial(reply_to, message), draft)


async def post(client: discord.Client, recipient: Recipient, reply: Reply) -> None:
    """A message that nobody is waiting for. It needs no cache, so any shard can send it."""
    try:
        if recipient.is_person:
            await _send(reply, (await client.create_dm(discord.Object(int(recipient.id)))).send)
        else:
            await _send(reply, client.get_partial_messageable(int(recipient.id)).send)
    except discord.HTTPException as error:
        if error.code in _CLOSED:
            raise Gone from None
        if error.status in (400, 403, 404):
            raise Refused(f"HTTP {error.status}, code {error.code}") from None
        raise


async def defer(interaction: discord.Interaction) -> None:
    await interaction.response.defer(thinking=True, ephemeral=_began_in_private(interaction))


async def answer_interaction(
    interaction: discord.Interaction, reply: Reply | None, draft: Draft | None = None
) -> None:
    with refusal_logged():
        deferred = interaction.response.is_done()
        if reply is None:
            # Left unanswered, it would show as a failure of the bot.
            if not deferred:
                await interaction.response.defer(thinking=True, ephemeral=True)
            await interaction.delete_original_response()
            return
        began_in_private = _began_in_private(interaction)
        ephemeral = began_in_private or (reply.private and interaction.guild_id is not None)
        # The first follow-up takes the place of "thinking…", and is as public as that was.
        in_the_way = deferred and ephemeral and not began_in_private
        if in_the_way:
            await interaction.edit_original_response(content=notice(reply, "sent_privately").text)

        async def send(**part: Any) -> None:
            if interaction.response.is_done():
                await interaction.followup.send(**part, ephemeral=ephemeral)
            else:
                await interaction.response.send_message(**part, ephemeral=ephemeral)

        await _send(reply, send, draft=None if in_the_way else draft)
        if in_the_way:
            await interaction.delete_original_response()  # it lets anyone read the question


async def follow_up(interaction: discord.Interaction, **part: Any) -> discord.Message:
    """In the place of "thinking…"."""
    message: discord.Message = await interaction.followup.send(
        **part, ephemeral=_began_in_private(interaction), wait=True
    )
    return message


def _began_in_private(interaction: discord.Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral


async def _send(reply: Reply, send: Send, send_first: Send | None = None, draft: Draft | None = None) -> None:
    for position, part in enumerate(_parts(reply)):
        if position == 0 and draft and await draft.become(part):
            continue
        sending = send_first if send_first and position == 0 else send
        try:
            await sending(**part)
        except discord.HTTPException as error:
            if error.status != _TOO_LARGE or not part.pop("files", None):
                raise
            await sending(**part)
            await send(content=notice(reply, "file_lost").text)


def _parts(reply: Reply) -> list[dict[str, Any]]:
    parts: list[dict[str, Any]] = [
        {"content": text, "suppress_embeds": True} for text in render(visible_spans(reply))
    ]
    files = [
        discord.File(io.BytesIO(file.data), file.name, description=file.description[:1024] or None)
        for file in reply.files[:MAX_FILES]
    ]
    if reply.buttons:
        parts[-1]["view"] = button_view(reply.buttons)
    if files:
        parts[-1]["files"] = files
    return parts
