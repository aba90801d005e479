async def test_the_lead_is_what_was_asked_for(say):
    for question, figure in [
        ("鈣要吃多少", "1,000 毫克"),
        ("鋅要吃多少", "15 毫克"),
        ("鈣最多能吃多少", "2,500 毫克"),
        ("vitamin d?", "400 IU"),
        ("is it safe to take 5000 IU of vitamin D", "2,000 IU"),
        ("iron for women", "15 mg"),
        ("how much iodine", "150 mcg"),
        ("how much protein for my 2 year old", "20 g"),
        ("can kids have honey", "Honey and syrups"),
        ("糖尿病可以吃水果嗎", "水果 2–4 份"),
        ("代糖以前說可以減肥 現在呢", "修訂過"),
        ("可以多吃堅果嗎", "無鹽堅果"),
        ("我想改變飲食習慣", "各類食物"),
    ]:
        await say("/new")
        assert figure in (await say(question)).text.split("\n\n")[0], question


async def test_nothing_off_the_topic_is_added(say):
    for question, stray in [
        ("how much protein does my husband need?", "haemoglobin"),
        ("how many calories should I eat a day", "Sugar"),
        ("我腎臟不好 我女兒說要多吃蛋白質", "排鉀"),
        ("what's the weather", "sweat"),
    ]:
        await say("/new")
        assert stray not in (await say(question)).text, question


async def test_an_authority_that_is_not_expected_is_named(say):
    assert (await say("how much zinc")).text.startswith("**Taiwan:**")
    assert not (await say("鋅要多少")).text.startswith("**台灣")


async def test_advice_for_a_group_that_nobody_named_says_whom_it_is_for(say):
    assert "只針對特定情況（懷孕期）" in (await say("WHO 對便秘有什麼建議")).text
    assert "只針對特定情況" not in (await say("懷孕便秘怎麼辦")).text


async def test_a_follow_up_keeps_the_authority(talk):
    reply = await talk("what did the US guidelines say about alcohol in 2015|and now?")
    assert reply.evidence[0].document == "us_dga_2025"


async def test_compared_figures_say_which_way_they_bind(say):
    assert "US at most 2,300 mg a day" in (await say("how much sodium", locale="en-US")).text
    assert "每天 3,510 毫克以上" in (await say("鉀要多少")).text


async def test_a_row_that_runs_from_months_into_years_reads_so(say):
    assert "7 個月至 9 歲" in (await say("5歲要吃多少鐵")).text


async def test_a_caveat_names_its_statement_among_others(say):
    assert "About [1]: This comes from a 2003 report" in (await say("how much exercise do I need")).text


async def test_thanks_and_laughter(say):
    for text, expected in [("謝謝你喔", "隨時問我"), ("哈哈哈", "開心"), ("lol thanks", "Glad to")]:
        await say("/new")
        assert expected in (await say(text)).text, text


async def test_how_much_means_the_intake_and_not_the_upper_limit(say):
    assert "15 毫克" in (await say("鋅一天要多少")).text
    assert "35 毫克" in (await say("鋅一天最多多少")).text
