"""Random trays: their walls, what lies in them, the lamps and the camera."""

from dataclasses import dataclass, replace

import numpy as np

from . import shapes
from .shapes import Finish, Part, spin
from .textures import FLOORS, any_colour, log_uniform, mottled, noise, surface, wood_colour

ATLAS_SIZE, ATLAS_UNIT = 360, 18


@dataclass(frozen=True)
class Scene:
    parts: list[Part]
    atlas: np.ndarray
    tokens: np.ndarray  # x, y, z, diameter, 0 for white or 1 for black
    outline: np.ndarray  # the inner edge of the rim
    lamps: np.ndarray  # x, y, z, radius
    eye: np.ndarray
    focus: np.ndarray  # where the interest is
    floor: str
    inside: int  # the tokens after this many are spares on the table


@dataclass(frozen=True)
class Tray:
    half: np.ndarray
    is_round: bool

    def confine(self, points, radii):
        if not self.is_round:
            return np.clip(points, radii[:, None] - self.half, self.half - radii[:, None])
        reach = np.linalg.norm(points, axis=1) + 1e-9
        return points * np.minimum(1, (self.half[0] - radii) / reach)[:, None]

    def ring(self, outward, height):
        if self.is_round:
            angles = np.linspace(0, 2 * np.pi, 32, endpoint=False)
            unit = np.stack([np.cos(angles), np.sin(angles)], axis=1)
        else:  # corners are doubled, so that shading stays flat along the sides
            unit = np.array([(1, -0.99), (1, 0.99), (0.99, 1), (-0.99, 1)])
            unit = np.concatenate([unit, -unit])
        return np.column_stack([unit * (self.half + outward), np.full(len(unit), height)])


def pick(rng, chances):
    return str(rng.choice(list(chances), p=np.array(list(chances.values())) / sum(chances.values())))


def compose(rng, floor=None, colour=None, hand=None, most=70):
    floor = floor or pick(rng, FLOORS)
    flat_pieces = {"stone": 6, "gem": 1, "disc": 1.5, "draught": 1.2, "marble": 0.3}
    piece = pick(rng, flat_pieces if floor == "board" else shapes.PIECES)
    is_round = floor != "board" and rng.random() < 0.4
    width = rng.uniform(4.5, 7.5)
    tray = Tray(np.array([width, width * (1 if is_round else rng.uniform(0.65, 0.95))]), is_round)
    parts, outline = _furniture(rng, tray, floor)

    toys = [shapes.die, shapes.stray_marble, shapes.figurine]
    toys = list(rng.choice(toys, rng.integers(1, 6) * (rng.random() < 0.6), p=[0.47, 0.38, 0.15]))
    room = int(min(most, tray.half.prod() * 2.2))
    count = int(rng.integers(1, 18) if rng.random() < 0.45 else rng.integers(10, room + 1))
    sizes = np.concatenate([1 + rng.normal(0, rng.uniform(0, 0.05), count), rng.uniform(0.8, 1.3, len(toys))])
    radii = sizes * np.concatenate(
        [np.full(count, 0.5), [0.46 if toy is shapes.stray_marble else 0.66 for toy in toys]]
    )
    places = _settle(rng, tray, radii, floor == "board")
    for toy, place, size in zip(toys, places[count:], sizes[count:], strict=True):
        turn = spin(rng.uniform(0, 7))
        parts += [part.placed((*place, 0), turn, size) for part in toy(rng)]
    focus = places[rng.integers(len(places))] * 0.6 + places.mean(axis=0) * 0.4 + rng.normal(0, 0.7, 2)
    if rng.random() < 0.12:
        focus = tray.ring(0, 0)[rng.integers(8), :2] * rng.choice([-0.7, 0.7])
    spares = [(side * (width + rng.uniform(2.2, 3)), rng.uniform(-3, 3)) for side in (-1, 1) if rng.random() < 0.4]
    tokens = _lay_tokens(rng, parts, piece, [*places[:count], *spares], [*sizes[:count], 1, 1])

    if rng.random() < 0.13 if hand is None else hand:
        turn, size = spin(rng.uniform(0, 7)), rng.uniform(0.7, 1.35)
        at = np.array([*focus, rng.uniform(0.8, 2.5)]) + turn @ [rng.uniform(0, 6), rng.normal(0, 1), 0]
        parts += [part.placed(at, turn, size) for part in shapes.hand(rng)]
    lamps = np.array([_lamp(rng, 15, 48), _lamp(rng, 35, 90)])
    tilt = abs(rng.normal(0, 0.2)) if floor != "board" else rng.uniform(0, 0.6)
    eye = _toward(rng, np.pi / 2 - min(tilt, 0.6)) * rng.uniform(16, 40)
    return Scene(parts, _atlas(rng, floor, colour), tokens, outline, lamps, eye, np.append(focus, 0.3), floor, count)


def _furniture(rng, tray, floor):
    shiny = rng.random() < (0.12 if floor in ("felt", "cork") else 0.55)
    lining = Finish(roughness=log_uniform(rng, 0.08, 0.5), gloss=0.04) if shiny else Finish(gloss=0.002)
    lining = replace(lining, texture=shapes.FLOOR_MAP)
    wall = lining if rng.random() < 0.3 else Finish(roughness=rng.uniform(0.2, 0.7), texture=shapes.WALL_MAP)
    height = 0.02 if floor == "board" and rng.random() < 0.7 else rng.uniform(0.5, 1.7)
    lean, rim = 0.01 + rng.uniform(0, 0.7) * (rng.random() < 0.4), log_uniform(rng, 0.15, 0.8)
    table = Finish(roughness=rng.uniform(0.2, 0.7), texture=shapes.TABLE_MAP)
    rings = [tray.ring(*at) for at in [(lean + rim, -0.02), (lean + rim, height), (lean, height), (0, 0)]]
    bands = [(wall, shapes.TABLE), (wall, shapes.RIM if height > 0.1 else shapes.TABLE), (wall, shapes.WALL)]
    parts = [shapes.loft(np.stack(rings[i : i + 2]), *band) for i, band in enumerate(bands)]
    parts.append(shapes.loft(np.stack([rings[3], rings[3] * 1e-3]), lining, shapes.FLOOR))
    parts.append(shapes.lathe([(80, -0.02), (0, -0.02)], table, shapes.TABLE, sides=4))
    return parts, rings[2]


def _settle(rng, tray, radii, on_grid):
    """Centres that are scattered, gathered, rolled against a wall, or set on a board's points."""
    if on_grid and rng.random() < 0.7:
        pitch = rng.uniform(1, 1.2)
        grid = np.stack(np.meshgrid(*(np.arange(0.6 - half, half - 0.5, pitch) for half in tray.half)), -1)
        grid = grid.reshape(-1, 2)
        nearest = np.argsort(np.linalg.norm(grid - rng.normal(0, 2, 2), axis=1) + rng.normal(0, 2, len(grid)))
        points = np.resize(grid[nearest], (len(radii), 2)) + rng.normal(0, 0.05, (len(radii), 2))
        target, pull = points, 0
    else:
        points = rng.uniform(-tray.half, tray.half, (len(radii), 2)) * 0.9
        style = pick(rng, {"scattered": 0.25, "gathered": 0.2, "rolled": 0.55})
        target = (
            _toward(rng, 0)[:2] * 40 if style == "rolled" else rng.uniform(-3, 3, (3, 2))[np.arange(len(radii)) % 3]
        )
        pull = 0 if style == "scattered" else rng.uniform(0.1, 0.3)
    apart = radii[:, None] + radii + rng.uniform(0, 0.04)
    np.fill_diagonal(apart, 0)
    for step in range(140):
        way = target - points
        points = points + pull * max(0, 1 - step / 80) * way / (np.linalg.norm(way, axis=1, keepdims=True) + 0.5)
        flat = points[:, 0] + 1j * points[:, 1]
        gaps = flat[:, None] - flat
        distance = abs(gaps) + 1e-9
        push = (gaps * (np.maximum(apart - distance, 0) / distance)).sum(axis=1) * 0.55
        points = tray.confine(points + np.stack([push.real, push.imag], axis=1), radii)
        points += rng.normal(0, 1e-3, points.shape)
    return points


def _lay_tokens(rng, parts, piece, places, sizes):
    finishes, shape = shapes.token_finishes(rng, piece), shapes.token_shape(rng, piece)
    black_share, tokens = rng.beta(2, 1.7), []
    for number, (place, size) in enumerate(zip(places, sizes, strict=False)):
        colour = int(rng.random() < black_share)
        finish = replace(finishes[colour], colour=tuple(np.array(finishes[colour].colour) * rng.uniform(0.88, 1.03)))
        height = -shape.points[:, 2].min() * size + 0.005
        turn = shapes.facing(rng.normal(0, 1, 3)) if piece == "bead" else spin(rng.uniform(0, 7))
        oval = np.array([1, rng.uniform(0.88, 1) if piece == "gem" else 1, 1])
        part = shape.placed((*place, height), turn, size * oval)
        parts.append(replace(part, finish=finish, label=shapes.TOKEN + number))
        tokens.append((*place, height, size, colour))
    return np.array(tokens)


def _toward(rng, elevation):
    bearing = rng.uniform(0, 2 * np.pi)
    return np.array([np.cos(bearing) * np.cos(elevation), np.sin(bearing) * np.cos(elevation), np.sin(elevation)])


def _lamp(rng, lowest, highest):
    distance = rng.uniform(22, 70)
    place = _toward(rng, np.radians(rng.uniform(lowest, highest))) * distance
    return [*place, distance * log_uniform(rng, 0.02, 0.36)]


def _atlas(rng, floor, colour):
    size, unit = ATLAS_SIZE, ATLAS_UNIT
    wall = (
        wood_colour(rng) if rng.random() < 0.7 else any_colour(rng) if rng.random() < 0.5 else rng.choice([0.03, 0.7])
    )
    folds = rng.uniform(0, 0.2) * noise(rng, size, unit * rng.uniform(0.15, 1.5), unit * rng.uniform(0.15, 1.5))
    maps = [
        np.ones((size, size, 3)),
        surface(rng, floor, size, unit, colour),
        surface(rng, pick(rng, {"wood": 6, "felt": 1, "print": 1, "white": 1, "board": 0.5}), size, unit),
        mottled(rng, size, np.float32(wall), (rng.uniform(0, 0.12), unit * 5, unit / 4)),
        np.exp(folds)[..., None] * np.ones(3),
    ]
    return np.clip(np.stack(maps, dtype=np.float32), 0, 1)
