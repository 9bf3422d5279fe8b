"""A backdrop for each motif that a world may choose, in the greys that stand for its Look's colours."""

import math

from tools.art.brush import GLOW, SHADOW, WHITE, grey


def forest(p):
    p.sky()
    p.stars(70, 0.4)
    p.orb(p.w * 0.72, p.h * 0.2, 42, grey(225), grey(175))
    for ground, size, level in ((0.62, 130, 108), (0.74, 210, 80), (0.88, 300, 48)):
        for x, y in p.hills(p.h * ground, 16, grey(level))[:: size // 26]:
            p.pine(x + p.between(-15, 15), y + 14, size * p.between(0.55, 1), grey(level))
        p.mist(p.h * ground + 10, 150, grey(160), 0.35)
    for x in (10, p.w - 10):
        p.pine(x, p.h, p.h * 0.95, grey(14))
    p.hills(p.h * 0.95, 8, grey(14))
    for across in (0.1, 0.14, 0.88):
        p.mushroom(p.w * across, p.h * 0.9, p.between(12, 22), GLOW, grey(170))
    p.fireflies(30, GLOW)


def city(p):
    p.sky()
    p.stars(60, 0.4)
    p.glow(p.w / 2, p.h * 0.7, 560, GLOW, 0.4, 0.6)
    x, y = p.w * 0.62, p.h * 0.17
    p.disc(x, y, 74, grey(112), squash=0.36)
    p.shape(f"M{x + 55} {y}l36 -26v52ZM{x - 22} {y + 30}h44l-7 14h-30Z", grey(112))
    for ground, tallest, level in ((0.7, 230, 104), (0.84, 270, 64), (1, 240, 22)):
        x = -20
        while x < p.w:
            width = p.between(44, 86)
            _house(p, x, p.h * ground - tallest * p.between(0.35, 1) * (0.6 + abs(x / p.w - 0.5)), width, level)
            x += width - 2
        p.mist(p.h * ground, 170, grey(150), 0.22)


def _house(p, x, top, width, level):
    fill, middle = grey(level), x + width / 2
    p.rect(x, top, width, p.h, fill)
    roof = p.chance.choice(("spire", "dome", "chimney"))
    if roof == "spire":
        p.shape(
            f"M{x - 4} {top + 1}Q{middle - 6} {top - 20} {middle} {top - width}Q{middle + 6}"
            f" {top - 20} {x + width + 4} {top + 1}",
            fill,
        )
    elif roof == "dome":
        p.disc(middle, top, width * 0.42, fill)
        p.line(f"M{middle} {top}v{-width * 0.7}", fill, 3)
    else:
        p.rect(x + 8, top - 44, 12, 46, fill)
        for puff in range(5):
            p.disc(x + 16 + puff**1.6 * 5, top - 54 - puff * 15, 7 + puff * 3, grey(140), 0.2 - puff * 0.03)
    for row in range(7):
        for column in range(int(width // 19)):
            if p.chance.random() < 0.26:
                p.rect(x + 9 + column * 17, top + 14 + row * 27, 7, 12, GLOW, 0.9 - level / 190, 3)


def void(p):
    x, y = p.w / 2, p.h * 0.45
    p.sky()
    p.stars(120, 1)
    p.glow(x, y, 420, grey(175), 0.6)
    for radius, petals in ((90, 8), (170, 12), (260, 18), (370, 26), (490, 34)):
        p.hoop(x, y, radius, GLOW, 1.3, 0.22)
        for petal in range(petals):
            angle = math.tau * petal / petals
            p.leaf(x + radius * math.cos(angle), y + radius * math.sin(angle), 74, math.degrees(angle), GLOW, 0.1)
    for across, down, size in ((0.08, 0.3, 50), (0.92, 0.24, 38), (0.15, 0.76, 34), (0.87, 0.7, 60), (0.3, 0.1, 20)):
        left, top = p.w * across - size, p.h * down
        p.shape(
            f"M{left} {top}l{size * 0.5} {size * 0.7}l{size * 0.5} {size * 0.6}l{size * 0.6}"
            f" {-size * 0.7}l{size * 0.4} {-size * 0.6}Z",
            grey(34),
        )
        p.disc(left + size, top, size, grey(140), squash=0.16)
        p.sparkle(left + size, top - size * 0.5, size * 0.3, GLOW)


def ruins(p):
    p.sky()
    p.stars(60, 0.4)
    p.orb(p.w * 0.3, p.h * 0.3, 56, grey(205), grey(150))
    for ground, size, level in ((0.7, 120, 104), (0.82, 210, 66), (0.96, 330, 22)):
        fill, y = grey(level), p.h * ground + 20
        for index in range(int(p.w // (size * 0.9)) + 2):
            x = index * size * 0.95 + p.between(-20, 20)
            if level > 30 or abs(x - p.w / 2) > p.w * 0.3:
                _arch(p, x, y, size * p.between(0.7, 1.1), fill, whole=index % 2 == 0)
        for x, height in p.hills(p.h * ground, 9, fill)[::6]:
            p.foliage(x, height, size * p.between(0.04, 0.13), fill)
        p.mist(y, 140, grey(150), 0.28)
    p.fireflies(30, GLOW)


def _arch(p, x, ground, height, fill, whole):
    girth, span = height * 0.11, height * 0.5
    for left, tall in ((x, height), (x + span, height if whole else height * 0.55)):
        p.shape(f"M{left} {ground}v{-tall}l{girth * 0.5} {-girth * 0.5}l{girth * 0.5} {girth * 0.7}V{ground}Z", fill)
        p.rect(left - girth * 0.2, ground - tall * 0.88, girth * 1.4, girth * 0.35, fill)
    if whole:
        p.line(f"M{x + girth / 2} {ground - height}a{span / 2} {span / 2} 0 0 1 {span} 0", fill, girth)
    for step in range(12):
        p.leaf(
            x + girth * (step % 2),
            ground - height * step / 12,
            girth * 0.9,
            p.between(-60, 50) + 180 * (1 - step % 2),
            fill,
        )


def stars(p):
    p.sky(grey(36), grey(62), grey(100))
    for step in range(12):
        p.glow(p.w * step / 11, p.h * (0.7 - step * 0.05) + p.between(-50, 50), p.between(130, 240), grey(175), 0.3)
    p.stars(380, 1)
    p.orb(p.w * 0.86, p.h * 0.24, 50, grey(200), grey(80), ringed=True)
    p.orb(p.w * 0.1, p.h * 0.2, 18, GLOW, grey(100))
    p.line(f"M{p.w * 0.4} {p.h * 0.14}l110 -40", GLOW, 2, 0.4)
    p.sparkle(p.w * 0.4, p.h * 0.14, 9, WHITE)
    for spread, opacity in ((34, 0.08), (18, 0.14), (6, 0.5)):
        p.disc(p.w * 0.4, p.h * 0.78 + 1100, 1100 + spread, GLOW, opacity)
    p.disc(p.w * 0.4, p.h * 0.78 + 1100, 1100, grey(44))


def blossom(p):
    w, h = p.w, p.h
    p.sky()
    p.stars(50, 0.4)
    p.orb(w * 0.7, h * 0.3, 66, grey(205), grey(160))
    x, y = w * 0.42, h * 0.34
    p.shape(
        f"M{x - 400} {h * 0.8}Q{x - 130} {y + 170} {x - 34} {y}h68Q{x + 130} {y + 170} {x + 400} {h * 0.8}Z", grey(96)
    )
    p.shape(f"M{x - 34} {y}h68l38 56l-34 -14l-18 24l-22 -26l-24 22l-14 -20l-32 14Z", grey(168))
    p.mist(h * 0.72, 190, grey(160), 0.5)
    p.hills(h * 0.78, 16, grey(66))
    for floor in range(4):
        half, top = 62 - floor * 10, h * 0.76 - floor * 42
        p.rect(w * 0.86 - half * 0.55, top, half * 1.1, 70, grey(30))
        p.shape(
            f"M{w * 0.86 - half - 10} {top - 6}q{half * 0.7} 2 {half + 10} -30q{half * 0.3 + 10}"
            f" 32 {half + 10} 30q-8 14 -22 14h{24 - 2 * half}q-14 0 -22 -14",
            grey(30),
        )
        p.rect(w * 0.86 - 5, top + 11, 10, 12, GLOW, 0.8, 2)
    p.hills(h * 0.9, 12, grey(24))
    for start, side in ((0, 1), (w, -1)):
        p.line(
            f"M{start} 120q{side * 110} -10 {side * 170} -60t{side * 130} -40M{start + side * 90}"
            f" 102q{side * 50} 30 {side * 110} 24",
            SHADOW,
            8,
        )
        for _ in range(46):
            reach = p.between(0, 300)
            _flower(p, start + side * reach, 115 - reach * 0.33 + p.between(-44, 40), grey(p.between(150, 205)))
    for _ in range(40):
        p.leaf(p.between(0, w), p.between(0, h), p.between(7, 13), p.between(0, 360), GLOW, 0.55)


def _flower(p, x, y, fill):
    size, turn = p.between(3.5, 6), p.between(0, 1)
    for petal in range(5):
        angle = turn + petal * math.tau / 5
        p.disc(x + size * math.cos(angle), y + size * math.sin(angle), size * 0.72, fill)
    p.disc(x, y, size * 0.36, WHITE)


def circuit(p):
    w, h = p.w, p.h
    p.sky(grey(44), grey(76), grey(124), grey(60))
    for across, down, radius in ((0.06, 0.2, 100), (0.19, 0.06, 54), (0.95, 0.5, 120), (0.82, 0.16, 60)):
        p.hoop(w * across, h * down, radius * 0.66, grey(104), radius * 0.4)
        for tooth in range(10):
            x, y = math.cos(tooth * math.tau / 10) * radius, math.sin(tooth * math.tau / 10) * radius
            p.line(f"M{w * across + x * 0.8} {h * down + y * 0.8}l{x * 0.13} {y * 0.13}", grey(104), radius * 0.24)
    floor = h * 0.72
    for x in range(12, int(w), 34):
        rise, jog, more = p.between(20, floor * 0.45), p.chance.choice((-34, 34)), p.between(10, floor * 0.35)
        p.line(f"M{x} {floor}v{-rise}l{jog} -34v{-more}", grey(170), 2.4, 0.32)
        p.glow(x + jog, floor - rise - 34 - more, 20, GLOW, 0.5)
        p.disc(x + jog, floor - rise - 34 - more, 4, GLOW, 0.75)
    p.rect(0, floor, w, h, grey(30))
    for step in range(-16, 17):
        p.line(f"M{w / 2 + step * 40} {floor}L{w / 2 + step * 150} {h}", grey(170), 1.5, 0.4)
    for step in range(7):
        p.line(f"M0 {floor + (h - floor) * (step / 6) ** 2}H{w}", grey(170), 1.5, 0.4)
    p.glow(w / 2, floor, w * 0.7, GLOW, 0.5, 0.14)
