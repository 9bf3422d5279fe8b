"""Render the shots of the film that the tests play: python -m tools.counter.film tests/vision/film

The pearls are red glass gems and the karma blue ones.
"""

import sys
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from . import junk, shapes, tokens, toys
from .labels import OTHER
from .scenes import ATLAS_SIZE, ATLAS_UNIT, fill, furnish
from .textures import hsv, surface
from .tracer import View, trace

SEED = 3
_EYE = np.array([0, -4, 26])  # on its arm, nearly above the tray
_PEARLS = [(-2.6, -1.2), (0.9, 1.7), (2.4, -0.6), (-0.6, 0.1), (-2.1, 1.5)]
_KARMA = [(-1.1, -1.8), (2.7, 1.1), (0.5, -0.9), (-1.2, 1.2), (1.9, -2.0)]
_DROPPED = ("pencil", "pen", "brick", "scrap", "sweet", "key")


def shots(rng, red, blue):
    def laid(kind, places):
        gems = [kind.token(rng, 1)[0] for _ in places]
        return [
            [part.placed((*at, -gem[0].points[:, 2].min())) for part in gem]
            for gem, at in zip(gems, places, strict=True)
        ]

    def dropped(name):
        return [part.placed((0.3, 0, 0), shapes.spin(0.25)) for part in junk.KINDS[name](rng)]

    pearls, karma = laid(red, _PEARLS), laid(blue, _KARMA)
    hand = [part.placed((0.6, 1.4, 1.2), shapes.spin(4)) for part in toys.hand(rng)]
    five = toys.die(rng, 5)
    landed = [part.placed((0.9, -0.5, 0.55), shapes.spin(0.5), 1.1) for part in five]
    rolling = [part.placed((-0.9, 1.2, 1.2), shapes.facing([1, 1, 1]), 1.1) for part in five]
    cocked = [part.placed((-0.25, -1.8, 0.72), shapes.facing([0.55, 0, 0.84]), 1.1) for part in five]  # on a gem
    rubber = shapes.cube(shapes.Finish(tuple(hsv(0.95, 0.35, 0.85)), 0.6), shapes.JUNK, 0.05)
    rubber = [rubber.placed(scale=np.array([2.4, 1.1, 0.5])).placed((0.9, -0.5, 0.25), shapes.spin(0.4))]
    figurine = [part.placed((0.9, -0.5, 0)) for part in toys.figurine(rng)]
    return {
        "empty": [],
        "only_pearls": pearls,
        "only_karma": karma,
        "two_pearls": pearls[:2] + karma[:2],
        "hand": [*pearls[:2], *karma[:2], hand],
        "one_pearl": pearls[:1] + karma[:2],
        "rolling": [pearls[0], *karma[:2], rolling],
        "five": [pearls[0], *karma[:2], landed],
        "cocked": [pearls[0], *karma[:2], cocked],
        "rubber": [pearls[0], *karma[:2], rubber],
        "no_pearl": [*karma[:2], landed],
        "figurine": [pearls[0], *karma[:2], figurine],
    } | {name: [pearls[0], *karma[:2], dropped(name)] for name in _DROPPED}


def film(folder):
    rng = np.random.default_rng(SEED)
    kinds = [tokens.kind(np.random.default_rng(SEED), "gem", hsv(hue, 0.85, 0.8), OTHER) for hue in (0.99, 0.61)]
    room = furnish(rng, "felt", hsv(0.13, 0.25, 0.72), kinds, width=5)
    room.atlas[shapes.TABLE_MAP] = surface(rng, "wood", ATLAS_SIZE, ATLAS_UNIT).clip(0, 1)
    bare = replace(fill(rng, room), parts=room.parts)
    view = View.of(_EYE, np.zeros(3), 0, 26, 480, 360)
    for name, things in shots(rng, *kinds).items():
        scene = replace(bare, parts=[*room.parts, *(part for thing in things for part in thing)])
        light = np.tensordot([0.5, 0.4, 0.5], trace(scene, view, SEED, side=5)[0], 1)
        cv2.imwrite(
            str(folder / f"{name}.jpg"),
            (light[..., ::-1].clip(0, 1) ** (1 / 2.2) * 255).astype(np.uint8),
            [cv2.IMWRITE_JPEG_QUALITY, 85],
        )


if __name__ == "__main__":
    film(Path(sys.argv[1]))
