"""The one place that wires the parts together, and the loop that owns the state."""

import gc
import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import product
from typing import Any

from tablebox.app.box import Box
from tablebox.app.outputs import Moment, all_outputs
from tablebox.app.phone_server import phone_server_for
from tablebox.common.controls import Control
from tablebox.common.errors import Refused
from tablebox.common.settings import Settings
from tablebox.common.text import say
from tablebox.devices import systemd
from tablebox.devices.gpio import GpioControls, open_gpio
from tablebox.devices.pulse_filter import PulseFilter
from tablebox.devices.sound.speaker import Speaker
from tablebox.engine.engine import Lapsed
from tablebox.inputs.controller import Controller
from tablebox.menus import box_menu, gm, toys
from tablebox.menus.navigator import Navigator
from tablebox.menus.page import Page
from tablebox.outputs.effects import TOY_APPEARS, Effect, effects_of
from tablebox.outputs.presenter import Presenter
from tablebox.rules.dice import Dice
from tablebox.screen.window import Window
from tablebox.view import CornerDrag, Edge, Input, Tap, TrayClick, TrayThrow, View

FRAME_SECONDS = 1 / 60  # SDL cannot wake the loop, so keys and touches are polled at this pace
REFRESH_SECONDS = 0.1  # for clocks, rings and notices, which change with no input
# Python's default of 5 ms would let the camera's and the phone's threads delay a press by that much, again and again.
_THREAD_SWITCH_SECONDS = 0.001
_LOADING_SECONDS = 10  # by then the libraries and the content are in memory

log = logging.getLogger(__name__)


class App:
    def __init__(self, box: Box, clock: Callable[[], float] = time.monotonic) -> None:
        """Shows the first frame. The devices, which are slower to start, come with `connect`."""
        self.box = box
        self.running = True
        self._clock = clock
        self._now, self._refreshed = clock(), float("-inf")
        self._settings = box.preferences.settings
        self._loaded_at = self._now + _LOADING_SECONDS
        self._faults: set[str] = set()
        self._systemd = systemd.SystemdNotifier()
        self.window = Window(self._settings.screen, box.folder.find_toy)
        self.speaker = Speaker(self._settings.sound)
        self.gpio = GpioControls(present=False)
        self._pin_factory: Any = None
        self._pulses = PulseFilter(self._post_edge, clock)
        self.phone_server = phone_server_for(box, self._test_sound)
        self.outputs = all_outputs(box, self.window, self.speaker, lambda: self.gpio, self.phone_server)
        self.controller = Controller(
            box.store,
            box.tray_monitor,
            box.toy_studio,
            box.preferences,
            box.idle,
            self._gm_menu,
            self.speaker.cue,
            self._say_again,
        )
        self._presenter = Presenter(
            box.store, box.tray_monitor, box.library, box.preferences, box.notices, box.folder, self.controller
        )
        self.view = View(language=box.preferences.language)
        box.options.has_private_screen = False
        box.notices.announce(box.store.report, *box.preferences.problems, self.window.problem)
        self.step()

    def connect(self, pin_factory: Any = None) -> None:
        self._pin_factory = pin_factory
        self._open_gpio()
        self.box.library.refresh()
        for output in self.outputs:
            output.open()
        if systemd.is_the_box():
            self.box.wifi.start()
        self._systemd.ready()

    def watch_camera(self) -> None:
        camera = self.box.preferences.settings.camera
        try:
            self.box.tray_monitor.watch(camera.source, camera.fps)
        except Refused as refusal:
            self.box.notices.announce(refusal.reason)
        else:
            if camera_worker := self.box.tray_monitor.camera.worker:
                self.box.job_queue.in_background(camera_worker.start)

    def run(self) -> None:
        sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
        while self.running:
            self.step(wait=min(self._now + FRAME_SECONDS, self._pulses.next_due) - self._clock())

    def step(self, wait: float = 0) -> None:
        """One turn of the loop. Anything posted from another thread cuts the wait short."""
        self._pulses.confirm(self.gpio.is_down)
        jobs = self.box.job_queue.take(wait)
        before, self._now = self._now, self._clock()
        self.box.notices.advance(self._now - before)
        with self._catching():
            self.box.store.advance(self._now - before)
            for watch in self.box.watches:
                watch.advance(self._now - before)
            self._watch_idleness(self._now - before)
            jobs += [partial(self.receive, received) for received in self.window.poll()]
        for job in jobs:
            self._do(job)
        self._watch_buttons()
        had_news = self._play_news()
        if jobs or had_news or not 0 < self._now - self._refreshed < REFRESH_SECONDS:
            self._refresh()
        moment = Moment(self._now, self.view, self.controller.glows, is_fresh=self._refreshed == self._now)
        for output in self.outputs:
            with self._catching():
                output.show(moment)
        self._systemd.feed(self._now)
        if before < self._loaded_at <= self._now:
            gc.freeze()  # or each full collection would walk them all, and hold a press up for several frames

    def stop(self) -> None:
        self.running = False

    def close(self) -> None:
        self._systemd.stopping()
        for output in reversed(self.outputs):
            output.close()
        if camera_worker := self.box.tray_monitor.camera.worker:
            camera_worker.stop()
        self.gpio.close()
        gc.unfreeze()

    def _do(self, job: Callable[[], object]) -> None:
        """Each input meets the page that the one before it left."""
        with self._catching():
            job()
        self._play_news()
        with self._catching():
            self.controller.refresh(self._now)

    def receive(self, received: Input) -> None:
        tray_monitor = self.box.tray_monitor
        if received != "sound_lost":
            self.box.idle.wake()
        match received:
            case Edge(control, down):
                self._edge(control, down)
            case Tap(choice):
                self._interrupt()
                self.controller.tap(choice, self._now)
            case TrayClick(colour, add) if colour and tray_monitor.camera.virtual:
                (tray_monitor.camera.virtual.add if add else tray_monitor.camera.virtual.remove)(colour)
            case TrayClick():
                tray_monitor.put_right()
            case TrayThrow() if tray_monitor.camera.virtual:
                tray_monitor.camera.virtual.throw(
                    Dice(self.box.options.chance).pool(self._presenter.dice_wanted() or 1, 6)
                )
            case CornerDrag(corner, x, y):
                tray_monitor.calibration.move_corner(corner, x, y)
            case "pause":
                self.controller.toggle_pause()
            case "sound_lost":
                self.speaker.lose_output()
            case "quit":
                self.stop()

    def _gm_menu(self, nav: Navigator) -> Page | None:
        box = self.box

        def about_the_box(nav: Navigator) -> Page | None:
            services = box.preferences, box.notices, box.tray_monitor, self.phone_server, box.wifi, box.checkup
            return box_menu.choices(nav, *services, box.toy_studio, self._test_sound, self._switch_off)

        if box.store.engine is None:
            return about_the_box(nav)
        return gm.root(nav, box.preferences, box.library.tracks, about_the_box, toys.entry(nav, box.toy_studio))

    def _open_gpio(self) -> None:
        self.gpio.close()
        settings = self._settings
        self.gpio = open_gpio(settings.button_pins, settings.lamp_pins, self._pulses.edge, self._pin_factory)
        self.box.notices.announce(*self.gpio.problems)

    def _post_edge(self, control: Control, down: bool) -> None:
        self.box.job_queue.post(partial(self._edge, control, down, wired=True))

    def _edge(self, control: Control, down: bool, wired: bool = False) -> None:
        if down:
            self._interrupt()
        self.controller.edge(control, down, self._now, wired)

    def _interrupt(self) -> None:
        for output in self.outputs:
            with self._catching():
                output.interrupt()

    def _say_again(self) -> None:
        for output in self.outputs:
            output.repeat()

    def _watch_buttons(self) -> None:
        for control in list(self.controller.presses.new_holds(self._now)):
            self.box.job_queue.post(partial(self.controller.hold, control))
        with self._catching():
            if self.controller.scroll(self._now):
                self._refresh()

    def _refresh(self) -> None:
        self._refreshed = self._now
        with self._catching():
            self._follow_settings(self.box.preferences.settings)
            self.box.tray_monitor.keep_up()
            self.box.toy_studio.keep_up()
        with self._catching():
            self.controller.refresh(self._now)
            view = self._presenter.view(self._now)
            if view != self.view:
                self.view = view

    def _play_news(self) -> bool:
        """Whether there was any news."""
        if self.box.toy_studio.take_news():
            self._play([TOY_APPEARS])
        engine = self.box.store.engine
        if not (engine and (news := engine.take_news())):
            return False
        if "flicker" in news:
            self.box.notices.announce(say("box.flicker"))
        for lapsed in (item for item in news if isinstance(item, Lapsed)):
            self.box.notices.flash(lapsed.notice)
        with self._catching():
            self._play(effects_of(news, engine.game))
        return True

    def _play(self, effects: list[Effect]) -> None:
        for effect, output in product(effects, self.outputs):
            with self._catching():
                output.play(effect, self._now)

    def _follow_settings(self, settings: Settings) -> None:
        before, self._settings = self._settings, settings
        for output in self.outputs if settings != before else ():
            with self._catching():
                output.configure(before, settings)
        if (settings.camera.source, settings.camera.fps) != (before.camera.source, before.camera.fps):
            self.watch_camera()
        if (settings.buttons, settings.lamps) != (before.buttons, before.lamps):
            self._open_gpio()
        if settings.sound.music_folder != before.sound.music_folder:
            self.box.library.refresh()
        if settings.play != before.play:
            self.box.follow_play_settings(before.play)

    def _watch_idleness(self, seconds: float) -> None:
        idle = self.box.idle
        had_warned = idle.countdown is not None
        idle.advance(seconds)
        if idle.countdown == 0:
            idle.wake()  # if the system refuses, it is asked again only after another warning
            self._switch_off()
        elif idle.countdown and not had_warned:
            self.speaker.cue("one_minute")
            self.speaker.speak([say("upkeep.idle_note")], self.box.preferences.language)

    def _test_sound(self) -> None:
        if problem := self.speaker.play_test_sound(self.box.preferences.language):
            raise Refused(problem)

    def _switch_off(self) -> None:
        if not systemd.is_the_box():
            self.stop()
            return
        self.controller.close_pages()
        self.box.notices.flash(say("box.switching_off"))
        self.box.job_queue.in_background(systemd.power_off, self.box.notices.announce)

    @contextmanager
    def _catching(self) -> Iterator[None]:
        """A refusal is shown. A bug is logged, once, and the evening goes on."""
        try:
            yield
        except Refused as refusal:
            self.box.notices.flash(refusal.reason)
        except Exception as error:
            self.controller.close_pages()
            if (cause := f"{type(error).__name__}: {error}") not in self._faults:
                self._faults.add(cause)
                log.exception("Unexpected error")
                self.box.notices.announce(say("box.fault", cause=cause))
