"""The GM menu. The risky roll comes first, because it is what the GM reaches for all evening."""

from functools import partial

from tablebox.console.desk import Desk
from tablebox.console.page import Page, dial, item, menu, word
from tablebox.console.pages import campaigns, heroes, machine, questions, reminiscence, roll
from tablebox.engine import commands as c
from tablebox.engine.story import tell
from tablebox.rules.economy import MAX_STOCK


def root(desk: Desk) -> Page | None:
    game, table, timeline = desk.game, desk.engine.table, desk.engine.timeline
    is_free = not (game.ending or game.roll)
    has_marbles = is_free and game.has_marbles
    undo = desk.opens(questions.undo_offer, desk.box.keeper.revision)
    return menu(
        "gm_menu",
        item("resume", "play", desk.does(c.Pause(paused=False))) if table.paused else None,
        item("start_evening", "moon", desk.does(c.StartEvening())) if not game.evening_open else None,
        item("risky_roll", "die", partial(roll.begin, desk)) if is_free and not game.home else None,
        item("deja_vu", "deja_vu", desk.opens(heroes.deja_vu)) if has_marbles else None,
        item("reminiscence", "reminiscence", desk.opens(reminiscence.choices)) if has_marbles else None,
        item("other_actions", "power", desk.opens(heroes.actions)) if is_free else None,
        item("marbles", "karma", desk.opens(_marbles)) if game.has_marbles else None,
        item("heroes", "heroes", desk.opens(heroes.party)),
        item("undo", "undo", undo) if timeline.can_undo else None,
        item("redo", "redo", desk.does(c.Redo()), tell(*timeline.move(timeline.head))[0])
        if timeline.can_redo
        else None,
        item("pause", "pause", desk.does(c.Pause())) if not table.paused else None,
        item("lock", "lock", desk.does_here(c.Lock(not table.locked)), ticked=table.locked),
        item("campaigns", "book", desk.opens(campaigns.choices), word("evening", number=game.evening)),
        item("box", "gear", desk.opens(machine.choices)),
    )


def _marbles(desk: Desk) -> Page | None:
    stock, lookout = desk.game.stock, desk.box.lookout

    def put_right() -> None:
        lookout.put_right()
        desk.stack.clear()

    return menu(
        "marbles",
        item("karma", "karma", desk.opens(_karma), str(stock.karma)),
        item("pearls", "pearl", desk.opens(_pearls), str(stock.pearls)),
        item("put_right", "yes", put_right) if lookout.virtual else None,
    )


def _karma(desk: Desk) -> Page:
    return dial("karma", "karma", range(MAX_STOCK + 1), desk.game.stock.karma, lambda n: desk.do(c.Set(karma=n)))


def _pearls(desk: Desk) -> Page:
    return dial("pearls", "pearl", range(MAX_STOCK + 1), desk.game.stock.pearls, lambda n: desk.do(c.Set(pearls=n)))
