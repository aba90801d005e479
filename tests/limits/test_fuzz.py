"""Seeded fuzzing of the parsers that are our own. FUZZ_EXAMPLES makes it longer."""

import json
import math
import os
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

from bot.errors import DownloadError
from bot.nutrition.diary.words.when import NoSuchDay, read_when
from bot.nutrition.meals.reader import read_amount, read_meal, resize
from bot.nutrition.tables.reading import read_tables
from bot.sync.addresses import clean_url, key_of
from bot.sync.conclusions import conclusion
from bot.sync.dates import TAIWAN, read_date
from bot.sync.feeds import read_feed
from bot.sync.sources import mohw, tfda
from bot.sync.sources.added import AddedFeed
from bot.sync.sources.base import Entry
from bot.sync.text import MAX_TEXT_CHARS, MAX_TITLE_CHARS, decoded
from tests.standins.agencies import rss, tfda_article, tfda_list
from tests.standins.food_tables import workbook

pytestmark = pytest.mark.slow
fuzz = settings(max_examples=int(os.environ.get("FUZZ_EXAMPLES", "100")))

SITE = "https://example.org/"
NUMBERS = (
    "0|1|2|12|31|99|115|2026|9999|1e9|1/2|1/0|0.0|1,5|-1|½|²|٣|①|一|兩|半|十|百|萬|零|廿|分之|點|" + "9" * 400
)
UNITS = "g|kg|oz|lb|ml|cups|tbsp|slices|dozen|half|of a|x|%|large|克|公斤|斤|兩|碗|杯|份|顆|大|c.c.|~|到"
FOODS = (
    "egg|rice|milk|pizza|tea|with|no|and|instead of|each|蛋|飯|便當|珍奶|半糖|加|不加|換成|的|各|炒|（|）|、"
)
DAYS = "yesterday|last|monday|days ago|on|march|th|at|pm|:|/|-|昨天|前天|上週|禮拜|天前|年|月|日|號|早上|晚上"
STAMPS = "T|Z|+|-|:|/|.|,|Mon|Feb|EDT|GMT|00:00|24:00|+9999|0001|民國|年|月|日"
PROSE = "網傳|謠言：|解答：|結論：|食藥署表示|不實|事實上|「|」|。|？|，|\n|1.|木瓜"
PROSE += '|A post claims|This is false|"|Inc.|.'
MARKUP = (
    '<|>|&|</item>|<item>|<![CDATA[|]]>|&#0;|&#xD800;|&#99999999999;|&lt;|<a href=|<tr>|<td>|"|\0|//[|<p>'
)


def text_of(*vocabularies, most=12):
    pieces = [piece for vocabulary in vocabularies for piece in vocabulary.split("|")]
    piece = st.sampled_from(pieces)
    return st.lists(piece | piece.map("{} ".format) | st.characters(), max_size=most).map("".join)


@st.composite
def damaged(draw, *samples):
    """A good file with a few stretches replaced."""
    data = draw(st.sampled_from(samples))
    junk = text_of(MARKUP, NUMBERS, most=3).map(lambda text: text.encode(errors="replace"))
    for _ in range(draw(st.integers(1, 3))):
        at, lost = draw(st.integers(0, len(data))), draw(st.integers(0, 12))
        data = data[:at] + draw(junk | st.binary(max_size=3)) + data[at + lost :]
    return data


def are_sound(figures):
    return all(math.isfinite(figure) and figure >= 0 for figure in figures)


def check_entry(entry):
    assert len(entry.title) <= MAX_TITLE_CHARS and len(entry.text) <= MAX_TEXT_CHARS
    assert entry.url.startswith("http") and b"\0" not in (entry.title + entry.text + entry.url).encode()


@fuzz
@given(text_of(NUMBERS, UNITS, FOODS, FOODS))
def test_meals(foods, text):
    for item in read_meal(text, foods).items:
        assert 0 < item.grams <= 5000 and are_sound(item.nutrients.values())


@fuzz
@given(text_of(NUMBERS, UNITS, most=5), st.sampled_from(["an egg", "milk", "一碗飯"]))
def test_amounts(foods, text, meal):
    if amount := read_amount(text):
        assert math.isfinite(resize(read_meal(meal, foods).items[0], amount, foods).grams)


@fuzz
@given(text_of(NUMBERS, DAYS, DAYS, most=7), st.dates(date(2020, 1, 1), date(2040, 1, 1)))
def test_the_day_of_a_meal(text, today):
    with suppress(NoSuchDay):
        assert (read_when(text, today)[0].day or today) <= today


@fuzz
@given(text_of(NUMBERS, STAMPS, STAMPS, most=14))
def test_the_date_of_a_notice(text):
    day = read_date(text, TAIWAN)
    assert day is None or 1979 <= day.year <= 2101


@fuzz
@given(text_of("http://|https://|//|[|]|@|:|?|&|#|%|utm_a=|id=|www.fda.gov.tw|/|..|\\|(|)|99999", most=9))
def test_links(text):
    if url := clean_url(text, SITE):
        assert key_of(url) and url.isascii() and not set(url) & set(' ()<>"')


@fuzz
@given(st.sampled_from(["rebuttal", "recall"]), text_of(PROSE, most=25))
def test_a_conclusion_has_only_the_notices_words(kind, text):
    assert set(conclusion(kind, "木瓜", text)) <= set(f"{text}木瓜 …")


ITEM = "燕麥回收", f"{SITE}a?id=1", "<![CDATA[<p>Oats &amp; glass.</p>]]>", "Mon, 17 Aug 2026 20:02:00 EDT"
ATOM = (
    '<feed xmlns="http://www.w3.org/2005/Atom"><entry><title>Figs</title><link href="/a"/><id>1</id>'
    '<updated>2026-01-01T00:00:00Z</updated><content type="html">Mould</content></entry></feed>'
)


@fuzz
@given(damaged(rss(ITEM).encode(), rss(ITEM).replace("utf-8", "big5").encode("big5"), ATOM.encode()))
def test_feeds(data):
    with suppress(DownloadError):
        for entry in read_feed(decoded(data), SITE, AddedFeed(SITE)).entries:
            check_entry(entry)


MINISTRY = (
    '<ul class="list"><li><a href="/cp-17-1-1.html"><p>木瓜傳言</p><time>115-09-01</time></a></li></ul>'
)


@fuzz
@given(
    damaged(
        *map(str.encode, [tfda_list([(1, "食品", "木瓜傳言")]), MINISTRY, tfda_article("木瓜傳言", "不實。")])
    )
)
def test_lists_and_articles(data):
    for source in (tfda.Rumours(SITE), mohw.Mohw("", {"mohw": SITE}, 17)):
        with suppress(DownloadError):
            for entry in source.rows(LexborHTMLParser(decoded(data)), SITE).entries:
                check_entry(entry)
    with suppress(DownloadError):
        check_entry(tfda.article(LexborHTMLParser(decoded(data)), Entry("", SITE, "木瓜傳言", None)))


ROWS = [["name", "serving", "kcal", "protein", "sodium (mg)"], ["豆腐", "1 block (200 g)", 80, 8.5, 12]]
RECORD = {"fdcId": 1, "description": "Tofu", "foodNutrients": [{"nutrient": {"number": "208"}, "amount": 80}]}
TABLES = [
    "\n".join(",".join(map(str, row)) for row in ROWS).encode(),
    json.dumps([dict(zip(*ROWS, strict=True))]).encode(),
    json.dumps({"FoundationFoods": [RECORD]}).encode(),
    workbook(Foods=ROWS),
]


@fuzz
@given(damaged(*TABLES))
def test_food_tables(tmp_path, data):
    (tmp_path / "foods.txt").write_bytes(data)
    for report in read_tables([tmp_path / "foods.txt"]):
        assert report.error or report.records
        assert all(are_sound(record.nutrients.values()) for record in report.records.values())
