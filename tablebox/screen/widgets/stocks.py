"""Karma and pearls: heaped on two floating islands, or as two small counters."""

from functools import lru_cache

from tablebox.rules.economy import Stock
from tablebox.screen.box import Box
from tablebox.screen.canvas import Canvas
from tablebox.screen.theme import AMBER, CREAM, GLASS, GOLD, SKY
from tablebox.text import Text, say

_MOST_DRAWN = 66  # beyond this a heap only gets harder to see, and the numeral says the rest
_LARGEST = 54
_ROW_PITCH = 0.85
_GLOWS = {"karma": AMBER, "pearl": "#4aa8ff"}


def islands(canvas: Canvas, stock: Stock, limit: int | None, box: Box) -> None:
    karma = say("screen.karma") if limit is None else say("screen.karma_limit", limit=limit)
    left, right = box.packed(2, 1.5, 12 if box.w > box.h * 1.5 else 2)
    _island(canvas, "karma", stock.karma, karma, left.at_most(270, 190), stock)
    _island(canvas, "pearl", stock.pearls, say("screen.pearls"), right.at_most(270, 190), stock)


def counters_width(canvas: Canvas, stock: Stock, limit: int | None) -> float:
    return sum(_counter_widths(canvas, stock, limit)) + 4


def counters(canvas: Canvas, stock: Stock, limit: int | None, box: Box) -> None:
    cells = box.shared(_counter_widths(canvas, stock, limit), 4)
    for marble, figure, cell in zip(_GLOWS, _figures(stock, limit), cells, strict=True):
        canvas.panel(cell, GLASS._replace(edge=_GLOWS[marble], edge_opacity=0.8), cell.h / 2)
        picture, number = cell.inset(3).cut_left(cell.h - 6, 1)
        canvas.glow(_GLOWS[marble], picture.inset(-9), 0.9)
        canvas.icon_in(marble, picture)
        canvas.text(figure, number.inset(2, -3), 24, lines=1)


def _figures(stock: Stock, limit: int | None) -> tuple[str, str]:
    return str(stock.karma) + ("" if limit is None else f"/{limit}"), str(stock.pearls)


def _counter_widths(canvas: Canvas, stock: Stock, limit: int | None) -> list[float]:
    return [42 + min(14 * len(figure), 46) for figure in _figures(stock, limit)]


def _island(canvas: Canvas, marble: str, count: int, label: Text, box: Box, stock: Stock) -> None:
    rock, air = box.cut_bottom(min(box.h * 0.33, 54), 0)
    air = Box(air.x + box.w * 0.06, air.y, box.w * 0.88, air.h + rock.h * 0.2)
    digits = len(str(max(stock.karma, stock.pearls)))
    numeral, ground = air.cut_left(min(air.w * (0.26 + 0.07 * digits), air.h * 0.62 * digits), 2)
    canvas.glow(_GLOWS[marble], Box.around(ground.cx, ground.y + ground.h * 0.62, ground.w * 1.7, air.h * 1.75), 0.9)
    canvas.stretched("island", rock, _GLOWS[marble])
    # Both heaps have marbles of one size, so that the larger heap is the larger number.
    diameter = _heap(min(max(stock.karma, stock.pearls, 1), _MOST_DRAWN), ground.w, ground.h)[0]
    for x, y in _places(min(count, _MOST_DRAWN), diameter, ground):
        canvas.icon(marble, x, y, diameter * 1.02)
    if not count:
        canvas.icon("hollow", ground.cx, ground.bottom - diameter / 2, diameter)
    size = min(numeral.h * 0.86, 100)
    colour = GOLD if marble == "karma" else CREAM
    canvas.text(count, numeral.cut_bottom(size * 1.2)[0]._replace(y=numeral.bottom - size * 1.1), size, colour, lines=1, shadow=True)
    name = Box(rock.x + rock.w * 0.2, rock.y + rock.h * 0.36, rock.w * 0.6, max(rock.h * 0.42, 13))
    canvas.text(label, name, 16, GOLD if marble == "karma" else SKY, lines=1, shadow=True)


def _rows(count: int, base: int) -> list[int]:
    """Each row sits in the hollows of the one below. Empty if the heap cannot hold them all."""
    rows: list[int] = []
    while count > 0 and base > 0:
        rows.append(min(count, base))
        count, base = count - base, base - 1
    return rows if count <= 0 else []


@lru_cache(maxsize=64)
def _heap(count: int, width: float, height: float) -> tuple[float, int]:
    """The largest diameter at which these marbles fit, and how many then lie in the bottom row."""
    options = [
        (min(width / base, height / (1 + _ROW_PITCH * (len(rows) - 1)), _LARGEST), -base)
        for base in range(1, count + 1)
        if (rows := _rows(count, base))
    ]
    diameter, base = max(options)
    return diameter, -base


def _places(count: int, diameter: float, ground: Box) -> list[tuple[float, float]]:
    if not count:
        return []
    base = _heap(count, ground.w, ground.h)[1]
    return [
        (
            ground.cx + (column + (base - level - length) // 2 - (base - level - 1) / 2) * diameter,
            ground.bottom - diameter * (0.5 + _ROW_PITCH * level),
        )
        for level, length in enumerate(_rows(count, base))
        for column in range(length)
    ]
