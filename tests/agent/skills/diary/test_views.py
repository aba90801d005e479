import io
import json
from datetime import date, timedelta

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot import cli
from bot.nutrition.diary import chart
from tests.channels import discord, telegram, terminal, web

ADULT = {"born": date(1990, 1, 1), "sex": "female", "height_cm": 160, "weight_kg": 55, "activity": "low"}


@pytest.fixture
def panels(monkeypatch):
    drawn = []
    monkeypatch.setattr(chart, "draw", lambda panels, days: drawn.extend(panels) or b"png")
    return drawn


async def test_today_cites_its_targets_and_counts_the_food_groups_in_taiwan(me):
    me.is_(**ADULT)
    text = await me.say("午餐一碗白飯和200克高麗菜", "/今天")
    assert "/ 2,050 大卡（依 NASEM 2023 公式估算）" in text and "蔬菜 2 / 4 份" in text
    assert any("每日飲食指南" in citation.label for citation in me.reply.citations)
    assert all(f"[{citation.number}]" in me.reply.text for citation in me.reply.citations)


async def test_with_kidney_disease_only_a_clinicians_limits_are_counted_against(me):
    me.is_(**ADULT, groups=("kidney-disease",), limits={"potassium_mg": 500, "fluid_ml": 1000})
    text = await me.say("2 bananas and 300 ml of water")
    assert "/ 500 mg, over" in text and "drinks and soups 300 / 1,000 ml" in text
    protein = next(line for line in (await me.say("/today")).split("\n") if "Protein" in line)
    assert "/" not in protein


async def test_a_minor_gets_no_calorie_countdown(me, panels):
    me.is_(**ADULT | {"born": date(2011, 1, 1)})
    text = "\n".join([await me.say(request) for request in ("一碗白飯", "/today", "/week")])
    assert "大卡" in text and not any(
        "/" in part.split("大卡")[0][-12:] for part in text.split("\n") if "大卡" in part
    )
    assert panels[0].target is None


async def test_after_an_eating_disorder_is_disclosed_no_calories_are_shown(me, panels):
    me.is_(**ADULT, groups=("eating-disorder",))
    for request in ("2 eggs", "actually 3 eggs", "/today", "how many calories do I have left?", "/week"):
        text = await me.say(request)
        assert me.reply.private and "kcal" not in text and "calorie" not in text
    assert [panel.title for panel in panels] == ["Meals logged"]


async def test_days_with_nothing_logged_are_not_zeros(me, panels):
    assert "Nothing is logged" in await me.say("/week")
    await me.say("my cube is 100 kcal")
    for cubes, days in ((2, 3), (4, 1), (9, 0)):
        await me.say(f"I ate {cubes} cubes")
        me.now += timedelta(days=days)
    text = await me.say("/week")
    assert "3 of the last 7 days" in text and "Energy 300 kcal" in text and "Sodium unknown" in text
    assert [bar.value for bar in panels[0].bars] == [None, None, 200, None, None, 400, 900]


async def test_everything_asked_for_in_a_group_is_private(me):
    for request in ("/log 2 eggs", "/today", "/week", "/export", "/myfoods", "50 eggs", "/undo", "/undo"):
        await me.send(text=request, private=False)
        assert me.reply.private, request


@pytest.mark.parametrize("channel", [discord, telegram, terminal, web])
async def test_a_diary_on_every_channel(channel, app):
    await app.library.retriever()
    async with channel.connect(app.assistant) as member:
        await member.say("my @everyone *pizza* is 300 kcal")
        assert "@everyone *pizza*" in (await member.say("/log @everyone *pizza* and 2 eggs")).text
        assert "Egg, 3" in (await member.say("actually 3 eggs")).text
        undone = await (member.say("undo") if channel is terminal else member.press("Undo"))
        assert "Egg, 2" in undone.text
        [picture] = (await member.say("/week")).files.values()
        [table] = (await member.say("/export")).files.values()
    assert Image.open(io.BytesIO(picture)).format == "PNG"
    assert b"'@everyone *pizza*" in table


def test_the_diary_command_prints_a_line_for_each_entry(tmp_path, shared_cache):
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "cache").symlink_to(shared_cache)

    def run(*arguments, stdin=None):
        result = CliRunner().invoke(cli.app, list(arguments), input=stdin)
        assert result.exit_code == 0, result.output
        return result.stdout

    run("chat", "--user", "amy", stdin="2 eggs\nmy bar is 200 kcal\nI ate my bar\nI ate an apple yesterday\n")
    eggs, bar = map(json.loads, run("diary", "--user", "amy", "--json").splitlines())
    assert (eggs["items"][0]["grams"], eggs["total"]["energy_kcal"]) == (100, 155)
    assert (bar["items"][0]["grams"], bar["total"]["sodium_mg"]) == (None, None)
    assert run("diary", "--json") == ""


async def test_a_target_with_two_figures_from_one_page_has_one_mark(me):
    me.is_(country="TW", sex="female", born=date(1996, 1, 1), groups=("pregnant", "trimester3"))
    energy = next(line for line in (await me.say("I had 2 eggs", "/today")).split("\n") if "Energy" in line)
    assert energy.count("[1]") == 1
