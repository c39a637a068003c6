"""The store in one SQLite file."""

import sqlite3
import time
from pathlib import Path
from typing import Any

from eventsourcing.persistence import InterfaceError
from eventsourcing.sqlite import (
    SQLiteAggregateRecorder,
    SQLiteConnection,
    SQLiteConnectionPool,
    SQLiteDatastore,
)

from adapters.errors import Unavailable, Unusable
from adapters.storage.database import Database, Statement, translated

_LOCK_SECONDS = 5
_CONNECTIONS = 32


class _Pool(SQLiteConnectionPool):
    """The library's connections cache one statement, and leave durability to the build."""

    def _create_connection(self) -> SQLiteConnection:
        try:
            connection = sqlite3.connect(
                self.db_name, timeout=_LOCK_SECONDS, isolation_level=None, check_same_thread=False
            )
            _use_write_ahead_log(connection)
            connection.execute("PRAGMA synchronous=FULL")
        except sqlite3.Error as error:
            raise InterfaceError(error) from error
        connection.row_factory = sqlite3.Row
        return SQLiteConnection(connection, max_age=None)


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """SQLite does not wait for this lock itself, and workers start together."""
    deadline = time.monotonic() + _LOCK_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


class _Recorder(SQLiteAggregateRecorder):
    def construct_create_table_statements(self) -> list[str]:
        """A table without rowids takes three times the space for rows of an entry's size."""
        return [
            s.removesuffix("WITHOUT ROWID") for s in super().construct_create_table_statements()
        ]


class SQLite(Database):
    def __init__(self, path: Path) -> None:
        self._store = SQLiteDatastore(str(path), originator_id_type="text")
        self._store.pool = _Pool(db_name=str(path), pool_size=_CONNECTIONS)
        self.ledger = ledger = _Recorder(self._store, "ledger")
        self.snapshots = snapshots = _Recorder(self._store, "snapshots")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)  # It will hold unrevealed seeds.
            self._check_format()
            with translated():
                ledger.create_table()
                snapshots.create_table()
            self._create_tables(text="TEXT", bytes="BLOB", narrow="WITHOUT ROWID")
        except (OSError, Unavailable) as error:
            cause = error.__cause__ or error
            raise Unusable("bad_store", f"Cannot open the database {path}: {cause}.") from error

    def query(self, sql: str, *values: Any) -> list[tuple[Any, ...]]:
        return self._run(sql, values, writes=False)

    def change(self, sql: str, *values: Any) -> list[tuple[Any, ...]]:
        return self._run(sql, values, writes=True)

    def transact(self, *statements: Statement) -> None:
        with translated(), self._store.transaction(commit=True) as cursor:
            for sql, rows in statements:
                cursor.executemany(sql, rows)

    def close(self) -> None:
        self._store.close()

    def _run(self, sql: str, values: tuple[Any, ...], *, writes: bool) -> list[tuple[Any, ...]]:
        with translated(), self._store.transaction(commit=writes) as cursor:
            cursor.execute(sql, values)
            return list(map(tuple, cursor.fetchall()))
