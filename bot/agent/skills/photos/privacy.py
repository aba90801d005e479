"""/photos: what is kept, consent to share, and deletion."""

from bot.agent.skills.photos.desk import Desk
from bot.messages import Button, Reply
from bot.retrieval.language.script import fold
from bot.storage.accounts import scrub

_CHOICES = {
    "share": ("share", "分享", "同意"),
    "private": ("private", "unshare", "不分享", "私人", "停止分享"),
    "delete": ("delete", "删除"),
    "erase": ("delete confirm", "删除 确认", "确认删除"),
}


def _button(desk: Desk, choice: str) -> Button:
    return Button(desk.say(f"privacy.button.{choice}"), f"photos:{desk.language}:{_CHOICES[choice][0]}")


async def _status(desk: Desk) -> Reply:
    store, days = desk.album.store, desk.services.settings.photos.keep_days
    count, shares = (
        await store.count(desk.user_id, desk.album.since()),
        await store.has_consented(desk.user_id),
    )
    return desk.reply(
        desk.say("privacy.kept", days=f"{days:g}", count=count) if days else desk.say("privacy.none_kept"),
        desk.say("privacy.sharing" if shares else "privacy.not_sharing"),
        buttons=[_button(desk, "private" if shares else "share"), _button(desk, "delete")],
    )


async def choose(desk: Desk) -> Reply:
    said = " ".join(fold(desk.turn.text).lower().split())
    choice = next((name for name, words in _CHOICES.items() if said in words), None)
    if choice in ("share", "private"):
        await desk.album.store.set_consent(desk.user_id, desk.now if choice == "share" else None)
    elif choice == "delete":
        return desk.reply(desk.say("privacy.confirm"), buttons=[_button(desk, "erase")])
    elif choice == "erase":
        count = await desk.album.store.erase(desk.user_id)
        await scrub(desk.services.database)
        return desk.saying("privacy.deleted", count=count)
    elif said:
        return desk.saying("privacy.usage")
    return await _status(desk)
