"""Opening the database that a setting names."""

from pathlib import Path

from adapters.errors import Unusable
from adapters.storage.database import Database
from adapters.storage.sqlite import SQLite


def connect(location: str) -> Database:
    """`location` is a SQLite path or a `postgresql://` URL."""
    if location.startswith(("postgresql://", "postgres://")):
        from adapters.storage.postgres import Postgres  # Slow to import, and seldom needed.

        return Postgres(location)
    if "://" in location or location == ":memory:":
        raise Unusable("bad_store", "The database must be a file path or a postgresql:// URL.")
    return SQLite(Path(location).expanduser())
