"""Heroes' portraits in the data folder: JPEG files named by their digest."""

import struct
from hashlib import sha256
from pathlib import Path

from tablebox.storage.folder import DataFolder

MAX_PORTRAIT_BYTES = 2_000_000
MAX_PORTRAIT_SIDE = 2048

_FRAME_MARKERS = (0xC0, 0xC1, 0xC2)


def portrait_path(folder: DataFolder, digest: str) -> Path:
    return folder.portraits / f"{digest}.jpg"


def read_portrait(folder: DataFolder, digest: str) -> bytes | None:
    """None if it is missing or spoilt: the hero's emblem then stands in."""
    try:
        with portrait_path(folder, digest).open("rb") as file:
            jpeg = file.read(MAX_PORTRAIT_BYTES)
    except OSError:
        return None
    return jpeg if sha256(jpeg).hexdigest() == digest else None


def is_portrait(digest: str, jpeg: bytes) -> bool:
    """For a picture from outside."""
    if len(jpeg) > MAX_PORTRAIT_BYTES or sha256(jpeg).hexdigest() != digest:
        return False
    if not 0 < _longest_side(jpeg) <= MAX_PORTRAIT_SIDE:
        return False
    import cv2
    import numpy as np

    return cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_REDUCED_GRAYSCALE_8) is not None


def _longest_side(jpeg: bytes) -> int:
    """From the header, before any pixel is decoded. 0 if this is no JPEG."""
    at = 2 if jpeg.startswith(b"\xff\xd8") else len(jpeg)
    while at + 9 <= len(jpeg) and jpeg[at] == 0xFF:
        marker, length, _, height, width = struct.unpack_from(">BHBHH", jpeg, at + 1)
        if marker in _FRAME_MARKERS:
            return int(max(height, width))
        at += 2 + length
    return 0
