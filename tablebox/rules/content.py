"""What the box deals from: Réminiscence cards and tables, shipped or written by the GM."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from tablebox.rules.hero import Line, Name, Paragraph
from tablebox.text import Words

Seconds = Annotated[int, Meta(ge=0, le=7200)]
Kind = Literal["dungeon", "video_game", "riddle", "scene"]


class Card(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    id: Name
    title: Line | Words
    kind: Kind = "scene"
    text: Paragraph | Words = ""  # public
    secret: Paragraph | Words = ""  # for the GM alone
    age: Annotated[int, Meta(ge=0, le=99)] = 6
    seconds: Seconds = 300  # 0 for no clock
    music: Line = ""
    world: Name = ""
    setup: tuple[dict[str, Any], ...] = ()  # the world's actions, played on entering: ready opponents and ordeals


Table = tuple[Line | Words, ...]


class Content(Struct, frozen=True, kw_only=True):
    cards: tuple[Card, ...] = ()
    themes: Table = ()  # pain 3
    zones: Table = ()  # pain 5
    openings: Table = ()
    objectives: Table = ()
    ideals: Table = ()
    items: Table = ()
    deja_vus: Table = ()
    figurines: Table = ()
    cutup: tuple[str | Words, ...] = ()  # whole texts
