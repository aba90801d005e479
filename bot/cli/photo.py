"""photo: estimate meal photos."""

import asyncio
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.adapters.terminal import clean, write, write_json
from bot.cli.common import Json, run_app

if TYPE_CHECKING:
    from PIL.Image import Image

    from bot.app import App
    from bot.nutrition.model import Total
    from bot.vision.model import Guess, Plate, Sighting

app = typer.Typer()

_SHOWN = ("protein_g", "fat_g", "carbohydrate_g", "sodium_mg")


def _name(guess: "Guess", language: str) -> str:
    return guess.chinese if language.startswith("zh") else guess.label


def _total(sightings: "tuple[Sighting, ...]") -> "Total":
    from bot.nutrition.model import Item, Total

    guesses = (sighting.guesses[0] for sighting in sightings)
    return Total.of(Item(guess.food, guess.grams).nutrients if guess.food else {} for guess in guesses)


def _range(plate: "Plate") -> list[int] | None:
    energy = _total(plate.sightings).amounts.get("energy_kcal")
    return None if energy is None else [round(energy * times) for times in plate.energy_range]


def _as_json(plate: "Plate", language: str) -> dict[str, object]:
    from bot.nutrition.model import as_json

    def named(guess: "Guess") -> dict[str, object]:
        row = {"name": _name(guess, language), "label": guess.label, "id": guess.food and guess.food.id}
        return {**row, "confidence": round(guess.confidence, 3), "grams": guess.grams}

    items = [
        named(sighting.guesses[0])
        | {"box": [round(edge, 4) for edge in sighting.box], "is_doubtful": sighting.is_doubtful}
        | {"alternatives": [named(guess) for guess in sighting.guesses[1:]]}
        for sighting in plate.sightings
    ]
    total = _total(plate.sightings)
    figures = {"total": as_json(total.amounts), "at_least": sorted(total.partial)}
    return {"items": items, **figures, "energy_range_kcal": _range(plate)}


def _as_lines(plate: "Plate", language: str) -> list[str]:
    from bot.i18n import say

    def figure(total: "Total", name: str) -> str:
        amount = f"{total.amounts[name]:,.0f}" if name in total.amounts else "?"
        return say(language, f"meal.{name}", amount="≥" * (name in total.partial) + amount)

    def line(number: int, sighting: "Sighting") -> str:
        best, *others = (_name(guess, language) for guess in sighting.guesses)
        values = {"number": number, "name": best, "grams": f"{sighting.guesses[0].grams:,g}"}
        key = "vision.doubtful" if sighting.is_doubtful and others else "vision.item"
        energy, listed = (
            figure(_total((sighting,)), "energy_kcal"),
            say(language, "vision.comma").join(others),
        )
        return say(language, key, **values, energy=energy, others=listed)

    lines = [line(number, sighting) for number, sighting in enumerate(plate.sightings, 1)]
    if span := _range(plate):
        total, (low, high) = _total(plate.sightings), (f"{round(kcal, -1):,}" for kcal in span)
        energy, rest = figure(total, "energy_kcal"), " · ".join(figure(total, name) for name in _SHOWN)
        lines.append(say(language, "vision.total", energy=energy, low=low, high=high, figures=rest))
    return lines or [say(language, "vision.nothing")]


def _open(file: Path, language: str) -> "Image | str":
    """The picture, or why there is none."""
    from bot.vision.files import read_photo
    from bot.vision.uploads import PhotoError

    try:
        return read_photo(file)
    except PhotoError as error:
        return error.explain(language)
    except OSError as error:
        return f"{error.strerror}."


@app.command()
def photo(
    files: Annotated[list[Path], typer.Argument(help="JPEG, PNG, WebP or HEIC files.", readable=False)],
    as_json: Json = False,
) -> None:
    """Estimate meal photos. Nothing is stored."""

    async def work(app: "App") -> bool:
        from bot.vision.model import Plate
        from bot.vision.service import Vision

        language, read = app.settings.response_style.language, 0
        async with Vision(app, is_command=True) as vision:
            for file in files:
                name, image = clean(str(file)), await asyncio.to_thread(_open, file, language)
                if isinstance(image, str):
                    typer.echo(f"{name}: {image}", err=True)
                    if as_json:
                        write_json({"file": name, **_as_json(Plate(), language), "error": image})
                    continue
                [plate], read = await vision.analyse([image]), read + 1
                if as_json:
                    write_json({"file": name, **_as_json(plate, language)})
                else:
                    write("\n  ".join([name, *_as_lines(plate, language)]))
        return read > 0

    run_app(work)
