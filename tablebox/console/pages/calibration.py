"""Calibrating the camera with the box's own buttons."""

from collections.abc import Callable
from functools import partial

from tablebox.console.desk import Desk
from tablebox.console.page import Page, item, listing, word
from tablebox.text import Text
from tablebox.view import Prompt
from tablebox.vision.sight import Calibration, tally

_Nudge = Callable[[Calibration, int], Calibration]


def begin(desk: Desk) -> None:
    desk.box.lookout.search()
    desk.stack.clear()


def check(desk: Desk) -> Page | None:
    """Shown for as long as a calibration is under way, even one that the phone began."""
    lookout = desk.box.lookout
    if not lookout.calibrating:
        return None
    cancel = word("cancel"), lookout.cancel
    again = item("look_again", "camera", lookout.search)
    if not (lookout.survey and lookout.survey.calibration):
        return listing("searching", _prompt(desk, word("put_marbles")), [again], cancel)
    count = tally(lookout.survey.tokens)
    title = word("is_this_right", white=count.white, black=count.black)
    items = [item("right", "yes", lookout.accept), item("adjust", "gear", desk.opens(_adjust)), again]
    # A new id puts the cursor back on "Yes" after a correction.
    return listing("correcting" if desk.stack else "calibration", _prompt(desk, title), items, cancel)


def _adjust(desk: Desk) -> Page | None:
    if not desk.box.lookout.calibrating:
        return None
    items = [
        item("size", None, desk.opens(_nudging, "size", Calibration.grown)),
        item("across", None, desk.opens(_nudging, "across", lambda outline, step: outline.shifted(step, 0))),
        item("down", None, desk.opens(_nudging, "down", lambda outline, step: outline.shifted(0, step))),
        item("shape", None, partial(desk.box.lookout.correct, Calibration.reshaped)),
    ]
    return listing("adjust", _prompt(desk, word("adjust_outline")), items)


def _nudging(desk: Desk, key: str, change: _Nudge) -> Page | None:
    lookout = desk.box.lookout
    if not lookout.calibrating:
        return None
    return Page(
        id=key,
        prompt=_prompt(desk, word(key)),
        confirm=lambda _: desk.stack.clear(),
        ok=word("done"),
        nudge=lambda step: lookout.correct(lambda outline: change(outline, step)),
    )


def _prompt(desk: Desk, title: Text) -> Prompt:
    survey, sight = desk.box.lookout.survey, desk.box.lookout.sight
    fault = (sight.hint,) if sight and sight.hint else ()
    return Prompt("calibration", title, fault or (survey.warnings if survey else ()), survey=survey)
