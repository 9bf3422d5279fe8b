"""Path-trace training crops: python -m tools.counter.render FOLDER FIRST_SEED LAST_SEED"""

import sys
from pathlib import Path

import numpy as np

from .examples import CROP, CROP_UNIT
from .scenes import compose
from .tracer import View, trace

_HARD_FLOORS = {0: "white", 1: "black"}  # an extra tenth each, for most mistakes are made there


def tokens_seen(scene, view):
    """Rows of x, y, diameter and colour, in pixels."""
    centres, scale = view.project(scene.tokens[:, :3])
    return np.column_stack([centres, scale * scene.tokens[:, 3], scene.tokens[:, 4]]).astype(np.float32)


def render(seed):
    rng = np.random.default_rng(seed)
    scene = compose(rng, _HARD_FLOORS.get(seed % 10))
    view = View.of(scene.eye, scene.focus, rng.uniform(0, 7), CROP_UNIT, CROP, CROP)
    lights, labels = trace(scene, view, seed)
    return {"lights": lights.astype(np.float16), "labels": labels, "tokens": tokens_seen(scene, view)}


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for seed in range(int(sys.argv[2]), int(sys.argv[3])):
        with (folder / "partial").open("wb") as file:
            np.savez(file, **render(seed))
        (folder / "partial").rename(folder / f"{seed:06}.npz")
