"""The camera as the main loop knows it: what it last saw, and the calibration under way."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

import msgspec

from tablebox.box.chores import Chores
from tablebox.box.keeper import Keeper
from tablebox.engine import commands as c
from tablebox.errors import Refused
from tablebox.rules.economy import MAX_STOCK
from tablebox.storage.folder import DataFolder, write_atomically
from tablebox.text import say
from tablebox.textfile import read_text
from tablebox.vision.sight import Calibration, Sight, Survey

if TYPE_CHECKING:
    from tablebox.devices.cameras import Camera, VirtualTray
    from tablebox.devices.eye import Eye

T = TypeVar("T")


class Lookout:
    def __init__(self, folder: DataFolder, keeper: Keeper, chores: Chores) -> None:
        self.eye: Eye | None = None
        self.sight: Sight | None = None
        self.calibrated = folder.calibration.exists()
        self.calibrating = False
        self.survey: Survey | None = None
        self._path, self._keeper, self._chores = folder.calibration, keeper, chores
        self._filled_for: tuple[VirtualTray, int | None] | None = None

    @property
    def virtual(self) -> VirtualTray | None:
        return self.eye.virtual if self.eye else None

    @property
    def can_calibrate(self) -> bool:
        return self.eye is not None and self.virtual is None

    def watch(self, source: str | Camera, fps: float) -> None:
        """Take another camera, or "off". The caller starts `eye`. Raises `Refused` for a source that is not there."""
        from tablebox.devices.eye import Eye

        eye = None if source == "off" else Eye(source, None, self._posted(self._see), self._posted(self._look), fps)
        if self.eye:
            self._chores.in_background(self.eye.stop)
        self.eye, self.sight, self.survey, self.calibrating = eye, None, None, False
        if engine := self._keeper.engine:
            engine.tray.reading = engine.tray.proposal = None
        if eye and self.calibrated:
            self._chores.in_background(lambda: eye.calibrate(self._saved()))

    def keep_up(self) -> None:
        """Tell the engine the believed count. A virtual tray starts out matching each campaign."""
        engine, virtual = self._keeper.engine, self.virtual
        if engine is None or not engine.game.has_marbles:
            return
        if virtual and self._filled_for != (virtual, self._keeper.current):
            self._filled_for = virtual, self._keeper.current
            self.put_right()
            engine.tray.reading = None
        count = self.sight.count if self.sight else None
        if count is None or (virtual and count != virtual.count):
            return
        seen = c.SeeTray(min(count.white, MAX_STOCK), min(count.black, MAX_STOCK))
        reading = engine.tray.reading
        if reading is None or (reading.pearls, reading.karma) != (seen.white, seen.black):
            self._keeper.do(seen)

    def put_right(self) -> None:
        if self.virtual and (engine := self._keeper.engine):
            self.virtual.set(engine.game.stock.pearls, engine.game.stock.karma)

    def search(self) -> None:
        """Start calibrating, or start again: the box looks for the outline by itself."""
        if not (self.eye and self.can_calibrate):
            raise Refused(say("box.no_camera"))
        self.calibrating, self.survey = True, None
        self.eye.survey(None)

    def correct(self, change: Callable[[Calibration], Calibration]) -> None:
        eye, survey, calibration = self._found()
        draft = change(calibration)
        self.survey = msgspec.structs.replace(survey, calibration=draft)
        eye.survey(draft)

    def move_corner(self, corner: int, x: float, y: float) -> None:
        self.correct(lambda old: old.with_outline((x, y) if n == corner else at for n, at in enumerate(old.outline)))

    def accept(self) -> None:
        eye, _, calibration = self._found()
        eye.calibrate(calibration)
        self.calibrated = True
        self.cancel()
        self._chores.in_background(lambda: write_atomically(self._path, msgspec.json.encode(calibration)))

    def cancel(self) -> None:
        self.calibrating, self.survey = False, None
        if self.eye:
            self.eye.end_survey()

    def _found(self) -> tuple[Eye, Survey, Calibration]:
        if not (self.eye and self.survey and self.survey.calibration):
            raise Refused(say("box.no_tray_found"))
        return self.eye, self.survey, self.survey.calibration

    def _saved(self) -> Calibration:
        try:
            return msgspec.json.decode(read_text(self._path), type=Calibration)
        except msgspec.DecodeError as error:
            raise Refused(say("box.bad_calibration", cause=str(error))) from error

    def _posted(self, receive: Callable[[T], None]) -> Callable[[T], None]:
        return lambda news: self._chores.post(partial(receive, news))

    def _see(self, sight: Sight) -> None:
        if self.eye:
            self.sight = sight
            self.keep_up()

    def _look(self, survey: Survey) -> None:
        if self.calibrating:
            self.survey = survey
