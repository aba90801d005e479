"""Embed the built-in dish list with the default model, so that a first run need not.

Run it after changing the foods' names or looks.yaml: python scripts/build_dish_phrases.py
"""

import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from bot.nutrition.pantry import Foods
from bot.vision.arrays import Floats
from bot.vision.looks import load_looks
from bot.vision.menu import build_menu
from bot.vision.naming import Namer
from bot.vision.phrases import BUILT_IN, Phrases, file_name, write_phrases
from bot.vision.runtime import prepare, usable_cores
from bot.vision.siglip.checkpoint import fingerprint
from bot.vision.siglip.words import embed_phrases
from bot.vision.weights import NAMERS, find_namer


def main(cache: Path) -> None:
    prepare(cache, usable_cores())
    foods, folder = Foods(), find_namer(NAMERS[0], may_download=True)
    phrases = Phrases(fingerprint(folder), cache, partial(embed_phrases, folder, threads=usable_cores()))

    def save(texts: Sequence[str]) -> Floats:
        vectors = phrases.embed(texts)
        write_phrases(BUILT_IN / file_name(fingerprint(folder)), dict(zip(texts, vectors, strict=True)))
        return vectors

    Namer(build_menu(foods, load_looks(None, foods.names)), save)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
