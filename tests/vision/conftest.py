import pytest

from bot.vision.looks import load_looks
from bot.vision.menu import build_menu


@pytest.fixture(scope="session")
def menu(foods):
    return build_menu(foods, load_looks(None, foods.names))
