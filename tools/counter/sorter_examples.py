"""Training examples for the sorter: one view of a crop, untaught or taught by another view."""

import numpy as np

from tablebox.vision.appearance import Candidates, Taught, described, features
from tablebox.vision.network import FORM, SIZE
from tablebox.vision.sorter import KARMA, NEITHER, NOTHING, PEARL, VERDICTS
from tablebox.vision.sorting import MOST_TOGETHER
from tablebox.vision.teaching import ALIKE

from .labels import AT_A_GLANCE, BLACK, MOOT, lab

_SHAPE = np.r_[SIZE, FORM]
_CROP_WIDTH = 8.5  # in tokens


def example(rng, crops):
    """Clues, differences, and the verdicts that would do for each candidate. `crops` holds each crop's views."""
    is_taught = rng.random() < 0.55
    wants_plain = not is_taught and rng.random() < 0.6  # an untaught tray is meant to be white and black
    while True:
        views = _any(rng, crops)
        lesson, view = (views[index] for index in rng.permutation(len(views))[:2])
        if wants_plain and (view.pieces["tone"][view.pieces["kind"] != NEITHER] > BLACK).any():
            continue
        if is_taught and rng.random() < 0.06:
            lesson, view = _in_two_shapes(rng, [lesson, view], _any(rng, crops)[0])
        taught, allowed = _taught(rng, lesson, view, crops) if is_taught else (None, _untaught(view.pieces))
        if allowed is not None:
            allowed = np.column_stack([allowed & view.may_be_token[:, None], view.may_be_nothing])
            if len(kept := _thinned(rng, allowed, is_taught)):
                candidates, allowed = view.candidates.only(kept), allowed[kept]
                if rng.random() < 0.25:
                    candidates, allowed = _crowded(rng, candidates, allowed)
                return *described(_tidied(rng, candidates, allowed), taught), allowed


def _any(rng, crops):
    return crops[rng.integers(len(crops))]


def _untaught(pieces):
    """A pastel may pass for white, and a dark colour for black."""
    levels, is_moot = pieces["colour"] ** (1 / 2.2), pieces["tone"] == MOOT
    allowed = np.eye(3, dtype=bool)[pieces["tone"].clip(max=NEITHER)]
    allowed[:, PEARL] |= is_moot & (levels.min(axis=1) > np.maximum(0.5, 0.8 * levels.max(axis=1)))
    allowed[:, KARMA] |= is_moot & (levels.max(axis=1) < 0.48)
    return allowed


def _taught(rng, lesson, view, crops):
    """What was taught, and the verdicts. Now and then the tray holds a kind other than the one that was taught."""
    lessons, kinds = [lesson, lesson], view.pieces["kind"].copy()
    for other in np.flatnonzero(rng.random(2) < 0.04):
        lessons[other], kinds[kinds == other] = _any(rng, crops)[0], NEITHER
    samples = [(seen.pieces["kind"] == kind) & ~seen.may_be_nothing for kind, seen in enumerate(lessons)]
    if not (len(kinds) and all(sample.any() for sample in samples)):
        return None, None
    pairs = list(zip(lessons, samples, strict=True))
    learnt = [_learnt(rng, seen.candidates, sample) for seen, sample in pairs]
    points, contrasts = map(np.stack, zip(*learnt, strict=True))
    if np.linalg.norm(points[0] - points[1]) < ALIKE:
        return None, None
    colours = lab([seen.pieces["colour"][sample][0] for seen, sample in pairs])
    is_alike = np.linalg.norm(lab(view.pieces["colour"])[:, None] - colours, axis=2) < AT_A_GLANCE
    allowed = np.eye(3, dtype=bool)[kinds]
    allowed[:, :NEITHER] |= is_alike & (allowed[:, NEITHER] & (view.pieces["size"] > 0))[:, None]
    order = rng.permutation(2)
    return Taught(points[order], contrasts[order] if rng.random() < 0.8 else None), allowed[:, [*order, NEITHER]]


def _learnt(rng, candidates, sample):
    """One kind's features and contrast. Each kind has a picture of its own, where its tokens lie another way."""
    chosen = rng.permutation(np.flatnonzero(sample))[: rng.integers(1, 8)]
    point = np.median(features(candidates.traits[chosen]), axis=0)
    contrast = np.median(candidates.contrasts[chosen], axis=0)
    return point + rng.normal(0, 0.3, len(point)), contrast + rng.normal(0, 0.05) + rng.normal(0, 0.015, 3)


def _thinned(rng, allowed, is_taught):
    """A stock is often down to its last few tokens, and a stray is usually alone."""
    is_kept, is_certain = np.ones(len(allowed), bool), allowed.sum(axis=1) == 1
    for verdict, chance in zip(VERDICTS[:NOTHING], (0.2, 0.2, 0.7 * is_taught), strict=True):
        if rng.random() < chance:
            is_kept[rng.permutation(np.flatnonzero(allowed[:, verdict] & is_certain))[rng.integers(3) :]] = False
    return rng.permutation(np.flatnonzero(is_kept))[:MOST_TOGETHER]


def _in_two_shapes(rng, views, model):
    """Two kinds of one colour are rarely rendered. Some of the pearls are given the shape of a token of `model`."""
    pearls = views[0].candidates.traits[views[0].pieces["kind"] == PEARL]
    change = _any(rng, model.candidates.traits) - pearls.sum(axis=0) / max(len(pearls), 1)
    for view in views:
        view = view.only(view.pieces["kind"] != KARMA)
        changed = np.flatnonzero((view.pieces["kind"] == PEARL) & (rng.random(len(view.pieces)) < 0.5))
        view.pieces["kind"][changed] = KARMA
        view.candidates.traits[np.ix_(changed, _SHAPE)] += change[_SHAPE]
        yield view


def _crowded(rng, candidates, allowed):
    """A tray holds more than a crop. Each token that is added is a blend of two of one kind, in a copy of the crop."""
    are_mates = (allowed[:, None] == allowed).all(axis=2) & ~allowed[:, NEITHER:].any(axis=1)
    if not are_mates.any():
        return candidates, allowed
    pairs = np.argwhere(are_mates)
    ones, others = pairs[rng.integers(len(pairs), size=rng.integers(MOST_TOGETHER - len(allowed) + 1))].T
    shares = rng.uniform(-0.3, 0.5, len(ones))
    added = Candidates(*(field[ones] + ((field[others] - field[ones]).T * shares).T for field in candidates))
    added = added._replace(reliefs=added.reliefs.clip(0), chances=candidates.chances[ones], odds=candidates.odds[ones])
    added.places[:] += _CROP_WIDTH * rng.choice([-1, 1], added.places.shape)
    return Candidates(*map(np.concatenate, zip(candidates, added, strict=True))), np.vstack([allowed, allowed[ones]])


def _tidied(rng, candidates, allowed):
    """In even light, and in the virtual tray, tokens of one kind have the very same colour."""
    if rng.random() < 0.12:
        share = min(1, rng.uniform(0.5, 1.3))
        for kind in np.unique(allowed[~allowed[:, NOTHING]], axis=0):
            mates = (allowed == kind).all(axis=1)
            for table in (candidates.colours, candidates.contrasts, candidates.reliefs):
                table[mates] += share * (table[mates].mean(axis=0) - table[mates])
    return candidates
