"""A close look at a peak that is not plainly a token: is it one, or a die, or only a shadow?"""

from typing import NamedTuple

import cv2
import numpy as np

from tablebox.vision.network import CLOSE_UP_PX, CLOSE_UP_WIDTHS, COCKED, FACES, NO_PIECE, TOKEN, Image, Network
from tablebox.vision.region import resized

_VIEWS = ((0, 1.0), (135, 0.9), (250, 1.1), (20, 0.95), (305, 1.05))  # degrees, zoom
_PLAIN_FACE, _PLAIN = 0.97, 0.85  # chances that need no second view: a face has no map to back it


class CloseUp(NamedTuple):
    """Chances, and the `LEAN` that it has if it is a die."""

    nothing: float
    token: float
    faces: Image
    cocked: float
    lean: Image

    @property
    def die(self) -> float:
        return float(self.faces.sum()) + self.cocked


def examine(network: Network, picture: Image, x: float, y: float, width: float) -> CloseUp:
    side = round(1.4 * CLOSE_UP_WIDTHS * width)
    scaled = round(side * CLOSE_UP_PX / (CLOSE_UP_WIDTHS * width))
    around = resized(cv2.getRectSubPix(picture, (side, side), (x, y)), scaled, scaled)
    views = [_view(network, around, *_VIEWS[0])]
    first = views[0][0]
    if first.max() < _PLAIN_FACE and first[[NO_PIECE, TOKEN]].max() < _PLAIN:
        views += [_view(network, around, *view) for view in _VIEWS[1:]]
    chances, lean = (np.mean(column, axis=0) for column in zip(*views, strict=True))
    return CloseUp(float(chances[NO_PIECE]), float(chances[TOKEN]), chances[FACES], float(chances[COCKED]), lean)


def _view(network: Network, around: Image, degrees: float, zoom: float) -> tuple[Image, Image]:
    middle = (len(around) - 1) / 2
    motion = np.asarray(cv2.getRotationMatrix2D((middle, middle), degrees, zoom), np.float64)
    motion[:, 2] += (CLOSE_UP_PX - 1) / 2 - middle
    turned = cv2.warpAffine(around, motion, (CLOSE_UP_PX,) * 2, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    chances, lean = network.identify(turned)
    return chances, lean @ motion[:, :2] / zoom
