"""How far out of focus a picture is."""

import math

import cv2
import numpy as np

from tablebox.vision.network import Image, median

_FINE, _COARSE = 1.0, 2.5  # pixels of smoothing
_HALVED = 1.03  # what makes up the coarse smoothing in a picture of half the size, where it costs less
_FAINTEST_EDGE = 12  # the coarse slope below which there is nothing to judge by


def blur(picture: Image) -> float:
    """The width of its strongest edges, in pixels. Smoothing flattens a sharp edge more than a blurred one."""
    smooth = cv2.GaussianBlur(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY).astype(np.float32), (5, 5), _FINE)
    coarse = _slopes(cv2.GaussianBlur(smooth[::2, ::2], (5, 5), _HALVED)) / 2
    if (steepest := coarse.max()) < _FAINTEST_EDGE:
        return 0
    edges = coarse > 0.6 * steepest
    ratios = _steepest_near(_slopes(smooth), 5)[::2, ::2][edges] / _steepest_near(coarse, 3)[edges]
    ratio = max(float(median(ratios)), 1.01)
    return math.sqrt(max(_COARSE**2 - (ratio * _FINE) ** 2, 0) / (ratio**2 - 1))


def _slopes(grey: Image) -> Image:
    return cv2.magnitude(cv2.Sobel(grey, -1, 1, 0), cv2.Sobel(grey, -1, 0, 1))


def _steepest_near(slopes: Image, side: int) -> Image:
    return cv2.dilate(slopes, np.ones((side, side), np.uint8))
