"""Putting a region on the map, and saying who plays it."""

from itertools import cycle
from typing import Annotated, Final

from msgspec import Meta

from domain.commands import Command
from domain.errors import Refused
from domain.frontier.hexes import Hex, spiral
from domain.frontier.region import Region, Site
from domain.frontier.region_events import RegionFounded, RegionHandedOver, RegionRevealed
from domain.frontier.seat import RegionCommand, open_region
from domain.frontier.tables import ACTIONS, TABLES, Action, Bonus, Start
from domain.names import normalize
from domain.table import Table
from domain.values import Id, Name

MOST_REGIONS: Final = 50


class FoundRegion(Command, frozen=True, tag="frontier.region.found"):
    """Add a region, which plays from the next dawn.

    Exactly two of its `attributes` are positive and one is negative. `home` and `rivals` name
    its factions. With `hidden`, players do not see the region until it is revealed.
    """

    example = {
        "id": "salt-flats",
        "name": "The Salt Flats",
        "attributes": {"exploit": 1, "discover": 1, "secure": -1},
        "resources": ["salt", "silver"],
    }

    name: Name
    attributes: Annotated[dict[Action, Bonus], Meta(max_length=len(ACTIONS))]
    resources: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=10)]
    id: Id | None = None
    home: Name = "the Settlers"
    rivals: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=6)] = ("the Outlaws",)


def found_region(table: Table, command: FoundRegion) -> None:
    attributes = {action: command.attributes.get(action, 0) for action in ACTIONS}
    values = attributes.values()
    if (sum(value > 0 for value in values), sum(value < 0 for value in values)) != (2, 1):
        raise Refused(
            "bad_attributes", "A region has exactly two positive attributes and one negative."
        )
    if len({normalize(name) for name in (command.home, *command.rivals)}) <= len(command.rivals):
        raise Refused("same_faction", "Each faction of a region needs a name of its own.")
    # Counted unnoted: reading every region would tie this entry to all that befalls them.
    if len(table.now.all(Region)) >= MOST_REGIONS:
        raise Refused("too_many_regions", f"A frontier holds {MOST_REGIONS} regions at most.")
    rules = table.tables(TABLES)
    start = rules.start
    hexes = _starting_map(start, command.home, command.rivals)
    worked = zip(hexes[: start.assets], cycle(command.resources))
    sites = tuple(Site(hex.id, resource, "operational") for hex, resource in worked)
    table.emit(
        RegionFounded(
            table.claim_id(command.id, "region"),
            command.name,
            table.hidden,
            attributes,
            command.resources,
            command.home,
            {command.home: start.ft} | dict.fromkeys(command.rivals, start.rival_ft),
            hexes,
            sites,
            rules.state_with(len(sites)),
            start.intensity,
        )
    )


def _starting_map(start: Start, home: str, rivals: tuple[str, ...]) -> tuple[Hex, ...]:
    """Home holds the middle, and the rivals line the edge as far as there is room."""
    places = list(spiral(start.map_radius))
    edge = [rival for rival in rivals for _ in range(start.rival_hexes)]
    holders = dict(zip(reversed(range(len(places))), edge, strict=False))
    holders |= dict.fromkeys(range(start.hexes), home)
    return tuple(Hex(id, q, r, holders.get(id)) for id, (q, r) in enumerate(places))


class RevealRegion(RegionCommand, frozen=True, tag="frontier.region.reveal"):
    """Show everyone a hidden region, as it is from now on."""


def reveal_region(table: Table, command: RevealRegion) -> None:
    region = table.get(Region, command.region)
    if not region.hidden:
        raise Refused("not_secret", f"Everyone can already see {region.name}.")
    table.hidden = command.hidden
    table.emit(RegionRevealed(region.id))


class HandOverRegion(RegionCommand, frozen=True, tag="frontier.region.hand_over"):
    """Let a player, by token name, choose for a region on open days. Null takes it back."""

    example = {"region": "pine-expanse", "player": "Ann"}

    player: Name | None


def hand_over_region(table: Table, command: HandOverRegion) -> None:
    region = open_region(table, command.region)
    if region.player == command.player:
        raise Refused("no_change", f"{command.player or 'The GM'} already plays {region.name}.")
    table.emit(RegionHandedOver(region.id, command.player))
