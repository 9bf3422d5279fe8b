"""Learns a family's two kinds of token from three pictures: the empty tray, only pearls, only karma."""

import math
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tablebox.common.errors import Refused
from tablebox.common.text import say
from tablebox.vision.analysis import Analysis
from tablebox.vision.appearance import features, features_of
from tablebox.vision.counter import Counter
from tablebox.vision.floor import Floor
from tablebox.vision.kinds import BadLesson, Kind, Kinds, Lesson, colour_name
from tablebox.vision.network import COLOUR, FORM, SIZE, Image
from tablebox.vision.observation import Outline, Token
from tablebox.vision.pictures import load

_LOOKS = 4
_CLEAR = 0.85  # the chance at which a peak is plainly a token
_FAINT = 5.0  # in CIE Lab: a kind any closer to the floor's colour vanishes on it
_WIDEST_RATIO = 2.4  # between the kinds' widths: the network knows no larger one
ALIKE, _APART = 3.0, 5.0  # in the units of `features`


class _Sample(NamedTuple):
    """A picture's clearest tokens, one to a row."""

    traits: Image
    contrasts: Image


def teach(
    counter: Counter, empty: Image | None, pearls: Image, karma: Image, outline: Outline | None, diameter: float | None
) -> tuple[Kinds, float]:
    """The kinds, and the diameter to count them with. Raises `BadLesson`."""
    pictures: dict[Lesson, Image] = {"pearls": pearls, "karma": karma}
    widths = [token_width(counter, picture, outline, diameter, lesson) for lesson, picture in pictures.items()]
    if max(widths) > _WIDEST_RATIO * min(widths):
        raise BadLesson(say("vision.sizes_apart"), "karma")
    diameter = math.sqrt(math.prod(widths))
    if empty is not None and (_analysed(counter, empty, outline, diameter, "empty").tokens.token > _CLEAR).any():
        raise BadLesson(say("vision.not_empty"), "empty")
    samples = {lesson: _sample(counter, picture, outline, diameter, lesson) for lesson, picture in pictures.items()}
    for lesson, other in zip(samples, reversed(samples.values()), strict=True):
        if _is_mixed(features(samples[lesson].traits), features(other.traits)):
            raise BadLesson(say(f"vision.mixed_{lesson}"), lesson)
    kinds = Kinds(*map(_kind, samples.values()))
    if math.dist(*features_of(kinds.pearls, kinds.karma)) < ALIKE:
        raise BadLesson(say("vision.too_alike"), "karma")
    return kinds, diameter


def teach_from_files(
    counter: Counter,
    empty: Path | None,
    pearls: Path | None,
    karma: Path | None,
    outline: Outline | None,
    diameter: float | None,
) -> tuple[Kinds | None, float | None]:
    """With neither kind's picture there is nothing to learn, and the empty tray's is not needed."""
    if pearls is None and karma is None:
        return None, diameter
    if pearls is None or karma is None:
        raise Refused(say("vision.lesson_missing", option="--karma" if pearls else "--pearls"))
    try:
        return teach(counter, load(empty) if empty else None, load(pearls), load(karma), outline, diameter)
    except BadLesson as bad:
        name = str({"empty": empty, "pearls": pearls, "karma": karma}[bad.lesson])
        raise Refused(say("vision.bad_lesson", name=name, cause=bad.reason)) from bad


def token_width(counter: Counter, picture: Image, outline: Outline | None, hint: float | None, lesson: Lesson) -> float:
    """The hint may be the width of the other kind, and far from this one's."""
    for diameter in (hint, None) if hint else (None,):
        analysis = counter.analyse(picture, outline, diameter)
        if analysis.reading.evidence > 0.5 and len(analysis.tokens.token):
            return analysis.reading.diameter
    _require_view(analysis, lesson)
    raise BadLesson(say(f"vision.no_{lesson}"), lesson)


def _analysed(counter: Counter, picture: Image, outline: Outline | None, diameter: float, lesson: Lesson) -> Analysis:
    analysis = counter.analyse_at(picture, outline, diameter)
    while analysis.looks < _LOOKS:
        analysis.look(picture)
    _require_view(analysis, lesson)
    return analysis


def _require_view(analysis: Analysis, lesson: Lesson) -> None:
    if analysis.reading.doubt == "dark":
        raise BadLesson(say("vision.more_light"), lesson)
    if analysis.reading.doubt == "covered":
        raise BadLesson(say("vision.uncover"), lesson)


def _sample(counter: Counter, picture: Image, outline: Outline | None, diameter: float, lesson: Lesson) -> _Sample:
    analysis = _analysed(counter, picture, outline, diameter, lesson)
    is_clear = analysis.tokens.token > _CLEAR * analysis.tokens.token.max(initial=0)
    places = tuple(Token(x, y, "white") for x, y in analysis.places[is_clear].tolist())
    if not places or Floor(picture, outline, diameter, places).contrast(places) < _FAINT:
        raise BadLesson(say(f"vision.faint_{lesson}"), lesson)
    return _Sample(analysis.tokens.traits[is_clear], analysis.contrasts[is_clear])


def _is_mixed(points: Image, others: Image) -> bool:
    """Whether some of these tokens are like those of the other picture, and others plainly are not."""
    typical = others[np.linalg.norm(others[:, None] - others, axis=2).sum(axis=1).argmin()]
    distances = np.linalg.norm(points - typical, axis=1)
    return bool(distances.max() > max(_APART + distances.min(), 3 * distances.min()))


def _kind(sample: _Sample) -> Kind:
    traits, contrast = (np.median(table, axis=0).astype(float).round(3) for table in sample)
    rgb = tuple(np.rint(traits[COLOUR].clip(0, 1) * 255).astype(int).tolist())
    return Kind(rgb, colour_name(rgb), float(traits[SIZE]), tuple(traits[FORM].tolist()), tuple(contrast.tolist()))
