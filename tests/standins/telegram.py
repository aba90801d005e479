"""A Bot API server on loopback that refuses what Telegram refuses. TDLib judges the HTML.

It is stricter in one way: entities past the hundredth are an error here, so that a test sees them.
"""

import asyncio
import contextlib
import io
import itertools
import json
import re
from collections import defaultdict, deque
from dataclasses import dataclass, field

import tdjson
from aiohttp import web
from PIL import Image, UnidentifiedImageError

TOKEN = "4242:made-up_Token-for-the-stand-in"
BOT = {"id": 4242, "is_bot": True, "first_name": "Dietbot", "username": "Diet_Bot"}
ALICE = {"id": 7, "is_bot": False, "first_name": "Alice", "language_code": "en"}
BOB = {"id": 8, "is_bot": False, "first_name": "Bob", "language_code": "zh-hant"}
GROUP = {"id": -1001, "type": "supergroup", "title": "Lunch club"}

PATIENCE_S = 30
MAX_PHOTO_BYTES = 10 * 2**20
MAX_DOCUMENT_BYTES = 50 * 2**20
_TEXT_FIELDS = {
    "url",
    "secret_token",
    "text",
    "parse_mode",
    "action",
    "language_code",
    "file_id",
    "callback_query_id",
}


def _tdlib(kind, **fields):
    return json.loads(tdjson.td_execute(json.dumps({"@type": kind, **fields}).encode()))


_tdlib("setLogVerbosityLevel", new_verbosity_level=0)


class Refusal(Exception):
    def __init__(self, status, description, **parameters):
        super().__init__(description)
        self.status = status
        self.body = {"ok": False, "error_code": status, "description": description}
        if parameters:
            self.body["parameters"] = parameters


def flood(retry_after):
    return Refusal(429, f"Too Many Requests: retry after {retry_after}", retry_after=retry_after)


def _bad_gateway(request):
    """A proxy's error page: not JSON, and it quotes the address."""
    return web.Response(status=502, text=f"<html>Bad gateway for {request.path}</html>")


def _require(condition, complaint):
    if not condition:
        raise Refusal(400, f"Bad Request: {complaint}")


def parse(text, parse_mode="HTML"):
    """The text and entities that a person would get."""
    entities = []
    if parse_mode:
        _require(parse_mode == "HTML", "unsupported parse_mode")
        parsed = _tdlib("parseTextEntities", text=text, parse_mode={"@type": "textParseModeHTML"})
        _require(parsed["@type"] != "error", parsed.get("message"))
        text, entities = parsed["text"], parsed["entities"]
    _require(text.strip(), "message text is empty")
    _require(len(text.encode("utf-16-le")) <= 2 * 4096, "message is too long")
    _require(len(entities) <= 100, "too many entities")
    return text, entities


def _covered(text, entity):
    start = 2 * entity["offset"]
    return text.encode("utf-16-le")[start : start + 2 * entity["length"]].decode("utf-16-le")


def _kind(entity):
    return entity["type"]["@type"].removeprefix("textEntityType")


def mentions(text, entities):
    """The @names that Telegram would notify: those that it finds outside code."""
    code = [
        range(entity["offset"], entity["offset"] + entity["length"])
        for entity in entities
        if _kind(entity) in ("Code", "Pre", "PreCode")
    ]
    return [
        _covered(text, found)
        for found in _tdlib("getTextEntities", text=text)["entities"]
        if _kind(found) == "Mention" and not any(found["offset"] in stretch for stretch in code)
    ]


@dataclass
class Upload:
    name: str
    data: bytes


def _parameter(key, value):
    if isinstance(value, web.FileField):
        with value.file:
            return Upload(value.filename, value.file.read())
    return value if key in _TEXT_FIELDS else json.loads(value)


@dataclass
class Sent:
    """A message from the bot."""

    message: dict
    entities: list
    request: dict

    @property
    def text(self):
        return self.message.get("text", "")

    @property
    def upload(self):
        return self.request.get("photo") or self.request.get("document")

    @property
    def chat_id(self):
        return self.message["chat"]["id"]

    @property
    def buttons(self):
        rows = self.request.get("reply_markup", {}).get("inline_keyboard", [])
        return {key["text"]: key["callback_data"] for row in rows for key in row}

    def styled(self, kind):
        return [_covered(self.text, entity) for entity in self.entities if _kind(entity) == kind]


@dataclass
class BotApi:
    url: str = ""
    token: str = TOKEN
    webhook: bool = False
    calls: list = field(default_factory=list)  # (method, parameters), refused or not
    sent: list = field(default_factory=list)
    menus: dict = field(default_factory=dict)
    files: dict = field(default_factory=dict)  # file id -> bytes; any other id fails to download
    admins: set = field(default_factory=set)  # ids of people
    drafts: list = field(default_factory=list)  # the text of each
    registered: dict = field(default_factory=dict)  # the parameters of setWebhook

    def __post_init__(self):
        self._chats = {}
        self._updates = []
        self._scripted = defaultdict(deque)
        self._ids = itertools.count(100)
        self._changed = asyncio.Event()

    # What people do. Each returns the id of its update.

    def write(self, text=None, *, user=ALICE, chat=None, kind="message", **fields):
        chat = chat or {"id": user["id"], "type": "private"}
        self._chats[chat["id"]] = chat
        message = {"message_id": next(self._ids), "date": 1, "chat": chat, "from": user, **fields}
        if text is not None:
            message["text"] = text
            if command := re.match(r"/\w+(@\w+)?", text, re.ASCII):
                message["entities"] = [{"type": "bot_command", "offset": 0, "length": command.end()}]
        return self.push(**{kind: message})

    def press(self, sent, label, *, user=ALICE):
        query = {"id": str(next(self._ids)), "from": user, "chat_instance": "1", "message": sent.message}
        return self.push(callback_query=query | {"data": sent.buttons[label]})

    def photo(self, name, data=b"jpeg", **fields):
        self.files[name] = data
        size = {"file_id": name, "file_unique_id": name, "width": 9, "height": 9, "file_size": len(data)}
        return self.write(photo=[size], **fields)

    def update(self, update_id):
        """As it would be posted to a webhook."""
        return next(update for update in self._updates if update["update_id"] == update_id)

    def push(self, **update):
        self._updates.append({"update_id": next(self._ids), **update})
        self._wake()
        return self._updates[-1]["update_id"]

    # What tests script and wait for.

    def refuse(self, method, *refusals):
        """Answer the next calls of `method` with these."""
        self._scripted[method].extend(refusals)
        self._wake()

    def requests(self, method):
        return [parameters for name, parameters in self.calls if name == method]

    def confirmed(self, update_id):
        return all(update["update_id"] != update_id for update in self._updates)

    async def until(self, condition, timeout_s=PATIENCE_S):
        async with asyncio.timeout(timeout_s):
            while not condition():
                await self._changed.wait()

    def _wake(self):
        self._changed.set()
        self._changed = asyncio.Event()

    # The server.

    async def _call(self, request):
        method = request.match_info["method"]
        form = await request.post()
        parameters = {key: _parameter(key, value) for key, value in form.items()}
        self.calls.append((method, parameters))
        try:
            self._admit(request, method)
            if method == "getUpdates":
                await self._long_poll(**parameters)
                self._admit(request, method)
            answer = getattr(self, "_" + re.sub(r"[A-Z]", r"_\g<0>", method).lower())
            return web.json_response({"ok": True, "result": answer(parameters)})
        except Refusal as refusal:
            if refusal.status == 502:
                return _bad_gateway(request)
            return web.json_response(refusal.body, status=refusal.status)
        finally:
            self._wake()

    def _admit(self, request, method):
        if request.match_info["token"] != self.token:
            raise Refusal(401, "Unauthorized")
        if method == "getUpdates" and self.webhook:
            raise Refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        if self._scripted[method]:
            raise self._scripted[method].popleft()

    async def _long_poll(self, offset=0, timeout=0, **_):
        self._updates = [update for update in self._updates if update["update_id"] >= offset]
        self._wake()
        with contextlib.suppress(TimeoutError):
            await self.until(lambda: self._updates or self._scripted["getUpdates"], timeout)

    async def _download(self, request):
        content = self.files.get(request.match_info["name"])
        if request.match_info["token"] != self.token or content is None:
            return _bad_gateway(request)
        return web.Response(body=content)

    def _get_me(self, _):
        return BOT

    def _get_updates(self, _):
        return self._updates[:100]

    def _delete_webhook(self, _):
        self.webhook = False
        return True

    def _set_webhook(self, parameters):
        _require(parameters["url"].startswith("https://"), "bad webhook: An HTTPS URL must be provided")
        self.webhook, self.registered = True, parameters
        return True

    def _get_webhook_info(self, _):
        url, waiting = self.registered.get("url", ""), len(self._updates)
        return {"url": url, "has_custom_certificate": False, "pending_update_count": waiting}

    def _get_chat_member(self, parameters):
        user = {"id": parameters["user_id"], "is_bot": False, "first_name": "Someone"}
        status = "creator" if user["id"] in self.admins else "member"
        return {"status": status, "user": user, "is_anonymous": False}

    def _send_message_draft(self, parameters):
        _require(self._chat(parameters)["type"] == "private", "TEXTDRAFT_PEER_INVALID")
        _require(parameters["draft_id"], "RANDOM_ID_INVALID")
        self.drafts.append(parse(parameters["text"], parameters.get("parse_mode"))[0])
        return True

    def _edit_message_text(self, parameters):
        sent = self._find(parameters)
        text, entities = parse(parameters["text"], parameters.get("parse_mode"))
        before = (sent.text, sent.entities, sent.request.get("reply_markup"))
        _require((text, entities, parameters.get("reply_markup")) != before, "message is not modified")
        sent.message["text"], sent.entities, sent.request = text, entities, parameters
        return sent.message

    def _delete_message(self, parameters):
        self.sent.remove(self._find(parameters))
        return True

    def _find(self, parameters):
        wanted = (parameters["chat_id"], parameters["message_id"])
        found = [sent for sent in self.sent if (sent.chat_id, sent.message["message_id"]) == wanted]
        _require(found, "message not found")
        return found[0]

    def _answer_callback_query(self, _):
        return True

    def _get_file(self, parameters):
        name = parameters["file_id"]
        return {"file_id": name, "file_unique_id": name, "file_path": f"stand-in-files/{name}"}

    def _send_chat_action(self, parameters):
        return bool(self._chat(parameters))

    def _set_my_commands(self, parameters):
        code, commands = parameters.get("language_code", ""), parameters["commands"]
        _require(re.fullmatch(r"([a-z]{2})?", code), "invalid language code specified")
        _require(len(commands) <= 100, "BOT_COMMANDS_TOO_MUCH")
        for command in commands:
            _require(re.fullmatch(r"[a-z0-9_]{1,32}", command["command"]), "BOT_COMMAND_INVALID")
            _require(1 <= len(command["description"]) <= 256, "BOT_COMMAND_DESCRIPTION_INVALID")
        self.menus[code] = {command["command"]: command["description"] for command in commands}
        return True

    def _send_message(self, parameters):
        self._chat(parameters)
        text, entities = parse(parameters["text"], parameters.get("parse_mode"))
        return self._deliver(parameters, entities, text=text)

    def _send_photo(self, parameters):
        data = parameters["photo"].data
        _require(len(data) <= MAX_PHOTO_BYTES, "file is too big for a photo")
        try:
            width, height = Image.open(io.BytesIO(data)).size
        except UnidentifiedImageError:
            raise Refusal(400, "Bad Request: IMAGE_PROCESS_FAILED") from None
        is_in_shape = width + height <= 10_000 and max(width, height) <= 20 * min(width, height)
        _require(is_in_shape, "PHOTO_INVALID_DIMENSIONS")
        size = {"file_id": "p", "file_unique_id": "p", "width": width, "height": height}
        return self._deliver(parameters, [], photo=[size])

    def _send_media_group(self, parameters):
        _require(2 <= len(parameters["media"]) <= 10, "wrong number of media")
        uploads = [parameters[item["media"].removeprefix("attach://")] for item in parameters["media"]]
        return [self._send_photo(parameters | {"photo": upload}) for upload in uploads]

    def _send_document(self, parameters):
        data = parameters["document"].data
        _require(data, "file must be non-empty")
        if len(data) > MAX_DOCUMENT_BYTES:
            raise Refusal(413, "Request Entity Too Large")
        return self._deliver(parameters, [], document={"file_id": "d", "file_unique_id": "d"})

    def _deliver(self, parameters, entities, **content):
        chat = self._chat(parameters)
        message = {"message_id": next(self._ids), "date": 1, "chat": chat, "from": BOT, **content}
        if topic := parameters.get("message_thread_id"):
            _require(chat.get("is_forum") or chat["type"] == "private", "message thread not found")
            message |= {"message_thread_id": topic, "is_topic_message": True}
        sent = Sent(message, entities, parameters)
        _require(all(1 <= len(data.encode()) <= 64 for data in sent.buttons.values()), "BUTTON_DATA_INVALID")
        self.sent.append(sent)
        return message

    def _chat(self, parameters):
        if parameters["chat_id"] not in self._chats:
            raise Refusal(403, "Forbidden: bot can't initiate conversation with a user")
        return self._chats[parameters["chat_id"]]


@contextlib.asynccontextmanager
async def bot_api():
    api = BotApi()
    app = web.Application(client_max_size=2 * MAX_DOCUMENT_BYTES)
    app.router.add_post("/bot{token}/{method}", api._call)
    app.router.add_get("/file/bot{token}/stand-in-files/{name}", api._download)
    runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        api.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
        yield api
    finally:
        await runner.cleanup()
