"""Train the network that maps the tray: python -m tools.counter.train TRAYS DICE OUTPUT.onnx"""

import cv2
import numpy as np
import torch
from torch.nn import functional

from tablebox.vision.network import COLOUR, FORM, LEVELS, SIZE, TONES, TRAITS

from .examples import CROP, Crops, Examples
from .network import TrayNetwork, restore
from .optimiser import SAVE_EVERY, answers_of, learn, run

BATCH = 20
IMPORTANCE = torch.tensor([1, 1, 0.3, 0.12, 0.2, 0.07, 0.3])  # of each of `Maps`


def as_input(pictures):
    return torch.from_numpy(cv2.LUT(pictures, LEVELS)).permute(0, 3, 1, 2)


def map_losses(odds, wanted, matters):
    surprise = functional.binary_cross_entropy_with_logits(odds, wanted, reduction="none")
    emphasis = 0.3 + 2 * (odds.detach().sigmoid() - wanted).abs()  # easy cells would drown the rare mistakes
    return (surprise * emphasis * matters).mean((0, 2, 3)) * IMPORTANCE * 100


def trait_losses(traits, wanted, matters):
    cells, marked = matters[:, SIZE].numel(), matters[:, SIZE] > 0
    traits, wanted, matters = (planes.permute(0, 2, 3, 1)[marked] for planes in (traits, wanted, matters))
    errors = (functional.smooth_l1_loss(traits, wanted, reduction="none", beta=0.05) * matters).sum(0)
    squares = ((traits - wanted) ** 2 * matters).sum(0)  # holes and corners are rare: a median would ignore them
    tone = -(traits[:, TONES].log_softmax(1) * wanted[:, TONES] * matters[:, TONES]).sum()
    parts = 0.6 * errors[SIZE], 0.9 * tone, 0.55 * errors[COLOUR].sum(), 0.2 * squares[FORM].sum()
    return torch.stack(parts) * 100 / cells


def mistakes(odds, wanted, matters):
    wrong = (odds[:, :2].detach().sigmoid() - wanted[:, :2]).abs() > 0.55
    return (wrong & (matters[:, :2] > 0)).sum((1, 2, 3)).tolist()


def train(trays, dice, output, steps, seed, resume, pace):
    examples = Examples(np.random.default_rng(seed), Crops(trays, CROP), Crops(dice, CROP))
    network = TrayNetwork().to(memory_format=torch.channels_last)
    if resume:
        restore(network, resume, as_input(examples.batch(20 * BATCH)[0]))

    def losses(step):
        if step % SAVE_EVERY == 0:
            examples.trays.refresh()
            examples.dice.refresh()
        pictures, *targets = examples.batch(BATCH) if step % 12 else examples.wide_batch(BATCH // 2)
        wanted, matters, *traits = map(torch.from_numpy, targets)
        answer = answers_of(network, as_input(pictures))
        odds = functional.pixel_shuffle(answer[:, :-TRAITS], 2).contiguous()
        examples.mark(mistakes(odds, wanted, matters))
        return torch.cat([map_losses(odds, wanted, matters), trait_losses(answer[:, -TRAITS:], *traits)])

    learn(network, losses, steps, pace, output)


if __name__ == "__main__":
    run(train, __doc__)
