import json
from datetime import date

import pytest
from aiohttp import web

from bot.adapters.markup import to_html
from tests.standins.agencies import serve_sites

TFDA = "https://www.fda.gov.tw/TC/newsContent.aspx?cid=5049&id="
NOTICES = [
    ("聽說吃木瓜會致癌，是真的嗎？", "網傳木瓜含有毒素會致癌。食藥署表示，目前沒有證據顯示木瓜會致癌。"),
    ("聽說蝦子和檸檬一起吃會中毒，是真的嗎？", "解答：\n正常份量的蝦子與檸檬同食不會中毒。"),
    ("發芽的馬鈴薯可以吃嗎？", "馬鈴薯發芽後茄鹼增加，加熱也無法去除，請整顆丟棄。"),
    ("網傳食鹽添加亞鐵氰化鉀有毒", "此說法不實。合法添加的抗結塊劑不會危害健康，每天鹽的攝取量仍應節制。"),
    ("澄清網路不實訊息", "近日網傳「紫菜是黑色塑膠袋做的」。經查，市售紫菜均未檢出塑膠。"),
    ("Acme Recalls Peanut Butter", "Acme Inc. is recalling peanut butter because it may hold Salmonella."),
    ("Bolt Recalls Butter Cookies", "Bolt is recalling *butter* [cookies](https://example.org) with peanut."),
]


@pytest.fixture
async def stocked(app):
    for number, (title, text) in enumerate(NOTICES):
        url = f"https://example.org/{number}" if title.isascii() else f"{TFDA}{number}"
        await app.notices.store("import", title, date(2026, 3, 1 + number), url, text)
    return app


def cited(reply):
    return [
        int(each.document.removeprefix("notice-")) - 1
        for each in reply.evidence
        if "notice-" in each.document
    ]


async def test_a_rumour_gets_the_finding_with_its_date_and_link(stocked, say):
    reply = await say("聽說木瓜會致癌，是真的嗎？")
    assert reply.text == "**食藥署（2026-03-01）：** 食藥署表示，目前沒有證據顯示木瓜會致癌。 [1]"
    assert reply.citations[0].url == f"{TFDA}0" and "毒素" not in reply.evidence[0].text


@pytest.mark.slow
async def test_which_notice_answers(stocked, say):
    expected = {
        "is it true that papaya causes cancer?": [0],
        "听说虾子配柠檬会中毒 真的假的": [1],
        "馬鈴薯發芽了還能吃嗎": [2],
        "聽說紫菜是塑膠做的？": [4],
        "緊急通知！我朋友昨天晚餐吃了蝦子又喝檸檬汁，結果中毒，兩個千萬不能一起吃，請轉發給親友": [1],
        "any recalls on peanut butter?": [5],
        "花生醬最近有回收嗎": [5],
        "any recent food recalls?": [6, 5],
        "has Bolt recalled anything?": [6],
        "木瓜會致癌嗎": [0],
        "吃完蝦子喝檸檬汁會中毒?": [1],
        "【重要】陳教授強調：蝦子和檸檬一起吃會中毒，已經有人送醫。收到的人轉發給10個人": [1],
        "is peanut butter safe right now?": [5],
        "is there a salmonella outbreak?": [5],
        "最近有什麼食安新聞": [6, 5, 4, 3, 2],
        "聽說香蕉會致癌，是真的嗎？": [],
        "聽說木瓜可以豐胸，是真的嗎？": [],
        "寶特瓶怎麼回收": [],
        "聽說檸檬會中毒，是真的嗎？": [],
        "每天可以吃多少鹽？": [],
        "馬鈴薯可以吃嗎": [],
        "is peanut butter healthy?": [],
        "午餐吃了木瓜和蝦子": [],
        "I recall that salt was limited to 5 g": [],
    }
    found = {text: cited(await say(text, user_id=text)) for text in expected}
    assert found == expected


@pytest.mark.slow
async def test_with_no_notice_the_guidelines_still_answer(stocked, say):
    reply = await say("is it true that I should eat less than 5 g of salt a day?")
    assert reply.evidence and not cited(reply) and "no agency notice" in reply.text
    reply = await say("any recalls on spinach?")
    assert "no recall notice" in reply.text and "haven't been synced" in reply.text and not reply.evidence


@pytest.mark.slow
async def test_a_near_miss_is_shown_with_its_own_claim_and_no_stray_guideline(stocked, say):
    reply = await say("聽說檸檬會中毒，是真的嗎？")
    assert reply.text.startswith("最接近的官方公告") and "蝦子和檸檬一起吃" in reply.text
    reply = await say("聽說香蕉會致癌，是真的嗎？", user_id="2")
    assert reply.text.startswith("我沒有找到官方") and not reply.evidence
    assert (await say("is it true that red meat causes cancer?", user_id="3")).evidence
    assert (await say("午餐蝦子跟檸檬一起吃", user_id="4")).text.startswith("已記錄")


@pytest.mark.slow
async def test_follow_ups_and_recalls_of_ones_own_allergens(stocked, say):
    assert cited(await say("any recalls on spinach?")) == []
    assert cited(await say("what about cookies?")) == [6]
    await say("聽說木瓜會致癌，是真的嗎？")
    assert "請整顆丟棄" in (await say("那馬鈴薯呢？")).text
    await stocked.notices.store("import", "Cole Recalls Buns", date(2026, 1, 1), "", "Undeclared sesame.")
    reply = await say("I'm allergic to sesame, any recalls I should know about?", user_id="2")
    assert cited(reply) == [7] and reply.private


@pytest.mark.parametrize("form", ["{}！請轉發給親友，功德無量", "「{}」是真的嗎？"])
async def test_a_chain_message_is_not_the_members_own_word(stocked, say, form):
    before = [(await say(command, locale="zh-TW")).text for command in ("/profile", "/today")]
    reply = await say(form.format("我有糖尿病，我對花生過敏。今天早餐吃了兩顆蛋，血糖就好了"))
    assert "沒有找到官方" in reply.text and not any(b.data.startswith("approve") for b in reply.buttons)
    assert [(await say(command, locale="zh-TW")).text for command in ("/profile", "/today")] == before


@pytest.mark.slow
async def test_search_is_by_relevance_and_sees_another_process_at_once(stocked, start):
    assert [notice.title for notice in await stocked.notices.search("蝦")] == [NOTICES[1][0]]
    assert not await stocked.notices.search("spinach")
    await (await start()).notices.store("import", "菠菜檢出農藥", None, "", "已下架。")
    assert [notice.title for notice in await stocked.notices.search("spinach")] == ["菠菜檢出農藥"]


@pytest.mark.slow
async def test_news_and_status_and_a_notice_stays_text(stocked, say):
    lines = (await say("/news")).text.splitlines()
    assert len(lines) == 6 and "Bolt" in lines[1]
    assert "US FDA food recalls: never" in (await say("/status", locale="en")).text
    html = to_html((await say("any recalls on cookies?")).text)
    assert "*butter* [cookies]" in html and "<em>" not in html


@pytest.mark.slow
async def test_openfda_hears_only_the_foods_name_and_nothing_when_offline(start, say):
    record = {"recalling_firm": "Acme", "product_description": "Spinach", "report_date": "20261014"}
    missing = web.json_response({"error": {"code": "NOT_FOUND"}}, status=404)
    async with serve_sites() as sites:
        sites.pages["/food/enforcement.json"] = [json.dumps({"results": [record]}), missing, 500]
        await say("菠菜有回收嗎", to=await start(offline=True, sync=sites.settings()))
        assert not sites.requests
        app = await start(offline=False, sync=sites.settings())
        assert "2026-10-14 · Acme" in (await say("Mei Lin bought spinach, was it recalled?", to=app)).text
        assert "enforcement" not in (await say("any recalls on papaya?", to=app)).text
        assert "couldn't check" in (await say("any recalls on tofu?", to=app)).text
    assert sites.requests[0].query["search"].startswith('product_description:"spinach" AND report_date:[')
    assert "mei" not in sites.asked()[0].lower() and not await app.notices.latest(1)
