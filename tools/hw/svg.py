"""Just enough SVG for line drawings."""

from html import escape

INK, FAINT = "#23203a", "#8a879c"


def element(tag: str, content: str = "", **attributes: object) -> str:
    pairs = (
        f'{name.replace("_", "-")}="{round(value, 2) if isinstance(value, float) else value}"'
        for name, value in attributes.items()
    )
    return f"<{tag} {' '.join(pairs)}>{content}</{tag}>\n"


def text(x: float, y: float, words: str, size: float, anchor: str = "start", fill: str = INK, **more: object) -> str:
    """`y` is the middle of the line."""
    baseline = y + 0.35 * size
    return element("text", escape(words), x=x, y=baseline, font_size=size, text_anchor=anchor, fill=fill, **more)


def line(*points: tuple[float, float], stroke: str = INK, fill: str = "none", **more: object) -> str:
    return element("polyline", points=" ".join(f"{x:g},{y:g}" for x, y in points), stroke=stroke, fill=fill, **more)


def circle(x: float, y: float, radius: float, fill: str = "none", stroke: str = INK, **more: object) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=fill, stroke=stroke, **more)


def box(x: float, y: float, width: float, height: float, fill: str = "none", stroke: str = INK, **more: object) -> str:
    return element("rect", x=x, y=y, width=width, height=height, fill=fill, stroke=stroke, **more)


def moved(x: float, y: float, *parts: str) -> str:
    return element("g", "".join(parts), transform=f"translate({x:g} {y:g})")


def document(width: float, height: float, *parts: str, pen: float, unit: str = "") -> str:
    return element(
        "svg",
        box(0, 0, width, height, "white", "none") + "".join(parts),
        xmlns="http://www.w3.org/2000/svg",
        width=f"{width}{unit}",
        height=f"{height}{unit}",
        viewBox=f"0 0 {width} {height}",
        font_family="DejaVu Sans, Verdana, sans-serif",
        stroke_width=pen,
        stroke_linecap="round",
        stroke_linejoin="round",
    )
