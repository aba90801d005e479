"""Join a turn's reply and what goes with it into the one reply that a channel sends."""

from dataclasses import replace

from bot.agent.turn import Turn
from bot.messages import Reply


def with_addenda(turn: Turn) -> Reply | None:
    """The whole is private if any part is."""
    parts = [part for part in (*turn.warnings, turn.reply, *turn.addenda) if part]
    if len(parts) < 2:
        return next(iter(parts), None)
    return replace(
        turn.reply or parts[0],
        text="\n\n".join(part.text for part in parts),
        buttons=tuple(button for part in parts for button in part.buttons),
        files=tuple(file for part in parts for file in part.files),
        tools=tuple(tool for part in parts for tool in part.tools),
        private=any(part.private for part in parts),
    )
