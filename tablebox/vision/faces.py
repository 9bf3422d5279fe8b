"""Which face each die shows. A cocked die looks like a flat one seen at a slant, so its place in the picture counts."""

from typing import NamedTuple

import numpy as np

from tablebox.vision.close_up import CloseUp
from tablebox.vision.network import Image

_READ = 0.8  # the least chance at which a face is given
_LENSES = np.linspace(0.9, 1.4, 4)  # the picture's longer side, over the focal length
_MANY = 4  # dice, most of which must be lying flat

# From a lean that the camera explains to one that it does not: sines, and the weight given to the chance of "cocked".
_ODD_LEANS, _COCKED_WEIGHTS = (0.24, 0.36), (0.3, 50)


class Look(NamedTuple):
    place: Image
    close_up: CloseUp
    stands_clear: bool  # of the rim and of other pieces


def read_faces(picture: Image, looks: list[Look]) -> list[int | None]:
    if not looks:
        return []
    size = np.array(picture.shape[1::-1])
    offsets = (np.array([look.place for look in looks]) - size / 2) / size.max()
    odd_leans = _unexplained(np.array([look.close_up.lean for look in looks]), offsets)
    weights = np.exp(np.interp(odd_leans, _ODD_LEANS, np.log(_COCKED_WEIGHTS))).tolist()
    return [
        _face(look.close_up, min(weight, 1) if look.stands_clear else weight)
        for look, weight in zip(looks, weights, strict=True)
    ]


def _unexplained(leans: Image, offsets: Image) -> Image:
    """From straight above, flat dice seem to lean away from the middle. Many dice also show the camera's own slant."""
    errors = leans - _LENSES[:, None, None] * offsets
    if len(leans) >= _MANY:
        errors = np.concatenate([errors, errors - np.median(errors, axis=1, keepdims=True)])
    least: Image = np.linalg.norm(errors, axis=2).min(axis=0)
    return least


def _face(close: CloseUp, cocked_weight: float) -> int | None:
    is_read = close.faces.max() > _READ * (close.faces.sum() + cocked_weight * close.cocked)
    return int(close.faces.argmax()) + 1 if is_read and close.die > 0.5 else None
