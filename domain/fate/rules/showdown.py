"""The showdown: a staredown, the draw and one volley, before the normal rounds."""

from collections.abc import Iterator
from typing import Annotated, Final

from msgspec import Meta

from domain.commands import CharacterCommand
from domain.dice.rolls import Modifier
from domain.errors import Refused
from domain.fate.model.action import Action, ToOutdraw, ToStare
from domain.fate.model.conflict import Conflict, Phase, Showdown
from domain.fate.model.ladder import STYLE
from domain.fate.model.sheet import Weapon
from domain.fate.model.showdown_events import (
    DrawReadied,
    Drew,
    RivalUnsettled,
    ShowdownCalled,
    SnapShotDeclared,
    StaredOn,
    VolleyTurnTaken,
)
from domain.fate.rules import aspects, efforts, flow, weapons
from domain.fate.rules.attacks import SNAP_SHOT, shoot
from domain.fate.rules.conflicts import Entrant, Staging, stage
from domain.fate.rules.context import (
    NameList,
    RollCommand,
    audience_of_entry,
    conflict_of,
    require_lull,
    sheet_of,
    skill_named,
)
from domain.fate.rules.turns import move_on
from domain.fate.tables import ALERTNESS, GRIT, PROVOKE
from domain.table import Table
from domain.values import Name

UNNAMED_NERVES: Final = ("Rattled", "Sweating")
MOST_FOR_DRAWING: Final = 3

_DUE: Final[dict[Phase, str]] = {
    "staredown": "start the staredown",
    "unsettling": "name what the stare has done",
    "choice": "draw or stare on",
    "reflexes": "draw",
    "volley": "fire",
}


class StartShowdown(Staging, frozen=True, tag="fate.start_showdown"):
    """Face two armed duellists off. No dice are rolled until one of them stares."""

    example = {
        "name": "High noon",
        "duellists": [
            {"character": "kaoru", "side": "Law"},
            {"character": "eddie", "side": "Outlaws"},
        ],
    }

    duellists: Annotated[tuple[Entrant, ...], Meta(min_length=2, max_length=2)]


def start_showdown(table: Table, command: StartShowdown) -> None:
    id = stage(table, command, command.duellists, "physical")
    one, other = (entrant.character for entrant in command.duellists)
    if any(entrant.stunts for entrant in command.duellists):
        raise Refused("stunt_does_not_apply", "In a showdown, stunts are named at the draw.")
    if table.get(Conflict, id).distance(one, other) is None:
        raise Refused("out_of_reach", "No path joins the duellists' zones.")
    for duellist in (one, other):
        if not _loaded_guns(table, duellist):
            raise Refused("no_gun", f"{table.name(duellist)} needs a loaded gun for a showdown.")
    table.emit(ShowdownCalled(id, (one, other)))


class Stare(RollCommand, frozen=True, tag="fate.stare"):
    """Open a round of the staredown with Provoke or Grit. The rival answers with `fate.defend`."""

    example = {"character": "kaoru", "skill": "Provoke"}

    skill: Name


def stare(table: Table, command: Stare) -> None:
    _, showdown = _due(table, command.character, "staredown")
    skill, rival = skill_named(table, command.skill), showdown.rival_of(command.character)
    if skill not in (PROVOKE, GRIT):
        raise Refused("wrong_skill", "A staredown is rolled with Provoke or Grit.")
    effort = efforts.prepare(table, command, skill, ("staredown",), opponent=rival)
    flow.begin(table, flow.declare(table, command, ToStare(), effort, target=rival))


class Unsettle(CharacterCommand, frozen=True, tag="fate.unsettle"):
    """Name the aspect that winning a staredown puts on the rival, or the two won with style."""

    example = {"character": "kaoru", "aspects": ["Rattled"]}

    aspects: Annotated[tuple[Name, ...], Meta(max_length=2)] = ()


def unsettle(table: Table, command: Unsettle) -> None:
    winner = command.character
    conflict, showdown = _due(table, winner, "unsettling")
    names = dict.fromkeys((*command.aspects, *UNNAMED_NERVES))
    for name in list(names)[: 2 if showdown.margin >= STYLE else 1]:
        aspects.create(table, name, "situation", on=showdown.rival_of(winner), by=winner)
    table.emit(RivalUnsettled(conflict.id, winner))


class StareOn(CharacterCommand, frozen=True, tag="fate.stare_on"):
    """Leave one's gun where it is. If both do, the staredown goes another round."""

    example = {"character": "kaoru"}


def stare_on(table: Table, command: StareOn) -> None:
    conflict, _ = _due(table, command.character, "choice")
    table.emit(StaredOn(conflict.id, command.character))


class Draw(CharacterCommand, frozen=True, tag="fate.draw"):
    """Go for one's gun. Once the rival has too, both roll Alertness, the first to draw first.

    A Snap Shot adds 2 to that roll and takes 2 from the shot.
    """

    example = {"character": "eddie", "snap_shot": False}

    snap_shot: bool = False
    weapon: Name | None = None
    stunts: NameList = ()


def draw(table: Table, command: Draw) -> None:
    character = command.character
    conflict, showdown = _due(table, character, "choice", "reflexes")
    if showdown.drew is None:
        table.emit(Drew(conflict.id, character))
    guns = _loaded_guns(table, character)
    if guns or command.weapon or command.snap_shot:
        gun = weapons.choose(command.weapon, guns, Refused("no_gun", "That takes a loaded gun."))
        weapons.draw(table, character, gun)
        if command.snap_shot:
            weapons.require_snap_shot(table, gun)
            table.emit(SnapShotDeclared(conflict.id, character))
    speed = [Modifier("Snap Shot", 2 if command.snap_shot else 0)]
    if showdown.drew is None:
        speed.insert(0, Modifier("drew first", min(showdown.rounds, MOST_FOR_DRAWING)))
    roll = RollCommand(character, stunts=command.stunts)
    effort = efforts.prepare(table, roll, ALERTNESS, ("initiative",), speed)
    if showdown.first_draw is None:
        table.emit(DrawReadied(conflict.id, character, effort))
        return
    first, second = (
        efforts.roll(table, each, "initiative") for each in (showdown.first_draw, effort)
    )
    aim, audience = ToOutdraw(showdown.winner or character), audience_of_entry(table, character)
    race = Action(first.character, aim, first, conflict.id, character, second, audience=audience)
    flow.begin(table, race)


class Fire(RollCommand, frozen=True, tag="fate.fire"):
    """Take one's shot of the volley: Shooting against the rival's Grit."""

    example = {"character": "kaoru", "tags": ["Rattled"]}

    weapon: Name | None = None
    both_barrels: bool = False


def fire(table: Table, command: Fire) -> None:
    character = command.character
    conflict, showdown = _due(table, character, "volley")
    gun = weapons.wielded(table, character, command.weapon, gun=True)
    table.emit(VolleyTurnTaken(conflict.id, character, fired=True))
    rival, edge = showdown.rival_of(character), _shot_modifiers(showdown, character)
    shoot(table, command, conflict, gun, rival, edge, both_barrels=command.both_barrels)


class HoldFire(CharacterCommand, frozen=True, tag="fate.hold_fire"):
    """Give up one's shot of the volley."""

    example = {"character": "kaoru"}


def hold_fire(table: Table, command: HoldFire) -> None:
    conflict, _ = _due(table, command.character, "volley")
    table.emit(VolleyTurnTaken(conflict.id, command.character, fired=False))
    move_on(table, conflict.id)


def _due(table: Table, character: str, *phases: Phase) -> tuple[Conflict, Showdown]:
    conflict = conflict_of(table, character)
    showdown = conflict.showdown
    if showdown is None:
        raise Refused("no_showdown", f"{table.name(character)} is not in a showdown.")
    require_lull(conflict)
    if showdown.phase not in phases or character not in showdown.due:
        due = f"{table.name(showdown.due[0])} to {_DUE[showdown.phase]}"
        raise Refused("out_of_step", f"The showdown is waiting for {due}.")
    return conflict, showdown


def _loaded_guns(table: Table, character: str) -> list[Weapon]:
    return [
        gun for gun in sheet_of(table, character).weapons.values() if gun.is_carried and gun.ammo
    ]


def _shot_modifiers(showdown: Showdown, shooter: str) -> Iterator[Modifier]:
    if shooter == showdown.winner != showdown.drew:
        yield Modifier("the loser drew", 2)
    if shooter in showdown.snap_shots:
        yield SNAP_SHOT
