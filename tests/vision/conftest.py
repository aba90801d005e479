from pathlib import Path

import pytest

from bot.vision.looks import load_looks
from bot.vision.menu import build_menu


@pytest.fixture(scope="session")
def menu(foods):
    return build_menu(foods, load_looks(None, foods.names))


@pytest.fixture(scope="session")
def photos():
    folder = Path(__file__).parents[3] / "shared" / "photos"
    if not folder.is_dir():
        pytest.skip("the meal photos are not beside the checkout, in ../shared/photos")
    return folder
