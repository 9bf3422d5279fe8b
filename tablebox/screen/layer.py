"""A picture made of stamps, which knows what part of it the next stamps would change."""

from pygame import Rect, Surface

from tablebox.screen.canvas import Stamp

_BAND_PIXELS = 250_000  # a megabyte stays in the processor's cache while stamp after stamp is painted on it


class Layer:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self._stamps: set[Stamp] = set()

    def change_to(self, stamps: list[Stamp]) -> list[Rect]:
        """The bands that must now be painted."""
        before, self._stamps = self._stamps, set(stamps)
        changed = [surface.get_rect(topleft=corner) for surface, corner in before ^ self._stamps]
        area = changed[0].unionall(changed).clip(self.surface.get_rect()) if changed else None
        if not area:
            return []
        rows = max(_BAND_PIXELS // area.width, 1)
        return [area.clip(area.x, top, area.width, rows) for top in range(area.top, area.bottom, rows)]

    def paint(self, band: Rect, stamps: list[Stamp]) -> None:
        self.surface.set_clip(band)
        self.surface.fblits(stamps)
        self.surface.set_clip(None)

    def flattened(self, stamps: list[Stamp]) -> Stamp:
        """All of them as one. The first must be opaque and fill the picture."""
        for band in self.change_to(stamps):
            self.paint(band, stamps)
        return self.surface, (0, 0)
