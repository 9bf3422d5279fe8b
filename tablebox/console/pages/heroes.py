"""The menu's pages about heroes: what they do, who is here, and their numbers."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from tablebox.console.desk import Desk
from tablebox.console.page import Act, Item, Page, dial, hero_item, item, menu, word
from tablebox.engine import commands as c
from tablebox.rules.hero import DejaVu, Hero, Score
from tablebox.view import Icon

_SCORES = ("hit_points", "strength", "dexterity", "will")
_MOST_GIFTS = 20


def deja_vu(desk: Desk) -> Page | None:
    items = (
        hero_item(hero, desk.does(c.UseDejaVu(hero.number)), word("left", n=hero.deja_vus_left))
        for hero in desk.game.present
    )
    return menu("deja_vu", *items)


def actions(desk: Desk) -> Page | None:
    game = desk.game
    multivers = () if game.home else game.present

    def for_one_of(heroes: Iterable[Hero], key: str, icon: Icon, then: Callable[[int], Act]) -> Item | None:
        numbers = [hero.number for hero in heroes]
        return item(key, icon, desk.opens(_who, key, numbers, then), word(f"{key}_note")) if numbers else None

    may_trap = multivers if game.mode == "written" else ()
    away = (hero for hero in game.present if hero.possessing is not None)
    return menu(
        "other_actions",
        for_one_of((hero for hero in multivers if hero.powers), "power", "power", lambda n: desk.does(c.Power(n))),
        for_one_of(multivers, "at_a_price", "wound", lambda n: desk.does(c.Rule(n, "conditional", "pain"))),
        for_one_of(game.present, "death", "rebirth", lambda n: desk.does(c.Death(n))),
        for_one_of(may_trap, "unwarned", "death", lambda n: desk.does(c.Rule(n, "unwarned"))),
        for_one_of(game.present, "possess", "possession", partial(desk.opens, _host)),
        for_one_of(away, "release", "undo", lambda n: desk.does(c.Release(n))),
        item("new_adventure", "shift", desk.does(c.Adventure()), word("new_adventure_note")),
    )


def party(desk: Desk) -> Page | None:
    return menu(
        "heroes",
        *(
            hero_item(hero, desk.opens(_sheet, hero.number), "" if hero.present else word("away"))
            for hero in desk.game.heroes
        ),
        item("join", "plus", desk.does(c.Join())),
        item("deal_figurines", "card", desk.does(c.DealFigurines())) if desk.box.library.content.figurines else None,
    )


def _who(desk: Desk, key: str, numbers: list[int], then: Callable[[int], Act]) -> Page | None:
    return menu(key, *(hero_item(desk.game.hero(number), then(number)) for number in numbers))


def _host(desk: Desk, guest: int) -> Page | None:
    hosts = (hero for hero in desk.game.present if hero.number != guest)
    return menu(
        "whose_body",
        *(hero_item(host, desk.does(c.Possess(guest, host.number))) for host in hosts),
        item("bystander", "heroes", desk.does(c.Possess(guest, consent=True))),
    )


def _sheet(desk: Desk, number: int) -> Page | None:
    hero = desk.game.hero(number)
    scores: dict[str, Score] = {name: getattr(hero, name) for name in _SCORES}
    return menu(
        "sheet",
        item("here_tonight", "yes", desk.does_here(c.Attend(number, not hero.present)), ticked=hero.present),
        item("deja_vus", "deja_vu", desk.opens(_deja_vus, number), str(hero.deja_vus_left)),
        item("powers", "power", desk.opens(_powers, number), str(len(hero.powers))),
        item("heal", "heart", desk.does(c.Edit(number, conditions=()))) if hero.conditions else None,
        *(item(name, "heart", desk.opens(_score, number, name), f"{s.now}/{s.full}") for name, s in scores.items()),
        title=hero.title,
    )


def _deja_vus(desk: Desk, number: int) -> Page:
    hero = desk.game.hero(number)
    spent, fresh = ([d for d in hero.deja_vus if d.spent == wanted] for wanted in (True, False))

    def keep(count: int) -> None:
        desk.do(c.Edit(number, deja_vus=(*spent, *(fresh + [DejaVu()] * count)[:count])))

    return dial("deja_vus", "deja_vu", range(max(_MOST_GIFTS, len(fresh)) + 1), len(fresh), keep)


def _powers(desk: Desk, number: int) -> Page:
    powers = desk.game.hero(number).powers

    def keep(count: int) -> None:
        desk.do(c.Edit(number, powers=(powers + ("",) * count)[:count]))

    return dial("powers", "power", range(max(_MOST_GIFTS, len(powers)) + 1), len(powers), keep)


def _score(desk: Desk, number: int, name: str) -> Page:
    score: Score = getattr(desk.game.hero(number), name)

    def put(value: int) -> None:
        desk.do(replace(c.Edit(number), **{name: Score(value, max(value, score.full))}))

    return dial(name, "heart", range(101), score.now, put)
