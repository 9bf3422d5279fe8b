"""Runs the third network, which sorts all the candidates of a picture together. Its size varies, so numpy runs it.

The other networks see each token alone. But tokens of one kind look alike within a picture, whatever the lamp, and
glare or shade changes them by steps. So in each round, a candidate hears what those that resemble it are taken for.
"""

import numpy as np

from tablebox.common.paths import ASSETS
from tablebox.vision.network import Image, softmax

PEARL, KARMA, NEITHER, NOTHING = VERDICTS = range(4)
ROUNDS = 3
SHARED = 8  # columns of a candidate's state that all the others see, to learn the lamp's tint from
MOST_SAY = 6  # a large stock is heard as this many, or it would outvote the last pearl
MOST_LIKENESS = 6  # as a logarithm

with np.load(ASSETS / "model" / "sorter.npz") as _stored:
    _WEIGHTS = {name: _stored[name].astype(np.float32) for name in _stored}


def log_odds(clues: Image, differences: Image) -> Image:
    """Of each verdict, for each candidate. The arguments are from `described`."""
    state, others = _perceptron("own", clues), 1 - np.eye(len(clues), dtype=np.float32)
    likeness = np.exp(_perceptron("pair", differences).clip(max=MOST_LIKENESS)).transpose(0, 2, 1) * others[:, None]
    for _ in range(ROUNDS):
        chances = softmax(_linear("verdict", state))
        members = others @ chances
        say = MOST_SAY / members.clip(min=MOST_SAY)
        numbers = members * say + 1
        support = np.log((likeness @ chances * say[:, None] + 1) / numbers[:, None])
        heard = [state, *support.transpose(1, 0, 2), 1 / numbers, others @ state[:, :SHARED] / (len(state) + 1)]
        state = state + _perceptron("round", np.hstack(heard))
    return _linear("verdict", state)


def _perceptron(name: str, inputs: Image) -> Image:
    return _linear(f"{name}.2", np.maximum(_linear(f"{name}.0", inputs), 0))


def _linear(name: str, inputs: Image) -> Image:
    outputs: Image = inputs @ _WEIGHTS[f"{name}.weight"].T + _WEIGHTS[f"{name}.bias"]
    return outputs
