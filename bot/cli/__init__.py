"""The dietbot command. Each command imports what it needs when it runs, so that all start quickly."""

import gc
import io
import sys

import typer

from bot.cli import (
    accounts,
    asking,
    data,
    diary,
    evaluation,
    fetch,
    foods,
    graph,
    kb,
    meal,
    models,
    notices,
    operating,
    photo,
    vision,
)

GC_THRESHOLDS = (50_000, 20, 100)

app = typer.Typer(
    help="A nutrition assistant that cites the guideline in force.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they would print local variables, tokens among them
)
app.callback(invoke_without_command=True)(asking.one_turn)
for command in (operating.serve, asking.ask, asking.chat, asking.search, fetch.fetch, operating.doctor):
    app.command()(command)
app.command()(meal.meal)
app.command()(diary.diary)
app.command("eval")(evaluation.evaluate)
kb.app.command()(graph.graph)
app.add_typer(kb.app, name="kb")
app.add_typer(foods.app, name="foods")
for group in (photo, vision, notices, models, accounts, data):
    app.add_typer(group.app)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # Starting up makes many objects and almost no garbage; collecting less often saves a fifth of its time.
    gc.set_threshold(*GC_THRESHOLDS)
    try:
        app()
    finally:
        gc.freeze()
