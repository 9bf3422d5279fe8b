"""Commands from the page, each applied at most once, and only to the game that the GM was looking at."""

import asyncio
from concurrent.futures import Future
from random import Random
from typing import Annotated, Any

from aiohttp import web
from msgspec import Meta, Struct
from msgspec.structs import replace

from tablebox.box.status import status
from tablebox.engine import commands as c
from tablebox.engine.engine import Engine
from tablebox.engine.parse import parse
from tablebox.engine.timeline import Page, Timeline
from tablebox.errors import Refused
from tablebox.remote.desk import Desk, Rejected, agreed, answer, read_json
from tablebox.rules.dice import MissingDie
from tablebox.text import say

REMEMBERED = 256

# These mean the same whatever has happened since the GM looked.
_TIMELESS = (c.Status, c.Pause, c.Lock, c.Abandon, c.Prepare, c.Extend, c.Configure, c.Narrate)
# What play changes on a sheet, and an edit made from an old view would put back.
_IN_PLAY = ("deja_vus", "powers", "strength", "dexterity", "will", "hit_points", "conditions")


class Seen(Struct, frozen=True):
    run: str
    campaign: int | None
    revision: int


class Order(Struct, frozen=True, forbid_unknown_fields=True):
    id: Annotated[str, Meta(min_length=1, max_length=64)]
    seen: Seen
    command: dict[str, Any]


class Orders:
    def __init__(self, desk: Desk, run: str) -> None:
        self._desk, self._keeper, self._run = desk, desk.box.keeper, run
        self._taken: dict[str, asyncio.Task[bool]] = {}

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/state", self._state), web.post("/command", self._command), web.post("/odds", self._odds)]

    async def _state(self, request: web.Request) -> web.Response:
        def read() -> dict[str, Any]:
            seen = Seen(self._run, self._keeper.current, self._keeper.revision)
            return {**status(self._keeper.engine, self._desk.language), "seen": seen}

        return answer(await self._desk.on_main(read))

    async def _command(self, request: web.Request) -> web.Response:
        """An order sent again, after a reply lost on the way, gets the first one's answer."""
        order = await read_json(request, Order)
        if order.id not in self._taken:
            command = parse(order.command)
            self._taken[order.id] = asyncio.create_task(self._desk.save(lambda: self._apply(command, order.seen)))
            if len(self._taken) > REMEMBERED:
                del self._taken[next(iter(self._taken))]
        try:
            return agreed(saved=await asyncio.shield(self._taken[order.id]))
        except MissingDie as missing:
            return answer({"ok": False, "die": missing.sides})

    async def _odds(self, request: web.Request) -> web.Response:
        command = parse(await read_json(request, dict[str, Any]))
        if not isinstance(command, c.InWorld):
            raise Refused(say("phone.no_odds"))
        return agreed(**await self._desk.on_main(lambda: self._foresee(command)))

    def _apply(self, command: c.Command, seen: Seen) -> Future[bool]:
        if self._is_stale(command, seen):
            raise Rejected(409, say("phone.stale"))
        return self._keeper.do(command)

    def _is_stale(self, command: c.Command, seen: Seen) -> bool:
        if (seen.run, seen.campaign) != (self._run, self._keeper.current):
            return True
        if isinstance(command, c.Answer) and command.hero is None:
            # It was meant for a request for a Réminiscence, not for whoever is now first in the queue.
            requests = self._keeper.playing.table.requests
            if requests and requests[0].hero is not None:
                return True
        is_wording = isinstance(command, c.Edit) and all(getattr(command, name) is None for name in _IN_PLAY)
        return seen.revision != self._keeper.revision and not (is_wording or isinstance(command, _TIMELESS))

    def _foresee(self, command: c.InWorld) -> dict[str, Any]:
        """The odds, and the first die that the roll would ask for."""
        engine, die = self._keeper.playing, None
        rehearsal = Engine(Timeline(Page(0, engine.game), 0), engine.table, replace(engine.options, chance=Random(0)))
        try:
            rehearsal.do(c.InWorld(command.world, command.action, dice=()))
        except MissingDie as missing:
            die = missing.sides
        odds = engine.odds(command)
        return {"die": die, "odds": odds and {result: float(chance) for result, chance in odds.items()}}
