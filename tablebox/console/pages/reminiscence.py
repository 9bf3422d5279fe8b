"""The menu's pages for a Réminiscence: its card, its timing, and its end."""

from tablebox.console.desk import Desk
from tablebox.console.page import Page, dial, item, menu, word
from tablebox.engine import commands as c
from tablebox.view import Choice

_MAX_MINUTES = 60
_USUAL_MINUTES = 5


def choices(desk: Desk) -> Page | None:
    game = desk.game
    if game.reminiscence:
        return menu("reminiscence", item("give_verdict", "pearl", desk.does(c.StopClock())))
    is_due = game.phase == "due"
    has_cards = is_due and desk.box.library.content.cards
    return menu(
        "reminiscence",
        None if is_due else item("make_due", "reminiscence", desk.does(c.Call()), word("make_due_note")),
        item("launch_now", "play", desk.does(c.Launch())),
        item("another_card", "redo", desk.does(c.Deal())) if has_cards else None,
        item("pick_card", "card", desk.opens(_cards)) if has_cards else None,
        item("launch_clock", "clock", desk.opens(_minutes)),
        item("launch_music", "music", desk.opens(_tracks)) if desk.box.library.tracks else None,
        item("launch_untimed", "moon", desk.does(c.Launch(timing="none"))),
    )


def _cards(desk: Desk) -> Page | None:
    items = (
        (Choice(card.title, "card", word(f"kind_{card.kind}")), desk.does(c.Deal(card.id)))
        for card in desk.box.library.content.cards
    )
    return menu("pick_card", *items)


def _minutes(desk: Desk) -> Page:
    def launch(minutes: int) -> None:
        desk.do(c.Launch(seconds=60 * minutes))

    return dial("minutes", "clock", range(1, _MAX_MINUTES + 1), _USUAL_MINUTES, launch)


def _tracks(desk: Desk) -> Page | None:
    items = (
        (
            Choice(track.title, "music", "{}:{:02}".format(*divmod(round(track.seconds), 60))),
            desk.does(c.Launch(timing="music", music=track.id)),
        )
        for track in desk.box.library.tracks.values()
    )
    return menu("launch_music", *items)
