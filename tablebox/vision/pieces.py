"""From the network's maps to the tokens and dice that lie in a region, and to whatever else does."""

from typing import NamedTuple

import cv2
import numpy as np

from tablebox.vision.network import FORM, SIZE, STRIDE, TOKEN_PX, Image, Maps

TOKEN_CELLS = TOKEN_PX / STRIDE
_FAINTEST = 0.2  # lower peaks are not worth a thought
_REACH = 0.5  # in widths: no other piece has its centre this close
_SPOT = 0.4  # in widths: how far a piece shows on the map of centres
_BODY = 0.75  # in widths: all of a piece lies within this, a die's corners and sides included
_ROUND = 0.7  # the least height of a marble or a bead, in widths. Flatter tokens overlap without hiding each other.
_STACKED = 0.8  # in widths: two round tokens on the floor are about 1 apart
_FIGURINE_SAY = 0.6  # how much a figurine's chance takes from that of junk


class Peaks(NamedTuple):
    """Where a token or a die may lie, best first. Each field has one row a peak."""

    cells: Image  # column and row, to a fraction
    token: Image  # chances
    die: Image
    traits: Image

    @property
    def widths(self) -> Image:
        """In cells."""
        widths: Image = np.exp(self.traits[:, SIZE].clip(-0.7, 0.9)) * TOKEN_CELLS
        return widths

    def only(self, chosen: Image) -> "Peaks":
        return Peaks(*(field[chosen] for field in self))


def find_peaks(maps: Maps, traits: Image) -> Peaks:
    """No two are closer than pieces can lie."""
    presence = maps.token + maps.die
    smooth = cv2.GaussianBlur(presence, (5, 5), 0.8)
    is_peak = (smooth >= cv2.dilate(smooth, np.ones((3, 3), np.uint8))) & (presence > _FAINTEST)
    rows, columns = np.divmod(np.flatnonzero(is_peak), presence.shape[1])
    padded = cv2.copyMakeBorder(smooth, 1, 1, 1, 1, cv2.BORDER_REPLICATE)
    left, right = padded[rows + 1, columns], padded[rows + 1, columns + 2]
    up, down = padded[rows, columns + 1], padded[rows + 2, columns + 1]
    top = smooth[rows, columns]
    offsets = [
        (after - before) / (4 * top - 2 * (before + after) + 1e-6) for before, after in [(left, right), (up, down)]
    ]
    cells = np.column_stack([columns + offsets[0], rows + offsets[1]])
    peaks = Peaks(cells, maps.token[rows, columns], maps.die[rows, columns], _sampled(traits, (cells - 0.5) / 2))
    taken, kept, reaches = np.zeros(presence.shape, np.uint8), [], np.rint(peaks.widths * _REACH).astype(int).tolist()
    for index in np.argsort(-top).tolist():
        place = int(columns[index]), int(rows[index])
        if not taken[place[::-1]]:
            cv2.circle(taken, place, reaches[index], (1,), -1)
            kept.append(index)
    return peaks.only(np.array(kept, int))


def is_heaped(tokens: Peaks) -> bool:
    """Whether a round token rests on others, where it may hide one."""
    balls = tokens.only(tokens.traits[:, FORM.start] > _ROUND)
    places, widths = balls.cells, balls.widths
    is_close = np.linalg.norm(places[:, None] - places, axis=2) < _STACKED * (widths[:, None] + widths) / 2
    return bool(np.triu(is_close, 1).any())


def bodies(shape: tuple[int, ...], pieces: Peaks, reach: float) -> Image:
    """The cells within `reach` widths of a piece's centre."""
    return circles(shape, pieces.cells, pieces.widths * reach).view(bool)


def circles(shape: tuple[int, ...], centres: Image, radii: Image) -> Image:
    """A mask of 0 and 1, drawn to an eighth of a pixel."""
    mask = np.zeros(shape, np.uint8)
    places, sizes = (np.rint(lengths * 8).astype(int).tolist() for lengths in (centres, radii))
    for place, radius in zip(places, sizes, strict=True):
        cv2.circle(mask, place, radius, (1,), -1, shift=3)
    return mask


def between_peaks(maps: Maps, peaks: Peaks) -> Image:
    """The token map without the peaks' own spots. A marble on top of others joins theirs, and has no peak."""
    left: Image = maps.token * ~bodies(maps.token.shape, peaks, _SPOT)
    return left


def unexplained(maps: Maps, pieces: Peaks) -> Image:
    """The cells of anything on the floor that is about as large as a token, and is neither piece nor figurine."""
    square = np.ones((3, 3), np.uint8)
    figurines = cv2.dilate((maps.figurine > 0.4).view(np.uint8), square, iterations=2).view(bool)
    left = (maps.thing > 0.7) & ~figurines & ~bodies(figurines.shape, pieces, _BODY)
    return cv2.morphologyEx(left.view(np.uint8), cv2.MORPH_OPEN, square) > 0


def most_junk(maps: Maps, inside: Image) -> float:
    """The greatest chance that a token-sized patch is junk. A figurine gets the benefit of the doubt."""
    return float(cv2.blur((maps.junk - _FIGURINE_SAY * maps.figurine) * inside, (5, 5)).max())


def _sampled(planes: Image, places: Image) -> Image:
    """One row for each place, blended from the four cells round it."""
    places = places.clip(0, np.subtract(planes.shape[:0:-1], 1.001))
    (columns, rows), (across, down) = places.astype(int).T, (places % 1).T
    upper, lower = (
        planes[:, at, columns] * (1 - across) + planes[:, at, columns + 1] * across for at in (rows, rows + 1)
    )
    blended: Image = (upper * (1 - down) + lower * down).T
    return blended
