"""First aid, and the healing that each dawn brings."""

from domain.aggregates.character import Character
from domain.errors import Refused
from domain.fs3.abilities import require_capable, roll_ability
from domain.fs3.reports import TreatmentTried
from domain.fs3.sheet import Convalescent, Fs3Sheet, sheet_of
from domain.fs3.tables import TABLES
from domain.fs3.wounds import give_first_aid, heal, mend, treatable_wound
from domain.resource_dice import Favor
from domain.table import Table


def require_treatable(table: Table, healer: str, patient: str) -> None:
    require_capable(table, healer, table.tables(TABLES).roles.medicine)
    if treatable_wound(table, patient) is None:
        detail = f"{table.name(patient)} has no wound from today that has not begun to heal."
        raise Refused("nothing_to_treat", detail)


def treat(table: Table, healer: str, patient: str, favor: Favor | None) -> None:
    medicine = table.tables(TABLES).roles.medicine
    succeeded = roll_ability(table, healer, medicine, "first_aid", favor=favor) > 0
    table.emit(TreatmentTried(healer, patient, succeeded))
    if succeeded:
        give_first_aid(table, patient)


def heal_overnight(table: Table, stop_for_choices: bool) -> None:
    for id in sorted(each.id for each in table.all(Convalescent)):
        character = table.find(Character, id)
        if character and not character.retired:
            _heal_for_a_day(table, sheet_of(table, id))


def _heal_for_a_day(table: Table, sheet: Fs3Sheet) -> None:
    physical = [wound for wound in sheet.wounds if not wound.stun]
    points = 2 if physical and (sheet.doctor or _recovers_well(table, sheet.id)) else 1
    for wound in sheet.wounds:
        if wound.stun:
            heal(table, sheet.id, wound)
        else:
            mend(table, sheet.id, wound, points)


def _recovers_well(table: Table, character: str) -> bool:
    return roll_ability(table, character, table.tables(TABLES).roles.recovery, "recovery") > 0
