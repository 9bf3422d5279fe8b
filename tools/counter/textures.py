"""Floors, tables and cloth, as linear RGB pictures."""

import colorsys

import cv2
import numpy as np

FLOORS = {"felt": 0.26, "card": 0.08, "wood": 0.08, "cork": 0.08, "grey": 0.17, "black": 0.09, "white": 0.13}
FLOORS |= {"board": 0.08, "print": 0.02, "hollows": 0.08}


def pick(rng, chances):
    return str(rng.choice(list(chances), p=np.array(list(chances.values())) / sum(chances.values())))


def log_uniform(rng, low, high):
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def hsv(hue, saturation, value):
    return np.float32(colorsys.hsv_to_rgb(hue % 1, saturation, value)) ** 2.2


def any_colour(rng):
    return hsv(rng.random(), rng.uniform(0.35, 0.92), rng.uniform(0.3, 0.88))


def wood_colour(rng):
    return hsv(rng.uniform(0.04, 0.13), rng.uniform(0.2, 0.75), rng.uniform(0.35, 0.9))


def skin_colour(rng):
    return hsv(rng.uniform(-0.04, 0.09), rng.uniform(0.14, 0.55), rng.uniform(0.3, 0.92))


def noise(rng, size, across, down=None):
    """Smooth noise whose blobs are about `across` by `down` pixels."""
    shape = (int(size / (down or across)) + 3, int(size / across) + 3)
    return cv2.resize(rng.standard_normal(shape, np.float32), (size, size), interpolation=cv2.INTER_CUBIC)


def mottled(rng, size, colour, *layers):
    """`colour` under layers of noise, each (strength, across[, down])."""
    shade = sum(strength * noise(rng, size, *blob) for strength, *blob in layers)
    return np.exp(shade[..., None] * np.float32([0.9, 1, 1.1])) * colour


def wood(rng, size, unit):
    grain = [(rng.uniform(0.02, 0.16), unit * rng.uniform(3, 20), unit * width) for width in (0.08, 0.25, 1)]
    picture = mottled(rng, size, wood_colour(rng), *grain)
    if rng.random() < 0.12:
        picture = cv2.warpPolar(picture, (size, size), (size / 2, size / 2), size, cv2.WARP_INVERSE_MAP)
    return picture


def surface(rng, kind, size, unit, colour=None):
    """A square of some material, `unit` pixels to a token."""
    weave = (rng.uniform(0, 0.12), unit * rng.uniform(0.06, 0.15)), (rng.uniform(0, 0.08), unit * rng.uniform(0.6, 3))
    match kind:
        case "wood":
            return wood(rng, size, unit)
        case "cork":
            return mottled(rng, size, wood_colour(rng), (rng.uniform(0.1, 0.35), unit * rng.uniform(0.08, 0.3)), *weave)
        case "board":
            plain = rng.random() < 0.4
            tint = any_colour(rng) if rng.random() < 0.5 else hsv(rng.uniform(0, 0.17), rng.uniform(0.1, 0.7), 0.8)
            return _ruled(rng, mottled(rng, size, tint, *weave) if plain else wood(rng, size, unit), unit)
        case "hollows":
            return surface(rng, pick(rng, {"wood": 3, "black": 3, "card": 2, "white": 1, "grey": 1}), size, unit)
        case "print":
            return _printed(rng, mottled(rng, size, any_colour(rng), *weave), unit)
        case "grey" | "black" | "white":
            low, high = {"grey": (0.3, 0.65), "black": (0.13, 0.28), "white": (0.75, 0.94)}[kind]
            colour = hsv(rng.random(), rng.uniform(0, 0.1), rng.uniform(low, high))
    return mottled(rng, size, any_colour(rng) if colour is None else colour, *weave)


def _ruled(rng, picture, unit):
    """A game board: lines, star points and lettering."""
    size = len(picture)
    ink = np.zeros((size * 2, size * 2), np.uint8)
    pitch = 2 * unit * (rng.uniform(0.9, 1.4) if rng.random() < 0.8 else rng.uniform(1.4, 3.5))
    width = max(1, round(2 * unit * log_uniform(rng, 0.025, 0.16)))
    lines = np.arange(rng.uniform(0, size * 0.7), size * rng.uniform(1.4, 2), pitch).astype(int).tolist()
    for at in lines:
        cv2.line(ink, (at, lines[0]), (at, lines[-1]), 255, width)
        cv2.line(ink, (lines[0], at), (lines[-1], at), 255, width)
    star = round(2 * unit * rng.uniform(0.07, 0.2))
    for x, y in rng.choice(lines, (len(lines) ** 2 // 9, 2)).tolist():
        cv2.circle(ink, (x, y), star, 255, -1)
    _letter(rng, ink, 2 * unit, rng.integers(0, 5))
    cover = cv2.resize(ink, (size, size), interpolation=cv2.INTER_AREA)[..., None] / np.float32(255)
    return picture + cover * rng.uniform(0.5, 1) * ((0.015 if rng.random() < 0.88 else 0.8) - picture)


def _printed(rng, picture, unit):
    size = len(picture)
    for _ in range(rng.integers(2, 9)):
        ink = np.zeros((size, size), np.uint8)
        corners = (rng.uniform(0, size, 2) + rng.normal(0, 2.5 * unit, (4, 2))).astype(np.int32)
        cv2.polylines(ink, [corners], False, 255, int(rng.integers(1, unit // 2)))
        _letter(rng, ink, unit, 2)
        picture[ink > 0] = any_colour(rng) if rng.random() < 0.5 else rng.choice([0.02, 0.8])
    return picture


def _letter(rng, ink, unit, words):
    for _ in range(words):
        word = "".join(map(chr, rng.integers(35, 123, 6)))
        where = rng.integers(0, len(ink), 2).tolist()
        height = unit / 22 * rng.uniform(0.3, 1.2)
        cv2.putText(ink, word, where, int(rng.integers(0, 8)), height, 255, int(rng.integers(1, 2 + unit // 8)))


def swirl(rng, size, unit):
    """Marbled plastic: a tint that drifts, crossed by dark veins."""
    drift = np.stack([noise(rng, size, unit * rng.uniform(0.4, 1)) for _ in range(3)], axis=-1)
    veins = np.sin(noise(rng, size, unit * rng.uniform(0.4, 0.9)) * rng.uniform(1, 5))[..., None]
    return np.exp(drift * rng.uniform(0.1, 0.8) + (veins - 0.7) * rng.uniform(0.2, 1))
