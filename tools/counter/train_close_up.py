"""Train the network that looks closely at one piece: python -m tools.counter.train_close_up TRAYS DICE OUTPUT.onnx"""

import numpy as np
import torch
from torch.nn import functional

from tablebox.vision.network import LEAN, NO_PIECE, TOKEN, with_contrast

from .close_up_examples import CloseUps
from .examples import Crops
from .network import CloseUpNetwork, restore
from .optimiser import SAVE_EVERY, answers_of, learn, run

BATCH = 96


def as_input(pictures):
    return torch.from_numpy(np.stack([with_contrast(picture) for picture in pictures])).permute(0, 3, 1, 2)


def train(trays, dice, output, steps, seed, resume, pace):
    examples = CloseUps(np.random.default_rng(seed), Crops(trays), Crops(dice))
    network = CloseUpNetwork().to(memory_format=torch.channels_last)
    if resume:
        restore(network, resume, as_input(next(examples.batch(20 * BATCH))))

    def losses(step):
        if step % SAVE_EVERY == 0:
            examples.trays.refresh()
            examples.dice.refresh()
        pictures, *truth = examples.batch(BATCH)
        answers, leans = map(torch.from_numpy, truth)
        guesses = answers_of(network, as_input(pictures))
        surprises = functional.cross_entropy(guesses[:, : LEAN.start], answers, reduction="none")
        examples.mark(surprises.detach().numpy())
        is_die, has_lean = (answers != NO_PIECE) & (answers != TOKEN), leans[:, 0].isfinite()
        errors = (guesses[has_lean, LEAN] - leans[has_lean]).norm(dim=1)
        return torch.stack([(surprises * is_die).sum(), (surprises * ~is_die).sum(), 5 * errors.sum()]) / BATCH

    learn(network, losses, steps, pace, output)


if __name__ == "__main__":
    run(train, __doc__)
