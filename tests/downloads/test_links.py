import pytest

from bot.downloads.links import find_files

PAGE = "https://www.health.example/publications/i/item/1"
STORE = "https://store.health.example"
UUID = "0a1b2c3d-0000-4000-8000-123456789abc"


def urls(html, page=PAGE):
    return [link.url for link in find_files(html, page).links]


@pytest.mark.parametrize(
    ("html", "path"),
    [
        ('<meta name="citation_pdf_url" content="{}">', f"/bitstreams/{UUID}/download"),
        ('<div><a href="{}">Download (403.2 kB)</a></div>', "/get/17"),
        ("""<a href="#" onclick="window.open('{}', '_blank');">Download</a>""", "/rest/17/retrieve"),
        ('<a href="{}">English</a>', f"/server/api/core/bitstreams/{UUID}/content"),
        ('<a href="{}">English</a>', "/bitstream/handle/10665/1/salt-eng.pdf?sequence=1"),
        ('<a href="{}">手冊</a>', "/Pages/ashx/GetFile.ashx?sid=9"),
        ('<a href="{}">Record</a>', "/handle/10665/44345"),
        ('<iframe src="{}"></iframe>', "/salt.PDF"),
    ],
)
def test_the_ways_that_pages_offer_a_file(html, path):
    assert urls('<a href="/about">About</a>' + html.format(STORE + path)) == [STORE + path]


def test_the_likeliest_file_comes_first_and_once():
    html = """<base href="/files/"><a href="annex.pdf">Annex</a> <a href="b.pdf#page=2">Download</a>
    <a href="a.pdf">Text</a> <meta name="citation_pdf_url" content="a.pdf">
    <a href="/bitstream/1/a.pdf.jpg">Cover</a>"""
    assert [url.partition(".example")[2] for url in urls(html)] == [
        "/files/a.pdf",
        "/files/b.pdf",
        "/files/annex.pdf",
    ]


@pytest.mark.parametrize(
    "url",
    [
        "https://other.example/a.pdf",
        "https://nothealth.example/a.pdf",
        "https://www.health.example:4000/a.pdf",
        "mailto:a.pdf@health.example",
        "http://[/a.pdf",
        "https://xn--a.example/a.pdf",
    ],
)
def test_a_link_that_leaves_the_site_is_not_offered(url):
    assert urls(f'<a href="{url}">Download</a>') == []


def test_a_repository_s_download_page_leads_to_its_file():
    found = urls("<ds-app></ds-app>", f"{STORE}/bitstreams/{UUID}/download")
    assert found == [f"{STORE}/server/api/core/bitstreams/{UUID}/content"]
