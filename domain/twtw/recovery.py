"""Getting better: an hour's rest, and the days as they pass."""

from domain.aggregates.character import Character
from domain.commands import Command
from domain.errors import Refused
from domain.table import Table
from domain.twtw.characters import require_no_fight
from domain.twtw.events.sheets import (
    DayRecovered,
    GunLoaded,
    JamCleared,
    RecoveryEnded,
    Rested,
    WoundHealed,
)
from domain.twtw.sheet import Recovery, TwtwSheet
from domain.twtw.tables import TABLES
from domain.values import Id


class Rest(Command, frozen=True, tag="twtw.rest"):
    """Give a character an hour's rest: concussion clears, and guns are unjammed and reloaded."""

    example = {"character": "ann"}

    character: Id


def rest(table: Table, command: Rest) -> None:
    id = command.character
    require_no_fight(table, id, "rest")
    sheet = table.get(TwtwSheet, id)
    if sheet.dead:
        raise Refused("dead", f"{table.name(id)} is dead.")
    if sheet.concussion:
        table.emit(Rested(id))
    for label, item in sheet.gear.items():
        gun = table.tables(TABLES).weapon(item.weapon).gun
        if item.jammed:
            table.emit(JamCleared(id, label))
        if gun and item.loaded < gun.shots:
            table.emit(GunLoaded(id, label, gun.shots - item.loaded))
    if not table.events:
        raise Refused("nothing_to_recover", f"An hour's rest would not help {table.name(id)}.")
    if not sheet.wounds and table.find(Recovery, id):
        table.emit(RecoveryEnded(id))


def recover_at_dawn(table: Table, stop_for_choices: bool) -> None:
    for recovery in table.all(Recovery):
        # Not `table.character`: naming a hidden one would seal the whole day.
        character, sheet = table.find(Character, recovery.id), table.find(TwtwSheet, recovery.id)
        if character and sheet and not character.encounter:
            _recover(table, sheet, recovery.days + 1)


def _recover(table: Table, sheet: TwtwSheet, days: int) -> None:
    injury = table.tables(TABLES).injury
    if sheet.concussion:
        table.emit(Rested(sheet.id))
    healed = int(days % injury.days_per_wound == 0)
    if healed:
        for location, wounds in sheet.wounds.items():
            left = wounds - 1
            table.emit(WoundHealed(sheet.id, location, left, left < injury.crippling_wounds))
    still_wounded = any(wounds > healed for wounds in sheet.wounds.values())
    table.emit(DayRecovered(sheet.id) if still_wounded else RecoveryEnded(sheet.id))
