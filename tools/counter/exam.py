"""Render homes that the networks are never trained on: python -m tools.counter.exam FOLDER HOMES [--colours]

Each home has its three teaching pictures, then trays under other lamps. With --colours, white and black marbles are
rendered on each of several felts, to compare them.
"""

import argparse
import json
from pathlib import Path

import cv2
import numpy as np

from . import camera_effects, tokens
from .labels import AT_A_GLANCE, BLACK, COCKED, NOT_A_DIE, WHITE, lab
from .render import pieces_seen
from .scenes import any_contents, fill, furnish
from .textures import hsv
from .tracer import View, trace

FIRST_SEED = 1_000_000
UNIT, WIDTH, HEIGHT = 19, 320, 288
FELTS = {
    "green": hsv(0.38, 0.7, 0.55),
    "teal": hsv(0.5, 0.7, 0.6),
    "blue": hsv(0.6, 0.7, 0.65),
    "red": hsv(0.98, 0.78, 0.68),
    "orange": hsv(0.09, 0.78, 0.8),
    "grey": hsv(0, 0, 0.48),
    "black": hsv(0, 0, 0.18),
    "white": hsv(0, 0, 0.9),
}
LESSONS = {"empty": {}, "pearls": {"pearls": 6}, "karma": {"karma": 6}}
EXTRAS = ({"hand": True}, {"figurines": 1}, {"junk": 1}, {"strays": 1})


def _room(rng, felt):
    """Two kinds that a person tells apart at a glance, the paler being the pearls if they are white and black."""
    if felt:
        kinds = [
            tokens.kind(rng, "marble", draw(rng), tone) for draw, tone in ((tokens.white, WHITE), (tokens.black, BLACK))
        ]
        return furnish(rng, "felt", FELTS[felt], kinds)
    while True:
        room = furnish(rng)
        pearls, karma = lab([kind.colour for kind in room.kinds])
        if np.linalg.norm(pearls - karma) > AT_A_GLANCE and [kind.tone for kind in room.kinds] != [BLACK, WHITE]:
            return room


def home(folder, seed, felt):
    """Writes the pictures, and gives the home's row of the manifest."""
    rng = np.random.default_rng(seed)
    room = _room(rng, felt)
    view = View.of(room.eye, np.zeros(3), rng.normal(0, 0.08), UNIT, WIDTH, HEIGHT)

    def shoot(name, scene, lightings):
        lights = trace(scene, view, seed, side=3)[0].astype(np.float16, order="C")
        for number, lighting in enumerate(lightings):
            file = f"{seed}-{felt or room.floor}-{name}-{number}.jpg"
            cv2.imwrite(str(folder / file), camera_effects.develop(lighting, camera_effects.mix(lighting, lights)))
            yield file

    row = {
        "floor": felt or room.floor,
        "makes": [kind.make for kind in room.kinds],
        "is_plain": [kind.tone for kind in room.kinds] == [WHITE, BLACK],
        "roi": view.project(room.outline)[0].round(1).tolist(),
        "diameter": UNIT,
        "lessons": [],
        "trays": [],
    }
    for name, contents in () if felt else LESSONS.items():
        row["lessons"] += shoot(name, fill(rng, room, **contents), [np.random.default_rng(seed)])
    for number, extra in enumerate([{}] if felt or room.sites is not None else [{}, {"dice": 2}, EXTRAS[seed % 4]]):
        stocks = any_contents(rng, room, most=40)
        scene = fill(rng, room, stocks["pearls"], stocks["karma"], **extra)
        pieces = pieces_seen(scene, view)[: scene.inside]
        truth = {
            "extra": next(iter(extra), None),
            "count": np.bincount(pieces["kind"], minlength=2)[:2].tolist(),
            "dice": [
                [*piece["at"][:2].round(1).tolist(), None if piece["face"] == COCKED else int(piece["face"])]
                for piece in pieces[pieces["face"] != NOT_A_DIE]
            ],
        }
        row["trays"] += [{"file": file, **truth} for file in shoot(number, scene, rng.spawn(4 if felt else 3))]
    return row


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("homes", type=int)
    parser.add_argument("--colours", action="store_true")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    with (options.folder / "manifest.jsonl").open("w", buffering=1) as manifest:
        for seed in range(FIRST_SEED, FIRST_SEED + options.homes):
            for felt in FELTS if options.colours else [None]:
                manifest.write(json.dumps(home(options.folder, seed, felt)) + "\n")
