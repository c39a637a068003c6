"""Starting, joining, leaving and ending an encounter, the same under every system."""

from typing import Annotated, Literal

from msgspec import Meta

from domain import limits
from domain.aggregates.character import Character, CharacterDisengaged, CharacterEngaged
from domain.aggregates.encounter import (
    CombatantJoined,
    CombatantLeft,
    Encounter,
    EncounterEnded,
    EncounterRevealed,
    EncounterStarted,
)
from domain.commands import Command
from domain.errors import Refused
from domain.names import resolve
from domain.table import Table
from domain.values import Id, Name
from domain.visibility import is_known


def running(table: Table, id: str) -> Encounter:
    """The running encounter that a command names."""
    encounter = table.find(Encounter, id)
    if encounter is None or not is_known(encounter, table.actor):
        raise Refused("not_running", f'No encounter "{id}" is running. It may have ended.')
    return table.get(Encounter, id)


def encounter_of(table: Table, character: str, system: str) -> Encounter:
    """The encounter that a character is in, which must be one of this system's."""
    id = table.character(character).encounter
    encounter = table.find(Encounter, id) if id else None
    if not encounter or encounter.system != system or not is_known(encounter, table.actor):
        title = table.rulebook.rulesets[system].title
        raise Refused("not_in_encounter", f"{table.name(character)} is not in a {title} fight.")
    return table.get(Encounter, encounter.id)


def start(table: Table, system: str, id: str | None, name: str, sides: dict[str, str]) -> str:
    """Start an encounter between characters, each on a side, and give its id.

    The system then emits the `Creation` of its `Fight` under that id.
    """
    for character in sides:
        table.character(character)  # A hidden combatant makes it a hidden encounter.
    if len(set(sides.values())) < 2:
        raise Refused("one_sided", "A fight needs at least two sides.")
    id = table.claim_id(id, "encounter")
    table.emit(EncounterStarted(id, name, system, table.hidden))
    for character, side in sides.items():
        join(table, id, character, side)
    return id


def join(table: Table, id: str, character_id: str, side: str) -> None:
    encounter, character = running(table, id), table.character(character_id)
    if character.retired:
        raise Refused("retired", f"{character.name} has left the story.")
    if character.encounter:
        raise Refused("in_encounter", f"{character.name} is already in a fight.")
    if character.hidden and not encounter.hidden:
        raise Refused("hidden_combatant", f"Reveal {character.name} before they join this fight.")
    if len(encounter.combatants.keys() | {character.id}) > limits.COMBATANTS:
        raise Refused("too_many_combatants", f"A fight holds {limits.COMBATANTS} at most.")
    table.emit(CombatantJoined(id, character.id, side), CharacterEngaged(character.id, id))


def leave(table: Table, id: str, character: str, how: str) -> None:
    """Take a character out of the fight. `how` is a word or two, such as "conceded"."""
    table.emit(CombatantLeft(id, character, how), CharacterDisengaged(character))


def end_if_decided(table: Table, id: str, standing: list[str] | None = None) -> bool:
    """End the encounter if those still standing, by default all present, are on one side."""
    encounter = table.get(Encounter, id)
    sides = {encounter.side_of(c) for c in (encounter.present if standing is None else standing)}
    if len(sides) > 1:
        return False
    end(table, id, winner=next(iter(sides), None))
    return True


def end(table: Table, id: str, winner: str | None) -> None:
    encounter = table.get(Encounter, id)
    table.rulebook.combat(encounter).wind_up(table, encounter)
    table.emit(*map(CharacterDisengaged, table.get(Encounter, id).present))
    table.emit(EncounterEnded(id, winner))
    for ruleset in table.rulebook.rulesets.values():
        if ruleset.after_encounter:
            ruleset.after_encounter(table, table.get(Encounter, id))


class EncounterCommand(Command, frozen=True):
    """Something that the GM does to a running encounter."""

    example = {"encounter": "showdown"}

    encounter: Id


class EndEncounter(EncounterCommand, frozen=True, tag="encounter.end"):
    """End an encounter now. `winner` names a side."""

    winner: Name | None = None


def end_encounter(table: Table, command: EndEncounter) -> None:
    encounter = running(table, command.encounter)
    sides = [combatant.side for combatant in encounter.combatants.values()]
    end(table, encounter.id, command.winner and resolve(command.winner, sides, "side", "/winner"))


class SkipTurn(EncounterCommand, frozen=True, tag="encounter.skip"):
    """Move past whoever the fight is waiting on."""


def skip_turn(table: Table, command: SkipTurn) -> None:
    encounter = running(table, command.encounter)
    table.rulebook.combat(encounter).skip(table, encounter)


class RevealEncounter(EncounterCommand, frozen=True, tag="encounter.reveal"):
    """Show everyone a hidden encounter. Its hidden combatants must be revealed first."""


def reveal_encounter(table: Table, command: RevealEncounter) -> None:
    encounter = running(table, command.encounter)
    if not encounter.hidden:
        raise Refused("not_secret", f'Everyone can already see "{encounter.name}".')
    for id in encounter.combatants:
        if table.get(Character, id).hidden:
            raise Refused("hidden_combatant", f"Reveal {table.name(id)} first.")
    table.hidden = command.hidden
    table.emit(EncounterRevealed(encounter.id, encounter.name))


class Autoplay(EncounterCommand, frozen=True, tag="encounter.autoplay"):
    """Take default options, one entry a step, until a player must choose or the fight ends."""

    example = {"encounter": "showdown", "who": "everyone"}

    who: Literal["npcs", "everyone"] = "npcs"
    steps: Annotated[int, Meta(ge=1, le=limits.STEPS_PER_COMMAND)] = 200
