"""The embeddings of phrases, which take minutes to compute for the whole list and so are kept."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from bot.vision.arrays import Floats, unit

BUILT_IN = Path(__file__).parent / "siglip"


def file_name(fingerprint: str) -> str:
    return f"phrases-{fingerprint}.npz"


def read_phrases(path: Path) -> dict[str, Floats]:
    """Nothing from a missing or damaged file."""
    with suppress(OSError, ValueError, KeyError, EOFError, BadZipFile), np.load(path) as saved:
        vectors = unit(saved["vectors"].astype(np.float32))
        return dict(zip(saved["phrases"].tolist(), vectors, strict=True))
    return {}


def _rounded(vectors: Floats) -> NDArray[np.int16]:
    return np.asarray(np.round(511 * vectors / np.abs(vectors).max(1, keepdims=True)), np.int16)


def write_phrases(path: Path, known: Mapping[str, Floats]) -> None:
    small = _rounded(np.stack(list(known.values())))
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(f".{os.getpid()}.npz")
    np.savez_compressed(partial, phrases=np.array(list(known)), vectors=small)
    partial.replace(path)


class Phrases:
    """Those of the built-in list come with the package, for the default model. Others are cached."""

    def __init__(self, fingerprint: str, cache: Path, compute: Callable[[Sequence[str]], Floats]) -> None:
        self._path, self._compute = cache / file_name(fingerprint), compute
        self._built_in = read_phrases(BUILT_IN / file_name(fingerprint))
        self._cached = read_phrases(self._path)

    def embed(self, phrases: Sequence[str]) -> Floats:
        if new := sorted(set(phrases) - self._built_in.keys() - self._cached.keys()):
            # Rounded as they will be when read again, so that a second run gives the same answers.
            self._cached |= zip(new, unit(_rounded(self._compute(new)).astype(np.float32)), strict=True)
            with suppress(OSError):
                write_phrases(self._path, self._cached)
        known = self._cached | self._built_in
        return np.stack([known[phrase] for phrase in phrases])
