"""Triangle meshes, and the materials that they wear."""

from dataclasses import dataclass, replace

import numpy as np

# What a pixel shows. Tokens and dice are numbered from PIECE up.
TABLE, FLOOR, WALL, RIM, COVER, FIGURINE, JUNK, PIECE = range(8)
# Which picture of the scene's atlas tints a surface.
PLAIN, FLOOR_MAP, TABLE_MAP, WALL_MAP, COVER_MAP, SPECKLE_MAP, SWIRL_MAP = range(7)


@dataclass(frozen=True)
class Finish:
    colour: tuple = (1, 1, 1)
    roughness: float = 0.6
    gloss: float = 0.02  # reflectance when seen square on
    glass: float = 0
    metal: float = 0
    texture: int = PLAIN


@dataclass(frozen=True)
class Part:
    points: np.ndarray
    faces: np.ndarray
    finish: Finish
    label: int

    def placed(self, at=(0, 0, 0), turn=None, scale=1):
        points = self.points * scale
        return replace(self, points=(points if turn is None else points @ turn.T) + at)


def spin(angle):
    cos, sin = np.cos(angle), np.sin(angle)
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


def facing(direction):
    """A rotation that takes z to `direction`."""
    z = np.asarray(direction) / np.linalg.norm(direction)
    x = np.array([z[2], 0, -z[0]]) if abs(z[1]) < 0.99 else np.array([0, -z[2], z[1]])
    x = x / np.linalg.norm(x)
    return np.stack([x, np.cross(z, x), z], axis=1)


def loft(rings, finish, label):
    """The surface through closed rings of points, each anticlockwise, from the bottom outside to the top inside."""
    count, sides, _ = rings.shape
    here = np.arange(count * sides).reshape(count, sides)
    beside = np.roll(here, -1, axis=1)
    faces = np.stack([here[:-1], beside[:-1], beside[1:], here[:-1], beside[1:], here[1:]], axis=-1)
    return Part(rings.reshape(-1, 3), faces.reshape(-1, 3), finish, label)


def lathe(profile, finish, label, sides=14, squareness=2):
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    cos, sin = np.cos(angles), np.sin(angles)
    reach = (abs(cos) ** squareness + abs(sin) ** squareness) ** (-1 / squareness)
    radii, heights = np.asarray(profile, float).T[..., None]
    radii = np.maximum(radii, 1e-3) * reach
    return loft(np.stack([radii * cos, radii * sin, heights + 0 * cos], axis=-1), finish, label)


def ball(finish, label, rings=9, sides=14):
    angles = np.linspace(0, np.pi, rings)
    return lathe(np.stack([np.sin(angles), -np.cos(angles)], axis=1) * 0.507, finish, label, sides)


def limb(start, end, thick, thin, finish, label):
    length = np.linalg.norm(end - start)
    profile = [(0, -thick), (0.7 * thick, -0.7 * thick), (thick, 0), (thin, length)]
    profile += [(0.7 * thin, length + 0.7 * thin), (0, length + thin)]
    return lathe(profile, finish, label, sides=10).placed(start, facing(end - start))


def sheet(points, finish, label):
    """The surface through a grid of points, facing up if its rows go along x and its columns along y."""
    here = np.arange(points[..., 0].size).reshape(points.shape[:2])
    corners = here[:-1, :-1], here[:-1, 1:], here[1:, 1:], here[1:, :-1]
    faces = np.stack([corners[n] for n in (0, 1, 2, 0, 2, 3)], axis=-1)
    return Part(points.reshape(-1, 3), faces.reshape(-1, 3), finish, label)


def joined(parts):
    """Parts of one finish as one."""
    starts = np.cumsum([0] + [len(part.points) for part in parts])
    faces = np.concatenate([part.faces + start for part, start in zip(parts, starts, strict=False)])
    return replace(parts[0], points=np.concatenate([part.points for part in parts]), faces=faces)


def faceted(part):
    """No corner is shared, so that each face is shaded flat."""
    return replace(part, points=part.points[part.faces.ravel()], faces=np.arange(part.faces.size).reshape(-1, 3))


def lumpy(rng, part, depth):
    waves = np.sin(part.points @ rng.normal(0, 3.5, (3, 5)) + rng.uniform(0, 7, 5)).sum(axis=1, keepdims=True)
    return replace(part, points=part.points * (1 + depth * waves))


SIDES = [facing(way) for way in ([0, 0, 1], [1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, -1])]


def cube(finish, label, bevel, reach=1, dome=0):
    """One unit wide, with rounded edges, and its corners ground down to a ball of radius `reach`."""
    steps = np.array([0.13, 0.25, 0.33, 0.49 - max(bevel, 0.1), 0.5 - bevel, 0.5 - bevel / 2, 0.5])
    steps = np.sort([*-steps, 0, *steps])
    top = np.stack([*np.meshgrid(steps, steps), np.full((len(steps),) * 2, 0.5)], axis=-1)
    core = top.clip(bevel - 0.5, 0.5 - bevel)
    top = core + bevel * (top - core) / np.linalg.norm(top - core, axis=-1, keepdims=True)
    top *= 1 - 2 * dome * ((top**2).sum(axis=-1, keepdims=True) - 0.25).clip(0)
    top *= np.minimum(1, reach / np.linalg.norm(top, axis=-1, keepdims=True))
    return joined([sheet(top, finish, label).placed(turn=side) for side in SIDES])
