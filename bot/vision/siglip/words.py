"""Embed phrases."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from bot.vision.arrays import Floats, unit
from bot.vision.siglip.checkpoint import open_tower

_BATCH = 8


def embed_phrases(folder: Path, phrases: Sequence[str], threads: int) -> Floats:
    from tokenizers import Tokenizer
    from tqdm import tqdm

    from bot.vision.siglip.int8 import compile_layers

    tower = open_tower(folder, "text")
    places = tower["embeddings.position_embedding.weight"]
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    # It was trained on full-length rows, and the last place holds the meaning.
    tokenizer.enable_padding(length=len(places), pad_id=(tokenizer.padding or {"pad_id": 1})["pad_id"])
    tokenizer.enable_truncation(len(places))
    layers, last = compile_layers(tower, threads), []
    starts = range(0, len(phrases), _BATCH)
    for start in tqdm(starts, "Reading the names of dishes", disable=len(starts) < 10, mininterval=2):
        ids = np.array([tokenizer.encode(phrase.lower()).ids for phrase in phrases[start : start + _BATCH]])
        used, where = np.unique(ids, return_inverse=True)
        words = tower.rows("embeddings.token_embedding.weight", used.tolist())[where.reshape(ids.shape)]
        last.append(layers(words + places)[:, -1])
    return unit(np.concatenate(last) @ tower["head.weight"].T + tower["head.bias"])
