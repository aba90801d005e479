"""Turn what members say of themselves into proposals."""

from dataclasses import replace

from bot.agent.skills.profile.desk import Desk, answered, occasion
from bot.agent.smalltalk import small_talk
from bot.agent.turn import Turn
from bot.nutrition.members.changes import Change, against, applied
from bot.nutrition.members.reading import Statement
from bot.retrieval.language.script import fold, rx

_MOST_SUSPECTED = 3
_SHOW = (
    r"(?:(?:please |can you |could you )?(?:show|see|view|list|tell me)(?: me)? |what(?:'?s| is| are)"
    r"(?: in)? )?"
)
_SHOW_ZH = "(?:請|幫我)*(?:給我看|查看|查詢|顯示|看一?下?|查)?"
_REQUESTS = {
    (
        "profile",
        "weights",
    ): rf"{_SHOW}my weight (?:history|log|trend)|what(?:'?s| is) my weight|how much do i weigh"
    rf"|{_SHOW_ZH}我?的?體重(?:[紀記]錄|變化|歷史)|我的?體重是?多少",
    (
        "profile",
        "",
    ): rf"{_SHOW}(?:my )?profile|{_SHOW}my (?:allergies|medicines|medications)|what am i allergic to"
    rf"|what do you (?:know|have|remember) (?:about|on) me|{_SHOW_ZH}(?:我的|我?的?個人)(?:資料|檔案)"
    rf"|我對什麼過敏",
    (
        "forget",
        "",
    ): r"(?:please )?(?:(?:delete|erase|wipe|stop storing) (?:all (?:of )?)?"
    r"my (?:data|account|profile|stuff)|forget (?:everything about )?me)"
    r"|(?:請|幫我)*(?:刪除|清除|刪掉)我的?(?:所有|全部)?的?(?:個人)?(?:資料|帳號)",
}


def asks_to_see(text: str) -> tuple[str, str] | None:
    """The command and argument that a message asks for in words."""
    words = fold(text).lower().strip(" ?!.。")
    return next((command for command, pattern in _REQUESTS.items() if rx(pattern).fullmatch(words)), None)


def read(desk: Desk, turn: Turn, *, is_command: bool = False) -> Statement:
    context = turn.context
    is_on_another = (
        context.focused and context.is_fresh(turn.now) and bool(context.others[:1] and context.others[0].name)
    )
    return desk.reader.read(
        turn.text,
        turn.member.as_told(occasion(turn).at),
        turn.today,
        is_command=is_command,
        unsaid_is_writer=is_command or not is_on_another,
    )


def _for_this_turn(desk: Desk, turn: Turn, changes: tuple[Change, ...]) -> Turn:
    """What anyone may have written is not kept as a caution, but its own answer must heed it."""
    cautions = (change for change in changes if desk.rules.bears_on_safety(change, turn.today))
    return replace(turn, member=replace(turn.member, heeded=applied(turn.member.heeded, cautions)))


async def propose(desk: Desk, turn: Turn, changes: tuple[Change, ...]) -> Turn:
    """For a command, whose whole purpose this is."""
    is_own_word = not turn.message.anonymous
    outcome = await desk.proposals.propose(turn.member.id, changes, occasion(turn), is_own_word=is_own_word)
    wording = desk.wording(turn)
    reply = wording.outcome(outcome) or wording.reply(wording.say("unchanged"))
    return answered(await desk.reloaded(turn), reply)


async def hear(desk: Desk, turn: Turn) -> Turn | None:
    said = read(desk, turn)
    if not said.changes:
        return None
    in_passing = bool(said.rest) and (said.asks or not small_talk(said.rest))
    outcome = await desk.proposals.propose(
        turn.member.id,
        said.changes,
        occasion(turn),
        is_own_word=not turn.message.anonymous,
        in_passing=in_passing,
    )
    wording = desk.wording(turn)
    reply = wording.outcome(outcome)
    turn = await desk.reloaded(turn)
    if not (in_passing or turn.answers_again):
        return answered(turn, reply or wording.reply(wording.say("unchanged")))
    if turn.message.anonymous:
        turn = _for_this_turn(desk, turn, said.changes)
    return replace(turn, text=said.rest, addenda=(*turn.addenda, *filter(None, [reply])))


def ask_if_meant(desk: Desk, turn: Turn) -> Turn:
    """A remark that nothing took up may have been a disclosure, and to miss one is worse than to ask."""
    question = turn.question
    if turn.findings is None or question is None or question.asks or turn.addenda or turn.command:
        return turn
    if turn.message.anonymous or not (suspected := desk.reader.suspected(turn.text)):
        return turn
    wording, buttons = desk.wording(turn), []
    for change in against(turn.member.heeded, suspected)[:_MOST_SUSPECTED]:
        label, name = "allergies" if change.field == "allergies" else "conditions", wording.value(change)
        group = desk.kb.groups.get(str(change.value)) if change.field == "groups" else None
        said = group.terms.en[0] if group else change.words or change.value
        buttons.append(wording.button(f"suspected_{label}", "profile", f"{label}: {said}", name=name))
    if not buttons:
        return turn
    asking = wording.reply(wording.say("suspected"), buttons=buttons)
    # Advice on eating the food would be the worst answer to word of a reaction to it.
    is_instead = not turn.findings or (suspected[0].field == "allergies" and len(question.own_subjects) < 2)
    return replace(turn, reply=asking) if is_instead else replace(turn, addenda=(asking,))


async def overhear(desk: Desk, turn: Turn) -> Turn:
    """Beside fixed text for an emergency there is no proposal, but what was disclosed is still heeded."""
    changes = list(read(desk, turn).changes)
    if turn.alert_joins:
        changes.append(Change(field="groups", value=turn.alert_joins))
    if not changes or turn.message.anonymous:
        return turn
    await desk.proposals.heed(turn.member.id, changes, occasion(turn))
    return await desk.reloaded(turn)
