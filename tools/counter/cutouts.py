"""Render figurines laid in trays, and score their cut-outs: python -m tools.counter.cutouts FOLDER TRAYS [--first N]

The figurine lies clear of the tokens, or has pushed some aside, or one has rolled up against it, or the tray has slid
meanwhile. Pictures that the folder already has are kept.
"""

import argparse
import collections
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from tablebox.common.errors import Refused
from tablebox.vision.cutout import cut_out
from tablebox.vision.network import Image
from tablebox.vision.pictures import load

from . import camera_effects, shapes
from .decor import DECORS, decorated
from .scenes import Room, Scene, fill, furnish
from .textures import any_colour, log_uniform, pick, skin_colour
from .tracer import View, trace

CASES = ("clear", "pushed", "rolled", "slid")
GOOD = 0.75  # intersection over union
UNIT, WIDTH, HEIGHT = 34, 640, 544
_FLOORS = {"felt": 5, "wood": 2, "cork": 1, "card": 1, "grey": 1}

Limb = tuple[Image, Image, float]  # its ends, and its radius


def _limbs(rng: Generator) -> list[list[Limb]]:
    """Of a person or a beast lying flat, grouped by paint."""
    length, turn, middle = rng.uniform(3, 4.6), shapes.spin(rng.uniform(0, 7))[:2, :2], rng.normal(0, 0.4, 2)

    def limb(x: float, y: float, to_x: float, to_y: float, radius: float) -> Limb:
        return middle + turn @ (x, y) * length, middle + turn @ (to_x, to_y) * length, radius * length

    if rng.random() < 0.3:
        trunk = [limb(-0.15, 0, 0.15, 0, rng.uniform(0.1, 0.15)), limb(-0.2, 0, -0.48, rng.normal(0, 0.1), 0.03)]
        legs = [limb(x, 0, x + rng.normal(0, 0.05), 0.3, 0.045) for x in (-0.15, 0.15)]
        return [[limb(0.2, 0, 0.35, -0.18, 0.05), limb(0.35, -0.18, 0.42, -0.17, 0.08)], trunk, legs]
    arms = [limb(0, -0.2, 0.3 * side, rng.uniform(-0.35, 0.1), 0.04) for side in (-1, 1)]
    legs = [limb(0.04 * side, 0.05, rng.uniform(0.08, 0.22) * side, 0.45, 0.052) for side in (-1, 1)]
    head = limb(0, -0.37, 0, -0.38, rng.uniform(0.09, 0.13))
    return [[head], [limb(0, -0.17, 0, 0.03, rng.uniform(0.08, 0.12)), *arms], legs]


def _figurine(rng: Generator, limbs: list[list[Limb]]) -> list[shapes.Part]:
    paints = {
        "painted": [skin_colour(rng), any_colour(rng), any_colour(rng)],
        "plastic": [any_colour(rng)] * 3,
        "grey": [np.full(3, log_uniform(rng, 0.04, 0.7))] * 3,
    }[pick(rng, {"painted": 2, "plastic": 1, "grey": 1})]
    height, roughness = max(radius for group in limbs for *_, radius in group), rng.uniform(0.25, 0.6)
    return [
        shapes.limb(np.append(start, height), np.append(end, height), radius, radius, finish, shapes.FIGURINE)
        for group, paint in zip(limbs, paints, strict=True)
        for finish in [shapes.Finish(tuple(paint), roughness, 0.04)]
        for start, end, radius in group
    ]


def _gaps(places: Image, limbs: list[list[Limb]]) -> Image:
    """From each place to the figurine."""
    axes = [(np.linspace(start, end, 12), radius) for group in limbs for start, end, radius in group]
    gaps: Image = np.min([np.linalg.norm(places[:, None] - axis, axis=2).min(1) - radius for axis, radius in axes], 0)
    return gaps


def _moved(rng: Generator, room: Room, scene: Scene, limbs: list[list[Limb]], gap: float, token: int | None) -> Scene:
    """Tokens nearer than `gap` to the figurine go to the nearest free place, and so does `token`."""
    pieces, parts = scene.pieces.copy(), scene.parts
    for number, piece in enumerate(pieces[: scene.inside]):
        here, radius = piece["at"][:2], piece["size"] / 2
        if number == token or _gaps(here[None], limbs)[0] < radius + gap:
            places = room.tray.confine(rng.uniform(-1, 1, (4000, 2)) * room.tray.half, np.full(4000, radius))
            others = np.delete(pieces["at"][:, :2], number, axis=0)
            room_left = _gaps(places, limbs) - radius - gap
            is_free = (np.linalg.norm(places[:, None] - others, axis=2).min(axis=1) > 2 * radius) & (room_left > 0)
            cost = room_left if number == token else np.linalg.norm(places - here, axis=1)
            step = np.append(places[np.where(is_free, cost, np.inf).argmin()] - here, 0)
            parts = [part.placed(step) if part.label == shapes.PIECE + number else part for part in parts]
            piece["at"] += step
    return replace(scene, parts=parts, pieces=pieces)


def render(seed: int, case: str) -> tuple[Image, Image, Image]:
    """The tray before, the tray with the figurine, and the figurine's true outline."""
    rng = np.random.default_rng([seed, len(CASES)])
    room = furnish(rng, pick(rng, _FLOORS), width=rng.uniform(5.8, 7), slant=0.1)
    room = decorated(rng, room, DECORS[rng.integers(len(DECORS) - 1)]) if rng.random() < 0.3 else room
    limbs, before = _limbs(rng), fill(rng, room, *rng.integers(3, 11, 2))
    before = before if case == "pushed" else _moved(rng, room, before, limbs, 0.5, None)
    after = _moved(rng, room, before, limbs, 0, int(rng.integers(before.inside)) if case == "rolled" else None)
    after = replace(after, parts=[*after.parts, *_figurine(rng, limbs)])
    view = later_view = View.of(room.eye, np.zeros(3), rng.normal(0, 0.08), UNIT, WIDTH, HEIGHT)
    if case == "slid":  # a floor's pattern is fixed in space, so the camera moves, and the table is put back below
        slide, turn = np.append(rng.uniform(-0.7, 0.7, 2), 0), shapes.spin(rng.uniform(-0.06, 0.06))
        later_view = replace(view, eye=turn @ view.eye + slide, axes=turn @ view.axes)
    (old, old_labels), (new, labels) = trace(before, view, seed, side=3), trace(after, later_view, seed + 1, side=3)
    new = np.where(((labels == shapes.TABLE) & (old_labels == shapes.TABLE))[..., None], old, new)
    return _photo(seed, old, rng), _photo(seed, new, rng), (labels == shapes.FIGURINE).astype(np.uint8) * 255


def _photo(seed: int, lights: Image, rng: Generator) -> Image:
    """The lamps and the camera are the seed's. The exposure drifts, and the grain is fresh."""
    room = np.random.default_rng(seed)
    picture = camera_effects.develop(room, camera_effects.mix(room, lights.astype(np.float16, order="C")))
    photo: Image = (picture * rng.uniform(0.92, 1.08) + rng.normal(0, 1.5, picture.shape)).clip(0, 255)
    return photo.astype(np.uint8)


def verdict(before: Image, picture: Image, outline: Image) -> str:
    try:
        cutout = cut_out(picture, before)
    except Refused:
        return "refused"
    found, wanted = np.zeros(outline.shape[:2], bool), outline[..., 0] > 127
    height, width = cutout.pixels.shape[:2]
    found[cutout.y : cutout.y + height, cutout.x : cutout.x + width] = cutout.pixels[..., 3] > 127
    return "good" if (found & wanted).sum() >= GOOD * (found | wanted).sum() else "poor"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("trays", type=int)
    parser.add_argument("--first", type=int, default=0, help="the first seed: others give other trays")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    table = {case: collections.Counter[str]() for case in CASES}
    for seed in range(options.first, options.first + options.trays):
        case = CASES[seed % len(CASES)]
        paths = [options.folder / f"{seed:03}-{case}-{name}.png" for name in ("before", "toy", "outline")]
        if not paths[-1].exists():
            for path, picture in zip(paths, render(seed, case), strict=True):
                cv2.imwrite(str(path), picture)
        table[case][verdict(*map(load, paths))] += 1
    print("| Case | Number | Good | Refused | Poor |\n|---|---|---|---|---|")
    for case, verdicts in table.items():
        print(f"| {case} | {verdicts.total()} | {verdicts['good']} | {verdicts['refused']} | {verdicts['poor']} |")


if __name__ == "__main__":
    main()
