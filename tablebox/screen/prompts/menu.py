"""A list of choices, a page at a time. The page follows the cursor, until a finger or the wheel turns it."""

from tablebox.screen.box import Box
from tablebox.screen.canvas import Canvas, Page
from tablebox.screen.prompts.sheet import heading, sheet
from tablebox.screen.theme import GOLD, MIST, SMALL, TILE
from tablebox.screen.widgets import tiles
from tablebox.view import Prompt, View

_ROW, _GAP = 34, 4


def draw(canvas: Canvas, view: View, prompt: Prompt, room: Box) -> None:
    room = heading(canvas, prompt, sheet(canvas, room.at_most(600)))
    count, rows = len(prompt.choices), max(int((room.h + _GAP) // (_ROW + _GAP)), 1)
    columns = 2 if count > rows and not canvas.tall else 1
    per_page = rows * columns
    pages = max(-(-count // per_page), 1)
    page = min(prompt.cursor // per_page if canvas.page is None else canvas.page, pages - 1)
    if pages > 1:
        rail, room = room.cut_right(30)
        _rail(canvas, rail, page, pages)
    else:
        rows = max(-(-count // columns), 1)
        room = room.at_most(380 * columns, 52 * rows)
    cells = [cell for column in room.grid(columns, columns) for cell in column.grid(rows, 1, _GAP)]
    tiles.choices(canvas, prompt, cells[: count - page * per_page], page * per_page)


def _rail(canvas: Canvas, rail: Box, page: int, pages: int) -> None:
    up, rest = rail.cut_top(rail.h * 0.38)
    down, middle = rest.cut_bottom(rail.h * 0.38)
    for box, icon, wanted in ((up, "chevron_up", page - 1), (down, "chevron_down", page + 1)):
        there = 0 <= wanted < pages
        if there:
            canvas.panel(box, TILE)
        canvas.icon(icon, box.cx, box.cy, 20, GOLD if there else MIST, 1 if there else 0.25)
        canvas.target(box, Page(wanted if there else page))
    canvas.text(f"{page + 1}/{pages}", middle, SMALL + 1, MIST, lines=1)
