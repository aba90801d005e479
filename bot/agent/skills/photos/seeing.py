"""Answer a message that has photos."""

import asyncio
from dataclasses import replace

from bot.agent.skills.diary.meals import likely_slot
from bot.agent.skills.photos import deciding, questions, wording
from bot.agent.skills.photos.desk import TOOL, Desk
from bot.agent.skills.photos.draft import Draft, to_json
from bot.agent.skills.photos.fixing import Fixer
from bot.agent.skills.photos.looking import Sight, look, pictures
from bot.agent.skills.photos.words import Remarks, read_remarks
from bot.messages import File, Progress, Reply, ToolUse
from bot.nutrition.model import Meal


async def _with_caption(desk: Desk, sight: Sight, remarks: Remarks) -> tuple[Draft, list[str]]:
    """The draft, and the words of the caption that said nothing of the meal."""
    draft, unread, when = sight.draft, [], remarks.when
    if remarks.fixes:
        fixer = Fixer(desk, await desk.diary.kitchen(), draft)
        unread = [fix.said for fix in remarks.fixes if not fixer.apply(fix)]
        draft = fixer.draft
        sight.notes += fixer.notes if sight.draft.dishes else []
    for fix in remarks.fixes:
        when = when.or_else(fix.when)
    day = when.day or desk.today
    slot = when.slot or await likely_slot(desk.diary, day, Meal(tuple(draft.items)))
    return replace(draft, day=day, slot=slot, subject=desk.subject), unread


async def _keep(desk: Desk, sight: Sight, draft: Draft) -> tuple[int, tuple[File, ...]]:
    drawn = await asyncio.to_thread(pictures, sight.images, draft)
    kept = drawn if desk.services.settings.photos.keep_days else []
    meal_id, ids = await desk.album.store.add(
        desk.user_id, desk.now, to_json(draft), wording.summary(desk, draft), kept
    )
    names = [f"photo-{id_}.jpg" for id_ in ids] or [f"meal-{at + 1}.jpg" for at in range(len(drawn))]
    files = []
    for at, (name, picture) in enumerate(zip(names, drawn, strict=True)):
        dishes = (f"{d.number} {d.item.food.name_in(desk.language)}" for d in draft.dishes if d.photo == at)
        description = desk.say("picture", dishes=desk.diary.words.listed(dishes))
        files.append(File(name, "image/jpeg", picture.outlined, description))
    return meal_id, tuple(files)


async def see(desk: Desk) -> tuple[Reply, str]:
    """The reply, and any question in the caption that is not about the meal."""
    if listener := desk.turn.message.listener:
        await listener(Progress("status", desk.say("looking")))
    sight = await look(desk)
    remarks = read_remarks(desk.turn.text, desk.today)
    draft, unread = await _with_caption(desk, sight, remarks)
    is_about_it = bool(remarks.question) and questions.is_about_it(remarks.question, came_with_it=True)
    left = ", ".join([*unread, remarks.question]) if remarks.question and not is_about_it else ""
    if not draft.dishes:
        text = "\n".join(sight.notes)
        tools = (ToolUse(TOOL, "error", sight.cause or "no_food"),)
        reply = Reply(text, desk.language, private=bool(sight.images), tools=tools)
        return reply, desk.turn.text if sight.cause == "not_a_photo" and not is_about_it else left
    if not sight.images:
        sight.notes.append(desk.say("from_caption"))
    if remarks.has_bad_day:
        sight.notes.append(desk.diary.say("no_such_day"))
    if is_about_it:
        sight.notes.insert(0, questions.answer(desk, draft, remarks.question, leads_the_list=True))
    meal_id, files = await _keep(desk, sight, draft)
    reply = deciding.show(desk, draft, meal_id, 0, sight.notes, cites=not left)
    seen = desk.diary.words.listed(item.food.name_in(desk.language) for item in draft.items)
    return replace(reply, files=files, tools=(ToolUse(TOOL, "success", seen),)), left
