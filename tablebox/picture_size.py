"""A picture's size from its header: a small file can unpack into more pixels than the box has memory."""

import struct

_PNG = b"\x89PNG\r\n\x1a\n"
JPEG = b"\xff\xd8"
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def picture_size(data: bytes) -> tuple[int, int] | None:
    """Width and height, or None unless it is a PNG or a JPEG."""
    if data.startswith(_PNG) and data[12:16] == b"IHDR" and len(data) >= 24:
        width, height = struct.unpack_from(">II", data, 16)
        return width, height
    at = len(JPEG)
    while data.startswith(JPEG) and at + 9 <= len(data) and data[at] == 0xFF:
        marker = data[at + 1]
        if marker in _JPEG_FRAMES:
            height, width = struct.unpack_from(">HH", data, at + 5)
            return width, height
        if marker < 0xC0 or 0xD0 <= marker <= 0xDA:  # these have no length, or come only after the frame's header
            break
        at += 1 if marker == 0xFF else 2 + int.from_bytes(data[at + 2 : at + 4])
    return None
