"""`await visit(web)` opens the page in Chromium. A console error or a policy violation fails the test."""

import shutil

import pytest

from bot.adapters.web.access.sessions import sign_in

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`${event.violatedDirective} refused ${event.blockedURI}`))"""


class Visits:
    def __init__(self, browser):
        self._browser = browser
        self.errors = []

    async def __call__(self, web, who=None, at="chat", phone=False, locale="en-GB"):
        context = await self._browser.new_context(locale=locale, **(PHONE if phone else {}))
        await context.add_init_script(_REPORT_VIOLATIONS)
        page = await context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._hear)
        if who:
            session = (await sign_in(web.site, who.account)).model_dump_json(by_alias=True)
            await page.goto(f"{web.url}/ping")
            await page.evaluate("session => sessionStorage.setItem('dietbot.session', session)", session)
        await page.goto(f"{web.url}{web.site.page_path}#/{at}")
        return page

    def _hear(self, message):
        where = message.location["url"]
        if message.type == "error" and not where.endswith("/favicon.ico"):  # asked for by /ping
            self.errors.append(f"{message.text} {where}")

    def expected(self, text):
        """Chromium logs every refused request, also one that the test provoked."""
        assert any(text in error for error in self.errors), self.errors
        self.errors = [error for error in self.errors if text not in error]


@pytest.fixture
async def visit():
    from playwright.async_api import async_playwright

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield (visits := Visits(browser))
        await browser.close()
    assert visits.errors == []


@pytest.fixture
def expect():
    from playwright.async_api import expect

    expect.set_options(timeout=20_000)
    return expect
