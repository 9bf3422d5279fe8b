"""What the hero buttons and the big button do, and how their lamps show it."""

from msgspec.structs import replace

from tablebox.console.desk import Desk
from tablebox.console.page import Binding, word
from tablebox.controls import HERO_CONTROLS, Control, Glow
from tablebox.engine import commands as c
from tablebox.engine.table import FOUND_AFTER_SECONDS, Draft
from tablebox.rules.hero import Hero


def bindings(desk: Desk) -> dict[Control, Binding]:
    game, table = desk.game, desk.engine.table
    if table.locked or table.paused or game.ending or not game.has_marbles:
        return {}
    bound = {
        control: _hero(desk, hero) for control, hero in zip(HERO_CONTROLS, game.heroes, strict=False) if hero.present
    }
    if big := _big(desk):
        bound["big"] = big
    return bound


def prepare(draft: Draft) -> c.Prepare:
    return c.Prepare(draft.party, draft.item, draft.ideal)


def toggled(draft: Draft, hero: int) -> Draft:
    others = tuple(number for number in draft.party if number != hero)
    return replace(draft, party=others if hero in draft.party else (*others, hero))


def _hero(desk: Desk, hero: Hero) -> Binding:
    game, table = desk.game, desk.engine.table
    if table.draft:
        return Binding("join", word("join_roll"), desk.does_here(prepare(toggled(table.draft, hero.number))))
    has_one = any(other.deja_vus_left for other in game.heroes if hero.number in (other.number, other.possessing))
    glow: Glow = "on" if has_one and (game.stock.pearls or desk.engine.tray.credits) else "off"
    if any(request.hero == hero.number for request in table.requests):
        glow = "pulse"
    return Binding("ask", word("deja_vu"), desk.does_here(c.Ask(hero.number)), glow)


def _big(desk: Desk) -> Binding | None:
    game, clock = desk.game, desk.engine.table.clock
    if clock:
        may_stop = not clock.stopped and clock.elapsed >= FOUND_AFTER_SECONDS
        return Binding("found", word("found_it"), desk.does_here(c.StopClock())) if may_stop else None
    if game.roll or desk.engine.table.draft:
        return None
    if game.phase == "due":
        return Binding("launch", word("launch"), desk.does(c.Launch()), "pulse")
    return Binding("ask", word("reminiscence"), desk.does_here(c.Ask()))
