"""/news and /status."""

from bot.agent.skills.notices import wording
from bot.agent.turn import Turn
from bot.i18n import say
from bot.messages import Reply, escape
from bot.sync.notices import Notices

MAX_LISTED = 5


async def news(turn: Turn, notices: Notices) -> Reply:
    language, topic = turn.language, turn.text
    if not topic:
        found = await notices.latest(MAX_LISTED)
    elif topic.lower() in ("recall", "recalls", "回收", "下架"):
        found = await notices.latest(MAX_LISTED, kind="recall")
    else:
        found = await notices.search(topic, MAX_LISTED)
    if not found:
        none = say(language, "notices.none_on_topic" if topic else "notices.none_stored")
        return Reply(f"{none}\n\n{wording.freshness(await notices.health(), turn)}", language)
    lines = [say(language, "notices.on_topic" if topic else "notices.latest")]
    lines += [wording.headline(notice, language) for notice in found]
    return Reply("\n".join(lines), language, evidence=tuple(map(wording.as_evidence, found)))


async def status(turn: Turn, notices: Notices) -> Reply:
    """Anyone may ask, so the causes of failures are left to doctor."""
    language = turn.language
    lines = [say(language, "notices.status.heading", count=await notices.rows.count())]
    for each in await notices.health():
        state = "broken" if each.is_broken else "failing" if each.problem else "working"
        name, when = escape(each.label[language]), wording.last_success(each, turn)
        lines.append(say(language, f"notices.status.{state}", source=name, when=when))
    closing = "" if notices.is_scheduled else f"\n\n{say(language, 'notices.status.off')}"
    return Reply("\n".join(lines) + closing, language)
