"""How far the tray is trusted. The GM outranks the engine, and the engine outranks the camera."""

from msgspec import Struct
from msgspec.structs import replace

from tablebox.engine import events as e
from tablebox.engine.timeline import Timeline
from tablebox.rules.economy import Stock

CREDIT_SECONDS = 30
UNDO_GUARD_SECONDS = 10
MAX_PEARLS_FOLLOWED = 2


class Credit(Struct):
    """A pearl taken by hand, which will pay for the next déjà-vu or pain."""

    move: int
    left: float = CREDIT_SECONDS


class Tray(Struct):
    reading: Stock | None = None
    proposal: Stock | None = None
    credits: list[Credit] = []
    guard: float = 0  # seconds for which changes are only proposed

    def see(self, reading: Stock, target: Stock, may_follow: bool) -> int:
        """Take in a believed count. Gives the change in pearls that the engine is to follow, most often 0."""
        before, self.reading = self.reading, reading
        if before is None or before == reading:
            return 0
        pearls = reading.pearls - target.pearls
        is_by_hand = before == target and reading.karma == target.karma and abs(pearls) <= MAX_PEARLS_FOLLOWED
        if is_by_hand and may_follow and not self.guard:
            return pearls
        is_putting_right = self.proposal is None and _is_between(before, reading, target)
        self.proposal = None if reading == target or is_putting_right else reading
        return 0

    def followed(self, pearls: int, move: int) -> None:
        if pearls < 0:
            self.credits += [Credit(move) for _ in range(-pearls)]
        else:
            del self.credits[-pearls:]

    def reclaim(self, timeline: Timeline) -> e.Move:
        """Take a credit's pearl out of the entry that recorded the hand, so that one undo covers it and what it pays.

        If the entry held nothing else it goes, and this gives what had come of it: the card that it had dealt.
        """
        number = self.credits.pop(0).move
        (taken, *rest), *later = (timeline.move(n)[0] for n in range(number, timeline.head))
        assert isinstance(taken, e.StockChanged)
        if taken.pearls < -1:
            timeline.rewrite(number, [(replace(taken, pearls=taken.pearls + 1), *rest), *later])
            return ()
        for credit in self.credits:
            credit.move -= 1
        timeline.rewrite(number, later)
        return tuple(rest)

    def after_move(self, move: e.Move) -> None:
        if any(map(_cancels_credits, move)):
            self.credits.clear()

    def advance(self, seconds: float, credits_age: bool) -> None:
        self.guard = max(self.guard - seconds, 0)
        if credits_age:
            for credit in self.credits:
                credit.left -= seconds
            self.credits = [credit for credit in self.credits if credit.left > 0]

    def after_undo(self) -> None:
        self.credits.clear()
        self.proposal = None
        self.guard = UNDO_GUARD_SECONDS


def _cancels_credits(event: e.Event) -> bool:
    match event:
        case e.StockChanged(cause="correction") | e.ActionRuled(ruling="unwarned"):
            return True
    return isinstance(event, e.ReminiscenceLaunched | e.GroupEnded)


def _is_between(start: Stock, step: Stock, end: Stock) -> bool:
    return all(
        min(a, b) <= middle <= max(a, b)
        for a, middle, b in ((start.karma, step.karma, end.karma), (start.pearls, step.pearls, end.pearls))
    )
