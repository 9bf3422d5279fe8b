"""From a stream of pictures to steady counts."""

from tablebox.text import Msg, say
from tablebox.vision.counter import Counter
from tablebox.vision.floor import Floor
from tablebox.vision.landmark import Landmark, remember
from tablebox.vision.network import Image
from tablebox.vision.sight import Calibration, Count, Outline, Sight, Status
from tablebox.vision.stillness import Stillness
from tablebox.vision.study import Reading, Study

# Seconds
SETTLE = 0.25
DEADLINE = 0.45
HINT_AFTER = 4.0
RETRY = 5.0  # before a still tray that could not be counted is tried again
_RESTLESS = 20.0

_LOOKS_FOR_NEWS = 3

_HINTS: dict[Status, str] = {
    "dark": "vision.more_light",
    "covered": "vision.uncover",
    "moved": "vision.recalibrate",
    "unsure": "vision.spread",
    "moving": "vision.keep_still",
}


class Tracker:
    """A new count is believed once the picture is still and several looks agree on it. Both hints are optional."""

    def __init__(
        self,
        counter: Counter,
        outline: Outline | None = None,
        diameter: float | None = None,
        count: Count | None = None,
    ) -> None:
        self._counter, self._count = counter, count
        self._outline, self._diameter = outline, diameter
        self._learnt_diameter: float | None = None
        self._landmark: Landmark | None = None
        self._floor: Floor | None = None
        self._stillness = Stillness(outline, diameter)
        self._status: Status = "moving"
        self._study: Study | None = None
        self._place = outline
        self._status_since: float | None = None
        self._reading: Reading | None = None
        self._next_look = 0.0
        self._shape: tuple[int, ...] = ()

    @classmethod
    def calibrated(cls, counter: Counter, calibration: Calibration | None, count: Count | None = None) -> "Tracker":
        if calibration is None:
            return cls(counter, count=count)
        tracker = cls(counter, calibration.outline, calibration.diameter, count)
        if calibration.landmark:
            tracker._landmark = Landmark(
                calibration.landmark, calibration.outline, calibration.diameter, calibration.width
            )
        return tracker

    def see(self, picture: Image, now: float) -> Sight:
        status = self._status
        if picture.shape != self._shape:
            self._shape, self._floor = picture.shape, None
        if self._stillness.has_changed(picture):
            status, self._study, self._next_look = "moving", None, now
        elif now >= self._next_look:
            status = self._look(picture, now)
        if status != self._status or self._status_since is None:
            self._status, self._status_since = status, now
        return Sight(status, self._count, self._hint(now - self._status_since))

    def _look(self, picture: Image, now: float) -> Status:
        """One look a frame, so that noise averages out; on a slow camera the rest are taken at the deadline."""
        if self._study:
            self._study.look(picture)
        else:
            self._place = self._landmark.locate(picture) if self._landmark else self._outline
            diameter = self._diameter or self._learnt_diameter
            self._study = self._counter.study(picture, self._place or self._outline, diameter)
        study, waited = self._study, now - self._next_look
        while waited >= DEADLINE and not self._is_enough(study):
            study.look(picture)
        if waited < SETTLE or not self._is_enough(study):
            return self._status
        self._reading = reading = study.reading
        if reading.doubt in ("dark", "covered"):
            status: Status = reading.doubt
        elif self._outline and not self._place:
            status = "moved"
        else:
            status = reading.doubt or self._believe(picture, reading)
        self._study, self._next_look = None, float("inf") if status == "steady" else now + RETRY
        return status

    def _is_enough(self, study: Study) -> bool:
        return study.is_done and (study.looks >= _LOOKS_FOR_NEWS or study.reading.count == self._count)

    def _believe(self, picture: Image, reading: Reading) -> Status:
        floor = Floor(picture, self._place, reading.diameter, reading.tokens)
        if self._floor and self._floor.is_hidden_in(floor):
            return "covered"
        self._floor, self._count = floor, reading.count
        self._learnt_diameter = reading.diameter if reading.evidence > 2 else None
        if self._outline and not self._landmark:
            self._landmark = Landmark(remember(picture), self._outline, reading.diameter, picture.shape[1])
        return "steady"

    def _hint(self, seconds: float) -> Msg | None:
        if self._status == "steady" or seconds < (_RESTLESS if self._status == "moving" else HINT_AFTER):
            return None
        if self._status == "unsure" and self._reading:
            if self._reading.is_dim:
                return say("vision.more_light")
            if self._reading.has_foreign:
                return say("vision.take_out_die")
        return say(_HINTS[self._status])
