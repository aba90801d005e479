"""Write the photos that members share as a YOLO data set, with nothing of who sent them or when."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Sequence
from pathlib import Path

import yaml

from bot.agent.skills.photos.album import Album
from bot.agent.skills.photos.draft import Dish, from_json
from bot.errors import SetupError
from bot.nutrition.diary.book import Diary
from bot.storage.photos import MealRow
from bot.vision.model import Box

_ONE_HELD_OUT_IN = 5

Labels = Sequence[tuple[str, Box]]


async def _vouched_for(meal: MealRow, diary: Diary) -> Sequence[Dish]:
    """None of them if the member has neither logged nor renamed any, or changed a food after logging."""
    dishes = from_json(meal.content).dishes if meal.content else ()
    if meal.entry_id is None:
        is_corrected = any(
            d.is_named and d.guesses and d.item.food.id != d.guesses[0].food.id for d in dishes
        )
        return dishes if is_corrected else ()
    entry = await diary.entry(meal.user_id, meal.entry_id)
    logged = {"", *(item.food.id for item in entry.items)} if entry else set()
    return dishes if all(dish.item.food.id in logged for dish in dishes) else ()


def _label(dish: Dish) -> str | None:
    """A member's own food has a name that they wrote, which stays theirs."""
    return None if dish.item.food.source in ("member", "given") else dish.item.food.name


async def _examples(album: Album, diary: Diary) -> AsyncIterator[tuple[bytes, Labels]]:
    since = album.since()
    for user_id, meal_id in await album.store.shared(since):
        meal = await album.store.meal(user_id, meal_id)
        dishes = await _vouched_for(meal, diary) if meal else ()
        for at, photo_id in enumerate(await album.store.picture_ids(user_id, meal_id, since)):
            labels = [(name, d.box) for d in dishes if d.photo == at and d.box and (name := _label(d))]
            if labels and (picture := await album.store.picture(user_id, photo_id, since)):
                yield picture.plain, labels


def _check_empty(folder: Path) -> None:
    """Or a photo whose owner has withdrawn consent would stay from an earlier export."""
    if folder.exists() and any(folder.iterdir()):
        raise SetupError(f"{folder} is not empty. Export to a new folder.")


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def _write_set(folder: Path, examples: dict[str, Labels]) -> None:
    names = sorted({name for labels in examples.values() for name, _ in labels})
    held_out = sorted(examples)[_ONE_HELD_OUT_IN - 1 :: _ONE_HELD_OUT_IN]
    for stem in sorted(examples):
        split = "val" if stem in held_out else "train"
        image = folder / "images" / f"{stem}.jpg"
        # Written again in this order, so that file times do not group one member's photos.
        _write(image.parent / split / image.name, image.read_bytes())
        image.unlink()
        rows = (
            f"{names.index(name)} {(x1 + x2) / 2:.5f} {(y1 + y2) / 2:.5f} {x2 - x1:.5f} {y2 - y1:.5f}\n"
            for name, (x1, y1, x2, y2) in examples[stem]
        )
        _write(folder / "labels" / split / f"{stem}.txt", "".join(rows).encode())
    splits = {"train": "images/train", "val": "images/val" if held_out else "images/train"}
    _write(folder / "data.yaml", yaml.safe_dump(splits | {"names": names}, allow_unicode=True).encode())


async def export(album: Album, diary: Diary, folder: Path) -> int:
    examples: dict[str, Labels] = {}
    try:
        await asyncio.to_thread(_check_empty, folder)
        async for jpeg, labels in _examples(album, diary):
            examples[stem := hashlib.sha256(jpeg).hexdigest()[:16]] = labels
            await asyncio.to_thread(_write, folder / "images" / f"{stem}.jpg", jpeg)
        if examples:
            await asyncio.to_thread(_write_set, folder, examples)
    except OSError as error:
        raise SetupError(f"Cannot write to {folder}: {error.strerror}.") from None
    return len(examples)
