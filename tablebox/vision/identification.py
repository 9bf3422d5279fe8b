"""Whether each peak is a token, a die or nothing: by the maps where they are plain, and else by a close look too."""

from typing import NamedTuple

import numpy as np

from tablebox.vision.close_up import examine
from tablebox.vision.faces import Look, read_faces
from tablebox.vision.network import Image, Network, lead
from tablebox.vision.observation import Die
from tablebox.vision.pieces import TOKEN_CELLS, Peaks
from tablebox.vision.region import Region

_NOTHING, _TOKEN, _DIE = range(3)
_PLAIN_TOKEN, _HINT_OF_DIE = 0.8, 0.1
_MOST_CLOSE_LOOKS = 40
_MAP_WEIGHT = 1.5  # the maps are trained to be timid
_LEAST_CHANCE = 0.01  # neither network is believed outright
_USUALLY_NOTHING = 1.0  # in log-odds: most peaks that are not plain are shadows and gaps


class Identified(NamedTuple):
    """The masks and margins have one row for each peak."""

    is_token: Image
    is_die: Image
    dice: tuple[Die, ...]
    margins: Image


def identify(network: Network, picture: Image, region: Region, peaks: Peaks) -> Identified:
    chances = np.column_stack([(1 - peaks.token - peaks.die).clip(0), peaks.token, peaks.die])
    evidence = _MAP_WEIGHT * np.log(chances + _LEAST_CHANCE)
    is_plain = (peaks.token > _PLAIN_TOKEN) & (peaks.die < _HINT_OF_DIE)
    places, widths = region.to_pixels(peaks.cells), peaks.widths / TOKEN_CELLS * region.diameter
    close_ups = {}
    for index in np.flatnonzero(~is_plain)[:_MOST_CLOSE_LOOKS].tolist():
        x, y = places[index].tolist()
        close = close_ups[index] = examine(network, picture, x, y, widths[index])
        evidence[index] += np.log(np.add((close.nothing, close.token, close.die), _LEAST_CHANCE))
        evidence[index, _NOTHING] += _USUALLY_NOTHING
    verdicts, margins = evidence.argmax(axis=1), np.where(is_plain, 1, lead(evidence))
    found = np.flatnonzero(verdicts == _DIE).tolist()
    is_piece = verdicts != _NOTHING
    looks = {
        i: Look(
            places[i], close_ups[i], _stands_clear(region, places[i], widths[i], places[is_piece], widths[is_piece])
        )
        for i in found
        if i in close_ups
    }
    faces = dict(zip(looks, read_faces(picture, list(looks.values())), strict=True))
    dice = tuple(Die(round(float(places[i, 0]), 1), round(float(places[i, 1]), 1), faces.get(i)) for i in found)
    return Identified(verdicts == _TOKEN, verdicts == _DIE, dice, margins)


def _stands_clear(region: Region, place: Image, width: float, places: Image, widths: Image) -> bool:
    """Whether neither the rim nor another piece is near enough for this one to lean on. It is among `places` itself."""
    gaps = np.linalg.norm(places - place, axis=1) - widths / 2
    return bool(region.depth(*place.tolist()) > width and np.count_nonzero(gaps < width) == 1)
