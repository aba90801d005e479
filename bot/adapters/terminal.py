"""The terminal: lines in, replies out, for people or as JSON."""

import itertools
import json
import os
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from bot.adapters.markup import to_plain
from bot.i18n import say
from bot.messages import Core, File, Incoming, Progress, Reply
from bot.textfiles import decode

if TYPE_CHECKING:
    from rich.live import Live

CHANNEL = "terminal"


def read_lines(prompt: str = "") -> Iterator[str]:
    """Standard input, a line at a time as it arrives. A person at a keyboard gets the prompt."""
    if sys.stdin.isatty():
        try:
            while True:
                yield clean(input(prompt))
        except EOFError:
            return
    for line in iter(sys.stdin.buffer.readline, b""):
        try:
            yield decode(line).rstrip("\n")
        except UnicodeError:
            yield line.decode(errors="replace").replace("\0", "").rstrip("\r\n")


def clean(text: str) -> str:
    """Bytes that the locale could not decode arrive as surrogates, which nothing can store or print."""
    return text.encode(errors="replace").decode()


def write(text: str) -> None:
    sys.stdout.write(text + "\n")
    sys.stdout.flush()


def write_json(value: Mapping[str, object]) -> None:
    # Some readers split lines at these three as well.
    breaks = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
    write(json.dumps(value, ensure_ascii=False).translate(breaks))


def save(file: File) -> Path:
    """Into the user's downloads folder, or else a new temporary one. Nothing is overwritten."""
    folder = platformdirs.user_downloads_path()
    if not folder.is_dir():
        folder = Path(tempfile.mkdtemp(prefix="dietbot-"))
    name = Path(file.name)
    paths = (folder / (f"{name.stem}-{n}{name.suffix}" if n > 1 else name) for n in itertools.count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    path.touch(mode=0o600, exist_ok=False)
    path.write_bytes(file.data)
    return path


def _saving(file: File, language: str) -> str:
    try:
        return say(language, "channel.file_saved", path=save(file))
    except OSError as error:
        return say(language, "channel.file_not_saved", name=file.name, cause=error.strerror)


class Preview:
    """A reply as it is being written. It is wiped at the end, since the finished one may differ."""

    def __init__(self) -> None:
        self._text = ""
        self._live: Live | None = None

    async def hear(self, progress: Progress) -> None:
        from rich.live import Live
        from rich.text import Text

        if progress.kind != "text":
            return
        if self._live is None:
            self._live = Live(transient=True, auto_refresh=False, redirect_stdout=False)
            self._live.start()
        self._text += progress.content
        self._live.update(Text(to_plain(self._text)), refresh=True)

    def close(self) -> None:
        if self._live:
            self._live.stop()


class Terminal:
    def __init__(self, core: Core, user: str, *, as_json: bool, one_line: bool = False) -> None:
        self._core = core
        self._user = user
        self._as_json = as_json
        self._one_line = one_line

    async def turn(self, text: str, *, one_off: bool, anonymous: bool = False) -> bool:
        """Print the reply, and say whether the turn went through."""
        message = Incoming(CHANNEL, self._user, "chat", text=text, one_off=one_off, anonymous=anonymous)
        is_watched = sys.stdout.isatty() and not (self._as_json or self._one_line)
        with closing(Preview()) as preview:
            message = replace(message, listener=preview.hear if is_watched else None)
            reply = await self._core.handle(message) or Reply("")
        answer = "\n".join([to_plain(reply.markdown), *(_saving(f, reply.language) for f in reply.files)])
        if self._as_json:
            write_json({"answer": answer, "evidence": [asdict(item) for item in reply.evidence]})
        else:
            write(" ".join(answer.split()) if self._one_line else answer if one_off else answer + "\n")
        return not reply.failed
