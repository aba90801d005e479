"""Propose changes to a profile, and decide them exactly once."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from bot.nutrition.members.changes import Change, against, applied, dumped
from bot.nutrition.members.model import Member, Occasion, Proposal
from bot.nutrition.members.records import as_proposal, read_member
from bot.nutrition.members.rules import Refusal, Rules, is_plausible
from bot.storage.members import PENDING, MemberRows, MemberStore

LIFETIME = timedelta(hours=24)
DIETITIANS_LIFETIME = timedelta(days=14)  # the member is not there when it is made


@dataclass(frozen=True, slots=True)
class Outcome:
    proposal: Proposal | None = None
    heeded: Sequence[Change] = ()
    withdrawn: Sequence[Change] = ()
    refusals: Sequence[Refusal] = ()


@dataclass(frozen=True, slots=True)
class Decision:
    status: str  # approved or rejected; otherwise missing, expired, or was_ and an earlier status
    changes: Sequence[Change] = ()
    withdrawn: Sequence[Change] = ()
    refusals: Sequence[Refusal] = ()


async def _audit(rows: MemberRows, action: str, changes: Sequence[Change], occasion: Occasion) -> None:
    if changes:
        await rows.add_event(action, dumped(changes), occasion.channel, occasion.at)


async def _keep_words(rows: MemberRows, changes: Sequence[Change]) -> None:
    """So that the web form shows "shrimp", as it was said, and not "crustaceans"."""
    if words := [c.words for c in changes if c.field == "allergies" and c.words and not c.removes]:
        lists = await rows.typed_lists()
        await rows.set_typed_lists(lists | {"taboo": list(dict.fromkeys([*lists.get("taboo", ()), *words]))})


def _is_among(change: Change, changes: Sequence[Change]) -> bool:
    return any(map(change.is_like, changes))


class Proposals:
    def __init__(self, store: MemberStore, rules: Rules) -> None:
        self._store = store
        self._rules = rules

    async def propose(
        self,
        user_id: int,
        said: Sequence[Change],
        occasion: Occasion,
        *,
        is_own_word: bool = True,
        in_passing: bool = False,
    ) -> Outcome:
        """Something said `in_passing` is not proposed again while it waits."""
        async with self._store.writing(user_id) as rows:
            member = await read_member(rows)
            waiting = [c for p in member.pending(occasion.at) if p.is_own_word for c in p.changes]
            said = self._rules.completed(said, applied(member.heeded, waiting))
            sizes = [change for change in waiting if change.field in ("height_cm", "weight_kg")]
            changes, refusals = self._rules.vetted(said, applied(member.heeded, sizes), occasion.at.date())
            if in_passing and all(_is_among(c, waiting) for c in against(member.profile, changes) or changes):
                return Outcome(refusals=refusals)
            heeded, withdrawn = await self._heed(rows, member, changes, occasion) if is_own_word else ([], [])
            proposal = await self.add(rows, member, changes, occasion, is_own_word=is_own_word)
        return Outcome(proposal, heeded, withdrawn, refusals)

    async def heed(self, user_id: int, said: Sequence[Change], occasion: Occasion) -> None:
        """Propose nothing, as beside an emergency."""
        async with self._store.writing(user_id) as rows:
            member = await read_member(rows)
            changes, _ = self._rules.vetted(
                self._rules.completed(said, member.heeded), member.heeded, occasion.at.date()
            )
            await self._heed(rows, member, [c for c in changes if not c.takes_away], occasion)

    async def _heed(
        self, rows: MemberRows, member: Member, changes: Sequence[Change], occasion: Occasion
    ) -> tuple[list[Change], list[Change]]:
        taken_away = {change.key for change in changes if change.takes_away}
        withdrawn = [change for change in member.disclosed if change.key in taken_away]
        heeded = [
            c for c in against(member.profile, changes) if self._rules.bears_on_safety(c, occasion.at.date())
        ]
        if heeded or withdrawn:
            kept = {
                change.key: change for change in (*member.disclosed, *heeded) if change.key not in taken_away
            }
            await rows.set_profile(disclosed=dumped(kept.values()))
            await _audit(rows, "heeded", [c for c in heeded if not _is_among(c, member.disclosed)], occasion)
            await _audit(rows, "withdrawn", withdrawn, occasion)
        return heeded, withdrawn

    async def add(
        self,
        rows: MemberRows,
        member: Member,
        changes: Sequence[Change],
        occasion: Occasion,
        *,
        is_own_word: bool = False,
        dietitian_id: int | None = None,
    ) -> Proposal | None:
        """In the caller's transaction. None if the profile already says all of it."""
        await self._cancel_older(rows, member, {change.key for change in changes}, occasion)
        if not (new := against(member.profile, changes)):
            return None
        await _audit(rows, "prescribed" if dietitian_id else "proposed", new, occasion)
        row = await rows.add_proposal(
            changes=dumped(new),
            dietitian_id=dietitian_id,
            is_told=dietitian_id is None,
            is_own_word=is_own_word,
            created_at=occasion.at,
            expires_at=occasion.at + (DIETITIANS_LIFETIME if dietitian_id else LIFETIME),
        )
        return as_proposal(row)

    async def _cancel_older(
        self, rows: MemberRows, member: Member, keys: set[str], occasion: Occasion
    ) -> None:
        """An older proposal keeps its other fields. An expired one stays while rejecting it matters."""
        for older in member.undecided:
            left = [change for change in older.changes if change.key not in keys]
            if older.expires_at <= occasion.at and not any(_is_among(c, member.disclosed) for c in left):
                await rows.set_proposal(older.id, status="expired")
                await _audit(rows, "expired", older.changes, occasion._replace(at=older.expires_at))
            elif len(left) < len(older.changes):
                await rows.set_proposal(
                    older.id, changes=dumped(left), status=PENDING if left else "cancelled"
                )
                await _audit(rows, "cancelled", [c for c in older.changes if c not in left], occasion)

    async def decide(self, user_id: int, number: int, occasion: Occasion, *, approves: bool) -> Decision:
        async with self._store.writing(user_id) as rows:
            row = await rows.proposal(number)
            if row is None:
                return Decision("missing")
            proposal, member = as_proposal(row), await read_member(rows)
            if proposal.status == "expired" or (
                approves and proposal.status == PENDING and proposal.expires_at <= occasion.at
            ):
                return Decision("expired", [c for c in member.disclosed if _is_among(c, proposal.changes)])
            if proposal.status != PENDING:
                return Decision(f"was_{proposal.status}")
            await rows.set_proposal(number, status="approved" if approves else "rejected")
            return await (self._approve if approves else self._reject)(rows, member, proposal, occasion)

    async def _approve(
        self, rows: MemberRows, member: Member, proposal: Proposal, occasion: Occasion
    ) -> Decision:
        # Something disclosed since it was proposed may rule part of it out.
        ages = [change for change in proposal.changes if change.field == "born"]
        accepted, refusals = self._rules.vetted(
            proposal.changes, applied(member.heeded, ages), occasion.at.date()
        )
        changes = against(
            member.profile, (change for change in accepted if _is_among(change, proposal.changes))
        )
        settled = {change.key for change in proposal.changes}
        await rows.set_profile(
            approved=applied(member.profile, changes).model_dump(mode="json", exclude_defaults=True),
            disclosed=dumped(change for change in member.disclosed if change.key not in settled),
        )
        for change in changes:
            if change.field == "weight_kg" and change.value:
                await rows.add_weight(float(change.value), proposal.created_at)
        await _keep_words(rows, changes)
        await _audit(rows, "approved", changes, occasion)
        return Decision("approved", changes, refusals=refusals)

    async def _reject(
        self, rows: MemberRows, member: Member, proposal: Proposal, occasion: Occasion
    ) -> Decision:
        withdrawn = [change for change in member.disclosed if _is_among(change, proposal.changes)]
        if withdrawn:
            await rows.set_profile(disclosed=dumped(c for c in member.disclosed if c not in withdrawn))
        await _audit(rows, "rejected", proposal.changes, occasion)
        return Decision("rejected", proposal.changes, withdrawn)

    async def settle(self, rows: MemberRows, changes: Sequence[Change], occasion: Occasion) -> list[Refusal]:
        """What the member entered in a form needs no approval. With any refusal, nothing changes."""
        member = await read_member(rows)
        said = self._rules.completed(against(member.profile, changes), member.heeded)
        ages = [
            change for change in said if change.field == "born" and is_plausible(change, occasion.at.date())
        ]
        accepted, refusals = self._rules.vetted(said, applied(member.heeded, ages), occasion.at.date())
        if not refusals and (proposal := await self.add(rows, member, accepted, occasion)):
            await rows.set_proposal(proposal.id, status="approved")
            await self._approve(rows, member, proposal, occasion)
        return refusals

    async def take_untold(self, user_id: int, occasion: Occasion) -> list[Proposal]:
        """Those that the member has not been shown, which the caller must now show."""
        async with self._store.writing(user_id) as rows:
            untold = [p for p in (await read_member(rows)).pending(occasion.at) if not p.is_told]
            for proposal in untold:
                await rows.set_proposal(proposal.id, is_told=True)
        return untold
