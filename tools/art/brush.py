"""Strokes that the backdrops share. A picture is 600 high when wide, and 600 wide when tall."""

import math
from random import Random

from tablebox.screen.backdrop import ACCENT, HORIZON, NIGHT


def grey(level):
    return "#" + f"{round(level):02x}" * 3


SHADOW, DUSK, GLOW, WHITE = grey(8), grey(HORIZON), grey(ACCENT), grey(255)


class Painting:
    def __init__(self, width, height, seed):
        self.w, self.h = width, height
        self.chance = Random(seed)
        self.between = self.chance.uniform
        self._parts = []

    def svg(self):
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.w} {self.h}">{"".join(self._parts)}</svg>'

    def add(self, markup):
        self._parts.append(markup)

    def gradient(self, kind, stops, attributes=""):
        """`stops` are (offset, colour, opacity). Returns the paint."""
        name = f"g{len(self._parts)}"
        body = "".join(f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{a}"/>' for at, colour, a in stops)
        self.add(f'<{kind}Gradient id="{name}" {attributes}>{body}</{kind}Gradient>')
        return f"url(#{name})"

    def downward(self, *colours):
        stops = [(index / (len(colours) - 1), colour, 1) for index, colour in enumerate(colours)]
        return self.gradient("linear", stops, 'x2="0" y2="1"')

    def sky(self, *colours):
        self.rect(0, 0, self.w, self.h, self.downward(*colours or (grey(NIGHT), grey(80), DUSK, DUSK)))

    def rect(self, x, y, w, h, fill, opacity=1, radius=0):
        self.add(f'<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="{radius}" fill="{fill}" opacity="{opacity}"/>')

    def disc(self, x, y, radius, fill, opacity=1, squash=1):
        self.add(f'<ellipse cx="{x}" cy="{y}" rx="{radius}" ry="{radius * squash}" fill="{fill}" opacity="{opacity}"/>')

    def shape(self, path, fill, opacity=1):
        self.add(f'<path d="{path}" fill="{fill}" opacity="{opacity}"/>')

    def line(self, path, colour, width, opacity=1):
        self.add(
            f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" opacity="{opacity}"'
            ' stroke-linecap="round" stroke-linejoin="round"/>'
        )

    def hoop(self, x, y, radius, colour, width, opacity=1, squash=1, tilt=0):
        self.add(
            f'<ellipse rx="{radius}" ry="{radius * squash}" transform="translate({x} {y}) rotate({tilt})" fill="none"'
            f' stroke="{colour}" stroke-width="{width}" opacity="{opacity}"/>'
        )

    def glow(self, x, y, radius, colour, strength=0.6, squash=1):
        stops = [(step / 6, colour, strength * (1 - step / 6) ** 2) for step in range(7)]
        self.disc(x, y, radius, self.gradient("radial", stops), squash=squash)

    def mist(self, y, depth, colour, strength):
        stops = [(0, colour, 0), (0.6, colour, strength), (1, colour, 0)]
        self.rect(0, y - depth * 0.6, self.w, depth, self.gradient("linear", stops, 'x2="0" y2="1"'))

    def sparkle(self, x, y, size, colour):
        self.glow(x, y, size * 2.2, colour, 0.5)
        self.shape(
            f"M{x} {y - size}Q{x} {y} {x + size} {y}Q{x} {y} {x} {y + size}Q{x} {y} {x - size} {y}"
            f"Q{x} {y} {x} {y - size}",
            colour,
        )

    def stars(self, count, depth=0.7, colour=WHITE):
        for index in range(count):
            x, y = self.between(0, self.w), self.between(0, self.h * depth)
            if index % 22:
                self.disc(x, y, self.between(0.6, 1.7), colour, self.between(0.2, 0.75))
            else:
                self.sparkle(x, y, self.between(4, 8), colour)

    def fireflies(self, count, colour, top=0.25):
        for _ in range(count):
            x, y, size = self.between(0, self.w), self.between(top, 0.95) * self.h, self.between(1.2, 2.6)
            self.glow(x, y, size * 7, colour, 0.6)
            self.disc(x, y, size, colour, 0.9)

    def hills(self, y, swell, fill):
        phase, pace = self.between(0, 6), self.between(110, 190)
        xs = range(-10, int(self.w) + 20, 10)
        ridge = [(x, y + swell * (math.sin(x / pace + phase) + 0.4 * math.sin(x / 61 + 2 * phase))) for x in xs]
        self.shape(f"M-10 {self.h}" + "".join(f"L{x} {height}" for x, height in ridge) + f"V{self.h}Z", fill)
        return ridge

    def foliage(self, x, y, radius, fill, puffs=16, squash=0.6):
        for _ in range(puffs):
            angle, reach = self.between(0, math.tau), self.between(0.2, 1) * radius
            size = self.between(0.25, 0.42) * radius
            self.disc(x + math.cos(angle) * reach, y + math.sin(angle) * reach * squash, size, fill)

    def leaf(self, x, y, length, angle, fill, opacity=1):
        self.add(
            f'<path d="M0 0Q.45 -.36 1 0Q.45 .36 0 0" fill="{fill}" opacity="{opacity}"'
            f' transform="translate({x} {y}) rotate({angle}) scale({length})"/>'
        )

    def trunk(self, x, ground, top, girth, lean, fill):
        middle = (ground + top) / 2
        self.shape(
            f"M{x - girth * 1.7} {ground}C{x - girth * 0.2} {ground - girth * 1.5} {x - girth * 0.6 - lean} {middle}"
            f" {x + lean - girth * 0.4} {top}h{girth * 0.8}C{x + girth * 0.5 - lean} {middle}"
            f" {x + girth * 0.3} {ground - girth * 1.5} {x + girth * 1.7} {ground}Z",
            fill,
        )

    def tree(self, x, ground, height, fill):
        lean, top = self.between(-0.07, 0.07) * height, ground - height
        self.trunk(x, ground, top, height * 0.055, lean, fill)
        for side in (-1, 1):
            fork = top + height * self.between(0.3, 0.45)
            self.line(
                f"M{x} {fork}q{side * height * 0.16} {-height * 0.08} {side * height * 0.2} {top - fork}",
                fill,
                height * 0.018,
            )
        self.foliage(x + lean, top, height * 0.3, fill, 30, 0.5)

    def pine(self, x, ground, height, fill):
        for tier in range(5):
            y, half = ground - height * (1 - tier * 0.16), height * (0.09 + tier * 0.04)
            self.shape(
                f"M{x} {y}q{half * 0.4} {height * 0.24} {half} {height * 0.32}h{-2 * half}"
                f"q{half * 0.6} {-height * 0.08} {half} {-height * 0.32}",
                fill,
            )
        self.rect(x - height * 0.02, ground - height * 0.1, height * 0.04, height * 0.2, fill)

    def fern(self, x, y, height, lean, fill):
        for step in range(12):
            along = step / 12
            at = (x + lean * along**2 * height, y - height * along)
            for side in (-1, 1):
                self.leaf(*at, height * 0.3 * (1.05 - along), -90 + side * 62 + lean * along * 70, fill)

    def mushroom(self, x, y, size, cap, stem):
        self.glow(x, y - size, size * 3.4, cap, 0.55)
        self.line(f"M{x} {y}q{size * 0.15} {-size * 0.5} 0 {-size}", stem, size * 0.3)
        self.shape(
            f"M{x - size * 0.8} {y - size * 0.85}"
            f"c0 {-size} {size * 1.6} {-size} {size * 1.6} 0q{-size * 0.8} {size * 0.2} {-size * 1.6} 0",
            cap,
        )
        for across, up in ((-0.35, 1.1), (0.1, 1.35), (0.42, 1.05)):
            self.disc(x + across * size, y - up * size, size * 0.1, WHITE, 0.85)

    def orb(self, x, y, radius, light, dark, ringed=False):
        self.glow(x, y, radius * 3.2, light, 0.5)
        self.disc(x, y, radius, self.gradient("radial", [(0, light, 1), (1, dark, 1)], 'cx=".33" cy=".3" r=".8"'))
        self.line(
            f"M{x - radius * 0.8} {y + radius * 0.2}q{radius * 0.8} {radius * 0.3} {radius * 1.6} {-radius * 0.3}",
            light,
            radius * 0.14,
            0.35,
        )
        if ringed:
            self.hoop(x, y, radius * 1.7, light, radius * 0.1, 0.75, 0.26, -18)

    def cloud(self, x, y, size, fill, opacity=1):
        self.add(f'<g opacity="{opacity}">')
        for across, radius in ((-0.7, 0.28), (-0.3, 0.42), (0.2, 0.5), (0.68, 0.32)):
            self.disc(x + across * size, y - radius * size, radius * size, fill)
        self.rect(x - size * 0.7, y - size * 0.3, size * 1.4, size * 0.3, fill)
        self.add("</g>")
