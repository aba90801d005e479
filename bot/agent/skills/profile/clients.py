"""/share, and the dietitian's /clients."""

import re
import unicodedata

from bot.agent.skills.diary.week import describe
from bot.agent.skills.profile.desk import Desk, answered, occasion
from bot.agent.skills.profile.wording import Wording
from bot.agent.turn import Turn
from bot.messages import Reply, escape
from bot.nutrition.members.changes import LIMITS
from bot.nutrition.members.model import Member
from bot.retrieval.language.script import fold

CLIENTS_A_PAGE = 10
_STOPS = ("off", "stop", "revoke", "no", "cancel", "停止", "取消", "关闭", "撤销", "撤回")
_STARTS = ("", "on", "yes", "start", "开始", "开启")


async def share(desk: Desk, turn: Turn) -> Turn:
    wording, argument, sharing = desk.wording(turn), fold(turn.text).lower(), desk.sharing
    if turn.command == "unshare" or argument in _STOPS:
        key = "stopped" if await sharing.revoke(turn.member.id, occasion(turn)) else "was_not"
    elif not await sharing.everyone():
        key = "nobody"
    elif argument not in _STARTS:
        key = "usage"
    else:
        await sharing.share(turn.member.id, occasion(turn))
        text = wording.say("share.started", number=turn.member.id)
        return answered(turn, wording.reply(text, buttons=[wording.button("unshare", "share", "off")]))
    return answered(turn, wording.reply(wording.say(f"share.{key}")))


async def _card(desk: Desk, client: Member, turn: Turn, wording: Wording) -> str:
    name = wording.say("clients.name", number=client.id, name=escape(client.profile.nickname or "")).strip()
    facts = wording.facts_of_client(client)
    week = await desk.services.diary.summary(client, now=occasion(turn).at)
    return "\n".join(filter(None, [f"**{name}**", " · ".join(facts), describe(week, turn.language)]))


async def _listing(desk: Desk, turn: Turn, numbers: list[int], page: int) -> Reply:
    wording, start = desk.wording(turn), (page - 1) * CLIENTS_A_PAGE
    if not (shown := numbers[start : start + CLIENTS_A_PAGE]):
        return wording.reply(wording.say("clients.none"))
    cards = [await _card(desk, await desk.members.load(number), turn, wording) for number in shown]
    has_more = shown[-1] != numbers[-1]
    return wording.reply(
        *cards,
        wording.say("clients.more", page=page + 1) if has_more else None,
        wording.say("clients.how", number=shown[0]),
        buttons=[wording.button("next", "clients", f"page {page + 1}")] if has_more else [],
    )


async def _propose(desk: Desk, turn: Turn, number: int, text: str) -> Reply:
    wording, client = desk.wording(turn), await desk.members.load(number)
    said = desk.reader.read(text, client.profile, turn.today, is_command=True)
    if said.rest or not said.changes or any(change.field not in LIMITS for change in said.changes):
        return wording.reply(wording.say("clients.only_targets"), wording.say("clients.how", number=number))
    outcome = await desk.sharing.propose(turn.member.id, number, said.changes, occasion(turn))
    if outcome is None:
        return wording.reply(wording.say("clients.unknown"))
    if outcome.proposal is None:
        return wording.reply(
            *map(wording.refusal, outcome.refusals) if outcome.refusals else [wording.say("clients.same")]
        )
    return wording.reply(
        wording.listing("clients.proposed", wording.changes(outcome.proposal.changes), number=number)
    )


async def clients(desk: Desk, turn: Turn) -> Turn:
    wording, numbers = desk.wording(turn), await desk.sharing.clients(turn.member.id)
    if numbers is None:
        who = f"{turn.message.channel}:{turn.message.user_id}".replace("`", "")
        return answered(turn, wording.reply(wording.say("clients.not_a_dietitian", id=who)))
    argument = unicodedata.normalize("NFKC", turn.text)
    if page := re.fullmatch(r"(?:page ?([1-9][0-9]{0,3}))?", argument, re.IGNORECASE):
        return answered(turn, await _listing(desk, turn, numbers, int(page[1] or 1)))
    named = re.fullmatch(r"#?([0-9]{1,9})(?![0-9])[\s:,]*(.*)", argument, re.DOTALL)
    if not named or int(named[1]) not in numbers:
        return answered(turn, wording.reply(wording.say("clients.unknown")))
    if named[2]:
        return answered(turn, await _propose(desk, turn, int(named[1]), named[2]))
    return answered(turn, await _listing(desk, turn, [int(named[1])], 1))
