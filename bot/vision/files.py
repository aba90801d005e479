"""Photos on the operator's disk."""

from pathlib import Path

from PIL import Image

from bot.vision.survey import reduced
from bot.vision.uploads import MAX_BYTES, check_size, open_photo

SUFFIXES = frozenset((".jpg", ".jpeg", ".jfif", ".png", ".webp", ".heic", ".heif", ".gif"))


def read_photo(path: Path) -> Image.Image:
    """Raises PhotoError or OSError."""
    check_size(path.stat().st_size)
    with path.open("rb") as file:
        return reduced(open_photo(file.read(MAX_BYTES + 1)))
