"""What is on, and what could be."""

from collections.abc import Iterator, Sequence

from bot.agent.delivery.topics import ALERTS, MEALS, NOTICES, WEEKLY
from bot.agent.skills.subscriptions.desk import Desk
from bot.messages import Button, Reply
from bot.storage.subscriptions import Subscription


async def show_menu(desk: Desk, lead: str | None = None) -> Reply:
    on = await desk.subscriptions()
    whose = "group" if desk.for_group else "own"
    listed = f"{desk.say(f'on.{whose}')}\n{desk.lines(on)}" if on else None
    if not desk.can_be_reached:
        return desk.reply(cannot_reach(desk), listed, buttons=stop_buttons(desk, on))
    buttons = [*_offers(desk, on), *stop_buttons(desk, on)]
    if desk.for_group:
        buttons.append(desk.button(desk.say("button.for_me"), "subscribe", "", whose="me"))
    return desk.reply(lead, listed, desk.say(f"menu.{whose}"), buttons=buttons)


def ask_which_meal(desk: Desk) -> Reply:
    meals = [desk.button(desk.say(f"button.{meal}"), "subscribe", meal) for meal in MEALS]
    every = desk.button(desk.say("button.meals"), "subscribe", "all meals")
    return desk.reply(desk.say("which_meal"), buttons=[*meals, every])


def admins_only(desk: Desk, command: str) -> Reply:
    own = desk.button(desk.say("button.for_me"), "subscribe", "", whose="me")
    return desk.reply(desk.say(f"admins_only.{command}"), buttons=[own])


def cannot_reach(desk: Desk) -> str:
    settings = desk.services.settings
    running = [
        name for name, bot in (("Discord", settings.discord), ("Telegram", settings.telegram)) if bot.token
    ]
    if not running:
        return desk.say("no_bots")
    return desk.say("cannot_reach", platforms=desk.say("or").join(running))


def stop_buttons(desk: Desk, subscriptions: Sequence[Subscription]) -> list[Button]:
    return [
        desk.button(desk.say("button.stop", name=desk.name(s.topic)), "unsubscribe", s.topic)
        for s in subscriptions
    ]


def _offers(desk: Desk, on: Sequence[Subscription]) -> Iterator[Button]:
    taken = {s.topic if s.topic != NOTICES else "now" if s.minute is None else "daily" for s in on}
    if taken >= set(MEALS):
        taken.add("reminder")
    for choice in ("now", "daily") if desk.for_group else ("now", "daily", ALERTS, "reminder", WEEKLY):
        if choice not in taken:
            yield desk.button(desk.say(f"button.{choice}"), "subscribe", choice)
