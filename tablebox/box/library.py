"""The cards, tables and music on disk, read in the background and handed to the engine."""

from functools import partial
from pathlib import Path
from random import Random

from msgspec.structs import replace

from tablebox.box.chores import Chores
from tablebox.box.notices import Notices
from tablebox.devices.music import Track, scan_music
from tablebox.engine.moves.worlds import check_card
from tablebox.engine.options import Options
from tablebox.rules.content import Content
from tablebox.rules.worlds import WORLD_IDS
from tablebox.storage.folder import DataFolder
from tablebox.text import Msg

_Found = tuple[Content, tuple[Track, ...], tuple[Msg, ...]]


class Library:
    def __init__(self, folder: DataFolder, options: Options, chores: Chores, notices: Notices) -> None:
        self.tracks: dict[str, Track] = {}
        self.problems: tuple[Msg, ...] = ()
        self._folder, self._options, self._chores, self._notices = folder, options, chores, notices

    @property
    def content(self) -> Content:
        return self._options.content

    def refresh(self, music_folder: str) -> None:
        """`music_folder` is the setting of that name."""
        self._chores.in_background(partial(self._read, music_folder), self._shelve)

    def _read(self, music_folder: str) -> _Found:
        from tablebox.storage.content import load_content

        rehearse = partial(check_card, options=replace(self._options, chance=Random(0)))
        content, mistakes = load_content(self._folder.content, WORLD_IDS, rehearse)
        extra = [Path(music_folder).expanduser()] if music_folder else []
        tracks, unplayable = scan_music([self._folder.music, *extra])
        return content, tracks, mistakes + unplayable

    def _shelve(self, found: _Found) -> None:
        self._options.content, tracks, problems = found
        self.tracks = {track.id: track for track in tracks}
        self._options.tracks = {track.id: track.seconds for track in tracks}
        self._notices.announce(*(problem for problem in problems if problem not in self.problems))
        self.problems = problems
