"""The data folder: settings, campaigns and calibration."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import msgspec

from tablebox.doctor.box import Box
from tablebox.doctor.finding import Verdict, absent, ok, problem, warning
from tablebox.vision.sight import Calibration

_LOW_MEGABYTES = 200


def check_settings(box: Box) -> Iterator[Verdict]:
    file = str(box.folder.settings)
    for trouble in box.settings_problems:
        yield warning("bad_setting", what=trouble, file=file)
    if not box.settings_problems:
        yield ok("settings", file=file) if box.folder.settings.exists() else ok("default_settings")


def check_storage(box: Box) -> Iterator[Verdict]:
    root, journal = box.folder.root, box.folder.journal
    nearest = next(path for path in (root, *root.parents) if os.path.lexists(path))
    if not nearest.is_dir():
        yield problem("not_a_folder", path=str(nearest))
        return
    free = shutil.disk_usage(nearest).free // 10**6
    if os.statvfs(nearest).f_flag & os.ST_RDONLY:
        yield problem("read_only", path=str(nearest))
    elif locked := [path for path in (nearest, journal) if os.path.lexists(path) and not os.access(path, os.W_OK)]:
        yield problem("unwritable", path=str(locked[0]))
        return
    elif free < _LOW_MEGABYTES:
        yield (warning if free else problem)("low_space", free=free)
    else:
        yield ok("storage", path=str(root), free=free)
    if box.is_pi and any(line.split()[1:3] == ["/", "overlay"] for line in box.read("proc/mounts").splitlines()):
        yield problem("overlay")
    if journal.exists():
        damage = _damage(journal)
        yield problem("journal_damaged", cause=damage, backups=str(box.folder.backups)) if damage else ok("journal")


def _damage(journal: Path) -> str | None:
    try:
        with closing(sqlite3.connect(f"{journal.as_uri()}?mode=ro", uri=True)) as database:
            (answer,) = database.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.Error as error:
        return str(error)
    return None if answer == "ok" else " ".join(answer.split())


def check_calibration(box: Box) -> Iterator[Verdict]:
    try:
        calibration = msgspec.json.decode(box.folder.calibration.read_bytes(), type=Calibration)
    except (FileNotFoundError, NotADirectoryError):
        yield absent("no_calibration")
    except (OSError, ValueError) as error:
        yield warning("bad_calibration", cause=str(error))
    else:
        yield ok("calibration", diameter=round(calibration.diameter))
