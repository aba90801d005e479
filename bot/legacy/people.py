"""The earlier service's users and their chats."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta

from bot.adapters import terminal
from bot.agent.recording import plain_title
from bot.agent.skills.profile.desk import Desk
from bot.agent.skills.profile.form import FIELDS
from bot.app import App
from bot.legacy.source import Installation, Report, Row, from_json, listed, moment
from bot.nutrition.members.changes import LISTS, Change, applied, as_changes, dumped
from bot.nutrition.members.reading.body import aged
from bot.nutrition.members.records import read_member
from bot.nutrition.members.rules import is_plausible
from bot.storage.history import Exchange, Place
from bot.storage.imports import Imports
from bot.storage.members import MemberRows
from bot.storage.web import CHANNEL, gateway_identity

GUEST = "legacy-guest"  # owns the rooms that had no user

_NUMBERS = {"height": "height_cm", "weight": "weight_kg", "age": "born"}
_SEXES = {"male": ("male", "m", "man", "男", "男性"), "female": ("female", "f", "woman", "女", "女性")}
_NOT_ANSWERS = ("__PENDING__", "[FAILED]")


def _names(user: object) -> dict[str, str]:
    """One id served both its gateway and its command line."""
    return {CHANNEL: gateway_identity(str(user or GUEST)), terminal.CHANNEL: str(user or GUEST)}


def _number(column: str, value: object, today: date) -> Change | None:
    try:
        number = float(str(value))
        change = (
            aged(number, None, today) if column == "age" else Change(field=_NUMBERS[column], value=number)
        )
    except (ValueError, OverflowError):
        return None
    return change if is_plausible(change, today) else None


def _changes(desk: Desk, row: Row, report: Report) -> Iterator[Change]:
    today = moment(row["updated_at"]).date()
    if row["nickname"]:
        yield Change(field="nickname", value=str(row["nickname"]))
    gender = str(row["gender"]).strip().lower()
    yield from (Change(field="sex", value=sex) for sex, words in _SEXES.items() if gender in words)
    for column in filter(row.get, _NUMBERS):
        if change := _number(column, row[column], today):
            yield change
        else:
            report.problems.append(f"the {column} of user {row['id']} is not plausible, and was left out")
    for column, fields in FIELDS.items():
        for word in listed(row[column]):
            yield from desk.reader.entry(word, fields[-1], today)


async def _fill_profile(rows: MemberRows, row: Row, changes: list[Change]) -> None:
    """What the member has since told dietbot stands."""
    profile, at = (await read_member(rows)).profile, moment(row["updated_at"])
    known = {change.field for change in as_changes(profile)}
    new = [change for change in changes if change.field in LISTS or change.field not in known]
    await rows.set_profile(approved=applied(profile, new).model_dump(mode="json", exclude_defaults=True))
    typed = await rows.typed_lists()
    await rows.set_typed_lists({name: [*typed.get(name, ()), *listed(row[name])] for name in FIELDS})
    await rows.add_event("approved", dumped(new), CHANNEL, at)
    for change in new:
        if change.field == "weight_kg" and change.value:
            await rows.add_weight(float(change.value), at)


async def import_users(app: App, old: Installation, report: Report) -> None:
    desk = Desk(app)
    for row in old.rows("users"):
        async with app.database.write() as connection:
            imports = Imports(connection)
            if is_new := await imports.claim("user", row["id"]):
                rows = MemberRows(connection, await imports.enrol(_names(row["id"])))
                await _fill_profile(rows, row, list(_changes(desk, row, report)))
        report.count("users", is_new=is_new)


def _summary(room: Row, rows: list[Row]) -> str:
    value = from_json(room["summary"])
    parts = (
        [part.get("summary") if isinstance(part, dict) else part for part in value]
        if isinstance(value, list)
        else [room["summary"]]
    )
    parts += [row["summary"] for row in rows if row["record_type"] == "summary"]
    return "\n".join(dict.fromkeys(str(part) for part in parts if part))


def _exchange(row: Row) -> Exchange:
    answer = str(row["ai_analysis_report"] or "")
    details = {"diet_report": from_json(row["diet_report"])} if row["diet_report"] else {}
    asked, at = str(row["user_message"] or ""), moment(row["created_at"])
    return Exchange(asked, "" if answer.startswith(_NOT_ANSWERS) else answer, at, details)


async def _import_room(
    imports: Imports, key: tuple[str, str], room: Row, rows: list[Row], report: Report
) -> None:
    chats = [row for row in rows if row["record_type"] != "summary"]
    is_new = await imports.claim("room", *key)
    report.count("rooms", is_new=is_new)
    new = []
    for row in chats:
        is_new_row = await imports.claim("chat", row["id"])
        report.count("messages", is_new=is_new_row)
        new += [_exchange(row)] * is_new_row
    if not (is_new or new):
        return
    place = Place(await imports.enrol(_names(key[0])), CHANNEL, key[1])
    titles = [
        room["title"],
        *(row["title"] for row in chats),
        *(row["user_message"] for row in chats),
        key[1],
    ]
    at = max((exchange.at for exchange in new), default=moment(room["updated_at"]))
    await imports.add_room(place, plain_title(str(next(filter(None, titles), "-"))), _summary(room, rows), at)
    for exchange in sorted(new, key=lambda exchange: exchange.at):
        await imports.add_exchange(place, exchange)


async def import_chats(app: App, old: Installation, report: Report) -> None:
    def key(row: Row) -> tuple[str, str]:
        return str(row["user_id"] or ""), str(row["room_id"] or "")

    rooms, said = {key(row): row for row in old.rows("chat_rooms")}, defaultdict(list)
    days = app.settings.model.history_days
    expiring, oldest_kept = 0, datetime.now(UTC) - timedelta(days=days)
    for row in old.rows("diet_chat_history"):
        said[key(row)].append(row)
        expiring += moment(row["created_at"]) < oldest_kept
    for name in dict.fromkeys([*rooms, *said]):
        async with app.database.write() as connection:
            room = rooms.get(name) or defaultdict(lambda: None)
            await _import_room(Imports(connection), name, room, said[name], report)
    if expiring:
        report.problems.append(
            f"{expiring:,} messages are more than {days} days old. Raise DIETBOT_HISTORY_DAYS before you"
            " start the service, or it will delete them"
        )
