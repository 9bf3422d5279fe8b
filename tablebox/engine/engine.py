"""One campaign being played. Commands and time go in; events, signals and state come out."""

from contextlib import suppress
from typing import Literal

from msgspec.structs import replace

from tablebox.engine import commands as c
from tablebox.engine import events as e
from tablebox.engine import moves, proceedings
from tablebox.engine.game import Game
from tablebox.engine.options import Options
from tablebox.engine.story import tell
from tablebox.engine.table import REQUEST_SECONDS, Alarm, Draft, Request, Table
from tablebox.engine.timeline import Page, Timeline
from tablebox.engine.tray import Tray
from tablebox.engine.turn import Turn
from tablebox.errors import Refused
from tablebox.rules.economy import Stock
from tablebox.rules.world import Odds
from tablebox.text import render, say

Signal = Alarm | Literal["due", "tray_matched", "undo", "pause"]
News = e.Move | Signal

_CHRONICLE_MOVES = 100


class Engine:
    def __init__(self, timeline: Timeline, table: Table, options: Options) -> None:
        self.timeline = timeline
        self.table = replace(table, paused=table.paused or table.ticking)
        self.options = options
        self.tray = Tray()
        self._news: list[News] = []

    @classmethod
    def begin(cls, command: c.New, options: Options) -> "Engine":
        engine = cls(Timeline(Page(), 0), Table(), options)
        engine.do(command)
        return engine

    @property
    def game(self) -> Game:
        return self.timeline.game

    def take_news(self) -> list[News]:
        """The moves and signals since the last call, for the screen and the speaker."""
        news, self._news = self._news, []
        return news

    def advance(self, seconds: float) -> None:
        before = self.table
        self.table = before.after(seconds)
        is_waiting = before.paused or before.requests or before.draft or self.game.roll
        self.tray.advance(seconds, credits_age=not is_waiting)
        if before.clock and self.table.clock and (alarm := self.table.clock.alarm_since(before.clock)):
            self._news.append(alarm)

    def do(self, command: c.Command) -> None:
        """Carry out a command, or raise `Refused` having changed nothing."""
        match command:
            case c.Status():
                pass
            case c.Undo():
                self._travelled(self.timeline.undo(), backwards=True)
            case c.Redo():
                self._travelled(self.timeline.redo(), backwards=False)
            case c.Ask():
                self._ask(command)
            case c.Answer():
                self._answer(command)
            case c.Prepare(party, item, ideal):
                turn = self._turn()
                moves.require_free(turn)
                numbers = tuple(hero.number for hero in moves.actions.gather(turn, party))
                self.table = replace(self.table, draft=Draft(numbers, item, ideal))
            case c.SeeTray(white, black):
                self._see(Stock(black, white))
            case c.AnswerTray(adopt):
                self._answer_tray(adopt)
            case c.Pause() | c.Lock() | c.Abandon() | c.StopClock() | c.Extend():
                was_paused = self.table.paused
                self.table = proceedings.obey(self.table, command)
                if self.table.paused and not was_paused:
                    self._news.append("pause")
            case _:
                self._play(moves.decide(self._turn(), command))

    def allows(self, move: c.Command) -> bool:
        with suppress(Refused):
            moves.decide(self._turn(), move)
            return True
        return False

    def odds(self, command: c.InWorld) -> Odds | None:
        return moves.worlds.odds(self._turn(), command)

    def _turn(self) -> Turn:
        return Turn(self.game, self.options, self.table.clock, len(self.tray.credits), self._cutup_texts)

    def _play(self, turn: Turn) -> None:
        before = self.game
        move = tuple(turn.events)
        for _ in range(turn.credits_used):
            self._reclaim_pearl()
        if turn.game.card and not self.game.card and turn.game.card == before.card:
            move += (e.CardDealt(turn.game.card),)  # it was dealt by the entry that has just been reclaimed
        self.timeline.push(move)
        self.table = proceedings.after_move(self.table, move, self.game)
        if self.game.stock != before.stock:
            self.tray.proposal = None
        if any(map(_cancels_credits, move)):
            self.tray.credits.clear()
        self._news.append(move)
        if self.game.phase == "due" and before.phase != "due":
            self._news.append("due")

    def _reclaim_pearl(self) -> None:
        """Take a pearl out of the entry that recorded the hand, so that one undo covers it and what it paid for."""
        number = self.tray.credits.pop(0).move
        (taken, *rest), *later = (self.timeline.move(n)[0] for n in range(number, self.timeline.head))
        assert isinstance(taken, e.StockChanged)
        if taken.pearls < -1:
            later.insert(0, (replace(taken, pearls=taken.pearls + 1), *rest))
        else:
            for credit in self.tray.credits:
                credit.move -= 1
        self.timeline.rewrite(number, later)

    def _travelled(self, move: e.Move, backwards: bool) -> None:
        self.table = proceedings.after_travel(self.table, move, self.game, backwards)
        self.tray.after_undo()
        self._news.append("undo")

    def _ask(self, command: c.Ask) -> None:
        if self.table.locked or self.table.paused:
            raise Refused(say("refused.locked" if self.table.locked else "refused.paused"))
        hero = None if command.hero is None else self._turn().hero(command.hero).number
        if any(request.hero == hero for request in self.table.requests):
            return
        turn = self._turn()
        if self.options.play.direct_presses and not self.game.roll:
            self._play(moves.decide(turn, _wish(hero)))
            return
        # A child may ask during a roll, and waits their turn; a wish that could never be granted is refused now.
        turn.game = replace(turn.game, roll=None)
        moves.decide(turn, _wish(hero))
        request = Request(hero, self.table.time + REQUEST_SECONDS)
        self.table = replace(self.table, requests=(*self.table.requests, request))

    def _answer(self, command: c.Answer) -> None:
        asking = [request.hero for request in self.table.requests]
        if command.hero is not None:
            asking = [hero for hero in asking if hero == self._turn().hero(command.hero).number]
        if not asking:
            raise Refused(say("refused.no_request"))
        if command.accept:
            self.do(_wish(asking[0]))
        self.table = self.table.without_request(asking[0])

    def _see(self, reading: Stock) -> None:
        game, before = self.game, self.tray.reading
        if not game.has_marbles:
            return
        only_proposes = self.options.play.propose_only or self.table.paused or game.reminiscence or game.ending
        if pearls := self.tray.see(reading, game.stock, may_follow=not only_proposes):
            turn = self._turn()
            turn.move_stock(reading, "hand")
            self._play(moves.settle(turn))
            self.tray.followed(pearls, self.timeline.head - 1)
        elif reading == game.stock and before not in (None, reading):
            self._news.append("tray_matched")

    def _answer_tray(self, adopt: bool) -> None:
        if (proposal := self.tray.proposal) is None:
            raise Refused(say("refused.no_proposal"))
        if adopt:
            self.do(c.Set(proposal.karma, proposal.pearls))
        self.tray.proposal = None

    def _cutup_texts(self) -> list[str]:
        language = self.options.language
        told = (line for move, game in self.timeline.recent(_CHRONICLE_MOVES) for line in tell(move, game))
        chronicle = " ".join(render(line, language) for line in told)
        return [*(render(text, language) for text in self.options.content.cutup), chronicle]


def _wish(hero: int | None) -> c.Command:
    return c.Call() if hero is None else c.UseDejaVu(hero)


def _cancels_credits(event: e.Event) -> bool:
    match event:
        case e.StockChanged(cause="correction") | e.ActionRuled(ruling="unwarned"):
            return True
    return isinstance(event, e.ReminiscenceLaunched | e.GroupEnded)
