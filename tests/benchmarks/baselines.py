"""What a team would build in Tallybook's place. Neither has rules, dice, hashes or tokens."""

import sqlite3
import sys
import threading
from itertools import count
from secrets import token_hex

import psycopg
import uvicorn
from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event
from litestar import Litestar, Response, get, post
from psycopg.conninfo import conninfo_to_dict

from adapters.settings import database_location
from api.cli.serve import listen, server_config


class Tally(Aggregate):
    """Its state is one number, so that copying it out of the cache costs next to nothing."""

    def __init__(self):
        self.facts = 0

    @event("Noted")
    def note(self, fact):
        self.facts += 1


class Stock(Application):
    """An `eventsourcing` application as it comes, with its cache turned on."""

    def __init__(self, database):
        if database.startswith("postgresql://"):
            fields = {"password": "unused"} | conninfo_to_dict(database)
            env = {f"POSTGRES_{name.upper()}": value for name, value in fields.items()}
            env["PERSISTENCE_MODULE"] = "eventsourcing.postgres"
        else:
            env = {"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": database}
        super().__init__(env | {"AGGREGATE_CACHE_MAXSIZE": "256"})

    def start(self):
        tally = Tally()
        self.save(tally)
        return tally.id

    def note(self, id, facts):
        tally = self.repository.get(id)
        for fact in facts:
            tally.note(fact)
        self.save(tally)


def bare_app(database):
    """One durable insert of `size` bytes a request: on the event loop, or in a thread."""
    on_postgres = database.startswith("postgresql://")
    local, process, versions = threading.local(), token_hex(8), count()
    statement = "INSERT INTO rows VALUES (?, ?, ?)".replace("?", "%s" if on_postgres else "?")
    one_writer = threading.Lock()  # Without it, SQLite's writers sleep and poll for their turn.

    def connection():
        if not hasattr(local, "connection"):
            if on_postgres:
                local.connection = psycopg.connect(database, autocommit=True)
            else:
                local.connection = sqlite3.connect(database, isolation_level=None)
                local.connection.execute("PRAGMA journal_mode=WAL")
                local.connection.execute("PRAGMA synchronous=FULL")
        return local.connection

    def insert(size):
        row = (process, next(versions), (token_hex(size // 2)).encode())
        if on_postgres:
            connection().execute(statement, row)
        else:
            with one_writer:
                connection().execute(statement, row)
        return Response({"position": row[1]}, status_code=201)

    @post("/inline/{size:int}")
    async def inline(size: int, data: dict) -> Response:
        return insert(size)

    @post("/threaded/{size:int}", sync_to_thread=True)
    def threaded(size: int, data: dict) -> Response:
        return insert(size)

    @get("/health")
    async def health() -> str:
        return "ok"

    connection().execute(
        "CREATE TABLE rows (id TEXT, version BIGINT, state BYTEA, PRIMARY KEY (id, version))"
    )
    return Litestar([inline, threaded, health], openapi_config=None, logging_config=None)


if __name__ == "__main__":
    # Started by `tests.support.server.Server`, which reads four lines of greeting.
    app, listener = bare_app(database_location()), listen("127.0.0.1", int(sys.argv[-1]))
    print(f"http://127.0.0.1:{listener.getsockname()[1]}\n" * 4, end="", flush=True)
    uvicorn.Server(server_config(app)).run([listener])
