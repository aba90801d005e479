"""Small files in the publishers' layouts, with figures of our own."""

import csv
import io
import zipfile

from openpyxl import Workbook

from bot.nutrition.names import Names
from bot.nutrition.names.schema import TaiwanTable
from bot.nutrition.tables.sr28 import load_sr28

_KEYS = ["Food code", "Main food description", "WWEIA Category number", "WWEIA Category description"]
_DAL = [41000010, "Dal, NFS", 3102, "Bean dishes"]
_HUMAN_MILK = [11000000, "Milk, human", 9602, "Human milk"]


def workbook(**sheets) -> bytes:
    book, stream = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(stream)
    return stream.getvalue()


def fndds() -> dict[str, bytes]:
    nutrients = ["Energy (kcal)", "Sugars, total\n(g)", "Vitamin B-12 (mcg)", "Vitamin B-12, added\n(mcg)"]
    tables = {
        "nutrients": [[*_KEYS, *nutrients], [*_DAL, 145, 1.5, 0.2, 0.1]],
        "foods": [[*_KEYS, "Additional food description"], [*_DAL, "dhal; toor, split"], _HUMAN_MILK],
        "portions": [
            [*_KEYS, "Seq num", "Portion description", "Portion weight\n(g)"],
            [*_DAL, 1, "1 cup", 240],
            [*_DAL, 2, "1/2 bowl", 150],
            [*_DAL, 3, "Quantity not specified", 120],
            [*_HUMAN_MILK, 1, "Quantity not specified", 0],
        ],
    }
    notes = [["Variable", "Description"], ["Food code", "Eight digits"]]
    return {name: workbook(Data=[["At A Glance"], *rows], Notes=notes) for name, rows in tables.items()}


def archive(files: dict[str, list[list] | bytes], folder: str = "") -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, rows in files.items():
            text = io.StringIO()
            if not isinstance(rows, bytes):
                csv.writer(text, quoting=csv.QUOTE_ALL).writerows(rows)
            packed.writestr(folder + name, text.getvalue() or rows)
    return stream.getvalue()


def keep_the_pantry_small(monkeypatch) -> None:
    """Each import indexes every food again, which takes a second with the whole built-in table."""
    few = {name: load_sr28()[name] for name in ("sr28:01123", "sr28:09040")}
    monkeypatch.setattr("bot.nutrition.pantry.load_sr28", lambda: few)
    monkeypatch.setattr(
        "bot.nutrition.pantry.shared_names", lambda _=None: Names([], [], [], [], TaiwanTable())
    )
