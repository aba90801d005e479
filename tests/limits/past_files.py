"""Files just past each limit, at its real value."""

import io
import os
import struct
import zipfile
import zlib

import pytest
from PIL import Image

from bot.errors import DocumentError, SetupError
from bot.nutrition.tables.reading import convert, grids, read_tables
from bot.nutrition.tables.reading import files as tables
from bot.retrieval.documents import intake
from bot.retrieval.documents.formats import blocks, read_document
from bot.retrieval.documents.formats.pdf import MAX_PAGES
from bot.retrieval.documents.formats.pdf.pieces import MAX_PAGE_CHARACTERS
from bot.retrieval.documents.formats.tables import MAX_COLUMNS
from bot.retrieval.documents.formats.word import package
from bot.retrieval.evaluation import files as evaluation
from bot.storage.documents import DocumentStore
from bot.vision import uploads
from tests.standins.pdfs import pdf

WORD = '<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>'


def zipped(parts):
    """A part is its text, or a number of spaces."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            with archive.open(name, "w") as part:
                whole, rest = divmod(content, 2**20) if isinstance(content, int) else (0, 0)
                part.writelines([b" " * 2**20] * whole + [b" " * rest])
                part.write(content.encode() if isinstance(content, str) else b"")
    return data.getvalue()


def docx(body):
    return zipped({"[Content_Types].xml": "<Types/>", "word/document.xml": body})


def sparse(path, size):
    path.touch()
    os.truncate(path, size)
    return path


def crowded_page():
    lines, rest = divmod(MAX_PAGE_CHARACTERS + 1, 1000)
    return pdf([(9, 800 - y, 1, (f"{y:04}" * 250)[: 1000 if y < lines else rest]) for y in range(lines + 1)])


DOCUMENTS = {
    f"limit is {MAX_PAGES}": ("a.pdf", lambda: pdf(*[[]] * (MAX_PAGES + 1))),
    f"is {MAX_PAGE_CHARACTERS}": ("a.pdf", crowded_page),
    f"{blocks.MAX_CHARS:,} characters": ("a.txt", lambda: b"a" * (blocks.MAX_CHARS + 1)),
    f"{MAX_COLUMNS} columns": (
        "a.html",
        lambda: b"<html><table>" + (b"<tr>" + b"<td>a" * (MAX_COLUMNS + 1)) * 2,
    ),
    "unpacks to more": ("a.docx", lambda: docx(package.MAX_UNPACKED_BYTES + 1)),
    "tags": ("a.docx", lambda: docx(WORD + "<w:p/>" * package.MAX_TAGS + "</w:body></w:document>")),
}


@pytest.mark.parametrize("cause", DOCUMENTS)
def test_a_document(cause):
    name, make = DOCUMENTS[cause]
    with pytest.raises(DocumentError, match=cause):
        read_document(name, make())


async def test_a_large_file_leaves_the_batch_going(app, tmp_path):
    large = sparse(tmp_path / "large.txt", intake.MAX_FILE_BYTES + 1)
    (tmp_path / "small.txt").write_text("Adults should eat five portions of vegetables a day.")
    results = [
        result
        async for result in intake.add_files([large, tmp_path / "small.txt"], DocumentStore(app.database), {})
    ]
    assert {r.path.name: bool(r.error and "50 MB" in r.error) for r in results} == {
        "large.txt": True,
        "small.txt": False,
    }


def test_a_file_of_questions(tmp_path):
    with pytest.raises(SetupError, match="20 MB"):
        evaluation.read_questions(sparse(tmp_path / "q.jsonl", evaluation.MAX_FILE_BYTES + 1))


def far_cell():
    row = grids.MAX_SHEET_CELLS // 702 + 1  # ZZ is the 702nd column
    return zipped({"[Content_Types].xml": "", "xl/worksheets/sheet1.xml": f'<c r="ZZ{row}"><v>1</v></c>'})


TABLES = {
    "more than 512 MB": ("a.zip", lambda: zipped({"a.csv": tables.MAX_FILE_BYTES + 1})),
    "clear the cells outside": ("a.xlsx", far_cell),
    "first 30 rows": ("a.csv", lambda: b"title\n" * grids.MAX_TITLE_ROWS + b"name,kcal\nTofu,80"),
}


@pytest.mark.parametrize("cause", TABLES)
def test_a_food_table(cause, tmp_path):
    name, make = TABLES[cause]
    (tmp_path / name).write_bytes(make())
    (report,) = read_tables([tmp_path / name])
    assert cause in report.error and not report.records


def test_a_long_name_costs_only_its_row(tmp_path):
    names = "a" * convert.MAX_NAME_CHARS, "b" * (convert.MAX_NAME_CHARS + 1)
    (tmp_path / "a.csv").write_text("name,kcal\n" + "".join(f"{name},80\n" for name in names))
    (report,) = read_tables([tmp_path / "a.csv"])
    assert (len(report.records), len(report.bad_rows)) == (1, 1)


def saved(kind, size=(64, 64)):
    data = io.BytesIO()
    Image.new("RGB", size).save(data, kind)
    return data.getvalue()


def png_of(pixels):
    png = saved("PNG")
    header = b"IHDR" + struct.pack(">II", 5000, pixels // 5000 + 1) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def jpeg_of(pixels):
    jpeg = saved("JPEG")
    at = jpeg.index(b"\xff\xc0") + 5
    return jpeg[:at] + struct.pack(">HH", 5000, pixels // 5000 + 1) + jpeg[at + 4 :]


@pytest.mark.parametrize(
    ("cause", "make"),
    [
        ("too_big", lambda: saved("JPEG").ljust(uploads.MAX_BYTES + 1, b"\0")),
        ("too_many_pixels", lambda: png_of(uploads.MAX_OTHER_PIXELS)),
        ("too_many_pixels", lambda: jpeg_of(uploads.MAX_CAMERA_PIXELS)),
        ("too_small", lambda: saved("PNG", (uploads.LEAST_SIDE - 1, 500))),
    ],
)
def test_a_photo(cause, make):
    with pytest.raises(uploads.PhotoError) as refusal:
        uploads.open_photo(make())
    assert refusal.value.cause == cause


def test_the_largest_photo_allowed_opens():
    photo = uploads.open_photo(saved("PNG", (5000, uploads.MAX_OTHER_PIXELS // 5000)))
    assert max(photo.size) == uploads.LONGEST_SIDE
