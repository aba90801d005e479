"""Typed answers, fixes and questions after a photo. The database is asked only if the words could be one."""

from dataclasses import replace
from datetime import timedelta

from bot.agent.skills.photos import deciding, questions
from bot.agent.skills.photos.desk import Desk
from bot.agent.skills.photos.draft import Draft, from_json
from bot.agent.skills.photos.fixing import Fixer
from bot.agent.skills.photos.words import DISCARD, FIX, FOR_THE_PHOTO, LOG, Fix, Remarks, read_remarks
from bot.messages import Reply
from bot.nutrition.diary.matching import places_of, terms
from bot.nutrition.diary.words import cues, requests
from bot.nutrition.diary.words.telling import has_topic, is_question
from bot.nutrition.diary.words.when import When
from bot.storage.photos import MealRow

TYPED_FOR = timedelta(hours=1)
_LONGEST_NAME = 4  # words or Chinese characters


async def _latest(desk: Desk) -> tuple[MealRow, Draft] | None:
    meal = await desk.album.store.meal(desk.user_id)
    is_recent = meal and desk.now - meal.touched_at <= TYPED_FOR
    return (meal, from_json(meal.content)) if meal and meal.content and is_recent else None


async def _has_moved_on(desk: Desk, meal: MealRow, draft: Draft) -> bool:
    """Whether "that" would now mean another question, or another meal."""
    logged = await desk.diary.diary.latest(desk.user_id, 1)
    has_logged_another = any(entry.logged_at > meal.touched_at for entry in logged)
    return has_logged_another or desk.subject not in ("", draft.subject)


async def _decide(desk: Desk, text: str) -> Reply | None:
    if (found := await _latest(desk)) is None:
        return None
    meal, draft = found
    says_log = LOG.whole(text) is not None
    if offer := await desk.diary.diary.store.offered(desk.user_id, meal.touched_at, None):
        # The diary has asked something since, so these words may be meant for that.
        is_free = says_log and not offer[1] and meal.entry_id is None
        return deciding.show(desk, draft, meal.id, meal.version, ()) if is_free else None
    if meal.entry_id is not None:
        return desk.saying("already_logged") if says_log else None
    if not (cues.ATE.search(text) or FOR_THE_PHOTO.search(text)) and await _has_moved_on(desk, meal, draft):
        return None
    if requests.is_yes(text) and not says_log and desk.turn.member.pending(desk.now):
        return desk.saying("yes_to_what")
    if says_log or requests.is_yes(text):
        return await deciding.log(desk, meal, draft)
    if DISCARD.whole(text) is not None:
        return await deciding.discard(desk, meal)
    dish = draft.dish(requests.read_choice(text) or 0)
    return deciding.menu(desk, meal, dish) if dish else deciding.choose_dish(desk, meal, draft)


async def _answer(desk: Desk, question: str) -> Reply | None:
    found = await _latest(desk)
    if not found or found[0].entry_id is not None or await _has_moved_on(desk, *found):
        return None
    return desk.reply(questions.answer(desk, found[1], question, leads_the_list=False))


def _could_name_a_dish(fix: Fix) -> bool:
    is_another_meal = cues.ATE.search(fix.said) or cues.HAD.search(fix.said)
    is_short = len(terms(fix.said)) <= _LONGEST_NAME
    return bool(is_short or cues.COUNTED.search(fix.said)) and not (
        is_another_meal or fix.when or has_topic(fix.said)
    )


def _is_its_time(when: When, draft: Draft) -> bool:
    return when.day in (None, draft.day) and when.slot in (None, draft.slot)


async def _is_for_the_diary(desk: Desk, fix: Fix, draft: Draft) -> bool:
    if not terms(fix.target) or places_of(fix.target, [draft.entry(desk.now)]):
        return False
    return bool(places_of(fix.target, await desk.diary.diary.on(desk.user_id, desk.today)))


async def _fix(desk: Desk, remarks: Remarks) -> Reply | None:
    if (found := await _latest(desk)) is None or found[0].entry_id is not None:
        return None
    (meal, draft), fixes = found, remarks.fixes
    names_a_dish = any(fix.number or places_of(fix.target, [draft.entry(desk.now)]) for fix in fixes)
    if not all(_is_its_time(fix.when, draft) for fix in fixes):
        return None
    if any([await _is_for_the_diary(desk, fix, draft) for fix in fixes]):
        return None
    if not names_a_dish and await _has_moved_on(desk, meal, draft):
        return None
    is_only_names = all(fix.kind == "name" for fix in fixes)
    fixer = Fixer(desk, await desk.diary.kitchen(), draft)
    unread = [fix.said for fix in fixes if not fixer.apply(fix, only_seen=is_only_names)]
    if unread and (is_only_names or len(unread) == len(fixes)):
        return None
    notes = fixer.notes + [desk.say("fix.unread", words=desk.diary.words.quoted(unread))] * bool(unread)
    if fixer.draft is draft and not remarks.when:
        return desk.reply("\n".join(notes))
    moved = replace(fixer.draft, day=remarks.when.day or draft.day, slot=remarks.when.slot or draft.slot)
    return await deciding.revise(desk, meal, moved, notes)


async def hear(desk: Desk) -> Reply | None:
    """Raises Stale and NoSuchDay."""
    said, text = desk.turn.text, requests.bare(desk.turn.text)
    if is_question(said) and not requests.is_polite(said):
        is_about_it = questions.is_about_it(said, came_with_it=False) or questions.is_bare(said)
        return await _answer(desk, said) if is_about_it else None
    if requests.read_choice(text) or any(kind.whole(text) is not None for kind in (LOG, DISCARD, FIX)):
        return await _decide(desk, text)
    if requests.command_in(text) or requests.day_asked_for(text, desk.today):
        return None
    remarks = read_remarks(text, desk.today)
    could_fix = all(map(_could_name_a_dish, remarks.fixes)) if remarks.fixes else bool(remarks.when)
    could_fix = could_fix or any(fix.kind != "name" for fix in remarks.fixes)
    return await _fix(desk, remarks) if could_fix else None
