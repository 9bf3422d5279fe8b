"""Tokens and dice that a toy pushed aside, or that rolled meanwhile. Neither they nor their old places are the toy."""

from typing import NamedTuple

import cv2
import numpy as np

from tablebox.vision.analysis import Analysis
from tablebox.vision.counter import Counter
from tablebox.vision.cutout import masks
from tablebox.vision.cutout.change import Change
from tablebox.vision.cutout.masks import Array
from tablebox.vision.pieces import TOKEN_CELLS, circles

_PLAIN = 0.6  # the chance of a piece: a floor's dots and squares get less
_ALIKE = 0.4  # in the logarithms of a colour and of the size
_STILL, _BODY, _SHADOW = 0.15, 1.3, 3.2  # in radii
_FLOOR_TONES = 12


class Discs(NamedTuple):
    centres: Array
    radii: Array

    @classmethod
    def of(cls, analysis: Analysis) -> "Discs":
        pieces, region = analysis.found.pieces, analysis.region
        pieces = pieces.only(pieces.token + pieces.die > _PLAIN)
        return cls(region.to_pixels(pieces.cells), pieces.widths / TOKEN_CELLS * region.diameter / 2)

    def only(self, chosen: Array) -> "Discs":
        return Discs(self.centres[chosen], self.radii[chosen])

    def mask(self, shape: tuple[int, ...], reach: float = 1.15) -> Array:
        return circles(shape[:2], self.centres, self.radii * reach)

    def colours(self, levels: Array) -> Array:
        middles = (self.only(np.array([index])).mask(levels.shape, 0.8) for index in range(len(self.radii)))
        return np.array([cv2.mean(levels, middle)[:3] for middle in middles]).reshape(-1, 3)


class Tokens(NamedTuple):
    stayed: Discs
    left: Discs
    arrived: Discs  # no more than have left, or a figurine's round head might pass for one
    lookalikes: Discs  # all in the new picture that are like one in the old

    @classmethod
    def of(cls, picture: Array, before: Array, change: Change) -> "Tokens":
        counter = Counter()
        earlier = counter.analyse(before, None, None)
        old, new = Discs.of(earlier), Discs.of(counter.analyse_at(picture, None, earlier.region.diameter))
        unlike = np.abs(new.colours(change.levels)[:, None] - old.colours(change.floor)).max(axis=2)
        unlike += np.abs(np.log(new.radii[:, None] / old.radii))
        lookalikes = new.only((unlike < _ALIKE).any(axis=1))
        is_in_place = np.linalg.norm(new.centres[:, None] - old.centres, axis=2) < _STILL * old.radii
        is_same = is_in_place & (unlike < 2 * _ALIKE)  # the toy may shade it
        has_stayed, has_arrived = is_same.any(axis=0), np.zeros(len(new.radii), bool)
        unlike[is_same.any(axis=1)] = unlike[:, has_stayed] = np.inf
        while unlike.min(initial=_ALIKE) < _ALIKE:
            one, other = np.unravel_index(unlike.argmin(), unlike.shape)
            has_arrived[one], unlike[one], unlike[:, other] = True, np.inf, np.inf
        return cls(old.only(has_stayed), old.only(~has_stayed), new.only(has_arrived), lookalikes)

    def seen_from(self, corner: tuple[int, int], zoom: float) -> "Tokens":
        return Tokens(*(Discs((centres + 0.5 - corner) * zoom - 0.5, radii * zoom) for centres, radii in self))

    def mask(self, shape: tuple[int, ...]) -> Array:
        """Of those that lie there now."""
        return np.asarray(self.stayed.mask(shape, 1.05) | self.arrived.mask(shape))

    def vacated(self, shape: tuple[int, ...]) -> Array:
        return self.left.mask(shape, _BODY)

    def with_floor_bared(self, change: Change) -> Change:
        """Where one has left, it and its shadow hid whichever tone of the floor nearby is most like what shows now."""
        floor, shape = change.floor, change.levels.shape
        vacated, nearby = self.vacated(shape) > 0, self.left.mask(shape, _SHADOW)
        is_bare = (masks.morphed(nearby, cv2.MORPH_DILATE, 6) > self.stayed.mask(shape, _BODY)) & ~vacated
        if len(samples := floor[is_bare]) < 2 * _FLOOR_TONES:
            return change
        samples = samples[np.argsort(samples.sum(axis=1))][len(samples) // 25 : len(samples) - len(samples) // 50]
        tones = np.array([np.median(share, axis=0) for share in np.array_split(samples, _FLOOR_TONES)])
        was_hidden = vacated | ((nearby > 0) & (change.light > 0))
        errors = np.square(change.levels[was_hidden][:, None] - tones).sum(axis=2)
        is_as_before = np.square(change.ratios[was_hidden]).sum(axis=1) < errors.min(axis=1)
        floor[was_hidden] = np.where(is_as_before[:, None], floor[was_hidden], tones[errors.argmin(axis=1)])
        return Change.of(change.levels, change.levels - floor, change.noise)
