"""Paints the virtual tray: glass marbles on green felt, in a wooden frame."""

from functools import cache

import cv2
import numpy as np

from tablebox.vision.network import Image
from tablebox.vision.sight import Calibration, Colour, Token

_TABLE, _RIM, _WALL, _FELT = (70, 95, 125), (105, 155, 200), (45, 70, 60), (70, 125, 45)


def paint(calibration: Calibration, marbles: tuple[Token, ...]) -> Image:
    """The marbles' centres go from 0 to 1."""
    picture = np.full((calibration.height, calibration.width, 3), _TABLE, np.uint8)
    outline = np.array(calibration.outline, np.int32)
    cv2.polylines(picture, [outline], True, _RIM, round(calibration.diameter))
    cv2.fillPoly(picture, [outline], _FELT)
    cv2.polylines(picture, [outline], True, _WALL, 2)
    for marble in marbles:
        paintwork, clearness = _sprite(marble.colour, calibration.diameter)
        side = len(paintwork)
        left, top = round(marble.x * calibration.width - side / 2), round(marble.y * calibration.height - side / 2)
        under = picture[top : top + side, left : left + side]
        under[:] = (under * clearness + paintwork).clip(0, 255)
    return picture


@cache
def _sprite(colour: Colour, diameter: float) -> tuple[Image, Image]:
    """A marble with its shadow: what it adds to the floor, and how much of the floor still shows."""
    reach = round(diameter * 0.7)
    y, x = np.mgrid[-reach : reach + 1, -reach : reach + 1] * 2 / diameter
    opacity = ((1 - np.hypot(x, y)) * diameter / 2 + 0.5).clip(0, 1)
    lit = (0.85 * np.sqrt((1 - x * x - y * y).clip(0)) - 0.35 * (x + y)).clip(0)
    glint = np.exp(-((x + 0.25) ** 2 + (y + 0.25) ** 2) / 0.025)
    body = (140 + 90 * lit if colour == "white" else 16 + 20 * lit) + 190 * glint
    shadow = 0.45 * ((1.15 - np.hypot(x - 0.22, y - 0.22)) / 0.35).clip(0, 1)
    return (body * opacity)[..., None], ((1 - opacity) * (1 - shadow))[..., None]
