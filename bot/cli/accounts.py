"""Web accounts."""

import json
import sys
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.cli.common import Json, run_app
from bot.errors import SetupError

if TYPE_CHECKING:
    from bot.app import App
    from bot.storage.web import Account, AccountStore

app = typer.Typer()
admin = typer.Typer(help="Make web accounts, and set their passwords and roles.", no_args_is_help=True)
app.add_typer(admin, name="admin")

_MOST_LISTED = 1_000_000


class Role(StrEnum):
    member = "member"
    nutritionist = "nutritionist"
    admin = "admin"


Email = Annotated[str, typer.Argument(help="The address that the account signs in with.")]


def _store(product: "App") -> "AccountStore":
    from bot.storage.web import AccountStore

    return AccountStore(product.database)


def _valid(name: str, kind: Any, value: str) -> str:
    from pydantic import TypeAdapter, ValidationError

    try:
        return str(TypeAdapter(kind).validate_python(value))
    except ValidationError as error:
        problem = error.errors()[0]["msg"].removeprefix("Value error, ").removeprefix("String ")
        raise SetupError(f"The {name} {problem}.") from None


async def _new_password_hash() -> str:
    """Never an argument, which the shell's history and the process list would show."""
    from bot.adapters.web.access.passwords import NewPassword, hash_password

    if sys.stdin.isatty():
        typed = typer.prompt("Password", hide_input=True, confirmation_prompt=True, err=True)
    else:
        typed = sys.stdin.readline().rstrip("\r\n")
    return await hash_password(_valid("password", NewPassword, typed))


async def _existing(product: "App", email: str) -> "Account":
    store, name = _store(product), email.strip().lower()
    if account := await store.find(email=name) or await store.find(id=name):
        return account
    raise SetupError(f"There is no account for {email}. See dietbot admin list.")


@admin.command()
def create(email: Email, role: Annotated[Role, typer.Option(help="What it may do.")] = Role.admin) -> None:
    """Make an account. The password is asked for, or read from standard input."""

    async def work(product: "App") -> bool:
        from bot.adapters.web.access import passwords

        store, address = _store(product), _valid("email", passwords.Email, email)
        if await store.find(email=address) or not await store.create(
            email=address, password_hash=await _new_password_hash(), role=role.value
        ):
            raise SetupError(f"{address} has an account already. Use dietbot admin password, or admin role.")
        typer.echo(f"Created {address} as {role.value}.")
        return True

    run_app(work)


@admin.command()
def password(email: Email) -> None:
    """Set a new password, and sign the account out everywhere."""

    async def work(product: "App") -> bool:
        account = await _existing(product, email)
        if account.email is None:
            raise SetupError("That account signs in with Discord, and has no password.")
        await _store(product).set_password(account.id, await _new_password_hash())
        typer.echo(f"{account.email} has a new password, and is signed out everywhere.")
        return True

    run_app(work)


@admin.command("role")
def set_role(email: Email, role: Role) -> None:
    """Change an account's role. One that has no email is named by its id."""

    async def work(product: "App") -> bool:
        if not await _store(product).set_role((await _existing(product, email)).id, role.value):
            raise SetupError("That is the only admin. Make someone else an admin first.")
        typer.echo(f"{email} is now {role.value}.")
        return True

    run_app(work)


@admin.command("list")
def list_accounts(as_json: Json = False) -> None:
    """The web accounts, oldest first."""

    async def work(product: "App") -> bool:
        accounts = [account for account, _ in await _store(product).page(_MOST_LISTED)]
        for account in accounts:
            fields = {name: getattr(account, name) for name in ("id", "role", "email", "discord_id")}
            line = f"{account.id}  {account.role:<12}  {account.email or f'discord:{account.discord_id}'}"
            typer.echo(json.dumps(fields, ensure_ascii=False) if as_json else line)
        if not (accounts or as_json):
            typer.echo("There are no accounts. Make the first with dietbot admin create EMAIL.")
        return True

    run_app(work)
