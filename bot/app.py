"""Build the product's parts from the settings, and close them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from bot.agent.model import Model
from bot.agent.wiring import build_assistant, build_model
from bot.errors import SetupError
from bot.knowledge.base import KnowledgeBase, load_knowledge, with_prompts
from bot.nutrition.diary.book import Diary
from bot.nutrition.members.records import Members
from bot.retrieval.library import Library
from bot.scheduler import Scheduler
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.diary import DiaryStore
from bot.storage.documents import DocumentStore
from bot.storage.foods import FoodStore
from bot.storage.history import HistoryStore
from bot.storage.jobs import JobStore
from bot.storage.leases import Leases
from bot.storage.members import MemberStore

if TYPE_CHECKING:
    from bot.agent.assistant import Assistant
    from bot.agent.delivery import Delivery
    from bot.agent.skills import Skill
    from bot.agent.skills.photos.album import Album
    from bot.jobs import Job
    from bot.nutrition.ideas import Ideas
    from bot.nutrition.pantry import Pantry
    from bot.nutrition.safety import Safety
    from bot.nutrition.targets import Targets
    from bot.retrieval.uploads import Uploads
    from bot.sync.notices import Notices
    from bot.vision.service import Vision


@dataclass
class App:
    settings: Settings
    kb: KnowledgeBase
    database: Database

    @cached_property
    def documents(self) -> DocumentStore:
        return DocumentStore(self.database)

    @cached_property
    def library(self) -> Library:
        return Library(self.kb, self.documents, self.settings.cache_folder)

    @cached_property
    def uploads(self) -> "Uploads":
        from bot.retrieval.uploads import Uploads
        from bot.storage.uploads import UploadStore

        return Uploads(UploadStore(self.database), self.documents, self.library, self.leases)

    @cached_property
    def pantry(self) -> "Pantry":
        from bot.nutrition.pantry import Pantry

        return Pantry(FoodStore(self.database), self.settings.cache_folder, self.settings.knowledge_base)

    @cached_property
    def safety(self) -> "Safety":
        from bot.nutrition.safety import load_safety

        return load_safety(self.kb, self.settings.knowledge_base)

    @cached_property
    def targets(self) -> "Targets":
        from bot.nutrition.targets import load_targets

        return load_targets(self.safety, self.settings.knowledge_base)

    @cached_property
    def ideas(self) -> "Ideas":
        from bot.nutrition.ideas import load_ideas

        return load_ideas(self.safety, self.settings.knowledge_base)

    @cached_property
    def model(self) -> Model | None:
        return build_model(self)

    @cached_property
    def members(self) -> Members:
        return Members(MemberStore(self.database), lambda: self.safety, self.settings.agent.time_zone)

    @cached_property
    def diary(self) -> Diary:
        return Diary(DiaryStore(self.database))

    @cached_property
    def history(self) -> HistoryStore:
        return HistoryStore(self.database)

    @cached_property
    def vision(self) -> "Vision":
        from bot.vision.service import Vision

        return Vision(self)

    @cached_property
    def album(self) -> "Album":
        from bot.agent.skills.photos.album import Album

        return Album(self)

    @cached_property
    def notices(self) -> "Notices":
        from bot.sync.notices import Notices

        return Notices(self)

    @cached_property
    def delivery(self) -> "Delivery":
        from bot.agent.delivery import Delivery

        return Delivery(self)

    @cached_property
    def leases(self) -> Leases:
        return Leases(self.database)

    @cached_property
    def scheduler(self) -> Scheduler:
        return Scheduler(JobStore(self.database), self.leases)

    @property
    def jobs(self) -> "list[Job]":
        syncs = self.notices.jobs if self.settings.features.mohw_enabled else []
        return [*syncs, *self.assistant.jobs, *self.delivery.jobs, *self.album.jobs]

    @cached_property
    def skills(self) -> "list[Skill]":
        """In the order in which they hear a message. 高蛋白早餐 is no meal, so foods precede the diary."""
        from bot.agent.skills.articles import ArticlesSkill
        from bot.agent.skills.diary import DiarySkill
        from bot.agent.skills.foods import FoodsSkill, Kitchen, TargetsSkill
        from bot.agent.skills.notices import NoticesSkill
        from bot.agent.skills.photos import PhotosSkill
        from bot.agent.skills.profile import ProfileSkill
        from bot.agent.skills.subscriptions import SubscriptionsSkill
        from bot.agent.skills.talk import TalkSkill

        kitchen = Kitchen(self)
        return [
            ProfileSkill(self),
            PhotosSkill(self),
            ArticlesSkill(self),
            SubscriptionsSkill(self),
            TalkSkill(),
            NoticesSkill(self),
            FoodsSkill(kitchen),
            DiarySkill(self),
            TargetsSkill(kitchen),
        ]

    @cached_property
    def assistant(self) -> "Assistant":
        return build_assistant(self)


def open_knowledge(settings: Settings, loaded: KnowledgeBase | None = None) -> KnowledgeBase:
    kb = loaded or load_knowledge(settings.knowledge_base)
    if settings.agent.region and settings.agent.region not in kb.authorities:
        raise SetupError(f"DIETBOT_REGION (agent.region) must be one of: {', '.join(kb.authorities)}.")
    prompts = [settings.agent.system_prompt_file, settings.agent.rules_file]
    return with_prompts(kb, settings.knowledge_base, *prompts) if any(prompts) else kb


async def open_database(settings: Settings) -> Database:
    try:
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SetupError(
            f"Cannot use {settings.home} as the data folder ({error.strerror}). Set DIETBOT_HOME."
        ) from None
    return await Database.open(
        settings.home, settings.database_url.get_secret_value() if settings.database_url else None
    )


@asynccontextmanager
async def open_app(settings: Settings, kb: KnowledgeBase | None = None) -> AsyncIterator[App]:
    kb = open_knowledge(settings, kb)
    database = await open_database(settings)
    app = App(settings, kb, database)
    try:
        yield app
    finally:
        if "vision" in vars(app):
            await app.vision.close()
        await database.close()
