"""A tray for boxes without a camera. It is painted, and the real counter counts the painting."""

import math
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING

from tablebox.vision.sight import Calibration, Colour, Count, Token, tally

if TYPE_CHECKING:
    from tablebox.vision.network import Image

WIDTH, HEIGHT, DIAMETER = 480, 360, 20
CAPACITY = 200  # marbles of both colours together; more are left out
_EDGE = 24
_PITCH = 1.2 * DIAMETER
_OUTLINE = ((_EDGE, _EDGE), (WIDTH - _EDGE, _EDGE), (WIDTH - _EDGE, HEIGHT - _EDGE), (_EDGE, HEIGHT - _EDGE))


class VirtualTray:
    """A camera, safe to change from any thread. Marbles keep their places: white gather left, black right."""

    calibration = Calibration(_OUTLINE, DIAMETER, WIDTH, HEIGHT)

    def __init__(self) -> None:
        self._lock = Lock()
        self._marbles: tuple[Token, ...] = ()
        self._painted: tuple[tuple[Token, ...], Image] | None = None

    @property
    def marbles(self) -> tuple[Token, ...]:
        """Centres from 0 to 1 across a picture of `WIDTH` by `HEIGHT`, in which a marble is `DIAMETER` wide."""
        return self._marbles

    @property
    def count(self) -> Count:
        return tally(self._marbles)

    def set(self, white: int, black: int) -> None:
        with self._lock:
            fewer = _with(self._marbles, "black", min(black, self.count.black))
            self._marbles = _with(_with(fewer, "white", white), "black", black)

    def add(self, colour: Colour) -> None:
        self._change(colour, 1)

    def remove(self, colour: Colour) -> None:
        self._change(colour, -1)

    def _change(self, colour: Colour, by: int) -> None:
        with self._lock:
            self._marbles = _with(self._marbles, colour, getattr(self.count, colour) + by)

    def open(self) -> None:
        """There is nothing to open."""

    def read(self) -> "Image":
        from tablebox.devices.cameras.painting import paint

        marbles = self._marbles
        if self._painted is None or self._painted[0] != marbles:
            self._painted = marbles, paint(self.calibration, marbles)
        return self._painted[1]

    def close(self) -> None:
        self._painted = None


def _with(marbles: tuple[Token, ...], colour: Colour, wanted: int) -> tuple[Token, ...]:
    others = [marble for marble in marbles if marble.colour != colour]
    kept = [marble for marble in marbles if marble.colour == colour]
    taken = {(marble.x, marble.y) for marble in marbles}
    free = [Token(x, y, colour) for x, y in _places(colour) if (x, y) not in taken]
    return (*others, *(kept + free)[: max(0, min(wanted, CAPACITY - len(others)))])


@cache
def _places(colour: Colour) -> list[tuple[float, float]]:
    """A honeycomb, nearest first to where this colour gathers."""
    points = [
        (WIDTH / 2 + (column + row % 2 / 2 - 0.25) * _PITCH, HEIGHT / 2 + row * _PITCH * 0.88)
        for row in range(-6, 7)
        for column in range(-8, 9)
    ]
    home = (WIDTH * (0.3 if colour == "white" else 0.7), HEIGHT / 2)
    return [(x / WIDTH, y / HEIGHT) for x, y in sorted(points, key=lambda point: math.dist(point, home))]
