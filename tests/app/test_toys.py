"""A child's figurine goes from the tray into the game."""

import cv2
import numpy as np
import pygame
import pytest

from support.toys import PAINT, fill_toy_box, settle, stage, with_figurine
from support.trays import shot
from tablebox.common.errors import Refused
from tablebox.userfiles import toy_files
from tablebox.view import Animation


class TrayCamera:
    def __init__(self):
        self.picture = shot("one_pearl")

    def open(self): ...

    def close(self): ...

    def read(self):
        return self.picture


def lay(rig, picture=None):
    settle(rig)
    assert stage(rig) == "laying"
    figurine = with_figurine(shot("one_pearl"), np.random.default_rng(1), PAINT)[0]
    rig.camera.picture = figurine if picture is None else picture
    rig.press("big")
    settle(rig)


@pytest.fixture
def rig(bench):
    rig = bench(camera=TrayCamera())
    rig.do("new", heroes=["Ana", "Bo"])
    rig.wait(0.5)
    return rig


def add(rig):
    rig.pick("The heroes’ sheets", "The toy box", "Add a figurine or a drawing")


def test_a_figurine_is_cut_out_turned_kept_and_claimed_and_no_marble_moves(rig):
    game = rig.box.store.playing.game
    add(rig)
    lay(rig)
    first = rig.view.prompt.picture
    rig.press("hero2")
    settle(rig)
    assert (stage(rig), rig.box.options.toys) == ("shown", ())
    turned = rig.view.prompt.picture
    rig.press("big")
    settle(rig)
    rig.press("hero2")
    settle(rig, 3)
    after = rig.box.store.playing.game
    assert (after.hero(2).toy, rig.view.hero(2).emblem.toy, after.stock) == (turned, turned, game.stock)
    assert turned != first
    assert sorted(path.name for path in rig.box.folder.toys.iterdir()) == [f"{turned}.png", "toys.json"]
    stored = cv2.imread(str(rig.box.folder.toy(turned)), cv2.IMREAD_UNCHANGED)
    assert 0.1 < (stored[..., 3] > 0).mean() < 0.6


def test_a_toy_becomes_a_monster_in_one_choice_and_heads_the_opponents(rig):
    add(rig)
    lay(rig)
    rig.press("big")
    settle(rig)
    rig.pick("A boss")
    settle(rig)
    (toy,) = rig.box.options.toys
    rig.press("back", "back", "back")
    rig.pick("An opponent appears", "Our terrible boss")
    assert [rival.picture for rival in rig.view.world.board.rivals] == [toy.id]
    assert rig.words(rig.view.lines[-1]) == "Fetch this one!"


def test_when_it_cannot_be_cut_out_the_box_says_why_and_starts_again(rig):
    add(rig)
    lay(rig, shot("one_pearl"))
    assert "nothing new" in rig.words(rig.view.prompt.text[0])
    rig.press("big")
    assert stage(rig) == "clearing"
    rig.press("big")
    lay(rig)
    assert stage(rig) == "shown"
    rig.press("back")
    settle(rig)
    assert (stage(rig), list(rig.box.folder.toys.iterdir())) == (None, [])


def test_it_leaps_once_with_its_sound_and_is_shown_while_its_part_is_chosen(rig):
    cues = []
    rig.app.speaker.cue = cues.append
    add(rig)
    lay(rig)
    rig.press("hero1")
    settle(rig)
    rig.box.toy_studio.keep()  # from the phone and the buttons at once
    rig.press("big")
    settle(rig)
    assert (cues.count("toy"), rig.view.notice, stage(rig)) == (1, "", "casting")
    assert rig.view.prompt.picture == rig.box.options.toys[0].id
    window, resting = rig.app.window, pygame.image.tobytes(rig.app.window.surface, "RGB")
    window.animate(Animation("toy"), rig.now)
    frames = []
    for seconds in (0.1, 0.5, 0.8, 2):
        window.show(rig.view, rig.now + seconds)
        frames.append(pygame.image.tobytes(window.surface, "RGB"))
    assert (len(set(frames)), frames[-1] == resting) == (4, True)


def test_the_screen_shows_the_toy_in_its_own_paint(rig):
    def legs():
        red, green, blue = pygame.surfarray.array3d(rig.app.window.surface).astype(int).transpose(2, 0, 1)
        return np.count_nonzero((blue > 2 * green) & (green > red) & (blue > 130))

    add(rig)
    without = legs()
    lay(rig)
    assert legs() > without + 300


def test_a_menu_keeps_its_cursor_under_the_toys_pages(rig):
    rig.press("ok", "plus", "plus")
    rig.box.toy_studio.begin()
    lay(rig)
    assert rig.view.prompt.cursor == 0
    rig.press("plus", "back")
    assert (rig.layout, rig.view.prompt.cursor) == ("menu", 2)


def test_a_souvenir_keeps_the_toys_that_won_it(rig):
    first, second = fill_toy_box(rig.box, "hero", "hero")
    rig.do("take_toy", hero=1, toy=first)
    rig.do("reach_goal")
    rig.do("take_toy", hero=1, toy=second)
    rig.pick("The adventure", "Our album")
    assert rig.view.prompt.toys == {0: (first,)}


def test_a_draft_left_by_a_power_cut_is_gone_at_the_next_start(rig, bench):
    toy_files.save_draft(rig.box.folder, b"picture")
    assert list(bench().box.folder.toys.iterdir()) == []


def test_a_picture_with_a_hand_in_it_is_never_kept(rig):
    add(rig)
    lay(rig, shot("hand"))
    assert stage(rig) == "cutting"  # it waits for the hand to go
    rig.press("ok")
    settle(rig)
    assert [rig.words(choice.label) for choice in rig.view.prompt.choices] == ["Try again"]
    with pytest.raises(Refused):
        rig.box.toy_studio.use_plain()


def to_the_figurine(rig):
    rig.do("make_heroes", heroes=[1])
    while rig.box.store.playing.table.making.step != "figurine":
        rig.do("pick")


def test_making_a_hero_asks_for_their_figurine_and_ends_with_it(rig):
    to_the_figurine(rig)
    lay(rig)
    rig.press("big")
    settle(rig)
    engine = rig.box.store.playing
    assert (engine.table.making.step, engine.game.hero(1).toy) == ("done", rig.box.options.toys[0].id)


def test_a_child_with_no_figurine_to_show_is_dealt_one_from_the_toy_box(rig):
    (toy,) = fill_toy_box(rig.box, "hero")
    to_the_figurine(rig)
    rig.wait(0.5)
    rig.press("back", "big")
    assert rig.box.store.playing.game.hero(1).toy == toy


def test_a_deleted_toy_leaves_its_hero_their_animal(rig):
    (toy,) = fill_toy_box(rig.box, "hero")
    rig.do("take_toy", hero=1, toy=toy)
    rig.pick("The box", "The toy box", "Our champion", "Delete this toy")
    rig.press("ok")
    settle(rig)
    assert (rig.box.options.toys, rig.box.folder.find_toy(toy)) == ((), None)
    rig.press("back", "back", "back")
    assert rig.view.prompt is None


def test_a_full_toy_box_says_so_before_any_picture_is_taken(rig, monkeypatch):
    monkeypatch.setattr(toy_files, "MAX_TOYS", 1)
    fill_toy_box(rig.box, "friend")
    add(rig)
    assert (stage(rig), "is full" in rig.words(rig.view.notice)) == (None, True)
