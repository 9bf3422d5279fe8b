"""The picture from before, as it would be after a nudge of the camera, or of the tray alone on its table."""

import cv2
import numpy as np

from tablebox.vision.cutout.change import levels, lighting
from tablebox.vision.cutout.masks import Array

_FEWEST_CORNERS = 12
_LARGEST_NUDGE = 0.12  # of the picture's height
_LEFT_OVER = 0.6  # the most of the difference that a true motion leaves


def slid(picture: Array, before: Array, small_picture: Array, small_before: Array) -> Array | None:
    """Each place as it was or as it has moved, whichever is more like the new picture. None if there was no nudge."""
    if (motion := _motion(small_picture, small_before)) is None:
        return None
    tones = levels(small_picture)
    still, moved = (_difference(tones, old) for old in (small_before, _warped(small_before, motion, small_picture)))
    if np.minimum(still, moved).mean() > _LEFT_OVER * still.mean():
        return None
    size, scale = before.shape[1::-1], before.shape[1] / small_before.shape[1]
    has_stayed = cv2.resize((still < 0.6 * moved).astype(np.uint8), size, interpolation=cv2.INTER_NEAREST)
    return np.asarray(cv2.copyTo(before, has_stayed, _warped(before, motion * (1, 1, scale), picture)))


def _motion(picture: Array, before: Array) -> Array | None:
    """That on which most of the corners that have moved agree."""
    old, new = (cv2.equalizeHist(cv2.cvtColor(one, cv2.COLOR_BGR2GRAY)) for one in (before, picture))
    if (corners := cv2.goodFeaturesToTrack(old, 400, 0.02, 6, blockSize=5)) is None:
        return None
    found, is_found, _ = cv2.calcOpticalFlowPyrLK(old, new, corners, corners.copy(), winSize=(15, 15), maxLevel=4)
    has_moved = (is_found > 0) & (np.linalg.norm(found - corners, axis=2) > 0.4)
    if has_moved.sum() < _FEWEST_CORNERS:
        return None
    motion, agreeing = cv2.estimateAffinePartial2D(corners[has_moved], found[has_moved], ransacReprojThreshold=0.7)
    if agreeing.sum() < _FEWEST_CORNERS:
        return None
    frame = np.array([[(x, y) for x in (0, old.shape[1]) for y in (0, old.shape[0])]], np.float32)
    return motion if np.abs(cv2.transform(frame, motion) - frame).max() < _LARGEST_NUDGE * len(old) else None


def _warped(before: Array, motion: Array, picture: Array) -> Array:
    """What has only now come into view is taken to be unchanged."""
    return cv2.warpAffine(before, motion, before.shape[1::-1], picture.copy(), borderMode=cv2.BORDER_TRANSPARENT)


def _difference(tones: Array, before: Array) -> Array:
    ratios = tones - levels(before)
    return np.asarray(cv2.blur(np.abs(ratios - lighting(ratios)).max(axis=2).clip(0, 0.5), (9, 9)))
