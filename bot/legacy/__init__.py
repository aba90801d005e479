"""Import an installation of the earlier service, healthy-diet-agent."""

from pathlib import Path

from bot.app import App
from bot.legacy.documents import import_documents
from bot.legacy.notices import import_notices
from bot.legacy.people import import_chats, import_users
from bot.legacy.source import Report, open_installation


async def import_installation(app: App, given: Path | None) -> Report:
    report = Report()
    with open_installation(given, app.settings) as old:
        await import_users(app, old, report)
        await import_chats(app, old, report)
        await import_documents(app, old, report)
        await import_notices(app, old, report)
    return report
