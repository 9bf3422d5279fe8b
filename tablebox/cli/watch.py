"""`tablebox watch`: the game's tracker on a recording or a live camera."""

import json
import time
from collections.abc import Iterator
from contextlib import closing
from typing import TYPE_CHECKING

import click

from tablebox.devices.cameras import Camera, CameraFault, camera_for
from tablebox.devices.cameras.replay import Replay
from tablebox.errors import Refused
from tablebox.vision import options
from tablebox.vision.sight import Outline

if TYPE_CHECKING:
    from tablebox.vision.network import Image

_FPS = 10.0


@click.command("watch")
@click.argument("source", metavar="VIDEO|FOLDER|DEVICE")
@options.roi
@options.diameter
@click.option("--fps", type=options.Number(0.01, 1000), help="Frames a second.  [default: a video's own, or 10]")
@options.as_json
def command(source: str, outline: Outline | None, diameter: float | None, fps: float | None, as_json: bool) -> None:
    """Print the believed count each time it changes."""
    from tablebox.vision.counter import Counter
    from tablebox.vision.tracker import Tracker

    camera = camera_for(source)
    tracker, believed = Tracker(Counter(), outline, diameter), None
    try:
        with closing(camera):
            camera.open()
            frames = _recorded(camera, fps) if isinstance(camera, Replay) else _live(camera, fps or _FPS)
            for frame, (now, picture) in enumerate(frames):
                count = believed if picture is None else tracker.see(picture, now).count
                if count and count != believed:
                    believed = count
                    answer = {"frame": frame, "white": count.white, "black": count.black}
                    click.echo(
                        json.dumps(answer)
                        if as_json
                        else "frame {frame}: {white} white, {black} black".format(**answer)
                    )
    except CameraFault as fault:
        raise Refused(fault.reason) from fault


def _recorded(replay: Replay, fps: float | None) -> Iterator[tuple[float, "Image | None"]]:
    rate = fps or replay.own_fps or _FPS
    return ((number / rate, picture) for number, picture in enumerate(replay.frames))


def _live(camera: Camera, fps: float) -> Iterator[tuple[float, "Image"]]:
    while True:
        now = time.monotonic()
        yield now, camera.read()
        time.sleep(max(0, now + 1 / fps - time.monotonic()))
