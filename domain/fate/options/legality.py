"""Keeping only the options that the rules would accept, by asking the rules themselves."""

from collections.abc import Iterable, Iterator
from typing import NoReturn

from msgspec.structs import replace

from domain.commands import Command
from domain.dice.sources import Dice
from domain.errors import Problem
from domain.options import Option
from domain.table import Table


class _ReachedTheDice(Exception):
    """A rule never refuses after it has rolled, so a trial can stop there."""


def _no_dice(position: int, index: int, nonce: str, hidden: bool) -> NoReturn:
    raise _ReachedTheDice


def is_legal(table: Table, command: Command) -> bool:
    trial = Table(table.rulebook, table.now, table.actor, dice=Dice(_no_dice, position=0))
    try:
        table.rulebook.rules[type(command)](trial, command)
    except Problem:
        return False
    except _ReachedTheDice:
        pass
    return True


def legal(table: Table, candidates: Iterable[Option]) -> Iterator[Option]:
    """The candidates that would be accepted, each once. The first default is kept."""
    seen: list[Command] = []
    has_default = False
    for option in candidates:
        if option.command not in seen and is_legal(table, option.command):
            seen.append(option.command)
            yield replace(option, default=option.default and not has_default)
            has_default = has_default or option.default
