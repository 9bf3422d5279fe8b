import cv2
import msgspec
import numpy as np
import pytest

from support.trays import painted, photo, with_glare
from tablebox.common.errors import Refused
from tablebox.vision.calibrating import survey
from tablebox.vision.observation import Calibration, area, tally
from tablebox.vision.region import filled

SQUARE = Calibration(((100, 100), (300, 100), (300, 300), (100, 300)), 20, 640, 480)


def warnings(result):
    return [warning.key.removeprefix("vision.") for warning in result.warnings]


@pytest.mark.parametrize("name", ["round", "pile", "die"])
def test_the_outline_and_size_are_found_and_spare_marbles_left_out(counter, name):
    tray = photo(name)
    result = survey(counter, tray.picture, None)
    found, true = (filled((480, 640), np.array(outline)) for outline in (result.calibration.outline, tray.outline))
    assert (found & true).sum() / true.sum() > 0.99
    beyond = cv2.distanceTransform((~true).astype(np.uint8), cv2.DIST_L2, 3)[found]
    assert beyond.max() < 0.8 * tray.diameter  # a spare is half its width and a rim away
    assert result.calibration.is_round == (name == "round")
    assert result.calibration.diameter == pytest.approx(tray.diameter, rel=0.15)
    assert tally(result.tokens) == tray.count
    assert warnings(result) == []


def test_an_empty_tray_asks_for_marbles(counter):
    result = survey(counter, painted(0, 0), None)
    assert (result.calibration, warnings(result)) == (None, ["add_marbles"])


@pytest.mark.parametrize(("name", "warning"), [("black_felt", "dark_floor"), ("white_plate", "pale_floor")])
def test_a_poor_floor_is_pointed_out(counter, name, warning):
    assert warning in warnings(survey(counter, photo(name).picture, None))


@pytest.mark.parametrize("radius", [45, 90])
def test_glare_is_pointed_out_once(counter, radius):
    picture = with_glare(photo("round").picture, radius, 230)
    assert warnings(survey(counter, picture, None)).count("glare") == 1


def test_a_corrected_outline_is_kept_and_decides_what_is_counted(counter):
    left_half = Calibration(((30, 30), (240, 30), (240, 330), (30, 330)), 20, 480, 360)
    result = survey(counter, painted(4, 3), left_half)
    assert result.calibration.outline == left_half.outline
    assert [token.colour for token in result.tokens] == ["white"] * 4


def test_a_calibration_survives_being_saved(counter):
    calibration = survey(counter, photo("round").picture, None).calibration
    assert msgspec.json.decode(msgspec.json.encode(calibration), type=Calibration) == calibration


@pytest.mark.parametrize("damage", [{"outline": [[1, 2]]}, {"diameter": 0}, {"width": -1}])
def test_a_damaged_calibration_is_not_loaded(damage):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(msgspec.to_builtins(SQUARE) | damage, Calibration)


def test_corrections_undo_one_another():
    assert area(SQUARE.grown(2).outline) > area(SQUARE.outline)
    assert SQUARE.grown(2).grown(-2) == SQUARE.shifted(3, -1).shifted(-3, 1) == SQUARE.reshaped().reshaped() == SQUARE
    assert SQUARE.shifted(1, 0) != SQUARE
    assert SQUARE.reshaped().is_round


def test_a_held_button_can_neither_shrink_the_outline_away_nor_push_it_out_of_view():
    assert SQUARE.grown(-500) == SQUARE.shifted(500, 0) == SQUARE


@pytest.mark.parametrize("points", [[], [(0, 0), (9, 9), (20, 20)], [(0, 0), (300, 0), (float("nan"), 300)]])
def test_an_outline_that_encloses_nothing_is_refused(points):
    with pytest.raises(Refused):
        SQUARE.with_outline(points)
