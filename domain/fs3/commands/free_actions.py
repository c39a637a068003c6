"""What a combatant may do any number of times while the turn is being declared."""

from domain.commands import CharacterCommand
from domain.errors import Refused
from domain.fs3.combat import gear
from domain.fs3.combat.battle import Battle
from domain.fs3.commands.values import Specials
from domain.fs3.fighter_events import MountChanged, StanceTaken
from domain.names import resolve
from domain.table import Table
from domain.values import Id, Name


def _free_to_act(table: Table, id: str) -> Battle:
    battle = Battle.of(table, id)
    if battle.fighter(id).knocked_out and not table.actor.is_gm:
        raise Refused("knocked_out", f"{table.name(id)} is knocked out, and has no free actions.")
    return battle


class TakeStance(CharacterCommand, frozen=True, tag="fs3.take_stance"):
    """Take a stance, which lasts until it is changed."""

    example = {"character": "kaoru", "stance": "Cover"}

    stance: Name


def take_stance(table: Table, command: TakeStance) -> None:
    battle = _free_to_act(table, command.character)
    stance = resolve(command.stance, battle.rules.stances, "stance", "/stance")
    table.emit(StanceTaken(battle.id, command.character, stance))


class ChangeWeapon(CharacterCommand, frozen=True, tag="fs3.change_weapon"):
    """Take up a weapon, which cancels the declared action. Only the GM hands out new ones.

    One that was put away keeps its ammunition and, unless others are listed, its specials.
    """

    example = {"character": "kaoru", "weapon": "Repeating Rifle", "specials": ["Scope"]}

    weapon: Name
    specials: Specials | None = None


def change_weapon(table: Table, command: ChangeWeapon) -> None:
    id = command.character
    battle = _free_to_act(table, id)
    gear.change_weapon(battle, id, command.weapon, command.specials)


class ChangeArmor(CharacterCommand, frozen=True, tag="fs3.change_armor"):
    """Put armor on or, with none named, take it off. Only the GM hands out new armor."""

    example = {"character": "kaoru", "armor": "Steel Vest", "specials": ["Helmet"]}

    armor: Name | None = None
    specials: Specials | None = None


def change_armor(table: Table, command: ChangeArmor) -> None:
    battle = _free_to_act(table, command.character)
    gear.wear(battle, command.character, command.armor, command.specials)


class MountUp(CharacterCommand, frozen=True, tag="fs3.mount"):
    """Get back on a mount. Only the GM hands out a new one."""

    example = {"character": "kaoru", "mount": "Horse"}

    mount: Name


def mount_up(table: Table, command: MountUp) -> None:
    gear.mount(_free_to_act(table, command.character), command.character, command.mount)


class Board(CharacterCommand, frozen=True, tag="fs3.board"):
    """Board one of the fight's vehicles. A new `pilot` takes the old one's seat, and its weapon."""

    example = {"character": "kaoru", "vehicle": "coach", "pilot": True}

    vehicle: Id
    pilot: bool = False


def board(table: Table, command: Board) -> None:
    battle = _free_to_act(table, command.character)
    gear.board(battle, command.character, command.vehicle, command.pilot)


class Dismount(CharacterCommand, frozen=True, tag="fs3.dismount"):
    """Get down from a mount or a vehicle."""

    example = {"character": "kaoru"}


def dismount(table: Table, command: Dismount) -> None:
    id = command.character
    battle = _free_to_act(table, id)
    if battle.fighter(id).vehicle:
        gear.disembark(battle, id)
    elif mount := battle.fighter(id).mount:
        table.emit(MountChanged(battle.id, id, None, waiting=mount))
    else:
        raise Refused("on_foot", f"{table.name(id)} is already on foot.")
