"""The calendar, which every rule system hears turn."""

from typing import Annotated

from msgspec import Meta

from domain import limits
from domain.aggregates.campaign import DayBegan
from domain.commands import Command
from domain.state import CAMPAIGN
from domain.table import Table


class AdvanceDays(Command, frozen=True, tag="day.advance"):
    """Let days pass, one entry a day. Wounds heal, and the steward plays the regions."""

    example = {"days": 7}

    days: Annotated[int, Meta(ge=1, le=limits.DAYS_PER_COMMAND)] = 1


def advance_day(table: Table, command: AdvanceDays) -> None:
    """One day; the referee repeats it for as many as the command asks."""
    turn_calendar(table, stop_for_choices=False)


def turn_calendar(table: Table, *, stop_for_choices: bool) -> None:
    rulesets = table.rulebook.rulesets.values()
    for ruleset in rulesets:
        if ruleset.at_dusk:
            ruleset.at_dusk(table)
    table.emit(DayBegan(CAMPAIGN, table.day + 1))
    for ruleset in rulesets:
        if ruleset.at_dawn:
            ruleset.at_dawn(table, stop_for_choices)
