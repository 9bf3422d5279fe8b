"""How a flat die seems to lean at each place in a camera's picture.

The tray's outline gives a first idea of the camera's slant. The rest is learnt from dice, which mostly lie flat.
"""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from tablebox.vision.network import Image, softmax
from tablebox.vision.observation import Outline, Sighting

# Every camera that it may be. A lens is the picture's longer side over the focal length; slants are sines.
_CAMERAS = np.mgrid[0:2.5:0.3, -0.6:0.61:0.06, -0.6:0.61:0.06].reshape(3, -1).astype(np.float32)
_LENSES, _SLANTS = _CAMERAS[0], _CAMERAS[1:]
_COSINES = np.sqrt(1 - (_SLANTS**2).sum(axis=0))
_USUAL_LENS, _LENS_SPREAD = 1.1, 0.35
_UPRIGHT_SPREAD, _SLANTED_SPREAD, _SLANTED_WEIGHT = 0.08, 0.3, 0.05

_LEAN_ERROR = 0.065  # of the close-up network, on generated dice
_READING_ERROR = 0.08  # the same, with room for its worse cases
_WILD_LEAN = 0.01  # how often it is quite wrong
_LEAST_TILT = 0.45  # a die that rests on a token or a wall leans by 26° or more
_COCKED_FIT = 0.01  # a cocked die may lean any way, so no one die rules out a camera
_OUTLINE_ERROR = 0.012  # as a share of the tray's radius
_ODD_TRAY_FIT = 1e-4  # a tray may be oval, or badly outlined: a few dice overrule it


class Perspective:
    """The log-odds of each camera. Before any die is seen, it is probably a usual lens that looks straight down."""

    def __init__(self, sightings: Iterable[Sighting] = ()) -> None:
        slants = np.hypot(*_SLANTS)
        upright, slanted = _bell(slants, _UPRIGHT_SPREAD), _bell(slants, _SLANTED_SPREAD)
        self._odds = np.log((upright + _SLANTED_WEIGHT * slanted) * _bell(_LENSES - _USUAL_LENS, _LENS_SPREAD))
        self.learn(sightings)

    def learn(self, sightings: Iterable[Sighting]) -> None:
        for sighting in sightings:
            self._odds += _evidence(_misfits(sighting))

    def flat_odds(self, sightings: list[Sighting], tray: Outline | None) -> list[float]:
        """For each die of one picture, how much better lying flat explains its lean than being cocked does.

        The other dice have their say, and so has the `tray`, which is from `tray_in`.
        """
        misfits = np.array([_misfits(sighting) for sighting in sightings])
        evidence = _evidence(misfits)
        cameras = softmax(self._odds + (_tray_evidence(tray) if tray else 0) + evidence.sum(axis=0) - evidence)
        flat = _bell(misfits, _READING_ERROR)
        cocked = _bell((_LEAST_TILT - misfits).clip(0), _READING_ERROR) + _WILD_LEAN
        return [float(odds) for odds in (cameras * flat).sum(axis=1) / (cameras * cocked).sum(axis=1)]


def tray_in(picture: Image, polygon: Image) -> Outline | None:
    """Its outline as offsets, unless the picture's edge cuts it short: then its shape says nothing."""
    is_cut = np.minimum(abs(polygon), abs(polygon - picture.shape[1::-1])).min() <= 1
    return None if is_cut else tuple((x, y) for x, y in _offsets(picture, polygon).tolist())


def _offsets(picture: Image, places: Image) -> Image:
    """From the middle of the picture, in its longer side."""
    size = np.array(picture.shape[1::-1])
    shares: Image = (places - size / 2) / size.max()
    return shares


def sighting_at(picture: Image, place: Image, lean: Image) -> Sighting:
    (x, y), (across, down) = np.array([_offsets(picture, place), lean], float).clip(-1, 1).round(3).tolist()
    return Sighting((x, y), (across, down))


def _misfits(sighting: Sighting) -> Image:
    """For each camera, how far the lean is from a flat die's. From straight above, those lean away from the middle."""
    ray = np.outer(sighting.offset, _LENSES)
    flat = _SLANTS + ray * (_COSINES - (ray * _SLANTS).sum(axis=0)) / (1 + (ray**2).sum(axis=0))
    distances: Image = np.linalg.norm(np.reshape(sighting.lean, (2, 1)) - flat, axis=0)
    return distances


def _evidence(misfits: Image) -> Image:
    log_odds: Image = np.log(_bell(misfits, _LEAN_ERROR) + _COCKED_FIT)
    return log_odds


@lru_cache(maxsize=1)
def _tray_evidence(tray: Outline) -> Image:
    """Traced back onto the table by the right camera, a rectangle or a circle has a single radius."""
    points = np.array(tray, np.float32)
    traced = points.T[..., None] / (1 - _LENSES * (points @ _SLANTS) / _COSINES).clip(0.1)
    x, y = traced - (traced.min(axis=1, keepdims=True) + traced.max(axis=1, keepdims=True)) / 2
    radii = np.linalg.norm([x, y, (_SLANTS[0] * x + _SLANTS[1] * y) / _COSINES], axis=0)
    log_odds: Image = np.log(_bell(radii.std(axis=0) / radii.mean(axis=0), _OUTLINE_ERROR) + _ODD_TRAY_FIT)
    return log_odds


def _bell(errors: Image, spread: float) -> Image:
    heights: Image = np.exp(-0.5 * (errors / spread) ** 2)
    return heights
