import cv2
import numpy as np
import pytest

from tablebox.vision.colours import AROUND, measure

FLOOR, BLUE = (110, 160, 120), (200, 60, 40)
PLACES, WIDTHS = np.array([[50.0, 50.0], [150.0, 50.0]]), np.array([30.0, 30.0])


def two_tokens():
    picture = np.full((100, 200, 3), FLOOR, np.uint8)
    for place in PLACES.astype(int).tolist():
        cv2.circle(picture, place, 15, BLUE, -1)
    return picture


def measured(picture, bareness=(1, 1)):
    return measure(picture, PLACES, WIDTHS, np.outer(bareness, np.ones(len(AROUND))))


def test_a_glint_is_relief_and_does_not_change_the_colour():
    picture = two_tokens()
    picture[45:54, 45:54] = 255
    colours, _, reliefs = measured(picture)
    assert colours[0] == pytest.approx(colours[1])
    assert reliefs[0, 1] > 0.5 > reliefs[1, 1]


def test_a_token_in_shade_keeps_its_contrast_with_the_floor():
    picture = two_tokens()
    picture[:, 100:] //= 2
    colours, contrasts, _ = measured(picture)
    assert (colours[0] - colours[1]).min() > 0.4
    assert contrasts[0] == pytest.approx(contrasts[1], abs=0.1)


def test_a_token_in_a_crowd_is_compared_with_the_floor_beside_the_others():
    picture = two_tokens()
    picture[:, 100:] = BLUE
    contrasts = measured(picture, bareness=(1, 0)).contrasts
    assert contrasts[1] == pytest.approx(contrasts[0], abs=0.05)
