"""What members let the operator's dietitians see and propose."""

from collections.abc import Sequence

from bot.nutrition.members.changes import Change, dumped
from bot.nutrition.members.model import Occasion
from bot.nutrition.members.proposals import Outcome, Proposals
from bot.nutrition.members.records import read_member
from bot.nutrition.members.rules import Rules
from bot.storage.members import MemberStore
from bot.storage.web import nutritionists


class Sharing:
    def __init__(
        self, store: MemberStore, proposals: Proposals, rules: Rules, dietitians: frozenset[str]
    ) -> None:
        self._store = store
        self._proposals = proposals
        self._rules = rules
        self.dietitians = dietitians

    async def everyone(self) -> set[str]:
        """The dietitians whom the settings name, and the web accounts with the nutritionist's role."""
        async with self._store.connect() as connection:
            return await nutritionists(connection) | self.dietitians

    async def is_sharing(self, user_id: int) -> bool:
        dietitians = await self.everyone()
        async with self._store.reading(user_id) as rows:
            return bool(await rows.shared_with() & dietitians)

    async def share(self, user_id: int, occasion: Occasion) -> None:
        dietitians = await self.everyone()
        async with self._store.writing(user_id) as rows:
            if await rows.shared_with() != dietitians:
                await rows.share_with(dietitians, occasion.at)
                await rows.add_event("shared", [], occasion.channel, occasion.at)

    async def revoke(self, user_id: int, occasion: Occasion) -> bool:
        """Whether there was anything to revoke. What a dietitian has proposed lapses with it."""
        async with self._store.writing(user_id) as rows:
            if not await rows.shared_with():
                return False
            await rows.share_with(set(), occasion.at)
            await rows.add_event("unshared", [], occasion.channel, occasion.at)
            for proposal in (await read_member(rows)).undecided:
                if proposal.dietitian_id:
                    await rows.set_proposal(proposal.id, status="cancelled")
                    await rows.add_event("cancelled", dumped(proposal.changes), occasion.channel, occasion.at)
        return True

    async def _licences(self, user_id: int) -> set[str]:
        dietitians = await self.everyone()
        async with self._store.reading(user_id) as rows:
            return await rows.identities() & dietitians

    async def clients(self, user_id: int) -> list[int] | None:
        """None for someone who is no dietitian."""
        licences = await self._licences(user_id)
        return await self._store.sharing_with(licences) if licences else None

    async def propose(
        self, dietitian_id: int, client_id: int, limits: Sequence[Change], occasion: Occasion
    ) -> Outcome | None:
        """None unless the client shares with this dietitian."""
        licences = await self._licences(dietitian_id)
        async with self._store.writing(client_id) as rows:
            if not await rows.shared_with() & licences:
                return None
            client = await read_member(rows)
            changes, refusals = self._rules.vetted(limits, client.heeded, occasion.at.date())
            if refusals:
                return Outcome(refusals=refusals)
            return Outcome(
                await self._proposals.add(rows, client, changes, occasion, dietitian_id=dietitian_id)
            )
