"""From the light that reaches a lens to the picture a cheap camera gives."""

import cv2
import numpy as np

from .textures import log_uniform

_GRAIN = np.random.default_rng(0).standard_normal((700, 700, 3), np.float32)


def tint(rng, strength):
    warmth, green = rng.normal(0, strength), rng.normal(0, strength / 3)
    return np.exp(np.float32([warmth, green, -warmth * 1.2]))


def mix(rng, lights, order=(0, 1, 2)):
    """The sky and both lamps, each at a random strength and colour. Another `order` of channels repaints the scene."""
    sky, low, high = log_uniform(rng, 0.03, 0.6), log_uniform(rng, 0.5, 2.5), log_uniform(rng, 0.4, 1.5)
    lit = [(sky, low, 0), (sky, 0, high), (sky, low, high / 2), (1, low / 4, 0)][
        rng.choice(4, p=[0.4, 0.27, 0.21, 0.12])
    ]
    lit = np.divide(lit, np.dot(lit, (1, 0.5, 0.85)))  # so that a white floor comes to about 1
    picture = np.zeros(lights.shape[1:], np.float32)
    for light, strength in zip(lights, lit, strict=True):
        if strength:
            colour = tint(rng, 0.45 if rng.random() < 0.1 else 0.11) * np.float32(strength)
            picture += cv2.transform(_widened(light), np.diag(colour)[:, np.argsort(order)])
    if rng.random() < 0.2:  # someone leans between the lamp and the tray
        ambient = cv2.transform(_widened(lights[0]), np.eye(3)[list(order)] * lit[0] * 0.9)
        picture = ambient + (picture - ambient) * _patch(rng, picture, log_uniform(rng, 1.5, 25))
    return picture


def develop(rng, light, in_gloom=False, defocus=0, is_detail=False):
    """Exposure, glare, blur, noise, tone curve and JPEG. Gives 8-bit BGR. In gloom it is both dark and grainy.

    A detail is exposed mostly for the rest of the frame, so that a corner full of black tokens stays dark.
    """
    height, width, _ = light.shape
    if rng.random() < 0.06:
        light = _with_infrared(rng, light)
    if rng.random() < 0.15:
        light = _with_dust(rng, light)
    if defocus:
        light = cv2.GaussianBlur(light, (0, 0), defocus)
    sample = light[::4, ::4]
    level = 0.5 * sample.mean() + 0.12 * np.partition(sample.ravel(), -sample.size // 25)[-sample.size // 25]
    if is_detail:
        level = 0.35 * level + 0.65 * log_uniform(rng, 0.05, 0.25)
    exposure = log_uniform(rng, 0.08, 0.33) if rng.random() < 0.8 else log_uniform(rng, 0.025, 0.5)
    exposure = log_uniform(rng, 0.018, 0.07) if in_gloom else exposure
    vivid = rng.uniform(0.75, 1.25) if rng.random() < 0.985 else 0
    colours = (
        (vivid * np.eye(3) + (1 - vivid) / 3)
        * tint(rng, 0.08 if rng.random() < 0.85 else 0.4)
        * exposure
        / (level + 1e-6)
    )
    picture = cv2.transform(light, colours[::-1].astype(np.float32))
    if rng.random() < 0.1:
        picture += _patch(rng, picture, 1.5) ** 3 * np.float32(exposure * log_uniform(rng, 0.1, 1.5))
    if rng.random() < 0.5:
        picture = cv2.GaussianBlur(picture, (5, 5), rng.uniform(0.3, 0.6 if rng.random() < 0.9 else 1))
    picture = cv2.max(picture + np.float32(exposure * log_uniform(rng, 0.001, 0.04)), 1e-6)
    if rng.random() < 0.3:
        picture = picture * 1.3 / (1 + picture * 0.6)
    picture = cv2.exp(
        cv2.log(picture) * np.float32(rng.uniform(0.4, 0.52) if rng.random() < 0.7 else rng.uniform(0.5, 0.75))
    )
    x, y = rng.integers(0, 700 - width), rng.integers(0, 700 - height)
    grain = log_uniform(rng, 2, 7) if in_gloom else log_uniform(rng, 0.4, 4.5)
    picture = cv2.addWeighted(
        picture, 255, _GRAIN[y : y + height, x : x + width], grain, -rng.uniform(0, 8), dtype=cv2.CV_8U
    )
    if rng.random() < 0.2:
        picture = _with_colour_bleed(rng, picture)
    if rng.random() < 0.15:
        sharpness = rng.uniform(0.3, 1.2)
        picture = cv2.addWeighted(picture, 1 + sharpness, cv2.GaussianBlur(picture, (5, 5), 1), -sharpness, 0)
    if rng.random() < 0.2:
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(78, 98))]
        picture = cv2.imdecode(cv2.imencode(".jpg", picture, quality)[1], cv2.IMREAD_COLOR)
    return picture


def with_sheen(rng, light, where):
    """A flat token mirrors a lamp with its whole face, so that a black one may be paler than the floor."""
    sheen = _patch(rng, light, 2.5) ** 3 * cv2.GaussianBlur(where.astype(np.float32), (3, 3), 0.5)[..., None]
    return light + sheen * tint(rng, 0.15) * np.float32(light.mean() * log_uniform(rng, 0.2, 1.6))


def smoothed(rng, picture):
    """As a phone does: it wipes out grain and the weave of felt, and keeps even faint edges."""
    return cv2.bilateralFilter(picture, 5, rng.uniform(12, 45), 2)


def _with_infrared(rng, light):
    """With no filter against it, dyes that are dark to the eye glow purple."""
    grey = cv2.cvtColor(cv2.max(light, 0), cv2.COLOR_RGB2GRAY)
    glow = cv2.sqrt(grey * grey.mean())[..., None]
    return light + glow * np.float32([1, rng.uniform(0.3, 0.6), rng.uniform(0.6, 1.1)]) * np.float32(
        rng.uniform(0.2, 1)
    )


def _with_colour_bleed(rng, picture):
    """Cameras keep less detail of colour than of brightness."""
    planes = cv2.cvtColor(picture, cv2.COLOR_BGR2YCrCb)
    blurred = cv2.GaussianBlur(planes, (5, 5), rng.uniform(0.6, 1.4))
    blurred[..., 0] = planes[..., 0]
    return cv2.cvtColor(blurred, cv2.COLOR_YCrCb2BGR)


def _with_dust(rng, light):
    """Crumbs, glitter, and the sparks that glass throws."""
    count = int(light[..., 0].size * log_uniform(rng, 0.0004, 0.005))
    rows, columns = (rng.integers(side, size=count) for side in light.shape[:2])
    dusty = light.copy()
    dusty[rows, columns] += light.mean() * rng.exponential(log_uniform(rng, 0.3, 2), (count, 1))
    return dusty


def _patch(rng, picture, hardness):
    """A random region, 1 inside and 0 outside."""
    field = cv2.resize(rng.standard_normal((3, 3), np.float32), picture.shape[1::-1], interpolation=cv2.INTER_CUBIC)
    return cv2.cvtColor(0.5 + 0.5 * np.tanh(field * np.float32(hardness / 2)), cv2.COLOR_GRAY2RGB)


def _widened(half):
    """Half floats as floats, many times faster than numpy's own cast."""
    return cv2.convertFp16(half.view(np.int16))
