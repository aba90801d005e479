"""vision train, forget, export and fetch."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.adapters.terminal import write, write_json
from bot.cli.common import Json, run, run_app
from bot.errors import SetupError

if TYPE_CHECKING:
    from bot.app import App
    from bot.nutrition.pantry import Foods
    from bot.settings import Settings
    from bot.vision.training.run import Outcome

vision = typer.Typer(help="The models that read meal photos.", no_args_is_help=True)
app = typer.Typer()
app.add_typer(vision, name="vision")


def _note(text: str) -> None:
    typer.echo(text, err=True)


def _choices(pairs: list[str]) -> dict[str, str]:
    parts = [pair.partition("=") for pair in pairs]
    if not all(name.strip() and food.strip() for name, _, food in parts):
        raise SetupError('--food takes a dish and a food, as in --food "house chop=fried pork chop".')
    return {name.strip(): food.strip() for name, _, food in parts}


async def _weights(wanted: str, settings: "Settings") -> Path:
    from bot.vision.weights import on_disk, published

    if path := on_disk(wanted, "--from") or await published(wanted, settings, is_asked_for=True):
        return path
    raise SetupError(f"--from: {wanted} could not be downloaded. Give the path of a file, or leave it out.")


def _as_json(outcome: "Outcome", foods: "Foods") -> dict[str, Any]:
    after = outcome.after
    dishes = [
        {"name": one.name, "photos": outcome.photos[one.name], "id": one.food_id}
        | {"food": food.name if (food := foods.get(one.food_id)) else None, "is_namesake": one.is_namesake}
        | {"held_out": after.labelled[one.name], "right": after.right[one.name]}
        for one in outcome.lessons.taught
    ]
    return {
        "photos": outcome.learned_from,
        "skipped": outcome.skipped,
        "held_out": after.photos,
        "accuracy": after.accuracy,
        "f1": after.f1,
        "accuracy_before": outcome.before.accuracy,
        "f1_before": outcome.before.f1,
        "detector": outcome.lessons.detector,
        "dishes": dishes,
    }


def _photos(count: int) -> str:
    return f"{count} photo{'s' * (count != 1)}"


def _as_lines(report: dict[str, Any]) -> list[str]:
    dishes = report["dishes"]
    lines = [f"Learned {len(dishes)} dishes from {report['photos']} photos. They are used from now on."]
    for dish in dishes:
        score = f", named in {dish['right']} of {dish['held_out']} held out" if dish["held_out"] else ""
        mark = "" if dish["is_namesake"] else " *"
        lines.append(f"  {dish['name']}: {_photos(dish['photos'])}{score}; nutrients of {dish['food']}{mark}")
    if not all(dish["is_namesake"] for dish in dishes):
        lines.append('* No table has this dish by name. To choose its food, add --food "DISH=FOOD".')
    if report["accuracy"] is None:
        return [
            *lines,
            "No photo was held out, so accuracy is unknown. Give 3 or more different photos a dish.",
        ]
    figures = (
        "Held-out accuracy on {held_out} photos: {accuracy:.0%}, F1 {f1:.2f} "
        "(before training: {accuracy_before:.0%}, F1 {f1_before:.2f})."
    )
    is_worse = report["f1"] < report["f1_before"]
    advice = ["That is worse than before. Check the labels; `dietbot vision forget` undoes this."] * is_worse
    return [*lines, figures.format(**report), *advice]


@vision.command()
def train(
    data: Annotated[Path, typer.Argument(help="A YOLO data set, or a folder with a folder for each dish.")],
    start: Annotated[
        str | None, typer.Option("--from", metavar="WEIGHTS", help="Also fine-tune these YOLO weights.")
    ] = None,
    minutes: Annotated[float, typer.Option(min=0.01, max=1440, help="Time for the fine-tuning.")] = 3,
    food: Annotated[
        list[str] | None, typer.Option(metavar="DISH=FOOD", help="Whose nutrients a dish takes. Repeatable.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Learn dishes from labelled photos, and use the result from then on."""

    async def work(app: "App") -> bool:
        from bot.vision.runtime import INSTALL, is_installed
        from bot.vision.setup import gather
        from bot.vision.training.datasets import read_data_set
        from bot.vision.training.matching import first_matches
        from bot.vision.training.run import Plan, train

        if not is_installed():
            raise SetupError(INSTALL)
        settings, chosen, photos = app.settings, _choices(food or []), read_data_set(data)
        if start and not photos.has_boxes:
            _note("These photos have no boxes to train a detector on, so --from is left out.")
        weights = await _weights(start, settings) if start and photos.has_boxes else None
        if weights and settings.vision.detector:
            _note("YOLO_MODEL is set, and is used in place of the fine-tuned detector until you unset it.")
        foods = await app.pantry.foods()
        setup = await gather(settings, foods, None, is_command=True)
        plan = Plan(photos, first_matches(photos.names, chosen, setup.menu, foods), weights, minutes)
        report = _as_json(train(plan, setup, foods, settings.home, _note), foods)
        if as_json:
            write_json(report)
        else:
            write("\n".join(_as_lines(report)))
        return True

    run_app(work)


@vision.command()
def forget(as_json: Json = False) -> None:
    """Remove what was learned, and go back to the built-in dishes."""

    async def work(settings: "Settings") -> bool:
        from bot.vision.lessons import forget_lessons

        existed = forget_lessons(settings.home)
        if as_json:
            write_json({"forgotten": existed})
        else:
            write("The learned dishes are forgotten." if existed else "No dishes have been learned.")
        return True

    run(work)


@vision.command()
def export(folder: Annotated[Path, typer.Argument(help="A new folder.")], as_json: Json = False) -> None:
    """Write the photos that members have agreed to share as a YOLO data set."""

    async def work(app: "App") -> bool:
        count = await app.album.export(folder)
        if as_json:
            write_json({"photos": count})
        elif count:
            write(f"Wrote {_photos(count)} to {folder}. To learn from them: dietbot vision train {folder}")
        else:
            write("No member has shared a labelled photo, so nothing was written.")
        return True

    run_app(work)


@vision.command()
def fetch(as_json: Json = False) -> None:
    """Download the photo models now, and check that they load."""

    async def work(app: "App") -> bool:
        from bot.vision.service import Vision
        from bot.vision.weights import find_detector

        async with Vision(app, is_command=True) as models:
            if not models.is_available:
                raise SetupError(models.why_unavailable)
            await find_detector(app.settings, is_asked_for=True)
            description = await models.check()
        if as_json:
            write_json({"models": description})
        else:
            write(f"Ready: {description}.")
        return True

    run_app(work)
