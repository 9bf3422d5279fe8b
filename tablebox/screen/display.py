"""SDL's window, and the painting of whatever differs from the last frame."""

import os

import pygame
from pygame import Rect, Surface

from tablebox.errors import Refused
from tablebox.screen.canvas import Stamp
from tablebox.screen.layer import Layer
from tablebox.screen.sprites import icon
from tablebox.settings import Turn
from tablebox.text import Msg, say

_DESKTOP_SIZE = (1024, 600)


class Display:
    def __init__(self, window: str, rotation: Turn) -> None:
        try:
            pygame.display.init()
            driver = pygame.display.get_driver().lower()
            self.on_desktop = driver != "kmsdrm"
            pygame.display.set_caption("tablebox")
            pygame.display.set_icon(icon("reminiscence"))  # before the window opens, or pygame loads its own
            if window == "full" or (window == "auto" and not self.on_desktop):
                self._screen = pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
            else:
                size = _DESKTOP_SIZE if window == "auto" else tuple(map(int, window.split("x")))
                self._screen = pygame.display.set_mode(size, pygame.RESIZABLE)
        except pygame.error as error:
            pygame.display.quit()
            raise Refused(say("screen.cannot_open", reason=str(error))) from error
        asked_for = os.environ.get("SDL_VIDEODRIVER", "").lower()
        unseen = driver in ("offscreen", "dummy") and driver not in asked_for
        self.problem: Msg | None = say("screen.offscreen") if unseen else None
        pygame.mouse.set_visible(self.on_desktop)
        pygame.key.stop_text_input()  # or a held key may open an accent menu
        self.turn(rotation)

    @property
    def size(self) -> tuple[int, int]:
        """The window's, whichever way the picture is turned."""
        return self._screen.size

    def turn(self, rotation: Turn) -> None:
        """Start afresh with the picture turned clockwise by this much, at the window's present size."""
        self._screen = pygame.display.get_surface() or self._screen
        self.rotation = rotation
        upright = self.size[::-1] if rotation in (90, 270) else self.size
        self.frame = Surface(upright, 0, self._screen) if rotation else self._screen
        self._picture = Layer(self.frame)
        self._scenery: Layer | None = None

    def paint(self, scenery: list[Stamp], above: list[Stamp], animated: bool) -> bool:
        """Under an animation the scenery is kept as one picture, so that a frame need not paint it again."""
        stamps = scenery + above
        if not (bands := self._picture.change_to(stamps)):
            return False
        if animated:
            self._scenery = self._scenery or Layer(Surface(self.frame.size, 0, self.frame))
            stamps = [self._scenery.flattened(scenery), *above]
        shown = [self._paint_band(band, stamps) for band in bands]
        pygame.display.update(shown[0].unionall(shown))
        return True

    def close(self) -> None:
        pygame.display.quit()

    def _paint_band(self, band: Rect, stamps: list[Stamp]) -> Rect:
        """Returns where it is in the window."""
        self._picture.paint(band, stamps)
        if not self.rotation:
            return band
        turned = pygame.transform.rotate(self.frame.subsurface(band), -self.rotation)
        return self._screen.blit(turned, self._turned(band))

    def _turned(self, area: Rect) -> tuple[int, int]:
        right, below = self.frame.width - area.right, self.frame.height - area.bottom
        return {90: (below, area.x), 180: (right, below), 270: (area.y, right)}[self.rotation]
