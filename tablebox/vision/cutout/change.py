"""What has changed between two pictures, once the exposure and the lamp are allowed for."""

import cv2
import numpy as np
from msgspec import Struct

from tablebox.vision.cutout.masks import Array

_BLACK = 10  # added to every level, or noise in the dark would be a large ratio
_GREY = 0.15  # mixed into every colour, for the same reason: a vivid floor is dark in one of them
_LEAST_NOISE = 0.015


class Change(Struct, frozen=True):
    """Logarithms of ratios, in which a shadow changes the `light` and hardly the `colour`."""

    levels: Array  # of the new picture
    ratios: Array
    light: Array
    colour: Array
    noise: float

    @classmethod
    def of(cls, levels: Array, ratios: Array, noise: float) -> "Change":
        light = ratios.mean(axis=2)
        return cls(levels, ratios, light, np.linalg.norm(ratios - light[..., None], axis=2), noise)

    def within(self, box: tuple[slice, slice]) -> "Change":
        return Change.of(self.levels[box], self.ratios[box], self.noise)

    @property
    def floor(self) -> Array:
        """The levels of the picture before, in the new one's light."""
        return np.asarray(self.levels - self.ratios)

    def contrast(self) -> Array:
        """How far each pixel is from the floor in any shade, in levels of the picture."""
        now, floor = np.exp(self.levels), np.exp(self.floor)
        shade = np.minimum((now * floor).sum(axis=2) / (floor * floor).sum(axis=2), 1)
        return np.asarray(np.linalg.norm(now - shade[..., None] * floor, axis=2))

    @property
    def is_changed(self) -> Array:
        return np.logical_or(np.abs(self.light) > 5 * self.noise, self.colour > 6 * self.noise)

    @property
    def is_object(self) -> Array:
        """Paler, or of another colour than any shadow has. The toy's own reflection tints a vivid floor most."""
        vividness, depth = np.ptp(self.floor, axis=2), -np.minimum(self.light, 0)
        tint = 3.5 * self.noise + 0.12 * depth + vividness * (0.06 + 0.25 * depth)
        return np.asarray((self.light > 3.5 * self.noise) | (self.colour > tint))


def levels(picture: Array) -> Array:
    smooth = cv2.GaussianBlur(picture.astype(np.float32), (0, 0), 0.8)
    return np.asarray(np.log(cv2.transform(smooth, (1 - _GREY) * np.eye(3) + _GREY / 3) + _BLACK))


def lighting(ratios: Array, known: Array | None = None) -> Array:
    """The smooth surface that best fits them, or those that are `known`, whatever stands out from it."""
    height, width = ratios.shape[:2]
    y, x = np.mgrid[-1:1:48j, -1:1:48j].reshape(2, -1)
    terms = np.stack([x**0, x, y, x * x, x * y, y * y], axis=1)
    samples = cv2.resize(ratios, (48, 48), interpolation=cv2.INTER_NEAREST).reshape(-1, 3)
    usable = np.ones(48 * 48, bool) if known is None else cv2.resize(known, (48, 48)).ravel() > 0
    fit = np.broadcast_to(np.median(samples[usable], axis=0), samples.shape)
    for _ in range(3):
        error = np.abs(samples - fit).max(axis=1)
        near = usable & (error <= np.percentile(error[usable], 60))
        fit = terms @ np.linalg.lstsq(terms[near], samples[near], rcond=None)[0]
    return cv2.resize(fit.reshape(48, 48, 3).astype(np.float32), (width, height))


def noise_of(ratios: Array) -> float:
    return max(1.48 * float(np.median(np.abs(ratios[::4, ::4]))), _LEAST_NOISE)
