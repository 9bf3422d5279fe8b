"""Death and rebirth, from any cause and in any world (M9)."""

from tablebox.engine import events as e
from tablebox.engine.moves import possession
from tablebox.engine.turn import Turn, world_state
from tablebox.rules import multivers
from tablebox.rules.worlds import world_named


def die(turn: Turn, number: int) -> None:
    possession.untangle(turn, number)
    turn.emit(e.HeroDied(number))
    sheet = multivers.reborn(turn.game.hero(number))
    if turn.game.has_marbles:
        turn.shift(karma=turn.economy.death)
    else:
        sheet = multivers.with_scores_of(sheet, multivers.roll_hero(number, turn.dice()))
    turn.emit(e.SheetChanged(sheet, "by_rules"))
    for world in map(world_named, turn.game.worlds):
        if world.id == turn.game.world or world.anytime:
            turn.store(world, world.revive(world_state(turn.game, world), number, turn.scene(world)))
