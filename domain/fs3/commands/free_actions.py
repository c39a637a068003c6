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


class TakeStance(CharacterCommand, frozen=True, tag="fs3.take_stance"):
    """Take a stance, which lasts until it is changed."""

    example = {"character": "kaoru", "stance": "Cover"}

    stance: Name


def take_stance(table: Table, command: TakeStance) -> None:
    battle = Battle.of(table, command.character)
    stance = resolve(command.stance, battle.rules.stances, "stance", "/stance")
    table.emit(StanceTaken(battle.id, command.character, stance))


class ChangeWeapon(CharacterCommand, frozen=True, tag="fs3.change_weapon"):
    """Take up any weapon, which cancels the declared action.

    One that was put away keeps its ammunition and, unless others are listed, its specials.
    """

    example = {"character": "kaoru", "weapon": "Repeating Rifle", "specials": ["Scope"]}

    weapon: Name
    specials: Specials | None = None


def change_weapon(table: Table, command: ChangeWeapon) -> None:
    id = command.character
    battle = Battle.of(table, id)
    gear.ready(battle, id, gear.carry(battle, id, command.weapon, command.specials))


class ChangeArmor(CharacterCommand, frozen=True, tag="fs3.change_armor"):
    """Put armor on or, with none named, take it off."""

    example = {"character": "kaoru", "armor": "Steel Vest", "specials": ["Helmet"]}

    armor: Name | None = None
    specials: Specials = ()


def change_armor(table: Table, command: ChangeArmor) -> None:
    battle = Battle.of(table, command.character)
    gear.wear(battle, command.character, command.armor, command.specials)


class MountUp(CharacterCommand, frozen=True, tag="fs3.mount"):
    """Get on a mount."""

    example = {"character": "kaoru", "mount": "Horse"}

    mount: Name


def mount_up(table: Table, command: MountUp) -> None:
    gear.mount(Battle.of(table, command.character), command.character, command.mount)


class Board(CharacterCommand, frozen=True, tag="fs3.board"):
    """Board one of the fight's vehicles. A new `pilot` takes the old one's seat, and its weapon."""

    example = {"character": "kaoru", "vehicle": "coach", "pilot": True}

    vehicle: Id
    pilot: bool = False


def board(table: Table, command: Board) -> None:
    battle = Battle.of(table, command.character)
    gear.board(battle, command.character, command.vehicle, command.pilot)


class Dismount(CharacterCommand, frozen=True, tag="fs3.dismount"):
    """Get down from a mount or a vehicle."""

    example = {"character": "kaoru"}


def dismount(table: Table, command: Dismount) -> None:
    id = command.character
    battle = Battle.of(table, id)
    if battle.fighter(id).vehicle:
        gear.disembark(battle, id)
    elif battle.fighter(id).mount:
        table.emit(MountChanged(battle.id, id, None))
    else:
        raise Refused("on_foot", f"{table.name(id)} is already on foot.")
