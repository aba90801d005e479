"""Fixtures for tests in which the product has a scripted model."""

import pytest

from tests.standins.model import model_server

SALT = "how much salt a day is too much?"
WORDED = "Stay below 5 g of salt a day [1]."
PLAIN = "Adults should keep salt"
UNCOVERED = "which oil has the highest smoke point?"
DECLINED = "My guidelines don't cover that"
PLAN = "plan tomorrow's meals around what I ate today, I'm sick of chicken"


@pytest.fixture
async def model():
    async with model_server() as server:
        yield server


@pytest.fixture
def limits():
    """Further settings of the model. Parametrize it to change them."""
    return {}


@pytest.fixture
async def app(start, model, limits):
    return await start(model={"api_url": model.url, "name": "small"} | limits)


class Heard(list):
    """A listener."""

    async def __call__(self, progress):
        self.append(progress)

    @property
    def text(self):
        return "".join(each.content for each in self if each.kind == "text")


async def eaten(app, user_id=1):
    entries = await app.diary.latest(user_id, 20)
    return [
        (entry.slot, item.food.name.lower(), round(item.grams)) for entry in entries for item in entry.items
    ]
