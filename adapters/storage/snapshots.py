"""Snapshots of the working state. They are disposable: any that does not load is deleted."""

from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

import msgspec
from eventsourcing.persistence import StoredEvent
from msgspec import Raw

from adapters.storage import checksums
from adapters.storage.database import Conflict, Database, translated
from domain.registry import RULEBOOK
from domain.world import World

_NUMBER_OF = {part: number for number, part in enumerate(RULEBOOK.parts)}
_DECODERS = [msgspec.msgpack.Decoder(part) for part in RULEBOOK.parts]
_decode = msgspec.msgpack.Decoder(list[tuple[int, int, Raw]]).decode


@cache
def _fold_version() -> str:
    """Any change to the domain's code may change the fold, and so outdates every snapshot."""
    sources = sorted(Path(str(files("domain"))).rglob("*.py"))
    return sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:16]


class Snapshots:
    def __init__(self, database: Database, campaign: str) -> None:
        self._database = database
        self._campaign = campaign

    def latest(self, at_most: int) -> tuple[int, World]:
        while True:
            with translated():
                found = self._database.snapshots.select_events(
                    self._campaign, lte=at_most, desc=True, limit=1
                )
            if not found:
                return 0, World()
            [stored] = found
            payload = checksums.unwrap(stored.state)
            if payload is not None and stored.topic == _fold_version():
                return stored.originator_version, _world_from(payload)
            self._database.change(
                "DELETE FROM snapshots WHERE originator_id = ?"
                " AND (originator_version = ? OR topic <> ?)",
                self._campaign,
                stored.originator_version,
                _fold_version(),
            )

    def save(self, position: int, world: World) -> None:
        rows = [(_NUMBER_OF[type(p)], world.versions[key], p) for key, p in world.parts.items()]
        state = checksums.wrap(msgspec.msgpack.encode(rows))
        stored = StoredEvent(self._campaign, position, _fold_version(), state)
        try:
            with translated():
                self._database.snapshots.insert_events([stored])
        except Conflict:
            pass  # Another worker saved the same one.


def _world_from(payload: bytes) -> World:
    world = World()
    for number, version, raw in _decode(payload):
        part = _DECODERS[number].decode(raw)
        key = part.key(part.id)
        world.parts[key], world.versions[key] = part, version
    return world
