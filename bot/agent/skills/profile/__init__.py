"""The profile: proposals and their approval, linking, sharing and erasing."""

from collections.abc import Awaitable, Callable, Collection
from dataclasses import replace

from bot.agent.skills.profile import accounts, clients, deciding, hearing, showing
from bot.agent.skills.profile.desk import Desk, Services, occasion
from bot.agent.turn import Turn


def _awaiting(turn: Turn) -> Turn:
    """A plain yes or no answers a proposal only if that is the one thing that the reply asks."""
    if not (turn.reply and turn.message.private) or (
        turn.addenda and turn.reply.buttons and turn.findings is None
    ):
        return turn
    buttons = (button.data.split(":") for part in (turn.reply, *turn.addenda) for button in part.buttons)
    numbers = [int(data[-1]) for data in buttons if data[0] == "approve"]
    context = turn.context.model_copy(update={"proposal": numbers[0] if len(numbers) == 1 else None})
    return replace(turn, context=context)


class ProfileSkill:
    def __init__(self, services: Services) -> None:
        self._desk = Desk(services)
        self._handlers: dict[str | None, Callable[[Desk, Turn], Awaitable[Turn]]] = {
            "profile": showing.profile,
            "approve": deciding.decide,
            "reject": deciding.decide,
            "pending": deciding.pending,
            "link": accounts.link,
            "forget": accounts.forget,
            "share": clients.share,
            "unshare": clients.share,
            "clients": clients.clients,
        }
        self.commands: Collection[str] = frozenset(filter(None, self._handlers))

    async def run(self, turn: Turn) -> Turn:
        return await self._handlers[turn.command](self._desk, turn)

    async def hear(self, turn: Turn) -> Turn | None:
        if command := hearing.asks_to_see(turn.text):
            return await self.run(replace(turn, command=command[0], text=command[1]))
        return await hearing.hear(self._desk, turn)

    async def overhear(self, turn: Turn) -> Turn:
        return await hearing.overhear(self._desk, turn)

    def review(self, turn: Turn) -> Turn:
        return hearing.ask_if_meant(self._desk, turn)

    async def follow(self, turn: Turn) -> Turn:
        """Show what a dietitian has proposed since the member's last turn."""
        if all(proposal.is_told for proposal in turn.member.pending(occasion(turn).at)):
            return _awaiting(turn)
        untold = await self._desk.proposals.take_untold(turn.member.id, occasion(turn))
        offers = tuple(map(self._desk.wording(turn).offer, untold))
        context = turn.context.model_copy(update={"asked_to_forget": False})
        return replace(turn, addenda=(*turn.addenda, *offers), context=context)
