"""What the game itself asks. One at a time: an open roll, the verdict, a request, then the tray."""

from tablebox.console.desk import Desk
from tablebox.console.page import Page, item, listing, word, yes_or_no
from tablebox.console.pages import calibration, roll, setup
from tablebox.engine import commands as c
from tablebox.engine.story import tell
from tablebox.engine.table import REQUEST_SECONDS
from tablebox.engine.turn import economy_of
from tablebox.text import Text
from tablebox.view import Prompt


def urgent(desk: Desk) -> Page | None:
    """These close any menu when they come up."""
    if desk.box.keeper.engine is None:
        return calibration.check(desk) or setup.first_run(desk)
    if desk.engine.table.paused:
        return None
    return roll.question(desk) or _verdict(desk)


def patient(desk: Desk) -> Page | None:
    """These wait for the GM to leave the menu."""
    return _request(desk) or calibration.check(desk) or _proposal(desk)


def undo_offer(desk: Desk, revision: int) -> Page | None:
    timeline = desk.engine.timeline
    if revision != desk.box.keeper.revision or not timeline.can_undo:
        return None
    prompt = Prompt("confirm", word("undo_this"), tell(*timeline.move(timeline.head - 1))[:3], icon="undo")
    return yes_or_no(("undo", revision), prompt, (word("undo"), desk.does(c.Undo())))


def _verdict(desk: Desk) -> Page | None:
    clock, economy = desk.engine.table.clock, economy_of(desk.game)
    if not (clock and clock.stopped and economy):
        return None

    def stakes(found: bool) -> Text:
        after = economy.after_reminiscence(desk.game.stock, found)
        change = f"{after.karma - desk.game.stock.karma:+}".replace("-", "−")
        return word("stakes_the_end" if economy.ending(after) else "stakes", karma=change)

    return listing(
        "verdict",
        Prompt("cards", word("verdict_time_up" if clock.left == 0 else "verdict")),
        [
            item("found", "pearl", desk.does(c.Verdict(found=True)), stakes(True)),
            item("not_found", "no", desk.does(c.Verdict(found=False)), stakes(False)),
        ],
        back=(word("play_on"), desk.does(c.StopClock(stopped=False))),
    )


def _request(desk: Desk) -> Page | None:
    table = desk.engine.table
    if table.paused or not table.requests:
        return None
    request = table.requests[0]
    ring = round((request.until - table.time) / REQUEST_SECONDS, 3)
    if request.hero is None:
        prompt = Prompt("request", word("asks_reminiscence"), icon="reminiscence", ring=ring)
    else:
        hero = desk.game.hero(request.hero)
        title = word("asks_deja_vu", hero=hero.title)
        prompt = Prompt("request", title, (word("tell_memory"),), icon="deja_vu", hero=hero.emblem, ring=ring)
    accept, decline = desk.does(c.Answer(accept=True)), desk.does(c.Answer(accept=False))
    return yes_or_no(("request", request), prompt, (word("accept"), accept), (word("decline"), decline))


def _proposal(desk: Desk) -> Page | None:
    proposal = desk.engine.tray.proposal
    economy = economy_of(desk.game)
    if proposal is None or economy is None:
        return None
    text = word("proposal_ends" if economy.ending(proposal) else "proposal_follow")
    prompt = Prompt("proposal", word("proposal"), (text,), stock=proposal)
    adopt, decline = desk.does(c.AnswerTray(adopt=True)), desk.does(c.AnswerTray(adopt=False))
    return yes_or_no(("proposal", proposal), prompt, (word("adopt"), adopt), (word("ignore"), decline))
