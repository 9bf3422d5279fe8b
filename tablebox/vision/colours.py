"""The colours of tokens as they are in the picture, with no network's guess at the lamp."""

from typing import NamedTuple

import numpy as np

from tablebox.vision.network import Image

_GRID = np.mgrid[-4:5, -4:5].reshape(2, -1).T
_FACE = 0.09 * _GRID[np.hypot(*_GRID.T) <= 4]  # in widths from the centre: most of a token's face
_ANGLES = np.arange(24) * np.pi / 12
AROUND = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)]) * np.tile([0.85, 1.35], 12)[:, None]  # in widths
_RANKS = [len(_FACE) // 8, len(_FACE) // 2, -1]  # dark, typical, brightest
_BLACK_LEVEL = np.float32(12)  # keeps the grain of a dark token from counting as a hue


class Measured(NamedTuple):
    """Logarithms of levels, with one row a token."""

    colours: Image  # B, G, R. The median passes over glints and holes.
    contrasts: Image  # the same over the nearby floor's, which the lamp and a shadow change alike
    reliefs: Image  # how much darker its dark parts are, and how much brighter its glint. A shadow has neither.


def measure(picture: Image, places: Image, widths: Image, bareness: Image) -> Measured:
    """`bareness` is the chance of bare floor at each point `AROUND` each token."""
    ranked = np.sort(sampled(picture, points(places, widths, _FACE)), axis=1, kind="stable")[:, _RANKS]
    levels = np.log(ranked + _BLACK_LEVEL)
    around = sampled(picture, points(places, widths, AROUND))
    weights = bareness + 1e-3
    sums, totals = (weights[:, None] @ around)[:, 0], weights.sum(axis=1, keepdims=True)
    # A token in a crowd has no floor beside it, and takes that of the others.
    floors = (sums + sums.sum(axis=0) / (totals.sum() + 1e-6)) / (totals + 1)
    return Measured(levels[:, 1], levels[:, 1] - np.log(floors + _BLACK_LEVEL), np.diff(levels.mean(axis=2)))


def points(places: Image, widths: Image, offsets: Image) -> Image:
    spread: Image = places[:, None] + offsets * widths[:, None, None]
    return spread


def sampled(plane: Image, places: Image) -> Image:
    """The nearest pixel to each."""
    columns, rows = np.rint(places).astype(int).transpose(2, 0, 1)
    values: Image = plane[rows.clip(0, plane.shape[0] - 1), columns.clip(0, plane.shape[1] - 1)]
    return values
