"""A photo of a figurine, made into a portrait. Only the pixels are kept, so no place or date comes with them."""

import hashlib
import struct
from pathlib import Path

from tablebox.errors import Refused
from tablebox.storage.folder import write_atomically
from tablebox.text import say

SIDE = 256
MAX_MEGAPIXELS = 16

_PNG = b"\x89PNG\r\n\x1a\n"
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def save_portrait(folder: Path, photo: bytes) -> str:
    """Gives the digest that names it."""
    width, height = _size(photo)
    if width * height > MAX_MEGAPIXELS * 10**6:
        raise Refused(say("phone.too_many_pixels", n=MAX_MEGAPIXELS))
    portrait = _squared(photo)
    digest = hashlib.sha256(portrait).hexdigest()
    write_atomically(folder / f"{digest}.jpg", portrait)
    return digest


def _size(photo: bytes) -> tuple[int, int]:
    """From the header: a small file can unpack into more pixels than the box has memory."""
    if photo.startswith(_PNG) and photo[12:16] == b"IHDR" and len(photo) >= 24:
        width, height = struct.unpack_from(">II", photo, 16)
        return width, height
    at = 2
    while photo.startswith(b"\xff\xd8") and at + 9 <= len(photo) and photo[at] == 0xFF:
        marker = photo[at + 1]
        if marker in _JPEG_FRAMES:
            height, width = struct.unpack_from(">HH", photo, at + 5)
            return width, height
        if marker < 0xC0 or 0xD0 <= marker <= 0xDA:  # these have no length, or come only after the frame's header
            break
        at += 1 if marker == 0xFF else 2 + int.from_bytes(photo[at + 2 : at + 4])
    raise Refused(say("phone.not_a_photo"))


def _squared(photo: bytes) -> bytes:
    import cv2
    import numpy as np

    try:
        picture = cv2.imdecode(np.frombuffer(photo, np.uint8), cv2.IMREAD_COLOR)
    except cv2.error:
        picture = None
    if picture is None:
        raise Refused(say("phone.not_a_photo"))
    height, width = picture.shape[:2]
    side = min(height, width)
    top, left = (height - side) // 2, (width - side) // 2
    square = cv2.resize(picture[top : top + side, left : left + side], (SIDE, SIDE), interpolation=cv2.INTER_AREA)
    return cv2.imencode(".jpg", square, [cv2.IMWRITE_JPEG_QUALITY, 88])[1].tobytes()
