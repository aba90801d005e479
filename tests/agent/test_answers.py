import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.agent.understand import MAX_MESSAGE_CHARS
from bot.messages import Attachment
from bot.retrieval.language.script import to_traditional


def cited(reply):
    return [(item.document, item.status) for item in reply.evidence]


async def test_an_ordinary_question_gets_only_what_is_in_force(say):
    reply = await say("what share of my calories can come from fat?")
    assert cited(reply)[0] == ("who_total_fat_2023", "current")
    assert {item.status for item in reply.evidence} == {"current"}
    assert reply.evidence[0].page == 10


@pytest.mark.parametrize(
    "question",
    [
        "my textbook says fibre is 20 g",
        "has the fibre advice changed?",
        "膳食纖維的建議跟以前一樣嗎",
        "/changes fibre",
    ],
)
async def test_a_question_about_change_gets_new_and_old(say, question):
    assert cited(await say(question)) == [
        ("who_carbohydrate_2023", "current"),
        ("who_fao_trs916_2003_part2", "replaced"),
    ]


async def test_a_chain_of_three_editions(say):
    reply = await say("how has the US limit on added sugar changed?")
    assert cited(reply) == [
        ("us_dga_2025", "current"),
        ("us_dga_2020", "replaced"),
        ("us_dga_2015", "replaced"),
    ]
    assert "From 2020 to 2025" in reply.text


async def test_a_past_year_gets_that_edition_marked_as_replaced(say):
    reply = await say("what did the US guidelines say about added sugar in 2017?")
    assert cited(reply) == [("us_dga_2015", "replaced"), ("us_dga_2025", "current")]
    assert reply.text.startswith("**Earlier (USDA/HHS 2015, replaced)")


async def test_the_year_of_the_edition_in_force_is_an_ordinary_question(say):
    assert cited(await say("what does the 2015 WHO guideline say about free sugars?"))[0] == (
        "who_sugars_2015",
        "current",
    )


async def test_wanting_to_change_is_not_history(say):
    reply = await say("I need to change my diet. How much salt can I have?")
    assert cited(reply) == [("who_sodium_2012", "current")]


async def test_advice_that_only_a_replaced_edition_gave_is_not_cited(say):
    reply = await say("how much caffeine a day is safe for adults?")
    assert not reply.evidence
    assert "No guideline in force" in reply.text
    old = await say(button=reply.buttons[0].data)
    assert "400 mg" in old.text
    assert {item.status for item in old.evidence} == {"replaced"}


@pytest.mark.parametrize(
    ("question", "figure"),
    [
        ("how much fibre does a 4-year-old need?", "15 g"),
        ("I'm 20 weeks, what haemoglobin counts as anaemia?", "105 g/L"),
        ("I'm 32 weeks pregnant, what haemoglobin counts as anaemia?", "110 g/L"),
        ("我5歲的女兒一天要多少鈣", "600 毫克"),
        ("can my 8 month old have honey?", "No honey"),
    ],
)
async def test_the_person_gets_their_own_rule(say, question, figure):
    assert figure in (await say(question)).text.split("\n\n")[0]


async def test_a_kidney_patient_is_never_given_the_general_figure(say):
    assert "heed from now on" in (await say("I have kidney disease")).text
    for question in ("how much protein should I eat?", "一天要吃多少鉀", "is low sodium salt good?"):
        reply = await say(question)
        assert "kidney" in reply.text[:30] or "腎臟病" in reply.text[:30]
        assert not any(figure in reply.text for figure in ("1.2", "10–15%", "3,510", "3510", "2,800"))
    assert "kidney" not in (await say("how much protein should my husband eat?")).text
    await say("/reject")
    assert (await say("how much protein should I eat?")).evidence


async def test_a_condition_can_be_withdrawn(say):
    await say("I'm pregnant")
    assert "pregnan" in (await say("how much coffee can I drink?")).text.lower()
    await say("I'm not pregnant any more")
    assert "120 g/L" in (await say("what haemoglobin is anaemia for a woman?")).text


async def test_own_authority_comes_first_with_who_beside_it(say):
    reply = await say("一天可以吃多少鹽")
    assert [item.document for item in reply.evidence] == ["tw_dri_2022", "who_sodium_2012"]
    assert "兩者數字不同" in reply.text
    assert cited(await say("how much salt a day?", locale="en-US"))[0][0] == "us_dga_2025"
    await say("/region taiwan")
    assert cited(await say("how much salt a day?", locale="en-US"))[0][0] == "tw_dri_2022"


async def test_second_hand_figures_are_marked(say):
    assert "轉引" in (await say("添加糖上限")).citations[0].label


@pytest.mark.parametrize(
    "question",
    [
        "is creatine safe?",
        "which knife is best for sushi?",
        "who won the match?",
        "痛風可以吃火鍋嗎",
        "高鐵票多少錢",
    ],
)
async def test_no_evidence_says_so_and_cites_nothing(say, question):
    await say("how much salt a day?")
    reply = await say(question)
    assert (reply.evidence, reply.citations) == ((), ())
    assert "don't cover" in reply.text or "沒有提到" in reply.text


async def test_a_declined_question_offers_the_nearest_advice(say):
    reply = await say("does sugar cause acne?")
    assert not reply.evidence
    assert "10%" in (await say(button=reply.buttons[0].data)).text


async def test_what_the_guidelines_leave_out_is_named(say):
    assert "nothing about warfarin" in (await say("I'm on warfarin. how much vitamin K should I get?")).text


@pytest.mark.parametrize(
    "text", ["糖", "一天能吃多少糖", "添加糖的建议摄取量", "ｓｕｇａｒ　ｌｉｍｉｔ", "suger limit"]
)
async def test_scripts_widths_typos_and_single_characters(say, text):
    reply = await say(text)
    assert "10%" in reply.text
    assert to_traditional(reply.markdown) == reply.markdown


async def test_a_follow_up_that_asks_for_more_gets_more(say):
    first = await say("how much salt a day?")
    second = await say("why?")
    assert second.evidence[0].text != first.evidence[0].text
    assert "blood pressure" in second.text


async def test_the_person_carries_over_to_a_new_subject_only_when_the_talk_continues(say):
    await say("how much salt for my 4 year old?")
    assert "15 g" in (await say("and fibre?")).text
    assert (await say("how much fibre should I eat?")).text.startswith("Adults")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("hello!", "Try asking"),
        ("what can you do?", "/ask"),
        ("你會做什麼", "可以試著問"),
        ("謝謝", "隨時問我"),
        ("", "in words"),
        ("/nope", "don't know that command"),
    ],
)
async def test_small_talk(say, text, expected):
    assert expected in (await say(text)).text


async def test_an_overlong_message_is_refused_with_the_limit(say):
    assert "4,000" in (await say("salt " * MAX_MESSAGE_CHARS)).text
    assert "4,000 個字" in (await say("鹽" * (MAX_MESSAGE_CHARS + 1))).text


async def test_an_attachment_is_explained_and_its_caption_answered(say):
    photo = (Attachment(read=None, media_type="audio/ogg"),)
    assert "can't read that file" in (await say(attachments=photo)).text
    reply = await say("how much salt a day?", attachments=photo)
    assert "5 g" in reply.text
    assert "can't read that file" in reply.text


async def test_a_stale_or_forged_button_is_explained(say):
    for data in ("changes:en:0000", "nonsense", "details"):
        assert "no longer works" in (await say(button=data)).text


async def test_every_example_that_the_bot_offers_is_answered(say, kb):
    for example in kb.profile.examples.both:
        assert (await say(example, one_off=True)).evidence, example


async def test_any_text_can_be_read_and_searched(app):
    retriever = await app.library.retriever()
    pieces = [
        "salt",
        "鹽",
        "歲",
        "個月",
        "weeks",
        "2003",
        "9" * 400,
        "1.",
        "I'm",
        "以前",
        " ",
        ",",
        "懷孕",
        "year old",
    ]

    @given(st.lists(st.sampled_from(pieces) | st.text(max_size=4), max_size=10).map("".join))
    def check(text):
        question = retriever.read(text)
        found = retriever.find(question).statements
        assert question.timing.intent != "current" or all(statement.is_current for statement in found)

    check()
