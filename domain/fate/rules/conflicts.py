"""Starting a conflict, coming and going while it runs, and winding it up."""

from itertools import pairwise
from typing import Annotated

from msgspec import Meta, Struct

from domain import limits
from domain.aggregates.character import Character
from domain.aggregates.encounter import Encounter
from domain.commands import CharacterCommand, Command
from domain.core import encounters
from domain.errors import Refused
from domain.fate.model.action import Action, ToHarm
from domain.fate.model.aspects import Aspect
from domain.fate.model.conflict import Conflict, Nature
from domain.fate.model.conflict_events import ConflictStaged, FighterPlaced
from domain.fate.model.scene import Scene
from domain.fate.model.sheet_events import FatePointsChanged
from domain.fate.model.zones import Zones
from domain.fate.rules import aspects, flow, initiative, recovery, weapons
from domain.fate.rules.context import (
    NameList,
    audience_of_entry,
    conflict_of,
    open_action,
    require_lull,
    sheet_of,
)
from domain.fate.rules.movement import zone_named
from domain.fate.rules.turns import move_on
from domain.fate.tables import SYSTEM, Amount
from domain.names import normalize, resolve
from domain.table import Table
from domain.values import Id, Name

MOST_ZONES = 50


class Border(Struct, frozen=True, forbid_unknown_fields=True):
    """`obstacle` is the Athletics difficulty of crossing it."""

    between: Annotated[tuple[Name, ...], Meta(min_length=2, max_length=2)]
    obstacle: Amount | None = None


class Entrant(Struct, frozen=True, forbid_unknown_fields=True):
    """With no `zone` they start in the first. `stunts` are named for the initiative roll."""

    character: Id
    side: Name
    zone: Name | None = None
    stunts: NameList = ()


class Staging(Command, frozen=True, kw_only=True):
    """A command that lays out a conflict."""

    name: Name
    id: Id | None = None
    zones: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=MOST_ZONES)] = ("Here",)
    borders: Annotated[
        Annotated[tuple[Border, ...], Meta(max_length=4 * MOST_ZONES)] | None,
        Meta(description="Left out, the zones lie in a row in the order given."),
    ] = None
    aspects: NameList = ()


class StartConflict(Staging, frozen=True, tag="fate.start_conflict"):
    """Start a conflict and roll initiative. It is a scene of its own."""

    example = {
        "name": "Ambush at the ford",
        "zones": ["Bank", "Ford"],
        "combatants": [
            {"character": "kaoru", "side": "Law"},
            {"character": "eddie", "side": "Outlaws", "zone": "Ford"},
        ],
    }

    combatants: Annotated[tuple[Entrant, ...], Meta(min_length=2, max_length=limits.COMBATANTS)]
    nature: Nature = "physical"


def start_conflict(table: Table, command: StartConflict) -> None:
    id = stage(table, command, command.combatants, command.nature)
    prepared = [
        initiative.prepare(table, each.character, each.stunts) for each in command.combatants
    ]
    initiative.roll_order(table, id, prepared)
    move_on(table, id)


class Join(Command, frozen=True, tag="fate.join"):
    """Bring a character into a running conflict, and roll their place in the order."""

    example = {"encounter": "brawl", "character": "eddie", "side": "Outlaws"}

    encounter: Id
    character: Id
    side: Name
    zone: Name | None = None
    stunts: NameList = ()


def join(table: Table, command: Join) -> None:
    conflict = conflict_named(table, command.encounter)
    if conflict.showdown:
        raise Refused("in_showdown", "Nobody can join a showdown before its volley is over.")
    require_lull(conflict)
    encounters.join(table, conflict.id, command.character, command.side)
    _place(table, conflict.id, command.character, command.zone)
    effort = initiative.prepare(table, command.character, command.stunts)
    initiative.roll_into_order(table, conflict, effort)


class Leave(Command, frozen=True, tag="fate.leave"):
    """Take a character out of a conflict by the GM's say. An action of or on them is dropped."""

    example = {"character": "eddie", "how": "fled"}

    character: Id
    how: Name = "left"


def leave(table: Table, command: Leave) -> None:
    _depart(table, conflict_of(table, command.character), command.character, command.how)


class Concede(CharacterCommand, frozen=True, tag="fate.concede"):
    """Leave a conflict for 1 fate point, and 1 more for each consequence taken in it."""

    example = {"character": "eddie"}


def concede(table: Table, command: Concede) -> None:
    character = command.character
    conflict = conflict_of(table, character)
    action, fighter = open_action(table, conflict), conflict.fighters[character]
    if action and (isinstance(action.aim, ToHarm) or (action.question and action.question.hit)):
        raise Refused("too_late_to_concede", "Nobody may concede until this attack is settled.")
    if not fighter.minion:
        table.emit(FatePointsChanged(character, 1 + fighter.consequences_taken, "conceding"))
    _depart(table, conflict, character, "conceded")


def conflict_named(table: Table, id: str) -> Conflict:
    encounter = encounters.running(table, id)
    if encounter.system != SYSTEM:
        raise Refused("wrong_system", f'"{encounter.name}" is not a Fate conflict.')
    return table.get(Conflict, encounter.id)


def stage(table: Table, command: Staging, entrants: tuple[Entrant, ...], nature: Nature) -> str:
    """Open the encounter with its map, fighters and aspects, and give its id."""
    sides = {entrant.character: entrant.side for entrant in entrants}
    if len(sides) < len(entrants):
        raise Refused("listed_twice", "A character can enter a conflict only once.")
    id = encounters.start(table, SYSTEM, command.id, command.name, sides)
    table.emit(ConflictStaged(id, nature, _map(command)))
    for entrant in entrants:
        _place(table, id, entrant.character, entrant.zone)
    conflict, scene = table.get(Conflict, id), table.campaign(Scene)
    for aspect in scene.aspects.values():
        if aspect.on in sides or not sides.keys().isdisjoint(aspect.free_tags):
            aspects.remove(table, scene, aspect)
            aspects.place(table, conflict, aspect)
        elif aspect.on is None:
            aspects.place(table, conflict, aspect)
    for name in command.aspects:
        audience = audience_of_entry(table, None)
        aspect = Aspect(table.new_id("situation"), name, "situation", audience=audience)
        aspects.place(table, conflict, aspect)
    return id


def wind_up(table: Table, encounter: Encounter) -> None:
    if action := open_action(table, table.get(Conflict, encounter.id)):
        flow.close(table, action)
    for id in encounter.combatants:
        if table.get(Character, id).encounter in (None, encounter.id):
            weapons.recover_dropped(table, id)
            recovery.end_scene(table, sheet_of(table, id))


def _map(command: Staging) -> Zones:
    names = command.zones
    if len(set(map(normalize, names))) < len(names):
        raise Refused("listed_twice", "Each zone needs a name of its own.")
    zones: Zones = {name: {} for name in names}
    in_a_row = tuple(Border(pair) for pair in pairwise(names))
    for border in in_a_row if command.borders is None else command.borders:
        one, other = (resolve(typed, zones, "zone", "/borders") for typed in border.between)
        if one == other:
            raise Refused("listed_twice", "A border joins two different zones.")
        zones[one][other] = zones[other][one] = border.obstacle
    return zones


def _place(table: Table, id: str, character: str, typed_zone: str | None) -> None:
    conflict, sheet = table.get(Conflict, id), sheet_of(table, character)
    if table.find(Action, character):
        raise Refused(
            "action_pending", f"{table.name(character)}'s last roll must be settled first."
        )
    zone = zone_named(conflict, typed_zone, "/zone") if typed_zone else next(iter(conflict.zones))
    brings_a_point = not table.character(character).npc and character not in conflict.fighters
    table.emit(FighterPlaced(id, character, zone, sheet.minion, int(brings_a_point)))
    weapons.recover_dropped(table, character)
    recovery.begin_period(table, sheet, "scene")


def _depart(table: Table, conflict: Conflict, character: str, how: str) -> None:
    action = open_action(table, conflict)
    if action and character in (action.id, action.target):
        flow.close(table, action)
    encounters.leave(table, conflict.id, character, how)
    move_on(table, conflict.id)
