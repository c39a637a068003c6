"""A checksum on each stored row, so that damage shows without rehashing the chain."""

from zlib import crc32


def wrap(payload: bytes) -> bytes:
    return b"%08x%b" % (crc32(payload), payload)


def unwrap(stored: object) -> bytes | None:
    """The payload, or None if the row is not what was written."""
    if not isinstance(stored, bytes):
        return None
    payload = stored[8:]
    return payload if stored[:8] == b"%08x" % crc32(payload) else None
