"""What a scene draws on: it collects sprites and touch targets, in units, and paints nothing itself."""

import math
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeAlias

import pygame
from pygame import Rect, Surface

from tablebox.common.controls import Control
from tablebox.common.text import Language, Text, render
from tablebox.rules.toys import is_toy
from tablebox.screen import lettering, sprites
from tablebox.screen.area import Area
from tablebox.screen.lettering import LEADING, Align
from tablebox.screen.theme import BODY, CREAM, LONG_SIDE, SHORT_SIDE, Style
from tablebox.view import Tap, TrayClick, TrayThrow, tokens
from tablebox.vision.kinds import Kinds

Stamp: TypeAlias = tuple[Surface, tuple[int, int]]
ToyFinder: TypeAlias = Callable[[str], Path | None]

_MARBLES: dict[str, tokens.StockName] = {"karma": "karma", "pearl": "pearls"}
_LEAST_PIXELS, _LEAST_UNITS = 10, 7.5  # text shrinks no further than either


class ScrollTo(NamedTuple):
    """Turns a long menu to this page, which the game need not know."""

    number: int


class Corner(NamedTuple):
    """A handle on the tray's outline, in a picture of `size` pixels that is shown in `frame`."""

    number: int
    frame: Area
    size: tuple[int, int]


Action: TypeAlias = Control | Tap | TrayClick | TrayThrow | ScrollTo | Corner


class Target(NamedTuple):
    area: Area
    action: Action


class Written(NamedTuple):
    text: str
    rect: Rect
    cut: bool


class Canvas:
    def __init__(
        self,
        size: tuple[int, int],
        language: Language,
        keys: bool = False,
        page: int | None = None,
        kinds: Kinds | None = None,
        find_toy: ToyFinder | None = None,
    ) -> None:
        self.kinds, self.find_toy = kinds, find_toy
        self.size = size
        self.language = language
        self.keys = keys  # there is a keyboard, whose keys are worth naming
        self.page = page  # the page that a menu was turned to by hand
        self.unit = min(max(size) / LONG_SIDE, min(size) / SHORT_SIDE)
        self.area = Area(0, 0, size[0] / self.unit, size[1] / self.unit)
        self.tall = size[1] > size[0]
        self.stamps: list[Stamp] = []
        self.scenery = 0  # how many of the stamps an animation may cover
        self.leaper: int | None = None  # which of the stamps is a toy that may leap into its place
        self.targets: list[Target] = []
        self.written: list[Written] = []

    def pixels(self, length: float) -> int:
        return max(round(length * self.unit), 1)

    def put(self, surface: Surface, x: float, y: float, opacity: float = 1) -> None:
        """Centred on this point."""
        corner = (round(x * self.unit - surface.width / 2), round(y * self.unit - surface.height / 2))
        self.stamps.append((surface if opacity == 1 else sprites.faded(surface, opacity), corner))

    def icon(self, name: str, x: float, y: float, side: float, colour: str = CREAM, opacity: float = 1) -> None:
        self.put(self.drawing(name, self.pixels(side), colour), x, y, opacity)

    def drawing(self, name: str, pixels: int, colour: str = CREAM) -> Surface:
        """Karma and pearls come in the family's own colours."""
        if is_toy(name):
            return self.toy(name, pixels) or self.drawing("new_figurine", pixels)
        if tint := self.tint_of(name):
            name, colour = f"own_{name}", tint
        return sprites.drawing(name, pixels, pixels, colour)

    def toy(self, id: str, pixels: int) -> Surface | None:
        """None once it has been deleted, or if its file is spoilt."""
        with suppress(OSError, pygame.error):
            if path := id and self.find_toy and self.find_toy(id):
                return sprites.toy(path, pixels)
        return None

    def tint_of(self, name: str) -> str | None:
        return tokens.tint(self.kinds, _MARBLES[name]) if name in _MARBLES else None

    def icon_in(self, name: str, area: Area, colour: str = CREAM) -> None:
        self.icon(name, area.cx, area.cy, area.side, colour)

    def stretched(self, name: str, area: Area, colour: str = CREAM) -> None:
        self.put(sprites.drawing(name, self.pixels(area.w), self.pixels(area.h), colour), area.cx, area.cy)

    def glow(self, colour: str, area: Area, strength: float) -> None:
        self.put(sprites.glow(colour, self.pixels(area.w), self.pixels(area.h), strength), area.cx, area.cy)

    def halo(self, colour: str, area: Area, scale: float, strength: float) -> None:
        """A round glow behind a picture that fills the area, `scale` times as wide as it."""
        self.glow(colour, Area.around(area.cx, area.cy, area.side * scale, area.side * scale), strength)

    def panel(self, area: Area, style: Style, radius: float = 10) -> None:
        if area.side >= 1:
            parts = sprites.panel(self.pixels(area.w), self.pixels(area.h), round(radius * self.unit), style, self.unit)
            left, top = round(area.x * self.unit), round(area.y * self.unit)
            self.stamps += [(part, (left + x, top)) for part, x in parts]

    def text(
        self,
        text: Text | int,
        area: Area,
        size: float = BODY,
        colour: str = CREAM,
        align: Align = "centre",
        lines: int = 99,
        shadow: bool = False,
    ) -> None:
        """At `size` or as near as fits, in the middle of the area's height."""
        words = self.words(text)
        if not words or area.side < 6:
            return
        block = self._fit(words, area, size, lines)
        surface = lettering.lettered(block, colour, align, self.pixels(area.w), shadow)
        half = surface.width / self.unit / 2
        self.put(surface, {"left": area.x + half, "centre": area.cx, "right": area.right - half}[align], area.cy)
        self.written.append(Written(words, surface.get_rect(topleft=self.stamps[-1][1]), block.cut))

    def words(self, *texts: Text | int) -> str:
        """In the table's language, one to a line."""
        return "\n".join(filter(None, (render(text, self.language) for text in texts)))

    def width_of(self, text: Text | int, size: float) -> float:
        return lettering.width_of(self.words(text), size) + 2 if self.words(text) else 0

    def height_of(self, text: Text, within: Area, size: float, lines: int = 99) -> float:
        if not self.words(text):
            return 0
        block = self._fit(self.words(text), within, size, lines)
        return (len(block.lines) * block.size * LEADING + 1) / self.unit

    def target(self, area: Area, action: Action) -> None:
        self.targets.append(Target(area, action))

    def target_at(self, x: float, y: float) -> Target | None:
        touched = (target for target in self.targets if target.area.holds(x, y))
        return min(touched, key=lambda target: math.dist((x, y), (target.area.cx, target.area.cy)), default=None)

    def end_scenery(self) -> None:
        """Whatever is drawn from now on stays above the animations."""
        self.scenery = len(self.stamps)

    def _fit(self, words: str, area: Area, size: float, lines: int) -> lettering.Block:
        least = max(_LEAST_PIXELS, self.pixels(_LEAST_UNITS))
        return lettering.fit(words, self.pixels(area.w), self.pixels(area.h), self.pixels(size), least, lines)
