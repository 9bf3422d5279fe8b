"""Under the scene: what to do in the tray, the last move with its dice, and the tray's reading."""

from tablebox.screen.box import Box
from tablebox.screen.canvas import Canvas
from tablebox.screen.theme import BODY, CORAL, GLASS, GOLD, LARGE, MINT
from tablebox.screen.widgets import dice, tray
from tablebox.text import say
from tablebox.view import View

_HEIGHT = 54
_FEW_DICE = 6
_RESULTS = {
    "critical_failure": ("painful_failure", CORAL),
    "failure": ("no", CORAL),
    "partial": ("failure_or_pain", GOLD),
    "success": ("success", MINT),
    "critical": ("ideal", GOLD),
}


def draw(canvas: Canvas, view: View, room: Box) -> Box:
    """Returns the room that is left."""
    seen = view.tray if view.stock else None
    told = bool(view.lines or view.dice or view.result)
    many = len(view.dice) > (3 if canvas.tall else _FEW_DICE)
    if seen and canvas.tall:
        box, room = room.cut_bottom(48 if seen.marbles is not None or seen.hint else 40, 4)
        tray.draw(canvas, view, seen, box.at_most(tray.width(seen) + 60 * bool(seen.hint)))
        seen = None
    if seen or told:
        row, room = room.cut_bottom(_HEIGHT + 14 * (canvas.tall and len(view.lines) > 1), 4)
        if seen:
            box, row = row.cut_right(tray.width(seen), 4)
            tray.draw(canvas, view, seen, box)
        if view.lines or view.result or (view.dice and not many):
            _story(canvas, view, row, with_dice=not many)
    if many:
        box, room = room.cut_bottom(26 if 26 * len(view.dice) < room.w else 56 if canvas.tall else 38, 3)
        dice.pool(canvas, view.dice, box)
    if todo := tray.errands(view):
        box, room = room.cut_bottom(28, 2)
        tray.errand_row(canvas, todo, box)
    return room


def _story(canvas: Canvas, view: View, box: Box, with_dice: bool) -> None:
    canvas.panel(box, GLASS)
    words = box.inset(8, 2)
    if with_dice and view.dice:
        count = len(view.dice)
        fallen, words = words.cut_left(38 if count == 1 else 64 if count in (2, 4) else 80, 6)
        dice.pool(canvas, view.dice, fallen.inset(0, 2))
    if view.result:
        icon, colour = _RESULTS[view.result]
        verdict, words = words.cut_top(17 if view.lines else words.h, 0)
        picture, label = verdict.cut_left(17, 4)
        canvas.icon_in(icon, picture)
        canvas.text(say(f"worlds.result_{view.result}"), label, LARGE, colour, "left", 1)
    canvas.text(canvas.words(*view.lines), words, BODY + 1, align="left" if view.dice or view.result else "centre")
