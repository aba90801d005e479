"""How well the Chinese meal messages are read, and how long a meal takes.

    python -m benchmarks.meals [--misses]

It uses the food tables in DIETBOT_HOME. The messages are model-written and model-labelled.
"""

import asyncio
import json
import re
import statistics
import sys
import time
from pathlib import Path

from bot.app import open_app
from bot.nutrition.meals import prepare, read_meal
from bot.nutrition.model import Item
from bot.nutrition.names import key
from bot.nutrition.pantry import Foods
from bot.settings import load_settings

MESSAGES = Path(__file__).with_suffix("") / "chinese.jsonl"
ENGLISH = (
    "2 eggs and half an avocado",
    "large latte, blueberry muffin",
    "chicken breast 150g, 1 cup rice, broccoli",
    "For lunch I enjoyed a turkey and cheese sandwich on whole wheat bread with lettuce and tomato, a small "
    "bag of flavored potato chips and a crisp medium apple, washed down with a 12 fl oz can of diet cola.",
)
LONG = {
    "English": "rice and beans with cheese, ",
    "Chinese": "一碗滷肉飯加蛋",
    "digits": "1 1/2 ",
    "noise": "qzx ",
}


def is_right_food(item: Item, accepted: list[str]) -> bool:
    """By any of the food's names, without notes such as its sweetness."""
    names = (item.food.name_zh or "", item.food.name, *item.food.aliases)
    return not {re.sub(r"\(.*|平均值", "", key(name)) for name in names}.isdisjoint(map(key, accepted))


def score_chinese(foods: Foods, rows: list[dict], *, show_misses: bool) -> None:
    labelled = found = weighed = extra = whole = 0
    for row in rows:
        meal = read_meal(row["text"], foods, "tw")
        left, faults = list(meal.items), []
        for wanted in row["items"]:
            labelled += 1
            if item := next((item for item in left if is_right_food(item, wanted["food"])), None):
                left.remove(item)
                found += 1
                if wanted["grams"][0] <= item.grams <= wanted["grams"][1]:
                    weighed += 1
                else:
                    faults.append(f"{wanted['food'][0]} {item.grams:.0f} g is outside {wanted['grams']}")
            else:
                faults.append(f"missed {wanted['food'][0]}")
        extra += len(left)
        faults += [f"extra {item.food.name_in('zh')}" for item in left]
        faults += [f"unmatched {text}" for text in meal.unmatched]
        whole += not faults
        if faults and show_misses:
            print(f"{row['text']}: {'; '.join(faults)}")
    print(f"right food               {found / labelled:.1%} of {labelled} items")
    print(f"right food and amount    {weighed / labelled:.1%}")
    print(f"items that were not said {extra}")
    print(f"messages with no fault   {whole / len(rows):.1%} of {len(rows)}")


def milliseconds(text: str, foods: Foods) -> float:
    started = time.process_time()
    read_meal(text, foods)
    return 1000 * (time.process_time() - started)


async def main() -> None:
    async with open_app(load_settings()) as app:
        foods = await app.pantry.foods()
    started = time.process_time()
    prepare(foods)
    print(f"{len(foods):,} foods, indexed in {time.process_time() - started:.1f} s of CPU time")
    rows = [json.loads(line) for line in MESSAGES.read_text(encoding="utf-8").splitlines()]
    score_chinese(foods, rows, show_misses="--misses" in sys.argv)
    for name, texts in (("Chinese", [row["text"] for row in rows]), ("English", ENGLISH)):
        read_meal(texts[0], foods)
        times = [milliseconds(text, foods) for text in texts]
        print(f"{name} meal: median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")
    for name, unit in LONG.items():
        print(f"4,000 characters of {name}: {milliseconds((unit * 4000)[:4000], foods):.0f} ms")


if __name__ == "__main__":
    asyncio.run(main())
