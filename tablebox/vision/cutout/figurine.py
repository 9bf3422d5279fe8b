"""A figurine's outline, without its shadow."""

import cv2
import numpy as np

from tablebox.vision.cutout import masks
from tablebox.vision.cutout.change import Change
from tablebox.vision.cutout.masks import Array

_DARK = -0.3  # a quarter darker than the floor was
_FEWEST_SAMPLES = 30
_VIVID = 0.2
_SHARP = 0.2  # of its depth in one pixel: a dark part's edge, where a soft shadow fades more slowly


def outline(change: Change, where: Array, tokens: Array) -> Array:
    """What is paler than the floor, or of another colour, is the figurine. What is only darker may be its shadow."""
    casters, where = tokens & change.is_changed, where & ~tokens
    size, contrast = np.sqrt(np.count_nonzero(where)), change.contrast()
    is_halo = contrast < 0.5 * cv2.dilate(contrast, np.ones((5, 5)))  # blur spreads a vivid part over the floor
    sure = masks.morphed(change.is_object & ~is_halo & (where > 0), cv2.MORPH_OPEN, 1)
    dark = (change.light < _DARK) & (where > 0) & (sure == 0)
    shadow = np.zeros_like(dark)
    if sure.any() and np.median((change.light + 2.5 * change.colour)[sure > 0]) > _DARK:  # black would pass for shadow
        shadow = dark & (_cast_by(sure | casters, dark, change) > 0)
    found = sure.copy()
    for part in masks.pieces(masks.morphed(dark & ~shadow, cv2.MORPH_OPEN, 1), least=size / 4):
        found |= _if_sharp(part, sure, change.light)
    found = _with_flanks(_in_one_piece(masks.morphed(found, cv2.MORPH_CLOSE, size / 50), size), change, size) & ~tokens
    is_plain_shadow = shadow & (change.colour < 0.06 * -change.light)
    reach = (
        masks.morphed(where | found, cv2.MORPH_DILATE, 2)
        & ~tokens
        & ~masks.morphed(is_plain_shadow, cv2.MORPH_ERODE, 1)
    )
    found = _in_one_piece(_by_colour(change, masks.morphed(found & sure, cv2.MORPH_ERODE, 2), found, reach), size)
    for hole in masks.pieces(masks.filled(found) - found):
        if np.count_nonzero(hole) < size or change.is_changed[hole > 0].mean() > 0.9:
            found |= hole
    return np.asarray(found & ~tokens)


def _in_one_piece(found: Array, size: float) -> Array:
    return masks.main_group(np.bitwise_or.reduce([found * 0, *masks.pieces(found, least=size / 2)]), gap=size / 6)


def _by_colour(change: Change, certain: Array, likely: Array, possible: Array) -> Array:
    """GrabCut learns the colours of the figurine and of the floor, lit and shaded, and follows their edges."""
    grey = change.levels.mean(axis=2, keepdims=True)
    picture = np.clip(60 * grey - 100 + 150 * (change.levels - grey), 0, 255).astype(np.uint8)  # hues count for more
    kinds = (cv2.GC_FGD, cv2.GC_PR_FGD, cv2.GC_PR_BGD)
    labels = np.select([certain > 0, likely > 0, possible > 0], kinds, cv2.GC_BGD).astype(np.uint8)
    if min(np.count_nonzero(likely), np.count_nonzero(likely == 0)) < _FEWEST_SAMPLES:
        return likely
    cv2.setRNGSeed(0)  # the same pictures give the same cut
    cv2.grabCut(picture, labels, (0, 0, 0, 0), np.zeros((1, 65)), np.zeros((1, 65)), 3, cv2.GC_INIT_WITH_MASK)
    return np.isin(labels, kinds[:2]).astype(np.uint8)


def _with_flanks(found: Array, change: Change, size: float) -> Array:
    """A part of the floor's own hue was found only where it is lit. It grows as far as the nearest edge."""
    plain = masks.morphed((found > 0) & (change.colour < _VIVID) & (change.light > _DARK), cv2.MORPH_OPEN, 1)
    if np.count_nonzero(plain) < 0.3 * np.count_nonzero(found):
        return found
    seeds = np.where(masks.morphed(plain, cv2.MORPH_DILATE, size / 8), 0, 1).astype(np.int32)
    seeds[found > 0] = 2
    grown = cv2.watershed(np.clip(np.exp(change.levels), 0, 255).astype(np.uint8), seeds) == 2
    return masks.morphed(grown | (found > 0), cv2.MORPH_CLOSE, 1)


def _cast_by(figurine: Array, dark: Array, change: Change) -> Array:
    """Where a lamp throws its shadow: the shift of the figurine that best covers the dark, and not the bare floor."""
    reach = max(figurine.shape) // 5
    score = np.where(dark, 1, np.where(change.is_changed | (figurine > 0), 0, -1)).astype(np.float32)
    fits = cv2.matchTemplate(np.pad(score, reach), figurine.astype(np.float32), cv2.TM_CCORR)
    _, best, _, (x, y) = cv2.minMaxLoc(fits)
    shadow = np.zeros_like(figurine)
    if best > 0.1 * np.count_nonzero(figurine):
        for share in (0.25, 0.5, 0.75, 1, 1.25, 1.5):  # its higher parts throw theirs further
            shift = np.array([[1, 0, (x - reach) * share], [0, 1, (y - reach) * share]], float)
            shadow |= cv2.warpAffine(figurine, shift, figurine.shape[::-1])
    return masks.morphed(shadow, cv2.MORPH_DILATE, 2)


def _if_sharp(part: Array, figurine: Array, light: Array) -> Array:
    """The deep middle of a dark part if its edge is sharp, and otherwise nothing."""
    depth = -float(np.percentile(light[part > 0], 25))
    middle = masks.morphed((part > 0) & (light < -0.6 * depth), cv2.MORPH_OPEN, 1)
    edge = masks.rim(middle) & (masks.morphed(figurine, cv2.MORPH_DILATE, 3) == 0)
    steepest = masks.morphed(np.minimum(masks.steepness(light) / depth * 255, 255), cv2.MORPH_DILATE, 1) / 255
    return middle if edge.any() and np.median(steepest[edge]) > _SHARP else np.zeros_like(part)
