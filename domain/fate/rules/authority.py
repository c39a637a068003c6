"""How far a player may go on their own say. Past that, the GM sends the command."""

from domain.errors import Forbidden
from domain.fate.model.sheet import FateSheet
from domain.fate.tables import TABLES
from domain.table import Table


def require_gm(table: Table, deed: str) -> None:
    if not table.actor.is_gm:
        raise Forbidden("gm_only", f"Only the GM may {deed}.")


def check_new_sheet(table: Table, sheet: FateSheet) -> None:
    tables = table.tables(TABLES)
    if sheet.minion:
        require_gm(table, "make a minion")
    if sheet.fate_points > tables.session_fate_points:
        require_gm(table, f"start a sheet with over {tables.session_fate_points} fate points")
    if max(sheet.skills.values(), default=0) > tables.player_limits.skill:
        require_gm(table, f"rate a skill above {tables.player_limits.skill:+}")


def check_new_stunt(table: Table, sheet: FateSheet, name: str) -> None:
    limits, own = table.tables(TABLES).player_limits, sheet.stunts[name]
    if table.character(sheet.id).encounter:
        require_gm(table, "grant a stunt in the middle of a fight")
    if len(sheet.stunts) > limits.stunts:
        require_gm(table, f"grant more than {limits.stunts} stunts")
    if own and own.largest_effect > limits.stunt_effect:
        require_gm(table, f"grant a stunt with an effect above {limits.stunt_effect}")
