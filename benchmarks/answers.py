"""How often the checks reject a right answer, and how often they pass a wrong one.

Usage: python -m benchmarks.answers [--show] [FILE...]
"""

import asyncio
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from bot.agent.checks import Grounds, Verdict, check, sources_of
from bot.app import App, open_app
from bot.messages import Incoming
from bot.nutrition.profile import Profile
from bot.settings import Settings

FOLDER = Path(__file__).with_suffix("")


class Case(NamedTuple):
    text: str
    is_right: bool
    grounds: Grounds

    @property
    def fault(self) -> Verdict | None:
        return next((verdict for verdict in check(self.text, self.grounds) if verdict.fault), None)


async def _grounds(app: App, scene: dict[str, Any], user: str) -> Grounds:
    reply = await app.assistant.handle(Incoming("terminal", user, user, text=scene["ask"]))
    assert reply
    return Grounds(
        reply.language,
        sources_of(reply),
        results=(reply.text,),
        user_words=(scene["ask"],),
        writes=frozenset(scene.get("writes", ())),
        profile=Profile(**scene.get("profile", {})),
        person=(await app.library.retriever()).read(scene["ask"]).person,
        safety=app.safety,
        kb=app.kb,
    )


async def read_cases(app: App, path: Path) -> list[Case]:
    cases = []
    for number, scene in enumerate(yaml.safe_load(path.read_text("utf-8"))):
        grounds = await _grounds(app, scene, f"{path.stem}-{number}")
        cases += [Case(text, kind == "right", grounds) for kind in ("right", "wrong") for text in scene[kind]]
    return cases


def report(name: str, cases: list[Case], *, show: bool) -> Iterator[str]:
    started = time.process_time()
    faults = [case.fault for case in cases]
    each_ms = 1000 * (time.process_time() - started) / len(cases)
    misjudged = [
        (case, fault) for case, fault in zip(cases, faults, strict=True) if case.is_right == bool(fault)
    ]
    right, rejected = sum(case.is_right for case in cases), sum(case.is_right for case, _ in misjudged)
    yield f"{name}: right answers rejected {rejected} of {right} (target: at most 3 in 100)"
    yield f"{name}: wrong answers passed {len(misjudged) - rejected} of {len(cases) - right} (target: 0)"
    yield f"{name}: {each_ms:.0f} ms of CPU an answer"
    for case, fault in misjudged if show else ():
        yield f"  {fault.fault}: {fault.reason}" if fault else f"  passed: {case.text}"


async def main(arguments: list[str]) -> None:
    paths = [Path(name) for name in arguments if name != "--show"] or sorted(FOLDER.glob("*.yaml"))
    with tempfile.TemporaryDirectory() as home:
        async with open_app(Settings.model_validate({"home": home})) as app:
            for path in paths:
                print("\n".join(report(path.stem, await read_cases(app, path), show="--show" in arguments)))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
