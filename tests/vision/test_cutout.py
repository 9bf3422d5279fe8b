"""Figurines and drawings, cut out of the tray."""

import cv2
import numpy as np
import pytest

from support.toys import overlap, photographed, with_drawing, with_figurine
from support.trays import FILM, shifted, shot
from tablebox.common.errors import Refused
from tablebox.vision.cutout import Cutout, cut_out, cut_out_alone
from tablebox.vision.pictures import load

LAID = FILM.parent / "laid"  # from tools/counter/cutouts.py
PAINTS = {"painted": [(90, 140, 220), (40, 160, 40), (170, 60, 30)], "grey": [(140,) * 3] * 3, "black": [(30,) * 3] * 3}


@pytest.fixture
def rng():
    return np.random.default_rng(1)


@pytest.fixture
def tray():
    return cv2.resize(shot("one_pearl"), (960, 720), interpolation=cv2.INTER_CUBIC)


def cause(*arguments, cut=cut_out):
    with pytest.raises(Refused) as refusal:
        cut(*arguments)
    return refusal.value.reason.key


@pytest.mark.parametrize("softness", [1.5, 6], ids=["hard shadow", "soft shadow"])
@pytest.mark.parametrize("paint", PAINTS)
def test_a_figurine_comes_without_its_shadow(tray, rng, paint, softness):
    picture, mask = with_figurine(tray, rng, PAINTS[paint], softness)
    cutout = cut_out(picture, tray)
    assert (overlap(cutout, mask) > 0.8, cutout.is_drawing) == (True, False)
    assert not cutout.pixels[cutout.pixels[..., 3] == 0].any()


@pytest.mark.parametrize("is_ruled", [False, True], ids=["plain", "squared"])
def test_a_drawing_comes_without_its_paper(tray, rng, is_ruled):
    picture, mask = with_drawing(tray, rng, is_ruled=is_ruled)
    cutout = cut_out(picture, tray)
    assert (overlap(cutout, mask) > 0.75, cutout.is_drawing) == (True, True)


def test_a_marble_that_rolled_and_a_nudge_of_the_camera_are_not_the_toy(tray, rng):
    before = cv2.resize(shot("two_pearls"), (960, 720), interpolation=cv2.INTER_CUBIC)
    picture, mask = with_figurine(tray, rng, PAINTS["painted"])
    assert overlap(cut_out(picture, shifted(before, 6, -4)), mask) > 0.8


@pytest.mark.parametrize("case", ["pushed", "rolled", "slid"])
def test_what_else_has_moved_in_the_tray_is_no_part_of_the_toy(case):
    before, picture, outline = (load(LAID / f"{case}-{name}.webp") for name in ("before", "toy", "outline"))
    assert overlap(cut_out(picture, before), outline[..., 0] > 127) > 0.85


def test_a_marble_that_shows_from_under_the_paper_is_no_drawing(tray):
    for seed in range(12):
        assert cause(with_drawing(tray, np.random.default_rng(seed), ink=None)[0], tray) == "cutout.blank_paper"


def test_it_is_cut_from_the_picture_at_its_full_size(tray, rng):
    large = cv2.resize(tray, None, fx=2.5, fy=2.5, interpolation=cv2.INTER_CUBIC)
    picture, mask = with_figurine(large, rng, PAINTS["painted"])
    assert overlap(cut_out(picture, large), mask) > 0.85


def test_each_picture_that_will_not_do_is_refused_with_its_cause(tray, rng):
    assert cause(photographed(tray, rng), tray) == "cutout.nothing_new"
    assert cause(shot("two_pearls"), shot("one_pearl")) == "cutout.nothing_new"
    assert cause(tray, with_figurine(tray, rng, PAINTS["painted"])[0]) == "cutout.nothing_new"
    assert cause(shot("hand"), shot("two_pearls")) == "cutout.hand"
    assert cause(with_drawing(tray, rng, ink=None)[0], tray) == "cutout.blank_paper"
    assert cause(shot("one_pearl"), tray) == "cutout.other_size"
    assert cause(shifted(tray, 90, 50, 20), tray) == "cutout.other_view"
    assert cause(rng.integers(0, 255, tray.shape, np.uint8), tray) == "cutout.other_view"


def test_only_the_tray_is_looked_at(tray, rng):
    picture, _ = with_figurine(tray, rng, PAINTS["painted"])
    assert cause(picture, tray, ((0, 0), (200, 0), (200, 200))) == "cutout.nothing_new"


@pytest.mark.parametrize("side", [1, 7, 40])
def test_a_tiny_picture_is_refused(side, rng):
    picture = np.full((side, side * 3, 3), 120, np.uint8)
    assert cause(picture, picture) == "cutout.nothing_new"
    assert cause(picture, cut=cut_out_alone).startswith("cutout.")


def test_a_phones_photo_needs_no_picture_from_before_but_a_plain_ground(tray, rng):
    cloth = np.full((600, 450, 3), (70, 60, 150), np.uint8)
    for picture, mask in (with_figurine(cloth, rng, PAINTS["painted"]), with_drawing(cloth, rng)):
        assert overlap(cut_out_alone(picture), mask) > 0.75
    busy = cv2.resize(rng.integers(0, 255, (30, 40, 3), np.uint8), (640, 480))
    assert cause(busy, cut=cut_out_alone) == "cutout.busy_ground"
    sheet, mask = with_drawing(np.full_like(cloth, (205, 215, 220)), rng)
    assert overlap(cut_out_alone(sheet), mask) > 0.75


def test_the_command_writes_a_png_and_says_where_it_was(tablebox, tmp_path, tray, rng):
    picture, mask = with_figurine(tray, rng, PAINTS["grey"])
    now, before, out = (tmp_path / name for name in ("now.png", "before.png", "out.png"))
    cv2.imwrite(str(now), picture)
    cv2.imwrite(str(before), tray)
    (answer,) = tablebox("cutout", now, "--before", before, "-o", out, "--json")
    assert overlap(Cutout(cv2.imread(str(out), cv2.IMREAD_UNCHANGED), answer["x"], answer["y"], False), mask) > 0.8
    assert "would be lost" in tablebox("cutout", now, "--before", before, "-o", now, refused=True)
    assert "a hand" in tablebox(
        "cutout", FILM / "hand.jpg", "--before", FILM / "two_pearls.jpg", "-o", out, refused=True
    )
