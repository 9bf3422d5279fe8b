"""The menu's pages for evenings and campaigns."""

from functools import partial

from tablebox.console.desk import Desk
from tablebox.console.page import Page, item, menu, word
from tablebox.console.pages import setup
from tablebox.engine import commands as c
from tablebox.view import Choice


def choices(desk: Desk) -> Page | None:
    game = desk.game
    is_family = game.mode == "family"
    switch_mode = desk.does_here(c.Configure(mode="written" if is_family else "family"))
    return menu(
        "campaigns",
        item("end_evening", "moon", desk.does(c.EndEvening())) if game.evening_open else None,
        item("start_evening", "play", desk.does(c.StartEvening())),
        item("mode_family", "heart", switch_mode, ticked=is_family) if not game.home else None,
        item("other_campaign", "book", desk.opens(_others)) if len(desk.box.keeper.campaigns) > 1 else None,
        item("new_campaign", "plus", desk.opens(setup.party), word("new_campaign_note")),
    )


def _others(desk: Desk) -> Page | None:
    keeper = desk.box.keeper
    items = (
        (
            Choice(
                campaign.summary.title or word("campaign", number=campaign.id),
                "book",
                word("campaign_note", evening=campaign.summary.evening, heroes=campaign.summary.heroes),
            ),
            partial(keeper.open, campaign.id),
        )
        for campaign in keeper.campaigns
        if campaign.id != keeper.current
    )
    return menu("other_campaign", *items)
