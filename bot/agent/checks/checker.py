"""Judge a model's answer a sentence at a time."""

from bot.agent.checks.model import Fault, Grounds, Verdict
from bot.agent.checks.sentences import Splitter
from bot.agent.checks.whole import _LINK, _MARK, _invents_a_figure


class Checker:
    def __init__(self, grounds: Grounds) -> None:
        self.grounds = grounds  # may be replaced between two feeds, when a tool has answered
        self._splitter = Splitter()

    def feed(self, delta: str) -> list[Verdict]:
        return list(map(self._judge, self._splitter.feed(delta)))

    def finish(self) -> list[Verdict]:
        return list(map(self._judge, self._splitter.finish()))

    def _judge(self, sentence: str) -> Verdict:
        grounds = self.grounds
        cited = tuple(map(int, _MARK.findall(sentence)))
        if not set(cited) <= {source.number for source in grounds.sources}:
            return Verdict("", Fault.CITATION)
        if _LINK.search(sentence):
            return Verdict("", Fault.SOURCE)
        if _invents_a_figure(sentence, "\n".join([*(s.text for s in grounds.sources), *grounds.results])):
            return Verdict("", Fault.FIGURE)
        return Verdict(sentence, cited=cited)


def check(text: str, grounds: Grounds) -> list[Verdict]:
    checker = Checker(grounds)
    return checker.feed(text) + checker.finish()
