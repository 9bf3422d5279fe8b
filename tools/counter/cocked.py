"""How often a cocked die is read, by the camera's slant: python -m tools.counter.cocked TRAYS"""

import math
import sys
from dataclasses import replace

import numpy as np

from tablebox.vision.counter import Counter
from tablebox.vision.observation import MAX_SIGHTINGS
from tablebox.vision.perspective import Perspective

from . import camera_effects
from .exam import FIRST_SEED
from .labels import COCKED, NOT_A_DIE
from .render import UNIT, pieces_seen
from .scenes import fill, furnish
from .tracer import View, trace

SLANTS = (0, 15, 30)  # degrees off vertical
_DISTANCE, _FRAME = 12, (360, 280)  # in tokens and pixels: the box's arm, and about its lens
_EARLIER = (0, 5, MAX_SIGHTINGS)  # throws


def throw(seed, slant):
    """A picture of one die among tokens, the tray's outline, and the dice's rows."""
    rng = np.random.default_rng(seed)
    eye = _DISTANCE * np.array([np.sin(np.radians(slant)), 0, np.cos(np.radians(slant))])
    scene = fill(rng, replace(furnish(rng, "felt", width=5.2), eye=eye), 6, 6, dice=1, cocked=0.6)
    view = View.of(eye, np.zeros(3), 0, UNIT, *_FRAME)
    lights, pieces = trace(scene, view, seed, side=3)[0].astype(np.float16, order="C"), pieces_seen(scene, view)
    picture = camera_effects.develop(rng, camera_effects.mix(rng, lights))
    return picture, view.project(scene.outline)[0].tolist(), pieces[pieces["face"] != NOT_A_DIE]


def faces(reading, die):
    """The die's true face and the one that was given, or 0."""
    near = (seen.face for seen in reading.dice if math.dist((seen.x, seen.y), die["at"][:2]) < die["size"] / 2)
    return die["face"], next(near, None) or 0


def learnt_from(readings):
    return Perspective(seen for reading in readings for seen in reading.sightings.values())


def report(title, pairs):
    true, given = np.array(pairs).T
    is_cocked = true == COCKED
    print(
        f"{title}: {(given[is_cocked] > 0).sum()} of {is_cocked.sum()} cocked dice given a face;",
        f"{(given == true).sum()} of {(~is_cocked).sum()} flat ones read right",
    )


if __name__ == "__main__":
    counter, seeds = Counter(), range(FIRST_SEED, FIRST_SEED + int(sys.argv[1]))
    for slant in SLANTS:
        throws = [throw(seed, slant) for seed in seeds]
        readings = [counter.read(picture, outline, UNIT) for picture, outline, _ in throws]
        for earlier in _EARLIER:
            pairs = []
            for number, (picture, outline, (die,)) in enumerate(throws):
                perspective = learnt_from(readings[number - back] for back in range(1, earlier + 1))
                reading = counter.read(picture, outline, UNIT, perspective=perspective) if earlier else readings[number]
                pairs.append(faces(reading, die))
            report(f"{slant}°, after {earlier} throws", pairs)
