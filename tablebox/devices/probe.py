"""Run as a program by `check_track`: exits with 0 only if the mixer decodes a file."""

import io
import os
import sys
from pathlib import Path

HEAD_BYTES = 12_000_000  # with the coarse mixer below, this bounds the memory


def decodes(path: Path, kind: str) -> bool:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    from pygame import mixer

    mixer.init(frequency=8000, size=8, channels=1, allowedchanges=0)
    with path.open("rb") as file:
        head = io.BytesIO(file.read(HEAD_BYTES))
    mixer.music.load(path, kind)
    return mixer.Sound(file=head).get_length() >= 0.5


if __name__ == "__main__":
    sys.exit(not decodes(Path(sys.argv[1]), sys.argv[2]))
