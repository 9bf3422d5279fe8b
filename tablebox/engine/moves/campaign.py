"""The campaign as a whole: its start, its evenings, its adventures, and direct correction."""

from tablebox.engine import commands as c
from tablebox.engine import events as e
from tablebox.engine.game import Game
from tablebox.engine.moves import party, worlds
from tablebox.engine.turn import Turn
from tablebox.errors import Refused
from tablebox.rules.content import Table
from tablebox.rules.economy import Stock
from tablebox.rules.worlds import world_named
from tablebox.text import Text, say


def begin(turn: Turn, command: c.New) -> None:
    home = worlds.id_of(command.world)
    has_marbles = True
    if home:
        world = world_named(home)
        has_marbles = world.economy(world.state_type(), len(command.heroes)) is not None
    turn.emit(e.CampaignSet(command.title.strip(), command.mode, home, has_marbles), e.EveningBegan(1))
    for name in command.heroes:
        party.join(turn, c.Join(name))
    if turn.options.content.openings and not home:
        adventure(turn, c.Adventure())


def configure(turn: Turn, command: c.Configure) -> None:
    game = turn.game
    title = game.title if command.title is None else command.title.strip()
    notes = game.notes if command.notes is None else command.notes
    turn.emit(e.CampaignSet(title, command.mode or game.mode, game.home, game.has_marbles, notes))


def start_evening(turn: Turn, _: c.StartEvening) -> None:
    if turn.game.evening_open:
        end_evening(turn, c.EndEvening())
    turn.emit(e.EveningBegan(turn.game.evening + 1, _recap(turn.game)))
    worlds.new_evening(turn)


def end_evening(turn: Turn, _: c.EndEvening) -> None:
    if not turn.game.evening_open:
        raise Refused(say("refused.evening_closed"))
    if turn.game.roll:
        raise Refused(say(f"refused.phase_{turn.game.phase}"))
    if turn.game.reminiscence:
        raise Refused(say("refused.verdict_first"))
    turn.emit(e.EveningEnded())


def adventure(turn: Turn, command: c.Adventure) -> None:
    content = turn.options.content

    def drawn(table: Table) -> Text:
        return turn.dice().pick(table) if table else ""

    turn.emit(
        e.AdventureOpened(command.opening or drawn(content.openings), command.objective or drawn(content.objectives))
    )


def narrate(turn: Turn, command: c.Narrate) -> None:
    turn.emit(e.Narrated(command.text))


def correct(turn: Turn, command: c.Set) -> None:
    if not turn.game.has_marbles:
        raise Refused(say("refused.no_marbles"))
    if command.karma is None and command.pearls is None:
        raise Refused(say("refused.nothing_to_set"))
    stock = turn.game.stock
    karma = stock.karma if command.karma is None else command.karma
    pearls = stock.pearls if command.pearls is None else command.pearls
    turn.move_stock(Stock(karma, pearls), "correction")


def _recap(game: Game) -> tuple[Text, ...]:
    tally = game.tally
    goal = say("story.recap_objective", objective=game.objective) if game.objective else say("story.recap_goes_on")
    if not game.has_marbles:
        names = tuple(hero.title for hero in game.heroes)
        return say("story.recap_party", heroes=names), say("story.recap_falls", deaths=tally.deaths), goal
    return (
        say("story.recap_deeds", rolls=tally.rolls, deja_vus=tally.deja_vus, deaths=tally.deaths),
        say("story.recap_reminiscences", found=tally.found, missed=tally.missed),
        goal,
    )
