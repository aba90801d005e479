"""Build the model and the assistant from the product's other parts."""

from typing import TYPE_CHECKING, Any

from bot.agent.model import Model
from bot.storage.conversations import ConversationStore
from bot.storage.usage import UsageStore

if TYPE_CHECKING:
    from bot.agent.assistant import Assistant


def build_model(app: Any) -> Model | None:
    settings = app.settings.model
    return Model(settings, app.kb.instructions, UsageStore(app.database)) if settings.is_set else None


def build_assistant(app: Any) -> "Assistant":
    return assistant_with(app, app.model)


def assistant_with(app: Any, model: Model | None) -> "Assistant":
    from bot.agent.assistant import Assistant  # LangGraph is slow to import, and most commands need none

    store = ConversationStore(app.database)
    return Assistant(app.settings, app.library, store, app.members, model, app.skills, app.history, app)
