"""The menu's pages about the box itself: settings, the phone's link, its messages, and switching off."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter
from typing import get_args

from tablebox.console.desk import Desk
from tablebox.console.page import Item, Page, item, listing, menu, word, yes_or_no
from tablebox.console.pages import calibration, selftest
from tablebox.settings import MIN_VOLUME, Turn
from tablebox.text import LANGUAGES, say
from tablebox.view import Choice, Icon, Prompt

_VOLUME_STEP = 10


def choices(desk: Desk) -> Page | None:
    box = desk.box
    return menu(
        "box",
        item("volume", "music", desk.opens(_volume), f"{box.preferences.volume} %"),
        item("phone", "phone", desk.opens(_link)) if box.phone and box.phone.link() else None,
        item("calibrate", "camera", partial(calibration.begin, desk)) if box.lookout.can_calibrate else None,
        item("settings", "gear", desk.opens(_settings)),
        item("test_box", "yes", partial(selftest.begin, desk)),
        item("messages", "book", desk.opens(_messages), str(len(box.notices.problems)))
        if box.notices.problems
        else None,
        item("switch_off", "switch_off", desk.opens(_switch_off)),
    )


def _settings(desk: Desk) -> Page | None:
    preferences = desk.box.preferences

    def setting(name: str, icon: Icon, values: Sequence[object] = (False, True)) -> Item:
        """Each press moves on to the next value."""
        key = f"settings.{name.replace('.', '_')}"
        value = preferences.language if name == "language" else attrgetter(name)(preferences.settings)
        following = values[(values.index(value) + 1) % len(values)] if value in values else values[0]
        if isinstance(value, bool):
            choice = Choice(say(key), icon, say(f"{key}_help"), ticked=value)
        else:
            choice = Choice(say(key), icon, say(f"{key}_{value}") if value in values else str(value))
        return choice, partial(preferences.change, {name: following})

    return menu(
        "settings",
        setting("language", "globe", LANGUAGES),
        setting("play.real_dice", "die"),
        setting("play.timing", "clock", ("clock", "music", "none")),
        setting("play.direct_presses", "heroes"),
        setting("play.propose_only", "camera"),
        setting("camera.source", "camera", ("auto", "virtual", "off")),
        setting("screen.rotation", "redo", get_args(Turn)),
    )


def _volume(desk: Desk) -> Page:
    preferences = desk.box.preferences

    def turn(direction: int) -> None:
        volume = min(max(preferences.volume + direction * _VOLUME_STEP, MIN_VOLUME), preferences.settings.sound.cap)
        preferences.change({"sound.volume": volume})

    prompt = Prompt("dial", word("volume"), icon="music", number=preferences.volume)
    return Page(id="volume", prompt=prompt, confirm=lambda _: desk.close(), ok=word("done"), nudge=turn)


def _link(desk: Desk) -> Page | None:
    if (phone := desk.box.phone) is None:
        return None
    prompt = Prompt("link", word("phone"), (word("phone_note"),), link=phone.link())
    return listing("link", prompt, [item("done", "yes", desk.stack.clear), item("renew_key", "lock", phone.renew_key)])


def _messages(desk: Desk, index: int = 0) -> Page | None:
    problems = desk.box.notices.problems
    if index >= len(problems):
        return None

    def following() -> None:
        desk.close()
        desk.opens(_messages, index + 1)()

    prompt = Prompt("confirm", word("message", n=index + 1, of=len(problems)), (problems[index],), icon="book")
    return yes_or_no(("message", index), prompt, (word("next"), following))


def _switch_off(desk: Desk) -> Page:
    prompt = Prompt(
        "confirm", word("switch_off_now"), (desk.box.keeper.warning or word("all_saved"),), icon="switch_off"
    )
    return yes_or_no("switch_off", prompt, (word("switch_off"), desk.switch_off))
