"""A family's two kinds of token, as taught. Plain data: importing this costs neither OpenCV nor numpy."""

import colorsys
from typing import Annotated, Literal

from msgspec import Meta, Struct

from tablebox.common.errors import Refused
from tablebox.common.text import Msg

Lesson = Literal["empty", "pearls", "karma"]
ColourName = Literal["white", "black", "grey", "red", "orange", "yellow", "green", "blue", "purple", "pink", "brown"]
Level = Annotated[int, Meta(ge=0, le=255)]
Trait = Annotated[float, Meta(ge=-10, le=10)]

# Each name holds up to this hue, in degrees.
_HUES: tuple[tuple[int, ColourName], ...] = (
    (16, "red"),
    (42, "orange"),
    (72, "yellow"),
    (172, "green"),
    (255, "blue"),
    (305, "purple"),
    (340, "pink"),
    (360, "red"),
)


class Kind(Struct, frozen=True):
    """`rgb` and `name` are the colour as a person sees it. Two kinds that differ in shape may share a name.

    `size` is the logarithm of its width over the calibration's diameter; `form` is its height, hole and corners.
    `contrast` is the logarithm of its B, G and R over the floor's, if it was measured.
    """

    rgb: tuple[Level, Level, Level]
    name: ColourName
    size: Trait = 0
    form: tuple[Trait, Trait, Trait] = (1, 0, 0)
    contrast: tuple[Trait, Trait, Trait] | None = None


class Kinds(Struct, frozen=True):
    pearls: Kind
    karma: Kind


class BadLesson(Refused):
    """`lesson` is the teaching picture to take again."""

    def __init__(self, reason: Msg, lesson: Lesson) -> None:
        super().__init__(reason)
        self.lesson = lesson


def colour_name(rgb: tuple[int, int, int]) -> ColourName:
    """What a child would call it. Ivory is white and slate is black."""
    hue, saturation, value = colorsys.rgb_to_hsv(*(level / 255 for level in rgb))
    name = next(name for end, name in _HUES if hue * 360 <= end)
    is_warm = name in ("orange", "yellow")
    if value < 0.33 and saturation < 0.65:
        return "black"
    if saturation < (0.3 if is_warm else 0.15) or value * saturation < 0.13:
        return "white" if value > 0.66 else "grey" if value > 0.38 else "black"
    if name == "orange" and value < 0.62:
        return "brown"
    return "pink" if name == "red" and saturation < 0.5 and value > 0.7 else name
