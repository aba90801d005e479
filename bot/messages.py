"""The adapter contract: what a channel hands to the core, and what it gets back.

Text going out is Markdown limited to bold, italics, code, lists, quotes and links. Anything that
did not come from our own catalogs goes through `escape` first, so that it stays text.
"""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Literal, Protocol

MAX_BUTTON_DATA_BYTES = 64  # Telegram's limit, the smallest of the channels'
MAX_EVIDENCE_CHARS = 1500
MAX_FILE_BYTES = 10_000_000  # Telegram's limit for a picture, and about Discord's for any file

Status = Literal["current", "replaced"]

_MARKUP = re.compile(r"[\\`*_\[\]<>~|#&]")


def escape(text: str) -> str:
    """Make `text` show literally in a reply."""
    return _MARKUP.sub(r"\\\g<0>", text)


@dataclass(frozen=True, slots=True)
class Attachment:
    """A file that came with a message. `read` downloads it, or raises `errors.DownloadError`."""

    read: Callable[[], Awaitable[bytes]]
    media_type: str | None = None
    size_bytes: int | None = None


@dataclass(frozen=True, slots=True)
class Progress:
    """Part of a turn that is still being taken. The `Reply` has the last word, and may differ from it.

    `text` is the next piece of the reply, already checked; `status` says what is being done.
    """

    kind: Literal["status", "text"]
    content: str


Listener = Callable[[Progress], Awaitable[None]]
ModelSource = Literal["auto", "google", "local"]


@dataclass(frozen=True, slots=True)
class Incoming:
    """One thing that a person did: wrote text, gave a command or pressed a button."""

    channel: str
    user_id: str  # the platform's permanent id, never a changeable name
    chat_id: str  # includes the thread or topic
    private: bool = True
    text: str = ""  # with `command`, its argument; otherwise it may itself start with /command
    command: str | None = None
    button: str | None = None  # the `data` of the button pressed
    attachments: tuple[Attachment, ...] = ()
    locale: str | None = None  # the language of the person's app, such as en-US or zh-hant
    community_id: str | None = None  # the server or group, for the allow-list
    event_id: str | None = None  # where the platform may deliver the same event twice
    rate_key: str | None = None  # what the rate limit counts, where user ids cost nothing to make
    one_off: bool = False  # a conversation of one turn, which is not stored
    anonymous: bool = False  # anyone may have written it, so nothing in it is heeded before approval
    listener: Listener | None = None  # in a group it hears only what everyone there may read
    model_source: ModelSource | None = None  # None leaves it to the settings
    manages_chat: bool = False  # the person is an admin of the group or channel


@dataclass(frozen=True, slots=True)
class Evidence:
    document: str
    page: int | None
    title: str
    year: int | None
    status: Status
    text: str


@dataclass(frozen=True, slots=True)
class Citation:
    number: int
    label: str
    url: str | None = None

    @property
    def markdown(self) -> str:
        label = escape(self.label)
        return f"[{self.number}] " + (f"[{label}]({self.url})" if self.url else label)


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    data: str

    def __post_init__(self) -> None:
        if not 0 < len(self.data.encode()) <= MAX_BUTTON_DATA_BYTES:
            raise ValueError(f"button data must be 1 to {MAX_BUTTON_DATA_BYTES} bytes")


@dataclass(frozen=True, slots=True)
class File:
    """A picture to show, or a document to download."""

    name: str
    media_type: str
    data: bytes = field(repr=False)
    description: str = ""  # for those who cannot see the picture

    def __post_init__(self) -> None:
        if not re.fullmatch(r"\w[\w.-]*", self.name, re.ASCII):
            raise ValueError("a file's name may have only ASCII letters, digits, dots and dashes")
        if not 0 < len(self.data) <= MAX_FILE_BYTES:
            raise ValueError(f"a file must be 1 to {MAX_FILE_BYTES} bytes")

    @property
    def is_picture(self) -> bool:
        return self.media_type in ("image/png", "image/jpeg")


@dataclass(frozen=True, slots=True)
class ToolUse:
    name: str
    status: Literal["success", "error"]
    result: str


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    language: str = "en"
    citations: tuple[Citation, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    buttons: tuple[Button, ...] = ()
    private: bool = False  # only its asker may see it, even if they asked in a group
    failed: bool = False  # the message was refused, or its turn broke down
    files: tuple[File, ...] = ()
    tools: tuple[ToolUse, ...] = ()  # what a language model called
    retry_after_s: int = 0  # if it was refused for coming too often

    @property
    def markdown(self) -> str:
        """The text with its sources beneath."""
        return "\n\n".join(filter(None, [self.text, "\n".join(c.markdown for c in self.citations)]))


class Core(Protocol):
    async def handle(self, message: Incoming) -> Reply | None:
        """Answer one message. Never raises; None means that nothing is to be sent."""


class Adapter(Protocol):
    name: str

    async def run(self) -> None:
        """Serve until cancelled. `errors.SetupError` is final; anything else gets a restart."""

    async def check(self) -> str:
        """Try the credentials without serving: say what was found, or raise `errors.SetupError`."""
