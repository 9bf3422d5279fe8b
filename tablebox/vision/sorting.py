"""Which tokens are pearls and which karma: by likeness to the taught kinds or, untaught, as white and black."""

from typing import NamedTuple

import numpy as np

from tablebox.vision.kinds import Kind, Kinds
from tablebox.vision.look_alikes import has_own_hue, is_misplaced, support
from tablebox.vision.network import COLOUR, FORM, SIZE, TONES, Image, lead, softmax

PEARL, KARMA, NEITHER = range(3)

# How much each trait of one kind varies from token to token and from lamp to lamp, on generated trays.
_COLOUR_AXES = np.array([[1 / 3, 1 / 3, 1 / 3], [1, -1, 0], [0.5, 0.5, -1]]) / np.array([[0.07], [0.06], [0.06]])
_SIZE_SPREAD, _FORM_SPREAD = 0.07, np.array([0.2, 0.2, 0.2])
_UNLIKE, _UNLIKE_ALONE = 6.0, 3.0  # spreads from the nearer kind; fewer will do for a token with a hue of its own
_MOST_CAST = 4.0  # spreads
_HUES = slice(0, 3)  # the features that come from the colour
_TYPICAL_ODDS = 3.5  # the log-odds of a token that is just like its taught kind
_PLAIN = 0.25  # the margin from which a token speaks for its kind
_MOSTLY_COLOUR = 0.5  # of the difference between the kinds
_MOST_STRAYS = 3
_DARK = (0.4, 0.48)  # levels: the network is never shown a darker colour as "neither", so its guess there is idle


class Sorted(NamedTuple):
    """For each token, its stock and how far that is from a toss-up, 0 to 1."""

    stocks: Image
    margins: Image


def sort(traits: Image, colours: Image, kinds: Kinds | None) -> Sorted:
    """`colours` are from `measured_colours`."""
    return _by_likeness(features(traits), colours, kinds) if kinds else _by_tone(_tones(traits), colours)


def features(traits: Image) -> Image:
    """Coordinates in which tokens of one kind lie about one unit from their mean, along each axis."""
    return _features(traits[:, COLOUR], traits[:, SIZE], traits[:, FORM])


def _features(colours: Image, sizes: Image, forms: Image) -> Image:
    return np.column_stack([colours @ _COLOUR_AXES.T, sizes / _SIZE_SPREAD, forms / _FORM_SPREAD])


def features_of(kind: Kind) -> Image:
    point: Image = _features(np.array([kind.rgb]) / 255, np.array([kind.size]), np.array([kind.form]))[0]
    return point


def _by_likeness(points: Image, colours: Image, kinds: Kinds) -> Sorted:
    means = np.stack([features_of(kinds.pearls), features_of(kinds.karma)])
    axis = means[KARMA] - means[PEARL]
    shares = axis / (axis @ axis + 1e-6)
    along = 2 * (points - means.mean(axis=0)) @ shares  # -1 at the pearls, 1 at the karma
    # Kinds that differ only in shape have nothing to learn from each other's colour.
    by_colour = axis[_HUES] @ shares[_HUES]
    stocks, margins = _compared(np.outer(along, (-0.5, 0.5)) * _TYPICAL_ODDS, colours, by_colour)
    distances = np.linalg.norm(_without_cast(points - means[stocks]), axis=1)
    is_unlike = distances > np.where(has_own_hue(colours, stocks), _UNLIKE_ALONE, _UNLIKE)
    return Sorted(np.where(is_unlike, NEITHER, stocks), np.where(is_unlike, 0, margins))


def _without_cast(errors: Image) -> Image:
    """A lamp tints every token the same way. Two errors of nothing stand for the lamp that the kinds were taught by."""
    cast = np.median(np.vstack([errors[:, _HUES], np.zeros((2, 3))]), axis=0)
    errors[:, _HUES] -= cast * min(1, _MOST_CAST / (np.linalg.norm(cast) + 1e-6))
    return errors


def _compared(odds: Image, colours: Image, weight: float = 1) -> Sorted:
    """From each token's own log-odds, and this much of what its look-alikes say."""
    members = (odds == odds.max(axis=1, keepdims=True)) & (lead(odds) > _PLAIN)[:, None]
    odds = odds + weight * support(colours, members)
    stocks, margins = odds.argmax(axis=1), lead(odds)
    if weight > _MOSTLY_COLOUR:
        counted = np.flatnonzero(stocks != NEITHER)
        margins[counted[is_misplaced(colours[counted], stocks[counted] == PEARL)]] = 0
    return Sorted(stocks, margins)


def _tones(traits: Image) -> Image:
    """The chances of white, black and neither. A dark token is black, whatever its tint."""
    chances = softmax(traits[:, TONES])
    tinted = chances[:, NEITHER] * np.interp(traits[:, COLOUR].max(axis=1), _DARK, (1, 0))
    tones: Image = chances + np.outer(tinted, (0, 1, -1))
    return tones


def _by_tone(chances: Image, colours: Image) -> Sorted:
    """A few vivid marbles among both white and black ones are from another game. Otherwise they may be a stock."""
    stocks, margins = _compared(np.log(chances.clip(1e-6)), colours)
    pearls, karma, _ = np.bincount(stocks[chances.max(axis=1) > 0.95], minlength=3)
    strays = stocks == NEITHER
    if not (pearls and karma and strays.sum() <= min(_MOST_STRAYS, (pearls + karma) / 2)):
        margins[strays] = 0
    return Sorted(stocks, margins)
