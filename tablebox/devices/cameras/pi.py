"""Raspberry Pi camera modules, through picamera2: OpenCV cannot read them."""

import logging
from typing import TYPE_CHECKING, Any

from tablebox.devices.cameras.camera import CameraFault
from tablebox.text import say

if TYPE_CHECKING:
    from tablebox.vision.network import Image

_HEIGHT = 480
_TIMEOUT = 2.0  # seconds: without one, a capture can wait for ever
_FOCUS_ONCE = {"AfMode": 1, "AfTrigger": 0}  # libcamera's AfModeAuto and AfTriggerStart

log = logging.getLogger(__name__)


def find_modules() -> list[str]:
    try:
        from picamera2 import Picamera2

        return [camera["Model"] for camera in Picamera2.global_camera_info() if "/usb" not in camera["Id"]]
    except ModuleNotFoundError:
        return []
    except Exception as error:  # a broken libcamera must not keep a webcam from being found
        log.warning("picamera2 cannot list cameras: %s", error)
        return []


class PiCamera:
    """Exposure and white balance stay automatic, so that the picture recovers when a lamp is switched."""

    def __init__(self, fps: float) -> None:
        self._frame_microseconds = round(1e6 / min(max(fps, 5), 30))
        self._camera: Any = None

    def open(self) -> None:
        try:
            from picamera2 import Picamera2
        except ImportError as error:
            raise CameraFault(say("vision.no_picamera2"), permanent=True) from error
        if not find_modules():
            raise CameraFault
        self._camera = camera = Picamera2()  # modules are listed before USB cameras
        width, height = camera.sensor_resolution
        size = round(_HEIGHT * width / height / 32) * 32, _HEIGHT  # rows of this length need no padding
        configuration = camera.create_video_configuration(
            main={"format": "RGB888", "size": size},  # B, G, R in memory
            # Left to itself the library picks a small mode that crops the view. The half-size one is whole.
            sensor={"output_size": (width // 2, height // 2)},
            controls={"FrameDurationLimits": (self._frame_microseconds,) * 2},
            buffer_count=3,
        )
        camera.configure(configuration)
        camera.start()
        if "AfMode" in camera.camera_controls:  # continuous focus would hunt after every hand
            camera.set_controls(_FOCUS_ONCE)

    def read(self) -> "Image":
        picture: Image = self._camera.capture_array("main", wait=_TIMEOUT)
        return picture

    def close(self) -> None:
        camera, self._camera = self._camera, None
        if camera is not None:
            camera.cancel_all_and_flush()  # or stopping would queue behind a capture that timed out
            camera.close()
