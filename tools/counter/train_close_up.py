"""Train the network that looks closely at one piece: python -m tools.counter.train_close_up TRAYS DICE OUTPUT.onnx

It learns the faces of dice, and the cases that the shipped tray network is unsure of.
"""

import cv2
import numpy as np
import torch
from torch.nn import functional

from tablebox.vision.network import CLOSE_UP_PX, CLOSE_UP_WIDTHS, NO_PIECE, TOKEN, Maps, Network
from tablebox.vision.pieces import TOKEN_CELLS, find_peaks
from tablebox.vision.region import Region

from . import camera_effects, shapes
from .examples import Crops
from .labels import NOT_A_DIE
from .network import CloseUpNetwork, restore
from .optimiser import SAVE_EVERY, answers_of, as_input, learn, run
from .textures import log_uniform, noise

BATCH = 96


def _answers(pieces):
    return np.where(pieces["face"] == NOT_A_DIE, TOKEN, pieces["face"])


def _shown(crop):
    """How much of each piece can be seen, in squares of its width."""
    pieces = crop["pieces"]
    return np.bincount(crop["labels"].ravel(), minlength=256)[shapes.PIECE :][: len(pieces)] / pieces["size"] ** 2


def _plain_cases(rng, crop):
    """Every die that can be seen, and a token or two: centre, width and answer."""
    pieces, shown = crop["pieces"], _shown(crop)
    is_die = pieces["face"] != NOT_A_DIE
    tokens = rng.permutation(np.flatnonzero(~is_die & (shown > 0.4)))[: rng.integers(2)]
    chosen = pieces[[*np.flatnonzero(is_die & (shown > 0.8)), *tokens]]
    return list(zip(chosen["at"][:, :2], chosen["size"], _answers(chosen), strict=True))


def _doubtful_cases(rng, crop, picture, tray_network):
    """Peaks that the tray network is unsure of. One that is neither on a piece nor clear of it teaches nothing."""
    pieces, shown = crop["pieces"], _shown(crop)
    region = Region(picture, None, float(crop["unit"]) * rng.uniform(1, 1.08), 0)
    odds, traits = region.maps(tray_network, region.cut(picture))
    peaks = find_peaks(Maps(*(0.5 + 0.5 * np.tanh(odds / 2))), traits)
    cases = []
    for at, width, token, die in zip(region.to_pixels(peaks.cells), peaks.widths, peaks.token, peaks.die, strict=True):
        if at.min() < 5 or at.max() > len(picture) - 6:
            continue
        distances = np.linalg.norm(pieces["at"][:, :2] - at, axis=1) / pieces["size"]
        nearest, width = distances.argmin(), width / TOKEN_CELLS * region.diameter
        if distances[nearest] > 0.5:
            cases.append((at, width, NO_PIECE))
        elif distances[nearest] < 0.35 and shown[nearest] > 0.3 and pieces["face"][nearest] == NOT_A_DIE:
            cases += [(at, width, TOKEN)] * bool(token < 0.75 or die > 0.08)
    return [cases[index] for index in rng.permutation(len(cases))[:5]]


def close_ups(rng, crop, tray_network):
    """Yields pictures, each with its answer."""
    light = camera_effects.mix(rng, crop["lights"], rng.permutation(3) if rng.random() < 0.5 else np.arange(3))
    if rng.random() < (0.1 if tray_network else 0.35):
        light = _with_glints(rng, light, crop["labels"] >= shapes.PIECE, float(crop["unit"]))
    defocus = rng.uniform(0.5, 1.3) * (rng.random() < 0.1)
    picture = camera_effects.develop(rng, light, rng.random() < 0.04, defocus, rng.random() < 0.5)
    cases = _plain_cases(rng, crop) + (_doubtful_cases(rng, crop, picture, tray_network) if tray_network else [])
    for centre, width, answer in cases * 2:  # a second view is much cheaper than a second picture
        stretch = np.exp(rng.normal(0, 0.04))
        linear = shapes.spin(rng.uniform(0, 7))[:2, :2] @ np.diag([stretch * rng.choice([-1, 1]), 1 / stretch])
        linear *= CLOSE_UP_PX / (CLOSE_UP_WIDTHS * width) * np.exp(rng.normal(0, 0.1 if rng.random() < 0.8 else 0.22))
        warp = np.column_stack([linear, (CLOSE_UP_PX - 1) / 2 + rng.normal(0, 1.1, 2) - linear @ centre])
        smooth = cv2.INTER_LINEAR if rng.random() < 0.3 else cv2.INTER_CUBIC
        yield cv2.warpAffine(picture, warp, (CLOSE_UP_PX,) * 2, flags=smooth, borderMode=cv2.BORDER_REPLICATE), answer


def _with_glints(rng, light, where, unit):
    """Worn plastic mirrors the room in streaks, which the tracer's round lamps never give."""
    streaks = noise(rng, len(light), unit * rng.uniform(0.08, 0.2), unit * rng.uniform(0.25, 0.8))
    streaks = (streaks + noise(rng, len(light), unit) * 0.6 - rng.uniform(1.2, 2)).clip(0, 1) * where
    return light + streaks[..., None] * np.float32(light.mean() * log_uniform(rng, 0.5, 4))


def train(trays, dice, output, steps, seed, resume, pace):
    rng, trays, dice, tray_network = np.random.default_rng(seed), Crops(trays), Crops(dice), Network()
    waiting = []

    def batch(count):
        """Drawn from a pool, so that a batch is not all under the same few lamps."""
        while len(waiting) < 8000 + count:
            pool, mapper = (dice, None) if rng.random() < 0.4 else (trays, tray_network)
            waiting.extend(close_ups(rng, pool[rng.integers(len(pool))], mapper))
        pictures, answers = zip(*(waiting.pop(rng.integers(len(waiting))) for _ in range(count)), strict=True)
        return np.stack(pictures), torch.tensor(answers, dtype=torch.long)

    def losses(step):
        if step % SAVE_EVERY == 0:
            trays.refresh()
            dice.refresh()
        pictures, answers = batch(BATCH)
        surprises = functional.cross_entropy(answers_of(network, pictures), answers, reduction="none")
        for index in np.flatnonzero((surprises > 0.3).numpy() & (rng.random(BATCH) < 0.4)):
            waiting.append((np.rot90(pictures[index]), int(answers[index])))  # a hard one comes round again
        is_die = (answers != NO_PIECE) & (answers != TOKEN)
        return torch.stack([(surprises * is_die).mean(), (surprises * ~is_die).mean()])

    network = CloseUpNetwork().to(memory_format=torch.channels_last)
    if resume:
        restore(network, resume, as_input(batch(2000)[0]))
    learn(network, losses, steps, pace, output)


if __name__ == "__main__":
    run(train, __doc__)
