import random
import shutil
from pathlib import Path

import pytest

from tablebox.devices.music import check_track, scan_music
from tablebox.errors import Refused
from tablebox.text import render

SAMPLES = Path(__file__).parents[1] / "samples" / "music"
SHIPPED = ["clockwork-chase", "deep-stars", "lantern-walk", "paper-garden"]
KINDS = ["flac", "mp3", "ogg", "opus", "wav"]


def test_four_pieces_of_two_to_five_minutes_are_shipped(tmp_path):
    tracks, problems = scan_music([tmp_path / "missing"])
    assert ([track.id for track in tracks], problems) == (SHIPPED, ())
    assert all(120 <= track.seconds <= 300 for track in tracks)
    assert all(render(track.title, "fr") != render(track.title, "en") for track in tracks)


def test_own_music_follows_in_any_format_and_letter_case(tmp_path):
    for kind in KINDS:
        shutil.copy(SAMPLES / f"chime.{kind}", tmp_path / f"{kind}.{kind.upper()}")
    tracks, problems = scan_music([tmp_path, tmp_path])
    assert ([track.id for track in tracks], problems) == (SHIPPED + KINDS, ())
    assert [track.seconds for track in tracks[4:]] == pytest.approx([1.3] * 5, abs=0.3)


def test_namesakes_keep_distinct_ids(tmp_path):
    shutil.copy(SAMPLES / "chime.ogg", tmp_path / "deep-stars.ogg")
    assert scan_music([tmp_path])[0][-1].id == "deep-stars (2)"


def test_an_unplayable_file_is_named_and_skipped_and_a_cover_is_ignored(tmp_path):
    shutil.copy(SAMPLES / "chime.m4a", tmp_path / "a.m4a")
    shutil.copy(SAMPLES / "chime.m4a", tmp_path / "b.mp3")
    (tmp_path / "c.ogg").write_bytes((SAMPLES / "chime.ogg").read_bytes()[:50])
    for name in ("d.wav", "cover.jpg", "._a.mp3"):
        (tmp_path / name).touch()
    tracks, problems = scan_music([tmp_path])
    assert len(tracks) == len(SHIPPED)
    assert [render(problem, "en").split()[0] for problem in problems] == ["a.m4a", "b.mp3", "c.ogg", "d.wav"]


@pytest.mark.parametrize("kind", KINDS)
def test_an_upload_is_judged_by_its_bytes_not_its_name(tmp_path, kind):
    assert check_track(Path(shutil.copy(SAMPLES / f"chime.{kind}", tmp_path / "upload.ogg"))).id == "upload"


def test_an_upload_with_a_good_header_and_no_sound_is_refused(tmp_path):
    path = tmp_path / "hollow.flac"
    path.write_bytes((SAMPLES / "chime.flac").read_bytes()[:100] + random.Random(1).randbytes(20_000))
    with pytest.raises(Refused, match=r"hollow\.flac is damaged"):
        check_track(path)
