"""The drawings of assets/art, and the few shapes made in code, at any size in pixels."""

import io
from pathlib import Path

import pygame
from pygame import Surface

from tablebox.screen.cache import sprite
from tablebox.screen.theme import CREAM, Style
from tablebox.view.art import STROKES, shapes

_GLOW_SIDE = 80
_SLAT = 128


def _loaded(body: str, width: int, height: int) -> Surface:
    svg = f'<svg width="{width}" height="{height}"><g {STROKES}>{body}</g></svg>'
    return pygame.image.load(io.BytesIO(svg.encode()), "art.svg")


def rasterised(body: str, width: int, height: int) -> Surface:
    return _loaded(body, width, height).convert_alpha()


def icon(name: str) -> Surface:
    """For the window itself, so it needs none to be open."""
    return _loaded(shapes(name, CREAM), 100, 100)


@sprite
def drawing(name: str, width: int, height: int, colour: str = CREAM) -> Surface:
    """A drawing's 100 by 100 square, stretched to this size."""
    body = shapes(name, colour)
    return rasterised(f'<g transform="scale({width / 100} {height / 100})">{body}</g>', width, height)


@sprite
def toy(path: Path, side: int) -> Surface:
    return pygame.transform.smoothscale(pygame.image.load(path).convert_alpha(), (side, side))


@sprite
def faded(original: Surface, opacity: float) -> Surface:
    copy = original.copy()
    copy.fill((255, 255, 255, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return copy


@sprite
def glow(colour: str, width: int, height: int, strength: float) -> Surface:
    return pygame.transform.smoothscale(_soft_spot(colour, strength), (width, height))


@sprite
def _soft_spot(colour: str, strength: float) -> Surface:
    spot = Surface((_GLOW_SIDE, _GLOW_SIDE), pygame.SRCALPHA)
    shade = pygame.Color(colour)
    spot.fill((*shade[:3], 0))
    middle = _GLOW_SIDE // 2
    for radius in range(middle - 1, 0, -1):
        shade.a = round(255 * strength * (1 - (radius / middle) ** 2) ** 2.5)
        pygame.draw.circle(spot, shade, (middle, middle), radius)
    return pygame.transform.box_blur(spot, 2)


def panel(width: int, height: int, radius: int, style: Style, unit: float) -> list[tuple[Surface, int]]:
    """Two ends and as many slats as it takes, each with its x: a wide panel weighs no more than a narrow one."""
    shape = (height, min(radius, width // 2, height // 2), style, unit)
    end, rest = shape[1], width - 2 * shape[1]
    slats = [(_slat(min(_SLAT, rest - x), *shape), end + x) for x in range(0, rest, _SLAT)]
    return [(_end(0, *shape), 0), *slats, (_end(end + 2, *shape), end + rest)] if end else slats


@sprite
def _narrowest_panel(height: int, radius: int, style: Style, unit: float) -> Surface:
    width, line = 2 * radius + 2, style.edge_width * unit
    return rasterised(
        f'<linearGradient id="shade" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{height}">'
        f'<stop offset="0" stop-color="{style.top}" stop-opacity="{style.opacity}"/>'
        f'<stop offset="1" stop-color="{style.bottom}" stop-opacity="{style.opacity}"/></linearGradient>'
        f'<rect x="{line / 2}" y="{line / 2}" width="{width - line}" height="{height - line}" rx="{radius - line / 2}"'
        f' fill="url(#shade)"'
        f' stroke="{style.edge}" stroke-opacity="{style.edge_opacity}" stroke-width="{line}"/>',
        width,
        height,
    )


@sprite
def _end(x: int, height: int, radius: int, style: Style, unit: float) -> Surface:
    return _narrowest_panel(height, radius, style, unit).subsurface(x, 0, radius, height).copy()


@sprite
def _slat(width: int, height: int, radius: int, style: Style, unit: float) -> Surface:
    column = _narrowest_panel(height, radius, style, unit).subsurface(radius, 0, 1, height)
    return pygame.transform.scale(column, (width, height))


@sprite
def portrait(path: str, side: int) -> Surface:
    """Cut round. Raises OSError or pygame.error if the file is gone or is no picture."""
    picture = pygame.transform.smoothscale(pygame.image.load(path).convert_alpha(), (side, side))
    picture.blit(drawing("disc", side, side, "#ffffff"), special_flags=pygame.BLEND_RGBA_MULT)
    return picture
