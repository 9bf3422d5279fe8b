"""A plain five, which the close-up network thinks a little likely to be cocked, in several places and leans."""

import numpy as np
import pytest

from support.trays import shot
from tablebox.vision.close_up import CloseUp, examine
from tablebox.vision.faces import Look, read_faces
from tablebox.vision.network import Network

PICTURE = np.zeros((300, 400, 3), np.uint8)
MIDDLE, RIGHT = (200, 150), (360, 150)


def faces(*dice, stands_clear=False):
    close_ups = [CloseUp(0, 0, np.eye(6)[4] * 0.85, 0.15, np.array(lean)) for _, lean in dice]
    return read_faces(PICTURE, [Look(die[0], close, stands_clear) for die, close in zip(dice, close_ups, strict=True)])


@pytest.mark.parametrize(
    ("place", "lean", "face"),
    [
        (MIDDLE, (0, 0), 5),
        (MIDDLE, (0.45, 0), None),
        (RIGHT, (0.45, 0), 5),
        (RIGHT, (0, 0.45), None),
        (RIGHT, (-0.1, 0), None),
    ],
    ids=["flat", "cocked", "flat at the side", "cocked at the side", "cocked towards the camera"],
)
def test_a_die_is_read_only_if_its_place_explains_its_lean(place, lean, face):
    assert faces((place, lean)) == [face]


def test_a_die_with_nothing_to_lean_on_is_flat_under_a_slanted_camera():
    assert faces((MIDDLE, (0.45, 0)), stands_clear=True) == [5]


def test_many_dice_that_lean_alike_are_flat_under_a_slanted_camera():
    assert faces(*[(MIDDLE, (0, 0.5))] * 3, (MIDDLE, (0.5, 0))) == [5, 5, 5, None]


@pytest.mark.parametrize("quarter_turns", range(4))
def test_a_die_that_rests_on_a_gem_is_seen_to_lean_and_is_not_read(counter, quarter_turns):
    picture = np.ascontiguousarray(np.rot90(shot("cocked"), quarter_turns))
    analysis = counter.analyse(picture, None, 26)
    (die,) = analysis.reading.dice
    away = min((die.x, die.y) - analysis.places, key=np.linalg.norm)  # from the gem
    assert die.face is None
    assert examine(Network(), picture, die.x, die.y, 28).lean @ away > 0.3 * np.linalg.norm(away)
