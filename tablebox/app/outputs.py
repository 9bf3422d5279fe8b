"""Everything that follows the game: the screen, the sound, the voice, the lamps and the phone."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from tablebox.app.box import Box
from tablebox.common.controls import Control, Glow
from tablebox.common.settings import Settings
from tablebox.common.text import Msg
from tablebox.devices.gpio import GpioControls
from tablebox.devices.sound.speaker import SILENCE, Speaker
from tablebox.outputs.background import background
from tablebox.outputs.effects import Effect, playback
from tablebox.outputs.narration import Announcer
from tablebox.phone.server import PhoneServer
from tablebox.screen.window import Window
from tablebox.services.campaign_store import CampaignStore
from tablebox.services.library import Library, missing_music
from tablebox.services.notices import Notices
from tablebox.view import View


class Moment(Struct, frozen=True):
    now: float
    view: View
    glows: Mapping[Control, Glow]
    is_fresh: bool  # the view was worked out again in this turn of the loop


class Output:
    """An output overrides what it needs. The loop calls each one apart, so a faulty one does not stop the others."""

    def open(self) -> None:
        """After the first frame: the place for anything slow."""

    def configure(self, before: Settings, settings: Settings) -> None:
        """The settings have changed."""

    def repeat(self) -> None:
        """The GM has asked to hear again what is on the screen."""

    def interrupt(self) -> None:
        """Someone has pressed a button or touched a choice."""

    def play(self, effect: Effect, now: float) -> None:
        """Something has just happened."""

    def show(self, moment: Moment) -> None:
        """At every turn of the loop, even before `open`. It must not block."""

    def close(self) -> None:
        """The program is ending."""


def all_outputs(
    box: Box, window: Window, speaker: Speaker, gpio: Callable[[], GpioControls], phone: PhoneServer
) -> list[Output]:
    return [
        ScreenOutput(window),
        SoundOutput(speaker, box.store, box.library, box.notices),
        VoiceOutput(speaker),
        LampOutput(gpio),
        PhoneOutput(phone),
    ]


class ScreenOutput(Output):
    def __init__(self, window: Window) -> None:
        self._window = window

    def configure(self, before: Settings, settings: Settings) -> None:
        if settings.screen != before.screen:
            self._window.configure(settings.screen)

    def play(self, effect: Effect, now: float) -> None:
        if effect.animation:
            self._window.animate(effect.animation, now)

    def show(self, moment: Moment) -> None:
        self._window.show(moment.view, moment.now)

    def close(self) -> None:
        self._window.close()


class SoundOutput(Output):
    def __init__(self, speaker: Speaker, store: CampaignStore, library: Library, notices: Notices) -> None:
        self._speaker, self._store, self._library = speaker, store, library
        self._notices = notices
        self._problem: Msg | None = None
        self._background = SILENCE

    def open(self) -> None:
        self._speaker.open()

    def configure(self, before: Settings, settings: Settings) -> None:
        if settings.sound != before.sound:
            self._speaker.configure(settings.sound)

    def play(self, effect: Effect, now: float) -> None:
        self._speaker.cue(effect.cue)
        engine = self._store.engine
        if effect.cue == "launch" and engine and engine.game.reminiscence and (card := engine.game.reminiscence.card):
            self._notices.announce(*missing_music([card], self._library.music))

    def show(self, moment: Moment) -> None:
        if moment.is_fresh:
            self._background = background(moment.view, self._library.place_sounds)
        self._speaker.follow(playback(self._store.engine, self._library.tracks), moment.now, self._background)
        if self._speaker.problem != self._problem and not self._speaker.may_be_waking:
            self._notices.forget(self._problem)
            self._problem = self._speaker.problem
            self._notices.announce(self._problem)

    def close(self) -> None:
        self._speaker.close()


class VoiceOutput(Output):
    def __init__(self, speaker: Speaker) -> None:
        self._speaker, self._announcer = speaker, Announcer()

    def open(self) -> None:
        self._announcer = Announcer()  # the first frame came before the speaker

    def repeat(self) -> None:
        self._announcer = Announcer()

    def interrupt(self) -> None:
        self._speaker.hush()

    def play(self, effect: Effect, now: float) -> None:
        self._announcer.hear(effect)

    def show(self, moment: Moment) -> None:
        if moment.is_fresh and (lines := self._announcer.news(moment.view)) is not None:
            self._speaker.speak(lines, moment.view.language)


class LampOutput(Output):
    """The lamps are in the buttons, so the loop, which reads those, opens and closes their pins."""

    def __init__(self, gpio: Callable[[], GpioControls]) -> None:
        self._gpio = gpio

    def show(self, moment: Moment) -> None:
        if moment.is_fresh:
            self._gpio().show(moment.glows)


class PhoneOutput(Output):
    def __init__(self, server: PhoneServer) -> None:
        self._server = server

    def open(self) -> None:
        self._server.start()

    def configure(self, before: Settings, settings: Settings) -> None:
        if settings.phone != before.phone:
            self._server.restart(settings.phone)

    def show(self, moment: Moment) -> None:
        if moment.is_fresh:
            self._server.publish()

    def close(self) -> None:
        self._server.stop()
