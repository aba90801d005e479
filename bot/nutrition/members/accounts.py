"""Link one person's accounts, and erase them."""

import re
import secrets
import unicodedata
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.nutrition.members.changes import ADULT_AGE, LISTS, against, age_of, applied, as_changes, dumped
from bot.nutrition.members.model import Occasion, Proposal
from bot.nutrition.members.proposals import Proposals
from bot.nutrition.members.records import read_member
from bot.storage import accounts, web
from bot.storage.database import Database
from bot.storage.members import MemberRows, MemberStore

CODE_LIFETIME = timedelta(minutes=10)
MAX_WRONG_CODES = 5
WRONG_CODES_COUNT_FOR = timedelta(minutes=15)

_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # nothing that looks like something else
_CODE_CHARS = 10


@dataclass(frozen=True, slots=True)
class Linked:
    status: str  # done, wrong, too_many or own
    user_id: int | None = None
    differences: Proposal | None = None  # where the two profiles disagreed


class Accounts:
    def __init__(self, database: Database, proposals: Proposals) -> None:
        self._database = database
        self._store = MemberStore(database)
        self._proposals = proposals

    async def new_code(self, user_id: int, now: datetime) -> str:
        code = "".join(secrets.choice(_ALPHABET) for _ in range(_CODE_CHARS))
        async with self._store.writing(user_id) as rows:
            await accounts.set_code(rows.connection, user_id, "link", code, now + CODE_LIFETIME)
        return f"{code[:5]}-{code[5:]}"

    async def link(self, user_id: int, typed: str, sender: str, occasion: Occasion) -> Linked:
        """`sender` is what wrong codes are counted against. The account that gave out the code is kept."""
        code, now = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper(), occasion.at
        async with self._store.writing(user_id) as joining:
            connection = joining.connection
            wrong = await accounts.count_wrong_codes(connection, sender, now, WRONG_CODES_COUNT_FOR)
            if wrong >= MAX_WRONG_CODES:
                return Linked("too_many")
            owner = await accounts.use_code(connection, "link", code, now)
            if owner is None:
                await accounts.note_wrong_code(connection, sender, now)
                return Linked("wrong")
            if owner == user_id:
                return Linked("own")
            return Linked("done", owner, await self._merge(MemberRows(connection, owner), joining, occasion))

    async def join_discord(self, account: web.Account, discord_id: str, occasion: Occasion) -> bool:
        """For someone who has just proved both to be theirs. False if either is joined to another."""
        async with self._store.writing(account.user_id) as joining:
            if not await web.give_discord_id(joining.connection, account.id, discord_id):
                return False
            kept = await web.user_of(joining.connection, "discord", discord_id)
            if kept != account.user_id:
                await self._merge(MemberRows(joining.connection, kept), joining, occasion)
        return True

    async def _merge(self, kept: MemberRows, joining: MemberRows, occasion: Occasion) -> Proposal | None:
        await kept.lock()
        first, second = await read_member(kept), await read_member(joining)
        for purpose in ("link", "forget"):
            await accounts.drop_code(kept.connection, joining.user_id, purpose)
        ours, theirs = await kept.typed_lists(), await joining.typed_lists()
        await accounts.merge_users(kept.connection, kept.user_id, joining.user_id)
        if ours and theirs:
            await kept.set_typed_lists({n: [*ours.get(n, ()), *theirs.get(n, ())] for n in ours | theirs})

        profile, other = first.profile, second.profile
        if profile.weight_kg and other.weight_kg and (history := await kept.weights()):
            profile, other = (p.model_copy(update={"weight_kg": history[-1].kg}) for p in (profile, other))
        offered = against(profile, as_changes(other))
        added = [change for change in offered if change.field in LISTS or not change.old]
        differing = [change for change in offered if change not in added]
        profile = applied(profile, added)
        minor = [
            c for c in differing if c.field == "born" and age_of(c.value, occasion.at.date()) < ADULT_AGE
        ]
        disclosed = {change.key: change for change in (*minor, *second.disclosed, *first.disclosed)}
        await kept.set_profile(
            approved=profile.model_dump(mode="json", exclude_defaults=True),
            disclosed=dumped(against(profile, disclosed.values())),
        )
        if second.guessed_zone and (second.id < first.id or not first.guessed_zone):
            await kept.set_profile(guessed_zone=second.guessed_zone)  # the older account's days stay put
        await kept.add_event("linked", dumped(added), occasion.channel, occasion.at)
        return await self._proposals.add(kept, await read_member(kept), differing, occasion)

    async def ask_to_forget(self, user_id: int, now: datetime) -> None:
        async with self._store.writing(user_id) as rows:
            await accounts.set_code(rows.connection, user_id, "forget", str(user_id), now + CODE_LIFETIME)

    async def keep(self, user_id: int) -> None:
        async with self._store.writing(user_id) as rows:
            await accounts.drop_code(rows.connection, user_id, "forget")

    async def forget(self, user_id: int, now: datetime) -> bool:
        """Only if the member has just asked to."""
        async with self._store.writing(user_id) as rows:
            if await accounts.use_code(rows.connection, "forget", str(user_id), now) is None:
                return False
            await accounts.erase_user(rows.connection, user_id, await rows.identities())
        await accounts.scrub(self._database)
        return True
