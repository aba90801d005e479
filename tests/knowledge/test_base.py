import math

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import SetupError
from bot.knowledge.base import load_knowledge
from bot.knowledge.schema import parse_ages


def both(en, zh):
    return {"en": en, "zh": zh}


def edition(year, **fields):
    title = both("Cycling Code", "自行車守則")
    return {
        "id": f"code_{year}",
        "title": "Cycling Code",
        "short_title": title,
        "authority": "club",
        "publisher": both("The Club", "車隊"),
        "year": year,
        "family": "code",
    } | fields


def tyre_rule(year, bar, **fields):
    rule = {
        "id": f"tyres-{year}",
        "topics": ["tyres"],
        "point": "tyre-pressure",
        "page": 4,
        "applies_to": {},
        "title": both("Tyre pressure", "胎壓"),
        "text": both(f"Pump tyres to **{bar} bar**.", f"輪胎打到 **{bar} 巴**。"),
    }
    return {"document": f"code_{year}", "recommendations": [rule | fields]}


@pytest.fixture
def cycling(tmp_path):
    """Writes a knowledge base for another field, with these files changed."""

    def write(changes=None, encoding="utf-8"):
        link = {"id": "tyres-2001", "relation": "superseded", "change": both("It is lower.", "調低了。")}
        files = {
            "field.yaml": {
                "introduction": both("I know bikes.", "我懂單車。"),
                "authorities": [{"id": "club", "name": both("Club", "車隊")}],
            },
            "catalog.yaml": [edition(2001), edition(2020)],
            "glossary/parts.yaml": [{"id": "tyres", "en": ["tyre", "tire"], "zh": ["輪胎", "胎壓"]}],
            "recommendations/old.yaml": tyre_rule(2001, 8),
            "recommendations/new.yaml": tyre_rule(2020, 5, earlier=[link]),
        }
        for name, content in (files | (changes or {})).items():
            path = tmp_path / "cycling" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            text = content if isinstance(content, str) else yaml.safe_dump(content, allow_unicode=True)
            path.write_text(text, encoding=encoding, newline="\r\n")
        return tmp_path / "cycling"

    return write


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp950"])
async def test_replacing_the_folder_moves_the_bot_to_another_field(cycling, start, say, encoding):
    app = await start(knowledge_base=cycling(encoding=encoding))
    now = await say("how hard should I pump my tires?", to=app)
    assert "5 bar" in now.text
    assert "8 bar" not in now.text
    assert [item.status for item in (await say("胎壓的建議有改過嗎", to=app)).evidence] == [
        "current",
        "replaced",
    ]
    for text in ("how much salt a day is too much?", "/help", "你好"):
        reply = await say(text, to=app)
        assert not reply.evidence
        assert not any(word in reply.text for word in ("salt", "nutrition", "營養", "WHO"))


async def test_an_edition_not_yet_in_force_displaces_nothing(cycling, start, say):
    folder = cycling({"catalog.yaml": [edition(2001), edition(2020, in_force_from="2999-01-01")]})
    assert "8 bar" in (await say("tyre pressure", to=await start(knowledge_base=folder))).text


async def test_an_empty_folder_is_valid(tmp_path, start, say):
    (tmp_path / "empty").mkdir()
    app = await start(knowledge_base=tmp_path / "empty")
    assert "don't cover" in (await say("salt", to=app)).text
    assert "documents I have been given" in (await say("hi", to=app)).text


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"catalog.yaml": "- {a: [}"}, r"catalog.yaml is not valid YAML.*line 1"),
        ({"catalog.yaml": "- {in_force_from: 2027-02-30}"}, "catalog.yaml is not valid YAML: day"),
        ({"groups.yaml": [{"id": "novice", "weeks": [1]}]}, "novice > weeks > entry 2: Field required"),
        ({"catalog.yaml": [edition(2020)]}, "add the document 'code_2001'"),
        (
            {"recommendations/old.yaml": tyre_rule(2001, 8, applies_to={"ages": "six"})},
            "tyres-2001 > applies_to > ages",
        ),
        (
            {"recommendations/old.yaml": tyre_rule(2001, 8, topics=["wheels"])},
            "'wheels', which is not in the glossary",
        ),
        ({"recommendations/copy.yaml": tyre_rule(2001, 8)}, "'tyres-2001' is used twice"),
        ({"catalog.yaml": [edition(2001) | {"year": 2030}, edition(2020)]}, "not an earlier edition"),
    ],
)
def test_a_mistake_is_named_with_its_place(cycling, changes, message):
    with pytest.raises(SetupError, match=message):
        load_knowledge(cycling(changes))


@given(st.integers(0, 90), st.integers(0, 20))
def test_an_age_range_includes_its_upper_age(low, span):
    assert parse_ages(f"{low}y-{low + span}y") == (low * 12, (low + span + 1) * 12)
    assert parse_ages(f"{low}m+") == (low, math.inf)
