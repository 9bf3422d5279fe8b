"""Cuts a figurine or a drawing out of a picture of the tray, by comparing it with the tray just before."""

import cv2
import numpy as np
from msgspec import Struct

from tablebox.common.errors import Refused
from tablebox.common.text import say
from tablebox.vision.cutout import drawing, figurine, masks
from tablebox.vision.cutout.change import Change, levels, lighting, noise_of
from tablebox.vision.cutout.masks import Array
from tablebox.vision.cutout.sliding import slid
from tablebox.vision.cutout.tokens import Tokens
from tablebox.vision.observation import Outline

_SEARCH_SIDE, _CLOSE_SIDE = 640, 400  # pixels: the whole picture, then the new thing alone
_SMALLEST = 0.0006  # of the picture
_MOST_NOISE = 0.09


class Cutout(Struct, frozen=True):
    """Neither turned nor scaled. Nothing of the picture is left under its transparent pixels."""

    pixels: Array  # B, G, R and opacity
    x: int
    y: int
    is_drawing: bool

    def png(self) -> bytes:
        return cv2.imencode(".png", self.pixels)[1].tobytes()


def cut_out(picture: Array, before: Array, tray: Outline | None = None) -> Cutout:
    """Raises `Refused`, saying what would help."""
    if picture.shape != before.shape:
        raise Refused(say("cutout.other_size"))
    (small, scale), old = _shrunk(picture, _SEARCH_SIDE), _shrunk(before, _SEARCH_SIDE)[0]
    if (nudged := slid(picture, before, small, old)) is not None:
        before, old = nudged, _shrunk(nudged, _SEARCH_SIDE)[0]
    tones, old_tones = levels(small), levels(old)
    ratios = tones - old_tones
    ratios -= (light := lighting(ratios))
    change = Change.of(tones, ratios, noise_of(ratios))
    if change.noise > _MOST_NOISE:
        raise Refused(say("cutout.other_view"))
    tokens = Tokens.of(small, old, change)
    change = tokens.with_floor_bared(change)
    if _has_moved(change, old_tones, tokens, nudged is not None):
        raise Refused(say("cutout.other_view"))
    inside: Array = np.ones(small.shape[:2], np.uint8)
    if tray:
        inside = cv2.fillPoly(inside * 0, [np.rint(np.array(tray) * scale).astype(np.int32)], (1,))
    return _closely(picture, before, light, tokens, _newcomer(change, tokens.lookalikes.mask(small.shape), inside))


def cut_out_alone(photo: Array) -> Cutout:
    """With no picture from before: what is in the middle of a photo, on a plain ground or on a sheet that fills it."""
    small = _shrunk(photo, _CLOSE_SIDE)[0]
    tones, whole = levels(small), np.ones(small.shape[:2], np.uint8)
    border = masks.rim(np.pad(whole, 1), min(whole.shape) * 0.08)[1:-1, 1:-1]
    ground = lighting(tones, border.astype(np.uint8))
    change = Change.of(tones, tones - ground, noise_of((tones - ground)[border][:, None]))
    if change.noise > _MOST_NOISE:
        raise Refused(say("cutout.busy_ground"))
    if np.median(ground) > np.log(150) and np.ptp(np.median(ground, axis=(0, 1))) < 0.25:
        return _cut(photo, drawing.outline(small, whole), 0, 0, is_drawing=True)
    found = masks.pieces(_tidied(change.is_changed), least=_SMALLEST * whole.size)
    if not found:
        raise Refused(say("cutout.nothing_new"))
    mask, is_drawing = _outline(small, change, found[0], whole * 0)
    return _cut(photo, mask, 0, 0, is_drawing)


def _newcomer(change: Change, tokens: Array, tray: Array) -> Array:
    """The change in the tray with the most new outline, if it is neither tokens nor a place that something has left."""
    changed = _tidied(change.is_changed)
    parts = [part for part in masks.pieces(changed, least=_SMALLEST * changed.size) if (part & tray).any()]
    reach = masks.morphed(changed, cv2.MORPH_CLOSE, 4)
    for group in masks.pieces(reach, least=8 * _SMALLEST * changed.size):
        is_reaching_in = group[[0, -1]].any() or group[:, [0, -1]].any() or tray[group > 0].mean() < 0.6
        if is_reaching_in and np.count_nonzero(group & tray) > _SMALLEST * changed.size:
            raise Refused(say("cutout.other_view" if _is_scattered(group) else "cutout.hand"))
    sharper = masks.steepness(change.levels) - masks.steepness(change.floor)
    along = [sharper[masks.morphed(masks.rim(part, 2), cv2.MORPH_DILATE, 1) > 0] for part in parts]
    for part, edges in sorted(zip(parts, along, strict=True), key=lambda pair: -pair[1].sum()):
        has_left = -edges.clip(max=0).sum() > 1.5 * edges.clip(min=0).sum()
        if not (has_left or _is_only_tokens(part, change, tokens)):
            return part
    raise Refused(say("cutout.nothing_new"))


def _has_moved(change: Change, old_tones: Array, tokens: Tokens, was_nudged: bool) -> bool:
    """Most of the sharpest edges, such as the rim's, have changed, and not by being covered with one thing."""
    edges = masks.steepness(old_tones) * (1 - (tokens.vacated(old_tones.shape) | tokens.mask(old_tones.shape)))
    solid = masks.pieces(masks.morphed(change.is_changed, cv2.MORPH_OPEN, 3))
    cover = masks.filled(solid[0]) if solid else np.zeros(edges.shape, np.uint8)
    if solid and cover.sum() > 0.8 * masks.hull(cover).sum() and cover.mean() < 0.5:
        edges[masks.morphed(cover, cv2.MORPH_DILATE, 3) > 0] = 0
    # Following a nudge leaves hairlines.
    is_displaced = masks.morphed(change.is_changed, cv2.MORPH_OPEN, 2) if was_nudged else change.is_changed
    return bool(is_displaced[edges >= np.percentile(edges, 97)].mean() > 0.4)


def _is_scattered(group: Array) -> bool:
    """Thin lines all over, as when the tray has moved. An arm is solid."""
    return bool(masks.morphed(group, cv2.MORPH_OPEN, 6).sum() < 0.4 * group.sum())


def _is_only_tokens(part: Array, change: Change, tokens: Array) -> bool:
    """With their shadows."""
    x, y, width, height = cv2.boundingRect(part)
    box = np.s_[y : y + height, x : x + width]
    if np.count_nonzero(part & tokens) < 0.2 * np.count_nonzero(part):
        return False
    return bool(figurine.outline(change.within(box), part[box], tokens[box]).sum() < _SMALLEST * part.size)


def _closely(picture: Array, before: Array, light: Array, tokens: Tokens, part: Array) -> Cutout:
    """Looks again at one part, from the pictures at their full size."""
    scale, margin = picture.shape[1] / part.shape[1], 12
    x, y, width, height = cv2.boundingRect(part)
    left, top, right, bottom = max(x - margin, 0), max(y - margin, 0), x + width + margin, y + height + margin
    box = np.s_[round(top * scale) : round(bottom * scale), round(left * scale) : round(right * scale)]
    close, old = _shrunk(picture[box], _CLOSE_SIDE)[0], _shrunk(before[box], _CLOSE_SIDE)[0]
    size, tones = close.shape[1::-1], levels(close)
    ratios = tones - levels(old) - cv2.resize(light[top:bottom, left:right], size)
    where = cv2.resize(masks.morphed(masks.filled(part), cv2.MORPH_DILATE, 5)[top:bottom, left:right], size)
    change = Change.of(
        tones, ratios, noise_of(ratios[where == 0][:, None]) if not where.all() else noise_of(ratios * 0)
    )
    tokens = tokens.seen_from((left, top), scale * size[0] / picture[box].shape[1])
    change = tokens.with_floor_bared(change)
    where = cv2.bitwise_and(where, _tidied(change.is_changed | change.is_object))
    mask, is_drawing = _outline(close, change, where, tokens.mask(close.shape))
    return _cut(picture[box], mask, box[1].start, box[0].start, is_drawing)


def _outline(picture: Array, change: Change, where: Array, tokens: Array) -> tuple[Array, bool]:
    if not (parts := masks.pieces(where & ~tokens)):
        raise Refused(say("cutout.like_the_floor"))
    if (paper := drawing.paper_in(picture, parts[0])) is not None:
        ink = drawing.outline(picture, paper)
        if not ink.any():
            raise Refused(say("cutout.blank_paper"))
        return ink, True
    return figurine.outline(change, masks.filled(where), tokens), False


def _cut(picture: Array, mask: Array, left: int, top: int, is_drawing: bool) -> Cutout:
    if np.count_nonzero(mask) < 0.004 * mask.size:
        raise Refused(say("cutout.blank_paper" if is_drawing else "cutout.like_the_floor"))
    soft = cv2.resize(cv2.GaussianBlur(mask.astype(np.float32), (0, 0), 1), picture.shape[1::-1])
    opacity = np.clip((soft - 0.5) * 700 + 128, 0, 255).astype(np.uint8)
    x, y, width, height = cv2.boundingRect(opacity)
    if not width:
        raise Refused(say("cutout.like_the_floor"))
    pixels = np.dstack([picture, opacity])[y : y + height, x : x + width]
    return Cutout(pixels * (pixels[..., 3:] > 0), left + x, top + y, is_drawing)


def _tidied(changed: Array) -> Array:
    return masks.morphed(masks.morphed(changed, cv2.MORPH_OPEN, 1), cv2.MORPH_CLOSE, 3)


def _shrunk(picture: Array, side: int) -> tuple[Array, float]:
    scale = min(side / max(picture.shape[:2]), 1)
    size = max(round(picture.shape[1] * scale), 1), max(round(picture.shape[0] * scale), 1)
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA), scale
