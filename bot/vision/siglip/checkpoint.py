"""Read a SigLIP model's folder, as Hugging Face publishes it."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from bot.errors import SetupError
from bot.vision.arrays import Floats

FILES = ("config.json", "tokenizer.json", "model.safetensors")

# A config.json lists only what differs from the base model.
_BASE = {"num_hidden_layers": 12, "num_attention_heads": 12, "layer_norm_eps": 1e-6}


@dataclass(frozen=True, slots=True)
class Tower:
    """The half of the model that reads pictures, or the half that reads text."""

    folder: Path
    kind: str  # vision or text
    layers: int
    heads: int
    epsilon: float

    def _open(self) -> Any:
        from safetensors import SafetensorError, safe_open

        try:
            return safe_open(self.folder / "model.safetensors", "np")
        except (OSError, SafetensorError) as error:
            raise SetupError(f"Cannot read the model in {self.folder}: {error}.") from None

    def __getitem__(self, name: str) -> Floats:
        with self._open() as file:
            return np.asarray(file.get_tensor(f"{self.kind}_model.{name}"), np.float32)

    def rows(self, name: str, numbers: list[int]) -> Floats:
        """A few rows of a table too large to load whole."""
        with self._open() as file:
            table = file.get_slice(f"{self.kind}_model.{name}")
            return np.concatenate([table[number : number + 1] for number in numbers]).astype(np.float32)


def open_tower(folder: Path, kind: str) -> Tower:
    if missing := [name for name in FILES if not (folder / name).is_file()]:
        raise SetupError(f"VISION_NAMER: {folder} has no {missing[0]}.")
    try:
        config = json.loads((folder / "config.json").read_bytes())
    except ValueError:
        raise SetupError(f"VISION_NAMER: {folder / 'config.json'} is damaged.") from None
    if config.get("model_type") != "siglip":
        raise SetupError("VISION_NAMER must be a SigLIP or SigLIP 2 model with a fixed picture size.")
    own = _BASE | config.get(f"{kind}_config", {})
    return Tower(folder, kind, own["num_hidden_layers"], own["num_attention_heads"], own["layer_norm_eps"])


def fingerprint(folder: Path) -> str:
    """The same for the same weights, wherever they are kept."""
    ends = (open_tower(folder, "text")["head.weight"], open_tower(folder, "vision")["head.mlp.fc2.weight"])
    return hashlib.sha256(b"".join(end.tobytes() for end in ends)).hexdigest()[:12]


def is_multilingual(folder: Path) -> bool:
    """SigLIP 2 is; the first SigLIP has a small English vocabulary."""
    config = json.loads((folder / "config.json").read_bytes())
    return bool(config.get("text_config", {}).get("vocab_size", 0) > 100_000)
