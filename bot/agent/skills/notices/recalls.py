"""Questions about recalls."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.agent.skills.foods.eater import eater_of
from bot.agent.skills.notices import wording
from bot.agent.skills.notices.cues import Cues
from bot.agent.turn import Turn
from bot.i18n import say
from bot.messages import Citation, Evidence, Reply, escape
from bot.sync.notices import Notices
from bot.sync.openfda import SEARCH_PAGE, Report
from bot.sync.search.finder import Recalls

MAX_SHOWN = 3


def _found(found: Recalls, language: str) -> Iterator[str | None]:
    if any(word.role == "word" for word in found.unnamed):
        yield say(language, "notices.recalls.only_similar")
    for number, notice in enumerate(found.notices, 1):
        yield f"{wording.finding(notice, language)} [{number}]"
    if found.total > len(found.notices):
        yield say(language, "notices.recalls.more", count=found.total - len(found.notices))
    yield say(language, "notices.recalls.check_the_lot")
    yield wording.in_another_language(found.notices, language)


def _with_reports(reply: Reply, reports: Sequence[Report]) -> Reply:
    language, lines, evidence = reply.language, [], []
    for report in reports:
        date = report.date.isoformat() if report.date else say(language, "notices.undated")
        text = " · ".join(filter(None, [date, report.firm, report.product, report.reason, report.number]))
        lines.append(f"- {escape(text)}")
        year = report.date.year if report.date else None
        evidence.append(
            Evidence(f"openfda-{report.number}".rstrip("-"), None, report.firm, year, "current", text)
        )
    listed = "\n".join([say(language, "notices.recalls.reports"), *lines])
    citation = Citation(1, say(language, "notices.recalls.reports_source"), SEARCH_PAGE)
    return replace(reply, text=f"{reply.text}\n\n{listed}", citations=(citation,), evidence=tuple(evidence))


async def _of_own_allergens(turn: Turn, notices: Notices) -> Recalls | None:
    if not (turn.message.private and (allergies := eater_of(turn).profile.allergies)):
        return None
    names = ", ".join(allergy.replace("-", " ") for allergy in allergies)
    found = await notices.finder.recalls(names, MAX_SHOWN, any_food=True)
    return replace(found, unnamed=()) if found.notices and found.words else None


async def answer_recalls(turn: Turn, cues: Cues, notices: Notices) -> Reply:
    language = turn.language
    found = await notices.finder.recalls(cues.product, MAX_SHOWN, any_food=cues.lists_products)
    sources = [each for each in await notices.health() if each.kind != "rebuttal"]
    freshness = wording.freshness(sources, turn)
    if not found.words and cues.is_about_me and (own := await _of_own_allergens(turn, notices)):
        paragraphs = [say(language, "notices.recalls.of_allergens"), *_found(own, language), freshness]
        return replace(wording.cited_reply(paragraphs, own.notices, language), private=True)
    if found.notices:
        return wording.cited_reply([*_found(found, language), freshness], found.notices, language)
    reply = Reply(f"{say(language, 'notices.recalls.none')}\n\n{freshness}", language)
    foods = [name for word in found.words if word.role == "food" and (name := word.listed_name)]
    if not (foods and notices.openfda):
        return reply
    reports = await notices.openfda.look_up(foods[: 1 if cues.lists_products else 3], turn.today)
    if reports is None:
        return replace(reply, text=f"{reply.text}\n\n{say(language, 'notices.recalls.no_look_up')}")
    return _with_reports(reply, reports) if reports else reply
