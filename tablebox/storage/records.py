"""Whole campaigns, read from any thread or process without disturbing a running game."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

import msgspec
from msgspec import Struct

from tablebox.engine.events import Move
from tablebox.engine.table import Table
from tablebox.errors import Refused
from tablebox.storage.folder import DataFolder
from tablebox.storage.journal import Campaign, Journal, require_known
from tablebox.text import say


class DatedMove(Struct, frozen=True, array_like=True):
    at: float  # by the wall clock
    events: Move


class Record(Struct, frozen=True):
    moves: tuple[DatedMove, ...]
    head: int  # how many moves are in effect; the rest can be redone
    table: Table


def list_campaigns(folder: DataFolder) -> list[Campaign]:
    """The latest first. There is at least one."""
    with _snapshot(folder) as journal:
        return journal.campaigns()


def read_record(folder: DataFolder, number: int) -> Record:
    with _snapshot(folder) as journal:
        for campaign in journal.campaigns():
            if campaign.id == number:
                journal.verify_moves(campaign)
                return Record(tuple(DatedMove(*row) for row in journal.moves(number)), campaign.head, campaign.table)
    raise Refused(say("journal.no_such_campaign", number=number))


@contextmanager
def _snapshot(folder: DataFolder) -> Iterator[Journal]:
    nothing = Refused(say("journal.empty", folder=str(folder.root)))
    if not folder.journal.exists():
        raise nothing
    try:
        with closing(Journal.for_reading(folder.journal)) as journal:
            journal.connection.execute("BEGIN")
            require_known(journal.format, folder.journal)
            if not (journal.format and journal.campaigns()):
                raise nothing
            yield journal
    except (sqlite3.Error, msgspec.DecodeError, UnicodeError) as error:
        raise Refused(say("journal.unreadable", cause=str(error))) from error
