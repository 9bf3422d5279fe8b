"""The SQLite journal: every campaign's moves, with a checkpoint of the state every few of them."""

import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

import msgspec
from msgspec import Struct

from tablebox.engine.events import Move
from tablebox.engine.game import Game
from tablebox.engine.table import Table
from tablebox.engine.timeline import CHECKPOINT_EVERY, Page, Revision
from tablebox.errors import Refused
from tablebox.text import Text, say

FORMAT = 1

_SCHEMA = f"""
BEGIN;
CREATE TABLE IF NOT EXISTS campaigns (
    id INTEGER PRIMARY KEY, opened INTEGER NOT NULL, head INTEGER NOT NULL,
    summary TEXT NOT NULL, table_state TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS moves (
    campaign INTEGER NOT NULL, number INTEGER NOT NULL, at REAL NOT NULL,
    events TEXT NOT NULL, checkpoint TEXT NOT NULL, crc INTEGER NOT NULL,
    PRIMARY KEY (campaign, number)
);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_MOVE = msgspec.json.Decoder(Move)
_GAME = msgspec.json.Decoder(Game)


class Damaged(sqlite3.DatabaseError):
    """SQLite can read the file, but it does not hold what was written."""


class TooNew(Refused):
    pass


def require_known(found: int, path: Path) -> None:
    if found > FORMAT:
        raise TooNew(say("journal.too_new", file=str(path), found=found, known=FORMAT))


class Summary(Struct, frozen=True):
    """Enough to list a campaign without opening it."""

    title: str
    heroes: tuple[Text, ...]
    home: str
    evening: int

    @classmethod
    def of(cls, game: Game) -> "Summary":
        return cls(game.title, tuple(hero.title for hero in game.heroes), game.home, game.evening)


class Campaign(Struct, frozen=True):
    id: int
    opened: int  # a count rather than a date: a Pi's clock cannot be trusted to say which is the latest
    head: int
    summary: Summary
    table: Table


class Entry(Struct, frozen=True):
    """One command's worth of writing."""

    campaign: Campaign
    revision: Revision
    dates: tuple[float, ...]  # each move's, by the wall clock, for the chronicle only


class Journal:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    @classmethod
    def for_writing(cls, path: Path | str) -> "Journal":
        connection = sqlite3.connect(path, timeout=1)
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = FULL")
            journal = cls(connection)
            if journal.format == 0:
                connection.executescript(_SCHEMA)
        except sqlite3.Error:
            connection.close()
            raise
        return journal

    @classmethod
    def for_reading(cls, path: Path) -> "Journal":
        """Safe beside a running game, and on a disk too full or read-only for SQLite's shared-memory file."""
        uri = f"{path.absolute().as_uri()}?mode=ro"
        journal = cls(sqlite3.connect(uri, uri=True))
        try:
            journal.connection.execute("PRAGMA user_version")
        except sqlite3.OperationalError:
            journal.close()
            log = path.with_name(f"{path.name}-wal")
            has_log = log.exists() and log.stat().st_size > 0
            # Neither way needs shared memory. The copy lets the writer have the file once the disk recovers.
            source = sqlite3.connect(f"{uri}&vfs=unix-none" if has_log else f"{uri}&immutable=1", uri=True)
            with closing(source):
                source.execute("PRAGMA locking_mode = EXCLUSIVE")
                journal = cls(sqlite3.connect(":memory:"))
                source.backup(journal.connection)
        except sqlite3.Error:
            journal.close()
            raise
        return journal

    def close(self) -> None:
        self.connection.close()

    @property
    def format(self) -> int:
        return int(self.connection.execute("PRAGMA user_version").fetchone()[0])

    def campaigns(self) -> list[Campaign]:
        """The latest first."""
        rows = self.connection.execute("SELECT id, opened, head, summary, table_state FROM campaigns ORDER BY 2 DESC")
        try:
            return [
                Campaign(id, opened, head, msgspec.json.decode(s, type=Summary), msgspec.json.decode(t, type=Table))
                for id, opened, head, s, t in rows
            ]
        except (msgspec.DecodeError, TypeError) as error:
            raise Damaged(str(error)) from error

    def page(self, campaign: int, holding: int, end: int = 2**62) -> Page:
        """From the last checkpoint at or before move number `holding`, up to `end`."""
        start = max(holding, 0) // CHECKPOINT_EVERY * CHECKPOINT_EVERY
        rows = list(self._rows(campaign, start - 1, end))
        before = _GAME.decode(rows.pop(0)[2]) if start else Game()
        return Page(start, before, tuple(_MOVE.decode(events) for _, events, _ in rows))

    def moves(self, campaign: int) -> Iterator[tuple[float, Move]]:
        """Every move with its date, including those that are undone and could be redone."""
        return ((at, _MOVE.decode(events)) for at, events, _ in self._rows(campaign, 0, 2**62))

    def write(self, entries: Iterable[Entry]) -> None:
        with self.connection as database:
            for entry in entries:
                campaign, revision = entry.campaign, entry.revision
                database.execute(
                    "INSERT OR REPLACE INTO campaigns VALUES (?, ?, ?, ?, ?)",
                    (campaign.id, campaign.opened, campaign.head, _json(campaign.summary), _json(campaign.table)),
                )
                database.execute("DELETE FROM moves WHERE campaign = ? AND number >= ?", (campaign.id, revision.start))
                for number, (move, game) in enumerate(revision.moves, revision.start):
                    events, checkpoint = _json(move), _json(game) if game else ""
                    row = (
                        campaign.id,
                        number,
                        entry.dates[number - revision.start],
                        events,
                        checkpoint,
                        _crc(events, checkpoint),
                    )
                    database.execute("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)", row)

    def verify(self) -> None:
        """Raise `sqlite3.DatabaseError` unless every campaign is whole."""
        (verdict,) = self.connection.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise Damaged(verdict)
        for campaign in self.campaigns():
            self.verify_moves(campaign)

    def verify_moves(self, campaign: Campaign) -> None:
        self.connection.create_function("crc32", 1, zlib.crc32, deterministic=True)
        query = """
            SELECT count(*), max(number) + 1, total(crc = crc32(CAST(events || checkpoint AS BLOB)))
            FROM moves WHERE campaign = ?
        """
        count, end, sound = self.connection.execute(query, (campaign.id,)).fetchone()
        if not 0 < campaign.head <= count == end == sound:
            raise Damaged(f"campaign {campaign.id} has missing or altered moves")

    def _rows(self, campaign: int, start: int, end: int) -> Iterator[tuple[float, str, str]]:
        query = "SELECT at, events, checkpoint FROM moves WHERE campaign = ? AND number >= ? AND number < ?"
        return self.connection.execute(f"{query} ORDER BY number", (campaign, start, end))


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _crc(events: str, checkpoint: str) -> int:
    return zlib.crc32((events + checkpoint).encode())
