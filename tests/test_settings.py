import json
import re
import string
from pathlib import Path

import pytest

from bot.commands import COMMANDS, parse_command
from bot.errors import SetupError
from bot.i18n import catalog
from bot.settings import ENVIRONMENT, load_settings


def test_the_environment_beats_dotenv_which_beats_the_file(tmp_path):
    config = {"web": {"host": "file", "port": 1}, "model": {"name": "file"}, "home": "data"}
    (tmp_path / "agent_config.json").write_text(json.dumps(config))
    (tmp_path / ".env").write_text("PORT=2\nAI_MODEL=dotenv\nDISCORD_TOKEN=\n")
    settings = load_settings({"PORT": "3"}, tmp_path)
    assert (settings.web.host, settings.model.name, settings.web.port) == ("file", "dotenv", 3)
    assert settings.home == tmp_path / "data"
    assert settings.discord.token is None


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp950"])
def test_files_as_windows_saves_them(tmp_path, encoding):
    (tmp_path / "agent_config.json").write_text(
        '{"agent": {"name": "營養小幫手"}}\n', encoding, newline="\r\n"
    )
    (tmp_path / ".env").write_text('TELEGRAM_TOKEN = "1:abc"\n', encoding, newline="\r\n")
    settings = load_settings({}, tmp_path)
    assert (settings.agent.name, settings.telegram.token.get_secret_value()) == ("營養小幫手", "1:abc")


@pytest.mark.parametrize(
    ("variables", "config", "message"),
    [
        ({"PORT": "eighty"}, "{}", "PORT should be a valid integer"),
        ({"TELEGRAM_TOKEN": "hunter2"}, "{}", "TELEGRAM_TOKEN must look like"),
        ({"AI_API_URL": "localhost:11434"}, "{}", "AI_API_URL must be an address"),
        ({"DIETBOT_ALLOW": "@someone"}, "{}", "DIETBOT_ALLOW must list numeric ids"),
        ({"DIETBOT_TRUSTED_PROXIES": "10.0.0.1,proxy"}, "{}", "^DIETBOT_TRUSTED_PROXIES .*not a valid"),
        ({"DISCORD_SHARD_IDS": "1"}, "{}", "^DISCORD_SHARD_IDS needs a DISCORD_SHARD_COUNT"),
        ({}, '{"web": {"prot": 1}}', "Did you mean 'web.port'"),
        ({}, '{\n"web": }', "not valid JSON.*line 2"),
        ({"DIETBOT_CONFIG": "missing.json"}, "{}", "Cannot read missing.json"),
    ],
)
def test_a_mistake_says_what_to_fix_and_shows_no_secret(tmp_path, variables, config, message):
    (tmp_path / "agent_config.json").write_text(config)
    with pytest.raises(SetupError, match=message) as caught:
        load_settings(variables, tmp_path)
    assert "hunter2" not in str(caught.value)


def test_every_setting_is_documented():
    page = "".join(file.read_text("utf-8") for file in (Path(__file__).parents[1] / "docs").glob("*.md"))
    assert dict(re.findall(r"^\| `([A-Z_]+)` \| `([\w.]+)`", page, re.M)) == ENVIRONMENT


def test_the_catalogs_have_the_same_keys_and_chinese_needs_no_extra_value():
    def slots(text):
        return {name for _, name, _, _ in string.Formatter().parse(text) if name}

    english, chinese = catalog("en"), catalog("zh-TW")
    assert english.keys() == chinese.keys()
    assert [key for key in english if not slots(chinese[key]) <= slots(english[key])] == []


def test_a_command_can_be_typed_in_either_language():
    for command in COMMANDS:
        assert parse_command(f"/{command.name}@SomeBot a\nb") == (command.name, "a\nb")
        assert parse_command(f"／{command.local_name('zh-TW')}") == (command.name, "")
    assert parse_command("1/2 teaspoon") is None
