"""Turn the paragraphs and tables of a Word document into blocks."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile
from xml.etree.ElementTree import Element

from bot.retrieval.documents.formats.blocks import Block, prose, rest_of_sentence
from bot.retrieval.documents.formats.inline import clean
from bot.retrieval.documents.formats.outline import is_label
from bot.retrieval.documents.formats.tables import Row, check_columns, table
from bot.retrieval.documents.formats.text.lines import Wrapping
from bot.retrieval.documents.formats.word.package import Package, is_on, number, value
from bot.retrieval.documents.formats.word.runs import (
    LAID_OUT_BREAK,
    LINE_BREAK,
    TYPED_BREAK,
    text_of,
    visible,
)
from bot.retrieval.documents.formats.word.styles import Numbering, Styles

# Page breaks, before they are numbered. The last starts a new page unless one has just begun.
LAID_OUT, TYPED, FRESH_PAGE = Block("page"), Block("page", number=-1), Block("page", number=-2)

_BREAKS = {TYPED_BREAK: TYPED, LAID_OUT_BREAK: LAID_OUT}
_BREAK = re.compile(f"([{TYPED_BREAK}{LAID_OUT_BREAK}])")
_BOLD_LINE_LEVEL = 10


class Body:
    def __init__(self, package: Package, document: Element) -> None:
        self._styles = Styles(package.related("styles"))
        self._numbering = Numbering(package.related("numbering"), self._styles)
        self._notes = {
            (f"{kind}Reference", note.get("id")): note
            for kind in ("footnote", "endnote")
            for part in package.related(f"{kind}s")
            for note in part
        }
        self._noted = 0
        # A section's properties stand at its end, but say how it starts.
        self._page_ends = {
            section
            for section, following in pairwise(
                [*document.iterfind(".//pPr/sectPr"), *document.iterfind("body/sectPr")]
            )
            if value(following, "type") not in ("continuous", "nextColumn")
        }

    def blocks(self, parent: Element) -> Iterator[Block]:
        carried = ""
        for element in visible(parent, "p", "tbl"):
            if element.tag == "tbl":
                yield from self._paragraph(Element("p"), carried)
                yield from self._table(element)
                carried = ""
                continue
            carried += text_of(element, self._styles)
            if element.find("pPr/rPr/del") is None:  # deleting a paragraph mark joins two paragraphs
                yield from self._paragraph(element, carried)
                carried = ""
            yield from self._asides(element)
        yield from self._paragraph(Element("p"), carried)

    def _asides(self, element: Element) -> Iterator[Block]:
        for aside in visible(element, "txbxContent", "footnoteReference", "endnoteReference"):
            if aside.tag == "txbxContent":
                yield from (block for block in self.blocks(aside) if block.kind != "page")
            elif (note := self._notes.pop((aside.tag, aside.get("id")), None)) is not None:
                self._noted += 1
                yield Block("note", f"[^{self._noted}]: {self._line(note)}")

    def _line(self, element: Element) -> str:
        parts = []
        for paragraph in visible(element, "p"):
            label = self._numbering.next_label(paragraph)
            parts += ["" if label is None else label or "•", text_of(paragraph, self._styles)]
        return clean(_BREAK.sub("", " ".join(parts))).removeprefix("• ")

    def _is_bold(self, paragraph: Element) -> bool:
        runs = [run for run in visible(paragraph, "r") if run.findtext("t", "").strip()]
        return self._styles.is_on(paragraph, "rPr/b") or all(self._styles.is_on(r, "rPr/b") for r in runs)

    def _written(self, paragraph: Element, text: str, label: str | None) -> list[Block]:
        style, level = self._styles.names(paragraph)[0], self._styles.heading_level(paragraph)
        whole = clean(f"{label or ''}\n{text}")
        if re.fullmatch(r"toc ?\d|table of figures", style) or not clean(text):
            return []
        if level is not None:
            return [Block("heading", whole, level)]
        if label != "" and style != "subtitle" and is_label(whole) and self._is_bold(paragraph):
            return [Block("heading", whole, _BOLD_LINE_LEVEL)]
        if label is not None:
            return [Block("item", whole)]
        lines = text.split(LINE_BREAK)
        blocks = (prose(clean(each)) for each in Wrapping(lines).paragraphs(lines))
        return [block for block in blocks if block.text]

    def _paragraph(self, paragraph: Element, text: str) -> Iterator[Block]:
        if self._styles.is_on(paragraph, "pPr/pageBreakBefore"):
            yield FRESH_PAGE
        parts, is_first = _BREAK.split(text), True
        for i in range(0, len(parts), 2):
            if parts[i].strip() and not parts[i].rstrip().endswith((".", "。")):
                for later in range(i + 2, len(parts), 2):
                    end, parts[later] = rest_of_sentence(parts[later])
                    parts[i] += end
                    if parts[later]:
                        break
            if parts[i].strip():
                label = self._numbering.next_label(paragraph) if is_first else None
                yield from self._written(paragraph, parts[i], label)
                is_first = False
            if i + 1 < len(parts):
                yield _BREAKS[parts[i + 1]]
        if paragraph.find("pPr/sectPr") in self._page_ends:
            yield FRESH_PAGE

    def _row(self, row: Element, above: Row) -> Row:
        check_columns(skipped := number(row, "trPr/gridBefore"))
        cells = [""] * skipped
        for cell in visible(row, "tc"):
            text, span = self._line(cell), max(1, number(cell, "tcPr/gridSpan"))
            check_columns(len(cells) + span)
            if value(cell, "tcPr/vMerge", "continue") == "continue" and cell.find("tcPr/vMerge") is not None:
                text = text or (above[len(cells)] if len(cells) < len(above) else "")
            elif cells and cell.find("tcPr/hMerge") is not None and value(cell, "tcPr/hMerge") != "restart":
                text = text or cells[-1]
            cells += [text] * span
        return cells

    def _table(self, element: Element) -> Iterator[Block]:
        rows = [row for row in visible(element, "tr") if row.find("trPr/del") is None]
        cells = [list(visible(row, "tc")) for row in rows]
        if len(rows) < 2 or max(map(len, cells)) < 2 or element.find("tr/tc/tbl") is not None:
            for cell in (cell for row in cells for cell in row):  # a box, or the layout of a page
                yield from self.blocks(cell)
            return
        grid: list[Row] = []
        breaks = []
        for i, row in enumerate(rows):
            grid.append(self._row(row, grid[-1] if grid else []))
            # Word marks the same page break in each cell of a row.
            breaks += [i] * max((len(list(c.iter("lastRenderedPageBreak"))) for c in cells[i]), default=0)
        marked = len(list(takewhile(lambda row: is_on(row, "trPr/tblHeader"), rows)))
        yield from table(grid, marked if marked < len(rows) else 1, breaks)
        yield from self._asides(element)
