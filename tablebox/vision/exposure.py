"""How well lit a picture is, and what can be done about it before the networks see it."""

from functools import reduce

import cv2
import numpy as np

from tablebox.vision.network import Image
from tablebox.vision.region import resized, shrunk

# Levels
_DARK, _DIM, _WELL_LIT = 24, 70, 130  # of the brighter parts of the tray
_USUAL_BLACK, _PALEST_BLACK = 35, 70  # a picture that is paler all over just has nothing black in it
_LEAST_ABOVE_HAZE = 50
_OVEREXPOSED = 250

_MOST_HAZE = 0.8  # as a share of the brightest level, so that a flat picture is not wiped out
_MOST_GAIN = 2.2  # a dim picture is brightened, until its grain would pass for detail
_GAMMA = 2.2


class Exposure:
    """Infrared or a smeared lens adds a haze, in which black tokens look like shadows. It shows in the darkest spot."""

    def __init__(self, picture: Image, tray: Image) -> None:
        small, brightness = shrunk(picture, 320), _brightness(tray)
        blacks = small.min(axis=0).min(axis=0).astype(float).clip(max=min(_PALEST_BLACK, _MOST_HAZE * small.max()))
        self._table = _without_haze(blacks) if blacks.max() > _USUAL_BLACK else None
        self.is_washed_out = self._table is not None and bool(brightness - blacks.max() < _LEAST_ABOVE_HAZE)
        self.is_dark, self.is_dim = brightness < _DARK, brightness < _DIM or self.is_washed_out
        self._gain = min(_WELL_LIT / (brightness + 1), _MOST_GAIN)

    def corrected(self, picture: Image) -> Image:
        """The picture, or any part of it."""
        if self._table is not None:
            picture = cv2.LUT(picture, self._table)
        return cv2.convertScaleAbs(picture, alpha=self._gain) if self._gain > 1 else picture


def overexposed(tray: Image, among: Image) -> Image:
    """Which of these cells lie in a patch of plain white. A glint is too small to count."""
    is_white = cv2.inRange(resized(tray, *among.shape[::-1]), np.full(3, _OVEREXPOSED), np.full(3, 255)) * among
    patches: Image = cv2.morphologyEx(is_white, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8)) > 0
    return patches


def is_blank(picture: Image) -> bool:
    """A covered lens shows no edge anywhere, not even the tray's."""
    small = cv2.GaussianBlur(shrunk(picture, 160).astype(np.float32), (0, 0), 0.8)
    detail = np.abs(small - cv2.GaussianBlur(small, (0, 0), 2))
    return bool(np.percentile(detail.max(axis=2), 99.5) < 2)


def _brightness(picture: Image) -> float:
    """The 98th percentile. A stable sort of bytes is a radix sort, and quicker than `np.percentile`."""
    levels = np.sort(reduce(np.maximum, picture[::4, ::4].transpose(2, 0, 1)), axis=None, kind="stable")
    return float(levels[int(0.98 * len(levels))])


def _without_haze(blacks: Image) -> Image:
    """A table of levels for each channel. It is light that adds up, not levels."""
    haze = ((blacks / 255) ** _GAMMA - (_USUAL_BLACK / 255) ** _GAMMA).clip(0)
    light = np.linspace(0, 1, 256).reshape(-1, 1, 1) ** _GAMMA
    table: Image = np.rint(255 * ((light - haze) / (1 - haze)).clip(0) ** (1 / _GAMMA)).astype(np.uint8)
    return table
