"""What happened, with the dice as they fell. These are the journal's format: add fields only with defaults."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

from tablebox.engine.game import Reminiscence
from tablebox.rules.content import Card
from tablebox.rules.dice import Die
from tablebox.rules.economy import Ending
from tablebox.rules.hero import Hero
from tablebox.rules.multivers import Fate, Mode, Pain
from tablebox.rules.world import Result
from tablebox.text import Msg, Text

Ruling = Literal["easy", "impossible", "unwarned", "conditional", "cited"]
Price = Literal["fetch", "detour", "pain", "sacrifice", "change"]
SheetChange = Literal["edited", "arrived", "left", "possessing", "released", "figurine", "by_rules"]
StockCause = Literal["rules", "hand", "correction"]


class _Event(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class CampaignSet(_Event, frozen=True):
    title: str
    mode: Mode
    home: str = ""
    has_marbles: bool = True
    notes: str = ""


class EveningBegan(_Event, frozen=True):
    number: int
    recap: tuple[Text, ...] = ()


class EveningEnded(_Event, frozen=True):
    pass


class AdventureOpened(_Event, frozen=True):
    opening: Text
    objective: Text


class Narrated(_Event, frozen=True):
    text: str


class HeroJoined(_Event, frozen=True):
    sheet: Hero


class SheetChanged(_Event, frozen=True):
    sheet: Hero
    why: SheetChange


class StockChanged(_Event, frozen=True):
    """Differences, not totals, so that a pearl taken by hand can move into the entry that it pays for."""

    karma: int = 0
    pearls: int = 0
    cause: StockCause = "rules"


class ActionRuled(_Event, frozen=True):
    hero: int
    ruling: Ruling
    price: Price | None = None


class DejaVuUsed(_Event, frozen=True):
    hero: int
    owner: int  # a possessor lends theirs
    index: int
    memory: Text = ""


class PowerUsed(_Event, frozen=True):
    hero: int
    power: str = ""


class RiskRolled(_Event, frozen=True):
    party: tuple[int, ...]
    bearer: int
    threshold: int
    face: int
    fate: Fate
    item: bool = False
    ideal: bool = False


class ChoiceMade(_Event, frozen=True):
    hero: int
    success: bool


class GiftGained(_Event, frozen=True):
    hero: int
    gift: Literal["deja_vu", "power"]


class PainCalled(_Event, frozen=True):
    party: tuple[int, ...]
    bearer: int


class PainSuffered(_Event, frozen=True):
    hero: int
    face: int
    pain: Pain
    detail: Text = ""  # from the theme or zone table
    words: str = ""  # the GM's own


class HeroDied(_Event, frozen=True):
    hero: int


class ReminiscenceCalled(_Event, frozen=True):
    pass


class CardDealt(_Event, frozen=True):
    card: Card
    reshuffled: bool = False


class ReminiscenceLaunched(_Event, frozen=True):
    reminiscence: Reminiscence


class ReminiscenceClosed(_Event, frozen=True):
    found: bool | None  # None when the group's end cut it short
    total: float = 0  # the clock as it stood, for undo
    elapsed: float = 0


class WorldChanged(_Event, frozen=True):
    world: str
    state: dict[str, Any]


class WorldPlayed(_Event, frozen=True):
    world: str
    lines: tuple[Msg, ...] = ()
    dice: tuple[Die, ...] = ()
    result: Result | None = None


class GroupEnded(_Event, frozen=True):
    ending: Ending


class GroupReturned(_Event, frozen=True):
    pass


Event: TypeAlias = (
    CampaignSet | EveningBegan | EveningEnded | AdventureOpened | Narrated | HeroJoined | SheetChanged | StockChanged
    | ActionRuled | DejaVuUsed | PowerUsed | RiskRolled | ChoiceMade | GiftGained | PainCalled | PainSuffered | HeroDied
    | ReminiscenceCalled | CardDealt | ReminiscenceLaunched | ReminiscenceClosed | WorldChanged | WorldPlayed
    | GroupEnded | GroupReturned
)  # fmt: skip

# One command's events: the unit of undo, and of saving.
Move: TypeAlias = tuple[Event, ...]
