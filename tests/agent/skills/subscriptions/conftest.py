import pytest

from tests.standins.subscribers import World


@pytest.fixture
def world(app):
    return World(app)
