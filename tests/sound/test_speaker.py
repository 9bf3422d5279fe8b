"""The real mixer, on SDL's dummy driver."""

import os
import shutil
from pathlib import Path
from typing import get_args

import numpy as np
import pygame
import pytest
from pygame import mixer

from tablebox.cues import Cue
from tablebox.devices.jukebox import FADE_SECONDS, MUSIC_LEVEL
from tablebox.devices.music import SHIPPED, read_track
from tablebox.devices.speaker import RETRY_SECONDS, SOUNDS, Playback, Speaker
from tablebox.text import render

PIECE = SHIPPED / "lantern-walk.ogg"
SAMPLES = Path(__file__).parents[1] / "samples" / "music"
FULL = pytest.approx(MUSIC_LEVEL, abs=0.01)


@pytest.fixture
def speaker():
    speaker = Speaker("")
    assert speaker.open() is None
    yield speaker
    speaker.close()


@pytest.fixture
def starts(monkeypatch):
    """The (loops, position) of each start."""
    seen, play = [], mixer.music.play
    monkeypatch.setattr(mixer.music, "play", lambda *arguments: (seen.append(arguments), play(*arguments)))
    return seen


def at(position, playing=True, loop=False, path=PIECE):
    return Playback(path, position, playing, loop)


@pytest.mark.parametrize("cue", get_args(Cue))
def test_every_cue_starts_at_once_never_clips_and_dies_away(speaker, cue):
    speaker.cue(cue)
    assert (speaker.problem, mixer.get_busy()) == (None, True)
    level = np.abs(pygame.sndarray.array(mixer.Sound(SOUNDS / f"{cue}.ogg")) / 32768).max(axis=1)
    assert 0.1 < level.max() < 0.8
    assert level[:1323].max() > 0.01  # within 30 ms
    assert level[-100:].max() < 0.005


def test_a_mashed_button_sounds_once(speaker):
    for _ in range(20):
        speaker.cue("hero2")
    assert sum(mixer.Channel(number).get_busy() for number in range(mixer.get_num_channels())) == 1


def test_music_fades_in_from_its_position_and_out_on_none(speaker, starts):
    speaker.follow(at(30), 100)
    assert (mixer.music.get_volume(), mixer.music.get_busy()) == (0, True)
    speaker.follow(at(32), 102)
    assert mixer.music.get_volume() == FULL
    speaker.follow(None, 110)
    speaker.follow(None, 110 + FADE_SECONDS / 2)
    assert 0 < mixer.music.get_volume() < MUSIC_LEVEL / 2
    assert mixer.music.get_busy()
    speaker.follow(None, 112)
    assert (mixer.music.get_busy(), starts) == (False, [(0, 30)])


def test_a_pause_freezes_the_music_and_it_resumes_in_place(speaker, starts):
    speaker.follow(at(0), 0)
    speaker.follow(at(1, playing=False), 1)
    speaker.follow(at(1, playing=False), 60)
    assert not mixer.music.get_busy()
    speaker.follow(at(1), 61)
    assert (mixer.music.get_busy(), len(starts)) == (True, 1)


def test_a_game_resumed_while_paused_stays_silent(speaker, starts):
    speaker.follow(at(40, playing=False), 0)
    assert starts == []


def test_the_music_jumps_when_the_game_does(speaker, starts):
    speaker.follow(at(50), 0)
    speaker.follow(at(0), 1)
    assert starts == [(0, 50), (0, 0)]


def test_past_its_end_a_piece_is_silent_unless_it_loops(speaker, starts):
    position = read_track(PIECE).seconds + 7
    speaker.follow(at(position), 0)
    speaker.follow(at(position, loop=True), 0)
    assert starts == [(-1, pytest.approx(7))]


def test_the_volume_applies_to_playing_music(speaker):
    speaker.follow(at(0), 0)
    speaker.follow(at(2), 2)
    speaker.set_volume(10)
    assert 0 < mixer.music.get_volume() < 0.05


@pytest.mark.parametrize("kind", ["flac", "mp3", "ogg", "opus", "wav"])
def test_every_format_plays_from_a_position_whatever_its_name(speaker, tmp_path, kind):
    path = Path(shutil.copy(SAMPLES / f"chime.{kind}", tmp_path / "piece.ogg"))
    speaker.follow(at(0.5, loop=True, path=path), 0)
    assert (speaker.problem, mixer.music.get_busy()) == (None, True)


def test_a_vanished_track_is_named_and_the_next_one_plays(speaker, tmp_path):
    speaker.follow(at(0, path=tmp_path / "gone.mp3"), 0)
    assert "gone.mp3" in render(speaker.problem, "en")
    speaker.follow(at(0), 1)
    assert (speaker.problem, mixer.music.get_busy()) == (None, True)


def test_a_track_that_stops_early_is_named_and_not_tried_again(speaker, starts):
    speaker.follow(at(0), 0)
    mixer.music.stop()
    speaker.follow(at(1), 1)
    speaker.follow(at(2), 2)
    assert PIECE.name in render(speaker.problem, "en")
    assert len(starts) == 1


def test_with_no_device_all_is_silent_until_one_appears(speaker, monkeypatch, starts):
    with monkeypatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "none-such")
        assert "silent" in render(speaker.open(), "en")
        speaker.cue("big")
        speaker.set_volume(50)
        speaker.follow(at(0), 0)
    speaker.follow(at(RETRY_SECONDS), RETRY_SECONDS)
    assert (speaker.problem, starts) == (None, [(0, RETRY_SECONDS)])


def test_a_mixer_that_dies_is_reported_and_reopened(speaker):
    speaker.follow(at(0), 0)
    mixer.quit()
    speaker.cue("big")
    speaker.follow(at(1), 1)
    assert "silent" in render(speaker.problem, "en")
    speaker.follow(at(20), 20)
    assert (speaker.problem, mixer.music.get_busy()) == (None, True)


def test_a_replugged_output_is_reopened_where_the_music_was(speaker, monkeypatch, starts):
    speaker.follow(at(0), 0)
    monkeypatch.setattr("pygame._sdl2.audio.get_audio_device_names", lambda capture: ["USB speaker"])
    speaker.follow(at(20), 20)
    speaker.follow(at(40), 40)
    assert starts == [(0, 0), (0, 20)]


def test_the_chosen_output_reaches_alsa(speaker, monkeypatch):
    seen, init = [], mixer.init
    monkeypatch.setattr(mixer, "init", lambda *arguments: (seen.append(os.environ["AUDIODEV"]), init(*arguments)))
    Speaker("sysdefault:CARD=vc4hdmi0").open()
    assert seen == ["sysdefault:CARD=vc4hdmi0"]
