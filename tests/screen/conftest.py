import pygame
import pytest

from tablebox.screen.window import Window
from tablebox.settings import Screen


@pytest.fixture
def open_window():
    def opened(view=None, window="480x320", **settings):
        screen = Window(Screen(window=window, **settings))
        screen.poll()
        if view:
            screen.show(view, 0)
        return screen

    yield opened
    pygame.display.quit()
