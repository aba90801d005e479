import re
from pathlib import Path

import pytest
import typer.main

from bot.cli import app
from bot.commands import COMMANDS
from bot.settings import ENVIRONMENT

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(name):
    return (ROOT / name).read_text("utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.+)", read(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", read(page), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in read("README.md")] == []


def test_every_setting_is_described():
    manual = "".join(map(read, PAGES))
    assert [name for name in ENVIRONMENT if f"`{name}`" not in manual] == []


def test_every_command_is_listed():
    programs, chat = read("docs/interfaces.md"), read("docs/using.md")
    assert [
        name
        for name in typer.main.get_command(app).commands
        if not re.search(rf"`(dietbot )?{name}\b", programs)
    ] == []
    assert [command.name for command in COMMANDS if f"`/{command.name}" not in chat] == []
