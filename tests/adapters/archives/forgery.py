"""Changing an archive as a cheat would."""

import json

from adapters.archives.export import export
from adapters.chain import GENESIS, decode_line, digest, encode, link


def lines_of(campaign, viewer, **how):
    """Line 0 is the header, and line n the entry at position n."""
    return b"".join(export(campaign, viewer, **how)).splitlines()


def saved(folder, lines):
    path = folder / "archive.jsonl"
    path.write_bytes(b"\n".join(lines) + b"\n")
    return path


def with_event(lines, position, change):
    """The lines, with `change` having altered the first event of an entry."""
    entry = json.loads(lines[position])
    change(entry["events"][0])
    return [*lines[:position], encode(entry), *lines[position + 1 :]]


def another_face(roll):
    roll["faces"][-1] = roll["faces"][-1] % 5 + 1


def rechained(lines):
    header, previous, forged = json.loads(lines[0]), GENESIS, []
    for text in lines[1:]:
        line = decode_line.decode(text)
        previous = link(previous, line.position, map(digest, line.parts))
        forged.append(text.replace(line.hash.encode(), previous.encode(), 1))
    return [encode(header | {"hash": previous}), *forged]
