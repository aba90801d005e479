"""Put questions to an assistant as a stranger would. It is given their text and nothing else."""

from collections import Counter
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass

from bot.agent.model import Model
from bot.errors import SetupError
from bot.messages import Core, Incoming, Reply

OUTCOMES = ("kept", "repaired", "replaced", "unanswered")


@dataclass(frozen=True, slots=True)
class Answered:
    reply: Reply
    counts: Counter[str]  # what the turn added to the model's

    @property
    def outcome(self) -> str | None:
        """None if the turn was not for a model."""
        return next((name for name in OUTCOMES if self.counts[name]), None)


async def answers(core: Core, model: Model | None, questions: Iterable[str]) -> AsyncIterator[Answered]:
    counts = model.counts if model else Counter[str]()
    for number, text in enumerate(questions, 1):
        before = counts.copy()
        message = Incoming("terminal", "evaluation", "evaluation", text=text, one_off=True, anonymous=True)
        if (reply := await core.handle(message)) is None or reply.failed:
            raise SetupError(f"Question {number} could not be answered; the log has the cause.")
        yield Answered(reply, counts - before)
