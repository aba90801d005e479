"""What the commands share: options, and running one with the settings loaded."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.headstart import load_meanwhile
from bot.errors import SetupError
from bot.logs import configure_logging, redact
from bot.settings import Settings, load_settings

if TYPE_CHECKING:
    from bot.app import App

Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]


def run(work: Callable[[Settings], Awaitable[bool]]) -> None:
    """Exit with 0 if `work` returns True, 1 if it returns False, and 2 if the set-up needs fixing."""
    secrets: list[str] = []

    async def main() -> bool:
        settings = load_settings()
        secrets.extend(settings.secrets())
        configure_logging(settings.log_level, secrets, as_json=settings.log_format == "json")
        return await work(settings)

    try:
        # Not asyncio.run, which turns Ctrl-C into a cancellation that a blocked read never notices.
        loop = asyncio.new_event_loop()
        task = loop.create_task(main())
        try:
            succeeded = loop.run_until_complete(task)
        except KeyboardInterrupt:
            task.cancel()
            loop.run_until_complete(asyncio.gather(task, return_exceptions=True))
            raise typer.Exit(130) from None
        finally:
            loop.close()
    except SetupError as error:
        typer.echo(redact(str(error), secrets), err=True)
        raise typer.Exit(2) from None
    except Exception as error:
        from bot.storage.outages import ADVICE, cause_of

        if (cause := cause_of(error)) is None:
            raise
        typer.echo(f"Stopped. {error.strerror}." if isinstance(error, OSError) else ADVICE[cause], err=True)
        raise typer.Exit(2) from None
    if not succeeded:
        raise typer.Exit(1)


def run_app(work: "Callable[[App], Awaitable[bool]]", *, takes_turns: bool = False) -> None:
    async def with_app(settings: Settings) -> bool:
        kb = load_meanwhile(settings) if takes_turns else None
        from bot.app import open_app

        async with open_app(settings, kb) as app:
            return await work(app)

    run(with_app)
