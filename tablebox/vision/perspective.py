"""How a flat die seems to lean at each place in a camera's picture. It is learnt from dice, which mostly lie flat."""

from collections.abc import Iterable

import numpy as np

from tablebox.vision.network import Image, softmax
from tablebox.vision.observation import Sighting

# Every camera that it may be. A lens is the picture's longer side over the focal length; slants are sines.
_CAMERAS = np.mgrid[0:2.5:0.3, -0.6:0.61:0.06, -0.6:0.61:0.06].reshape(3, -1).astype(np.float32)
_LENSES, _SLANTS = _CAMERAS[0], _CAMERAS[1:]
_USUAL_LENS, _LENS_SPREAD = 1.1, 0.35
_UPRIGHT_SPREAD, _SLANTED_SPREAD, _SLANTED_WEIGHT = 0.08, 0.3, 0.05

_LEAN_ERROR = 0.065  # of the close-up network, on generated dice
_COCKED_FIT = 0.01  # a cocked die may lean any way, so no one die rules out a camera


class Perspective:
    """The log-odds of each camera. Before any die is seen, it is probably a usual lens that looks straight down."""

    def __init__(self, sightings: Iterable[Sighting] = ()) -> None:
        slants = np.hypot(*_SLANTS)
        upright, slanted = _bell(slants, _UPRIGHT_SPREAD), _bell(slants, _SLANTED_SPREAD)
        self._odds = np.log((upright + _SLANTED_WEIGHT * slanted) * _bell(_LENSES - _USUAL_LENS, _LENS_SPREAD))
        self.learn(sightings)

    def learn(self, sightings: Iterable[Sighting]) -> None:
        for sighting in sightings:
            self._odds += np.log(_fits(sighting) + _COCKED_FIT)

    def flatness(self, sightings: list[Sighting]) -> list[float]:
        """For each die of one picture, how well lying flat explains its lean, 0 to 1. The other dice have their say."""
        fits = np.array([_fits(sighting) for sighting in sightings])
        evidence = np.log(fits + _COCKED_FIT)
        chances = softmax(self._odds + evidence.sum(axis=0) - evidence)
        return [float(total) for total in (chances * fits).sum(axis=1)]


def sighting_at(picture: Image, place: Image, lean: Image) -> Sighting:
    size = np.array(picture.shape[1::-1])
    (x, y), (across, down) = np.array([(place - size / 2) / size.max(), lean], float).clip(-1, 1).round(3).tolist()
    return Sighting((x, y), (across, down))


def _fits(sighting: Sighting) -> Image:
    """For each camera. From straight above, flat dice seem to lean away from the middle."""
    errors = np.reshape(sighting.lean, (2, 1)) - _SLANTS - np.outer(sighting.offset, _LENSES)
    return _bell(np.linalg.norm(errors, axis=0), _LEAN_ERROR)


def _bell(errors: Image, spread: float) -> Image:
    heights: Image = np.exp(-0.5 * (errors / spread) ** 2)
    return heights
