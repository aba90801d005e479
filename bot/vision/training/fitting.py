"""Kernel logistic regression, which corrects the chances that the names alone give."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize

from bot.vision.arrays import Floats, softmax
from bot.vision.lessons import likeness
from bot.vision.training.examples import Example

_MOST_KEPT = 2000
_STIFFNESS = 0.01
_UNLABELLED_WEIGHT = 0.5


def fit(examples: Sequence[Example], names: Sequence[str]) -> tuple[Floats, Floats]:
    """The examples to keep, and their weights. The last column below stands for every other dish."""
    embeddings = np.stack([example.embedding for example in examples]).astype(np.float32)
    taught = np.stack([example.chances[-len(names) :] for example in examples])
    before = np.column_stack([taught, 1 - taught.sum(1)]).clip(1e-6)
    wanted, importance = before / before.sum(1, keepdims=True), np.full(len(examples), _UNLABELLED_WEIGHT)
    for row, example in enumerate(examples):
        if example.name:
            wanted[row], importance[row] = np.arange(len(names) + 1) == names.index(example.name), 1

    kept = embeddings[np.random.default_rng(0).permutation(len(examples))[:_MOST_KEPT]]
    spread, axes = np.linalg.eigh(likeness(kept, kept))
    whitening = axes / np.sqrt(spread.clip(1e-3))
    features = likeness(embeddings, kept) @ whitening

    def loss(flat: Floats) -> tuple[float, Floats]:
        weights = flat.reshape(len(kept), len(names)).astype(np.float32)
        after = softmax(np.log(before) + np.pad(features @ weights, ((0, 0), (0, 1))))
        surprise = -importance @ (wanted * np.log(after.clip(1e-30))).sum(1)
        errors = (importance[:, None] * (after - wanted))[:, :-1].astype(np.float32)
        slope = features.T @ errors + _STIFFNESS * weights
        return float(surprise + _STIFFNESS / 2 * flat @ flat), slope.ravel().astype(np.float64)

    start = np.zeros(len(kept) * len(names))
    best = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 200}).x
    return kept, (whitening @ best.reshape(len(kept), len(names))).astype(np.float32)
