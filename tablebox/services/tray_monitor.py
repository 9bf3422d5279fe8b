"""The camera as the main loop knows it: what it last saw, and the calibration under way."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING, TypeVar

import msgspec

from tablebox.common.data_folder import DataFolder, write_atomically
from tablebox.common.errors import Refused
from tablebox.common.text import Text, say
from tablebox.engine import commands as c
from tablebox.rules.economy import MAX_STOCK
from tablebox.services.calibrator import Calibrator
from tablebox.services.campaign_store import CampaignStore
from tablebox.services.job_queue import JobQueue
from tablebox.services.notices import Notices
from tablebox.services.tray_reports import TrayReports
from tablebox.vision import calibration_file
from tablebox.vision.kinds import Kinds
from tablebox.vision.observation import Calibration, Count, Observation, Survey

if TYPE_CHECKING:
    from tablebox.devices.camera_worker import CameraWorker
    from tablebox.devices.cameras import Camera, VirtualTray

T = TypeVar("T")


class TrayMonitor:
    def __init__(self, folder: DataFolder, store: CampaignStore, job_queue: JobQueue, notices: Notices) -> None:
        self.camera_worker: CameraWorker | None = None
        self.observation: Observation | None = None
        self.calibrator: Calibrator | None = None
        self.reports = TrayReports(folder)
        self._path, self._store, self._job_queue, self._notices = folder.calibration, store, job_queue, notices
        self._filled_for: tuple[VirtualTray, int | None] | None = None
        self._calibration: Calibration | None = None
        self._damage: Text | None = None
        try:  # at once, so that the first frame has the family's colours
            self._calibration = calibration_file.load(self._path) if self._path.exists() else None
        except Refused as refusal:
            self._damage = refusal.reason

    @property
    def virtual(self) -> VirtualTray | None:
        return self.camera_worker.virtual if self.camera_worker else None

    @property
    def kinds(self) -> Kinds | None:
        """None: white and black."""
        return self._calibration.kinds if self._calibration else None

    @property
    def fault(self) -> Text | None:
        """Why the camera gives no picture."""
        return self.observation.hint if self.observation and self.observation.status == "offline" else None

    @property
    def absence(self) -> Text | None:
        """Why there is no camera to calibrate."""
        if self.camera_worker is None:
            return say("camera.off")
        if self.camera_worker.found_none:
            return say("camera.lost" if self.calibrated else "camera.none_found")
        return say("camera.virtual") if self.virtual else None

    @property
    def hint(self) -> Text | None:
        """What would help the count. Once a campaign is under way, a family that never had a camera is left alone."""
        engine, observation = self._store.engine, self.observation
        if not (self.camera_worker and observation):
            return None
        is_starting = not (engine and engine.timeline.can_undo)
        if self.camera_worker.found_none and (self.calibrated or is_starting):
            return say("camera.missing")
        is_first_look = is_starting and self.can_calibrate and not self.calibrated and not self.fault
        return say("box.not_calibrated") if is_first_look or observation.status == "uncalibrated" else observation.hint

    @property
    def calibrated(self) -> bool:
        return self._calibration is not None

    @property
    def calibrating(self) -> bool:
        return self.calibrator is not None

    @property
    def survey(self) -> Survey | None:
        return self.calibrator.survey if self.calibrator else None

    @property
    def can_calibrate(self) -> bool:
        return self.absence is None

    @property
    def can_save_picture(self) -> bool:
        return self.camera_worker is not None and self.camera_worker.capture is not None

    def watch(self, source: str | Camera, fps: float) -> None:
        """Take another camera, or "off". The caller starts `camera_worker`. Refuses a source that is not there."""
        from tablebox.devices.camera_worker import CameraWorker

        callbacks = self._posted(self._see), self._posted(self._look)
        camera_worker = None if source == "off" else CameraWorker(source, self._calibration, *callbacks, fps)
        self.cancel()
        if self.camera_worker:
            self._job_queue.in_background(self.camera_worker.stop)
        self.camera_worker, self.observation = camera_worker, None
        self._forget_tray()
        if camera_worker and self._damage:
            self._job_queue.in_background(partial(calibration_file.load, self._path))

    def keep_up(self) -> None:
        """Tell the engine the believed count. A virtual tray starts out matching each campaign."""
        engine, virtual = self._store.engine, self.virtual
        if engine is None or not engine.game.has_marbles or self.calibrator:
            return
        if virtual and self._filled_for != (virtual, self._store.current):
            self._filled_for = virtual, self._store.current
            self.put_right()
            self._forget_tray()
        count = self.observation.count if self.observation else None
        if count is None or (virtual and count != virtual.count):
            return
        seen = c.SeeTray(min(count.white, MAX_STOCK), min(count.black, MAX_STOCK))
        reading = engine.tray.reading
        if reading is None or (reading.pearls, reading.karma) != (seen.white, seen.black):
            self._store.do(seen)

    def put_right(self) -> None:
        if self.virtual and (engine := self._store.engine):
            self.virtual.set(engine.game.stock.pearls, engine.game.stock.karma)

    def save_picture(self) -> None:
        """For a bug report: the camera's picture, with the game's numbers as the right count."""
        capture, engine = self.camera_worker.capture if self.camera_worker else None, self._store.engine
        if capture is None:
            raise Refused(say("camera.no_picture"))
        right = Count(engine.game.stock.pearls, engine.game.stock.karma) if engine and engine.game.has_marbles else None
        self._job_queue.in_background(partial(self.reports.save, capture, right), self._saved_picture)

    def teach(self) -> None:
        """Start calibrating, or start again, from the three teaching pictures."""
        self._begin().teach()

    def search(self) -> None:
        """Start calibrating with the tokens that the box knows: it only looks for the outline."""
        self._begin().search(self._calibration if self.kinds else None)

    def under_way(self) -> Calibrator:
        if self.calibrator is None:
            raise Refused(say("camera.not_calibrating"))
        return self.calibrator

    def correct(self, change: Callable[[Calibration], Calibration]) -> None:
        self.under_way().correct(change)

    def move_corner(self, corner: int, x: float, y: float) -> None:
        self.correct(lambda old: old.with_outline((x, y) if n == corner else at for n, at in enumerate(old.outline)))

    def use(self, calibration: Calibration) -> None:
        self._calibration, self._damage = calibration, None
        if self.camera_worker:
            self.camera_worker.calibrate(calibration)

    def accept(self) -> Future[bool]:
        """Tells whether the calibration reached the disk. It is in force either way."""
        calibration = self.under_way().found
        self.use(calibration)
        self.cancel()
        saved: Future[bool] = Future()
        self._job_queue.in_background(partial(self._save, calibration, saved), self._notices.flash)
        return saved

    def cancel(self) -> None:
        if self.calibrator:
            self.calibrator.close()
        self.calibrator = None

    def _begin(self) -> Calibrator:
        if absence := self.absence:
            raise Refused(absence)
        assert self.camera_worker
        self.cancel()
        self._forget_tray()  # what is left in it afterwards is no move in the game
        self.calibrator = Calibrator(self.camera_worker, self._job_queue.post)
        return self.calibrator

    def _save(self, calibration: Calibration, saved: Future[bool]) -> Text:
        try:
            write_atomically(self._path, msgspec.json.encode(calibration))
        except OSError:
            saved.set_result(False)
            raise
        saved.set_result(True)
        return say("camera.saved")

    def _forget_tray(self) -> None:
        if self._store.engine:
            self._store.do(c.ForgetTray())

    def _saved_picture(self, number: int) -> None:
        self._notices.flash(say("camera.picture_saved", n=number))

    def _posted(self, receive: Callable[[T], None]) -> Callable[[T], None]:
        return lambda news: self._job_queue.post(partial(receive, news))

    def _see(self, observation: Observation) -> None:
        if self.camera_worker:
            if self.observation is None and self.camera_worker.found_none and self.calibrated:
                self._notices.announce(self.absence)
            if self.observation and self.observation.count and not observation.count:
                self._forget_tray()
            self.observation = observation
            self.keep_up()
            if observation.thrown and self._store.engine and self._store.options.reads_dice:
                self._store.do(c.SeeDice(observation.thrown))
            if observation.sightings and self._calibration and not self.virtual:
                self._keep(self._calibration.with_sightings(observation.sightings))

    def _keep(self, calibration: Calibration) -> None:
        """For the next start. The camera has learnt from those dice already."""
        if calibration != self._calibration:
            self._calibration = calibration
            self._job_queue.in_background(partial(write_atomically, self._path, msgspec.json.encode(calibration)))

    def _look(self, survey: Survey) -> None:
        if self.calibrator:
            self.calibrator.show(survey)
