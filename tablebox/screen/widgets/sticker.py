"""A souvenir, as a sticker with a white edge."""

from tablebox.screen.area import Area
from tablebox.screen.canvas import Canvas
from tablebox.screen.theme import CREAM, GOLD, Style

_STICKER = Style("#5a48b8", "#33287f", CREAM, 1, 1, 3)


def draw(canvas: Canvas, picture: str, area: Area, is_lit: bool = False, toys: tuple[str, ...] = ()) -> None:
    square = area.at_most(area.side, area.side)
    if is_lit:
        canvas.halo(GOLD, square, 1.7, 0.9)
    canvas.panel(square, _STICKER._replace(edge=GOLD) if is_lit else _STICKER, square.side * 0.16)
    side = square.side * (0.56 if len(toys) <= 3 else 0.42)
    winners = [winner for toy in toys if (winner := canvas.toy(toy, canvas.pixels(side)))]
    canvas.icon_in(picture, square.cut_top(square.side * (0.8 if winners else 1), 0)[0].inset(square.side * 0.11))
    for place, winner in enumerate(winners):
        x = square.x + side * 0.42 + (square.side - side * 0.84) * place / max(len(winners) - 1, 1)
        canvas.put(winner, x, square.bottom - side * 0.5)
