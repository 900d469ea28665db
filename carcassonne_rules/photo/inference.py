"""Runs the trained networks in NumPy alone, which is all that a browser has."""

import sys
from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from .geometry import Floats
from .networks import finder, reader

_IN_BROWSER = sys.platform == "emscripten"
_ROWS = 4096  # of one matrix product: more takes memory and gains nothing


class Trained:
    """Layers over pictures of (number, height, width, channels)."""

    def __init__(self, network: str) -> None:
        with (Path(__file__).with_name("weights") / f"{network}.npz").open("rb") as file:
            self.weights = {name: array.astype(np.float32) for name, array in np.load(file).items()}

    def _apply(self, name: str, x: Floats, stride: int, spread: int, pad: int) -> Floats:
        kernel, bias = self.weights[f"{name}.kernel"], self.weights[f"{name}.bias"]
        reach = (len(kernel) - 1) * spread + 1
        padded = np.pad(x, ((0, 0), (pad, pad), (pad, pad), (0, 0)))
        windows = sliding_window_view(padded, (reach, reach), (1, 2))
        windows = np.moveaxis(windows[:, ::stride, ::stride, :, ::spread, ::spread], 3, -1)
        number, height, width = windows.shape[:3]
        matrix = np.asfortranarray(kernel.reshape(-1, len(bias)))
        result = np.empty((number, height, width, len(bias)), np.float32)
        step = max(1, _ROWS // (number * width))
        for top in range(0, height, step):
            rows = windows[:, top : top + step].reshape(-1, len(matrix))
            # In a browser NumPy has no BLAS, and einsum is twice as fast as its matrix product.
            product = np.einsum("ij,jk->ik", rows, matrix) if _IN_BROWSER else rows @ matrix
            result[:, top : top + step] = product.reshape(number, -1, width, len(bias))
        result += bias
        return result

    def conv(
        self, name: str, x: Floats, width: int, size: int = 3, stride: int = 1, spread: int = 1
    ) -> Floats:
        return np.maximum(self._apply(name, x, stride, spread, size // 2 * spread), 0)

    def dense(self, name: str, x: Floats, width: int) -> Floats:
        return np.maximum(self._apply(name, x, 1, 1, 0), 0)

    def output(self, name: str, x: Floats, width: int) -> Floats:
        return self._apply(name, x, 1, 1, 0)

    def add(self, x: Floats, other: Floats) -> Floats:
        if other.shape != x.shape:
            other = other.repeat(2, 1).repeat(2, 2)[:, : x.shape[1], : x.shape[2]]
        return x + other


_trained = cache(Trained)


def sigmoid(logits: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-np.clip(logits, -30, 30))))


def softmax(logits: Floats) -> Floats:
    odds: Floats = np.exp(logits - logits.max(-1, keepdims=True))
    return np.asarray(odds / odds.sum(-1, keepdims=True))


def find(picture: Floats) -> Floats:
    """Return the finder's maps, from 0 to 1."""
    return sigmoid(finder(_trained("finder"), picture[None] / 64 - 2)[0])


def read(crops: Floats) -> tuple[Floats, Floats]:
    """Return the reader's logits for each crop: its classes, and its map of meeples."""
    batches = [crops[first : first + 16] / 64 - 2 for first in range(0, len(crops), 16)]
    classes, meeples = zip(*(reader(_trained("reader"), batch) for batch in batches), strict=True)
    return np.concatenate(classes)[:, 0, 0], np.concatenate(meeples)
