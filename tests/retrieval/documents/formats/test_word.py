import io
import zipfile

import docx
import pytest
from docx.enum.section import WD_SECTION
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import DocumentError
from bot.retrieval.documents.formats.word import package
from tests.standins.reading import blocks, content, pages

NAMESPACE = 'xmlns="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
LAID_OUT, TYPED = "<r><lastRenderedPageBreak/></r>", '<r><br type="page"/></r>'


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


def word(body, prologue="", **parts):
    """A package with this body, and other parts named by their kind."""
    links = "".join(f'<Relationship Type="x/{kind}" Target="{kind}.xml"/>' for kind in parts)
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(
            "word/document.xml", f"{prologue}<document {NAMESPACE}><body>{body}</body></document>"
        )
        archive.writestr("word/_rels/document.xml.rels", f"<Relationships>{links}</Relationships>")
        for kind, xml in parts.items():
            archive.writestr(f"word/{kind}.xml", f"<{kind} {NAMESPACE}>{xml}</{kind}>")
    return file.getvalue()


def r(text, properties=""):
    return f"<r><rPr>{properties}</rPr><t>{text}</t></r>"


def p(*runs):
    return f"<p>{''.join(run if run.startswith('<') else r(run) for run in runs)}</p>"


def test_a_document_made_with_word_s_own_styles():
    document = docx.Document()
    document.core_properties.title = "Left over from another file"
    document.sections[0].header.paragraphs[0].text = "Running header"
    document.add_heading("Iron in pregnancy", 0)
    document.add_heading("Advice", 1)
    for text, style in (("Eat beans", "List Bullet"), ("Test", "List Number"), ("Treat", "List Number")):
        document.add_paragraph(text, style)
    document.add_section(WD_SECTION.CONTINUOUS)
    document.add_paragraph().add_run("每日建議量").bold = True
    document.add_section(WD_SECTION.NEW_PAGE)
    table = document.add_table(4, 3)
    for first, last, text in (((0, 0), (1, 0), "Group"), ((0, 1), (0, 2), "Age"), ((2, 2), (3, 2), "8")):
        table.cell(*first).merge(table.cell(*last)).text = text
    for place, text in {(1, 1): "Young", (1, 2): "Old", (2, 0): "Men", (2, 1): "11", (3, 0): "Women"}.items():
        table.cell(*place).text = text
    assert pages(saved(document), "misnamed.txt") == {
        1: ["# Iron in pregnancy", "## Advice", "- Eat beans", "- 1. Test", "- 2. Treat", "### 每日建議量"],
        2: ["- **Men** — Age Young: 11; Age Old: 8.", "- **Women** — Age Old: 8."],
    }


def test_tracked_changes_are_accepted_and_reported():
    file = word(
        p(
            "Eat ",
            "<del><r><delText>6</delText></r></del>",
            f"<ins>{r('5')}</ins>",
            r("7", "<strike/>"),
            " g.",
        )
        + p(f"<moveFrom>{r('Moved.')}</moveFrom>", r("Hidden.", "<vanish/>"))
        + p("<pPr><rPr><del/></rPr></pPr>", "Drink ")
        + p("water.", f"<moveTo>{r(' Moved.')}</moveTo>")
    )
    assert blocks(file) == ["Eat 5 g.", "Drink water. Moved."]
    assert "tracked changes" in content(file).warnings[0]


def test_a_text_box_is_read_once_and_fields_by_their_result():
    box = f"<txbxContent>{p('No alcohol.')}</txbxContent>"
    either = f"<Choice><drawing>{box}</drawing></Choice><Fallback><pict>{box}</pict></Fallback>"
    body = p(
        "See ",
        "<r><instrText>REF x</instrText></r>",
        "the box.",
        f"<r><AlternateContent>{either}</AlternateContent></r>",
    )
    file = word(f"<sdt><sdtContent>{body}</sdtContent></sdt>")
    assert (blocks(file), content(file).warnings) == (["See the box.", "No alcohol."], ())


def test_symbols_and_footnotes():
    raised = '<vertAlign val="superscript"/>'
    body = p(
        '<r><sym font="Symbol" char="F0B3"/></r>', "400", r("1", raised), r("2", raised), " ",
        r("m", '<rFonts ascii="Symbol"/>'), "g per m", r("2", raised),
        '<r><footnoteReference id="7"/></r>', ", ",
        r("&gt;", '<u val="single"/>'), "1",
        f"<oMath><f><num>{r('1')}</num><den>{r('2')}</den></f></oMath>", ".",
    )  # fmt: skip
    file = word(body, footnotes=f'<footnote id="7">{p("Of skin.")}</footnote>')
    assert blocks(file) == ["≥400 µg per m², ≥1 1/2.", "[^1]: Of skin."]


def test_chinese_numbering_and_styles_under_other_ids():
    numbering = (
        '<abstractNum abstractNumId="0"><lvl ilvl="0"><start val="11"/>'
        '<numFmt val="taiwaneseCountingThousand"/>'
        '<lvlText val="%1、"/></lvl></abstractNum><num numId="1"><abstractNumId val="0"/></num>'
    )
    styles = '<style styleId="1"><name val="heading 1"/><pPr><numPr><numId val="1"/></numPr></pPr></style>'
    heading = '<pPr><pStyle val="1"/></pPr>'
    file = word(
        p("飲食指引") + p(heading, "鈉") + p("少吃。") + p(heading, "糖"), numbering=numbering, styles=styles
    )
    assert blocks(file) == ["# 飲食指引", "## 十一、鈉", "少吃。", "## 十二、糖"]


def test_pages_follow_word_s_layout():
    cells = [("", "Men", "Women"), ("Iron", "8", "18"), ("Zinc", "11", "9")]
    table = "".join(
        f"<tr>{''.join(f'<tc>{p(LAID_OUT * (n == 2), text)}</tc>' for text in row)}</tr>"
        for n, row in enumerate(cells)
    )
    body = p("One.", TYPED) + p(LAID_OUT, "Eat less ", LAID_OUT, "salt. Three.") + p("Table 1. Minerals")
    assert pages(word(f"{body}<tbl>{table}</tbl>")) == {
        1: ["One."],
        2: ["Eat less salt."],
        3: ["Three.", "Table 1. Minerals", "- **Iron** — Men: 8; Women: 18."],
        4: ["Table 1. Minerals", "- **Zinc** — Men: 11; Women: 9."],
    }


@pytest.mark.parametrize(("paragraphs", "numbers"), [(3, [1, 2]), (300, [None])])
def test_typed_breaks_alone_number_pages_only_if_no_page_overflows(paragraphs, numbers):
    body = p("Cover.", TYPED) + p("Adults should eat less salt.") * paragraphs
    assert list(pages(word(body))) == numbers


def test_a_draft_s_watermark_is_kept():
    assert blocks(word(p("Eat less."), header='<textpath string="草案"/>')) == ["Status: Draft", "Eat less."]


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (word(p("<r><drawing/></r>")), "only pictures"),
        (word(p(" ")), "no text"),
        (word(p("Eat less."))[:-30], "damaged"),
        (word("<p>"), "damaged"),
        (word(p("&a;"), prologue='<!DOCTYPE d [<!ENTITY a "text">]>'), "damaged"),
        (word("<p/>" * 101), "limit of 100 tags"),
        (word(" " * (2 << 20)), "unpacks to more than the limit of 1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(file, cause, monkeypatch):
    monkeypatch.setattr(package, "MAX_UNPACKED_BYTES", 1 << 20)
    monkeypatch.setattr(package, "MAX_TAGS", 100)
    with pytest.raises(DocumentError, match=cause):
        content(file)


@given(st.integers(4, 400), st.integers(0, 255))
def test_a_corrupt_byte_never_changes_the_text(place, byte):
    data = bytearray(word(p("Eat 5 g.")))
    data[place % len(data)] = byte
    try:
        found = blocks(bytes(data))
    except DocumentError:
        return
    assert found == ["Eat 5 g."]


def test_a_typed_bullet_with_nothing_after_it_is_left_out():
    body = p("Salt at home") + p("1. Cooking") + p("•") + p("Use less salt.")
    assert blocks(word(body), "salt.docx") == ["# Salt at home", "## 1. Cooking", "Use less salt."]
