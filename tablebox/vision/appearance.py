"""How the possible tokens of one picture look, beside the taught kinds and beside each other: the sorter's input."""

from typing import NamedTuple

import numpy as np

from tablebox.vision.kinds import Kind
from tablebox.vision.network import COLOUR, FORM, SIZE, TONES, Image, softmax

CLUES, CONTRASTS = 32, 6  # columns for each candidate, and for each pair

_GRID = np.mgrid[-4:5, -4:5].reshape(2, -1).T
_SAMPLES = 0.09 * _GRID[np.hypot(*_GRID.T) <= 4]  # in widths from the centre: most of a token's face
_BLACK_LEVEL = 12  # keeps the grain of a dark token from counting as a hue
_HUE_WEIGHT = 6  # a shadow changes the brightness far more than the hue
_GRAIN, _CLOSER = 0.1, 2

# How much each trait of one kind varies from token to token and from lamp to lamp, on generated trays.
_COLOUR_AXES = np.array([[1 / 3, 1 / 3, 1 / 3], [1, -1, 0], [0.5, 0.5, -1]]) / np.array([[0.07], [0.06], [0.06]])
_SIZE_SPREAD, _FORM_SPREAD = 0.07, np.array([0.2, 0.2, 0.2])
_HUES, _SHAPE = slice(0, 3), slice(3, 7)  # of the `features`
_TAUGHT_CLUES = 19
_FAR = 6  # in tokens


class Candidates(NamedTuple):
    """The peaks that may be tokens. Each field has one row a peak."""

    traits: Image
    colours: Image  # from `measured_colours`
    places: Image  # in tokens
    chances: Image  # of being a token, on the map
    odds: Image  # the same as log-odds, after any close look

    def only(self, chosen: Image | slice) -> "Candidates":
        return Candidates(*(field[chosen] for field in self))


def measured_colours(picture: Image, places: Image, widths: Image) -> Image:
    """Each token's brightness and hue in the picture, as logarithms. The median passes over glints and holes."""
    points = np.rint(places[:, None] + _SAMPLES * widths[:, None, None]).astype(int)
    columns, rows = points.clip(0, np.subtract(picture.shape[1::-1], 1)).transpose(2, 0, 1)
    levels = np.log(np.sort(picture[rows, columns], axis=1)[:, len(_SAMPLES) // 2] + np.float32(_BLACK_LEVEL))
    brightness = levels.mean(axis=1, keepdims=True)
    return np.hstack([brightness, (levels - brightness) * _HUE_WEIGHT])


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


def differ_in_colour(taught: Image) -> bool:
    """More than in size and shape."""
    axis = taught[1] - taught[0]
    return bool(np.linalg.norm(axis[_HUES]) > np.linalg.norm(axis[_SHAPE]))


def features(traits: Image) -> Image:
    """Coordinates in which tokens of one kind lie about one unit from their mean, along each axis."""
    return _features(traits[:, COLOUR], traits[:, SIZE], traits[:, FORM])


def features_of(*kinds: Kind) -> Image:
    colours, sizes, forms = map(np.array, zip(*((kind.rgb, kind.size, kind.form) for kind in kinds), strict=True))
    return _features(colours / 255, sizes, forms)


def described(candidates: Candidates, taught: Image | None) -> tuple[Image, Image]:
    """The clues and the contrasts, each scaled to about -1 to 1. `taught` holds the two kinds' `features`."""
    traits, colours, places, chances, odds = candidates
    points, brightness, hues = features(traits), colours[:, 0], colours[:, 1:]
    clues = [
        np.zeros((len(points), _TAUGHT_CLUES)) if taught is None else _beside_kinds(points, taught),
        np.log(softmax(traits[:, TONES]) + 1e-3) / 3,
        traits[:, COLOUR] * 2 - 1,
        traits[:, FORM],
        brightness - 4.5,
        np.linalg.norm(hues, axis=1) / 3,
        chances * 2 - 1,
        odds / 5,
    ]
    paler = brightness[:, None] - brightness
    contrasts = [
        paler,
        np.log(abs(paler) + 0.05),
        np.log(_distances(hues) + 0.1),
        np.log(_distances(places).clip(max=_FAR) + 0.5) - 1,
        np.log1p(_distances(points[:, _HUES])) - 1,
        np.log1p(_distances(points[:, _SHAPE])) - 1,
    ]
    return np.column_stack(clues).astype(np.float32), np.stack(contrasts, axis=2, dtype=np.float32)


def _features(colours: Image, sizes: Image, forms: Image) -> Image:
    return np.column_stack([colours @ _COLOUR_AXES.T, sizes / _SIZE_SPREAD, forms / _FORM_SPREAD])


def _beside_kinds(points: Image, taught: Image) -> Image:
    errors, axis = points - taught[:, None], taught[1] - taught[0]
    along = errors.sum(axis=0) @ axis / (axis @ axis + 1e-6)  # -1 at the pearls, 1 at the karma
    distances = np.log1p(np.linalg.norm(errors, axis=2))
    constants = np.tile((np.log1p(np.linalg.norm(axis)) - 1, 1), (len(points), 1))
    return np.column_stack([*np.arcsinh(errors) / 2, along.clip(-2, 2), *distances, constants])


def _distances(points: Image) -> Image:
    distances: Image = np.sqrt(sum((column[:, None] - column) ** 2 for column in points.T))
    return distances
