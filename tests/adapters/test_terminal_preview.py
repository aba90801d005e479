import sys

from bot.adapters.terminal import Terminal
from bot.messages import Progress, Reply


class Streaming:
    async def handle(self, message):
        if message.listener:
            await message.listener(Progress("text", "A first sentence. "))
        return Reply("The whole reply.")


async def test_a_person_sees_the_reply_grow_and_a_script_only_its_end(capsys, monkeypatch):
    await Terminal(Streaming(), "me", as_json=False).turn("salt", one_off=True)
    assert capsys.readouterr().out == "The whole reply.\n"
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    await Terminal(Streaming(), "me", as_json=False).turn("salt", one_off=True)
    preview, _, rest = capsys.readouterr().out.rpartition("\x1b[2K")  # the preview is wiped
    assert ("A first sentence." in preview, rest) == (True, "The whole reply.\n")
