import pytest

from tests.knowledge.sources import GUIDELINES
from tests.standins.agencies import serve_sites


@pytest.fixture
async def sites():
    async with serve_sites() as sites:
        yield sites


@pytest.fixture
def captures():
    folder = GUIDELINES.parent / "notices"
    if not folder.is_dir():
        pytest.skip("the captured pages are not beside the checkout, in ../shared/notices")
    return folder
