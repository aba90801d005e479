import pytest

from bot.errors import SetupError
from bot.settings import Settings
from bot.vision.weights import DETECTORS, find_detector
from tests.standins.publisher import publisher_site


@pytest.fixture
async def site():
    async with publisher_site() as site:
        yield site


@pytest.fixture
def settings(site, tmp_path):
    def settings(offline=False, **vision):
        values = {"home": tmp_path, "offline": offline, "vision": {"weights_url": site.url} | vision}
        return Settings.model_validate(values)

    return settings


@pytest.mark.vision
async def test_the_second_detector_is_downloaded_once_if_the_first_is_not_published(site, settings):
    site.serve(f"/{DETECTORS[1]}", b"weights")
    for _ in range(2):
        assert (await find_detector(settings())).read_bytes() == b"weights"
    assert site.requests == [f"/{name}" for name in DETECTORS]
    site.serve(f"/{DETECTORS[0]}", b"better")
    assert (await find_detector(settings(), is_asked_for=True)).read_bytes() == b"better"


async def test_nothing_is_downloaded_offline_or_for_a_path_or_for_none(site, settings, tmp_path):
    (own := tmp_path / "own.pt").touch()
    assert await find_detector(settings(offline=True)) is None
    assert await find_detector(settings(detector="none")) is None
    assert await find_detector(settings(detector=str(own))) == own
    with pytest.raises(SetupError, match="YOLO_MODEL: there is no file"):
        await find_detector(settings(detector="best.pt"))
    assert not site.requests
