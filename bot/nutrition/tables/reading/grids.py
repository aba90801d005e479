"""Read delimited text and workbooks: find the header, under any title rows, and the rows below it."""

import csv
import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest

from bot.errors import TableError
from bot.nutrition.tables.reading.columns import PER, UNIT, Column, basis_in, column_for, is_about_food
from bot.nutrition.tables.reading.files import check_size
from bot.nutrition.tables.reading.report import NotATableError
from bot.nutrition.tables.reading.sheet import Cell, Row, Sheet, as_text
from bot.retrieval.language.script import fold

MAX_TITLE_ROWS = 30
MAX_SHEET_CELLS = 50_000_000

Line = tuple[int, Sequence[object]]

_NO_HEADER = (
    f"none of its first {MAX_TITLE_ROWS} rows is a header with a column for the food's name "
    "(name, food, description, 名稱) and one for a nutrient (energy, protein, 熱量)"
)


def _columns(cells: Sequence[object]) -> list[Column | None]:
    return [column_for(cell) if isinstance(cell, str) else None for cell in cells]


def _worth(cells: Sequence[object]) -> int:
    """How much of a header this row is: 0 unless it names the food and something to know about it."""
    columns = list(filter(None, _columns(cells)))
    roles = {column.role for column in columns}
    return len(roles) if is_about_food(columns) and roles & {"name", "name_zh"} else 0


def _is_units(cells: Sequence[object]) -> bool:
    texts = [fold(text).lower() for text in map(as_text, cells) if text]
    are_units = [not UNIT.sub("", text).strip("()[] ") for text in texts]
    return sum(are_units) > len(texts) / 2 and not any(re.match(r"[\d.]", text) for text in texts)


def _headings(head: Sequence[Line], at: int) -> tuple[list[str], int]:
    """Joins a header of two rows: units beneath the names, or a merged "per 100 g" above them."""
    headings = [as_text(cell) for cell in head[at][1]]
    above = [as_text(cell) for cell in head[at - 1][1]] if at else []
    if len({basis_in(text) for text in above} - {None}) > 1:
        group = ""
        for i, text in enumerate(above[: len(headings)]):
            group = text or group
            headings[i] += PER[basis_in(group)]
    below = head[at + 1][1] if at + 1 < len(head) else ()
    if not _is_units(below):
        return headings, at + 1
    units = [text if UNIT.search(fold(text).lower()) else "" for text in map(as_text, below)]
    return [f"{name} {unit}".strip() for name, unit in zip_longest(headings, units, fillvalue="")], at + 2


def _rows(
    lines: Iterator[Line], headings: list[str], header: Sequence[object], *, is_text: bool
) -> Iterator[Row]:
    columns = [(i, column) for i, column in enumerate(_columns(headings)) if column]
    for line, cells in lines:
        if cells == header or not any(as_text(cell) for cell in cells):
            continue
        row = Row(line, [Cell(column, cells[i], line) for i, column in columns if i < len(cells)])
        if is_text and len(cells) != len(headings) and any("\n" in str(cell) for cell in cells):
            raise TableError(f"a quotation mark on line {line} is not closed")
        if is_text and any(as_text(cell) for cell in cells[len(headings) :]):
            row.error = (
                f"it has {len(cells)} cells and the header has {len(headings)}; "
                "put quotation marks around a cell that holds the separator"
            )
        yield row


def _sheet(lines: Iterator[Line], name: str = "", *, is_text: bool = False) -> Sheet | None:
    head = list(islice(lines, MAX_TITLE_ROWS + 1))
    at = next((i for i, (_, cells) in enumerate(head[:MAX_TITLE_ROWS]) if _worth(cells)), None)
    if at is None:
        return None
    headings, start = _headings(head, at)
    title = " ".join(as_text(cell) for _, cells in head[:at] for cell in cells)
    rows = _rows(chain(head[start:], lines), headings, head[at][1], is_text=is_text)
    return Sheet(rows, name, title, [heading for heading in headings if heading and not column_for(heading)])


def _lines(text: str, delimiter: str) -> Iterator[Line]:
    source = (match[0] for match in re.finditer(r".*\n|.+", text))
    reader, line = csv.reader(source, delimiter=delimiter, skipinitialspace=True), 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise TableError(f"a quotation mark on line {line} is not closed, or the line is too long") from None


def read_delimited(text: str) -> Sheet:
    def worth(delimiter: str) -> int:
        head = islice(_lines(text[:100_000], delimiter), MAX_TITLE_ROWS)
        return max((_worth(cells) for _, cells in head), default=0)

    delimiter = max(",;\t|，", key=worth)
    if sheet := _sheet(_lines(text, delimiter), is_text=True):
        sheet.has_semicolons = delimiter == ";"
        return sheet
    raise NotATableError(_NO_HEADER)


def _check_extent(data: bytes) -> None:
    """The library lays a sheet out in full, so that one stray value far from the table could fill memory."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_size(sum(member.file_size for member in archive.infolist()))
        for name in archive.namelist():
            if not re.fullmatch(r"xl/worksheets/[^/]+\.xml", name):
                continue
            filled = re.findall(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^>/]*>(?!</c>)', archive.read(name))
            if filled:
                last = max({letters for letters, _ in filled}, key=lambda letters: (len(letters), letters))
                width = sum((letter - 64) * 26**i for i, letter in enumerate(reversed(last)))
                if width * (height := max(int(row) for _, row in filled)) > MAX_SHEET_CELLS:
                    raise TableError(
                        f"a sheet has values out to column {last.decode()} and row {height}; "
                        "clear the cells outside the table, or save it as CSV"
                    )


def read_workbook(data: bytes) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError

    if data.startswith(b"PK"):
        _check_extent(data)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        grids = {
            name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
            for name in book.sheet_names
        }
    except PasswordError:
        raise TableError("it has a password; save a copy without one") from None
    except CalamineError:
        raise TableError("it is damaged, has a password, or is not a workbook") from None
    sheets = [sheet for name, grid in grids.items() if (sheet := _sheet(enumerate(grid, 1), name))]
    if not sheets:
        raise NotATableError(f"on every sheet, {_NO_HEADER}")
    if len(sheets) == 1:
        sheets[0].name = ""
    return sheets
