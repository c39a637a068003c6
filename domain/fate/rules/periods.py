"""Scenes, sessions and scenarios. Starting one ends the one before."""

from domain.aggregates.character import Character
from domain.commands import Command
from domain.errors import Refused
from domain.fate.model.aspects import Aspect
from domain.fate.model.conflict import Conflict
from domain.fate.model.scene import (
    PeriodEnded,
    PeriodStarted,
    Scene,
    SceneEnded,
    SceneStarted,
    Story,
)
from domain.fate.model.sheet import FateSheet
from domain.fate.model.sheet_events import FatePointsChanged
from domain.fate.rules import aspects, recovery
from domain.fate.rules.context import NameList
from domain.fate.tables import TABLES, Period
from domain.state import CAMPAIGN
from domain.table import Table
from domain.values import Name


class StartScene(Command, frozen=True, tag="fate.start_scene"):
    """Start a scene for everyone outside a conflict.

    The GM gets a fate point for each player character in it.
    """

    example = {"name": "The night train", "aspects": ["Swaying carriages"]}

    name: Name
    aspects: NameList = ()


def start_scene(table: Table, command: StartScene) -> None:
    if command.hidden:
        raise Refused("cannot_hide", "Everyone sees the scene. Add hidden aspects to it instead.")
    if table.campaign(Scene).name:
        _end_scene(table)
    cast = _outside_conflicts(table)
    players = [character for character, _ in cast if not (character.npc or character.hidden)]
    table.emit(SceneStarted(CAMPAIGN, command.name, len(players)))
    for name in command.aspects:
        aspect = Aspect(table.new_id("situation"), name, "situation")
        aspects.place(table, table.campaign(Scene), aspect)
    for _, sheet in cast:
        recovery.begin_period(table, sheet, "scene")


class EndScene(Command, frozen=True, tag="fate.end_scene"):
    """End the scene: its aspects, boosts and stress go, and fate points that are due are paid."""

    example = {"note": "They ride out at dusk."}


def end_scene(table: Table, command: EndScene) -> None:
    _end_scene(table)


class StartSession(Command, frozen=True, tag="fate.start_session"):
    """Start a session, which raises the players' fate points to the campaign's figure."""

    example = {"note": "Session 12"}


def start_session(table: Table, command: StartSession) -> None:
    _start(table, "session")
    floor = table.tables(TABLES).session_fate_points
    for character, sheet in _cast(table):
        if not (character.npc or sheet.minion) and sheet.fate_points < floor:
            table.emit(FatePointsChanged(sheet.id, floor - sheet.fate_points, "a new session"))


class EndSession(Command, frozen=True, tag="fate.end_session"):
    """End the session. Moderate consequences that were treated before it began clear."""

    example = {"note": "To be continued."}


def end_session(table: Table, command: EndSession) -> None:
    _end(table, "session")


class StartScenario(Command, frozen=True, tag="fate.start_scenario"):
    """Start a scenario: a story of a few sessions."""

    example = {"note": "The Dry Gulch payroll"}


def start_scenario(table: Table, command: StartScenario) -> None:
    _start(table, "scenario")


class EndScenario(Command, frozen=True, tag="fate.end_scenario"):
    """End the scenario. Severe consequences that were treated before it began clear."""

    example = {"note": "The payroll is back in the bank."}


def end_scenario(table: Table, command: EndScenario) -> None:
    _end(table, "scenario")


def _cast(table: Table) -> list[tuple[Character, FateSheet]]:
    """Found rather than named, so that a hidden character does not seal the entry."""
    found = [(table.find(Character, sheet.id), sheet) for sheet in table.all(FateSheet)]
    return [(character, sheet) for character, sheet in found if character and not character.retired]


def _outside_conflicts(table: Table) -> list[tuple[Character, FateSheet]]:
    return [
        (character, sheet)
        for character, sheet in _cast(table)
        if not (character.encounter and table.find(Conflict, character.encounter))
    ]


def _end_scene(table: Table) -> None:
    table.emit(SceneEnded(CAMPAIGN))
    for _, sheet in _outside_conflicts(table):
        recovery.end_scene(table, sheet)


def _start(table: Table, period: Period) -> None:
    if period in table.campaign(Story).running:
        _end(table, period)
    table.emit(PeriodStarted(CAMPAIGN, period))
    for _, sheet in _cast(table):
        recovery.begin_period(table, sheet, period)


def _end(table: Table, period: Period) -> None:
    table.emit(PeriodEnded(CAMPAIGN, period))
    for _, sheet in _cast(table):
        recovery.end_period(table, sheet, period)
