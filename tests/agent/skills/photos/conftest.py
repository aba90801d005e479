import pytest

from bot.agent.skills.photos.draft import from_json
from tests.agent.skills.diary.conftest import Diarist
from tests.standins.vision import ScriptedVision, attached


class Photographer(Diarist):
    def __init__(self, app, foods, name="1"):
        self.vision = ScriptedVision(foods)
        super().__init__(app, name)

    def use(self, app):
        super().use(app)
        app.vision, app.album.clock = self.vision, lambda: self.now

    async def show(self, caption="", *files, **fields):
        return await self.send(text=caption, attachments=files or (attached(),), **fields)

    async def listed(self):
        draft = from_json((await self.app.album.store.meal(self.id)).content)
        return {dish.number: (dish.item.food.name, round(dish.item.grams)) for dish in draft.dishes}


@pytest.fixture
def me(app, foods):
    return Photographer(app, foods)
