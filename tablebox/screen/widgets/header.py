"""The stocks, the clock and the heroes in one slim row, for when the scene needs the room."""

from tablebox.screen.box import Box
from tablebox.screen.canvas import Canvas
from tablebox.screen.theme import GLASS, LARGE, SMALL, tinted
from tablebox.screen.widgets import heroes, ring, stocks
from tablebox.view import ReminiscenceView, View

_HEIGHT = 32
_SMALLEST_TOKEN = 24


def draw(canvas: Canvas, view: View, room: Box, clock: bool = False, counters: bool = True) -> Box:
    """Returns the room that is left."""
    if not (view.stock or view.heroes or view.world):
        return room
    row, room = room.cut_top(_HEIGHT, 4)
    if view.stock and counters:
        box, row = row.cut_left(stocks.counters_width(canvas, view.stock, view.karma_limit))
        stocks.counters(canvas, view.stock, view.karma_limit, box)
    if clock and view.reminiscence and view.reminiscence.elapsed is not None:
        box, row = row.cut_left(84)
        _clock(canvas, view.reminiscence, box)
    count = len(view.heroes)
    if canvas.tall and row.w < _SMALLEST_TOKEN * count:
        party, room = room.cut_top(min(_HEIGHT, room.w / count), 4)
    else:
        party, row = row.cut_right((_HEIGHT + 4) * count)
    for hero, cell in zip(view.heroes, party.at_most((_HEIGHT + 4) * count).grid(count, count, 2), strict=True):
        heroes.token(canvas, view, hero, cell)
    if view.world and canvas.width_of(view.world.name, SMALL) <= row.w - 20:
        plaque = row.at_most(canvas.width_of(view.world.name, LARGE) + 22, 26)._replace(x=row.x)
        canvas.panel(plaque, tinted(view.world.look.accent), 13)
        canvas.text(view.world.name, plaque.inset(8, 0), LARGE, view.world.look.accent, lines=1)
    return room


def _clock(canvas: Canvas, scene: ReminiscenceView, box: Box) -> None:
    canvas.panel(box, GLASS, box.h / 2)
    dial, digits = box.inset(4).cut_left(box.h - 8, 3)
    ring.draw(canvas, dial, ring.share_left(scene), ring.urgency(scene))
    canvas.text(ring.clock_face(scene), digits, 18, lines=1)
