"""Telling an entry in plain words."""

import unicodedata
from collections.abc import Iterable

from domain.events import Event, Names

_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def summarize(events: Iterable[Event], name: Names) -> str:
    """One line of plain text, fit for a chat or a terminal."""
    return one_line(" ".join(filter(None, [event.narrate(name) for event in events])))


def one_line(text: str) -> str:
    """The text with spaces for whatever could break a line or steer a terminal."""
    if text.isprintable():
        return text
    return "".join(
        " " if unicodedata.category(char) in ("Cc", "Zl", "Zp") or char in _BIDI_CONTROLS else char
        for char in text
    )
