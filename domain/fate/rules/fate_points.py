"""Paying fate points. An NPC spends their own first, and then the GM's."""

from domain.errors import Refused
from domain.fate.model.conflict import Conflict
from domain.fate.model.conflict_events import ConflictPointSpent
from domain.fate.model.scene import ScenePointSpent
from domain.fate.model.sheet_events import FatePointsChanged
from domain.fate.rules.context import sheet_of, stage_of
from domain.table import Table


def can_pay(table: Table, character: str, points: int = 1) -> bool:
    sheet = sheet_of(table, character)
    if sheet.minion:
        return points == 0
    short = points - sheet.fate_points
    if short <= 0:
        return True
    return table.character(character).npc and stage_of(table, character).gm_fate_points >= short


def pay(table: Table, character: str, reason: str, points: int = 1) -> None:
    if not can_pay(table, character, points):
        who = table.name(character)
        raise Refused("no_fate_points", f"{who} lacks the fate points to pay for {reason}.")
    own = min(points, sheet_of(table, character).fate_points)
    if own:
        table.emit(FatePointsChanged(character, -own, reason))
    for _ in range(points - own):
        stage = stage_of(table, character)
        spent = ConflictPointSpent if isinstance(stage, Conflict) else ScenePointSpent
        table.emit(spent(stage.id, reason))
