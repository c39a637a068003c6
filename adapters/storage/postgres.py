"""The store in a PostgreSQL database."""

from collections.abc import Sequence
from typing import Any

import psycopg
from eventsourcing.persistence import OperationalError, StoredEvent
from eventsourcing.postgres import PostgresAggregateRecorder, PostgresDatastore
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import dict_row, tuple_row

from adapters.errors import Unavailable, Unusable
from adapters.storage.database import Database, Statement, translated

_WAIT_SECONDS = 2
_CONNECTIONS = 16
_SET_UP_LOCK = 0x7A11B00C
_CONNECTION_DEFAULTS = {"connect_timeout": 5, "tcp_user_timeout": 10_000, "keepalives_idle": 10}


class _Recorder(PostgresAggregateRecorder):
    """The library would retry for many seconds. We answer 503 at once and let the client."""

    def insert_events(self, stored_events: Sequence[StoredEvent], **kwargs: Any) -> None:
        with self.datastore.cursor() as cursor:
            self._insert_stored_events(cursor, stored_events)

    def select_events(self, originator_id: Any, **bounds: Any) -> Sequence[StoredEvent]:
        once = PostgresAggregateRecorder.select_events.__wrapped__
        return list(once(self, originator_id, **bounds))


class Postgres(Database):
    def __init__(self, url: str) -> None:
        try:
            settings: dict[str, Any] = _CONNECTION_DEFAULTS | conninfo_to_dict(url)
            with psycopg.connect(**settings, autocommit=True) as lock:
                # Workers start together, and concurrent CREATE TABLE fails.
                lock.execute("SELECT pg_advisory_lock(%s)", [_SET_UP_LOCK])
                self._open(settings)
        except (psycopg.Error, Unavailable) as error:
            cause = str(error.__cause__ or error).strip()
            raise Unusable("bad_store", f"Cannot open the PostgreSQL database: {cause}") from error

    def _open(self, settings: dict[str, Any]) -> None:
        self._store = PostgresDatastore(
            *[""] * 5,
            connect_timeout=_WAIT_SECONDS,
            pool_size=2,
            max_overflow=_CONNECTIONS - 2,
            originator_id_type="text",
        )
        # The library takes five fields only, and a URL may carry more, such as sslmode.
        self._store.pool.kwargs = settings | {"row_factory": dict_row}
        # Give up on a lost connection soon, so that the next request tries again at once.
        self._store.pool.reconnect_timeout = _WAIT_SECONDS
        self._check_format()
        with translated():
            self.ledger = ledger = _Recorder(self._store, events_table_name="ledger")
            self.snapshots = snapshots = _Recorder(self._store, events_table_name="snapshots")
            ledger.create_table()
            snapshots.create_table()
        self._create_tables(text='TEXT COLLATE "C"', bytes="BYTEA", narrow="")

    def query(self, sql: str, *values: Any) -> list[tuple[Any, ...]]:
        try:
            return self.change(sql, *values)
        except Unavailable as error:
            lost = error.__cause__
            if not isinstance(lost, OperationalError) or "couldn't get" in str(lost):
                raise
        # After a restart every pooled connection is dead, and reading is safe to repeat.
        self._store.pool.check()
        return self.change(sql, *values)

    def change(self, sql: str, *values: Any) -> list[tuple[Any, ...]]:
        with translated(), self._store.get_connection() as connection:
            cursor = connection.cursor(row_factory=tuple_row, binary=True)
            cursor.execute(sql.replace("?", "%s"), values)
            return cursor.fetchall() if cursor.description else []

    def transact(self, *statements: Statement) -> None:
        with translated(), self._store.transaction(commit=True) as cursor:
            for sql, rows in statements:
                cursor.executemany(sql.replace("?", "%s"), rows)

    def close(self) -> None:
        self._store.close()
