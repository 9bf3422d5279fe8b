"""State as the fold of events. No rule is decided here, so a rules fix never rewrites a past evening."""

from collections.abc import Iterable
from functools import reduce

from msgspec.structs import asdict, replace

from tablebox.engine import events as e
from tablebox.engine.game import Game, OpenRoll, Tally
from tablebox.rules.economy import Stock
from tablebox.rules.hero import DejaVu, Hero


def fold(game: Game, events: Iterable[e.Event]) -> Game:
    return reduce(apply, events, game)


def apply(game: Game, event: e.Event) -> Game:
    match event:
        case e.StockChanged(karma, pearls):
            return replace(game, stock=Stock(game.stock.karma + karma, game.stock.pearls + pearls))
        case e.CampaignSet() | e.AdventureOpened():
            unwarned = 0 if isinstance(event, e.AdventureOpened) else game.unwarned
            return replace(game, **asdict(event), unwarned=unwarned)
        case e.EveningBegan(number):
            return replace(game, evening=number, evening_open=True, tally=Tally())
        case e.EveningEnded():
            return replace(game, evening_open=False)
        case e.HeroJoined(sheet):
            return replace(game, heroes=(*game.heroes, sheet))
        case e.SheetChanged(sheet):
            return _with_hero(game, sheet)
        case e.ActionRuled(ruling="unwarned"):
            return replace(game, unwarned=game.unwarned + 1)
        case e.DejaVuUsed(owner=owner, index=index):
            hero = game.hero(owner)
            crossed = tuple(replace(d, spent=True) if i == index else d for i, d in enumerate(hero.deja_vus))
            return _tallied(_with_hero(game, replace(hero, deja_vus=crossed)), "deja_vus")
        case e.GiftGained(number, "deja_vu"):
            return _with_hero(game, replace(game.hero(number), deja_vus=(*game.hero(number).deja_vus, DejaVu())))
        case e.GiftGained(number, "power"):
            return _with_hero(game, replace(game.hero(number), powers=(*game.hero(number).powers, "")))
        case e.RiskRolled(party, bearer, threshold, face, fate):
            is_choice = fate in ("power_or_pain", "failure_or_pain")
            roll = OpenRoll("choice", party, bearer, threshold, face) if is_choice else None
            return _tallied(replace(game, roll=roll), "rolls")
        case e.PainCalled(party, bearer):
            return replace(game, roll=OpenRoll("pain", party, bearer))
        case e.ChoiceMade() | e.PainSuffered():
            return replace(game, roll=None)
        case e.HeroDied():
            return _tallied(game, "deaths")
        case e.ReminiscenceCalled():
            return replace(game, called=True)
        case e.CardDealt(card, reshuffled):
            return replace(game, card=card, dealt=(card.id,) if reshuffled else (*game.dealt, card.id))
        case e.ReminiscenceLaunched(reminiscence):
            return replace(game, reminiscence=reminiscence, called=False, card=None)
        case e.ReminiscenceClosed(found):
            return _tallied(replace(game, reminiscence=None), "found" if found else "missed")
        case e.WorldChanged(world, state):
            return replace(game, worlds={**game.worlds, world: state})
        case e.GroupEnded(ending):
            return replace(game, ending=ending, roll=None, called=False)
        case e.GroupReturned():
            return replace(game, ending=None)
    return game


def _with_hero(game: Game, sheet: Hero) -> Game:
    return replace(game, heroes=tuple(sheet if hero.number == sheet.number else hero for hero in game.heroes))


def _tallied(game: Game, count: str) -> Game:
    return replace(game, tally=replace(game.tally, **{count: getattr(game.tally, count) + 1}))
