"""What the GM does to run a fight."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from domain.aggregates.encounter import CombatantChangedSide, Encounter
from domain.commands import Command
from domain.core.encounters import EncounterCommand
from domain.errors import Refused
from domain.fs3.combat import knockouts, tactics, turn
from domain.fs3.combat.battle import Battle
from domain.fs3.commands.values import DiceModifier, Team
from domain.fs3.fight import GmModifiers, side_name
from domain.fs3.fight_events import EnemiesListed
from domain.fs3.fighter_events import ModifiersSet, Revived, TeamChanged
from domain.fs3.tables import Lethality
from domain.table import Table
from domain.values import Id


class ResolveTurn(EncounterCommand, frozen=True, tag="fs3.resolve_turn"):
    """Play out the turn. Whoever has not declared keeps their standing action, or passes."""


def resolve_turn(table: Table, command: ResolveTurn) -> None:
    turn.resolve(Battle.named(table, command.encounter))


def skip(table: Table, encounter: Encounter) -> None:
    turn.resolve(Battle(table, encounter.id))


class DirectNpcs(EncounterCommand, frozen=True, tag="fs3.direct_npcs"):
    """Have the undeclared NPCs, or with `everyone` all of them, choose actions by rule."""

    everyone: bool = False


def direct_npcs(table: Table, command: DirectNpcs) -> None:
    battle = Battle.named(table, command.encounter)
    npcs = tactics.npcs_to_direct(battle, everyone=command.everyone)
    if not npcs:
        raise Refused("no_npcs_waiting", "No NPC is in need of an action.")
    tactics.direct(battle, npcs)


class SetModifiers(Command, frozen=True, tag="fs3.set_modifiers"):
    """Set a combatant's modifiers for the rest of the fight. Those left out stay.

    `lethality` is added to damage rolls against the combatant; the others are dice.
    """

    example = {"character": "eddie", "attack": -2}

    character: Id
    attack: DiceModifier | None = None
    defense: DiceModifier | None = None
    initiative: DiceModifier | None = None
    lethality: Lethality | None = None


def set_modifiers(table: Table, command: SetModifiers) -> None:
    id = command.character
    battle = Battle.of(table, id)
    fields = GmModifiers.__struct_fields__
    given = {field: value for field in fields if (value := getattr(command, field)) is not None}
    table.emit(ModifiersSet(battle.id, id, replace(battle.fighter(id).modifiers, **given)))


class SetTeam(Command, frozen=True, tag="fs3.set_team"):
    """Move a combatant to another team."""

    example = {"character": "eddie", "team": 2}

    character: Id
    team: Team


def set_team(table: Table, command: SetTeam) -> None:
    id, team = command.character, command.team
    fight = Battle.of(table, id).id
    table.emit(TeamChanged(fight, id, team), CombatantChangedSide(fight, id, side_name(team)))


class SetEnemies(EncounterCommand, frozen=True, tag="fs3.set_enemies"):
    """List the teams that one team is against. Until then it is against all the others."""

    example = {"encounter": "showdown", "team": 2, "enemies": [9]}

    team: Team
    enemies: Annotated[tuple[Team, ...], Meta(max_length=9)]


def set_enemies(table: Table, command: SetEnemies) -> None:
    battle = Battle.named(table, command.encounter)
    if command.team in command.enemies:
        raise Refused("own_enemy", "A team cannot be its own enemy.")
    table.emit(EnemiesListed(battle.id, command.team, tuple(sorted(set(command.enemies)))))


class KnockOut(Command, frozen=True, tag="fs3.knock_out"):
    """Knock a combatant out by decree."""

    example = {"character": "eddie"}

    character: Id


def knock_out(table: Table, command: KnockOut) -> None:
    battle = Battle.of(table, command.character)
    if battle.fighter(command.character).knocked_out:
        raise Refused("knocked_out", f"{table.name(command.character)} is already knocked out.")
    knockouts.knock_out(battle, command.character)
    if not knockouts.end_if_decided(battle):
        turn.cancel_illegal_actions(battle)


class Revive(Command, frozen=True, tag="fs3.revive"):
    """End a knockout by decree."""

    example = {"character": "kaoru"}

    character: Id


def revive(table: Table, command: Revive) -> None:
    battle = Battle.of(table, command.character)
    if not battle.fighter(command.character).knocked_out:
        raise Refused("not_knocked_out", f"{table.name(command.character)} is not knocked out.")
    table.emit(Revived(battle.id, command.character))
