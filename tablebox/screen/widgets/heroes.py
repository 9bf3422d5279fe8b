"""A hero as a medallion, as a token in the header, and as a full badge."""

import pygame

from tablebox.common.controls import HERO_CONTROLS
from tablebox.rules.emblems import Emblem
from tablebox.rules.hero import BUTTONS
from tablebox.screen import sprites
from tablebox.screen.area import Area
from tablebox.screen.canvas import Canvas
from tablebox.screen.theme import BODY, CREAM, GOLD, MIST, SKY, SMALL, tinted
from tablebox.screen.widgets import ring
from tablebox.view import HeroBadge, View
from tablebox.view.art import INK

_CONDITION_ICONS = {"wounded": "wound", "possessed": "possession"}  # the others have a drawing of their own name


def medallion(canvas: Canvas, emblem: Emblem, area: Area, portrait: str = "", opacity: float = 1) -> None:
    x, y, side = area.cx, area.cy, area.side
    canvas.icon("medallion", x, y, side, emblem.colour, opacity)
    try:
        picture = sprites.portrait(portrait, canvas.pixels(side * 0.86)) if portrait else None
    except (OSError, pygame.error):
        picture = None
    toy = canvas.toy(emblem.toy, canvas.pixels(side * 1.12))  # it stands out of its frame
    if picture := toy or picture:
        canvas.put(picture, x, y, opacity)
        aside, size = (0.38, 0.32) if toy else (0.3, 0.48)
        canvas.icon(emblem.symbol, x - side * aside, y + side * aside, side * size, emblem.colour, opacity)
    else:
        canvas.icon(emblem.symbol, x, y - side * 0.01, side * 0.84, emblem.colour, opacity)


def token(canvas: Canvas, view: View, hero: HeroBadge, area: Area) -> None:
    """Everything but the name, in a square."""
    touchable(canvas, hero, area)
    side = area.side
    if _is_lit(view, hero):
        canvas.halo(hero.emblem.colour, area, 1.9, 1)
        canvas.icon("disc", area.cx, area.cy, side * 1.1)
    _face(canvas, view, hero, area)
    if marks := _marks(hero):
        canvas.icon(marks[0], area.cx - side * 0.33, area.cy - side * 0.3, side * 0.46)
    if hero.present and view.stock and side >= 22:
        _count(canvas, hero.deja_vus, area.cx + side * 0.32, area.cy + side * 0.3, SKY if hero.deja_vus else MIST)


def strip_height(canvas: Canvas, view: View) -> float:
    rows = -(-len(view.heroes) // _columns(canvas, view))
    return (0, 50, 80, 114)[min(rows, 3)] if rows != 2 or not canvas.tall else 92


def strip(canvas: Canvas, view: View, area: Area) -> None:
    columns = _columns(canvas, view)
    for hero, cell in zip(
        view.heroes, area.at_most(_widest(canvas, view) * columns).grid(len(view.heroes), columns, 4), strict=True
    ):
        _badge(canvas, view, hero, cell)


def _widest(canvas: Canvas, view: View) -> float:
    return min(max(132, *(canvas.width_of(hero.name, BODY + 2) + 64 for hero in view.heroes), 0), 200)


def _columns(canvas: Canvas, view: View) -> int:
    count, most = max(len(view.heroes), 1), 6
    if canvas.tall:
        most = 2 if count in (2, 4) else 3 if count <= 6 else 4
    return -(-count // -(-count // most))


def _badge(canvas: Canvas, view: View, hero: HeroBadge, area: Area) -> None:
    touchable(canvas, hero, area)
    if _is_lit(view, hero):
        canvas.glow(hero.emblem.colour, area.inset(-area.w * 0.3, -area.h * 0.6), 0.9)
    canvas.panel(area, tinted(hero.emblem.colour if hero.present else "#77739c", _is_lit(view, hero)), 13)
    inner, colour = area.inset(4, 3), CREAM if hero.present else MIST
    if area.w >= 112:
        face, words = inner.cut_left(inner.h, 4)
        belongings, name = words.cut_bottom(inner.h * 0.42, 0)
        canvas.text(hero.name, name, BODY + 2, colour, "left", 1 if canvas.width_of(hero.name, SMALL) < name.w else 2)
    else:
        name, upper = inner.inset(0, -1).cut_bottom(13, 0)
        face, belongings = upper.cut_left(upper.h, 2)
        canvas.text(hero.name, name, SMALL, colour, lines=1)
    _face(canvas, view, hero, face)
    _belongings(canvas, hero, belongings)


def _face(canvas: Canvas, view: View, hero: HeroBadge, area: Area) -> None:
    memory = view.memory if view.memory and view.memory.hero == hero.emblem and view.reminiscence else None
    opacity = 1 if hero.present and not hero.inert else 0.45
    medallion(canvas, hero.emblem, area.inset(3) if memory else area, hero.portrait, opacity)
    if memory:
        ring.draw(canvas, area.inset(-1), memory.ring, hero.emblem.colour)
    x, y, side = area.cx + area.side * 0.33, area.cy - area.side * 0.32, max(area.side * 0.46, 13)
    if hero.asking:
        canvas.icon("speech", x, y, side * 1.15, GOLD)
        canvas.text("?" if hero.asking == 1 else hero.asking, Area.around(x, y - side * 0.06, side, side), side, INK)
    elif view.locked and hero.number <= BUTTONS:
        canvas.icon("lock", x, y, side * 0.85)


def _belongings(canvas: Canvas, hero: HeroBadge, area: Area) -> None:
    """Déjà-vus as pictures while there is room, or else as one picture and a number. Then whatever else fits."""
    others = [(mark, "") for mark in _marks(hero)]
    if hero.hit_points:
        others.append(("heart", str(hero.hit_points[0])))
    if hero.powers:
        others.append(("power", str(hero.powers) if hero.powers > 1 else ""))

    def length(items: list[tuple[str, str]], side: float) -> float:
        return sum(side + 1 + canvas.width_of(number, SMALL) for _, number in items)

    side = min(area.h, 19)
    items = [("deja_vu", "")] * min(hero.deja_vus, 4) + others
    if not 0 < hero.deja_vus <= 3 or length(items, side) > area.w:
        items = [("deja_vu" if hero.deja_vus else "no_deja_vu", str(hero.deja_vus)), *others]
    rows = [area]
    if length(items, side) > area.w:
        rows, side = area.grid(2, 1, 0) if area.h >= 24 else rows, min(area.h, 13)
    for icon, number in items:
        if length([(icon, number)], side) > rows[0].w + 4:
            rows = rows[1:]
        if not rows:
            return
        picture, rest = rows[0].cut_left(side, 0)
        canvas.icon(icon, picture.cx, picture.cy, side)
        figure, rows[0] = rest.cut_left(canvas.width_of(number, SMALL) + 1, 0)
        canvas.text(number, figure, SMALL, lines=1)


def _marks(hero: HeroBadge) -> list[str]:
    if not hero.present:
        return ["moon"]
    return [_CONDITION_ICONS.get(condition, condition) for condition in hero.conditions] + (
        ["inert"] if hero.inert else []
    )


def _count(canvas: Canvas, count: int, x: float, y: float, colour: str) -> None:
    canvas.icon("disc", x, y, 15, INK)
    canvas.icon("disc", x, y, 13, colour)
    canvas.text(min(count, 99), Area.around(x, y, 13, 14), SMALL, INK, lines=1)


def _is_lit(view: View, hero: HeroBadge) -> bool:
    return bool(hero.asking) or (hero.number <= BUTTONS and HERO_CONTROLS[hero.number - 1] in view.held)


def touchable(canvas: Canvas, hero: HeroBadge, area: Area) -> None:
    if hero.number <= BUTTONS:
        canvas.target(area, HERO_CONTROLS[hero.number - 1])
