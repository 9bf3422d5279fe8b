"""Triangle meshes for everything that lies in or around a tray."""

from dataclasses import dataclass, replace

import numpy as np

from .textures import any_colour, hsv, log_uniform, skin_colour

# What a pixel shows. Tokens are numbered from TOKEN up.
TABLE, FLOOR, WALL, RIM, FOREIGN, COVER, TOKEN = range(7)
# Which picture of the scene's atlas tints a surface.
PLAIN, FLOOR_MAP, TABLE_MAP, WALL_MAP, COVER_MAP = range(5)
PIECES = {"marble": 0.42, "pearl": 0.1, "bead": 0.1, "gem": 0.13, "stone": 0.15, "disc": 0.05, "draught": 0.05}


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


def token_finishes(rng, piece):
    """The white finish and the black one, for a set of pieces."""
    roughness = log_uniform(rng, 0.02, 0.14) if rng.random() < 0.65 else rng.uniform(0.14, 0.5)
    hue = rng.uniform(0.07, 0.17) if rng.random() < 0.65 else rng.random()
    white = hsv(hue, rng.uniform(0, 0.28 if 0.07 < hue < 0.17 else 0.08) * rng.random() ** 0.5, rng.uniform(0.8, 0.97))
    black = hsv(rng.random(), rng.uniform(0, 0.3), rng.uniform(0.07, 0.24))
    gloss = rng.uniform(0.03, 0.07)
    pair = [Finish(tuple(colour), roughness, gloss) for colour in (white, black)]
    if piece == "pearl":
        metal = rng.uniform(0.15, 0.7)
        pair = [replace(finish, metal=metal, roughness=rng.uniform(0.06, 0.3)) for finish in pair]
    if piece in ("gem", "marble", "bead") and rng.random() < (0.4 if piece == "gem" else 0.06):
        smoke = hsv(rng.random(), rng.uniform(0, 0.25), rng.uniform(0.25, 0.6))
        pair = [replace(pair[0], glass=rng.uniform(0, 0.4)), Finish(tuple(smoke), 0.03, gloss, glass=1)]
    return pair


def token_shape(rng, piece):
    """One piece, a diameter wide, centred on the origin."""
    sphere = ball(Finish(), TOKEN)
    if piece in ("gem", "stone"):
        return sphere.placed(scale=np.array([1, 1, rng.uniform(0.33, 0.7)]))
    if piece == "bead" and rng.random() < 0.6:
        bore = rng.uniform(0.05, 0.12)
        angles = np.linspace(2 * bore, np.pi - 2 * bore, 9)
        outside = np.stack([np.sin(angles), -np.cos(angles)], axis=1) * 0.507
        return lathe([(bore, 0), *outside, (bore, 0.45), (bore, 0)], Finish(), TOKEN)
    if piece in ("disc", "draught"):
        half = rng.uniform(0.05, 0.17)
        radii = np.linspace(0.44, 0, 10)
        ridges = rng.uniform(0.01, 0.04) * (np.cos(radii * rng.uniform(15, 45)) - 1) * (piece == "draught")
        edge = [(0.5, -half), (0.5, half - 0.02), (0.48, half)]
        return lathe([*edge, *zip(radii, half + ridges, strict=True)], Finish(), TOKEN, sides=18)
    return sphere


_PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 1, 2, 6, 7, 8]]


def _toy_finish(rng):
    colour = (0.02,) * 3 if (draw := rng.random()) < 0.3 else (0.82,) * 3 if draw < 0.6 else tuple(any_colour(rng))
    return Finish(colour, log_uniform(rng, 0.04, 0.4), 0.04)


def die(rng):
    """The parts of a die one unit wide."""
    finish, bevel = _toy_finish(rng), log_uniform(rng, 0.01, 0.12)
    ink = Finish((0.02,) * 3 if min(finish.colour) > 0.3 else (0.85,) * 3)
    profile = [
        (0.5, 0),
        (0.5, 0.02),
        (0.5, 0.98 - bevel),
        (0.5, 1 - bevel),
        (0.5 - bevel, 1),
        (0.48 - bevel, 1),
        (0, 1),
    ]
    parts = [lathe(profile, finish, FOREIGN, sides=24, squareness=log_uniform(rng, 6, 60))]
    pip, gap = ball(ink, FOREIGN, 5, 8).placed(scale=np.array([1, 1, 0.2]) * rng.uniform(0.15, 0.22)), 0.26
    for side in ([0, 0, 1], [1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0]):
        for place in _PIPS[rng.integers(6)]:
            spot = pip.placed(((place % 3 - 1) * gap, (place // 3 - 1) * gap, 0.5))
            parts.append(spot.placed((0, 0, 0.5), facing(side)))
    return parts


def stray_marble(rng):
    """A coloured marble from another game, which is not to be counted."""
    colour = hsv(rng.random(), rng.uniform(0.55, 0.95), rng.uniform(0.55, 0.97))
    # Never quite clear: red glass on green felt is black to any eye, and would teach the network to doubt karma.
    finish = Finish(tuple(colour), log_uniform(rng, 0.02, 0.3), 0.04, glass=0.4 * (rng.random() < 0.15))
    return [ball(finish, FOREIGN).placed((0, 0, 0.46), scale=0.9)]


def figurine(rng):
    finish = Finish(tuple(any_colour(rng) * 1.2), log_uniform(rng, 0.05, 0.5), 0.04)
    height, base, head = rng.uniform(0.9, 2), rng.uniform(0.25, 0.55), rng.uniform(0.3, 0.6)
    parts = [lathe([(base, 0), (base, 0.1), (rng.uniform(0.15, 0.35), 0.15), (0.14, height)], finish, FOREIGN)]
    parts.append(ball(finish, FOREIGN).placed((0, 0, height), scale=head))
    shoulder = np.array([0, 0, height * 0.7])
    for side in (-1, 1) * int(rng.integers(0, 3)):
        tip = shoulder + np.array([side * rng.uniform(0.3, 0.6), *rng.normal(0, 0.2, 2)])
        parts.append(limb(shoulder, tip, 0.12, 0.1, finish, FOREIGN))
    return parts


def hand(rng):
    """A hand and forearm pointing along x, with its longest finger ending near the origin."""
    skin = Finish(tuple(skin_colour(rng)), rng.uniform(0.3, 0.6), 0.03, texture=COVER_MAP)
    spread, curl, finger = rng.uniform(0, 0.25), rng.uniform(0, 1.1) ** 2, rng.uniform(0.4, 0.56)
    wrist, parts = np.array([-8.5, 0, 1.6]), []
    for side, length in [(-1.5, 2.9), (-0.5, 3.8), (0.5, 4), (1.5, 3.6), (2.6, 3)]:
        joint = np.array([-4 - 2.4 * (side > 2) - 0.2 * abs(side), side * 1.03, 1.5])
        parts.append(limb(wrist + np.array([0, side * 0.35, 0]), joint, 0.85, finger * 1.25, skin, COVER))
        heading, bend = side * spread + rng.normal(0, 0.05), curl * rng.uniform(0.4, 1)
        for bone in (0.3, 1):
            step = np.array([np.cos(heading) * np.cos(bend * bone), np.sin(heading), -np.sin(bend * bone)])
            parts.append(limb(joint, joint := joint + step * length / 2, finger, finger * 0.88, skin, COVER))
    if rng.random() < 0.6:
        parts.append(ball(skin, COVER).placed((-6, 0, 1.8), scale=np.array([5.6, 4.6, 1.9])))
    elbow = np.array([-26, rng.normal(0, 3), 4])
    parts.append(limb(wrist, elbow, 1.4, 2, skin, COVER))
    if rng.random() < 0.45:
        cloth = replace(_toy_finish(rng), roughness=0.8, gloss=0.005, texture=COVER_MAP)
        parts.append(limb(wrist - np.array([rng.uniform(0, 3), 0, 0]), elbow, 2, 2.8, cloth, COVER))
    return parts
