import io
import struct
import zlib

import pillow_heif
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageCms

from bot.vision.drawing import Mark, outlined
from bot.vision.uploads import MAX_BYTES, PhotoError, as_jpeg, open_photo

RED, BLUE, WHITE = (200, 30, 30), (30, 30, 200), (255, 255, 255)
UPRIGHT = Image.new("RGB", (96, 64), BLUE)
UPRIGHT.paste(RED, (0, 0, 48, 32))


def saved(image, kind, **options):
    file = io.BytesIO()
    (
        pillow_heif.from_pillow(image).save(file, **options)
        if kind == "HEIF"
        else image.save(file, kind, **options)
    )
    return file.getvalue()


def sideways(kind):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F], exif[0x8825] = 6, "PhoneMaker", {1: "N", 2: (25.0, 2.0, 0.0)}
    return saved(UPRIGHT.rotate(90, expand=True), kind, exif=exif.tobytes())


def is_near(pixel, colour):
    return all(abs(a - b) < 25 for a, b in zip(pixel, colour, strict=True))


SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
SECOND_FRAME = {"save_all": True, "append_images": [Image.new("RGB", (96, 64), "green")]}
FILES = {
    **{kind: lambda kind=kind: sideways(kind) for kind in ("JPEG", "PNG", "WEBP", "HEIF")},
    **{f"{k} frames": lambda k=k: saved(UPRIGHT, k, **SECOND_FRAME) for k in ("GIF", "PNG", "WEBP", "MPO")},
    "CMYK": lambda: saved(UPRIGHT.convert("CMYK"), "JPEG"),
    "progressive": lambda: saved(UPRIGHT, "JPEG", progressive=True, icc_profile=SRGB, comment="PhoneMaker"),
    "bad profile and EXIF": lambda: saved(UPRIGHT, "JPEG", icc_profile=b"junk", exif=b"Exif\0\0junk"),
    "video after it": lambda: saved(UPRIGHT, "JPEG") + b"\0\0\0\x18ftypmp42",
}


@pytest.mark.parametrize("name", FILES)
def test_a_photo_is_the_same_however_it_was_saved_and_keeps_no_metadata(name, monkeypatch):
    data = FILES[name]()
    monkeypatch.delattr(Image, "open")
    image = open_photo(data)
    assert (image.mode, image.size, image.info) == ("RGB", (96, 64), {})
    assert is_near(image.getpixel((10, 10)), RED) and is_near(image.getpixel((80, 10)), BLUE)
    assert b"PhoneMaker" not in as_jpeg(image) and b"Exif" not in as_jpeg(image)


def test_transparency_becomes_white_sixteen_bits_are_scaled_and_a_large_photo_is_reduced():
    assert open_photo(saved(Image.new("RGBA", (40, 40)), "PNG")).getpixel((0, 0)) == WHITE
    assert open_photo(saved(Image.new("P", (40, 40)), "PNG", transparency=0)).getpixel((0, 0)) == WHITE
    assert is_near(open_photo(saved(Image.new("I;16", (40, 40), 2**15), "PNG")).getpixel((0, 0)), (128,) * 3)
    assert open_photo(saved(Image.new("L", (4000, 200)), "JPEG")).size == (1600, 80)


def cut_short(kind):
    data = saved(Image.effect_noise((64, 64), 50).convert("RGB"), kind)
    return data[: len(data) * 2 // 3]


def claiming(width, height):
    png = saved(UPRIGHT, "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize(
    ("cause", "make"),
    [
        ("empty", bytes),
        ("not_a_photo", lambda: b"<svg/>"),
        ("too_big", lambda: bytes(MAX_BYTES + 1)),
        ("too_many_pixels", lambda: claiming(50_000, 50_000)),
        ("too_small", lambda: saved(Image.new("RGB", (500, 1)), "PNG")),
        *(("corrupt", lambda kind=kind: cut_short(kind)) for kind in ("JPEG", "PNG", "WEBP", "HEIF")),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(cause, make):
    with pytest.raises(PhotoError) as refusal:
        open_photo(make())
    assert refusal.value.cause == cause and not refusal.value.explain("zh-TW").isascii()


@given(st.sampled_from(["JPEG", "PNG", "GIF"]), st.integers(4, 200), st.binary(min_size=1, max_size=3))
def test_damage_anywhere_gives_a_picture_or_a_refusal(kind, at, junk):
    data = saved(UPRIGHT, kind)
    try:
        assert open_photo(data[:at] + junk + data[at + len(junk) :]).mode == "RGB"
    except PhotoError as error:
        assert error.cause != "empty"


def test_no_number_hides_another_even_in_a_corner():
    marks = [Mark(number, (0, 0, 0.01, 0.01)) for number in range(1, 6)]
    pixels = {colour: count for count, colour in outlined(UPRIGHT, marks).getcolors(2**24)}
    assert all(pixels[tuple(bytes.fromhex(mark.colour[1:]))] > 400 for mark in marks)


def test_each_part_of_a_dish_has_its_own_ring_and_the_number_lies_on_the_largest():
    small = ((0.1, 0.1), (0.2, 0.1), (0.2, 0.2), (0.1, 0.2), (0.1, 0.1))
    large = ((0.6, 0.6), (0.9, 0.6), (0.9, 0.9), (0.6, 0.9), (0.6, 0.6))
    drawn = outlined(Image.new("RGB", (640, 640), BLUE), [Mark(1, (0.1, 0.1, 0.9, 0.9), small + large)])
    assert drawn.crop((140, 140, 370, 370)).getcolors() == [(230 * 230, BLUE)]
    assert BLUE not in [drawn.getpixel(point) for point in ((96, 64), (480, 384), (480, 480))]
