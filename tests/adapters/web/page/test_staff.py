from datetime import date

import pytest

from tests.adapters.web.page.acts import button, last_answer, overflows, say
from tests.adapters.web.test_diary import tell
from tests.standins.editions import handbook

pytestmark = pytest.mark.browser


async def test_a_nutritionist_adds_editions_corrects_a_link_and_deletes(web, visit, expect):
    page = await visit(web, web.nutritionist, at="documents")
    dialog = page.get_by_role("dialog")
    await expect(page.get_by_text("No documents have been added")).to_be_visible()
    texts = {"old.md": handbook(2019, 1000), "bad.pdf": "no PDF\0", "new.md": handbook(2025, 800)}
    async with page.expect_file_chooser() as chooser:
        await button(page, "Choose files").click()
    files = [
        {"name": name, "mimeType": "text/plain", "buffer": text.encode()} for name, text in texts.items()
    ]
    await (await chooser.value).set_files(files)
    await expect(page.get_by_text("Searchable", exact=True)).to_have_count(2)
    await expect(
        page.get_by_role("listitem").filter(has_text="bad.pdf").first.locator(".failure")
    ).to_be_visible()
    visit.expected("status of 400")

    await page.get_by_role("link", name="Editions").click()
    await page.get_by_label("A topic").fill("phosphorus")
    await page.keyboard.press("Enter")
    await expect(page.locator(".edition.current")).to_contain_text("800 mg")
    await expect(page.locator(".edition.replaced")).to_contain_text("1000 mg")

    await page.get_by_role("link", name="Review links").click()
    phosphorus, fluid = (page.locator(".card").filter(has_text=text) for text in ("800 mg", "1,000 ml"))
    await button(fluid, "Confirm").click()
    await expect(fluid).to_have_count(0)
    await button(phosphorus, "Correct…").click()
    await dialog.get_by_role("combobox").select_option(label="For different situations")
    await button(dialog, "Save").click()
    await expect(dialog).to_have_count(0)
    await button(page, "Decided").click()
    await expect(phosphorus.get_by_role("heading", level=2)).to_have_text("For different situations")
    await expect(fluid).to_contain_text("Decided")

    await page.get_by_role("link", name="Documents").click()
    row = page.get_by_role("listitem").filter(has_text="old.md")
    await row.get_by_role("button", name="Re-index").click()
    await expect(page.locator("#toasts")).to_contain_text("read again")
    await row.get_by_role("button", name="Delete").click()
    await button(dialog, "Delete").click()
    await expect(page.get_by_text("Searchable", exact=True)).to_have_count(1)


async def test_a_member_shares_and_approves_the_nutritionists_target(web, visit, expect):
    await tell(web, web.member, "yesterday I had 100 g of banana for lunch")
    member = await visit(web, web.member, at="profile")
    await member.get_by_role("checkbox", name="Share with the dietitian").check()
    await expect(member.locator("#toasts")).to_contain_text("You now share")

    page = await visit(web, web.nutritionist, at="clients", phone=True)
    await page.get_by_role("link", name="Logged 1 of 7 days").click()
    await expect(page.locator(".meters")).to_contain_text("89 kcal")
    await page.get_by_label("Protein (g)").fill("60")
    await button(page, "Propose").click()
    await expect(page.locator(".view .callout")).to_contain_text("60 g")
    assert not await overflows(page)

    await member.reload()
    await button(member, "Review").click()
    await button(member, "Approve").click()
    await expect(member.get_by_role("dialog")).to_contain_text("Your profile is updated")
    assert (await web.app.members.load(web.member.user_id)).profile.limits == {"protein_g": 60}
    await member.goto(f"{web.url}/#/clients")
    await expect(member.get_by_text("Your account may not open this.")).to_be_visible()


async def test_an_admin_sets_a_role_and_announces_and_a_guest_reads_notices(web, visit, expect):
    title, url = "Rumour about <b>rice</b>", "https://agency.example/1"
    await web.app.notices.store("tfda", title, date(2026, 3, 14), url, "There is no evidence for this.")
    page = await visit(web, web.admin, at="admin")
    await page.get_by_role("searchbox").fill("other@")
    await page.get_by_role("combobox").select_option(label="Nutritionist")
    await button(page, "Save").click()
    await expect(page.locator("#toasts")).to_contain_text("other@example.org is now")
    assert (await web.other.json("GET", "/api/auth/me"))["access"] == "nutritionist"

    await button(page, "Announcements").click()
    await button(page, "Write an announcement").click()
    await page.get_by_label("Title").fill("Closed on Friday")
    await page.get_by_label("Text").fill("The clinic opens again on Monday.")
    await button(page, "Save").click()
    await button(page, "Publish").click()
    await expect(page.get_by_text("Published")).to_be_visible()
    await button(page, "Service").click()
    await expect(page.get_by_text("No language model has been called.")).to_be_visible()
    await expect(page.get_by_text("Not fetched yet").first).to_be_visible()

    guest = await visit(web, at="notices", phone=True)
    await expect(guest.get_by_role("region", name="Announcement")).to_contain_text("Closed on Friday")
    await button(guest, "Dismiss").click()
    await button(guest, "Recall").click()
    await expect(guest.get_by_text("No notice matches")).to_be_visible()
    await button(guest, "All").click()
    for query, count in {"spinach": 0, "rice": 1}.items():
        await guest.get_by_role("searchbox").fill(query)
        await expect(guest.get_by_role("link", name=title)).to_have_count(count)
    assert not await overflows(guest)
    await guest.get_by_role("link", name=title).click()
    await guest.reload()
    await expect(guest.get_by_role("link", name="agency's site")).to_have_attribute("href", url)
    await expect(guest.get_by_text("Closed on Friday")).to_have_count(0)
    await guest.get_by_role("link", name="Chat").click()
    await say(guest, "is it true, the rumour about rice?")
    await expect(last_answer(guest).locator(".sources li")).to_contain_text(title)
    await expect(last_answer(guest).locator(".badge")).to_have_count(0)
