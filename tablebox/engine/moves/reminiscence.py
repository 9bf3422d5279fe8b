"""Réminiscences (M10), and the deck that they are dealt from."""

from tablebox.engine import commands as c
from tablebox.engine import events as e
from tablebox.engine.game import Reminiscence
from tablebox.engine.moves import worlds
from tablebox.engine.turn import Turn
from tablebox.errors import Refused
from tablebox.rules.content import Card
from tablebox.text import say

DEFAULT_SECONDS = 300


def call(turn: Turn, _: c.Call) -> None:
    _require_room(turn)
    if turn.game.phase == "due":
        raise Refused(say("refused.already_due"))
    turn.emit(e.ReminiscenceCalled())


def deal(turn: Turn, command: c.Deal) -> None:
    _require_room(turn)
    if command.card is None:
        if not _draw(turn):
            raise Refused(say("refused.empty_deck"))
        return
    card = command.card
    if isinstance(card, str):
        known = {known.id: known for known in turn.options.content.cards}
        if card not in known:
            raise Refused(say("refused.unknown_card", card=card))
        card = known[card]
    worlds.check_card(card, turn.options)
    turn.emit(e.CardDealt(card))


def ensure_card(turn: Turn) -> None:
    if turn.game.card is None:
        _draw(turn)


def launch(turn: Turn, command: c.Launch) -> None:
    _require_room(turn)
    ensure_card(turn)
    card = turn.game.card
    world = (card.world if card else "") if command.world is None else worlds.id_of(command.world)
    if card and card.world not in ("", world):
        card = None  # its story and its opponents belong to other rules
    music = _music(turn, command, card)
    timing = command.timing or ("clock" if command.seconds is not None else turn.options.play.timing)
    if command.timing == "music" and not music:
        raise Refused(say("refused.no_music"))
    timed_by_music = timing == "music" and bool(music)
    if timed_by_music:
        seconds = turn.options.tracks[music]
    elif timing == "none":
        seconds = 0
    elif command.seconds is not None:
        seconds = command.seconds
    else:
        seconds = card.seconds if card else DEFAULT_SECONDS
    turn.emit(e.ReminiscenceLaunched(Reminiscence(card, float(seconds), music, timed_by_music, world)))
    if world:
        worlds.enter(turn, world, card.setup if card and card.world else ())


def verdict(turn: Turn, command: c.Verdict) -> None:
    if not turn.game.reminiscence:
        raise Refused(say("refused.no_reminiscence"))
    close(turn, command.found)
    turn.move_stock(turn.economy.after_reminiscence(turn.game.stock, command.found))


def close(turn: Turn, found: bool | None) -> None:
    worlds.leave(turn)
    total, elapsed = (turn.clock.total, turn.clock.elapsed) if turn.clock else (0.0, 0.0)
    turn.emit(e.ReminiscenceClosed(found, total, elapsed))


def _require_room(turn: Turn) -> None:
    if not turn.game.has_marbles:
        raise Refused(say("refused.no_marbles"))
    if turn.game.reminiscence:
        raise Refused(say("refused.nested"))


def _draw(turn: Turn) -> bool:
    """Deal a card that has not come up yet; only when all have does the deck start again."""
    options, game = turn.options, turn.game
    deck = [card for card in options.content.cards if card.age <= options.play.age and card != game.card]
    if not options.secrets_readable:
        deck = [card for card in deck if card.kind != "riddle" and not card.world]
    fresh = [card for card in deck if card.id not in game.dealt]
    if deck:
        turn.emit(e.CardDealt(turn.dice().pick(fresh or deck), reshuffled=not fresh))
    return bool(deck)


def _music(turn: Turn, command: c.Launch, card: Card | None) -> str:
    tracks = turn.options.tracks
    if command.music is not None:
        if command.music and command.music not in tracks:
            raise Refused(say("refused.unknown_music", music=command.music, known=tuple(tracks)[:20]))
        return command.music
    if card and card.music in tracks:
        return card.music
    return turn.dice().pick(sorted(tracks)) if tracks else ""
