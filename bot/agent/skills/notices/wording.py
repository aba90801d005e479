"""Notices as a reply shows them. All that an agency wrote is escaped."""

from collections.abc import Iterable, Sequence

from bot.agent.turn import Turn
from bot.i18n import say
from bot.messages import MAX_EVIDENCE_CHARS, Citation, Evidence, Reply, escape
from bot.sync.model import Notice, SourceHealth

_LONGEST_TITLE = 160


def day(notice: Notice, language: str) -> str:
    return notice.date.isoformat() if notice.date else say(language, "notices.undated")


def _title(notice: Notice) -> str:
    return notice.title if len(notice.title) <= _LONGEST_TITLE else f"{notice.title[:_LONGEST_TITLE]}…"


def cite(number: int, notice: Notice, language: str) -> Citation:
    """A rebuttal's title is often the rumour itself, so it is labelled as what was asked."""
    key = "notices.cited_rebuttal" if notice.kind == "rebuttal" else "notices.cited"
    label = say(
        language, key, agency=notice.agency[language], title=_title(notice), date=day(notice, language)
    )
    return Citation(number, label, notice.url or None)


def as_evidence(notice: Notice) -> Evidence:
    from bot.sync.conclusions import joined, read

    rest = [each for each in read(notice.title, notice.text).findings if each not in notice.conclusion]
    text = joined([*filter(None, [notice.conclusion]), *rest])[:MAX_EVIDENCE_CHARS]
    year = notice.date.year if notice.date else None
    return Evidence(f"notice-{notice.id}", None, notice.title, year, "current", text)


def finding(notice: Notice, language: str) -> str:
    said = {"agency": escape(notice.agency[language]), "date": day(notice, language)}
    if not notice.conclusion:
        return say(language, "notices.see_link", **said)
    return say(language, "notices.finding", conclusion=escape(notice.conclusion), **said)


def linked(notice: Notice, label: str) -> str:
    return f"[{escape(label)}]({notice.url})" if notice.url else escape(label)


def headline(notice: Notice, language: str) -> str:
    kind = say(language, f"notices.kind.{notice.kind}")
    parts = day(notice, language), escape(notice.agency[language]), kind + linked(notice, _title(notice))
    return f"- {' · '.join(parts)}"


def cited_reply(paragraphs: Iterable[str | None], notices: Sequence[Notice], language: str) -> Reply:
    citations = tuple(cite(number, notice, language) for number, notice in enumerate(notices, 1))
    text = "\n\n".join(filter(None, paragraphs))
    return Reply(text, language, citations, tuple(map(as_evidence, notices)))


def in_another_language(notices: Sequence[Notice], language: str) -> str | None:
    from bot.retrieval.language.script import detect_language

    is_foreign = any(detect_language(notice.conclusion) not in (None, language) for notice in notices)
    return say(language, "notices.untranslated") if is_foreign else None


def last_success(health: SourceHealth, turn: Turn) -> str:
    if health.last_success is None:
        return say(turn.language, "notices.never")
    zone = turn.member.zone
    return f"{health.last_success.astimezone(zone):%Y-%m-%d %H:%M} ({zone})"


def freshness(sources: Sequence[SourceHealth], turn: Turn) -> str:
    """How much "nothing found" is worth: the time is that of the source that was read longest ago."""
    read = [each for each in sources if each.last_success]
    if not read:
        return say(turn.language, "notices.not_synced")
    oldest = min(read, key=lambda each: each.last_success.timestamp() if each.last_success else 0)
    is_partial = any(each.problem for each in sources)
    key = "notices.synced_in_part" if is_partial else "notices.synced"
    return say(turn.language, key, when=last_success(oldest, turn))
