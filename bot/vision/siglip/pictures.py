"""Embed each patch of a picture, so that any region can be named without looking again."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from bot.vision.arrays import Floats, unit
from bot.vision.siglip.checkpoint import open_tower


class Eye:
    """SigLIP ends by averaging a value from each patch. The average over a region embeds that region."""

    def __init__(self, folder: Path, device: str, threads: int) -> None:
        tower = open_tower(folder, "vision")
        kernel = tower["embeddings.patch_embedding.weight"]
        self.width, _, self._patch, _ = kernel.shape
        self._kernel = kernel.transpose(2, 3, 1, 0).reshape(-1, self.width)
        self._places = (
            tower["embeddings.position_embedding.weight"] + tower["embeddings.patch_embedding.bias"]
        )
        self.side = math.isqrt(len(self._places))  # in patches
        weights = np.split(tower["head.attention.in_proj_weight"], 3)
        biases = np.split(tower["head.attention.in_proj_bias"], 3)
        query = (tower["head.probe"][0, 0] @ weights[0].T + biases[0]).reshape(tower.heads, -1)
        keys = weights[1].reshape(*query.shape, self.width)
        self._attention = np.einsum("hd,hdw->wh", query, keys) / math.sqrt(query.shape[1])
        self._values, self._value_bias = weights[2].T, biases[2]
        self._layers: Callable[[Floats], Floats]
        self._head: Callable[[Floats], Floats]
        if device == "cpu":
            from bot.vision.siglip.int8 import compile_head, compile_layers

            self._layers, self._head = compile_layers(tower, threads), compile_head(tower, threads)
        else:
            from bot.vision.siglip.accelerated import load_layers

            self._layers, self._head = load_layers(folder, device)

    def look(self, pictures: Sequence[Image.Image]) -> tuple[Floats, Floats]:
        """The values of each picture's patches, [picture, row, column, width], and of the whole of each."""
        hidden = self._layers(np.stack([self._patches(picture) for picture in pictures]))
        values = hidden @ self._values + self._value_bias
        scores = hidden @ self._attention
        weights = np.exp(scores - scores.max(1, keepdims=True))
        weights /= weights.sum(1, keepdims=True)
        whole = (values.reshape(*weights.shape, -1) * weights[..., None]).sum(1)
        return values.reshape(len(pictures), self.side, self.side, -1), whole.reshape(len(pictures), -1)

    def embed(self, values: Floats) -> Floats:
        """From values, or averages of them, to unit vectors that compare with those of phrases."""
        return unit(self._head(values.reshape(-1, self.width))).reshape(values.shape)

    def _patches(self, picture: Image.Image) -> Floats:
        side, patch = self.side, self._patch
        small = picture.resize((side * patch, side * patch), Image.Resampling.BILINEAR)
        pixels = np.asarray(small, np.float32) / 127.5 - 1
        patches = pixels.reshape(side, patch, side, patch, 3).swapaxes(1, 2).reshape(side * side, -1)
        embedded: Floats = patches @ self._kernel + self._places
        return embedded
