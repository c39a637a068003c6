"""Lending a region's Resource Dice to characters, whatever rule system they roll under."""

from domain.errors import Refused
from domain.frontier.day_events import DieSpent
from domain.frontier.incidents import run_on
from domain.frontier.region import Region
from domain.frontier.seat import Seat, look_up, require_die
from domain.frontier.ties import ties_of
from domain.resource_dice import Favor
from domain.table import Table


class RegionalDice:
    """Reads a region only for a character whom it supports, so other fights never depend on it."""

    def available(self, table: Table, character: str) -> bool:
        ties = ties_of(table, character)
        region = table.find(Region, ties.region) if ties.region and ties.supported else None
        return region is not None and region.dice > 0

    def require(self, table: Table, character: str) -> None:
        require_die(_lender(table, character).region)

    def spend(self, table: Table, character: str) -> Favor:
        seat = _lender(table, character)
        require_die(seat.region)
        favor, key = look_up(table, character, "resource_die", seat.rules.resource_die)
        seat.record(key, [DieSpent(seat.id, favor, character)])
        run_on(seat)  # That may have been the die that an event was waiting on.
        return favor


def _lender(table: Table, character: str) -> Seat:
    ties, name = ties_of(table, character), table.name(character)
    if ties.region is None:
        raise Refused("not_in_region", f"{name} must be in a region to spend its Resource Dice.")
    if not ties.supported:
        raise Refused(
            "not_eligible",
            f"{name} is neither allied with {table.name(ties.region)} nor advancing its goals, "
            "so cannot spend its Resource Dice.",
        )
    return Seat(table, ties.region)
