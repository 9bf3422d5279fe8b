"""The pages that the GM has opened, and the few things that a page can do."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from tablebox.box.parts import Box
from tablebox.console.page import Act, Page, PageMaker
from tablebox.engine.commands import Command
from tablebox.engine.engine import Engine
from tablebox.engine.game import Game


class Frame(Struct):
    make: PageMaker
    cursor: int | None = None


class Desk(Struct):
    box: Box
    switch_off: Act
    stack: list[Frame] = []

    @property
    def engine(self) -> Engine:
        return self.box.keeper.playing

    @property
    def game(self) -> Game:
        return self.engine.game

    def do(self, command: Command) -> None:
        """Carry out a command and return to the table. If it is refused, the page stays."""
        self.box.keeper.do(command)
        self.stack.clear()

    def does(self, command: Command) -> Act:
        return partial(self.do, command)

    def does_here(self, command: Command) -> Act:
        """For switches, and for the children's buttons: whatever page is open stays open."""
        return partial(self.box.keeper.do, command)

    def opens(self, page: Callable[..., Page | None], *args: object) -> Act:
        """`page` is called with this desk, then `args`."""
        return lambda: self.stack.append(Frame(partial(page, self, *args)))

    def close(self) -> None:
        del self.stack[-1:]
