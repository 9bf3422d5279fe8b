"""How often a cocked die is read, by the camera's slant: python -m tools.counter.cocked TRAYS"""

import math
import sys
from dataclasses import replace

import numpy as np

from tablebox.vision.counter import Counter

from . import camera_effects
from .exam import FIRST_SEED
from .labels import COCKED, NOT_A_DIE
from .render import UNIT, pieces_seen
from .scenes import fill, furnish
from .tracer import View, trace

SLANTS = (0, 15, 30)  # degrees off vertical
_DISTANCE, _FRAME = 12, (360, 280)  # in tokens and pixels: the box's arm, and about its lens


def throw(seed, slant):
    """A picture of three dice among tokens, the tray's outline, and the dice's rows."""
    rng = np.random.default_rng(seed)
    eye = _DISTANCE * np.array([np.sin(np.radians(slant)), 0, np.cos(np.radians(slant))])
    scene = fill(rng, replace(furnish(rng, "felt", width=5.2), eye=eye), 6, 6, dice=3, cocked=0.6)
    view = View.of(eye, np.zeros(3), 0, UNIT, *_FRAME)
    lights, pieces = trace(scene, view, seed, side=3)[0].astype(np.float16, order="C"), pieces_seen(scene, view)
    picture = camera_effects.develop(rng, camera_effects.mix(rng, lights))
    return picture, view.project(scene.outline)[0].tolist(), pieces[pieces["face"] != NOT_A_DIE]


def faces(counter, picture, outline, dice):
    """Yields each die's true face and the one that was given, or 0."""
    seen = counter.read(picture, outline, UNIT).dice
    for die in dice:
        near = (other.face for other in seen if math.dist((other.x, other.y), die["at"][:2]) < die["size"] / 2)
        yield die["face"], next(near, None) or 0


if __name__ == "__main__":
    counter, seeds = Counter(), range(FIRST_SEED, FIRST_SEED + int(sys.argv[1]))
    for slant in SLANTS:
        true, given = np.array([pair for seed in seeds for pair in faces(counter, *throw(seed, slant))]).T
        is_cocked = true == COCKED
        print(
            f"{slant}°: {(given[is_cocked] > 0).sum()} of {is_cocked.sum()} cocked dice given a face;",
            f"{(given == true).sum()} of {(~is_cocked).sum()} flat ones read right",
        )
