"""What a model is told of the conversation so far: the last few turns whole, and a rolling summary.

Only finished turns are stored, as question and answer, so trimming can never part a tool call from its
result. The summary is made of excerpts, so it costs no model call and can hold nothing that was not said.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from bot.agent.models.wire import Message, tokens_in
from bot.agent.recording import place_of
from bot.agent.tools.base import plain
from bot.agent.turn import Turn
from bot.nutrition.diary.words.telling import is_question
from bot.settings import ModelSettings
from bot.storage.history import Exchange, HistoryStore

SUMMARY_TOKENS = 250
_FOLD_AT_ONCE = 4  # so that the summary is not written on every turn
_MOST_LOADED = 60
_LONGEST_EXCERPT = 160
_LONGEST_LAST_ANSWER, _LONGEST_ANSWER = 2400, 500
_ASKED, _SAID = "asked", "said"


def _clipped(text: str, chars: int) -> str:
    return text if len(text) <= chars else text[: chars - 1] + "…"


def folded(summary: str, exchanges: Sequence[Exchange], tokens: int = SUMMARY_TOKENS) -> str:
    """When it is full, old questions go before anything that the member told us."""
    lines = summary.splitlines()
    for each in exchanges:
        if each.asked and not each.asked.startswith("/"):
            words = _clipped(" ".join(each.asked.split()), _LONGEST_EXCERPT)
            lines.append(f"{each.at:%Y-%m-%d} {_ASKED if is_question(words) else _SAID}: {words}")
    lines = list(dict.fromkeys(lines))
    while lines and tokens_in("\n".join(lines)) > tokens:
        lines.remove(next((line for line in lines[:-3] if line.split()[1] == f"{_ASKED}:"), lines[0]))
    return "\n".join(lines)


@dataclass(frozen=True, slots=True)
class Recalled:
    summary: str = ""
    recent: tuple[Exchange, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.summary or self.recent)

    def within(self, tokens: int) -> tuple[str, list[Message]]:
        """The summary, and as many whole turns as fit. Those that do not are folded into it."""
        messages: list[Message] = []
        rest, spare = list(self.recent), tokens - min(SUMMARY_TOKENS, tokens // 4)
        while rest:
            longest = _LONGEST_ANSWER if messages else _LONGEST_LAST_ANSWER
            asked, answered = (
                rest[-1].asked or "(a photo or a button)",
                _clipped(plain(rest[-1].answered), longest),
            )
            cost = tokens_in(asked + answered) + 12
            if cost > spare:
                break
            messages[:0] = [{"role": "user", "content": asked}, {"role": "assistant", "content": answered}]
            spare, tokens = spare - cost, tokens - cost
            rest.pop()
        return folded(self.summary, rest, min(tokens, SUMMARY_TOKENS)), messages


async def recall(turn: Turn, history: HistoryStore, settings: ModelSettings) -> Recalled:
    place = place_of(turn)
    if turn.message.one_off or not settings.history_turns or (room := await history.room(place)) is None:
        return Recalled()
    exchanges = await history.exchanges(place, _MOST_LOADED, after=room.summarised_to)
    older, recent = exchanges[: -settings.history_turns], exchanges[-settings.history_turns :]
    oldest = str(turn.today - timedelta(days=settings.history_days))
    kept = "\n".join(line for line in room.summary.splitlines() if line >= oldest)
    summary = folded(
        kept, [each for each in older if turn.message.private or not each.details.get("private")]
    )
    if len(older) >= _FOLD_AT_ONCE:
        await history.summarise(place, summary, older[-1].id)
    return Recalled(summary, tuple(recent))
