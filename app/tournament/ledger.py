"""Keeps a day in one SQLite file.

Each change is one transaction, which adds a new version of every part of the day that it touched. Nothing is ever
overwritten, so a change is undone by marking it, and the day is the latest version of each part that is not undone.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import fields
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec

from ...dsl.diagnostics import RuleError, fault
from ...dsl.files import check_fence
from ...dsl.source import span_of
from .day import Day

FORMAT = 1
_APPLICATION = int.from_bytes(b"gold")
_PATIENCE = 120  # seconds, for another process to finish its change
_TABLES = (
    "CREATE TABLE changes (id INTEGER PRIMARY KEY, at TEXT NOT NULL, says TEXT NOT NULL, undone INTEGER DEFAULT 0)",
    """CREATE TABLE versions (
        part TEXT NOT NULL, position INTEGER NOT NULL, change INTEGER NOT NULL REFERENCES changes ON DELETE CASCADE,
        json TEXT, PRIMARY KEY (part, position, change)
    )""",
    f"PRAGMA application_id = {_APPLICATION}",
    f"PRAGMA user_version = {FORMAT}",
)
_LATEST = """SELECT part, position, json, max(change) FROM versions JOIN changes ON id = change WHERE NOT undone
    GROUP BY part, position ORDER BY part, position"""
_Parts = dict[tuple[str, int], str]
T = TypeVar("T")


class Told(NamedTuple):
    """What a change did, in a sentence for the history, and what else its maker should know."""

    says: str
    notes: tuple[str, ...] = ()
    next_game: str = ""

    @property
    def lines(self) -> list[str]:
        return list(filter(None, [self.says, *self.notes, self.next_game]))


class Entry(NamedTuple):
    at: str
    says: str
    undone: bool


class Ledger:
    """The file is made by the first change that succeeds."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> Day:
        return self._reading(lambda db: _day(_stored(db)), Day())

    def history(self) -> list[Entry]:
        query = "SELECT at, says, undone FROM changes ORDER BY id"
        return self._reading(lambda db: [Entry(at, says, bool(undone)) for at, says, undone in db.execute(query)], [])

    def change(self, make: Callable[[Day], Told]) -> tuple[Day, Told]:
        """`make` alters the day that it is given. If it raises, nothing is kept."""
        if not self.path.exists():
            make(Day())  # so that a refusal leaves no empty file behind
        with self._transaction("IMMEDIATE") as db:
            for statement in () if self._is_ours(db) else _TABLES:
                db.execute(statement)
            before = _stored(db)
            told = make(day := _day(before))
            after = _parts(day)
            if changed := [key for key in {*before, *after} if before.get(key) != after.get(key)]:
                db.execute("DELETE FROM changes WHERE undone")
                now = datetime.now().isoformat(" ", "seconds")
                number = db.execute("INSERT INTO changes (at, says) VALUES (?, ?)", (now, told.says)).lastrowid
                versions = [(*key, number, after.get(key)) for key in sorted(changed)]
                db.executemany("INSERT INTO versions VALUES (?, ?, ?, ?)", versions)
            else:
                told = told._replace(notes=(*told.notes, "That was already so. Nothing has changed."))
        return day, told

    def undo(self) -> str | None:
        """What the last change said, or None if there is none."""
        return self._mark("SELECT max(id), says FROM changes WHERE NOT undone")

    def redo(self) -> str | None:
        return self._mark("SELECT min(id), says FROM changes WHERE undone")

    def _mark(self, which: str) -> str | None:
        if not self.history():
            return None
        with self._transaction("IMMEDIATE") as db:
            number, says = db.execute(which).fetchone()
            db.execute("UPDATE changes SET undone = NOT undone WHERE id = ?", (number,))
        return says and str(says)

    def _reading(self, read: Callable[[sqlite3.Connection], T], blank: T) -> T:
        if not self.path.exists():
            return blank
        with self._transaction("DEFERRED") as db:
            return read(db) if self._is_ours(db) else blank

    @contextmanager
    def _transaction(self, kind: str) -> Iterator[sqlite3.Connection]:
        check_fence(self.path, span_of(str(self.path)), writing=kind == "IMMEDIATE")
        try:
            with closing(sqlite3.connect(self.path, _PATIENCE, isolation_level=None)) as db:
                db.execute("PRAGMA foreign_keys = ON")
                db.execute("PRAGMA synchronous = EXTRA")  # a confirmed change outlasts a power cut too
                db.execute(f"BEGIN {kind}")
                yield db
                db.execute("COMMIT")
        except sqlite3.OperationalError as error:
            help = "Nothing was changed. Check the folder and the disk, and try again."
            raise self._fault(f"The tournament's file cannot be used: {error}.", help) from None
        except (sqlite3.DatabaseError, msgspec.DecodeError) as error:
            help = "Put back a copy of it, or move it away to start afresh."
            raise self._fault(f"This file is damaged, or holds no tournament: {error}.", help) from None

    def _is_ours(self, db: sqlite3.Connection) -> bool:
        """False for an empty file, which a process leaves if it is killed during the first change."""
        (application,), (version,) = (
            db.execute(f"PRAGMA {key}").fetchone() for key in ("application_id", "user_version")
        )
        if application != _APPLICATION and db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise self._fault("This file holds something other than a tournament.", "Move it, or rename the event.")
        if version > FORMAT:
            message = f"This tournament is in format {version}, and this goldenrule reads up to {FORMAT}."
            raise self._fault(message, "Upgrade goldenrule.")
        return bool(application == _APPLICATION)

    def _fault(self, message: str, help: str) -> RuleError:
        return fault("bad-record", message, span_of(str(self.path)), help)


def _stored(db: sqlite3.Connection) -> _Parts:
    return {(part, position): json for part, position, json, _ in db.execute(_LATEST) if json is not None}


def _parts(day: Day) -> _Parts:
    """Each item of a list is a part, so that a result stores one match and not the whole round."""
    wholes = {each.name: getattr(day, each.name) for each in fields(day)}
    return {
        (name, position): msgspec.json.encode(item).decode()
        for name, whole in wholes.items()
        for position, item in (enumerate(whole) if isinstance(whole, list) else [(-1, whole)])
    }


def _day(parts: _Parts) -> Day:
    lists: dict[str, list[msgspec.Raw]] = {}
    singles = {name: msgspec.Raw(json) for (name, position), json in parts.items() if position < 0}
    for (name, _), json in (part for part in parts.items() if part[0][0] not in singles):
        lists.setdefault(name, []).append(msgspec.Raw(json))
    return msgspec.json.decode(msgspec.json.encode({**singles, **lists}), type=Day)
