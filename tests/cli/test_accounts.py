import asyncio

import pytest
from typer.testing import CliRunner

from bot.adapters.web.access.passwords import is_password
from bot.cli import app as commands
from bot.storage.web import AccountStore


@pytest.mark.usefixtures("dietbot")
@pytest.mark.slow
async def test_the_first_admin_is_made_by_a_command_and_can_be_given_a_new_password(app):
    async def admin(*arguments, typed="", status=0):
        result = await asyncio.to_thread(CliRunner().invoke, commands, ["admin", *arguments], input=typed)
        assert result.exit_code == status, result.output
        return result.output

    assert "no accounts" in await admin("list")
    assert "at least 8" in await admin("create", "mei@example.org", typed="short\n", status=2)
    await admin("create", "Mei@example.org", typed="correct horse\n")
    assert "already" in await admin("create", "mei@example.org", status=2)
    assert "only admin" in await admin("role", "mei@example.org", "member", status=2)
    await admin("password", "mei@example.org", typed="battery staple\r\n")
    account = await AccountStore(app.database).find(email="mei@example.org")
    assert (account.role, await is_password("battery staple", account.password_hash)) == ("admin", True)
