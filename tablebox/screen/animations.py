"""The short animations. In each, the scene dims once and one burst of particles plays over it, so nothing flashes."""

import math
from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Surface

from tablebox.common.text import Text, say
from tablebox.screen import jump, sprites
from tablebox.screen.area import Area
from tablebox.screen.canvas import Canvas, Stamp
from tablebox.screen.theme import AMBER, CORAL, CREAM, GOLD, LILAC, MINT, MIST, SHEET, SKY, TITLE, Style
from tablebox.screen.widgets import sticker
from tablebox.view import Animation, View
from tablebox.view.art import INK

_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_SCATTER = 0.7549  # its multiples keep out of step with the golden angle, so particles form no pattern
_LONGEST_WAIT = 4  # seconds; any later, and nobody would know what it was for
_ABOVE_DOORS, _PLANKS = 48, 4
_WOOD = Style("#b9742f", "#8f4f1f", "#5a3412", 1, 1, 2)
_FADES = 6  # a particle fades in steps, each of them a cached sprite

# Where a particle is, in radii from the centre, given its angle, its own reach from 0 to 1, and the time from 0 to 1.
Path = Callable[[float, float, float], tuple[float, float]]


def _ease(time: float) -> float:
    return 1 - (1 - min(max(time, 0), 1)) ** 3


def _polar(angle: float, radius: float) -> tuple[float, float]:
    return math.cos(angle) * radius, math.sin(angle) * radius


def _burst(angle: float, reach: float, time: float) -> tuple[float, float]:
    x, y = _polar(angle, (0.45 + 1.2 * reach) * _ease(time))
    return 1.3 * x, y + 0.35 * time**2


def _unwind(angle: float, reach: float, time: float) -> tuple[float, float]:
    return _polar(angle + 2.6 * _ease(time), (0.45 + 0.7 * reach) * _ease(1.3 * time))


def _gather(angle: float, reach: float, time: float) -> tuple[float, float]:
    return _polar(angle + 2 * time, 0.25 + (0.3 + 1.2 * reach) * (1 - time**1.5))


def _rush(angle: float, reach: float, time: float) -> tuple[float, float]:
    return _polar(angle, 0.3 + (0.3 + 2.2 * reach) * time**1.7)


def _rise(angle: float, reach: float, time: float) -> tuple[float, float]:
    return math.cos(angle + 3 * time) * (0.6 + 0.9 * reach), 0.9 - (0.7 + 1.3 * reach) * time + 0.3 * math.sin(angle)


def _shower(angle: float, reach: float, time: float) -> tuple[float, float]:
    return 1.3 * math.cos(angle), (reach + (0.8 + 0.3 * math.sin(angle)) * time) % 1 * 2 - 0.8


class _Recipe(NamedTuple):
    seconds: float
    picture: str  # or the hero's emblem, with this beside it
    colour: str
    particle: str
    particles: int
    path: Path
    size: float = 110
    drift: float = 0  # how far the picture sinks, or rises if negative
    dims: float = 0.55  # how far the scene steps back while it plays
    glows: bool = True
    caption: Text = ""
    tints: tuple[str, ...] = ()  # the particles', if not its colour and cream


_PARTY = (GOLD, CORAL, SKY, MINT, LILAC)
_RAIN = "#7f93b8"

_RECIPES = {
    "deja_vu": _Recipe(1.8, "deja_vu", SKY, "bubble", 30, _unwind),
    "gift": _Recipe(1.4, "gift", GOLD, "sparkle", 22, _burst, 90),
    "rebirth": _Recipe(2.4, "rebirth", AMBER, "leaf", 34, _rise, drift=-45),
    "due": _Recipe(1.8, "reminiscence", LILAC, "sparkle", 36, _gather),
    "launch": _Recipe(1.4, "reminiscence", SKY, "sparkle", 44, _rush, 125),
    "success": _Recipe(1.6, "success", MINT, "confetti", 46, _burst, 100, caption=say("recap.well_done"), tints=_PARTY),
    "victory": _Recipe(3.8, "", GOLD, "confetti", 90, _shower, tints=_PARTY),
    "found": _Recipe(3.6, "pearl", GOLD, "star", 44, _burst, 120, caption=say("recap.souvenir_kept")),
    "missed": _Recipe(
        3.4, "no_pearl", _RAIN, "raindrop", 40, _shower, 130, 0, 0.88, False, say("recap.no_pearl"), (_RAIN,)
    ),
    "ending": _Recipe(3.6, "star", GOLD, "sparkle", 44, _rise, 95, drift=-70),
    "door": _Recipe(0.8, "", GOLD, "sparkle", 16, _rush),
    "toy": _Recipe(1.1, "", GOLD, "star", 0, _burst),
    "tray_matched": _Recipe(0.8, "yes", MINT, "sparkle", 10, _burst, 46, dims=0),
}


class AnimationQueue:
    """Animations play one after another."""

    def __init__(self) -> None:
        self._programme: list[tuple[Animation, float, float]] = []  # each with its start and end

    def add(self, animation: Animation, now: float) -> None:
        """A toy is on the screen already, so its leap cannot wait."""
        self._programme = [entry for entry in self._programme if entry[2] > now and animation.kind != "toy"]
        start = self._programme[-1][2] if self._programme else now
        if start - now <= _LONGEST_WAIT:
            self._programme.append((animation, start, start + _RECIPES[animation.kind].seconds))

    def running(self, now: float) -> bool:
        return bool(self._programme) and now < self._programme[-1][2]

    def draw(self, canvas: Canvas, view: View, now: float) -> None:
        for animation, start, end in self._programme:
            if start <= now < end:
                _play(canvas, animation, (now - start) / (end - start), with_picture=view.prompt is None)

    def moved(self, canvas: Canvas, now: float) -> list[Stamp]:
        """The scene's stamps, with a new toy wherever its leap has taken it."""
        for animation, start, end in self._programme:
            if animation.kind == "toy" and canvas.leaper is not None and start <= now < end:
                stamps, time = list(canvas.stamps), (now - start) / (end - start)
                toy = stamps.pop(canvas.leaper)
                return [*stamps, *_stars(canvas, toy, time), jump.leaping(toy, time, canvas.size[1])]
        return canvas.stamps


def _stars(canvas: Canvas, toy: Stamp, time: float) -> list[Stamp]:
    """They fly from where it lands."""
    above, time = Canvas(canvas.size, canvas.language), (time - jump.LANDING) / (1 - jump.LANDING)
    radius = toy[0].width / canvas.unit / 2
    x, y = (pixels / canvas.unit + radius for pixels in toy[1])
    for index in range(24 if time > 0 else 0):
        across, down = _burst(index * _GOLDEN_ANGLE, 0.3 + 0.5 * (index * _SCATTER % 1), time)
        opacity = math.ceil(min(3 * (1 - time), 1) * _FADES) / _FADES
        above.icon("sparkle", x + across * radius, y + down * radius, 14 + 7 * (index % 3), _PARTY[index % 5], opacity)
    return above.stamps


def _play(canvas: Canvas, animation: Animation, time: float, with_picture: bool) -> None:
    recipe = _RECIPES[animation.kind]
    colour = animation.hero.colour if animation.hero else recipe.colour
    x, y = canvas.area.cx, canvas.area.h * 0.36
    presence = min(time / 0.12, (1 - time) / 0.3, 1)
    opacity = math.ceil(presence * _FADES) / _FADES
    height = y + recipe.drift * (time - 0.4)
    with_picture = with_picture and bool(recipe.picture)
    if with_picture:
        if recipe.dims:
            canvas.panel(canvas.area, Style(INK, INK, INK, recipe.dims * opacity, 0, 0), 0)
        if recipe.glows:
            halo = canvas.pixels(2.3 * recipe.size)
            canvas.put(_veiled(sprites.glow(colour, halo, halo, 0.85), 1, presence), x, height)
    if animation.kind == "door":
        _open_doors(canvas, time)
    radius = recipe.size * (1.2 if with_picture else 2)
    tints = recipe.tints or (CREAM, colour)
    for index in range(recipe.particles):
        across, down = recipe.path(index * _GOLDEN_ANGLE, index * _SCATTER % 1, time)
        tint = tints[index % len(tints)]
        canvas.icon(recipe.particle, x + across * radius, y + down * radius, 11 + 6 * (index % 3), tint, opacity)
    if not with_picture:
        return
    if recipe.caption and opacity > 0.5:
        width = min(canvas.width_of(recipe.caption, TITLE) + 28, canvas.area.w - 12)
        canvas.panel(pill := Area.around(x, y + recipe.size * 0.5 + 30, width, 36), SHEET, 18)
        canvas.text(recipe.caption, pill.inset(10, 1), TITLE, GOLD if recipe.glows else MIST)
    if animation.souvenir:
        if opacity > 0.5:
            sticker.draw(canvas, animation.souvenir, Area.around(x, y, recipe.size, recipe.size), is_lit=True)
            canvas.icon(recipe.picture, x + 0.48 * recipe.size, y + 0.4 * recipe.size, recipe.size * 0.36)
        return
    side, swell = canvas.pixels(recipe.size), _pop(time * recipe.seconds / 0.5)
    toy = canvas.toy(animation.hero.toy, round(side * 1.3)) if animation.hero else None
    picture = toy or canvas.drawing(animation.hero.symbol if animation.hero else recipe.picture, side, colour)
    canvas.put(_veiled(picture, swell, presence), x, height)
    if animation.hero:
        token = sprites.drawing(recipe.picture, side // 2, side // 2)
        canvas.put(_veiled(token, swell, presence), x + 0.42 * recipe.size, height + 0.36 * recipe.size)


def _open_doors(canvas: Canvas, time: float) -> None:
    """Two wooden leaves part, below the marbles."""
    area = canvas.area.cut_top(_ABOVE_DOORS, 0)[1]
    width = area.w / 2 / _PLANKS
    for side in (-1, 1):
        edge = area.cx + side * area.w * 0.55 * time**2
        for plank in range(_PLANKS):
            canvas.panel(Area.around(edge + side * (plank + 0.5) * width, area.cy, width, area.h), _WOOD, 3)
        canvas.icon("bead", edge + side * width * 0.4, area.cy - 20, 26, GOLD)


def _pop(time: float) -> float:
    """From nothing to a little over full size, and back to it."""
    return 1 if time >= 1 else 1 + 2.7 * (time - 1) ** 3 + 1.7 * (time - 1) ** 2


def _veiled(surface: Surface, scale: float, opacity: float) -> Surface:
    """For one frame only, so not cached."""
    if scale == opacity == 1:
        return surface
    copy = (
        surface.subsurface(surface.get_rect()) if scale == 1 else pygame.transform.smoothscale_by(surface, abs(scale))
    )
    copy.set_alpha(round(255 * opacity))
    return copy
