"""The table of the tokens and dice in a picture, one row each."""

import cv2
import numpy as np

from .shapes import PIECE

WHITE, BLACK, OTHER, MOOT = range(4)  # tones
NOT_A_DIE, COCKED = 0, 7  # faces, besides 1 to 6
NO_LEAN = (np.nan,) * 3
AT_A_GLANCE = 30  # in CIE Lab: how far apart two colours are that a person tells apart at once

ROW = np.dtype(
    [
        ("at", "f4", 3),
        ("size", "f4"),
        ("face", "i1"),
        ("kind", "i1"),  # 0 pearl, 1 karma, 2 neither
        ("tone", "i1"),
        ("colour", "f4", 3),  # linear RGB
        ("form", "f4", 3),  # height, hole, corners
        ("lean", "f4", 3),  # dice only: how far the face that is most in view is turned from the camera, as a sine
    ]
)


def lab(colours):
    return cv2.cvtColor(np.float32(colours)[None], cv2.COLOR_LRGB2Lab)[0]


def shown(crop):
    """How much of each piece can be seen, in squares of its width."""
    pieces = crop["pieces"]
    return np.bincount(crop["labels"].ravel(), minlength=256)[PIECE:][: len(pieces)] / pieces["size"] ** 2


def flat_tokens(crop):
    """Their pixels."""
    pieces = crop["pieces"]
    is_flat = (pieces["form"][:, 0] < 0.4) & (pieces["face"] == NOT_A_DIE)
    return np.isin(crop["labels"], PIECE + np.flatnonzero(is_flat))
