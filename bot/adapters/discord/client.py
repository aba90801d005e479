"""The gateway client: passes messages, slash commands and button presses to the core."""

import asyncio
import functools
import logging
from collections.abc import Callable, Coroutine
from typing import Any

import discord

from bot.adapters.discord import delivery, incoming
from bot.adapters.discord.buttons import ReplyButton
from bot.adapters.discord.preview import Draft
from bot.adapters.discord.slash import CatalogTranslator, command_tree
from bot.adapters.markup import Span
from bot.adapters.turns import Turns, notice
from bot.agent.delivery.senders import Recipient
from bot.messages import Core, Incoming, Reply

log = logging.getLogger(__name__)

# Discord allows 3 s, network included. Deferring settles who sees the first response, so it is
# worth waiting a little to learn whether the reply is private.
DEFER_AFTER_S = 1.0

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    read_message_history=True,
    attach_files=True,
)


def introduction(client: discord.Client) -> str:
    invite = discord.utils.oauth_url(str(client.application_id), permissions=PERMISSIONS)
    return f"signed in as {client.user}; invite it to a server: {invite}"


class Client(discord.Client):
    def __init__(self, core: Core, announce: Callable[[str], None], **options: Any) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **options,
        )
        self.tree = command_tree(self, self._on_command)
        self._announce = announce
        self._announced = False
        self._turns = Turns(core)
        self._dropped: set[int | None] = set()  # shards

    @property
    def is_serving(self) -> bool:
        return self.is_ready() and not (self._dropped or self._turns.is_stopping)

    @property
    def registers_commands(self) -> bool:
        return True

    async def post(self, recipient: Recipient, reply: Reply) -> None:
        await self._turns.complete(delivery.post(self, recipient, reply))

    async def setup_hook(self) -> None:
        self.add_dynamic_items(ReplyButton)
        if not self.registers_commands:
            return
        await self.tree.set_translator(CatalogTranslator())
        try:
            await self.tree.sync()
        except discord.HTTPException as error:
            log.warning(
                "Discord did not update the slash commands (HTTP %s, code %s); messages still work.",
                error.status,
                error.code,
            )

    async def close(self) -> None:
        try:
            await self._turns.stop()
        finally:
            await super().close()

    async def on_disconnect(self) -> None:
        self._note_drop(None)

    async def on_resumed(self) -> None:
        self._note_return(None)

    async def on_ready(self) -> None:
        self._note_return(None)
        if not self._announced:  # Discord sends READY again after a long disconnection
            self._announced = True
            self._announce(f"Discord: {introduction(self)}")

    async def on_message(self, message: discord.Message) -> None:
        if self.user and (question := incoming.from_message(message, self.user)):
            self._begin(self._answer(message, question))

    async def on_reply_button(self, interaction: discord.Interaction, data: str) -> None:
        self._begin(self._interact(interaction, incoming.from_interaction(interaction, button=data)))

    def _on_command(
        self, interaction: discord.Interaction, name: str, argument: str, photo: discord.Attachment | None
    ) -> None:
        question = incoming.from_interaction(interaction, command=name, text=argument, photo=photo)
        self._begin(self._interact(interaction, question))

    def _begin(self, turn: Coroutine[Any, Any, None]) -> None:
        if self._turns.is_stopping:  # shards still receive, and a turn begun now would be cut short
            turn.close()
        else:
            self._turns.start(turn)

    async def _answer(self, message: discord.Message, question: Incoming) -> None:
        draft = Draft(functools.partial(delivery.reply_to, message))
        # The core is asked even so: it decides who is answered at all, and how often.
        withheld = incoming.is_withheld(message)

        async def show_typing() -> None:
            await message.channel.typing()

        async def deliver(reply: Reply) -> None:
            await delivery.answer_message(message, notice(reply, "unreadable") if withheld else reply, draft)

        if not await self._turns.take(question, show_typing, deliver, draft.show):
            await draft.discard()

    async def _interact(self, interaction: discord.Interaction, question: Incoming) -> None:
        draft, deferred = Draft(functools.partial(delivery.follow_up, interaction)), asyncio.Event()

        async def show_preview(spans: list[Span]) -> float:
            await deferred.wait()
            return await draft.show(spans)

        answer = asyncio.create_task(self._turns.ask(question, show_preview))
        try:
            await asyncio.wait([answer], timeout=DEFER_AFTER_S)
            with delivery.refusal_logged():
                if not answer.done():
                    await delivery.defer(interaction)
            deferred.set()
            await delivery.answer_interaction(interaction, await answer, draft)
        finally:
            answer.cancel()

    def _note_drop(self, shard: int | None) -> None:
        if not (self._dropped or self._turns.is_stopping):
            log.warning("The connection to Discord dropped; reconnecting.")
        self._dropped.add(shard)

    def _note_return(self, shard: int | None) -> None:
        if self._dropped == {shard}:
            log.info("Discord is connected again.")
        self._dropped.discard(shard)


class ShardedClient(Client, discord.AutoShardedClient):
    """Takes `shard_count` and `shard_ids`. Direct messages all come to shard 0."""

    @property
    def registers_commands(self) -> bool:
        return not self.shard_ids or 0 in self.shard_ids

    async def on_disconnect(self) -> None:
        """It doesn't say which shard; the next event does."""

    async def on_shard_disconnect(self, shard: int) -> None:
        self._note_drop(shard)

    async def on_shard_resumed(self, shard: int) -> None:
        self._note_return(shard)

    async def on_shard_ready(self, shard: int) -> None:
        self._note_return(shard)
