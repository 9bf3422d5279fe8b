"""Train the network that sorts a picture's tokens: python -m tools.counter.train_sorter TRAYS OUTPUT.npz"""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn.utils.rnn import pad_sequence

from tablebox.vision.appearance import CLUES, DIFFERENCES
from tablebox.vision.counter import Counter
from tablebox.vision.sorter import MOST_LIKENESS, MOST_SAY, ROUNDS, SHARED, VERDICTS

from .optimiser import Muon, others_than, step_all
from .sorter_examples import example
from .sorter_views import views_of

BATCH = 64
STATE, HIDDEN, LIKENESSES = 48, 80, 6
ROUND_WEIGHTS = torch.tensor([0.1, 0.1, 0.2, 1])
_PASSES = 2  # over the crops, under new lamps: with fewer views the sorter learns them by heart
_REFILL_EVERY, _FRESH, _POOL = 500, 150, 1500  # steps, batches, batches


def _perceptron(inputs, hidden, outputs):
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), nn.Linear(hidden, outputs))


class Sorter(nn.Module):
    """`tablebox.vision.sorter.log_odds`, for a padded batch. It gives the log-odds of every round."""

    def __init__(self):
        super().__init__()
        self.own, self.pair = _perceptron(CLUES, HIDDEN, STATE), _perceptron(DIFFERENCES, 24, LIKENESSES)
        self.round = _perceptron(STATE + (LIKENESSES + 1) * len(VERDICTS) + SHARED, HIDDEN, STATE)
        self.verdict = nn.Linear(STATE, len(VERDICTS))

    def forward(self, clues, differences, is_there):
        others = is_there[:, None] * (1 - torch.eye(clues.shape[1]))
        likeness = self.pair(differences).clamp(max=MOST_LIKENESS).exp() * others[..., None]
        states = [self.own(clues)]
        for _ in range(ROUNDS):
            chances = self.verdict(states[-1]).softmax(-1)
            members = others @ chances
            say = MOST_SAY / members.clamp(min=MOST_SAY)
            numbers = members * say + 1
            alike = torch.einsum("bijk,bjv->bikv", likeness, chances) * say[:, :, None] + 1
            support = (alike / numbers[:, :, None]).log()
            shared = others @ states[-1][..., :SHARED] / (others.sum(-1, keepdim=True) + 2)
            states.append(states[-1] + self.round(torch.cat([states[-1], support.flatten(2), 1 / numbers, shared], -1)))
        return self.verdict(torch.stack(states))


def batches(rng, crops, count):
    """Examples of one length go together, so that little is padding."""
    examples = sorted((example(rng, crops) for _ in range(count * BATCH)), key=lambda one: len(one[0]))
    for start in range(0, len(examples), BATCH):
        clues, differences, allowed = zip(*examples[start : start + BATCH], strict=True)
        differences = [np.pad(table, [(0, len(clues[-1]) - len(table))] * 2 + [(0, 0)]) for table in differences]
        clues, allowed = (pad_sequence(list(map(torch.from_numpy, tables)), True) for tables in (clues, allowed))
        yield clues, torch.from_numpy(np.stack(differences)), allowed


def losses(network, clues, differences, allowed):
    """Of each round."""
    is_there = allowed.any(-1)
    chances = network(clues, differences, is_there.float()).log_softmax(-1).masked_fill(~allowed, -1e4)
    return -chances.logsumexp(-1)[:, is_there].sum(1) / BATCH


def train(rng, crops, output, steps):
    network, pool, total = Sorter(), [], 0
    inner = [layer.weight for layer in (*network.own[::2], *network.round[::2])]
    optimisers = {Muon(inner, 0, 0.03): 0.01, torch.optim.AdamW(others_than(inner, network), weight_decay=0.06): 0.006}
    for step in range(steps):
        if step % _REFILL_EVERY == 0:
            pool = [*pool, *batches(rng, crops, _FRESH)][-_POOL:]
        parts = losses(network, *pool[rng.integers(len(pool))])
        network.zero_grad()
        (parts @ ROUND_WEIGHTS).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 5)
        step_all(optimisers, min(step / 100, 1 - step / steps))
        total += parts.detach()
        if (step + 1) % 2000 == 0:
            print(step + 1, (total / 2000).numpy().round(3), flush=True)
            total = 0
    np.savez_compressed(output, **{name: weights.half().numpy() for name, weights in network.state_dict().items()})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trays", type=Path, help="crops from render.py")
    parser.add_argument("output", type=Path)
    parser.add_argument("--steps", type=int, default=18_000)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(1)
    rng, counter = np.random.default_rng(1), Counter()
    paths = _PASSES * sorted(options.trays.glob("*.npz"))
    crops = (list(views_of(rng, dict(np.load(path)), counter)) for path in paths)
    train(rng, [views for views in crops if len(views) > 1], options.output, options.steps)
