"""The pause. Whatever was too scary is gone from the screen."""

from tablebox.screen.box import Box
from tablebox.screen.canvas import Canvas
from tablebox.screen.theme import LARGE, SKY
from tablebox.screen.widgets import header
from tablebox.text import say
from tablebox.view import View


def draw(canvas: Canvas, view: View, room: Box) -> None:
    room = header.draw(canvas, view, room, clock=True).at_most(420, 260)
    picture, words = room.cut_top(room.h * 0.58, 0)
    side = picture.side
    canvas.glow("#ffe9b0", Box.around(picture.cx, picture.cy, side * 1.9, side * 1.9), 0.4)
    canvas.icon_in("sleeping_moon", picture)
    title, line = words.cut_top(words.h * 0.5, 0)
    canvas.text(say("screen.paused"), title, 38, shadow=True)
    canvas.text(say("screen.paused_line"), line.cut_top(42)[0], LARGE, SKY, shadow=True)
