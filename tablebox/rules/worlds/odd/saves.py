"""Saves, and the moves that come down to one (O1, O2, O6, O7)."""

from fractions import Fraction
from typing import ClassVar, Literal

from msgspec.structs import replace

from tablebox.errors import Refused
from tablebox.rules.hero import Hero, HeroRef, Score, find_hero
from tablebox.rules.world import Action, Odds, Outcome, Result, Scene
from tablebox.rules.worlds.common.actions import Dismiss
from tablebox.rules.worlds.common.cast import RivalRef
from tablebox.rules.worlds.odd.dice import save_odds, turned_round
from tablebox.rules.worlds.odd.fight import Aimed
from tablebox.rules.worlds.odd.state import Attribute, Foe, Odd
from tablebox.rules.worlds.odd.wounds import able, save
from tablebox.text import Msg, say


class Save(Action[Odd], frozen=True, tag="save"):
    hero: HeroRef
    attribute: Attribute = "strength"

    def play(self, state: Odd, scene: Scene) -> Outcome[Odd]:
        hero = find_hero(scene.heroes, self.hero)
        result, line = save(hero.title, self.attribute, _score(hero, self.attribute), scene.dice)
        return Outcome(state, (line,), result)

    def odds(self, state: Odd, scene: Scene) -> Odds:
        return save_odds(_score(find_hero(scene.heroes, self.hero), self.attribute))


class _Move(Action[Odd], frozen=True):
    """A save on a set attribute, by a hero who is able to act."""

    attribute: ClassVar[Attribute] = "dexterity"
    hero: HeroRef

    def play(self, state: Odd, scene: Scene) -> Outcome[Odd]:
        hero = able(find_hero(scene.heroes, self.hero))
        result, line = save(hero.title, self.attribute, _score(hero, self.attribute), scene.dice)
        return Outcome(state, (_explained(self, line, result),), result)

    def odds(self, state: Odd, scene: Scene) -> Odds:
        return save_odds(_score(able(find_hero(scene.heroes, self.hero)), self.attribute))


class Initiative(_Move, frozen=True, tag="initiative"):
    pass


class Escape(_Move, frozen=True, tag="escape"):
    pass


class UseArtefact(_Move, frozen=True, tag="artefact"):
    attribute: ClassVar[Attribute] = "will"
    unusual: bool = False

    def play(self, state: Odd, scene: Scene) -> Outcome[Odd]:
        if self.unusual:
            return super().play(state, scene)
        hero = able(find_hero(scene.heroes, self.hero))
        return Outcome(state, (say("odd.artefact_works", hero=hero.title),), "success")

    def odds(self, state: Odd, scene: Scene) -> Odds:
        return super().odds(state, scene) if self.unusual else {"success": Fraction(1)}


class Trick(Aimed, frozen=True, tag="trick"):
    """The foe saves, so the result and its odds are turned round to be the heroes'."""

    attribute: Literal["strength", "will"] = "will"

    def play(self, state: Odd, scene: Scene) -> Outcome[Odd]:
        saved, line = save(self.foe(state).name, self.attribute, self._score(state), scene.dice)
        result: Result = "failure" if saved == "success" else "success"
        return Outcome(state, (_explained(self, line, result),), result)

    def odds(self, state: Odd, scene: Scene) -> Odds:
        return turned_round(save_odds(self._score(state)))

    def _score(self, state: Odd) -> int:
        foe = self.foe(state)
        return foe.will if self.attribute == "will" else foe.strength.now


class Pursue(Action[Odd], frozen=True, tag="pursue"):
    """O7 for a foe who fled: it gets away on a DEX save, and is otherwise caught."""

    target: RivalRef

    def play(self, state: Odd, scene: Scene) -> Outcome[Odd]:
        foe = self._runaway(state)
        saved, line = save(foe.name, "dexterity", foe.dexterity, scene.dice)
        if saved == "success":
            return Outcome(
                Dismiss(self.target).play(state, scene).state, (_explained(self, line, "failure"),), "failure"
            )
        caught = replace(foe, fled=False, members=Score(0, foe.members.full))
        return Outcome(state.with_rival(caught), (_explained(self, line, "success"),), "success")

    def odds(self, state: Odd, scene: Scene) -> Odds:
        return turned_round(save_odds(self._runaway(state).dexterity))

    def _runaway(self, state: Odd) -> Foe:
        foe = state.rival(self.target)
        if not foe.fled:
            raise Refused(say("odd.not_fleeing", name=foe.name))
        return foe


def _score(hero: Hero, attribute: Attribute) -> int:
    now: int = getattr(hero, attribute).now
    return now


def _explained(action: Action[Odd], line: Msg, result: Result) -> Msg:
    return say(f"odd.{action.__struct_config__.tag}_{result}", save=line)
