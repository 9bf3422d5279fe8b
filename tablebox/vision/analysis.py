"""Several looks at one tray, pooled into a reading. Each look mirrors and scales the picture differently."""

import math
from typing import Literal

import cv2
import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from tablebox.vision.appearance import Candidates
from tablebox.vision.colours import AROUND, measure, points, sampled
from tablebox.vision.exposure import Exposure, is_blank, overexposed
from tablebox.vision.identification import Identified, identify, read_dice
from tablebox.vision.kinds import Kinds
from tablebox.vision.network import SIZE, TOKEN_PX, Image, Maps, Network, median
from tablebox.vision.observation import Count, Die, Outline, Sighting, Token, tally
from tablebox.vision.perspective import Perspective
from tablebox.vision.pieces import TOKEN_AREA, Peaks, between_peaks, find_peaks, is_heaped, most_junk, unexplained
from tablebox.vision.region import Region
from tablebox.vision.sharpness import blur
from tablebox.vision.sorter import KARMA, NEITHER, NOTHING, PEARL
from tablebox.vision.sorting import sort

Doubt = Literal["dark", "covered", "unsure"]

_LOOKS = ((0, 1.0), (3, 1.15), (5, 1.0), (6, 1.15), (1, 0.92), (2, 1.08))  # mirror image, zoom
_CLOSE, _WIDE = 0.35, 2.5  # tokens seen beyond the outline

# Chosen on generated trays that the network was not trained on (tools/counter/evaluate.py).
SURE_AT_ONCE = 0.45  # a margin that needs no second look
_SURE_AFTER_TWO, _SURE_AFTER_MORE = 0.6, 0.3  # once the first look has left a doubt
SURE = 0.25  # the least margin after all the looks
_HIDING_AREA, _FOREIGN_AREA, _GLARE_AREA = 0.25, 0.35, 4  # in tokens
_PALE = 130  # the level, in every channel, of a kind that glare can hide
_OVERLOOKED = (0.15, 0.5)  # chances of a token without a peak, for margins of 1 and 0
_JUNK = (0.12, 0.36)  # chances of junk, likewise
_FAINT = 0.15  # a token's contrast with the floor
_HINT_OF_COVER, _PLAIN_COVER = 0.15, 0.85
_SOFT, _BLURRED = (0.09, 0.125), 0.15  # widths of the edges, in tokens
_SOFT_COST = (0, 0.25)  # in margin: on a soft picture, the networks are wrong more often than they think


class Reading(Struct, frozen=True):
    """`margin` is how far the least clear decision was from a toss-up, 0 to 1. `diameter` is as measured."""

    tokens: tuple[Token, ...]
    doubt: Doubt | None
    margin: float
    diameter: float
    evidence: float  # about the number of clear pieces of the expected size
    has_foreign: bool  # something that is neither pearl, karma, die nor figurine
    is_dim: bool
    dice: tuple[Die, ...] = ()
    is_blurred: bool = False
    sightings: dict[Die, Sighting] = {}
    has_glare: bool = False

    @property
    def count(self) -> Count:
        return tally(self.tokens)

    @property
    def is_sure(self) -> bool:
        return self.doubt is None


class Analysis:
    """`tokens` are the peaks taken for tokens, of whatever kind, and `contrasts` are theirs."""

    reading: Reading

    def __init__(
        self,
        network: Network,
        picture: Image,
        outline: Outline | None,
        diameter: float,
        kinds: Kinds | None,
        perspective: Perspective,
    ) -> None:
        self._network, self._kinds, self._perspective = network, kinds, perspective
        self.region, self.looks = Region(picture, outline, diameter, _CLOSE), 0
        self._maps: Image | float = 0.0
        self._traits: Image | float = 0.0
        self._is_reached = False
        self.look(picture)
        is_suspect = not self.is_done or _area(self.region, self.chances.cover > _HINT_OF_COVER) > 0.1
        if outline and is_suspect and self.reading.doubt not in ("dark", "covered"):
            # Fingertips over the rim look like tokens. They are known by the hand behind them.
            wide = Region(picture, outline, diameter, _WIDE)
            odds = wide.maps(network, self._exposure.corrected(wide.cut(picture)))[0]
            self._is_reached = _has_hand(wide, Maps(*_chances(odds)))
            if self._is_reached:
                self.reading = replace(self.reading, doubt="covered")

    @property
    def places(self) -> Image:
        """Where `tokens` lie in the picture."""
        return self.region.to_pixels(self.tokens.cells)

    @property
    def is_done(self) -> bool:
        """Whether another look is unlikely to change anything."""
        if self.looks == 1:
            # A single look can miss a token that a figurine half hides, or one of a kind that has the floor's colour.
            has_figurine = _area(self.region, self.chances.figurine > 0.5) > _HIDING_AREA
            has_faint = (abs(self.contrasts) < _FAINT).all(axis=1).sum() > 1
            is_clear = self.reading.margin >= SURE_AT_ONCE and not has_figurine and not has_faint
        else:
            is_clear = self.reading.margin >= (_SURE_AFTER_TWO if self.looks == 2 else _SURE_AFTER_MORE)
        return self.looks >= len(_LOOKS) or is_clear or self.reading.doubt in ("dark", "covered")

    def look(self, picture: Image) -> None:
        """Add the same picture, or a later one of the same still scene."""
        turn, zoom = _LOOKS[self.looks % len(_LOOKS)]
        cut = self.region.cut(picture, zoom)
        self._exposure, edge_width = Exposure(picture, cut), blur(cut) / (zoom * TOKEN_PX)
        picture, cut = self._exposure.corrected(picture), self._exposure.corrected(cut)
        odds, traits = self.region.maps(self._network, cut, turn)
        self._maps, self._traits = self._maps + _chances(odds), self._traits + traits
        self.looks += 1
        self.chances = Maps(*np.divide(self._maps, np.float32(self.looks)))
        peaks = find_peaks(self.chances, np.divide(self._traits, np.float32(self.looks)))
        self.reading = self._read(picture, peaks, edge_width, self._has_glare(cut))

    def _has_glare(self, cut: Image) -> bool:
        """Whether so much of the floor has turned white that pale tokens may be lost in it."""
        kinds = self._kinds
        is_pale = kinds is None or max(min(kinds.pearls.rgb), min(kinds.karma.rgb)) > _PALE
        return is_pale and _area(self.region, overexposed(cut, self.chances.thing < 0.5)) > _GLARE_AREA

    def _read(self, picture: Image, seen: Peaks, edge_width: float, has_glare: bool) -> Reading:
        region, exposure = self.region, self._exposure
        is_inside = np.array([region.holds(x, y) for x, y in region.to_pixels(seen.cells).tolist()], bool)
        peaks = seen.only(is_inside)
        pieces = identify(self._network, picture, region, peaks)
        dice, sightings = read_dice(picture, region, pieces, self._perspective)
        self.candidates = _candidates(picture, region, self.chances, peaks, pieces)
        verdicts, margins = sort(self.candidates, self._kinds)
        is_there, is_token = verdicts != NOTHING, ~pieces.is_die
        is_token[is_token] = is_there
        self.tokens, stocks = peaks.only(is_token), verdicts[is_there]
        self.contrasts = self.candidates.contrasts[is_there]
        is_piece = ~is_inside
        is_piece[is_inside] = is_token | pieces.is_die
        tokens = tuple(
            Token(x, y, "black" if stock == KARMA else "white")
            for (x, y), stock in zip(pieces.places[is_token].tolist(), stocks.tolist(), strict=True)
            if stock != NEITHER
        )
        junk_margin = np.interp(most_junk(self.chances, region.inside), _JUNK, (1, 0))
        has_foreign = bool(
            junk_margin < SURE
            or (margins[verdicts == NEITHER] == 0).any()
            or _area(region, unexplained(self.chances, seen.only(is_piece))) > _FOREIGN_AREA
        )
        overlooked = between_peaks(self.chances, seen).max(where=region.inside, initial=0)
        every_margin = [*margins, *pieces.margins, junk_margin, np.interp(overlooked, _OVERLOOKED, (1, 0))]
        is_spoilt = has_foreign or has_glare or exposure.is_washed_out or is_heaped(self.tokens)
        if_sharp = 0 if is_spoilt else float(np.min(every_margin))
        margin = 0 if edge_width > _BLURRED else max(if_sharp - float(np.interp(edge_width, _SOFT, _SOFT_COST)), 0)
        is_blurred = edge_width > _BLURRED or margin < SURE <= if_sharp
        doubt: Doubt | None = None
        if exposure.is_dark:
            doubt = "dark"
        elif self._is_reached or _has_hand(region, self.chances) or (not tokens and is_blank(picture)):
            doubt = "covered"
        elif margin < SURE:
            doubt = "unsure"
        diameter, evidence = self._measure(self.tokens if len(stocks) else peaks.only(pieces.is_die), stocks)
        return Reading(
            tokens,
            doubt,
            margin,
            diameter,
            evidence,
            has_foreign,
            exposure.is_dim,
            dice,
            is_blurred,
            sightings,
            has_glare,
        )

    def _measure(self, pieces: Peaks, stocks: Image) -> tuple[float, float]:
        """The diameter, and the evidence for it. Taught kinds may differ in size: the diameter is theirs to scale."""
        sizes = pieces.traits[:, SIZE]
        if self._kinds and len(stocks):
            sizes = sizes - np.where(stocks == PEARL, self._kinds.pearls.size, self._kinds.karma.size)
        evidence = float((np.maximum(pieces.token, pieces.die) ** 4 * np.exp(-2 * sizes**2)).sum())
        return self.region.diameter * (math.exp(median(sizes)) if len(sizes) else 1), evidence


def _candidates(picture: Image, region: Region, chances: Maps, peaks: Peaks, pieces: Identified) -> Candidates:
    bare = (1 - np.maximum(chances.thing, chances.rim)) * region.inside
    measured = measure(picture, pieces.places, pieces.widths, sampled(bare, points(peaks.cells, peaks.widths, AROUND)))
    everything = Candidates(peaks.traits, *measured, pieces.places / region.diameter, peaks.token, pieces.token_odds)
    return everything.only(~pieces.is_die)


def _chances(odds: Image) -> Image:
    chances: Image = 0.5 + 0.5 * np.tanh(odds / 2)
    return chances


def _area(region: Region, cells: Image) -> float:
    """Inside the outline, in tokens."""
    return np.count_nonzero(cells & region.inside) / TOKEN_AREA


def _has_hand(region: Region, chances: Maps) -> bool:
    """Only patches that are plainly a hand somewhere count. A bare stretch of rim can look a little like an arm."""
    plain = chances.cover > _PLAIN_COVER
    if not plain.any():
        return False
    patches = cv2.connectedComponents((chances.cover > 0.4).astype(np.uint8))[1]
    return _area(region, np.isin(patches, patches[plain])) > _HIDING_AREA
