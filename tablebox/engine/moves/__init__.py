"""Deciding a move: one function per command, and what every move has in common."""

from collections.abc import Callable
from typing import Any

from tablebox.engine import commands as c
from tablebox.engine import events as e
from tablebox.engine.moves import actions, campaign, party, possession, reminiscence, worlds
from tablebox.engine.turn import Turn, economy_of
from tablebox.errors import Refused
from tablebox.text import say

Decision = Callable[[Turn, Any], None]

# These belong to the story: they wait for an open roll, and stop with the group's end.
_ACTIONS: dict[type[c.Command], Decision] = {
    c.Join: party.join,
    c.Possess: possession.possess,
    c.Release: possession.release,
    c.Rule: actions.rule,
    c.UseDejaVu: actions.deja_vu,
    c.Power: actions.power,
    c.Attempt: actions.attempt,
    c.Death: actions.death,
    c.Call: reminiscence.call,
    c.Launch: reminiscence.launch,
    c.Verdict: reminiscence.verdict,
    c.InWorld: worlds.play,
}
_ANYTIME: dict[type[c.Command], Decision] = {
    c.New: campaign.begin,
    c.Configure: campaign.configure,
    c.StartEvening: campaign.start_evening,
    c.EndEvening: campaign.end_evening,
    c.Adventure: campaign.adventure,
    c.Narrate: campaign.narrate,
    c.Set: campaign.correct,
    c.Edit: party.edit,
    c.RollSheet: party.roll_sheet,
    c.Inspire: party.inspire,
    c.Swap: party.swap,
    c.Attend: party.attend,
    c.DealFigurines: party.deal_figurines,
    c.Choose: actions.choose,
    c.Pain: actions.pain,
    c.Deal: reminiscence.deal,
}


def decide(turn: Turn, command: c.Command) -> Turn:
    """Fill the turn with the command's events, or raise `Refused`."""
    if action := _ACTIONS.get(type(command)):
        require_free(turn)
        if not turn.game.evening_open:
            campaign.start_evening(turn, c.StartEvening())
        action(turn, command)
    else:
        _ANYTIME[type(command)](turn, command)
    return settle(turn)


def require_free(turn: Turn) -> None:
    if turn.game.phase in ("over", "choice", "pain"):
        raise Refused(say(f"refused.phase_{turn.game.phase}"))


def settle(turn: Turn) -> Turn:
    """What the stocks bring about once a move is resolved: the end (M11), or a Réminiscence coming due (M10)."""
    economy = economy_of(turn.game)
    ending = economy.ending(turn.game.stock) if economy else None
    if ending != turn.game.ending:
        if turn.game.reminiscence:
            reminiscence.close(turn, found=None)
        turn.emit(e.GroupEnded(ending) if ending else e.GroupReturned())
    if turn.game.phase == "due":
        reminiscence.ensure_card(turn)
    return turn
