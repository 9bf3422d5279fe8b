"""Training examples: a crop, lit and developed afresh each time, with the maps that the network should answer."""

import cv2
import numpy as np

from tablebox.vision.network import STRIDE, TOKEN_PX

from . import darkroom, shapes
from .painter import paint_board, paint_cover
from .textures import log_uniform

SIZE = 96
CELLS = SIZE // STRIDE
CROP, CROP_UNIT = 136, 16
_SEAM = 4  # cells: a token that is cut by a mirror is no longer round
_REACH = np.arange(-4, 5)


class Examples:
    def __init__(self, rng, painted=1500):
        self.rng = rng
        self.traced = []
        self.painted = [paint_board(rng, CROP, CROP_UNIT) for _ in range(painted)]
        self.huge = [paint_board(rng, CROP, CROP_UNIT * log_uniform(rng, 1.5, 4.5)) for _ in range(painted // 6)]
        self.crowds = [paint_board(rng, CROP, CROP_UNIT, only=number % 2) for number in range(painted // 4)]
        self.covers = [paint_cover(rng, SIZE * 2, TOKEN_PX) for _ in range(painted // 2)]

    def load(self, folder):
        self.traced += [dict(np.load(path)) for path in sorted(folder.glob("*.npz"))]

    def batch(self, count):
        """Pictures, wanted maps, and how much each cell of those maps matters."""
        pools = [self.traced, self.painted, self.huge]
        shares = self.rng.multinomial(count, [0.88, 0.105, 0.015])
        return self._one_from_each(pool for pool, share in zip(pools, shares, strict=True) for _ in range(share))

    def wide_batch(self, count):
        """Examples mirrored into four. A crop alone is too small to show a sea of marbles of one colour."""
        pools = (self.crowds if number % 2 else self.traced for number in range(count))
        pictures, wanted, matters = self._one_from_each(pools)
        matters[..., -_SEAM:, :] = matters[..., -_SEAM:] = 0
        pictures = np.pad(pictures, [(0, 0), (0, SIZE), (0, SIZE), (0, 0)], "symmetric")
        return [pictures] + [
            np.pad(maps, [(0, 0), (0, 0), (0, CELLS), (0, CELLS)], "symmetric") for maps in (wanted, matters)
        ]

    def mark(self, mistakes):
        """Note how many cells the network got wrong in each example of the last batch."""
        for crop, wrong in zip(self._chosen, mistakes, strict=True):
            crop["trouble"] = 0.7 * crop.get("trouble", 1) + 0.3 * min(wrong / 10, 1)

    def _one_from_each(self, pools):
        self._chosen = [self._pick(pool) for pool in pools]
        examples = [self._example(crop) for crop in self._chosen]
        return [np.stack(column) for column in zip(*examples, strict=True)]

    def _pick(self, pool):
        """Crops that gave trouble, and new ones, come up more often."""
        while True:
            crop = pool[self.rng.integers(len(pool))]
            if self.rng.random() < 0.12 + crop.get("trouble", 1):
                return crop

    def _example(self, crop):
        rng = self.rng
        zoom = np.exp(rng.normal(0, 0.1)) if rng.random() < 0.92 else log_uniform(rng, 0.3, 2.6)
        warp = _random_warp(rng, zoom * TOKEN_PX / CROP_UNIT)
        light = darkroom.mix(rng, crop["lights"])
        if zoom < 0.7:
            light = cv2.GaussianBlur(light, (0, 0), 0.4 / zoom)
        smooth = cv2.INTER_LINEAR if rng.random() < 0.5 else cv2.INTER_CUBIC
        light = cv2.warpAffine(light, warp, (SIZE, SIZE), flags=smooth, borderValue=cv2.mean(light))
        to_cells = (warp - [0, 0, 0.5]) / STRIDE
        labels = cv2.warpAffine(crop["labels"], to_cells, (CELLS, CELLS), flags=cv2.INTER_NEAREST)
        if rng.random() < 0.07:
            light = self._cover(light, labels)
        tokens = crop["tokens"].copy()
        tokens[:, :2] = tokens[:, :2] @ to_cells[:, :2].T + to_cells[:, 2]
        tokens[:, 2] *= zoom / CROP_UNIT
        return darkroom.develop(rng, light, in_gloom=rng.random() < 0.1), *_targets(tokens, labels, zoom)

    def _cover(self, light, labels):
        rng = self.rng
        cover = self.covers[rng.integers(len(self.covers))][:: rng.choice([-1, 1]), :: rng.choice([-1, 1])]
        x, y = rng.integers(16, SIZE - 16, 2)
        dx, dy = rng.integers(-16, 17, 2)
        shadow = np.ascontiguousarray(cover[y + dy : y + dy + SIZE, x + dx : x + dx + SIZE, 3])
        shadow = cv2.blur(shadow, (int(rng.integers(2, 14)),) * 2)[..., None] * np.float32(rng.uniform(0.1, 0.85))
        cover = cover[y : y + SIZE, x : x + SIZE]
        labels[cover[::STRIDE, ::STRIDE, 3] > 0.5] = shapes.COVER
        lamp = darkroom.tint(rng, 0.15) * np.float32(light.mean() * log_uniform(rng, 2, 7))
        return light * (1 - shadow) * (1 - cover[..., 3:]) + cover[..., :3] * lamp


def _random_warp(rng, scale):
    stretch, angle = np.exp(rng.normal(0, 0.1 if rng.random() < 0.25 else 0.02)), rng.integers(4) * np.pi / 2
    linear = shapes.spin(angle)[:2, :2] @ np.diag([stretch * rng.choice([-1, 1]), 1 / stretch]) * scale
    slack = abs(CROP * scale - SIZE) / 2 + 1
    return np.column_stack(
        [linear, (SIZE - 1) / 2 + rng.uniform(-slack, slack, 2) - linear @ np.full(2, (CROP - 1) / 2)]
    )


def _targets(tokens, labels, zoom):
    """A token is a flat-topped spot, so that a peak's height reads as a probability wherever exactly it falls."""
    margin = 10
    wanted, matters = np.zeros((2, 6, CELLS + 2 * margin, CELLS + 2 * margin), np.float32)
    matters[:5] = 1
    numbers = np.flatnonzero(((tokens[:, :2] > -3) & (tokens[:, :2] < CELLS + 2)).all(axis=1))
    x, y, size, colour = (column[:, None, None] for column in tokens[numbers].T)
    columns, rows = np.rint(x).astype(int) + _REACH, np.rint(y).astype(int) + _REACH[:, None]
    distance = np.hypot(columns - x, rows - y) / (size * TOKEN_PX / STRIDE)
    shown = np.bincount(labels.ravel(), minlength=256)[shapes.TOKEN + numbers][:, None, None]
    shown = shown / (np.pi / 4 * (size * TOKEN_PX / STRIDE) ** 2)
    rows, columns, colour = np.broadcast_arrays(rows + margin, columns + margin, colour.astype(int))
    # Tokens of quite the wrong size must give no peak: that is how the size is found when nobody says it.
    plausible, fitting = (size > 0.5) & (size < 1.9) & (shown > 0.05), (size > 0.66) & (size < 1.5) & (shown > 0.42)
    spot = ((0.36 - distance) / 0.18).clip(0, 1)
    on = (spot > 0) & fitting
    wanted[colour[on], rows[on], columns[on]] = spot[on]
    moot = (distance < 0.42) & plausible & ~fitting
    matters[colour[moot], rows[moot], columns[moot]] = 0
    sized = (spot > 0.3) & plausible & (shown > 0.42)
    wanted[5, rows[sized], columns[sized]] = np.broadcast_to(np.log(size), sized.shape)[sized]
    matters[5, rows[sized], columns[sized]] = 1
    wanted, matters = (planes[:, margin:-margin, margin:-margin] for planes in (wanted, matters))
    for plane, label in enumerate([shapes.COVER, shapes.FOREIGN, shapes.RIM], 2):
        wanted[plane] = labels == label
    matters[:2] *= 1 + 2 * wanted[3]  # dice are rare, and look like tokens
    matters[3:5] *= 0.6 < zoom < 1.6
    return wanted, matters
