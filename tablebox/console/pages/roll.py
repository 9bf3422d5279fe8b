"""A risky roll from start to finish: who takes part, the die, the player's choice, and the pain."""

from collections.abc import Callable, Hashable
from functools import partial

from msgspec.structs import replace

from tablebox.console.children import prepare, toggled
from tablebox.console.desk import Desk
from tablebox.console.page import Act, Item, Page, hero_item, item, listing, word
from tablebox.engine import commands as c
from tablebox.engine.game import OpenRoll
from tablebox.engine.table import Draft
from tablebox.errors import Refused
from tablebox.rules import multivers
from tablebox.rules.multivers import FACES
from tablebox.view import Choice, Prompt

_MIDDLE_FACE = 2  # no face is more than three presses from here


def begin(desk: Desk) -> None:
    present = desk.game.present
    desk.do(c.Prepare((present[0].number,) if len(present) == 1 else ()))


def question(desk: Desk) -> Page | None:
    roll, draft = desk.game.roll, desk.engine.table.draft
    if roll is None:
        return _draft(desk, draft) if draft else None
    if roll.stage == "choice":
        return _choice(desk, roll)
    if len(roll.party) > 1:
        return _bearer(desk, "who_suffers", roll.party, partial(desk.opens, _pain), roll.bearer)
    return _pain(desk, roll.bearer)


def _draft(desk: Desk, draft: Draft) -> Page:
    def becomes(changed: Draft) -> Act:
        return desk.does_here(prepare(changed))

    def roll() -> None:
        if not draft.party:
            raise Refused(word("nobody_yet"))
        desk.opens(_die)()

    items = [
        item("roll", "die", roll),
        item("item", "item", becomes(replace(draft, item=not draft.item)), ticked=draft.item),
        item("ideal", "ideal", becomes(replace(draft, ideal=not draft.ideal)), ticked=draft.ideal),
        *(
            hero_item(hero, becomes(toggled(draft, hero.number)), ticked=hero.number in draft.party)
            for hero in desk.game.present
        ),
    ]
    threshold = _threshold(desk, draft)
    title = word("risky_roll_of", hero=desk.game.hero(draft.party[0]).title) if draft.party else word("who_tries")
    prompt = Prompt("draft", title, number=threshold, faces=_fates(threshold))
    return listing("draft", prompt, items, back=(word("cancel"), desk.does(c.Abandon())))


def _die(desk: Desk) -> Page | None:
    draft = desk.engine.table.draft
    if not (draft and draft.party):
        return None
    threshold = _threshold(desk, draft)

    def attempt(face: int | None, bearer: int | None = None) -> Act:
        return desk.does(c.Attempt(draft.party[0], draft.party[1:], draft.item, draft.ideal, face, bearer))

    def falls(face: int | None) -> Act:
        if face and multivers.fate(face, threshold) == "memory" and len(draft.party) > 1:
            return desk.opens(_bearer, "who_gains", draft.party, partial(attempt, face))
        return attempt(face)

    return _picker(desk, "die", Prompt("die", word("which_face"), number=threshold), _fates(threshold), falls)


def _choice(desk: Desk, roll: OpenRoll) -> Page:
    def fails(bearer: int | None = None) -> Act:
        return desk.does(c.Choose("failure", bearer))

    if roll.face > 1:
        failure = item("take_failure", "no", fails(), word("take_failure_note"))
    else:
        act = desk.opens(_bearer, "who_gains", roll.party, fails) if len(roll.party) > 1 else fails()
        failure = item("take_failure", "power", act, word("take_power_note"))
    success = item("take_success", "painful_success", desk.does(c.Choose("success")), word("take_success_note"))
    hero = desk.game.hero(roll.party[0])
    prompt = Prompt("cards", word("your_choice", hero=hero.title), hero=hero.emblem)
    return listing(("choice", roll), prompt, [success, failure])


def _pain(desk: Desk, bearer: int) -> Page | None:
    if desk.game.phase != "pain":
        return None
    hero, mode = desk.game.hero(bearer), desk.game.mode
    gentle = "_gentle" if mode == "family" else ""
    pains = [multivers.pain(face, mode) for face in FACES]
    faces = tuple(Choice(word(f"pain_{pain}"), pain, face=face) for face, pain in zip(FACES, pains, strict=True))
    prompt = Prompt("die", word(f"pain_roll{gentle}", hero=hero.title), hero=hero.emblem)
    return _picker(desk, ("pain", bearer), prompt, faces, lambda face: desk.does(c.Pain(face, bearer)))


def _bearer(desk: Desk, key: str, party: tuple[int, ...], then: Callable[[int], Act], first: int = 0) -> Page:
    items = [hero_item(desk.game.hero(number), then(number)) for number in party]
    return listing((key, party), Prompt("menu", word(key)), items, start=party.index(first) if first else 0)


def _picker(
    desk: Desk, id: Hashable, prompt: Prompt, faces: tuple[Choice, ...], falls: Callable[[int | None], Act]
) -> Page:
    items: list[Item] = [*((face, falls(face.face)) for face in faces), item("box_die", "die", falls(None))]
    return listing(id, prompt, items, start=_MIDDLE_FACE if desk.box.options.play.real_dice else len(faces))


def _threshold(desk: Desk, draft: Draft) -> int:
    heroes = [desk.game.hero(number) for number in draft.party]
    return multivers.threshold(heroes, draft.item, draft.ideal) if heroes else 1 + draft.item + draft.ideal


def _fates(threshold: int) -> tuple[Choice, ...]:
    fates = [multivers.fate(face, threshold) for face in FACES]
    return tuple(Choice(word(f"fate_{fate}"), fate, face=face) for face, fate in zip(FACES, fates, strict=True))
