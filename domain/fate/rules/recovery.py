"""What the beginning and the end of a scene, session or scenario do to a sheet."""

from typing import Final

from domain.fate.model.sheet import FateSheet, Recovery, Severity
from domain.fate.model.sheet_events import (
    FatePointsCollected,
    RecoveryAdvanced,
    StressCleared,
    StuntsRefreshed,
)
from domain.fate.rules import aspects
from domain.fate.tables import Period
from domain.table import Table

_HEALS: Final[dict[Period, Severity]] = {
    "scene": "mild",
    "session": "moderate",
    "scenario": "severe",
}


def begin_period(table: Table, sheet: FateSheet, period: Period) -> None:
    for id in _consequences(sheet, period, "treated"):
        table.emit(RecoveryAdvanced(sheet.id, id, "mending"), secret=sheet.aspects[id].audience)


def end_period(table: Table, sheet: FateSheet, period: Period) -> None:
    for id in _consequences(sheet, period, "mending"):
        aspects.remove(table, sheet, sheet.aspects[id])
    _refresh_stunts(table, sheet, period)


def end_scene(table: Table, sheet: FateSheet) -> None:
    for name, track in sheet.stress.items():
        if track.marked:
            table.emit(StressCleared(sheet.id, name))
    for aspect in sheet.aspects.values():
        if aspect.kind == "boost":
            aspects.remove(table, sheet, aspect)
    if sheet.fate_points_due:
        table.emit(FatePointsCollected(sheet.id, sheet.fate_points_due))
    _refresh_stunts(table, sheet, "round")
    end_period(table, sheet, "scene")


def _consequences(sheet: FateSheet, period: Period, recovery: Recovery) -> list[str]:
    return [
        id
        for id, each in sheet.consequences.items()
        if each.severity == _HEALS[period] and each.recovery == recovery
    ]


def _refresh_stunts(table: Table, sheet: FateSheet, period: Period) -> None:
    if any(uses.per == period for uses in sheet.stunt_uses.values()):
        table.emit(StuntsRefreshed(sheet.id, period))
