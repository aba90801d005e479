"""What a person does on the page."""


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def box(page):
    return page.get_by_role("textbox", name="Message")


def last_answer(page):
    return page.locator("article.answer").last


async def say(page, text):
    await button(page, "Send").wait_for()
    await box(page).fill(text)
    await box(page).press("Enter")


async def overflows(page):
    return await page.evaluate(
        "[...document.querySelectorAll('html, .view, .scroller')].some(n => n.scrollWidth > n.clientWidth)"
    )
