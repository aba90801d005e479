"""What a member or a channel asks to be sent."""

from collections.abc import Collection
from dataclasses import replace

from bot.agent.delivery.topics import NOTICES
from bot.agent.skills.subscriptions import menus
from bot.agent.skills.subscriptions.changing import subscribe, unsubscribe
from bot.agent.skills.subscriptions.desk import Desk, Services
from bot.agent.skills.subscriptions.words import NoSuchTime, Wish, read_request, read_wish
from bot.agent.turn import Turn
from bot.i18n import say
from bot.messages import Reply


class SubscriptionsSkill:
    commands: Collection[str] = ("subscribe", "unsubscribe")

    def __init__(self, services: Services) -> None:
        self._services = services

    async def run(self, turn: Turn) -> Turn:
        try:
            wish = read_wish(turn.text)
        except NoSuchTime:
            return replace(turn, reply=Reply(say(turn.language, "subscription.no_such_time"), turn.language))
        return replace(turn, reply=await self._carry_out(turn, turn.command or "", wish))

    async def hear(self, turn: Turn) -> Turn | None:
        """Only in private: in a group, adapters look up who is an admin for the commands alone."""
        request = read_request(turn.text) if turn.message.private else None
        return replace(turn, reply=await self._carry_out(turn, *request)) if request else None

    async def _carry_out(self, turn: Turn, command: str, wish: Wish) -> Reply:
        is_personal = wish.wants_reminder or any(topic != NOTICES for topic in wish.topics)
        for_group = not turn.message.private and wish.whose != "me" and not is_personal
        desk = Desk(turn, self._services, for_group)
        if wish.whose == "channel" and not for_group:
            return desk.reply(desk.say("not_a_group" if turn.message.private else "only_private"))
        if not for_group and turn.message.user_id == turn.message.community_id:
            return replace(desk.reply(desk.say("no_person")), private=False)
        if for_group and not turn.message.manages_chat:
            if command == "subscribe" and wish == Wish():
                return await menus.show_menu(replace(desk, for_group=False))
            return menus.admins_only(desk, command)
        return await (subscribe if command == "subscribe" else unsubscribe)(desk, wish)
