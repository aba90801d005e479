"""Logs in to Discord, and turns a failure to do so into advice."""

import asyncio
from collections.abc import Callable

import aiohttp
import discord

from bot.adapters.discord.client import Client, ShardedClient, introduction
from bot.agent.delivery.senders import Recipient
from bot.errors import SetupError
from bot.messages import Core, Reply
from bot.settings import DiscordSettings

CHECK_TIMEOUT_S = 15.0

_REJECTED = (
    "Discord rejected DISCORD_TOKEN. At https://discord.com/developers/applications open your "
    "application, choose Bot, then Reset Token, and put the new token in .env."
)
_ADVICE_BY_CLOSE_CODE = {
    4004: _REJECTED,
    4010: "Discord refused this process's shards. Check DISCORD_SHARD_COUNT and DISCORD_SHARD_IDS.",
    4011: "The bot is in too many servers for its shards. Set DISCORD_SHARD_COUNT to one for every 1,000.",
}

# Otherwise every start warns that the libraries for voice are missing.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class DiscordAdapter:
    name = "discord"

    def __init__(self, core: Core, settings: DiscordSettings, announce: Callable[[str], None]) -> None:
        self._core = core
        self._settings = settings
        self._announce = announce
        self._client: Client | None = None

    @property
    def is_ready(self) -> bool:
        return self._client is not None and self._client.is_serving

    def new_client(self) -> Client:
        """The client that this adapter sends through from now on."""
        count, ids = self._settings.shard_count, list(self._settings.shard_ids) or None
        self._client = (
            ShardedClient(self._core, self._announce, shard_count=count, shard_ids=ids)
            if count
            else Client(self._core, self._announce)
        )
        return self._client

    async def send(self, recipient: Recipient, reply: Reply) -> None:
        if self._client is None:
            raise ConnectionError("Discord is not connected")
        await self._client.post(recipient, reply)

    async def run(self) -> None:
        token = self._token()
        try:
            async with self.new_client() as client:
                await client.start(token)
        except discord.LoginFailure:
            raise SetupError(_REJECTED) from None
        except discord.ConnectionClosed as error:
            if advice := _ADVICE_BY_CLOSE_CODE.get(error.code):
                raise SetupError(advice) from None
            raise
        finally:
            self._client = None

    async def check(self) -> str:
        token = self._token()
        try:
            # A bare client, so that a check registers no commands.
            async with discord.Client(intents=discord.Intents(guilds=True)) as client:
                async with asyncio.timeout(CHECK_TIMEOUT_S):
                    await client.login(token)
                return introduction(client)
        except discord.LoginFailure:
            raise SetupError(_REJECTED) from None
        except (OSError, aiohttp.ClientError, discord.HTTPException) as error:
            raise SetupError(
                f"Cannot reach Discord ({type(error).__name__}). "
                "Check this machine's connection to discord.com, and https://discordstatus.com."
            ) from None

    def _token(self) -> str:
        if self._settings.token is None:
            raise SetupError("Set DISCORD_TOKEN in .env to turn Discord on.")
        return self._settings.token.get_secret_value()
