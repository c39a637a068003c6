"""Finding a character's sheet and surroundings, and the fields that many commands share."""

from typing import Annotated

from msgspec import Meta

from domain.actors import GM_ONLY, Secret
from domain.aggregates.encounter import Encounter
from domain.commands import CharacterCommand
from domain.core.encounters import encounter_of
from domain.errors import Refused
from domain.fate.model.action import Action
from domain.fate.model.conflict import Conflict
from domain.fate.model.holders import Stage
from domain.fate.model.scene import Scene
from domain.fate.model.sheet import FateSheet
from domain.fate.tables import SYSTEM, TABLES
from domain.names import resolve
from domain.table import Table
from domain.values import Id, Name

NameList = Annotated[tuple[Name, ...], Meta(max_length=20)]
IdList = Annotated[tuple[Id, ...], Meta(max_length=20)]


class RollCommand(CharacterCommand, frozen=True, kw_only=True):
    """A command that rolls a skill."""

    stunts: Annotated[
        NameList, Meta(description="Naming a stunt asserts that its condition holds.")
    ] = ()
    tags: Annotated[NameList, Meta(description="Aspects to tag for +2 before the dice.")] = ()
    helpers: Annotated[IdList, Meta(description="Each adds +1, given the skill at +1.")] = ()


def sheet_of(table: Table, character: str) -> FateSheet:
    return table.get(FateSheet, table.character(character).id)


def conflict_of(table: Table, character: str) -> Conflict:
    return table.get(Conflict, encounter_of(table, character, SYSTEM).id)


def conflict_around(table: Table, character: str) -> Conflict | None:
    """The Fate conflict that a character is in, if any."""
    id = table.character(character).encounter
    return conflict_of(table, character) if id and table.find(Conflict, id) else None


def stage_of(table: Table, character: str) -> Stage:
    return conflict_around(table, character) or table.campaign(Scene)


def open_action(table: Table, conflict: Conflict) -> Action | None:
    return table.find(Action, conflict.pending.actor) if conflict.pending else None


def require_lull(conflict: Conflict) -> None:
    if conflict.pending:
        raise Refused("action_pending", "The action under way must be settled first.")


def require_other(table: Table, character: str, other: str) -> None:
    """Refuse unless `other` is someone else, with a sheet, in the same conflict or scene."""
    sheet_of(table, other)
    if other == character:
        raise Refused("self_target", f"That must be someone other than {table.name(character)}.")
    here, there = (conflict_around(table, each) for each in (character, other))
    if (here and here.id) != (there and there.id):
        raise Refused("not_here", f"{table.name(other)} is not there with {table.name(character)}.")


def allies_of(table: Table, conflict: Conflict, character: str) -> list[str]:
    encounter = table.get(Encounter, conflict.id)
    side = encounter.side_of(character)
    return [id for id in encounter.present if id != character and encounter.side_of(id) == side]


def skill_named(table: Table, typed: str, pointer: str = "/skill") -> str:
    return resolve(typed, table.tables(TABLES).skills, "skill", pointer)


def audience_of_entry(table: Table, character: str | None) -> Secret | None:
    """Who may know of what a sealed entry creates."""
    if not table.hidden:
        return None
    return GM_ONLY if table.actor.is_gm or character is None else Secret(characters=(character,))


def audience_of_sheet(table: Table, character: str) -> Secret | None:
    return Secret(characters=(character,)) if table.character(character).hidden_sheets else None
