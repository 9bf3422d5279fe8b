"""Cheap painted pictures, for looks that the path tracer does not give: creased skin, cloth, flat or huge tokens."""

import cv2
import numpy as np

from . import shapes
from .labels import NO_LEAN, NOT_A_DIE, ROW
from .textures import FLOORS, any_colour, log_uniform, mottled, noise, pick, skin_colour, surface
from .tokens import colour_pair


def paint_board(rng, size, unit, only=None):
    """A crop in the form that `render.render` gives. With `only`, it is crowded with tokens of that kind."""
    floor = surface(rng, pick(rng, FLOORS | {"board": 1.3, "wood": 0.25}), size * 2, round(unit))
    turn = cv2.getRotationMatrix2D((size, size), rng.normal(0, 15), 1) - [[0, 0, size / 2]] * np.ones((2, 1))
    picture = cv2.warpAffine(floor.astype(np.float32), turn, (size, size))
    if rng.random() < 0.35:  # lamps mirrored in varnish, some of them just a token wide
        blobs = noise(rng, size, unit * rng.uniform(0.7, 3), unit * rng.uniform(0.7, 3)) - rng.uniform(0.3, 1.5)
        streaks = np.exp(rng.uniform(0, 0.3) * noise(rng, size, 2, unit * rng.uniform(0.2, 3)))
        picture += (blobs.clip(0) ** 2 * streaks * log_uniform(rng, 0.05, 0.6))[..., None]
    labels = np.full((size, size), shapes.FLOOR, np.uint8)
    pitch = unit * rng.uniform(0.94, 1.25)
    grid = np.stack(np.meshgrid(*[np.arange(rng.uniform(-pitch, 0), size + pitch, pitch)] * 2), -1).reshape(-1, 2)
    if only is None:
        grid = grid[rng.random(len(grid)) < 0.9 * rng.random() ** 1.7][:200]
    elif rng.random() < 0.7:  # a honeycomb
        grid = (grid + np.outer(np.rint((grid[:, 1] - grid[0, 1]) / pitch) % 2, (pitch / 2, 0))) * (1, 0.88)
    grid += rng.normal(0, unit * rng.uniform(0.01, 0.06), grid.shape)
    y, x = np.mgrid[:size, :size].astype(np.float32)
    shadow, offset = np.zeros((size, size), np.uint8), rng.normal(0, 0.13 * unit, 2)
    for centre in grid:
        cv2.circle(shadow, np.int32((centre + offset) * 8).tolist(), round(unit * 4), 255, -1, cv2.LINE_AA, 3)
    picture *= 1 - cv2.GaussianBlur(shadow, (0, 0), unit * rng.uniform(0.04, 0.2))[..., None] * (
        rng.uniform(0, 0.8) / 255
    )
    colours, tones = zip(*colour_pair(rng, 0.65), strict=True)
    slope, dome, edge = rng.normal(0, 0.2, 2), rng.uniform(0, 0.6), rng.uniform(0, 0.4) * (rng.random() < 0.4)
    glints = [(*rng.normal(0, 0.3, 2), log_uniform(rng, 0.08, 0.5)) for _ in range(rng.integers(0, 4))]
    black_share, tokens = rng.beta(2, 2) if only is None else only, []
    for number, (cx, cy) in enumerate(grid):
        near = np.s_[max(0, int(cy - unit)) : max(0, int(cy + unit)), max(0, int(cx - unit)) : max(0, int(cx + unit))]
        u, v = (x[near] - cx) * 2 / unit, (y[near] - cy) * 2 / unit
        reach, colour = np.hypot(u, v), int(rng.random() < black_share)
        shade = (1 - dome * reach**3 + slope[0] * u + slope[1] * v - edge * (reach > 0.85)).clip(0.1)
        shine = sum((np.exp(-((u - gu) ** 2 + (v - gv) ** 2) / w**2) * 0.012 / w**2 for gu, gv, w in glints), 0 * u)
        body = shade[..., None] * colours[colour] * rng.uniform(0.85, 1) + shine[..., None] * rng.uniform(0.3, 1)
        picture[near] += ((1 - reach) * unit / 2 + 0.5).clip(0, 1)[..., None] * (body - picture[near])
        labels[near][reach < 1] = shapes.PIECE + number
        form = 0.2 + dome, 0, 0
        tokens.append(((cx, cy, 0), unit, NOT_A_DIE, colour, tones[colour], colours[colour], form, NO_LEAN))
    lights = np.broadcast_to(picture.astype(np.float16), (3, size, size, 3))
    return {"lights": lights, "labels": labels, "pieces": np.array(tokens, ROW)}


def paint_cover(rng, size, unit):
    """A hand or a sleeve reaching in from one side: linear RGB, and its opacity as a fourth channel."""
    mask, creases, nails = np.zeros((3, size, size), np.uint8)
    unit, turn = unit * log_uniform(rng, 0.5, 1.6), shapes.spin(rng.uniform(0, 7))[:2, :2]
    origin = size / 2 + rng.normal(0, size / 7, 2)

    def stroke(canvas, start, end, width):
        ends = [np.int32(origin + turn @ np.multiply(point, unit)).tolist() for point in (start, end)]
        cv2.line(canvas, *ends, 255, max(1, round(width * unit)), cv2.LINE_AA)

    is_hand = rng.random() < 0.75
    if is_hand:
        stroke(mask, (-20, rng.normal(0, 5)), (-4, 0), rng.uniform(2.6, 3.6))
        stroke(mask, (-3, 0), (-1.2, 0), 4.2)
        spread, reach = rng.uniform(-0.1, 0.5), rng.uniform(0.8, 3.5)
        for side in (-1.5, -0.5, 0.5, 1.5, 2.4):
            base = np.array([-2.5 * (side > 2), side * 1.05])
            tip = base + np.array([reach * rng.uniform(0.7, 1.2), side * spread + rng.normal(0, 0.15)])
            stroke(mask, base - (1, side * 0.3), tip, rng.uniform(0.85, 1.15))
            stroke(creases, np.add(base, (0, 0.5)), np.add(tip, (0, 0.5)), rng.uniform(0.04, 0.2))
            stroke(nails, tip - (0.2, 0), tip, 0.6)
            for _ in range(4):  # knuckles
                joint = base + (tip - base) * rng.random()
                stroke(creases, joint - (0, 0.25), joint + rng.normal((0, 0.25), 0.06), 0.03)
        if rng.random() < 0.2:  # a ring
            stroke(creases, (0.6, -0.9), (0.6, -0.1), 0.25)
        colour = skin_colour(rng)
    else:
        for _ in range(3):
            stroke(mask, (-20, rng.normal(0, 4)), rng.normal(0, 1.2, 2), rng.uniform(2.5, 5))
        for _ in range(rng.integers(2, 9)):
            stroke(creases, rng.normal((-3, 0), 3), rng.normal((-3, 0), 3), rng.uniform(0.05, 0.4))
        colour = any_colour(rng) if rng.random() < 0.6 else np.float32(rng.choice([0.02, 0.2, 0.7]))
    depth = np.sqrt(
        cv2.distanceTransform(mask & ~creases if rng.random() < 0.4 else mask, cv2.DIST_L2, 3).clip(0, 2 * unit) * unit
    )
    depth += rng.uniform(0, 0.07) * unit * noise(rng, size, unit * rng.uniform(0.3, 1), unit * rng.uniform(0.3, 1))
    down, across = np.gradient(cv2.GaussianBlur(depth, (0, 0), rng.uniform(1, 3)))
    light = rng.normal(0, 0.5, 2)
    shade = ((1 + light[0] * across + light[1] * down) / np.sqrt(1 + across**2 + down**2)).clip(0.12)
    shade *= 1 - cv2.GaussianBlur(creases, (0, 0), 1) * (rng.uniform(0.1, 0.9) / 255)
    picture = mottled(rng, size, colour, (rng.uniform(0, 0.15), unit), (rng.uniform(0, 0.1), 2.5)) * shade[..., None]
    picture *= 1 + nails[..., None] * np.float32(rng.uniform(0, 0.7) / 255)
    if not is_hand and rng.random() < 0.3:
        picture[noise(rng, size, unit / 2, size) > 0] *= any_colour(rng) * 2
    alpha = mask[..., None] / 255
    smear = (1, 1) if rng.random() < 0.7 else rng.integers(1, 12, 2).tolist()
    return cv2.blur(np.concatenate([picture * alpha, alpha], axis=2, dtype=np.float32), smear)
