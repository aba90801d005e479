"""What the profile's commands share."""

from dataclasses import replace
from datetime import UTC, date, datetime
from functools import cached_property
from typing import Protocol

from bot.agent.skills.profile.wording import Wording
from bot.agent.turn import Turn
from bot.knowledge.base import KnowledgeBase
from bot.messages import Reply
from bot.nutrition.diary.book import Diary
from bot.nutrition.members.accounts import Accounts
from bot.nutrition.members.model import Occasion
from bot.nutrition.members.proposals import Proposals
from bot.nutrition.members.reading import Reader
from bot.nutrition.members.reading.words import load_words
from bot.nutrition.members.records import Members
from bot.nutrition.members.rules import Rules
from bot.nutrition.members.sharing import Sharing
from bot.nutrition.profile import Profile
from bot.nutrition.safety import Safety
from bot.settings import Settings
from bot.storage.database import Database

_CHANNELS_WITHOUT_BUTTONS = ("terminal",)


def occasion(turn: Turn) -> Occasion:
    return Occasion(datetime.fromtimestamp(turn.now, UTC), turn.message.channel)


def answered(turn: Turn, reply: Reply) -> Turn:
    return replace(turn, reply=reply)


class Services(Protocol):
    settings: Settings
    kb: KnowledgeBase
    database: Database

    @property
    def members(self) -> Members: ...

    @property
    def safety(self) -> Safety: ...

    @property
    def diary(self) -> Diary: ...


class Desk:
    def __init__(self, services: Services) -> None:
        self.services, self.members, self.kb = services, services.members, services.kb
        store = self.members.store
        self.rules = rules = Rules(self.kb.groups, self.safety)
        self.proposals = Proposals(store, rules)
        self.accounts = Accounts(services.database, self.proposals)
        self.sharing = Sharing(store, self.proposals, rules, services.settings.access.dietitians)
        self.words = load_words(services.settings.knowledge_base)

    def safety(self) -> Safety:
        """Loaded only for a message that needs it."""
        return self.services.safety

    @cached_property
    def reader(self) -> Reader:
        return Reader(self.kb.groups, self.words, self.safety)

    def wording(self, turn: Turn) -> Wording:
        wording = self.wording_for(turn.member.profile, turn.language, turn.today)
        return replace(wording, shows_buttons=turn.message.channel not in _CHANNELS_WITHOUT_BUTTONS)

    def wording_for(self, profile: Profile, language: str, today: date) -> Wording:
        is_imperial = profile.units == "imperial" or (profile.units is None and profile.country == "US")
        return Wording(self.kb.groups, self.words, self.safety, language, today, is_imperial)

    async def reloaded(self, turn: Turn, user_id: int | None = None) -> Turn:
        """`user_id` is the account that a link has made, whose zone outranks a guess from this message."""
        member = await self.members.load(user_id or turn.member.id)
        if not (member.profile.time_zone or member.profile.country or (user_id and member.guessed_zone)):
            member = replace(member, zone=turn.member.zone, guessed_zone=turn.member.guessed_zone)
        return replace(turn, member=member)
