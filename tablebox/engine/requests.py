"""The children's requests: a press asks, and the GM answers."""

from collections.abc import Callable

from msgspec.structs import replace

from tablebox.engine import commands as c
from tablebox.engine.table import REQUEST_SECONDS, Request, Table
from tablebox.errors import Refused
from tablebox.text import say


def wish(hero: int | None) -> c.Command:
    return c.Call() if hero is None else c.UseDejaVu(hero)


def require_listening(table: Table) -> None:
    if table.locked or table.paused:
        raise Refused(say("refused.locked" if table.locked else "refused.paused"))


def is_asking(table: Table, hero: int | None) -> bool:
    return any(request.hero == hero for request in table.requests)


def queued(table: Table, hero: int | None) -> Table:
    return replace(table, requests=(*table.requests, Request(hero, table.time + REQUEST_SECONDS)))


def to_answer(table: Table, hero: int | None) -> Request:
    """That hero's request, or with no hero the first in the queue."""
    for request in table.requests:
        if hero in (None, request.hero):
            return request
    raise Refused(say("refused.no_request"))


def without_moot(table: Table, can_grant: Callable[[c.Command], bool]) -> Table:
    """The GM is never asked a question to which yes would be refused."""
    live = tuple(request for request in table.requests if can_grant(wish(request.hero)))
    return table if live == table.requests else replace(table, requests=live)
