"""How the table keeps up with the game: clocks start and stop, and what is no longer wanted is put away."""

from msgspec.structs import replace

from tablebox.engine import commands as c
from tablebox.engine import events as e
from tablebox.engine.game import Game
from tablebox.engine.table import DEJA_VU_SECONDS, MAX_CLOCK_SECONDS, Clock, Memory, Table
from tablebox.errors import Refused
from tablebox.text import say

_OVERTIME_SECONDS = 60
_SHORTEST_CUT_SECONDS = 10


def obey(table: Table, command: c.Pause | c.Lock | c.Abandon | c.StopClock | c.Extend) -> Table:
    match command:
        case c.Pause(paused):
            return replace(table, paused=paused)
        case c.Lock(locked):
            return replace(table, locked=locked, requests=() if locked else table.requests)
        case c.Abandon():
            return replace(table, draft=None)
    clock = table.clock
    if clock is None:
        raise Refused(say("refused.no_reminiscence"))
    if isinstance(command, c.StopClock):
        # Going back on the verdict always resumes play, so a clock that ran out gets a little more.
        overtime = _OVERTIME_SECONDS if clock.left == 0 and not command.stopped else 0
        return replace(table, clock=Clock(clock.total + overtime, clock.elapsed, command.stopped))
    if clock.left is None:
        raise Refused(say("refused.no_deadline"))
    # A slip on the minus button must not end the Réminiscence on the spot.
    left = min(max(clock.left + command.seconds, min(clock.left, _SHORTEST_CUT_SECONDS)), MAX_CLOCK_SECONDS)
    ran_on = clock.left == 0 and left > 0
    return replace(table, clock=Clock(clock.elapsed + left, clock.elapsed, clock.stopped and not ran_on))


def after_move(table: Table, move: e.Move, game: Game) -> Table:
    for event in move:
        match event:
            case e.DejaVuUsed(hero, owner, index):
                memory = Memory(hero, table.time + DEJA_VU_SECONDS, owner, index)
                table = replace(table.without_request(hero), memory=memory)
            case e.RiskRolled():
                table = replace(table, draft=None)
            case e.ReminiscenceLaunched(reminiscence):
                table = replace(table, clock=Clock(reminiscence.seconds), paused=False, memory=None, draft=None)
            case e.ReminiscenceClosed():
                table = replace(table, paused=False)
    return _in_step(table, game)


def after_travel(table: Table, move: e.Move, game: Game, backwards: bool) -> Table:
    """After undo or redo. Undoing a verdict returns to its question; a clock never restarts unannounced."""
    table = replace(table, memory=None, draft=None)
    for event in move:
        if isinstance(event, e.ReminiscenceClosed) and backwards:
            table = replace(table, clock=Clock(event.total, event.elapsed, stopped=event.found is not None))
            table = replace(table, paused=table.paused or table.ticking)
        elif isinstance(event, e.ReminiscenceClosed):
            table = replace(table, paused=False)
        elif isinstance(event, e.ReminiscenceLaunched) and not backwards:
            table = replace(table, clock=Clock(event.reminiscence.seconds), paused=False)
    return _in_step(table, game)


def _in_step(table: Table, game: Game) -> Table:
    present = {hero.number for hero in game.present}
    draft = None if game.roll or game.ending else table.draft
    memory = None if game.ending else table.memory
    return replace(
        table,
        clock=table.clock if game.reminiscence else None,
        draft=draft and replace(draft, party=tuple(number for number in draft.party if number in present)),
        memory=memory if memory and memory.index < len(game.hero(memory.owner).deja_vus) else None,
    )
