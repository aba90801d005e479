import base64
import io

import pytest
from aiohttp import FormData

from tests.standins.vision import ScriptedVision, picture


@pytest.fixture
def vision(app, foods):
    app.vision = ScriptedVision(foods)
    return app.vision


async def send(client, data):
    form = FormData()
    form.add_field("image", data, filename="blob", content_type="application/octet-stream")
    response = await client.post("/api/diet", data=form)
    return response.status, await response.json()


async def test_an_analysis_is_a_record_of_its_owner_and_reaches_the_diary_on_confirmation(web, vision):
    status, found = await send(web.member, picture(kind="PNG"))
    assert (
        status == 200
        and found["total_calories"] == 755
        and f"Score {found['ai_score']}/100" in found["ai_comment"]
    )
    assert base64.b64decode(found["image_base64"]).startswith(b"\xff\xd8")
    [record] = await web.member.json("GET", "/api/diet_record")
    assert (record["grain_calories"], record["grain_area"], record["fruit_area"]) == (260, 13.5, 0)
    assert record["ai_health_score"] == found["ai_score"] and not record["is_logged"]
    named = {"record_id": str(record["id"])}
    assert (await web.member.json("POST", "/api/diet_image", named))["image_base64"] == found["image_base64"]
    assert await web.other.json("GET", "/api/diet_record") == []
    for path in ("/api/diet_image", "/api/diet_confirm"):
        await web.other.json("POST", path, named, status=404)
    path = f"/images/{web.member.user_id}/photo-1.jpg"
    assert [(await client.get(path)).status for client in (web.member, web.other)] == [200, 404]
    assert await web.app.diary.latest(web.member.user_id, 5) == []
    for _ in range(2):
        await web.member.json("POST", "/api/diet_confirm", named)
    assert len(await web.app.diary.latest(web.member.user_id, 5)) == 1


@pytest.mark.slow
async def test_a_failure_names_its_cause_and_no_score_is_invented(web, vision):
    status, refusal = await send(web.member, picture()[:300])
    assert status == 400 and "damaged" in refusal["error"] and "image" in refusal["details"]["fieldErrors"]
    vision.plates = [(), ("xyzzy:100",)]
    assert (await send(web.member, picture()))[0] == 422
    status, found = await send(web.member, picture())
    assert (status, found["ai_score"], found["total_calories"]) == (200, None, None)
    vision.is_available = False
    assert (await send(web.member, picture()))[0] == 503


async def test_too_many_photos_are_told_when_to_try_again(serve, foods):
    web = await serve(access={"messages_per_minute": 1})
    web.app.vision = ScriptedVision(foods)
    assert (await send(web.member, picture()))[0] == 200
    response = await web.member.post("/api/diet", data={"image": io.BytesIO(picture())})
    assert response.status == 429 and 0 < int(response.headers["Retry-After"]) <= 60
