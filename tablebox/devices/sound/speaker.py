"""The speaker: short cues, music, the place's sound, and the voice. No failure of the mixer leaves this module."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec import Struct
from pygame import mixer

from tablebox.common import settings
from tablebox.common.cues import Cue
from tablebox.common.paths import ASSETS
from tablebox.common.sceneries import Ambience
from tablebox.common.text import Language, Msg, Text, render, say
from tablebox.devices.sound.music import Track
from tablebox.devices.sound.music_player import Loop, MusicPlayer, Playback
from tablebox.devices.sound.outputs import SoundCard, devices_to_try, find_outputs
from tablebox.devices.sound.pcm import RATE
from tablebox.devices.sound.voice import Voice

__all__ = ["Background", "Loop", "Playback", "Speaker"]

SOUNDS = ASSETS / "sounds"
BUFFER = 1024  # 23 ms: the mixer needs Python's lock for a moment between two blocks
CHANNELS = 20
STREAM_CHANNELS = 7  # the first ones, which cues leave to the voice and to these
MUSIC_CHANNELS, PLACE_CHANNELS, SCENE_CHANNELS = (0, 1), (3, 4), (5, 6)
MUSIC_LEVEL = 0.8  # leaves room for the warnings
AMBIENCE_LEVELS = {"off": 0, "low": 0.3, "medium": 0.6, "high": 1}
WAKING_SECONDS = 15
CHECK_SECONDS = 2
RETRY_SECONDS = 10
MAX_RETRY_SECONDS = 160  # ALSA fills the log at each failure
FAILURES = (RuntimeError, OSError)  # pygame.error is a RuntimeError


class Background(Struct, frozen=True):
    """What is heard behind the story, at the ambience's volume."""

    place: Ambience | Loop | None = None
    music: Loop | None = None


SILENCE = Background()


class Speaker:
    def __init__(self, sound: settings.SoundSettings, worker: Executor | None = None, root: Path = Path("/")) -> None:
        """`worker` decodes the music and makes the speech. The sound cards are looked for under `root`."""
        self.problem: Msg | None = None
        self.output: SoundCard | None = None  # None while closed, and for a device that is no known card
        self._settings, self._root = sound, root
        # A thread each, so that a long sentence keeps no music waiting. More would each hoard their freed memory.
        self._workers = decoder, speech = [worker or ThreadPoolExecutor(1, name) for name in ("music", "voice")]
        self._music, self._place, self._scene = (
            MusicPlayer(pair, decoder, self._report) for pair in (MUSIC_CHANNELS, PLACE_CHANNELS, SCENE_CHANNELS)
        )
        self._voice = Voice(speech, self._report)
        self._is_wanted = False  # between `open` and `close`
        self._is_open = False
        self._outputs: list[SoundCard] = []
        self._sounds: dict[Cue, mixer.Sound] = {}
        self._now = self._next_check = 0.0
        self._opened_at: float | None = None
        self._wait = 0
        self._first_turn: float | None = None

    @property
    def track(self) -> Track | None:
        """The Réminiscence's piece, unless it is fading out."""
        return source.track if isinstance(source := self._music.source, Playback) else None

    @property
    def is_speaking(self) -> bool:
        return self._voice.is_speaking

    @property
    def may_be_waking(self) -> bool:
        """Nothing opens yet, but a USB speaker can wake later than the game."""
        is_early = self._first_turn is None or self._now < self._first_turn + WAKING_SECONDS
        return is_early and not self._is_open

    def open(self) -> Msg | None:
        """The problem, if no output opens. The speaker is then silent, and `follow` keeps trying."""
        self._release()
        self._is_wanted, self._opened_at = True, None
        self._outputs = find_outputs(self._root)
        for device in devices_to_try(self._settings, self._outputs):
            with self._guarded():
                _open_mixer(device)
                self.output = next((output for output in self._outputs if output.device == device), None)
                self._is_open, self.problem = True, self._missing_choice()
                break
        return self.problem

    def close(self) -> None:
        self._is_wanted = False
        self._release()
        for worker in self._workers:
            worker.shutdown(wait=False, cancel_futures=True)

    def configure(self, sound: settings.SoundSettings) -> None:
        before, self._settings = self._settings, sound
        if not sound.voice and before.voice:
            self.hush()
        if self._is_wanted and (sound.output, sound.device) != (before.output, before.device):
            self.open()

    def lose_output(self) -> None:
        """SDL could not write to the output, and would play on into the void."""
        self._fail(say("sound.output_lost"))

    def cue(self, cue: Cue) -> None:
        if not self._is_open:
            return
        try:
            sound = self._sound(cue)
            sound.stop()  # a mashed button restarts its sound, and never piles up copies
            sound.set_volume(self._volume)
            sound.play()
        except FAILURES:
            self.problem = say("sound.damaged", file=f"{cue}.ogg")

    def speak(self, lines: Sequence[Text], language: Language) -> None:
        """In place of whatever is being said. Nothing is said while the voice is turned off."""
        if self._is_open and self._settings.voice:
            with self._guarded():
                self._voice.speak([render(line, language) for line in lines], language)

    def hush(self) -> None:
        with self._guarded():
            self._voice.hush()

    def play_test_sound(self, language: Language) -> Msg | None:
        """A chime, then the voice names the output. Returns the problem, if there is one."""
        if not self._is_open:
            self.open()
        self.cue("success")
        self.speak([say(f"sound.test_{self.output.kind if self.output else 'other'}")], language)
        return self.problem

    def follow(self, wanted: Playback | None, now: float, background: Background = SILENCE) -> None:
        """Feed the voice, and bring the rest in line with what is wanted. Call on every turn; it never waits."""
        seconds, self._now = max(now - self._now, 0.0), now
        self._first_turn = now if self._first_turn is None else self._first_turn
        if self._is_wanted:
            self._watch_outputs(now)
        if self._is_open:
            with self._guarded():
                self._voice.feed(self._volume)
                ducked, level = self._voice.is_speaking, AMBIENCE_LEVELS[self._settings.ambience]
                self._music.follow(wanted, seconds, self._volume * MUSIC_LEVEL, ducked)
                for player, source in ((self._place, background.place), (self._scene, background.music)):
                    player.follow(source if level else None, seconds, self._volume * level, ducked)

    @property
    def _volume(self) -> float:
        percent = min(self._settings.volume, self._settings.cap)
        return float((percent / 100) ** 1.5)  # so that equal steps sound about equal

    def _sound(self, cue: Cue) -> mixer.Sound:
        if cue not in self._sounds:
            self._sounds[cue] = mixer.Sound(SOUNDS / f"{cue}.ogg")
        return self._sounds[cue]

    def _report(self, problem: Msg | None) -> None:
        self.problem = problem

    def _missing_choice(self) -> Msg | None:
        chosen = self._settings.output
        is_met = chosen == "auto" or (self.output and self.output.kind == chosen)
        return None if is_met else say("sound.output_missing", output=say(f"settings.sound_output_{chosen}"))

    def _watch_outputs(self, now: float) -> None:
        """Reopen when something is plugged or unplugged, and after a failure, less often each time that it recurs."""
        if self._opened_at is None:
            self._opened_at, self._next_check = now, now + CHECK_SECONDS
        if now < self._next_check:
            return
        self._next_check = now + CHECK_SECONDS
        if self._is_open and now - self._opened_at > RETRY_SECONDS:
            self._wait = 0
        if find_outputs(self._root) != self._outputs or (not self._is_open and now - self._opened_at >= self._wait):
            self._wait = min(max(2 * self._wait, RETRY_SECONDS), MAX_RETRY_SECONDS)
            self.open()
            self._opened_at = now

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except FAILURES as error:
            device = self._settings.device
            self._fail(say("sound.no_such_device" if device else "sound.no_device", device=device, cause=str(error)))

    def _fail(self, problem: Msg) -> None:
        self._release()
        self.problem = problem

    def _release(self) -> None:
        self._is_open, self.output = False, None
        for layer in (self._music, self._place, self._scene, self._voice):
            layer.forget()
        self._sounds.clear()
        with suppress(*FAILURES):
            mixer.quit()


def _open_mixer(device: str) -> None:
    """Through AUDIODEV, because SDL's own device names bypass the ALSA converter that a Pi's HDMI needs."""
    before = os.environ.get("AUDIODEV")
    if device:
        os.environ["AUDIODEV"] = device.replace("\0", "")
    try:
        mixer.init(RATE, -16, 2, BUFFER, allowedchanges=0)
    finally:
        os.environ.pop("AUDIODEV", None)
        if before is not None:
            os.environ["AUDIODEV"] = before
    mixer.set_num_channels(CHANNELS)
    mixer.set_reserved(STREAM_CHANNELS)
