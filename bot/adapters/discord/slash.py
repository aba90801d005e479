"""Slash commands, built from the one command list."""

from collections.abc import Callable

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.commands import COMMANDS, Command
from bot.i18n import CHINESE, ENGLISH, language_of_locale, say

OnCommand = Callable[[discord.Interaction, str, str, discord.Attachment | None], None]

TAKES_A_PHOTO = ("log",)


class CatalogTranslator(app_commands.Translator):
    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        return string.extras.get("chinese") if language_of_locale(locale.value) == CHINESE else None


def command_tree(client: discord.Client, on_command: OnCommand) -> app_commands.CommandTree:
    tree = app_commands.CommandTree(
        client,
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=False),
        allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
    )
    for command in COMMANDS:
        _register(tree, command, on_command)
    return tree


def _register(tree: app_commands.CommandTree, command: Command, on_command: OnCommand) -> None:
    # discord.py reads a command's options from the signature of its callback.
    async def bare(interaction: discord.Interaction) -> None:
        on_command(interaction, command.name, "", None)

    async def required(interaction: discord.Interaction, text: str) -> None:
        on_command(interaction, command.name, text, None)

    async def optional(interaction: discord.Interaction, text: str = "") -> None:
        on_command(interaction, command.name, text, None)

    async def with_photo(
        interaction: discord.Interaction, text: str = "", photo: discord.Attachment | None = None
    ) -> None:
        on_command(interaction, command.name, text, photo)

    register = tree.command(
        name=locale_str(command.name, chinese=command.local_name(CHINESE)),
        description=_localised(command.description),
    )
    if command.argument is None:
        register(bare)
        return
    rename = app_commands.rename(text=locale_str(command.argument, chinese=command.argument_name(CHINESE)))
    describe = app_commands.describe(text=_localised(command.argument_description))
    if command.name not in TAKES_A_PHOTO:
        register(describe(rename(required if command.required else optional)))
        return
    app_commands.rename(photo=_localised(lambda language: say(language, "channel.photo_option")))(with_photo)
    app_commands.describe(photo=_localised(lambda language: say(language, "channel.photo_hint")))(with_photo)
    register(describe(rename(with_photo)))


def _localised(words: Callable[[str], str]) -> locale_str:
    return locale_str(words(ENGLISH), chinese=words(CHINESE))
