"""One person in a Discord direct message, through the real client and simcord."""

import contextlib
import re

import discord
import simcord

from bot.adapters.discord import DiscordAdapter
from bot.commands import COMMANDS, parse_command
from bot.settings import DiscordSettings
from tests.channels.seen import Seen

PATIENCE_S = 30

# Discord tries rules like these at each position, with none of CommonMark's flanking conditions.
_MARKUP = re.compile(
    r"\\(?P<escaped>[^0-9A-Za-z\s])"
    r"|```(?:[\w+#-]*\n)(?P<fenced>.*?)\n```"
    r"|`` (?P<ticked>.+?) ``|`(?P<code>[^`]+)`"
    r"|\[(?P<label>[^\[\]]+)\]\(<?https?://[^\s)]+\)"
    r"|(?P<address>https?://[^\s<]+)"
    r"|(?P<mark>\*\*\*|\*\*|\*|~~|__|_|\|\|)(?P<styled>(?:\\.|[^\\])+?)(?P=mark)"
    r"|^(?:> |#{1,3} |-# )",
    re.DOTALL | re.MULTILINE,
)


def shown(content):
    """An approximation of the text that Discord's client displays for a message."""

    def display(match):
        if match["styled"]:
            return shown(match["styled"])
        return match[match.lastgroup] if match.lastgroup else ""

    return _MARKUP.sub(display, content).replace("\u200b", "")


def labels(message):
    return [button.label for row in message.components for button in row.children]


class Driver:
    def __init__(self, env, announced, adapter):
        self.env = env
        self.announced = announced
        self.adapter = adapter
        self.user = env.create_user("alice")

    async def say(self, text) -> Seen:
        name, argument = parse_command(text) or (None, "")
        command = next((command for command in COMMANDS if command.name == name), None)
        # Discord offers no slash command that is unknown or lacks its argument: those go as text.
        if command is None or (command.required and not argument):
            return await self._seen_after(self.user.send_dm(text))
        options = {command.argument: argument} if command.argument and argument else {}
        return await self._seen_after(self.user.slash(name, **options))

    async def press(self, label) -> Seen:
        offers = [message for message in self.from_bot() if label in labels(message)]
        assert offers, f"no button is labelled {label!r}"
        return await self._seen_after(self.user.click(offers[-1], label=label))

    async def restart(self, core):
        self.adapter = DiscordAdapter(core, DiscordSettings(), self.announced.append)
        await self.env.restart_bot(self.adapter.new_client())

    def from_bot(self, channel=None, viewer=None):
        history = (channel or self.user.dm_channel).history(viewer=viewer)
        return [message for message in history if message.author.id == self.env.bot.user.id]

    async def _seen_after(self, action):
        before = len(self.from_bot())
        await action
        messages = self.from_bot()[before:]
        text = "\n".join(shown(message.content) for message in messages)
        files = {file.filename: await file.read() for message in messages for file in message.attachments}
        return Seen(text, [label for message in messages for label in labels(message)], files)


@contextlib.asynccontextmanager
async def connect(core, **settings):
    announced = []
    adapter = DiscordAdapter(core, DiscordSettings(**settings), announced.append)
    client = adapter.new_client()
    no_privileges = discord.Intents.default()
    # simcord.run must be left in the task that entered it, which a fixture cannot promise.
    env = simcord.Env(client, approved_intents=no_privileges, settle_timeout=PATIENCE_S)
    await env.start()
    try:
        yield Driver(env, announced, adapter)
    finally:
        await env.shutdown()
    env.raise_errors()
