"""An OpenAI-compatible server on loopback whose replies are queued in advance."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from aiohttp import web
from aiohttp.test_utils import TestServer

HANG = object()
BREAK = object()  # among a reply's pieces: the stream ends there, unfinished


@dataclass
class Refuse:
    status: int
    message: str


def call(name, arguments=None, **fields):
    """A piece of a reply that calls a tool. `arguments` may be the raw text of broken JSON."""
    text = arguments if isinstance(arguments, str) else json.dumps(arguments or {})
    return {"type": "function", "function": {"name": name, "arguments": text}, **fields}


def _event(delta, reason=None):
    chunk = {
        "object": "chat.completion.chunk",
        "choices": [{"index": 0, "delta": delta, "finish_reason": reason}],
    }
    return f"data: {json.dumps(chunk)}\n\n".encode()


def _unpaired(messages):
    waiting = []
    for message in messages:
        if message["role"] == "tool":
            if not waiting or waiting.pop(0) != message["tool_call_id"]:
                return True
        elif waiting:
            return True
        waiting += [each["id"] for each in message.get("tool_calls", ())]
    return bool(waiting)


class ModelServer:
    """A reply is text, a list of pieces, (either, finish reason), an HTTP status, a Refuse or HANG.

    A piece is text, a `call`, an asyncio.Event to wait for, HANG or BREAK. A reply may also be a function
    of the request. Like real servers, this one refuses a tool's result without its call, and a call that
    comes back without its thought signature.
    """

    def __init__(self):
        self.replies = []
        self.default = 500  # once the replies run out
        self.requests = []
        self.keys = []
        self.url = None
        self.streams = True
        self.usage = None  # prompt and completion tokens to report
        self.needs_signatures = False
        self.asked, self.left = asyncio.Event(), asyncio.Event()
        self._signatures = {}

    @property
    def prompt(self):
        """All the text of the last request."""
        return "\n".join(str(message["content"]) for message in self.requests[-1]["messages"])

    @property
    def tools(self):
        return [tool["function"]["name"] for tool in self.requests[-1].get("tools", ())]

    def _fault(self, messages):
        if _unpaired(messages):
            return Refuse(400, "messages with role 'tool' must be a response to 'tool_calls'")
        for each in (each for message in messages for each in message.get("tool_calls", ())):
            signature = each.get("extra_content")
            if signature != self._signatures.get(each["id"]) or (self.needs_signatures and not signature):
                return Refuse(400, "Function call is missing a thought_signature")
        return None

    def _numbered(self, pieces):
        for piece in pieces:
            if isinstance(piece, dict):
                piece = {"id": f"call-{len(self._signatures)}", **piece}
                self._signatures[piece["id"]] = piece.get("extra_content")
            yield piece

    async def complete(self, request):
        body = await request.json()
        self.requests.append(body)
        self.keys.append(request.headers.get("Authorization"))
        self.asked.set()
        reply = self._fault(body["messages"]) or (self.replies.pop(0) if self.replies else self.default)
        reply = reply(body) if callable(reply) else reply
        if reply is HANG:
            await self._hang()
        if isinstance(reply, int):
            reply = Refuse(reply, f"cannot handle {body['messages']}")
        if isinstance(reply, Refuse):
            return web.json_response({"error": {"message": reply.message}}, status=reply.status)
        pieces, reason = reply if isinstance(reply, tuple) else (reply, None)
        pieces = list(self._numbered(pieces if isinstance(pieces, list) else [pieces]))
        calls = [piece for piece in pieces if isinstance(piece, dict)]
        reason = reason or ("tool_calls" if calls else "stop")
        if self.streams and body.get("stream"):
            return await self._stream(request, pieces, reason)
        text = "".join(piece for piece in pieces if isinstance(piece, str))
        message = {"role": "assistant", "content": text} | ({"tool_calls": calls} if calls else {})
        choice = {"index": 0, "message": message, "finish_reason": reason}
        return web.json_response(
            {"id": "1", "object": "chat.completion", "model": body["model"], "choices": [choice]}
        )

    async def _hang(self):
        try:
            await asyncio.Event().wait()
        finally:
            self.left.set()

    async def _stream(self, request, pieces, reason):
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        with suppress(ConnectionError):
            for index, piece in enumerate(pieces):
                if piece is BREAK:
                    return response
                if piece is HANG:
                    await self._hang()
                elif isinstance(piece, asyncio.Event):
                    await piece.wait()
                elif isinstance(piece, str):
                    await response.write(_event({"content": piece}))
                else:
                    text = piece["function"]["arguments"]
                    head = piece | {"index": index, "function": piece["function"] | {"arguments": text[:3]}}
                    tail = {"index": index, "function": {"arguments": text[3:]}}
                    await response.write(_event({"tool_calls": [head]}) + _event({"tool_calls": [tail]}))
            await response.write(_event({}, reason))
            if self.usage:
                usage = dict(zip(("prompt_tokens", "completion_tokens"), self.usage, strict=True))
                await response.write(f"data: {json.dumps({'choices': [], 'usage': usage})}\n\n".encode())
            await response.write(b"data: [DONE]\n\n")
        return response


@asynccontextmanager
async def model_server():
    model = ModelServer()
    application = web.Application(client_max_size=20_000_000)
    application.router.add_post("/v1/chat/completions", model.complete)
    async with TestServer(application) as server:
        model.url = str(server.make_url("/v1"))
        yield model
