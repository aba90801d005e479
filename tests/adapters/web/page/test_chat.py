import asyncio
import base64
import io
import json

import pytest
from PIL import Image

from bot.messages import Citation, File, Progress, Reply
from tests.adapters.web.page.acts import box, button, last_answer, overflows, say
from tests.standins.scripted_core import ScriptedCore
from tests.standins.vision import ScriptedVision

pytestmark = pytest.mark.browser

HOSTILE = '<img src=x onerror="alert(1)"><script>alert(2)</script>'


async def test_a_guest_asks_compares_approves_and_keeps_rooms(web, visit, expect):
    page = await visit(web)
    last, dialog = last_answer(page), page.get_by_role("dialog")
    await say(page, "<b>salt</b> limit")
    await expect(last.locator("strong")).to_have_text("under 5 g a day")
    await expect(page.locator(".question p")).to_have_text("<b>salt</b> limit")
    await expect(page.locator("#announcer")).to_contain_text("under 5 g a day")

    await page.reload()
    await button(page, "What changed?").click()
    await expect(last.locator(".edition")).to_have_count(2)
    new, old = [await column.bounding_box() for column in await last.locator(".edition").all()]
    assert new["y"] == old["y"]
    for number, status, passage in [(1, "In force", "Adults should"), (2, "Replaced", "population goal")]:
        await button(last, f"Source {number}").press("Enter")
        await expect(dialog.locator(".badge")).to_have_text(status)
        await expect(dialog.locator("blockquote")).to_contain_text(passage)
        await page.keyboard.press("Escape")
        await expect(button(last, f"Source {number}")).to_be_focused()

    await say(page, "I weigh 68 kg")
    card = page.get_by_role("group", name="Proposed change")
    await expect(card.get_by_role("listitem")).to_contain_text("68 kg")
    await button(card, "Approve").click()
    await expect(last).to_contain_text("Your profile is updated")
    await expect(button(card, "Reject")).to_be_disabled()

    await box(page).press_sequentially("/ex")
    await expect(page.get_by_role("option")).to_contain_text("/export")
    await box(page).press("Tab")
    await box(page).press("Enter")
    async with page.expect_download() as download:
        await last.get_by_role("link").first.click()
    assert "68" in (await (await download.value).path()).read_text("utf-8-sig")

    rooms = page.get_by_role("navigation", name="Conversations")
    await rooms.get_by_role("button", name="Rename").press("Enter")
    await dialog.get_by_label("Title").fill(HOSTILE)
    await page.keyboard.press("Enter")
    await expect(rooms.get_by_role("link")).to_have_text(HOSTILE)
    await rooms.get_by_role("button", name="Delete").press("Enter")
    await button(dialog, "Delete").click()
    await expect(rooms).to_contain_text("will be listed here")
    await expect(page.locator("article")).to_have_count(0)


async def test_a_reply_streams_stops_fails_and_stays_text(serve, visit, expect):
    core, finish, stopped = ScriptedCore(), asyncio.Event(), asyncio.Event()

    async def think(message):
        await message.listener(Progress("text", f"So **far** {HOSTILE} "))
        try:
            await finish.wait()
        except asyncio.CancelledError:
            stopped.set()
            raise

    core.think = think
    page = await visit(await serve(core=core), phone=True)
    last = last_answer(page)
    await box(page).fill("ㄧㄢˊ")
    for composing in ({"isComposing": True}, {"keyCode": 229}):
        await box(page).dispatch_event("keydown", {"key": "Enter", **composing})
    await page.reload()
    await expect(box(page)).to_have_value("ㄧㄢˊ")

    await say(page, "first")
    await expect(last).to_contain_text(f"So far {HOSTILE}")
    await button(page, "Stop").click()
    await asyncio.wait_for(stopped.wait(), 30)
    await expect(box(page)).to_have_value("first")
    assert [message.text for message in core.asked] == ["first"]

    await page.route("**/api/chat", lambda route: route.abort(), times=1)
    await say(page, "second")
    await expect(last.get_by_role("alert")).to_contain_text("can't reach")
    await expect(box(page)).to_have_value("second")
    visit.expected("ERR_FAILED")
    finish.set()
    core.reply = Reply(f"{HOSTILE} {'x' * 200} [1]", citations=(Citation(1, HOSTILE, "javascript:alert(3)"),))
    await button(page, "Try again").click()
    await button(last, "Source 1").click()
    await expect(page.get_by_role("dialog")).to_contain_text(HOSTILE)
    await expect(page.locator("dialog a")).to_have_count(0)
    await page.keyboard.press("Escape")
    await expect(box(page)).to_have_value("")
    assert not await overflows(page)

    assert visit.errors == []
    # Even HTML that the server failed to escape must do nothing.
    done = {"type": "done", "html": f'{HOSTILE}<p onclick="f()"><a href="javascript:f()">raw</a></p>'}
    await page.route("**/api/chat", lambda route: route.fulfill(body=f"data: {json.dumps(done)}\n\n"))
    await say(page, "third")
    await expect(last).to_contain_text("raw")
    await expect(page.locator(".log :is(img, script, a, [onclick])")).to_have_count(0)
    # Some versions of Chromium report a handler as refused when it is merely parsed.
    visit.errors = [e for e in visit.errors if "event handler" not in e and "script-src-attr" not in e]


def jpeg(size, **options):
    Image.new("RGB", size, "orange").save(data := io.BytesIO(), "JPEG", **options)
    return data.getvalue()


async def test_photos_are_picked_pasted_and_dropped(serve, visit, expect):
    core, exif = ScriptedCore(), Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "A phone"  # taken on its side
    core.reply = Reply(
        "1. Rice", files=(File("photo-1.jpg", "image/jpeg", jpeg((90, 60)), "Rice, outlined"),)
    )
    page = await visit(await serve(core=core))
    tray = page.get_by_role("list", name="Photos to send").get_by_role("listitem")
    async with page.expect_file_chooser() as chooser:
        await button(page, "Add photos").click()
    files = {"notes.jpg": b"no picture", "lunch.jpg": jpeg((3200, 1600), exif=exif), "cat.jpg": jpeg((9, 9))}
    picked = [{"name": name, "mimeType": "image/jpeg", "buffer": data} for name, data in files.items()]
    await (await chooser.value).set_files(picked)
    await expect(page.locator("#toasts")).to_contain_text("notes.jpg can't be opened")
    await button(page, "Remove cat.jpg").click()
    await box(page).evaluate(
        """(box, data) => {
            const files = new DataTransfer();
            files.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], "more.jpg"));
            box.dispatchEvent(new ClipboardEvent("paste", { clipboardData: files }));
            box.dispatchEvent(new DragEvent("drop", { dataTransfer: files, bubbles: true }));
        }""",
        base64.b64encode(jpeg((40, 30))).decode(),
    )
    await expect(tray).to_have_count(3)
    await button(page, "Send").click()
    await expect(page.get_by_role("img", name="Rice, outlined")).to_have_js_property("naturalWidth", 90)
    await expect(tray).to_have_count(0)
    sent = [Image.open(io.BytesIO(await photo.read())) for photo in core.asked[0].attachments]
    assert [photo.size for photo in sent] == [(800, 1600), (40, 30), (40, 30)]
    assert not sent[0].getexif()


async def test_an_outlined_photo_is_kept_in_its_room_and_logged(app, foods, serve, visit, expect):
    app.vision = ScriptedVision(foods)
    page = await visit(await serve(app), phone=True)
    async with page.expect_file_chooser() as chooser:
        await button(page, "Take a photo").click()
    await (await chooser.value).set_files(
        {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": jpeg((640, 480))}
    )
    await button(page, "Send").click()
    await expect(last_answer(page)).to_contain_text("rice")
    await page.reload()
    await expect(last_answer(page).get_by_role("img")).to_have_js_property("naturalWidth", 640)
    await button(page, "Log it").click()
    await expect(last_answer(page)).to_contain_text("Logged")
    assert not await overflows(page)
