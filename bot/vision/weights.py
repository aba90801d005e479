"""Find the models on disk, or download them."""

import logging
import re
import sys
import time
from pathlib import Path

from bot.errors import DownloadError, SetupError
from bot.settings import Settings
from bot.vision.siglip.checkpoint import FILES

log = logging.getLogger(__name__)

# Best first. Objects365 has plates, rice and dumplings; COCO has little food.
DETECTORS = ("yolo26s-objv1-150.pt", "yolo26s.pt")
NAMERS = ("google/siglip2-base-patch16-224", "google/siglip-base-patch16-224")

_MOST_BYTES = 1 << 30
_QUIET_S = 24 * 3600  # after a failed download, so that each command does not wait for it again


def _from_hub(name: str, *, download: bool) -> Path | None:
    from huggingface_hub import hf_hub_download

    try:
        paths = [hf_hub_download(name, file, local_files_only=not download) for file in FILES]
    except Exception as error:  # the hub's client and its HTTP library each have their own
        if download:
            log.warning("%s could not be downloaded (%s).", name, type(error).__name__)
        return None
    return Path(paths[0]).parent


def find_namer(wanted: str | None, *, may_download: bool) -> Path:
    if wanted and (folder := Path(wanted).expanduser()).is_dir():
        return folder
    if wanted and not re.fullmatch(r"\w[\w.-]*/[\w.-]+", wanted):
        raise SetupError(f"VISION_NAMER: there is no folder {wanted}.")
    names = [wanted] if wanted else NAMERS
    for name in names:
        if found := _from_hub(name, download=False):
            return found
        if may_download:
            log.info("Downloading %s from Hugging Face. This is needed once.", name)
            if found := _from_hub(name, download=True):
                return found
    if may_download:
        raise SetupError(
            f"{names[0]} could not be downloaded from Hugging Face. Check the connection and the name, "
            "or set VISION_NAMER to a folder that holds the model."
        )
    raise SetupError(
        f"{names[0]} is not on this machine and DIETBOT_OFFLINE is set. Run: dietbot vision fetch"
    )


async def _download(address: str, path: Path) -> bool:
    from tqdm import tqdm

    from bot.downloads.client import Patience, open_downloader

    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with tqdm(desc=path.name, unit="B", unit_scale=True, file=sys.stderr, delay=0.01) as bar:

            def progress(size: int, total: int | None) -> None:
                bar.total = total
                bar.update(size - bar.n)

            async with open_downloader(Patience(attempts=1, silence_s=15)) as downloader:
                await downloader.save(f"{address}/{path.name}", path, _MOST_BYTES, progress)
    except DownloadError as error:
        log.warning("%s could not be downloaded: %s.", path.name, error)
        return False
    return True


def _failed_lately(mark: Path) -> bool:
    return mark.exists() and time.time() - mark.stat().st_mtime < _QUIET_S


async def published(name: str, settings: Settings, *, is_asked_for: bool = False) -> Path | None:
    """Weights that Ultralytics publishes. Its own downloader is off, with its analytics."""
    path = settings.home / "models" / (name if name.endswith(".pt") else f"{name}.pt")
    mark = path.with_suffix(".failed")
    if path.exists():
        return path
    if not is_asked_for and (settings.offline or _failed_lately(mark)):
        return None
    if await _download(settings.vision.weights_url, path):
        mark.unlink(missing_ok=True)
        return path
    mark.touch()
    return None


def on_disk(wanted: str, setting: str) -> Path | None:
    """None for the name of published weights."""
    if (path := Path(wanted).expanduser()).exists():
        return path.resolve()
    if not re.fullmatch(r"yolo[\w-]+(\.pt)?", wanted):
        raise SetupError(f"{setting}: there is no file {wanted}.")
    return None


async def find_detector(settings: Settings, *, is_asked_for: bool = False) -> Path | None:
    """Photos can be read without one, so weights that cannot be downloaded are no error."""
    wanted = settings.vision.detector
    if wanted and wanted.lower() == "none":
        return None
    if wanted and (path := on_disk(wanted, "YOLO_MODEL")):
        return path
    for name in [wanted] if wanted else DETECTORS:
        if path := await published(name, settings, is_asked_for=is_asked_for):
            return path
    if wanted:
        log.warning("%s is not here, so photos are read without it. Run: dietbot vision fetch", wanted)
    return None
