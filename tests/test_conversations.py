"""The same conversations on every channel, through the real adapters and the real core."""

import pytest

from tests.channels import discord, telegram, terminal, web
from tests.standins.model import model_server

WITH_BUTTONS = {"discord": discord, "telegram": telegram, "web": web}
CHANNELS = WITH_BUTTONS | {"terminal": terminal}

every_channel = pytest.mark.parametrize("channel", CHANNELS.values(), ids=CHANNELS)


async def ready(app):
    await app.library.retriever()
    if app.model:
        await app.model.warm_up()
    return app.assistant


@every_channel
async def test_a_follow_up_keeps_its_subject_across_a_restart(channel, start):
    async with channel.connect(await ready(await start())) as member:
        seen = await member.say("how much salt a day is too much?")
        assert "under 5 g a day" in seen.text
        assert "WHO, Sodium intake for adults and children, 2012" in seen.text
        assert "**" not in seen.text
        await member.restart(await ready(await start()))
        assert "Children aged 2–15" in (await member.say("and for my 6 year old?")).text
        await member.say("/new")
        assert "salt" not in (await member.say("/changes")).text


@every_channel
async def test_old_and_new_side_by_side_in_chinese(channel, app):
    async with channel.connect(await ready(app)) as member:
        text = (await member.say("以前不是說脂肪要佔 15–30% 嗎？")).text
    assert text.index("現行（WHO 2023）") < text.index("舊版（WHO/FAO 2003，已被取代）") < text.index("差別")
    assert "**" not in text


@every_channel
async def test_commands(channel, app):
    async with channel.connect(await ready(app)) as member:
        assert "Try asking" in (await member.say("/start")).text
        assert "/changes" in (await member.say("/help")).text
        assert "25 g" in (await member.say("/ask how much fibre do I need")).text
        assert "replaced" in (await member.say("/changes trans fat")).text
        assert "繁體中文" in (await member.say("/language 中文")).text
        assert "公克" in (await member.say("how much salt?")).text


@every_channel
async def test_odd_messages_get_a_sensible_reply(channel, app):
    async with channel.connect(await ready(app)) as member:
        assert "in words" in (await member.say("🥦🥦")).text
        assert "don't cover" in (await member.say("<b>@everyone</b> **[x](javascript:y) `z")).text
        assert "5 g" in (await member.say("**salt** _limit_ <i>please</i>")).text


@pytest.mark.parametrize("channel", WITH_BUTTONS.values(), ids=WITH_BUTTONS)
async def test_buttons_work_after_a_restart(channel, start):
    async with channel.connect(await ready(await start())) as member:
        assert "What changed?" in (await member.say("how much fibre should I eat?")).buttons
        await member.restart(await ready(await start()))
        assert "WHO/FAO 2003, replaced" in (await member.press("What changed?")).text
        assert "Carbohydrate intake" in (await member.press("More detail")).text


@every_channel
async def test_a_long_wording_full_of_markup_arrives_whole(channel, start):
    names = (first + second for first in "qwxzjkvbpf" for second in "qwxzjkvbpf")
    lines = [f"Tip q{name}: cook at home and taste before you season." for name in names]
    async with model_server() as model:
        model.replies = [
            "Keep salt <5 g & fat_total low, **even at weekends, @everyone [1]\n\n" + "\n".join(lines)
        ]
        app = await start(model={"api_url": model.url})
        async with channel.connect(await ready(app)) as member:
            text = (await member.say("how much salt a day is too much?")).text
    assert "Keep salt <5 g & fat_total low, **even at weekends" in text
    assert text.count("taste before you season.") == 100
