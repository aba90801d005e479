"""The member's diary. It is changed through /api/chat."""

from bot.adapters.web.api import Call, Role, Routes
from bot.adapters.web.diary.schemas import DiaryPeriod, Period
from bot.adapters.web.diary.view import desk_of, diary_period

ROUTES = Routes()


@ROUTES.get("/api/diary", Role.GUEST)
async def own_diary(call: Call, query: Period) -> DiaryPeriod:
    """The caller's meals, day by day, with their totals and targets."""
    if call.caller.identity is None:
        raise call.refusal(401, "sign_in")
    # A guest who has never chatted has no row, and reading should not make one.
    return await diary_period(await desk_of(call, await call.known_user() or 0), query)
