"""Telling an entry in plain words."""

import unicodedata
from collections.abc import Iterable

from domain.dice.rolls import DiceRolled
from domain.events import Event, Names

ROLLS_TOLD = 8
_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def summarize(events: Iterable[Event], name: Names) -> str:
    """One line of plain text, fit for a chat or a terminal.

    Where a great many rolls would bury what came of them, only what came of them is told.
    """
    told = [(event, sentence) for event in events if (sentence := event.narrate(name))]
    outcomes = [(event, sentence) for event, sentence in told if not isinstance(event, DiceRolled)]
    if outcomes and len(told) - len(outcomes) > ROLLS_TOLD:
        told = outcomes
    return one_line(" ".join(sentence for _, sentence in told))


def one_line(text: str) -> str:
    """The text with spaces for whatever could break a line or steer a terminal."""
    if text.isprintable():
        return text
    return "".join(
        " " if unicodedata.category(char) in ("Cc", "Zl", "Zp") or char in _BIDI_CONTROLS else char
        for char in text
    )
