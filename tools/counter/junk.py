"""Odds and ends that fall into a tray, and that the counter must neither count nor pass over. Each lies along x."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from . import shapes
from .shapes import JUNK, Finish, ball, facing, lathe, limb
from .textures import any_colour, log_uniform
from .toys import toy_finish

_ALONG_X = facing([1, 0, 0])
_BARE_WOOD, _LEAD = Finish((0.65, 0.45, 0.25)), Finish((0.04,) * 3, 0.3)


def _metal(rng):
    colour = (0.7, 0.7, 0.72) if rng.random() < 0.6 else (0.75, 0.55, 0.22)
    return Finish(colour, rng.uniform(0.2, 0.5), metal=1)


def _box(finish, size, at=(0, 0, 0), bevel=0.05):
    """`at` is the middle of its underside."""
    return shapes.cube(finish, JUNK, bevel).placed(np.add(at, (0, 0, size[2] / 2)), scale=np.array(size))


def _wire(points, thick, finish):
    return [limb(start, end, thick, thick, finish, JUNK) for start, end in pairwise(points)]


def _ring(length, width, height):
    angles = np.linspace(0, 2 * np.pi, 13)
    return np.column_stack([np.cos(angles) * length / 2, np.sin(angles) * width / 2, np.full(13, height)])


def _rod(rng, thick, sections):
    """`sections` are profiles and their finishes. It rests on the floor, or on the tokens."""
    sides = rng.choice([6, 12])
    parts = [lathe(profile, finish, JUNK, sides) for profile, finish in sections]
    height = thick + rng.uniform(0, 0.7) * (rng.random() < 0.6)
    return [(shapes.faceted(part) if sides == 6 else part).placed((0, 0, height), _ALONG_X) for part in parts]


def _pencil(rng):
    thick, end = rng.uniform(0.17, 0.3), rng.uniform(1.2, 4.5)
    sections = [
        ([(0, -end), (thick, -end), (thick, end)], toy_finish(rng)),
        ([(thick, end), (thick / 3, end + 0.7)], _BARE_WOOD),
        ([(thick / 3, end + 0.7), (0, end + 1)], _LEAD),
        ([(0, -end - 0.6), (thick, -end - 0.6), (thick, -end)], toy_finish(rng)),
    ]
    return _rod(rng, thick, sections[: rng.choice([1, 3, 4])])


def _pen(rng):
    thick, end = rng.uniform(0.2, 0.4), rng.uniform(1, 4.2)
    wide, edge = thick * 1.15, end - rng.uniform(1, 2)
    barrel = [(0, -end - 0.2), (thick * 0.7, -end - 0.1), (thick, -end), (thick, edge)]
    cap = [(0, edge), (wide, edge), (wide, end), (thick * 0.7, end + 0.2), (0, end + 0.3)]
    return _rod(rng, wide, [(barrel, toy_finish(rng)), (cap, toy_finish(rng))])


def _rubber(rng):
    length, width, height = rng.uniform((1.9, 0.7, 0.3), (3.4, 1.5, 0.8))
    at = np.array([0, 0, rng.uniform(0, 0.4)])
    body = _box(replace(toy_finish(rng), roughness=0.6), (length, width, height), at, log_uniform(rng, 0.03, 0.2))
    sleeve = _box(toy_finish(rng), (length * 0.55, width + 0.04, height + 0.03), np.add(at, (length * 0.23, 0, 0)))
    return [body, sleeve][: rng.integers(1, 3)]


def _brick(rng):
    finish, across, along, height = toy_finish(rng), rng.integers(1, 3), rng.integers(4, 7), rng.choice([0.2, 0.6])
    stud = lathe([(0.15, 0), (0.15, 0.11), (0.13, 0.12), (0, 0.12)], finish, JUNK, 9)
    spots = (np.indices((along, across)).reshape(2, -1).T - [(along - 1) / 2, (across - 1) / 2]) / 2
    return [_box(finish, (along / 2, across / 2, height), bevel=0.02), *(stud.placed((*at, height)) for at in spots)]


def _crumpled_paper(rng):
    paper = shapes.faceted(shapes.lumpy(rng, ball(toy_finish(rng), JUNK, 7, 9), 0.2))
    return [paper.placed((0, 0, 0.5), scale=rng.uniform((2, 1.2, 0.6), (3, 2.2, 1.2)))]


def _scrap(rng):
    """Paper or card, bent enough to cast a shadow."""
    colour = (0.8,) * 3 if rng.random() < 0.5 else tuple(any_colour(rng))
    finish = Finish(colour, texture=rng.choice([shapes.PLAIN, shapes.SPECKLE_MAP, shapes.SWIRL_MAP]))
    length, width = rng.uniform((1.9, 0.9), (4, 2.6))
    x, y = np.meshgrid(np.linspace(-length / 2, length / 2, 5), np.linspace(-width / 2, width / 2, 4))
    height = rng.uniform(0.1, 0.8) + rng.uniform(0, 0.3) * abs(x)
    points = np.stack([x, y, height], axis=-1) + rng.normal(0, rng.uniform(0, 0.08), (4, 5, 3))
    return [shapes.faceted(shapes.sheet(points, finish, JUNK))]


def _sweet(rng):
    finish = _metal(rng) if rng.random() < 0.25 else toy_finish(rng)
    end, thick = rng.uniform(0.6, 0.9), rng.uniform(0.35, 0.55)
    half = [(0.3, end + 0.6), (0.1, end + 0.15), (thick * 0.85, end - 0.15), (thick, 0.2)]
    wrapper = lathe([(radius, -along) for radius, along in half] + half[::-1], finish, JUNK, 7)
    return [shapes.faceted(shapes.lumpy(rng, wrapper, 0.05)).placed((0, 0, thick), _ALONG_X)]


def _key(rng):
    finish, length, height = _metal(rng), rng.uniform(1.4, 2.2), rng.uniform(0.15, 0.6)
    bow = _wire(_ring(1, 1, height) - (0.5, 0, 0), rng.uniform(0.12, 0.22), finish)
    return [*bow, _box(finish, (length, rng.uniform(0.35, 0.5), 0.14), (length / 2, 0, height))]


def _hair_band(rng):
    loop = _ring(*rng.uniform((2, 1), (3.2, 2.6)), rng.uniform(0.2, 0.7))
    return _wire(loop, rng.uniform(0.13, 0.24), replace(toy_finish(rng), roughness=0.7))


def _tangle(rng):
    joints = np.cumsum(rng.normal(0, 0.6, (rng.integers(4, 8), 3)) * (1, 1, 0.1), axis=0) + np.array([0, 0, 0.4])
    return _wire(joints, 0.2, toy_finish(rng))


KINDS = {
    "pencil": _pencil,
    "pen": _pen,
    "rubber": _rubber,
    "brick": _brick,
    "crumpled paper": _crumpled_paper,
    "scrap": _scrap,
    "sweet": _sweet,
    "key": _key,
    "hair band": _hair_band,
    "tangle": _tangle,
}


def any_junk(rng):
    return KINDS[rng.choice(list(KINDS))](rng)
