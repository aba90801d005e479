"""serve and doctor."""

import gc
import sys
from collections.abc import AsyncIterator, Awaitable
from contextlib import aclosing

from bot.adapters.terminal import write, write_json
from bot.cli.common import Json, run
from bot.errors import SetupError
from bot.logs import redact
from bot.messages import Incoming
from bot.settings import Settings

Check = tuple[str, str, str]  # its name; ok, failed or off; and the detail

# While a thread works, as on a chart, the event loop waits this long after each of its system calls.
_SWITCH_S = 0.0005
# The rare collections that suit a start would each stop every turn for a tenth of a second.
_GC_THRESHOLDS = (2000, 10, 10)


def serve(as_json: Json = False) -> None:
    """Run the chat page, the web API, and each chat platform that has a token."""

    def announce(line: str) -> None:
        write_json({"message": line}) if as_json else write(line)

    async def work(settings: Settings) -> bool:
        from bot import service
        from bot.app import open_app

        while True:
            async with open_app(settings) as app:
                gc.set_threshold(*_GC_THRESHOLDS)
                if not await service.serve(app, announce):
                    return True
            announce("A backup was restored; starting again with it.")

    sys.setswitchinterval(_SWITCH_S)
    run(work)


class _Silent:
    """The core given to adapters that are only being checked."""

    async def handle(self, message: Incoming) -> None:
        return None


async def _tried(name: str, test: Awaitable[str]) -> Check:
    try:
        return name, "ok", await test
    except SetupError as error:
        return name, "failed", str(error)


def _off(name: str, variable: str) -> Check:
    return name, "off", f"set {variable} to turn it on"


async def _checks(settings: Settings) -> AsyncIterator[Check]:
    from bot.agent.model import Model
    from bot.app import open_app, open_database, open_knowledge
    from bot.service import chat_adapters

    async def knowledge() -> str:
        kb = open_knowledge(settings)
        return f"{len(kb.recommendations)} recommendations, {len(kb.concepts)} glossary entries"

    async def database() -> str:
        async with aclosing(await open_database(settings)) as opened:
            return await opened.check()

    basics = [await _tried("knowledge", knowledge()), await _tried("database", database())]
    for check in basics:
        yield check
    has_model = settings.model.is_set
    yield (
        await _tried("model", Model(settings.model, "").check()) if has_model else _off("model", "AI_API_URL")
    )
    adapters = {adapter.name.lower(): adapter for adapter in chat_adapters(settings, _Silent(), write)}
    for name in ("discord", "telegram"):
        adapter = adapters.get(name)
        yield await _tried(name, adapter.check()) if adapter else _off(name, f"{name.upper()}_TOKEN")
    if all(status == "ok" for _, status, _ in basics):
        async with open_app(settings) as app:
            name, status, detail = await _tried("photos", app.vision.check())
            yield name, status if app.vision.is_available else "off", detail
            for check in await app.notices.checks():
                yield check


def doctor(as_json: Json = False) -> None:
    """Test the settings, knowledge base, database, models and tokens, and show the notice sources."""

    async def work(settings: Settings) -> bool:
        is_well = True
        async for name, status, said in _checks(settings):
            detail = redact(said, settings.secrets())
            if as_json:
                write_json({"check": name, "status": status, "detail": detail})
            else:
                write(f"{status:7}{name:20} {detail}")
            is_well &= status != "failed"
        return is_well

    run(work)
