import asyncio
import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from tests.standins.readers import read_in_threads


@pytest.fixture
def dietbot(tmp_path, monkeypatch):
    """With a knowledge base of its own, so that no real address is known."""
    (tmp_path / "kb").mkdir()
    monkeypatch.setenv("DIETBOT_KNOWLEDGE_BASE", str(tmp_path / "kb"))
    monkeypatch.setattr("bot.cli.common.configure_logging", lambda *_, **__: None)
    monkeypatch.chdir(tmp_path)
    read_in_threads(monkeypatch)

    async def run(*arguments, status=0):
        result = await asyncio.to_thread(CliRunner().invoke, app, arguments, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return (
            [json.loads(line) for line in result.stdout.splitlines()]
            if "--json" in arguments
            else result.output
        )

    return run
