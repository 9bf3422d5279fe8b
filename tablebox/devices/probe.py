"""Run as a program by `check_track`: exits with 0 only if the mixer decodes the start of a file."""

import io
import os
import sys
from contextlib import suppress
from pathlib import Path

STEP_BYTES = 256_000  # a little more each time, until past the cover picture: this bounds the memory
MAX_BYTES = 16_000_000


def decodes(path: Path, kind: str) -> bool:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    from pygame import error, mixer

    mixer.init(frequency=44_100, channels=1, allowedchanges=0)
    mixer.music.load(path, kind)
    head = b""
    with path.open("rb") as file:
        while len(head) < MAX_BYTES and (more := file.read(STEP_BYTES)):
            head += more
            with suppress(error):
                if mixer.Sound(file=io.BytesIO(head)).get_length() >= 0.5:
                    return True
    return False


if __name__ == "__main__":
    sys.exit(not decodes(Path(sys.argv[1]), sys.argv[2]))
