"""No statement of an everyday turn may read a table that grows with the number of members."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import Engine, event

from tests.standins.model import model_server

SAID = (
    "how much salt a day is too much?",
    "I'm 70 kg and allergic to shrimp",
    "/approve",
    "/profile",
    "I had 2 eggs",
    "actually 3 eggs",
    "I had a brocolli quich",
    "1",
    "/undo",
    "my zorblax bar is 200 kcal",
    "/today",
    "/week",
    "/subscribe dinner 19:00",
    "/photos",
    "/new",
    "/forget",
    "/forget confirm",
)
SMALL = ("library_changes", "food_changes", "documents", "corrections", "imported_foods", "CONSTANT ROW")


def is_wasteful(statement, step):
    """A range of time with no member is for sweeping alone."""
    if step.startswith("SCAN"):
        return not any(name in step for name in SMALL)
    return (
        step.startswith("SEARCH")
        and "=?" not in step
        and not statement.startswith("DELETE")
        and "notices" not in step
    )


@pytest.mark.slow
async def test_every_statement_of_a_turn_uses_an_index(start, say):
    statements = {}

    def keep(_connection, _cursor, statement, values, _context, is_many):
        if statement.startswith(("SELECT", "UPDATE", "DELETE", "INSERT")):
            statements[statement] = values[0] if is_many else values

    async with model_server() as model:
        model.default = "Keep salt under 5 g a day [1]."
        app = await start(database_url=None, model={"api_url": model.url})
        event.listen(Engine, "before_cursor_execute", keep)
        try:
            for number, text in enumerate(SAID):
                assert not (await say(text, to=app, channel="web", event_id=str(number))).failed
        finally:
            event.remove(Engine, "before_cursor_execute", keep)
    with closing(sqlite3.connect(app.database.location)) as database:
        plans = {
            s: database.execute(f"EXPLAIN QUERY PLAN {s}", values).fetchall()
            for s, values in statements.items()
        }
    assert len(plans) > 30
    assert [(s, step) for s, plan in plans.items() for *_, step in plan if is_wasteful(s, step)] == []
