"""What heroes do, and what it costs them (M4 to M9)."""

from msgspec.structs import replace

from tablebox.engine import commands as c
from tablebox.engine import events as e
from tablebox.engine.game import OpenRoll
from tablebox.engine.moves.mortality import die
from tablebox.engine.turn import Turn
from tablebox.errors import Refused
from tablebox.rules import multivers
from tablebox.rules.hero import Condition, Hero, HeroRef
from tablebox.text import Text, say

_MARKS: dict[multivers.Pain, Condition] = {"wound": "wounded", "possession": "possessed"}


def rule(turn: Turn, command: c.Rule) -> None:
    hero = turn.actor(command.hero)
    if (command.ruling == "conditional") != (command.price is not None):
        raise Refused(say("refused.price"))
    if command.ruling == "cited" and not any(lender.deja_vus_left for lender in _lenders(turn, hero)):
        raise Refused(say("refused.no_deja_vu", hero=hero.title))
    if command.ruling == "unwarned" or command.price == "pain":
        require_multivers(turn)
    if command.ruling == "unwarned" and turn.game.mode == "family":
        raise Refused(say("refused.unwarned_family"))
    if command.ruling == "unwarned" and turn.game.unwarned >= multivers.MAX_UNWARNED:
        raise Refused(say("refused.unwarned_twice"))
    turn.emit(e.ActionRuled(hero.number, command.ruling, command.price))
    if command.price == "pain":
        turn.emit(e.PainCalled((hero.number,), hero.number))
    if command.ruling == "unwarned":
        turn.shift(pearls=-turn.game.stock.pearls)
        die(turn, hero.number)


def deja_vu(turn: Turn, command: c.UseDejaVu) -> None:
    hero = turn.actor(command.hero)
    cost = turn.economy.deja_vu
    for owner in _lenders(turn, hero) if command.which is None else [hero]:
        for index, candidate in enumerate(owner.deja_vus):
            if not candidate.spent and command.which in (None, index):
                turn.emit(e.DejaVuUsed(hero.number, owner.number, index, candidate.memory))
                turn.pay(cost)
                return
    raise Refused(say("refused.no_deja_vu", hero=hero.title))


def power(turn: Turn, command: c.Power) -> None:
    require_multivers(turn)
    hero = turn.actor(command.hero)
    if command.which >= len(hero.powers):
        raise Refused(say("refused.no_power", hero=hero.title))
    turn.emit(e.PowerUsed(hero.number, hero.powers[command.which]), e.PainCalled((hero.number,), hero.number))


def attempt(turn: Turn, command: c.Attempt) -> None:
    heroes = gather(turn, (command.hero, *command.helpers))
    numbers = tuple(hero.number for hero in heroes)
    bearer = _bearer(turn, numbers, command.bearer, numbers[0])
    threshold = multivers.threshold(heroes, command.item, command.ideal)
    face = turn.d6(command.die)
    fate = multivers.fate(face, threshold)
    turn.emit(e.RiskRolled(numbers, bearer, threshold, face, fate, command.item, command.ideal))
    if fate == "memory":
        turn.emit(e.GiftGained(bearer, "deja_vu"))
    elif fate == "painful_failure":
        turn.emit(e.PainCalled(numbers, bearer))


def choose(turn: Turn, command: c.Choose) -> None:
    roll = _open_roll(turn, "choice")
    bearer = _bearer(turn, roll.party, command.hero, roll.bearer)
    turn.emit(e.ChoiceMade(roll.party[0], command.take == "success"))
    if command.take == "success":
        turn.emit(e.PainCalled(roll.party, bearer))
    elif roll.face == 1:
        turn.emit(e.GiftGained(bearer, "power"))


def pain(turn: Turn, command: c.Pain) -> None:
    roll = _open_roll(turn, "pain")
    hero = turn.hero(_bearer(turn, roll.party, command.hero, roll.bearer))
    face = turn.d6(command.die)
    effect = multivers.pain(face, turn.game.mode)
    detail = _detail(turn, effect)
    turn.emit(e.PainSuffered(hero.number, face, effect, detail, command.words))
    if effect == "death":
        die(turn, hero.number)
        return
    turn.lose(1)
    if (mark := _MARKS.get(effect)) and mark not in hero.conditions:
        turn.emit(e.SheetChanged(replace(hero, conditions=(*hero.conditions, mark)), "by_rules"))
    if effect == "new_figurine":
        turn.emit(e.SheetChanged(replace(hero, figurine=detail, portrait=""), "by_rules"))


def death(turn: Turn, command: c.Death) -> None:
    die(turn, turn.hero(command.hero).number)


def gather(turn: Turn, refs: tuple[HeroRef, ...]) -> list[Hero]:
    """The heroes taking part in a risky roll."""
    require_multivers(turn)
    heroes = [turn.actor(ref) for ref in refs]
    for hero in heroes:
        if heroes.count(hero) > 1:
            raise Refused(say("refused.named_twice", hero=hero.title))
    return heroes


def require_multivers(turn: Turn) -> None:
    if turn.game.home:
        raise Refused(say("refused.not_multivers"))


def _lenders(turn: Turn, hero: Hero) -> list[Hero]:
    return [hero, *(guest for guest in turn.game.heroes if guest.possessing == hero.number)]


def _open_roll(turn: Turn, stage: str) -> OpenRoll:
    roll = turn.game.roll
    if roll is None or roll.stage != stage:
        raise Refused(say(f"refused.no_{stage}"))
    return roll


def _bearer(turn: Turn, taking_part: tuple[int, ...], named: HeroRef | None, default: int) -> int:
    if named is None:
        return default
    hero = turn.hero(named)
    if hero.number not in taking_part:
        raise Refused(say("refused.not_taking_part", hero=hero.title))
    return hero.number


def _detail(turn: Turn, effect: multivers.Pain) -> Text:
    content = turn.options.content
    taken = [hero.figurine for hero in turn.game.heroes]
    spare = tuple(figurine for figurine in content.figurines if figurine not in taken)
    table = {"wound": content.themes, "shift": content.zones, "new_figurine": spare}.get(effect)
    return turn.dice().pick(table) if table else ""
