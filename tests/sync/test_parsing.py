from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

from bot.errors import DownloadError
from bot.sync.addresses import clean_url, key_of
from bot.sync.conclusions import conclusion
from bot.sync.dates import TAIWAN, read_date
from bot.sync.feeds import read_feed
from bot.sync.http import Response
from bot.sync.openfda import read_reports
from bot.sync.sources import tfda
from bot.sync.sources.added import AddedFeed
from bot.sync.sources.base import Entry
from tests.standins.agencies import rss

FEED = AddedFeed("https://example.org/feed")
SENTENCES = st.from_regex(r"[A-Za-z蛋奶鹽]{1,8}( (& )?[a-z糖油]{1,8}){0,4}", fullmatch=True)


@given(st.dates(date(1990, 1, 1), date(2099, 12, 31)))
def test_every_way_of_writing_a_date(day):
    roc = day.year - 1911
    forms = [f"{roc}-{day:%m-%d}", f"中華民國{roc}年{day.month}月{day.day}日", f"{roc:03}{day:%m%d}"]
    forms += [f"{day:%Y%m%d}", f"【發布日期：{day}】", f"{day:%a, %d %b %Y} 23:30:00 EDT", f"{day:%B %d, %Y}"]
    forms += [f"{day}T23:30:00-04:00", f"{day:%Y/%m/%d} 下午 03:00"]
    assert {read_date(form) for form in forms} == {day}
    assert read_date(f"{day:%a, %d %b %Y} 00:00:00 GMT", TAIWAN) == day


@pytest.mark.parametrize("text", ["", "01/02/2024", "115-13-01", "soon", "0001-01-01T00:00:00+14:00"])
def test_a_doubtful_date_is_unknown(text):
    assert read_date(text, TAIWAN) is None


@settings(max_examples=20)
@given(
    SENTENCES, SENTENCES, st.sampled_from(["{}", "<p>{}</p><style>p{{}}</style>", "<![CDATA[<p>{}</p>]]>"])
)
def test_an_item_comes_back_as_it_was_written(title, text, wrapping):
    item = (
        f"{title} ",
        "http://example.org/a?id=1&utm_source=rss",
        wrapping.format(text.replace("&", "&amp;")),
    )
    (entry,) = read_feed(rss(item), FEED.feed_url, FEED).entries
    assert (entry.title, entry.text, entry.url) == (title, text, "http://example.org/a?id=1")


@settings(max_examples=25)
@given(st.integers(0, 250), st.text('<>&;/"[]!#x9 \0', max_size=6))
def test_a_damaged_feed_is_read_or_refused(at, damage):
    feed = rss(("Oats", "https://example.org/a", "Text", "115-09-01"))
    with suppress(DownloadError):
        listing = read_feed(feed[:at] + damage + feed[at:], FEED.feed_url, FEED)
        assert all(entry.title and entry.url.startswith("http") for entry in listing.entries)


def test_an_item_whose_text_is_broken_is_still_read():
    feed = '<feed xmlns="http://www.w3.org/2005/Atom"><entry><title>Figs</title><link href="/a"/>'
    (entry,) = read_feed(f"{feed}<content</content></entry></feed>", FEED.feed_url, FEED).entries
    assert (entry.title, entry.text) == ("Figs", "")


def test_an_emoji_written_as_surrogates_does_not_cost_the_feed():
    feed = rss(("Figs", "https://example.org/a", "MouldEMOJI")).replace("EMOJI", "&#55357;&#56832;&#33;")
    assert read_feed(feed, FEED.feed_url, FEED).entries[0].text == "Mould!"


def test_links():
    assert key_of("http://www.fda.gov.tw/tc/newsContent.aspx?cid=4&id=7&utm_medium=x") == "tfda:7"
    assert clean_url("javascript:alert(1)") is None
    assert clean_url("https://example.org/a (b)") == "https://example.org/a%20%28b%29"


def test_the_real_article_and_list(captures):
    page = LexborHTMLParser((captures / "tfda_list_cid5049_2021-04.html").read_text("utf-8"))
    listing = tfda.Rumours("").rows(page, "https://www.fda.gov.tw/TC/news.aspx")
    assert len(listing.entries) == 10 and not listing.is_last
    first = listing.entries[0]
    page = LexborHTMLParser((captures / "tfda_article_26923_2021-04.html").read_text("utf-8"))
    article = tfda.article(page, Entry(first.key, first.url, first.title, None))
    assert (article.title, article.date) == (first.title, date(2021, 4, 13))
    assert article.text.startswith("解答：") and article.text.endswith("正確使用。")
    assert "6個月內使用完畢" in conclusion("rebuttal", article.title, article.text)


def test_the_transcribed_enforcement_reports(captures):
    def read(name, status):
        return read_reports(Response(status, {}, (captures / name).read_bytes(), None))

    first, *rest = read("openfda_page.REASSEMBLED.json", 200)
    assert (first.firm, first.number, first.date) == (
        "QUESO PALMITA GP LLC",
        "H-0015-2027",
        date(2026, 9, 15),
    )
    assert len(rest) == 3 and read("openfda_404.RECONSTRUCTED.json", 404) == []


@pytest.mark.parametrize(
    "text",
    [
        "網傳吃木瓜會中毒。很多人因此送醫。食藥署表示，木瓜可以安心食用。",
        "網路流傳「木瓜有毒。吃了會中毒！」，食藥署澄清，木瓜可以安心食用。",
        "謠言：木瓜會中毒，吃了就送醫。\n真相：木瓜可以安心食用。",
        "吃木瓜會中毒。\n解答：\n1. 木瓜可以安心食用。",
        "近日群組流傳以下訊息：\n木瓜會中毒。\n吃了就送醫。\n事實上，木瓜可以安心食用。",
        "吃木瓜會中毒送醫。以上說法沒有根據，木瓜可以安心食用。",
        "網傳木瓜很營養，但其實會中毒。\n木瓜可以安心食用。",
        "網傳木瓜會中毒，吃錯誤時間就送醫。\n木瓜可以安心食用。",
        "網傳木瓜會中毒，食藥署表示吃了就送醫。\n經查並無此事，木瓜可以安心食用。",
    ],
)
def test_the_rumour_is_never_the_conclusion(text):
    found = conclusion("rebuttal", "吃木瓜會中毒？", text)
    assert "木瓜可以安心食用" in found and "中毒" not in found and "送醫" not in found


def test_conclusions_in_english_and_none_at_all():
    text = "A viral post claims that papaya is toxic. It kills. This is false. Ripe papaya is safe to eat."
    assert conclusion("rebuttal", "Is papaya toxic?", text) == "This is false. Ripe papaya is safe to eat."
    assert conclusion("rebuttal", "木瓜有毒", "網傳木瓜有毒。") == ""
