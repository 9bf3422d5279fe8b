"""What belongs in a tray besides the tokens: dice, figurines and hands."""

from dataclasses import replace

import numpy as np

from . import shapes
from .shapes import COVER, COVER_MAP, FIGURINE, PIECE, Finish, ball, facing, lathe, limb, spin
from .textures import any_colour, hsv, log_uniform, skin_colour

_PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 1, 2, 6, 7, 8]]


def toy_finish(rng):
    colour = (0.02,) * 3 if (draw := rng.random()) < 0.2 else (0.82,) * 3 if draw < 0.4 else tuple(any_colour(rng))
    return Finish(colour, log_uniform(rng, 0.04, 0.4), 0.04)


def _die_colours(rng):
    """Body and pips: mostly black or white pips, but red on black and gold on green are sold too."""
    while True:
        vivid = hsv(rng.random(), rng.uniform(0.5, 1), rng.uniform(0.25, 1))
        pale = hsv(rng.uniform(0.08, 0.17), rng.uniform(0, 0.25), rng.uniform(0.85, 0.97))
        dark = hsv(rng.random(), rng.uniform(0, 0.4), rng.uniform(0.08, 0.27))
        bright = hsv(rng.choice([0, 0.12, rng.random()]), rng.uniform(0.6, 0.95), rng.uniform(0.55, 1))
        body = [vivid, pale, dark][rng.choice(3, p=[0.58, 0.22, 0.2])]
        ink = [pale, dark * 0.4, bright][rng.choice(3, p=[0.4, 0.26, 0.34])]
        if np.linalg.norm(body ** (1 / 2.2) - ink ** (1 / 2.2)) > 0.27:
            return body, ink


def die(rng, face):
    """The parts of a die one unit wide, centred on the origin."""
    body, ink = _die_colours(rng)
    finish = Finish(tuple(body), log_uniform(rng, 0.03, 0.4), 0.045)
    if (draw := rng.random()) < 0.26:
        finish = replace(finish, texture=shapes.SWIRL_MAP, colour=tuple(body * 0.85 + 0.15 * body.max()))
    elif draw < 0.33:
        finish = replace(finish, texture=shapes.SPECKLE_MAP)
    elif draw < 0.4:
        finish = replace(finish, glass=rng.uniform(0.3, 0.9))
    reach = rng.uniform(0.63, 0.76) if rng.random() < 0.65 else 1
    dome = rng.uniform(0, 0.09) * (rng.random() < 0.45)  # a face that is not quite flat shows the lamp as a patch
    parts = [shapes.cube(finish, PIECE, log_uniform(rng, 0.02, 0.2), reach, dome)]
    gap = rng.uniform(0.15, 0.24) if reach < 1 else rng.uniform(0.18, 0.3)  # round corners leave a smaller face
    width = min(rng.uniform(0.15, 0.25), gap * 1.2)
    paint = Finish(tuple(ink), log_uniform(rng, 0.08, 0.6), 0.03)
    is_drilled = rng.random() < 0.5
    profile = [(0.5, 0), (0.47, 0.07), (0.3, 0.03), (0, 0.01)] if is_drilled else [(0.5, 0), (0.4, 0.03), (0, 0.06)]
    pip = lathe(profile, paint, PIECE, sides=9)
    # The edge of a moulded pip catches the lamp as a ring.
    lip = lathe([(rng.uniform(0.62, 0.8), 0), (0.53, rng.uniform(0.02, 0.09)), (0.46, 0)], finish, PIECE, sides=9)
    has_lips = rng.random() < 0.4
    first, second = rng.permutation([n for n in (1, 2, 3) if n not in (face, 7 - face)])
    first, second = (rng.choice([n, 7 - n]) for n in (first, second))
    for side, number in zip(shapes.SIDES, (face, first, 7 - first, second, 7 - second, 7 - face), strict=True):
        size = width * (rng.uniform(1.2, 1.9) if number == 1 and rng.random() < 0.2 else 1)
        spacing = np.array([max(gap, width) * rng.uniform(0.98, 1.1) if number == 6 else gap, gap])
        spots = [(*spacing * (place % 3 - 1, place // 3 - 1), 0.501) for place in _PIPS[number - 1]]
        turn = side @ spin(rng.integers(2) * np.pi / 2)
        pips, lips = (
            shapes.joined([part.placed(spot, scale=size) for spot in spots]).placed(turn=turn) for part in (pip, lip)
        )
        is_red = number in (1, 4) and body.min() > 0.4 and rng.random() < 0.15
        parts.append(replace(pips, finish=replace(paint, colour=(0.6, 0.02, 0.02))) if is_red else pips)
        parts += [lips] * has_lips
    return parts


def cocked_turn(rng, bearing):
    """The turn of a die whose edge or corner rests on something that lies at this bearing."""
    tilt = np.radians(rng.uniform(26, 45))
    return spin(bearing) @ facing([-np.sin(tilt), 0, np.cos(tilt)]) @ spin(rng.choice([0, rng.uniform(0, 7)]))


def figurine(rng):
    """A pawn, or a little person on a base. It stands on the origin."""
    finish = Finish(tuple(any_colour(rng) * 1.2), log_uniform(rng, 0.05, 0.5), 0.04)
    height, base, head = rng.uniform(0.9, 2.2), rng.uniform(0.25, 0.6), rng.uniform(0.28, 0.55)
    is_painted = rng.random() < 0.3
    profile = [(base, 0), (base, 0.1), (rng.uniform(0.15, 0.35), 0.15), (0.14, height)]
    parts = [lathe(profile, toy_finish(rng) if is_painted else finish, FIGURINE)]
    parts.append(ball(finish, FIGURINE).placed((0, 0, height), scale=head))
    shoulder = np.array([0, 0, height * 0.7])
    for side in (-1, 1) * int(rng.choice(3, p=[0.15, 0.55, 0.3])):
        tip = shoulder + np.array([side * rng.uniform(0.3, 0.65), *rng.normal(0, 0.2, 2)])
        parts.append(limb(shoulder, tip, 0.12, 0.1, toy_finish(rng) if is_painted else finish, FIGURINE))
    return parts


def hand(rng):
    """A hand and forearm pointing along x, with its longest finger ending near the origin."""
    skin = Finish(tuple(skin_colour(rng)), rng.uniform(0.3, 0.6), 0.03, texture=COVER_MAP)
    spread, curl, finger = rng.uniform(0, 0.25), rng.uniform(0, 1.1) ** 2, rng.uniform(0.4, 0.56)
    has_nails, nail = rng.random() < 0.6, Finish(tuple(np.array(skin.colour) * 0.7 + 0.2), 0.2, 0.04)
    wrist, parts = np.array([-8.5, 0, 1.6]), []
    for side, length in [(-1.5, 2.9), (-0.5, 3.8), (0.5, 4), (1.5, 3.6), (2.6, 3)]:
        joint = np.array([-4 - 2.4 * (side > 2) - 0.2 * abs(side), side * 1.03, 1.5])
        parts.append(limb(wrist + np.array([0, side * 0.35, 0]), joint, 0.85, finger * 1.25, skin, COVER))
        heading, bend = side * spread + rng.normal(0, 0.05), curl * rng.uniform(0.4, 1)
        for bone in (0.3, 1):
            step = np.array([np.cos(heading) * np.cos(bend * bone), np.sin(heading), -np.sin(bend * bone)])
            parts.append(limb(joint, joint := joint + step * length / 2, finger, finger * 0.88, skin, COVER))
        if has_nails:
            parts.append(
                ball(nail, COVER, 5, 8).placed(np.add(joint, (0, 0, 0.7 * finger)), scale=np.array([0.7, 0.6, 0.3]))
            )
    if rng.random() < 0.6:
        parts.append(ball(skin, COVER).placed((-6, 0, 1.8), scale=np.array([5.6, 4.6, 1.9])))
    elbow = np.array([-26, rng.normal(0, 3), 4])
    parts.append(limb(wrist, elbow, 1.4, 2, skin, COVER))
    if rng.random() < 0.45:
        cloth = replace(toy_finish(rng), roughness=0.8, gloss=0.005, texture=COVER_MAP)
        parts.append(limb(wrist - np.array([rng.uniform(0, 3), 0, 0]), elbow, 2, 2.8, cloth, COVER))
    return parts
