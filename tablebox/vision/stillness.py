"""Whether anything has moved, judged on a thumbnail. This is all that runs while the tray is still."""

import cv2
import numpy as np

from tablebox.vision.network import Image
from tablebox.vision.sight import Outline
from tablebox.vision.window import bounds, polygon_of

_CELLS_TO_A_TOKEN = 3.5
_LEAST_CHANGE = 6  # levels, in the darkest parts; brighter ones are allowed more
_DRIFT = 0.25  # a larger change of exposure calls for a fresh look


class Stillness:
    """Pictures are compared with the first of the still spell, so that slow movement adds up and is noticed."""

    def __init__(self, outline: Outline | None = None, diameter: float | None = None) -> None:
        self._outline, self._diameter = outline, diameter
        self._last: Image | None = None
        self._anchor: Image | None = None

    def has_changed(self, picture: Image) -> bool:
        if picture is self._last:
            return False
        self._last = picture
        thumbnail = self._thumbnail(picture)
        if self._anchor is not None and self._anchor.shape == thumbnail.shape and _alike(self._anchor, thumbnail):
            return False
        self._anchor = thumbnail
        return True

    def _thumbnail(self, picture: Image) -> Image:
        diameter = self._diameter or max(picture.shape) / 32
        left, top, right, bottom = bounds(picture, polygon_of(picture, self._outline), diameter / 2)
        grey = cv2.cvtColor(picture[top:bottom, left:right], cv2.COLOR_BGR2GRAY)
        step = max(1, min(int(diameter / _CELLS_TO_A_TOKEN), *grey.shape))
        rows, columns = grey.shape[0] // step, grey.shape[1] // step
        whole_cells = grey[: rows * step, : columns * step]  # which OpenCV averages much faster
        return cv2.resize(whole_cells, (columns, rows), interpolation=cv2.INTER_AREA).astype(np.float32)


def _alike(anchor: Image, thumbnail: Image) -> bool:
    gain = (cv2.mean(anchor)[0] + 1) / (cv2.mean(thumbnail)[0] + 1)
    difference = cv2.absdiff(anchor, thumbnail * gain)
    noise = min(7 * cv2.mean(difference)[0], 3 * _LEAST_CHANGE)
    return abs(gain - 1) < _DRIFT and float((difference - 0.07 * anchor).max()) < max(_LEAST_CHANGE, noise)
