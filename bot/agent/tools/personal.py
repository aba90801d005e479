"""Reading what belongs to the member: diary, photos and earlier conversation."""

from pydantic import Field

from bot.agent.recording import place_of
from bot.agent.skills.diary.tools import DiaryTools
from bot.agent.tools import consent
from bot.agent.tools.base import Arguments, Bench, Result, Tool, plain, refusal

_MOST_EXCHANGES = 4
_LONGEST_QUOTE = 400


class Day(Arguments):
    day: str = Field(default="", description="today, yesterday, YYYY-MM-DD or week")


async def _diary(bench: Bench, arguments: Day) -> Result:
    diary = DiaryTools(bench.turn, bench.workshop.services)
    done = await (diary.week() if "week" in arguments.day.lower() else diary.read(arguments.day))
    return Result(plain(done.reply.text), is_private=True)


async def _photo(bench: Bench, _: Arguments) -> Result:
    text = await bench.workshop.services.album.describe(bench.turn.member.id, bench.turn.language)
    return Result(plain(text), is_private=True) if text else refusal("The member has sent no photo.")


class Recall(Arguments):
    query: str = ""


async def _earlier(bench: Bench, arguments: Recall) -> Result:
    """An old answer may quote a page, or advice that has since been replaced."""
    turn = bench.turn
    exchanges = await bench.workshop.services.history.exchanges(place_of(turn))
    fitting = [e for e in exchanges if consent.touches_on(f"{e.asked} {e.answered}", arguments.query)]
    if not (found := (fitting or exchanges)[-_MOST_EXCHANGES:]):
        return refusal("Nothing was said here before.")
    lines = (
        f"{each.at.astimezone(turn.member.zone):%Y-%m-%d} Member: {each.asked[:_LONGEST_QUOTE]}\n"
        f"You: {plain(each.answered)[:_LONGEST_QUOTE]}"
        for each in found
    )
    is_private = any(each.details.get("private") for each in found)
    return Result("\n".join(lines), is_private=is_private, is_foreign=True, is_hearsay=True)


TOOLS = (
    Tool("read_diary", "Read the member's food diary and targets.", Day, _diary),
    Tool("analyze_food_image", "Get the analysis of the member's latest meal photo.", Arguments, _photo),
    Tool(
        "get_chat_history",
        "Search earlier conversation with the member.",
        Recall,
        _earlier,
        lambda bench: not bench.turn.message.one_off,
    ),
)
