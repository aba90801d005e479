"""Meal photos and their records. An analysis is a record; the diary is written only on confirmation."""

import base64
from datetime import datetime
from typing import Annotated, Any

from pydantic import Field

from bot.adapters.markup import to_plain
from bot.adapters.web.access.addresses import browser_locale
from bot.adapters.web.api import ApiError, Call, InvalidField, Paging, Role, Routes, RowId, Schema, Upload
from bot.agent.skills.photos.desk import meal_in, pressing
from bot.messages import Attachment, Incoming, Reply
from bot.storage.photos import MealRow
from bot.storage.web import CHANNEL

ROUTES = Routes()

_CAPTION_CHARS = 1000
_OUTAGES = ("not_installed", "broken", "busy")
_GROUPS = {"protein_meat": "protein"} | {
    name: name for name in ("grain", "vegetable", "fruit", "dairy", "nuts")
}


class PhotoForm(Schema):
    image: Upload
    caption: Annotated[str, Field(max_length=_CAPTION_CHARS)] = ""


class RecordId(Schema):
    record_id: RowId


class RecordPaging(Paging):
    limit: int = Field(default=1000, ge=1, le=1000)


class Record(Schema):
    """A figure is null where it is unknown, or is not shown to this member."""

    id: int
    created_at: datetime
    is_logged: bool
    total_calories: int | None
    energy_range_kcal: list[int] | None
    ai_score: int | None
    ai_health_score: int | None
    ai_evaluation: str
    grain_calories: int | None
    protein_meat_calories: int | None
    vegetable_calories: int | None
    grain_area: float
    protein_meat_area: float
    vegetable_area: float
    fruit_area: float
    dairy_area: float
    nuts_area: float


class Analysis(Record):
    ai_comment: str
    image_base64: str | None


class RecordImage(Schema):
    image_base64: str


class Confirmed(Schema):
    message: str


def _fields(meal: MealRow) -> dict[str, Any]:
    summary, calories = meal.summary, meal.summary["calories"]
    return {
        "id": meal.id,
        "created_at": meal.made_at,
        "is_logged": meal.entry_id is not None,
        "total_calories": summary["energy_kcal"],
        "energy_range_kcal": summary["energy_range_kcal"],
        "ai_score": summary["score"],
        "ai_health_score": summary["score"],
        "ai_evaluation": to_plain(summary["comment"]),
        **{f"{name}_calories": calories and calories.get(group, 0) for name, group in _GROUPS.items()},
        **{f"{name}_area": summary["areas"].get(group, 0) for name, group in _GROUPS.items()},
    }


async def _turn(call: Call, **said: Any) -> Reply:
    assert call.caller.identity
    locale = browser_locale(call.request)
    message = Incoming(CHANNEL, call.caller.identity, "diet", locale=locale, one_off=True, **said)
    reply = await call.site.core.handle(message)
    assert reply  # only a repeated event gets none
    if reply.failed:
        raise call.failure(reply)
    return reply


def _refusal(reply: Reply) -> ApiError:
    cause, text = next((tool.result for tool in reply.tools), "no_food"), to_plain(reply.text)
    if cause in _OUTAGES:
        return ApiError(503, text, code=cause, reason=text)
    return ApiError(422, text, code=cause) if cause == "no_food" else InvalidField("image", text, text)


async def _own_meal(call: Call, meal_id: int) -> MealRow:
    if (meal := await call.app.album.store.meal(call.user_id, meal_id)) is None:
        raise call.refusal(404, "not_found")
    return meal


@ROUTES.post("/api/diet", Role.MEMBER, max_body=lambda settings: settings.web.max_image_bytes, switch="diet")
async def analyse(call: Call, form: PhotoForm) -> Analysis:
    """Analyse a meal photo, and keep that as a record. 422 if it shows no food."""

    async def read() -> bytes:
        return form.image.data

    reply = await _turn(call, command="log", text=form.caption, attachments=(Attachment(read),))
    if (meal_id := meal_in(reply)) is None:
        raise _refusal(reply)
    fields = _fields(await _own_meal(call, meal_id))
    image = next((base64.b64encode(file.data).decode() for file in reply.files), None)
    return Analysis(**fields, ai_comment=fields["ai_evaluation"], image_base64=image)


@ROUTES.get("/api/diet_record", Role.MEMBER)
async def records(call: Call, query: RecordPaging) -> list[Record]:
    """The member's analyses from every channel, the newest first."""
    meals = await call.app.album.store.records(call.user_id, query.limit, query.offset)
    return [Record(**_fields(meal)) for meal in meals]


@ROUTES.post("/api/diet_image", Role.MEMBER, switch="diet_image")
async def record_image(call: Call, body: RecordId) -> RecordImage:
    """A record's first picture, outlined, for as long as photos are kept."""
    album = call.app.album
    ids = await album.store.picture_ids(call.user_id, body.record_id, album.since())
    if not (ids and (jpeg := await album.photo(call.user_id, ids[0]))):
        raise call.refusal(404, "not_found")
    return RecordImage(image_base64=base64.b64encode(jpeg).decode())


@ROUTES.post("/api/diet_confirm", Role.MEMBER, switch="diet")
async def confirm(call: Call, body: RecordId) -> Confirmed:
    """Log a record's meal in the diary. Doing it again changes nothing."""
    meal = await _own_meal(call, body.record_id)
    reply = await _turn(call, button=pressing(call.language, "log", meal.id, meal.version))
    if (await _own_meal(call, meal.id)).entry_id is None:
        raise ApiError(409, to_plain(reply.text))
    return Confirmed(message=to_plain(reply.markdown))
