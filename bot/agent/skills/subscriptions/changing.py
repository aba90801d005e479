"""Start and stop subscriptions."""

from collections.abc import Iterator, Sequence
from datetime import tzinfo
from zoneinfo import ZoneInfo

from bot.agent.delivery.timing import Timing
from bot.agent.delivery.topics import ALERTS, MEALS, NOTICES, TOPICS, USUAL_MINUTE, USUAL_WEEKDAY, WEEKLY
from bot.agent.skills.subscriptions import menus
from bot.agent.skills.subscriptions.desk import Desk
from bot.agent.skills.subscriptions.words import Wish
from bot.i18n import say
from bot.messages import Reply, escape
from bot.nutrition.members.reading import places
from bot.storage.subscriptions import Subscription

_MEAL_UNTIL_HOUR = (("dinner", 4), ("breakfast", 11), ("lunch", 17), ("dinner", 24))


async def subscribe(desk: Desk, wish: Wish) -> Reply:
    if not desk.can_be_reached:
        return await menus.show_menu(desk)
    place = next((ZoneInfo(str(change.value)) for change in places.zone(wish.rest, {})), None)
    if wish.rest and not place:
        return await menus.show_menu(desk, desk.say("not_understood", words=escape(wish.rest)))
    if place and not desk.for_group and str(place) != str(desk.turn.member.zone):
        return desk.reply(desk.say("zone.in_profile", zone=escape(str(place))))
    if not (topics := await _all_that_is_off(desk) if wish.wants_all else _topics(wish)):
        return menus.ask_which_meal(desk) if wish.wants_reminder else await menus.show_menu(desk)
    if problem := _problem(wish, topics):
        return desk.reply(desk.say(problem))
    zone = place or await _zone_so_far(desk)
    last_notice = await desk.services.notices.last_id()
    wanted = [_subscription(desk, wish, topic, zone, last_notice) for topic in topics]
    await desk.store.save(wanted)
    return desk.reply(
        f"{desk.say('started.group' if desk.for_group else 'started.own')}\n{desk.lines(wanted)}",
        *_notes(desk, wanted, is_zone_given=bool(place)),
        buttons=menus.stop_buttons(desk, wanted),
    )


async def unsubscribe(desk: Desk, wish: Wish) -> Reply:
    if wish.rest:  # a slip of the finger must not end everything
        on = await desk.subscriptions()
        unknown = desk.say("not_understood", words=escape(wish.rest))
        return desk.reply(unknown, desk.lines(on) or desk.say("none"), buttons=menus.stop_buttons(desk, on))
    named = (*wish.topics, *(MEALS if wish.wants_reminder else ()))
    ended = await desk.store.end(desk.subscriber, named or TOPICS)
    left = await desk.subscriptions()
    names = say(desk.turn.language, "list.separator").join(desk.name(t) for t in TOPICS if t in ended)
    return desk.reply(
        desk.say("stopped", names=names) if ended else desk.say("was_off" if left else "none"),
        f"{desk.say('still_on')}\n{desk.lines(left)}" if left else None,
        buttons=menus.stop_buttons(desk, left),
    )


async def _all_that_is_off(desk: Desk) -> tuple[str, ...]:
    """What is on keeps its time."""
    on = {subscription.topic for subscription in await desk.subscriptions()}
    return tuple(topic for topic in ((NOTICES,) if desk.for_group else TOPICS) if topic not in on)


def _topics(wish: Wish) -> tuple[str, ...]:
    if not wish.wants_reminder:
        return wish.topics
    if wish.minute is None:
        return (*wish.topics, "dinner") if wish.topics else ()
    return (*wish.topics, next(meal for meal, until in _MEAL_UNTIL_HOUR if wish.minute < until * 60))


def _problem(wish: Wish, topics: Sequence[str]) -> str | None:
    """Why it cannot be done as it was asked."""
    timed = [topic for topic in topics if topic != ALERTS]
    if wish.weekday is not None and WEEKLY not in topics:
        return "only_weekly"
    if wish.minute is not None and len(timed) > 1:
        return "one_time_each"
    return "alerts_at_once" if not timed and (wish.minute is not None or wish.is_daily) else None


async def _zone_so_far(desk: Desk) -> tzinfo:
    """A group keeps its zone when another admin changes the time."""
    earlier = await desk.subscriptions() if desk.for_group else []
    return next((ZoneInfo(s.zone) for s in earlier if s.zone), desk.turn.member.zone)


def _subscription(desk: Desk, wish: Wish, topic: str, zone: tzinfo, last_notice: int) -> Subscription:
    is_digest = not wish.is_at_once and (wish.is_daily or wish.minute is not None)
    minute = weekday = due_at = None
    if topic != ALERTS and (topic != NOTICES or is_digest):
        minute = USUAL_MINUTE[topic] if wish.minute is None else wish.minute
        if topic == WEEKLY:
            weekday = USUAL_WEEKDAY if wish.weekday is None else wish.weekday
        due_at = Timing(zone, minute, weekday).next_after(desk.now)
    kept_zone = zone.key if desk.for_group and due_at and isinstance(zone, ZoneInfo) else None
    language = desk.turn.language
    return Subscription(
        desk.subscriber, topic, language, desk.now, minute, weekday, kept_zone, last_notice, due_at=due_at
    )


def _notes(desk: Desk, wanted: Sequence[Subscription], *, is_zone_given: bool) -> Iterator[str]:
    topics, member, language = {s.topic for s in wanted}, desk.turn.member, desk.turn.language
    if ALERTS in topics:
        allergies = member.as_told(desk.now).allergies
        names = [escape(desk.services.safety.allergen_name(name, language)) for name in allergies]
        listed = say(language, "list.separator").join(names)
        yield desk.say("allergens.known", names=listed) if names else desk.say("allergens.none")
    if topics & {NOTICES, ALERTS}:
        yield desk.say("from_now")
    is_timed = any(subscription.due_at for subscription in wanted)
    if is_timed and not is_zone_given and (desk.for_group or not member.profile.time_zone):
        yield desk.say("zone.group" if desk.for_group else "zone.own")
