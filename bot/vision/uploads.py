"""Turn an uploaded file into an upright RGB picture with no metadata, or say why it cannot be."""

import io
from collections.abc import Callable
from contextlib import suppress

from PIL import GifImagePlugin, Image, ImageCms, ImageOps, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

from bot.i18n import ENGLISH, say

MAX_BYTES = 20_000_000
MAX_CAMERA_PIXELS = 65_000_000  # JPEG and HEIC
MAX_OTHER_PIXELS = 25_000_000  # PNG, WebP and GIF, where a tiny file can fill any number
LEAST_SIDE = 32
LONGEST_SIDE = 1600  # of the result

_HEIF_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")

_Reader = Callable[[io.BytesIO], Image.Image]


class PhotoError(Exception):
    """`key` names the cause in the catalogs."""

    def __init__(self, cause: str, **values: object) -> None:
        self.cause, self.key, self.values = cause, f"photos.refused.{cause}", values
        super().__init__(self.explain(ENGLISH))

    def explain(self, language: str) -> str:
        return say(language, self.key, **self.values)


def check_size(size_bytes: int) -> None:
    if size_bytes > MAX_BYTES:
        raise PhotoError("too_big", size=f"{size_bytes / 1e6:,.1f}", limit=MAX_BYTES // 1_000_000)


def _heif(file: io.BytesIO) -> Image.Image:
    from pillow_heif import HeifImageFile

    read: _Reader = HeifImageFile
    return read(file)


def _reader(data: bytes) -> tuple[_Reader, int]:
    """Not `Image.open`: ultralytics replaces it with one that installs a package when a file is corrupt."""
    if data.startswith(b"\xff\xd8\xff"):
        return JpegImagePlugin.JpegImageFile, MAX_CAMERA_PIXELS
    if data[4:8] == b"ftyp" and data[8:12] in _HEIF_BRANDS:
        return _heif, MAX_CAMERA_PIXELS
    if data.startswith(b"\x89PNG"):
        return PngImagePlugin.PngImageFile, MAX_OTHER_PIXELS
    if data[:4] == b"RIFF" and data[8:12] == b"WEBP":
        return WebPImagePlugin.WebPImageFile, MAX_OTHER_PIXELS
    if data.startswith(b"GIF8"):
        return GifImagePlugin.GifImageFile, MAX_OTHER_PIXELS
    raise PhotoError("not_a_photo" if data else "empty")


def _decoded(data: bytes) -> Image.Image:
    read, most_pixels = _reader(data)
    too_many = PhotoError("too_many_pixels", limit=most_pixels // 1_000_000)
    try:
        image = read(io.BytesIO(data))
        if image.width * image.height > most_pixels:
            raise too_many
        if min(image.size) < LEAST_SIDE:
            raise PhotoError("too_small", least=LEAST_SIDE)
        if image.format == "JPEG":
            image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
        image.load()
    except PhotoError:
        raise
    except Image.DecompressionBombError:
        raise too_many from None
    except Exception:  # each decoder has its own types
        raise PhotoError("corrupt") from None
    return image


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # converting would clip 16 bits, not scale them
        return image.convert("I").point(lambda value: value * (1 / 257)).convert("L")
    if image.has_transparency_data:
        white = Image.new("RGBA", image.size, "white")
        return Image.alpha_composite(white, image.convert("RGBA")).convert("RGB")
    return image if image.mode in ("RGB", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB") or image
    return image.convert("RGB")


def open_photo(data: bytes) -> Image.Image:
    """The content decides the format, and an animation gives its first frame. Raises PhotoError."""
    check_size(len(data))
    image = _decoded(data)
    with suppress(Exception):  # a damaged EXIF block is no reason to lose the picture
        ImageOps.exif_transpose(image, in_place=True)
    profile = image.info.get("icc_profile")
    image = _opaque(image)
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    image = _in_srgb(image, profile)
    return Image.frombytes("RGB", image.size, image.tobytes())


def as_jpeg(image: Image.Image) -> bytes:
    image.save(file := io.BytesIO(), "JPEG", quality=85)
    return file.getvalue()
