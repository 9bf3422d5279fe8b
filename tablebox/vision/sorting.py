"""Which candidates are pearls and which karma: by likeness to the taught kinds or, untaught, as white and black."""

import math
from typing import NamedTuple

import numpy as np

from tablebox.vision.appearance import Candidates, Taught, described, is_misplaced
from tablebox.vision.kinds import Kinds
from tablebox.vision.network import COLOUR, Image, lead
from tablebox.vision.sorter import KARMA, NEITHER, NOTHING, PEARL, VERDICTS, log_odds

MOST_TOGETHER = 40  # the work grows with the square
_TRUST = 0.8  # one doubtful token spoils a whole count
_PLAIN = 0.4  # the margin from which a token shows that its kind is in the tray
_DARK, _BLACK_ANYWAY = (0.4, 0.48), 6  # levels and log-odds: untaught, a dark token is black whatever its tint
_MOST_STRAYS = 3
_LARGE_STOCK = 8


class Sorted(NamedTuple):
    """For each candidate, its verdict and how far that is from a toss-up, 0 to 1."""

    verdicts: Image
    margins: Image


def sort(candidates: Candidates, kinds: Kinds | None) -> Sorted:
    taught = Taught.of(kinds) if kinds else None
    odds = np.empty((len(candidates.places), len(VERDICTS)), np.float32)
    groups = math.ceil(len(odds) / MOST_TOGETHER)
    for group in (slice(first, None, groups) for first in range(groups)):
        odds[group] = log_odds(*described(candidates.only(group), taught))
    if not kinds:
        odds[:, NEITHER] -= np.interp(candidates.traits[:, COLOUR].max(axis=1), _DARK, (_BLACK_ANYWAY, 0))
    verdicts, margins = odds.argmax(axis=1), lead(_TRUST * odds)
    if taught is None or taught.differ_in_colour:
        counted = np.flatnonzero(verdicts < NEITHER)
        margins[counted[is_misplaced(candidates.colours[counted], verdicts[counted] == PEARL)]] = 0
    strays, plain = verdicts == NEITHER, verdicts[margins > _PLAIN]
    if kinds or strays.sum() > _most_strays((plain == PEARL).sum(), (plain == KARMA).sum()):
        return Sorted(verdicts, np.where(strays, 0, margins))
    # A stray is left out, so it does not matter whether it is really there.
    uncounted = np.logaddexp(odds[:, NEITHER], odds[:, NOTHING])
    return Sorted(verdicts, np.where(strays, lead(_TRUST * np.column_stack([odds[:, :NEITHER], uncounted])), margins))


def _most_strays(white: int, black: int) -> int:
    """A few vivid marbles among white and black ones are from another game. Otherwise they may be a stock."""
    return min(_MOST_STRAYS, (white + black) // 2) if white and black else int(white + black >= _LARGE_STOCK)
