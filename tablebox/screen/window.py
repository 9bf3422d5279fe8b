"""The screen, as the rest of the box sees it: Views in, Inputs out."""

import logging
import traceback

import pygame
from pygame import Surface

from tablebox.common.settings import ScreenSettings
from tablebox.screen import animations, layout
from tablebox.screen.cache import SPRITE_CACHE
from tablebox.screen.canvas import Canvas, Stamp, Target, ToyFinder
from tablebox.screen.cursor import Cursor
from tablebox.screen.display import Display
from tablebox.screen.input_reader import InputReader
from tablebox.screen.scenes import fallback
from tablebox.screen.theme import PRESSED
from tablebox.view import Animation, Input, View
from tablebox.view.prompts import Prompt

_log = logging.getLogger(__name__)

_REDRAW = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class Window:
    def __init__(self, settings: ScreenSettings, find_toy: ToyFinder | None = None) -> None:
        self._find_toy = find_toy
        self._display = Display(settings.window, settings.rotation)
        self.problem = self._display.problem
        self.canvas = Canvas(self.surface.size, "en")  # the last View, as it was laid out
        self._settings = settings
        self._input_reader = InputReader()
        self._cursor = None if self._display.on_desktop else Cursor()
        self._view: View | None = None
        self._stale = True
        self._pressed: tuple[Target, ...] = ()
        self._animations = animations.AnimationQueue()
        self._moving = False
        self._faults: set[tuple[str, int | None]] = set()
        SPRITE_CACHE.reset(self.surface.size)

    @property
    def surface(self) -> Surface:
        """The last frame, upright."""
        return self._display.frame

    def configure(self, settings: ScreenSettings) -> None:
        """Apply a new rotation. The window keeps its size until the next start."""
        self._settings = settings
        if settings.rotation != self._display.rotation:
            self._start_afresh()

    def poll(self) -> list[Input]:
        rotation, touch = self._settings.rotation, self._settings.touch_rotation
        rotations = (rotation, rotation if touch is None else touch)
        inputs: list[Input] = []
        for event in pygame.event.get():
            if self._cursor:
                self._cursor.notice(event)
            if event.type == pygame.QUIT:
                inputs.append("quit")
            elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:  # SDL has one queue for all
                inputs.append("sound_lost")
            elif event.type in _REDRAW:
                self._start_afresh()
            else:
                inputs += self._input_reader.read(event, self.canvas, self._display.size, rotations)
        return inputs

    def show(self, view: View, now: float) -> bool:
        """True if the picture changed."""
        if self._cursor:
            self._cursor.update(now)
        if view is not self._view or self._stale or self._input_reader.page != self.canvas.page:
            if self._view and _question(view.prompt) != _question(self._view.prompt):
                self._input_reader.forget_choices()
            self._view, self._stale = view, False
            self.canvas = self._laid_out(view)
        elif not self._moving and self._input_reader.pressed == self._pressed:
            return False
        self._pressed = self._input_reader.pressed
        self._moving = self.animating(now)
        stamps, scenery = self._animations.moved(self.canvas, now), self.canvas.scenery
        return self._display.paint(stamps[:scenery] + self._animation(view, now) + stamps[scenery:] + self._touches())

    def animate(self, animation: Animation, now: float) -> None:
        self._animations.add(animation, now)
        self._moving = True

    def animating(self, now: float) -> bool:
        return self._animations.running(now)

    def close(self) -> None:
        self._display.close()

    def _start_afresh(self) -> None:
        self._display.turn(self._settings.rotation)
        self._stale = True
        if self.surface.size != self.canvas.size:
            SPRITE_CACHE.reset(self.surface.size)

    def _blank(self) -> Canvas:
        view = self._view or View(language="en")
        has_keys, page = self._display.on_desktop, self._input_reader.page
        return Canvas(self.surface.size, view.language, has_keys, page, view.kinds, self._find_toy)

    def _laid_out(self, view: View) -> Canvas:
        try:
            layout.draw(canvas := self._blank(), view)
        except Exception as error:
            self._report(error)
            fallback.draw(canvas := self._blank(), view)
        return canvas

    def _animation(self, view: View, now: float) -> list[Stamp]:
        canvas = self._blank()
        try:
            if not view.paused:
                self._animations.draw(canvas, view, now)
        except Exception as error:
            self._report(error)
        return canvas.stamps

    def _touches(self) -> list[Stamp]:
        canvas = self._blank()
        for target in self._pressed:
            canvas.panel(target.area, PRESSED)
        return canvas.stamps

    def _report(self, error: Exception) -> None:
        """Once for each place in the code, since a broken scene is asked for again and again."""
        origin = traceback.extract_tb(error.__traceback__)[-1]
        if (origin.filename, origin.lineno) not in self._faults:
            self._faults.add((origin.filename, origin.lineno))
            _log.error("A scene could not be drawn; a plain one stands in.", exc_info=error)


def _question(prompt: Prompt | None) -> object:
    return prompt and (prompt.layout, prompt.title, prompt.cursor, len(prompt.choices))
