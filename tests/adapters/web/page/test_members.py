import pytest

from bot.messages import Incoming
from tests.adapters.web.page.acts import button, last_answer, overflows, say
from tests.adapters.web.test_diary import tell
from tests.standins.discord_oauth import CLIENT, discord_oauth

pytestmark = pytest.mark.browser

STAY_SIGNED_IN = "localStorage.setItem('dietbot.session', sessionStorage.getItem('dietbot.session'))"
EXPIRE = """() => {
    const session = JSON.parse(sessionStorage.getItem("dietbot.session"));
    sessionStorage.setItem("dietbot.session", JSON.stringify({ ...session, token: "expired" }));
}"""


async def test_register_keep_a_profile_renew_the_token_and_sign_out(serve, visit, expect):
    page = await visit(await serve())
    await say(page, "yesterday I had 100 g of banana for lunch")
    await expect(last_answer(page)).to_contain_text("Logged")
    await page.goto(page.url.partition("#")[0] + "#/profile")
    await page.get_by_role("link", name="Create an account").click()
    for label, text in {"Nickname": "Tester", "Email": "new@example.org", "Password": "long enough"}.items():
        await page.get_by_label(label).fill(text)
    await page.get_by_label("Keep what I did as a guest").check()
    await page.keyboard.press("Enter")

    await page.get_by_label("Weight (kg)").fill("7")
    await button(page, "Save").click()
    await expect(page.get_by_role("alert")).to_contain_text("20–400 kg")
    await expect(page.get_by_label("Weight (kg)")).to_be_focused()
    visit.expected("status of 400")
    await page.get_by_label("Weight (kg)").fill("70")
    await button(page, "Save").click()
    await expect(page.locator("#toasts")).to_have_text("Your profile is saved.")

    await page.get_by_role("link", name="Diary").click()
    await expect(page.get_by_text("Daily average: 89 kcal")).to_be_visible()
    await page.evaluate(EXPIRE)
    await page.get_by_role("link", name="Tester").click()  # two calls at once, and one refresh token
    await expect(page.get_by_label("Weight (kg)")).to_have_value("70")
    visit.expected("status of 401")

    await button(page, "Sign out").click()
    await expect(page.locator("#toasts")).to_have_text("You are signed out.")
    assert await page.evaluate("sessionStorage.getItem('dietbot.session')") is None
    await page.get_by_label("Email").fill("new@example.org")
    await page.get_by_label("Password").fill("not the one")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("password is wrong")
    visit.expected("status of 401")
    await page.get_by_label("Password").fill("long enough")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("link", name="Tester")).to_be_visible()


async def test_signing_out_in_one_tab_takes_the_unsent_message_from_the_others(web, visit, expect):
    page = await visit(web, web.member, at="profile")
    await page.evaluate(STAY_SIGNED_IN)
    other = await page.context.new_page()
    await other.goto(web.url)
    await other.locator("#message").fill("I am pregnant")
    await button(page, "Sign out").click()
    await expect(other.get_by_role("link", name="Sign in")).to_be_visible()
    await expect(other.locator("#message")).to_have_value("")


async def test_discord_opens_the_diary_kept_there(serve, visit, expect):
    async with discord_oauth() as discord:
        web = await serve(web={**CLIENT, "discord_url": discord.url, "guests": False})
        await web.app.assistant.handle(Incoming("discord", "42", "1", text="/log a banana", locale="en-GB"))
        page = await visit(web)

        async def agree(route):
            back = web.url + discord.approve(route.request.url, "42")
            await route.fulfill(status=302, headers={"Location": back})

        await page.route("**/oauth2/authorize*", agree)
        await button(page, "Continue with Discord").click()
        await expect(page.get_by_role("link", name="Profile")).to_be_visible()
        assert "refreshToken" not in page.url
        await page.get_by_role("link", name="Diary").click()
        await expect(page.locator(".foods")).to_contain_text("Banana")


async def test_the_diary_on_a_phone_in_both_languages_and_themes(web, visit, expect):
    await tell(web, web.member, "yesterday I had 20 g of salt for dinner")
    page = await visit(web, web.member, phone=True)
    dialog, foods = page.get_by_role("dialog"), page.locator(".foods")
    await say(page, "/week")
    await expect(last_answer(page).get_by_role("img", name="Energy")).to_have_js_property("naturalWidth", 900)
    assert not await overflows(page)

    await page.get_by_role("link", name="Diary").click()
    await page.get_by_label("What did you eat?").fill("200 g of banana for lunch")
    await button(page, "Log it").click()
    await button(dialog, "Close").click()
    await expect(foods).to_contain_text("178 kcal")
    await button(page, "Edit Lunch").click()
    await dialog.get_by_role("button", name="Halve").click()
    await expect(dialog).to_contain_text("Updated")
    await button(dialog, "Close").click()
    await expect(foods).to_contain_text("89 kcal")

    await button(page, "Sodium").click()
    bars = page.get_by_role("list", name="Sodium").get_by_role("listitem")
    await expect(bars.nth(5)).to_contain_text("Over")
    bar, limit = await bars.nth(5).locator(".bar").bounding_box(), await page.locator(".goal").bounding_box()
    assert bar["y"] < limit["y"] < bar["y"] + bar["height"]
    await button(page, "28 days").click()
    await expect(bars).to_have_count(28)
    assert not await overflows(page)

    await button(page, "Menu").click()
    await button(page, "Dark theme").click()
    await button(page, "中文").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("飲食紀錄")
    await expect(foods).to_contain_text("香蕉")
    await expect(page.locator("body")).to_have_css("background-color", "rgb(19, 25, 23)")
