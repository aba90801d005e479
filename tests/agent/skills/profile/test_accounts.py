import re
from datetime import UTC, date, datetime

from sqlalchemy import JSON, Boolean, Date, DateTime, Float, Integer, LargeBinary, func, select

from bot.nutrition.profile import Profile
from bot.storage.accounts import user_columns
from bot.storage.tables import metadata

TELEGRAM = {"channel": "telegram", "user_id": "7"}
SAMPLES = {
    Integer: 1,
    Float: 1.0,
    Boolean: True,
    JSON: [],
    Date: date(2020, 1, 1),
    DateTime: datetime.now(UTC),
}


def code_in(reply):
    return re.search(r"/link [\w-]+", reply.text)[0]


async def sample(connection, column, user_id, marker):
    for key in column.foreign_keys:
        if "user_id" in key.column.table.c:
            return await connection.scalar(select(key.column).filter_by(user_id=user_id))
    return marker.encode() if isinstance(column.type, LargeBinary) else SAMPLES.get(type(column.type), marker)


async def fill(app, user_id, marker):
    """A row in each table that has none of this user's, whichever feature owns the table."""
    async with app.database.write() as connection:
        for column in (column for column in user_columns() if column.name == "user_id"):
            if not await connection.scalar(select(func.count()).where(column == user_id)):
                needed = (
                    c for c in column.table.c if not c.nullable and c is not column.table.autoincrement_column
                )
                row = {c.name: await sample(connection, c, user_id, marker) for c in needed}
                await connection.execute(column.table.insert(), row | {"user_id": user_id})


async def counts(app, *user_ids):
    async with app.database.read() as connection:
        return {
            column.table.name: await connection.scalar(select(func.count()).where(column.in_(user_ids)))
            for column in user_columns()
            if column.name == "user_id"
        }


async def test_linking_keeps_the_rows_of_both_in_every_table(talk, app, member, wait):
    await talk("I'm 170 cm, 70 kg and allergic to egg|/approve|I have CKD")
    wait(days=1)
    await talk("I'm 172 cm, 69 kg and allergic to soy|/approve|I'm pregnant|/language 中文", **TELEGRAM)
    await fill(app, 1, "one")
    await fill(app, 2, "two")
    before = await counts(app, 1, 2)
    code = code_in(await talk("/link"))
    reply = await talk(code.lower(), **TELEGRAM)
    after = await counts(app, 1)
    one_each = {"profiles", "typed_lists", "photo_consents", "member_usage"}  # the last, one a day
    assert {name for name in before if after[name] < before[name]} == one_each
    assert "170 公分 → 172 公分" in reply.text
    assert (await member()).profile == Profile(height_cm=170, weight_kg=69, allergies=("egg", "soy"))
    assert set((await member()).heeded.groups) == {"kidney-disease", "pregnant"}
    assert "懷孕" in (await talk("can I drink wine?")).text
    assert "wrong, used or expired" in (await talk(code, user_id="3")).text


async def test_a_code_expires_and_guessing_is_limited(talk, wait):
    old = await talk("/link", private=False)
    assert old.private
    wait(minutes=11)
    assert "expired" in (await talk(code_in(old), **TELEGRAM)).text
    await talk("|".join(["/link AAAAA-AAAAA"] * 4), **TELEGRAM)
    assert "Too many" in (await talk(code_in(await talk("/link")), **TELEGRAM)).text
    wait(minutes=16)
    assert "are linked" in (await talk(code_in(await talk("/link")), **TELEGRAM)).text


async def test_forgetting_needs_a_fresh_confirmation(talk, wait, member):
    await talk("call me Sam|/approve|/forget confirm|/forget confirm|/forget|/forget cancel|/forget confirm")
    erase = (await talk("/forget")).buttons[0].data
    await talk("", button=erase, user_id="2")
    wait(minutes=11)
    assert "Nothing was erased" in (await talk("", button=erase)).text
    await talk("/forget|ok|no|yes")
    assert (await member()).profile.nickname == "Sam"
    assert "is erased" in (await talk("delete my data|yes")).text


async def test_forgetting_leaves_no_trace_in_any_table_or_file(talk, app):
    who = {"channel": "telegram", "user_id": "zqxmarker-id"}
    await talk("call me Zqxmarker|/approve|I'm allergic to zqxmarker|how much salt zqxmarker?", **who)
    await talk("call me Bystander|/approve")
    await fill(app, 1, "zqxmarker")

    def on_disk():
        return b"".join(path.read_bytes() for path in app.settings.home.glob("dietbot.db*")).lower()

    assert b"zqxmarker" in on_disk()
    assert "is erased" in (await talk("/forget|/forget confirm", **who)).text
    assert not any((await counts(app, 1)).values())
    async with app.database.read() as connection:
        rows = [(await connection.execute(select(table))).all() for table in metadata.sorted_tables]
    assert "zqxmarker" not in str(rows).lower()
    assert b"zqxmarker" not in on_disk()
    assert "Bystander" in (await talk("/profile")).text


async def test_a_code_as_the_first_message_leaves_the_time_zone_alone(say, member):
    code = (await say("/link", locale="zh-TW")).text.split("/link ")[1][:11]
    await say(f"/link {code}", user_id="2", locale="en-US")
    assert (await member()).guessed_zone == "Asia/Taipei"
