"""Rolls that belong to no rule."""

from domain.commands import Command
from domain.dice.notation import read
from domain.dice.rolls import Modifier
from domain.events import Event, Names
from domain.state import CAMPAIGN
from domain.table import Table
from domain.values import Id, Text


class Roll(Command, frozen=True, tag="roll"):
    """Roll any dice, such as `4dF+2`, `4d6kh3`, `3d6!` or `8d8>=6 # a comment`."""

    example = {"dice": "4dF+2 # climb the water tower"}
    for_players = True

    dice: Text
    character: Id | None = None

    def acts_for(self) -> str | None:
        return self.character


class NotationRead(Event, frozen=True, tag="dice.notation_read"):
    """How the notation of a free roll was understood."""

    read_as: str
    comment: str

    def narrate(self, name: Names) -> str:
        return f"({self.comment})" if self.comment else ""


def roll(table: Table, command: Roll) -> None:
    expression = read(command.dice)
    roller = table.character(command.character).id if command.character else CAMPAIGN
    modifiers = [Modifier("bonus", expression.bonus)] if expression.bonus else []
    table.roll(roller, "roll", expression.pool, modifiers)
    table.emit(NotationRead(roller, str(expression), expression.comment))
