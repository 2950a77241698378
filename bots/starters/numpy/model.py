"""A small neural net that gives each cell's chance of a hit from the 7 by 7 cells around it."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from seabattle import Plane, Policy

Array = NDArray[Any]
Weights = dict[str, Array]

FILE = Path(__file__).with_name("model.npz")
PLANES = [Plane.OPEN, Plane.HIT, Plane.SUNK, Plane.SINKING]
REACH = 3
INPUTS = len(PLANES) * (2 * REACH + 1) ** 2


def windows(observations: Array) -> Array:
    """From [board, plane, y, x] to [board, cell, input]."""
    padded = np.pad(observations[:, PLANES], [(0, 0), (0, 0), (REACH, REACH), (REACH, REACH)])
    side = 2 * REACH + 1
    views = sliding_window_view(padded, (1, len(PLANES), side, side))
    return views.reshape(len(observations), -1, INPUTS)


def forward(weights: Weights, inputs: Array) -> tuple[Array, Array]:
    """The hidden layer, and the log-odds of a hit."""
    hidden = np.maximum(inputs.reshape(-1, INPUTS) @ weights["first"] + weights["bias"], 0)
    return hidden, (hidden @ weights["second"] + weights["base"]).reshape(inputs.shape[:-1])


def best_cells(scores: Array, masks: Array) -> Array:
    cells: Array = np.where(masks, scores, -np.inf).argmax(axis=1)
    return cells


def save(weights: Weights) -> None:
    # Multiples of 1/128 add up exactly, so no board's scores depend on the others in its batch.
    np.savez(FILE, **{name: np.round(128 * values) / 128 for name, values in weights.items()})


def trained_policy() -> Policy:
    weights = dict(np.load(FILE))
    return lambda observations, masks: best_cells(forward(weights, windows(observations))[1], masks)
