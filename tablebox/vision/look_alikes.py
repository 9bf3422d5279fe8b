"""Tokens of one kind look alike within one picture, whatever the lamp. The network sees each without the others."""

import numpy as np

from tablebox.vision.network import Image

_GRID = np.mgrid[-4:5, -4:5].reshape(2, -1).T
_SAMPLES = 0.09 * _GRID[np.hypot(*_GRID.T) <= 4]  # in widths from the centre: most of a token's face
_BLACK_LEVEL = 12  # keeps the grain of a dark token from counting as a hue

# Fitted on generated trays that the network was not trained on. Distances are between `measured_colours`.
_HUE_WEIGHT = 6  # a shadow changes the brightness far more than the hue
_NEAREST, _STRANGER = 0.05, 0.6
_ODDS = 2.2
_GRAIN, _CLOSER = 0.1, 2
_OTHER_HUE = 1.0


def measured_colours(picture: Image, places: Image, widths: Image) -> Image:
    """Each token's brightness and hue in the picture, as logarithms. The median passes over glints and holes."""
    points = np.rint(places[:, None] + _SAMPLES * widths[:, None, None]).astype(int)
    columns, rows = points.clip(0, np.subtract(picture.shape[1::-1], 1)).transpose(2, 0, 1)
    levels = np.log(np.sort(picture[rows, columns], axis=1)[:, len(_SAMPLES) // 2] + np.float32(_BLACK_LEVEL))
    brightness = levels.mean(axis=1, keepdims=True)
    return np.hstack([brightness, (levels - brightness) * _HUE_WEIGHT])


def support(colours: Image, members: Image) -> Image:
    """Log-odds for each token and group, from its likeness to the group's other `members`: a mask of that shape.

    Each group is given one stranger too, so that a group with no member neither draws a token nor repels it.
    """
    nearness = _STRANGER / (_distances(colours) + _NEAREST)
    np.fill_diagonal(nearness, 0)
    others = members.sum(axis=0) - members
    odds: Image = _ODDS * np.log((nearness @ members + 1) / (others + 1))
    return odds


def is_misplaced(colours: Image, is_first: Image) -> Image:
    """Of tokens in two groups, those that are far more like some token of the other than like most of their own.

    Glare does this: it shades a row of black buttons into white by steps, and the line between them is a guess.
    """
    if min(is_first.sum(), (~is_first).sum()) < 2:
        return np.zeros_like(is_first)
    typical = np.where(is_first[:, None], *(np.median(colours[group], axis=0) for group in (is_first, ~is_first)))
    to_other = np.where(is_first[:, None] != is_first, _distances(colours), np.inf).min(axis=1)
    misplaced: Image = np.linalg.norm(colours - typical, axis=1) + _GRAIN > _CLOSER * (to_other + _GRAIN)
    return misplaced


def has_own_hue(colours: Image, groups: Image) -> Image:
    """The tokens that are unlike all the others of their group, which has at least two more."""
    are_mates = (groups[:, None] == groups) & ~np.eye(len(groups), dtype=bool)
    nearest = _distances(colours[:, 1:]).min(axis=1, where=are_mates, initial=np.inf)
    is_alone: Image = (nearest > _OTHER_HUE) & (are_mates.sum(axis=1) >= 2)
    return is_alone


def _distances(colours: Image) -> Image:
    distances: Image = np.linalg.norm(colours[:, None] - colours, axis=2)
    return distances
