"""Which face each die shows. A cocked die looks like a flat one seen at a slant, so its place in the picture counts."""

import numpy as np

from tablebox.vision.close_up import CloseUp
from tablebox.vision.network import Image

_READ = 0.8  # the least chance at which a face is given
_LENSES = np.linspace(0.7, 1.3, 5)  # the picture's longer side, over the focal length
_MANY = 4  # dice, most of which must be lying flat

# From a lean that the camera explains to one that it does not: sines, and the weight given to the chance of "cocked".
_ODD_LEANS, _COCKED_WEIGHTS = (0.2, 0.33), (0.3, 50)


def read_faces(picture: Image, places: Image, close_ups: list[CloseUp]) -> list[int | None]:
    if not close_ups:
        return []
    size = np.array(picture.shape[1::-1])
    odd_leans = _unexplained(np.array([close.lean for close in close_ups]), (places - size / 2) / size.max())
    weights = np.exp(np.interp(odd_leans, _ODD_LEANS, np.log(_COCKED_WEIGHTS)))
    return [_face(close, weight) for close, weight in zip(close_ups, weights.tolist(), strict=True)]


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
