"""The Multivers's own backdrops. Only the home forest is in colour."""

import math

from tools.art.brush import DUSK, GLOW, WHITE, grey


def home(p):
    """A dream forest, whose trees bear worlds for fruit."""
    w, h = p.w, p.h
    p.sky("#120d3d", "#27207a", "#3a4aa0", "#2a8fa3", "#14405e")
    p.glow(w * 0.22, h * 0.25, 380, "#c055d8", 0.42)
    p.glow(w * 0.8, h * 0.2, 340, "#4a7dff", 0.4)
    p.stars(190, 0.6)
    p.glow(w / 2, h * 0.62, 440, "#a6ffe0", 0.55, 0.75)
    for ground, size, count, colour in (
        (0.68, 130, 15, "#347aa6"),
        (0.75, 200, 9, "#27558f"),
        (0.84, 300, 6, "#1d3572"),
    ):
        for index in range(count):
            x = (index + p.between(0.2, 0.8)) * w / count
            if abs(x - w / 2) > size * 0.5:
                p.tree(x, h * ground + 22, size * p.between(0.8, 1.15), colour)
        p.hills(h * ground, 11, colour)
        p.mist(h * ground + 14, 130, "#6fe0d0", 0.2)
    p.hills(h * 0.9, 12, "#111a4a")
    _bower(p, "#0d0f36", "#1a1f5c")
    worlds = (
        (0.05, 86, 25, "#ffd9a0", "#d8507a"),
        (0.16, 50, 15, "#b8ffd9", "#1f8a8a"),
        (0.5, 128, 24, "#ffc6ee", "#7a44c8"),
        (0.85, 52, 16, "#ffe9b8", "#d8782c"),
        (0.955, 100, 23, "#b8f0ff", "#2f62d0"),
    )
    for across, y, radius, light, dark in worlds:
        _lantern(p, across * w, y, radius, light, dark)
    for across, size, cap in (
        (0.03, 24, "#ff7fb8"),
        (0.075, 14, "#ffb86b"),
        (0.93, 15, "#c79bff"),
        (0.972, 26, "#6fe8ff"),
    ):
        p.mushroom(across * w, h * 0.87, size, cap, "#d9d0f5")
    p.fireflies(46, "#ffeea0")


def _lantern(p, x, y, radius, light, dark):
    """A drop of glass with a little world in it. It is not round, or it would be counted with the marbles."""
    p.line(f"M{x} 0V{y - radius * 1.5}", "#8f9ae8", 1.2, 0.5)
    p.glow(x, y, radius * 3.2, light, 0.4)
    p.add(f'<g transform="translate({x} {y}) scale({radius / 20})">')
    p.shape(
        "M0 -34C5 -22 20 -14 20 0A20 20 0 0 1 -20 0C-20 -14 -5 -22 0 -34", p.downward(dark, dark, light, light), 0.9
    )
    p.shape("M-18.5 8Q-6 1 4 7T19 6A20 20 0 0 1 -18.5 8", "#241a5c")
    p.pine(-7, 6, 16, "#241a5c")
    p.shape("M4 9V0L8 -7L12 0V9Z", "#241a5c")
    p.rect(7, 1, 2, 3, "#ffeea0")
    p.sparkle(3, -15, 3, WHITE)
    for angle in (50, 130):
        p.leaf(0, -36, 13, angle, "#2f9a80")
    p.add("</g>")


def _bower(p, dark, lighter):
    """Two great trees that frame the picture and meet overhead."""
    w, h = p.w, p.h
    for x in range(-20, int(w) + 60, 55):
        p.foliage(x, -14 + 62 * abs(2 * x / w - 1) ** 2.5, 62, lighter)
    for edge, side in ((6, 1), (w - 6, -1)):
        p.trunk(edge, h, -20, 58, side * 16, dark)
        p.line(f"M{edge} 190C{edge + side * 40} 90 {edge + side * 130} 40 {edge + side * 290} 4", dark, 17)
        for step in range(5):
            p.fern(
                edge + side * (30 + step * 36),
                h * 0.97,
                p.between(90, 150) - step * 10,
                side * p.between(0.1, 0.6),
                dark,
            )
    for x in range(-20, int(w) + 60, 45):
        y = -30 + 56 * abs(2 * x / w - 1) ** 2.5
        p.foliage(x, y, 56, dark)
        for _ in range(5):
            p.leaf(x + p.between(-25, 25), y + p.between(26, 44), p.between(18, 30), p.between(40, 140), dark)


def portal(p):
    """The whirl that a Réminiscence opens."""
    x, y = (p.w * 0.23, p.h * 0.42) if p.w > p.h else (p.w / 2, p.h * 0.26)
    p.sky(grey(44), grey(70), grey(84))
    p.glow(x, y, 800, grey(150), 0.9)
    for arm in range(9):
        turns = [(arm * math.tau / 9 + step * 0.06, 60 * 1.045**step) for step in range(70)]
        edges = turns + [(a + 0.26, r) for a, r in reversed(turns)]
        p.shape("M" + "L".join(f"{x + r * math.cos(a)} {y + r * math.sin(a)}" for a, r in edges), grey(165), 0.17)
        for angle, radius in turns[14::5]:
            p.disc(x + radius * math.cos(angle), y + radius * math.sin(angle), 1 + radius / 260, GLOW, 0.55)
    p.stars(130, 1)
    for ground, size, level in ((0.9, 110, 58), (0.97, 150, 26)):
        for at, height in p.hills(p.h * ground, 12, grey(level))[::7]:
            p.pine(at, height + 10, size * p.between(0.5, 1), grey(level))


def bubbles(p):
    """A déjà-vu: the forest, seen through a memory."""
    p.sky(grey(56), grey(100), DUSK, grey(84))
    for ray in range(14):
        ends = [(ray + part) * math.pi / 14 for part in (0, 0.5)]
        beam = "".join(f"L{p.w / 2 + 1500 * math.cos(angle)} {1500 * math.sin(angle)}" for angle in ends)
        p.shape(f"M{p.w / 2} -60{beam}", GLOW, 0.07)
    for index in range(8):
        p.tree((index + 0.5) * p.w / 8, p.h * 0.88, p.between(150, 260), grey(88))
    p.hills(p.h * 0.84, 14, grey(70))
    for _ in range(34):
        x, y, radius = p.between(0, p.w), p.between(0, p.h), p.between(3, 7.5) ** 2
        p.disc(x, y, radius, p.gradient("radial", [(0.6, GLOW, 0.02), (1, GLOW, 0.32)]))
        p.line(
            f"M{x - radius * 0.7} {y - radius * 0.2}q{radius * 0.1} {-radius * 0.4} {radius * 0.5} {-radius * 0.5}",
            WHITE,
            radius * 0.08,
            0.5,
        )
    p.stars(70, 1)


def clouds(p):
    """The pause."""
    p.sky()
    p.stars(130)
    for across, down, size in ((0.13, 0.36, 80), (0.86, 0.28, 66), (0.76, 0.52, 44)):
        p.cloud(p.w * across, p.h * down, size, grey(150), 0.45)
    for down, level in ((0.93, 124), (1, 104), (1.07, 84)):
        for x in range(-30, int(p.w) + 100, 150):
            p.cloud(x + p.between(-40, 40), p.h * down + p.between(-10, 14), p.between(95, 130), grey(level))
        p.rect(0, p.h * down - 14, p.w, p.h, grey(level))


def summit(p):
    """The end: a wide sky over the sleeping forest."""
    p.sky(grey(40), grey(66), grey(100), grey(140))
    for step in range(9):
        p.glow(p.w * step / 8, p.h * (0.42 - step * 0.04), 190, grey(170), 0.24)
    p.stars(330, 0.8)
    p.glow(p.w / 2, p.h * 0.95, 520, GLOW, 0.55, 0.4)
    for ground, size, level in ((0.88, 50, 88), (0.95, 84, 34)):
        for x, y in p.hills(p.h * ground, 12, grey(level))[::3]:
            p.pine(x, y + 8, size * p.between(0.5, 1) * (0.6 + abs(2 * x / p.w - 1)), grey(level))
