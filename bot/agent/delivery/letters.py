"""The wording of what is sent. Each reply fits one message, so that a retry repeats no more than that."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, replace
from urllib.parse import quote

from bot.agent.delivery.topics import ALERTS, NOTICES, WEEKLY
from bot.agent.skills.diary.week import describe
from bot.i18n import say
from bot.knowledge.schema import Text
from bot.messages import Button, Reply, escape
from bot.nutrition.diary.book import Summary
from bot.sync.model import Notice

MAX_SINGLES = 3  # more notices than this at once are sent as a list
MAX_LISTED = 20
MAX_LETTER_CHARS = 1800  # of Markdown; Discord takes 2000

_TITLE_CHARS = 200
_FINDING_CHARS = 400
_LISTED_FINDING_CHARS = 160
_URL_CHARS = 600


def _clipped(text: str, limit: int) -> str:
    """Cut at a space where the text has them, so that no figure is cut in two."""
    text = " ".join(text.split())
    if len(text) > limit:
        by_words = textwrap.shorten(text, limit, placeholder="…")
        text = by_words if len(by_words) > limit // 2 else text[: limit - 1].rstrip("0123456789.,") + "…"
    return escape(text)


@dataclass(frozen=True, slots=True)
class Letters:
    language: str
    for_group: bool = False

    def notices(self, notices: Sequence[Notice], *, as_digest: bool) -> list[Reply]:
        if not notices:
            return []
        if len(notices) <= MAX_SINGLES and not as_digest:
            return [self._ending([self._entry(notice, _FINDING_CHARS)], NOTICES)[0] for notice in notices]
        listed = sorted(notices, key=lambda notice: notice.kind != "recall")[:MAX_LISTED]
        paragraphs = [
            self._say("digest" if as_digest else "several", count=len(notices)),
            *(self._entry(notice, _LISTED_FINDING_CHARS) for notice in listed),
        ]
        if left_out := len(notices) - len(listed):
            paragraphs.append(self._say("more", count=left_out))
        return self._ending(paragraphs, NOTICES)

    def alerts(self, recalls: Sequence[tuple[Notice, Sequence[Text]]]) -> list[Reply]:
        """Never cut short: the one left out could be the one in the cupboard."""
        separator = say(self.language, "list.separator")
        entries = [
            self._say("alert", names=separator.join(escape(name[self.language]) for name in names))
            + f"\n{self._entry(notice, _FINDING_CHARS)}"
            for notice, names in recalls
        ]
        return self._ending([*entries, self._say("alert_advice")], ALERTS) if entries else []

    def reminder(self, meal: str, *, asks_to_log: bool) -> list[Reply]:
        name = say(self.language, f"diary.slot.{meal}")
        return self._ending([self._say("reminder" if asks_to_log else "gentle_reminder", meal=name)], meal)

    def week(self, summary: Summary, *, shows_figures: bool) -> list[Reply]:
        if not summary.logged:
            return self._ending([self._say("empty_week")], WEEKLY) if shows_figures else []
        text = describe(summary, self.language, shows_figures=shows_figures)
        chart = Button(self._say("chart"), f"week:{self.language}:")
        return self._ending([self._say("week"), text], WEEKLY, chart)

    def _entry(self, notice: Notice, finding_chars: int) -> str:
        """A rebuttal's title often states the rumour, so it is labelled and never stands alone."""
        agency = escape(notice.agency.get(self.language) or notice.source)
        is_linkable = notice.url.startswith(("http://", "https://")) and len(notice.url) <= _URL_CHARS
        source = f"[{agency}]({quote(notice.url, safe=':/?&=%#+,;@~')})" if is_linkable else agency
        lines = [self._say(f"kind.{notice.kind}", title=_clipped(notice.title, _TITLE_CHARS))]
        if notice.conclusion.strip() not in ("", notice.title.strip()):
            finding = _clipped(notice.conclusion, finding_chars)
            lines.append(self._say("finding" if notice.kind == "rebuttal" else "summary", text=finding))
        elif notice.kind == "rebuttal":
            lines.append(self._say("see_finding"))
        return "\n".join([*lines, f"{source} · {notice.date}" if notice.date else source])

    def _ending(self, paragraphs: Sequence[str], topic: str, *buttons: Button) -> list[Reply]:
        """As few messages as hold the paragraphs, the last with a way to stop them."""
        texts = [paragraphs[0]]
        for paragraph in paragraphs[1:]:
            if len(texts[-1]) + len(paragraph) + 2 > MAX_LETTER_CHARS:
                texts.append(paragraph)
            else:
                texts[-1] += f"\n\n{paragraph}"
        *replies, last = (Reply(text, self.language) for text in texts)
        whose = "channel" if self.for_group else "me"
        stop = Button(self._say("stop"), f"unsubscribe:{self.language}:{whose} {topic}")
        return [*replies, replace(last, buttons=(*buttons, stop))]

    def _say(self, key: str, **values: object) -> str:
        return say(self.language, f"letter.{key}", **values)
