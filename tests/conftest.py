import asyncio
import functools
import ipaddress
import os
import shutil
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack

import pytest
from hypothesis import HealthCheck, settings

from bot.app import open_app
from bot.knowledge.base import load_knowledge
from bot.messages import Incoming
from bot.nutrition.pantry import Foods, Pantry
from bot.nutrition.safety import load_safety
from bot.retrieval.language.vocabulary import Vocabulary
from bot.retrieval.library import Library
from bot.settings import ENVIRONMENT, Settings
from bot.storage.database import Database
from tests.knowledge.sources import GUIDELINES
from tests.standins.postgres import PostgresServer

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--on-postgres", action="store_true", help="start the product on PostgreSQL, not SQLite")


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path, request):
    """No settings from the developer's shell, and no connection that leaves the machine."""
    for name in [*ENVIRONMENT, "DIETBOT_CONFIG", *(n for n in os.environ if n.lower().endswith("_proxy"))]:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("DIETBOT_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("DIETBOT_OFFLINE", "1")
    if not request.node.get_closest_marker("vision"):
        monkeypatch.setenv("DIETBOT_VISION", "0")
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path)
    resolve = socket.getaddrinfo

    def loopback_only(host, *args, **kwargs):
        name = host.decode() if isinstance(host, bytes) else host
        assert name == "localhost" or ipaddress.ip_address(name).is_loopback, f"a test reached for {name}"
        return resolve(host, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)


@pytest.fixture(scope="session")
def kb():
    return load_knowledge()


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@functools.cache
def built_in_foods(cache):
    return Foods(cache=cache / "foods.npz")


@pytest.fixture(scope="session")
def foods(shared_cache):
    return built_in_foods(shared_cache)


@pytest.fixture(scope="session")
def built_in_retriever():
    return []


@pytest.fixture(scope="session")
def built_in_parts(kb):
    return functools.cache(lambda: Vocabulary(kb.concepts)), functools.cache(lambda: load_safety(kb))


@pytest.fixture(autouse=True)
def loaded_once(monkeypatch, kb, shared_cache, built_in_retriever, built_in_parts):
    """Tests that add nothing share the built-in guidelines and foods, which are slow to load."""
    build_retriever, build_foods = Library._build, Pantry._build
    built_in_vocabulary, built_in_safety = built_in_parts

    async def retriever(library, today):
        if library.kb is not kb or await library._store.revision():
            return await build_retriever(library, today)
        if not built_in_retriever or built_in_retriever[0].today != today:
            built_in_retriever[:] = [await build_retriever(library, today)]
        return built_in_retriever[0]

    async def foods(pantry):
        is_plain = pantry._knowledge_base is None and not await pantry.store.revision()
        return built_in_foods(shared_cache) if is_plain else await build_foods(pantry)

    def vocabulary(concepts):
        return built_in_vocabulary() if concepts is kb.concepts else Vocabulary(concepts)

    def safety(own, path=None):
        return built_in_safety() if own is kb and path is None else load_safety(own, path)

    monkeypatch.setattr("bot.retrieval.library.Vocabulary", vocabulary)
    monkeypatch.setattr("bot.nutrition.safety.load_safety", safety)
    monkeypatch.setattr(Library, "_build", retriever)
    monkeypatch.setattr(Pantry, "_build", foods)


@pytest.fixture
def guidelines():
    if not GUIDELINES.is_dir():
        pytest.skip("the source documents are not beside the checkout, in ../shared/guidelines")
    return GUIDELINES


@pytest.fixture(scope="session")
def postgres_server():
    with PostgresServer() as server:
        yield server


@pytest.fixture
def postgres(postgres_server):
    """The address of a new, empty database."""
    return postgres_server.new_database()


@pytest.fixture
def database_url(request):
    return request.getfixturevalue("postgres") if request.config.getoption("--on-postgres") else None


@pytest.fixture(scope="session")
def new_database(tmp_path_factory):
    """Copying the file is quicker than making its tables."""
    home = tmp_path_factory.mktemp("new")

    async def make():
        await (await Database.open(home)).close()

    with ThreadPoolExecutor(1) as thread:  # which leaves the tests' event loop alone
        thread.submit(asyncio.run, make()).result()
    return home / "dietbot.db"


@pytest.fixture
async def start(tmp_path, kb, shared_cache, database_url, new_database):
    """Starts the product with these settings. A second call is a restart on the same data."""
    async with AsyncExitStack() as stack:

        async def start(**values):
            config = Settings.model_validate(
                {"home": tmp_path / "home", "database_url": database_url, "offline": True} | values
            )
            if not config.home.exists():
                config.home.mkdir()
                (config.home / "cache").symlink_to(shared_cache)
                if not config.database_url:
                    shutil.copy(new_database, config.home)
            return await stack.enter_async_context(open_app(config, None if config.knowledge_base else kb))

        yield start


@pytest.fixture
async def app(start):
    return await start()


@pytest.fixture
def say(app):
    async def say(text="", to=app, **fields):
        return await to.assistant.handle(
            Incoming(**{"channel": "terminal", "user_id": "1", "chat_id": "1", "text": text} | fields)
        )

    return say
