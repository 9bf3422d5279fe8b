"""The speaker: short cues, and music that follows the game. No failure of the mixer leaves this module."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from tablebox.cues import Cue
from tablebox.devices.music import display_name, format_of, read_track
from tablebox.errors import Refused
from tablebox.paths import ASSETS
from tablebox.text import Msg, say

if TYPE_CHECKING:
    from pygame.mixer import Sound

SOUNDS = ASSETS / "sounds"
RATE = 44_100
BUFFER = 512  # 12 ms
CHANNELS = 12
FADE_SECONDS = 1.5
RETRY_SECONDS = 10
MAX_RETRY_SECONDS = 160  # ALSA fills the log at each failure
MAX_DRIFT = 2.0  # further than this from where the game says it is, the music jumps there
MUSIC_LEVEL = 0.8  # leaves room for the warnings

_FAILURES = (RuntimeError, OSError, Refused)  # pygame.error is a RuntimeError


class Playback(Struct, frozen=True):
    path: Path
    position: float
    playing: bool
    loop: bool


@dataclass
class _Piece:
    """What the mixer has loaded."""

    path: Path
    loop: bool
    position: float
    ends_at: float = inf
    gain: float = 0.0
    target: float = 1.0
    paused: bool = False


class Speaker:
    def __init__(self, device: str) -> None:
        self.problem: Msg | None = None
        self._device = device
        self._volume = 1.0
        self._is_wanted = False  # between `open` and `close`
        self._is_open = False
        self._outputs: list[str] = []
        self._sounds: dict[Cue, Sound] = {}
        self._piece: _Piece | None = None
        self._unplayable: Path | None = None
        self._now = 0.0
        self._next_check: float | None = None
        self._wait = RETRY_SECONDS

    @property
    def busy_fading(self) -> bool:
        piece = self._piece
        return piece is not None and not piece.paused and piece.gain != piece.target

    def open(self) -> Msg | None:
        """The problem, if there is no audio device. The speaker is then silent, and `follow` keeps trying."""
        self.close()
        self._is_wanted = True
        with self._guarded():
            from pygame import mixer

            with _chosen(self._device):
                mixer.init(RATE, -16, 2, BUFFER)
            mixer.set_num_channels(CHANNELS)
            self._outputs = _outputs()
            self._is_open, self.problem = True, None
        return self.problem

    def close(self) -> None:
        self._is_wanted = False
        self._release()

    def set_volume(self, percent: int) -> None:
        self._volume = (min(max(percent, 0), 100) / 100) ** 1.5  # so that equal steps sound about equal
        if self._piece:
            with self._guarded():
                self._apply_gain(self._piece)

    def cue(self, cue: Cue) -> None:
        if not self._is_open:
            return
        from pygame import mixer

        path = SOUNDS / f"{cue}.ogg"
        try:
            if cue not in self._sounds:
                self._sounds[cue] = mixer.Sound(path)
            sound = self._sounds[cue]
            sound.stop()  # a mashed button restarts its sound, and never piles up copies
            sound.set_volume(self._volume)
            mixer.find_channel(force=True).play(sound)
        except _FAILURES:
            self.problem = say("sound.damaged", file=path.name)

    def follow(self, wanted: Playback | None, now: float) -> None:
        """Bring the music in line with `wanted`. Called on every turn of the main loop; it never waits."""
        elapsed, self._now = max(now - self._now, 0.0), now
        if self._is_wanted:
            self._watch_device(now)
        if wanted is None:
            self._unplayable = None
        if self._is_open and (wanted or self._piece):
            with self._guarded():
                self._advance(elapsed)
                self._steer(wanted)

    def _watch_device(self, now: float) -> None:
        """SDL plays on into the void when a device is unplugged, so a changed list of outputs means reopening."""
        if self._next_check is None:
            self._next_check = now + RETRY_SECONDS
        elif now >= self._next_check:
            with self._guarded():
                if not self._is_open or _outputs() != self._outputs:
                    self.open()
            self._wait = RETRY_SECONDS if self._is_open else min(2 * self._wait, MAX_RETRY_SECONDS)
            self._next_check = now + self._wait

    def _advance(self, elapsed: float) -> None:
        from pygame.mixer import music

        piece = self._piece
        if piece is None or piece.paused:
            return
        piece.position += elapsed
        if not music.get_busy() and piece.position < piece.ends_at - 2 * MAX_DRIFT:
            self._give_up(piece.path)  # damaged in the middle, or its USB stick was pulled out
        elif self.busy_fading:
            step = elapsed / FADE_SECONDS
            piece.gain = min(piece.gain + step, 1.0) if piece.target else max(piece.gain - step, 0.0)
            self._apply_gain(piece)

    def _steer(self, wanted: Playback | None) -> None:
        from pygame.mixer import music

        piece = self._piece
        if piece and wanted and _continues(piece, wanted):
            piece.target = 1.0
            if piece.paused == wanted.playing:
                piece.paused = not wanted.playing
                (music.pause if piece.paused else music.unpause)()
        elif wanted and wanted.playing and wanted.path != self._unplayable:
            self._start(wanted)
        elif piece:
            piece.target = 0.0
            if piece.paused or piece.gain == 0:
                self._stop()

    def _start(self, wanted: Playback) -> None:
        from pygame.mixer import music

        self._stop()
        piece = _Piece(wanted.path, wanted.loop, wanted.position)
        try:
            seconds = read_track(wanted.path).seconds
            start = wanted.position % seconds if wanted.loop else max(wanted.position, 0.0)
            piece.ends_at = inf if wanted.loop else seconds
            if start < seconds:
                music.load(wanted.path, format_of(wanted.path))
                self._apply_gain(piece)
                music.play(-1 if wanted.loop else 0, start)
        except _FAILURES:
            self._give_up(wanted.path)
        else:
            self._piece, self.problem = piece, None

    def _give_up(self, path: Path) -> None:
        self._stop()
        self._unplayable = path
        self.problem = say("sound.track_failed", file=display_name(path))

    def _stop(self) -> None:
        from pygame.mixer import music

        self._piece = None
        music.stop()
        music.unload()

    def _apply_gain(self, piece: _Piece) -> None:
        from pygame.mixer import music

        music.set_volume(self._volume * MUSIC_LEVEL * piece.gain**2)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except _FAILURES as error:
            self._release()
            key = "sound.no_such_device" if self._device else "sound.no_device"
            self.problem = say(key, device=self._device, cause=str(error))

    def _release(self) -> None:
        from pygame import mixer

        self._is_open, self._piece = False, None
        self._sounds.clear()
        with suppress(*_FAILURES):
            mixer.quit()


def _continues(piece: _Piece, wanted: Playback) -> bool:
    is_same = (piece.path, piece.loop) == (wanted.path, wanted.loop)
    return is_same and abs(piece.position - wanted.position) <= MAX_DRIFT


def _outputs() -> list[str]:
    from pygame._sdl2.audio import get_audio_device_names

    return get_audio_device_names(False)


@contextmanager
def _chosen(device: str) -> Iterator[None]:
    """Through AUDIODEV, because SDL's own device names bypass the ALSA converter that a Pi's HDMI needs."""
    before = os.environ.get("AUDIODEV")
    if device:
        os.environ["AUDIODEV"] = device.replace("\0", "")
    try:
        yield
    finally:
        os.environ.pop("AUDIODEV", None)
        if before is not None:
            os.environ["AUDIODEV"] = before
