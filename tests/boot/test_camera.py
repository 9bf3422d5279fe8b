"""The kernel's simulated webcam, which shows colour bars, plugged in and pulled out under a running game."""

import io
from contextlib import suppress
from urllib.error import HTTPError

from boot.bench import QUICKLY, Game
from PIL import Image

# udev gives this kind of name to USB cameras alone.
LOAD = """
mkdir -p /run/udev/rules.d
echo 'SUBSYSTEM=="video4linux", SYMLINK+="v4l/by-id/usb-Colour_bars-video-index0"' >/run/udev/rules.d/90-vivid.rules
udevadm control --reload
modprobe vivid node_types=0x1 num_inputs=1 input_types=0
"""
DRIVER = "/sys/bus/platform/drivers/vivid"
IS_OPEN = "ls -l /proc/$(systemctl show --property=MainPID --value tablebox)/fd | grep -q /dev/video"


def when_answered(game, path, body=None):
    for _ in range(30):
        with suppress(HTTPError):
            return game.fetch(path, body)
        game.machine.sleep(1)
    return game.fetch(path, body)


def colours_seen(game):
    picture = Image.open(io.BytesIO(when_answered(game, "/camera.jpg")))
    bars = picture.resize((8, 1), Image.Resampling.NEAREST)
    return {tuple(level > 100 for level in bars.getpixel((x, 0))) for x in range(8)}


def test_a_camera_is_noticed_when_plugged_in_and_again_after_being_pulled_out(new_bench, installed):
    with new_bench("camera", installed) as bench:
        machine = bench.power_on(kernel_options=QUICKLY)
        game = Game(machine)
        game.begin()

        machine.run(LOAD)
        when_answered(game, "/calibration", {"do": "teach"})
        assert len(colours_seen(game)) == 8
        machine.screenshot("calibrating")

        bench.expect_in_log("The camera failed")
        machine.run(f"echo vivid.0 >{DRIVER}/unbind")
        machine.until(f"! {{ {IS_OPEN}; }}")
        machine.sleep(2)
        machine.screenshot("unplugged")

        machine.run(f"echo vivid.0 >{DRIVER}/bind")
        machine.until(IS_OPEN)
        game.fetch("/calibration", {"do": "cancel"})
        machine.until(f"! {{ {IS_OPEN}; }}")  # it has not been calibrated, so it is not watched
