"""Render whole trays that the network is never trained on: python -m tools.counter.exam FOLDER SCENES [--colours]

With --colours, the same scenes are rendered on each of several felts, to compare them.
"""

import argparse
import json
from pathlib import Path

import cv2
import numpy as np

from . import darkroom
from .render import tokens_seen
from .scenes import compose
from .shapes import FOREIGN
from .textures import hsv
from .tracer import View, trace

FIRST_SEED = 1_000_000
UNIT, WIDTH, HEIGHT = 19, 384, 320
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


def _kind(scene):
    if scene.floor in ("black", "white"):
        return "poor floor"
    return "cluttered" if any(part.label == FOREIGN for part in scene.parts) else "ordinary"


def sitting(folder, seed, felt):
    """One tray under several lights: writes the pictures and yields their rows of the manifest."""
    rng, has_hand = np.random.default_rng(seed), not felt and seed % 8 == 0
    scene = compose(rng, felt and "felt", FELTS.get(felt), has_hand, most=60)
    rng = np.random.default_rng([seed, 1])
    view = View.of(scene.eye, np.zeros(3), rng.normal(0, 0.12), UNIT, WIDTH, HEIGHT)
    lights, _ = trace(scene, view, seed, side=3)
    tokens = tokens_seen(scene, view)[: scene.inside]
    outline = view.project(scene.outline)[0]
    for lighting in range(4 if felt else 2):
        name = f"{seed}-{felt or scene.floor}-{lighting}.jpg"
        picture = darkroom.develop(rng, darkroom.mix(rng, lights.astype(np.float16, order="C")))
        cv2.imwrite(str(folder / name), picture)
        yield {
            "file": name,
            "group": felt or ("hand" if has_hand else _kind(scene)),
            "roi": outline.round(1).tolist(),
            "diameter": UNIT,
            "white": int((tokens[:, 3] == 0).sum()),
            "black": int((tokens[:, 3] == 1).sum()),
        }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("scenes", type=int)
    parser.add_argument("--colours", action="store_true")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    with (options.folder / "manifest.jsonl").open("w", buffering=1) as manifest:
        for seed in range(FIRST_SEED, FIRST_SEED + options.scenes):
            for felt in FELTS if options.colours else [None]:
                manifest.writelines(json.dumps(row) + "\n" for row in sitting(options.folder, seed, felt))
