"""Starting a campaign with no typing: a language, a number of heroes, and a mode."""

from functools import partial

from tablebox.console.desk import Desk
from tablebox.console.page import Page, item, listing, word
from tablebox.engine import commands as c
from tablebox.rules.hero import BUTTONS
from tablebox.text import Language, say
from tablebox.view import Choice, Icon, Prompt

_USUAL_PARTY = 2
_FLAGS: dict[Language, Icon] = {"fr": "french", "en": "english"}


def first_run(desk: Desk) -> Page:
    preferences = desk.box.preferences
    if preferences.settings.language:
        return party(desk)
    items = [
        (Choice(say(f"settings.language_{language}"), flag), partial(preferences.change, {"language": language}))
        for language, flag in _FLAGS.items()
    ]
    return listing("language", Prompt("welcome", word("which_language")), items)


def party(desk: Desk) -> Page:
    return Page(
        id="party",
        prompt=Prompt("party", word("how_many"), (word("how_many_note"),)),
        confirm=lambda heroes: desk.opens(_mode, heroes)(),
        ok=word("next"),
        span=range(1, BUTTONS + 1),
        start=_USUAL_PARTY,
    )


def _mode(desk: Desk, heroes: int) -> Page:
    unnamed = (None,) * heroes
    items = [
        item("mode_written", "book", desk.does(c.New(unnamed, "written")), word("mode_written_note")),
        item("mode_family", "heart", desk.does(c.New(unnamed, "family")), word("mode_family_note")),
    ]
    return listing("mode", Prompt("welcome", word("which_mode")), items)
