"""Translates Discord's events for the core."""

import re
from dataclasses import replace

import aiohttp
import discord

from bot.adapters.attachments import attachment
from bot.adapters.turns import may_need_an_admin
from bot.errors import DownloadError
from bot.messages import Attachment, Incoming

CHANNEL = "discord"
MAX_DOWNLOAD_BYTES = 50_000_000  # a paying member can attach ten times that

_WRITTEN = (discord.MessageType.default, discord.MessageType.reply)


def from_message(message: discord.Message, me: discord.ClientUser) -> Incoming | None:
    """None unless a person wrote this to the bot."""
    if message.author.bot or message.author.system or message.type not in _WRITTEN:
        return None
    guild = message.guild
    if guild and not _addresses(message, me):
        return None
    incoming = Incoming(
        channel=CHANNEL,
        user_id=str(message.author.id),
        chat_id=str(message.channel.id),
        private=guild is None,
        text=re.sub(rf"<@!?{me.id}>[,:，：]? *", "", message.content).strip(),
        attachments=tuple(_attachment(file) for file in message.attachments),
        community_id=str(guild.id) if guild else None,
        event_id=str(message.id),
    )
    if may_need_an_admin(incoming) and isinstance(message.author, discord.Member):
        return replace(incoming, manages_chat=_manages(message.channel.permissions_for(message.author)))
    return incoming


def from_interaction(
    interaction: discord.Interaction,
    *,
    command: str | None = None,
    text: str = "",
    button: str | None = None,
    photo: discord.Attachment | None = None,
) -> Incoming:
    return Incoming(
        channel=CHANNEL,
        user_id=str(interaction.user.id),
        chat_id=str(interaction.channel_id),
        private=interaction.guild_id is None,
        text=text,
        command=command,
        button=button,
        attachments=(_attachment(photo),) if photo else (),
        locale=interaction.locale.value,
        community_id=str(interaction.guild_id) if interaction.guild_id else None,
        event_id=str(interaction.id),
        manages_chat=interaction.guild_id is not None and _manages(interaction.permissions),
    )


def is_withheld(message: discord.Message) -> bool:
    """Without the message-content intent, a server message arrives blank unless it pings the bot."""
    return message.guild is not None and not (message.content or message.attachments or message.stickers)


def _manages(permissions: discord.Permissions) -> bool:
    return permissions.administrator or permissions.manage_guild or permissions.manage_channels


def _addresses(message: discord.Message, me: discord.ClientUser) -> bool:
    replied_to = message.reference.resolved if message.reference else None
    return (
        any(user.id == me.id for user in message.mentions)
        # The bot's own role has the bot's name, and people pick it from the list by mistake.
        or any(role.tags and role.tags.bot_id == me.id for role in message.role_mentions)
        or (isinstance(replied_to, discord.Message) and replied_to.author.id == me.id)
    )


def _attachment(file: discord.Attachment) -> Attachment:
    async def read() -> bytes:
        try:
            return await file.read()
        except (OSError, aiohttp.ClientError, discord.HTTPException) as error:
            raise DownloadError(f"Discord did not deliver the file ({type(error).__name__})") from None

    return attachment(read, file.content_type, file.filename, file.size, MAX_DOWNLOAD_BYTES)
