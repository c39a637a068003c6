"""The Attack, and the standard actions that are built on it."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from domain.dice.rolls import Modifier
from domain.errors import Refused
from domain.fate.model.action import ToGainAdvantage, ToHarm
from domain.fate.model.conflict import Conflict
from domain.fate.model.conflict_events import Lunged
from domain.fate.model.effort import Effort
from domain.fate.model.sheet import Weapon
from domain.fate.rules import flow, stunts, weapons
from domain.fate.rules.allowance import spend_standard
from domain.fate.rules.attempts import (
    by_companion,
    close_with,
    effort_with,
    take_action,
    take_aim,
    weapon_used,
)
from domain.fate.rules.context import RollCommand, conflict_of, require_other, sheet_of, skill_named
from domain.fate.rules.fate_points import pay
from domain.fate.rules.movement import step_to
from domain.fate.rules.outcomes import free_retaliation
from domain.fate.rules.questions import answering
from domain.fate.tables import FIGHTING, PROVOKE, SHOOTING, RollKind
from domain.table import Table
from domain.values import Id, Name

SNAP_SHOT = Modifier("Snap Shot", -2)
LUNGE_DAMAGE = 1


class Attack(RollCommand, frozen=True, tag="fate.attack"):
    """Standard action: attack with a weapon in hand, with bare hands, or with Provoke.

    With neither `skill` nor `weapon`, a physical conflict uses the first weapon in hand, and
    any other uses Provoke.
    """

    example = {"character": "kaoru", "target": "eddie", "weapon": "Revolver"}

    target: Id
    weapon: Name | None = None
    skill: Name | None = None
    both_barrels: bool = False


def attack(table: Table, command: Attack) -> None:
    character, target = command.character, command.target
    conflict = take_action(table, command, "attack")
    skill = _attacking_skill(table, command, conflict)
    if skill == PROVOKE:
        if command.weapon or command.both_barrels:
            raise Refused("wrong_weapon", "A Provoke attack uses no weapon.")
        require_other(table, character, target)
        kinds: tuple[RollKind, ...] = ("attack", "mental_attack")
        effort = effort_with(table, command, conflict, PROVOKE, kinds, None, target)
        flow.begin(table, flow.declare(table, command, ToHarm("mental"), effort, target=target))
        return
    gun = True if command.both_barrels else {SHOOTING: True, FIGHTING: False}.get(skill or "")
    weapon = weapons.wielded(table, character, command.weapon or _fists(table, command), gun=gun)
    if weapon.is_gun:
        shoot(table, command, conflict, weapon, target, both_barrels=command.both_barrels)
    else:
        _strike(table, command, conflict, weapon, target)


class SnapShot(RollCommand, frozen=True, tag="fate.snap_shot"):
    """Standard action: draw a gun and attack with it at −2."""

    example = {"character": "kaoru", "target": "eddie"}

    target: Id
    weapon: Name | None = None


def snap_shot(table: Table, command: SnapShot) -> None:
    character = command.character
    conflict = spend_standard(table, character, "snap_shot")
    carried = [each for each in sheet_of(table, character).weapons.values() if each.is_carried]
    guns = sorted((each for each in carried if each.is_gun), key=lambda g: g.place == "in_hand")
    gun = weapons.choose(command.weapon, guns, Refused("no_gun", "A Snap Shot needs a gun."))
    weapons.require_snap_shot(table, gun)
    if gun.place == "in_hand":
        raise Refused("already_drawn", f"The {gun.name} is in hand already. Just attack.")
    weapons.draw(table, character, gun)
    shoot(table, command, conflict, gun, command.target, [SNAP_SHOT])


class Lunge(RollCommand, frozen=True, tag="fate.lunge"):
    """Standard action: move one zone and attack in melee, for 1 more damage.

    Until one's next turn ends, every defence is at −2 and there is no Dodge.
    """

    example = {"character": "kaoru", "target": "eddie"}

    target: Id
    weapon: Name | None = None


def lunge(table: Table, command: Lunge) -> None:
    character, target = command.character, command.target
    before = spend_standard(table, character, "lunge")
    require_other(table, character, target)
    weapon = weapons.wielded(table, character, command.weapon or _fists(table, command), gun=False)
    table.emit(Lunged(before.id, character, before.round + 1))
    step_to(table, before, character, before.zone_of(target), "A Lunge")
    arrived = replace(before.fighters[character], zone=before.zone_of(target))
    conflict = replace(before, fighters=before.fighters | {character: arrived})
    _strike(table, command, conflict, weapon, target, LUNGE_DAMAGE)


class Shot(Struct, frozen=True, forbid_unknown_fields=True):
    """One half of a Rapid Fire. `aspect` names the advantage, if that is what it is for."""

    target: Id
    share: Annotated[int, Meta(ge=1, le=20)]
    aspect: Name | None = None


class RapidFire(RollCommand, frozen=True, tag="fate.rapid_fire"):
    """Standard action: split Shooting between two targets at most one zone apart.

    The shares add up to the skill. Stunts, tags and helpers named here go to the first shot.
    """

    example = {
        "character": "kaoru",
        "first": {"target": "eddie", "share": 2},
        "second": {"target": "slim", "share": 2},
    }

    first: Shot
    second: Shot
    action: Literal["attack", "advantage"] = "attack"
    weapon: Name | None = None


def rapid_fire(table: Table, command: RapidFire) -> None:
    character, shots = command.character, (command.first, command.second)
    conflict = spend_standard(table, character, "rapid_fire")
    gun = weapons.wielded(table, character, command.weapon, gun=True)
    shooting = sheet_of(table, character).skill(SHOOTING)
    if sum(shot.share for shot in shots) != shooting:
        detail = f"Rapid Fire splits all of Shooting ({shooting:+}), at least 1 to each shot."
        raise Refused("bad_split", detail)
    for shot in shots:
        take_aim(table, conflict, character, shot.target)
    one, other = (shot.target for shot in shots)
    if one == other or conflict.distance(one, other) not in (0, 1):
        raise Refused("targets_apart", "Rapid Fire needs two targets at most one zone apart.")
    weapons.require_bullets(table, character, gun, len(shots))

    def prepared(roll: RollCommand, shot: Shot) -> Effort:
        split = [Modifier("Rapid Fire", shot.share - shooting)]
        return effort_with(
            table, roll, conflict, SHOOTING, (command.action,), gun, shot.target, split
        )

    rolls = (command, RollCommand(character))
    actions = []
    for roll, shot, effort in zip(rolls, shots, list(map(prepared, rolls, shots)), strict=True):
        aim: ToHarm | ToGainAdvantage = ToGainAdvantage((shot.aspect,) if shot.aspect else ())
        if command.action == "attack":
            aim = ToHarm("ranged", gun.name, weapons.kind_of(table, gun).rating)
        actions.append(flow.declare(table, roll, aim, effort, target=shot.target, weapon=gun))
    flow.begin(table, replace(actions[0], then=actions[1]))


class Retaliate(RollCommand, frozen=True, tag="fate.retaliate"):
    """After a Counter has beaten an attack, pay a fate point to strike back at once.

    It is in melee unless `weapon` names a gun in hand. Naming an `aspect` makes it a Create
    Advantage with `skill` instead of an attack.
    """

    example = {"character": "kaoru"}

    weapon: Name | None = None
    aspect: Name | None = None
    skill: Name = FIGHTING


def retaliate(table: Table, command: Retaliate) -> None:
    character = command.character
    countered, _ = answering(table, character, "retaliation")
    if name := free_retaliation(table, character):
        stunts.use(table, character, name, stunts.stunts_of(table, character)[name])
    else:
        pay(table, character, "a retaliation")
    flow.close(table, countered)
    conflict, target = conflict_of(table, character), countered.id
    if command.aspect:
        skill = skill_named(table, command.skill)
        used = weapon_used(table, command, conflict, skill, command.weapon)
        effort = effort_with(table, command, conflict, skill, ("advantage",), used, target)
        aim = ToGainAdvantage((command.aspect,))
        flow.begin(table, flow.declare(table, command, aim, effort, target=target, weapon=used))
        return
    typed = command.weapon or _fists(table, command)
    weapon = weapons.wielded(table, character, typed, gun=None if typed else False)
    (shoot if weapon.is_gun else _strike)(table, command, conflict, weapon, target)


def shoot(
    table: Table,
    command: RollCommand,
    conflict: Conflict,
    gun: Weapon,
    target: str,
    extra: Iterable[Modifier] = (),
    *,
    both_barrels: bool = False,
) -> None:
    character, kind = command.character, weapons.kind_of(table, gun)
    take_aim(table, conflict, character, target)
    rating = kind.rating
    if both_barrels:
        if kind.both_barrels is None or gun.shots != 2:
            raise Refused("one_barrel", "Only a double-barrelled shotgun can fire both barrels.")
        rating = kind.both_barrels
    bullets = 2 if both_barrels else 1
    weapons.require_bullets(table, character, gun, bullets)
    effort = effort_with(table, command, conflict, SHOOTING, ("attack",), gun, target, extra)
    aim = ToHarm("ranged", gun.name, rating)
    shot = flow.declare(table, command, aim, effort, target=target, weapon=gun, bullets=bullets)
    flow.begin(table, shot)


def _strike(
    table: Table,
    command: RollCommand,
    conflict: Conflict,
    weapon: Weapon,
    target: str,
    extra_damage: int = 0,
) -> None:
    close_with(table, command, conflict, target)
    unarmed = weapon == weapons.FISTS
    kinds: tuple[RollKind, ...] = ("attack", "unarmed_attack") if unarmed else ("attack",)
    effort = effort_with(table, command, conflict, FIGHTING, kinds, weapon, target)
    name = None if unarmed else weapon.name
    aim = ToHarm("melee", name, weapons.kind_of(table, weapon).rating + extra_damage)
    flow.begin(table, flow.declare(table, command, aim, effort, target=target, weapon=weapon))


def _fists(table: Table, command: RollCommand) -> str | None:
    """Bare hands, if the command names a stunt that only works with them."""
    named = stunts.named(table, command.character, command.stunts).values()
    unarmed = any(stunt.rolls == ("unarmed_attack",) for stunt in named)
    return weapons.FISTS.name if unarmed or by_companion(table, command) else None


def _attacking_skill(table: Table, command: Attack, conflict: Conflict) -> str | None:
    """The skill that the attack calls for, before any swap; None if the weapon decides."""
    skill = command.skill and skill_named(table, command.skill)
    for stunt in stunts.named(table, command.character, command.stunts).values():
        if skill in (None, stunt.skill):
            skill = FIGHTING if stunt.companion else stunt.replaces or skill
    if skill is None:
        return None if command.weapon or conflict.nature == "physical" else PROVOKE
    if skill not in (FIGHTING, SHOOTING, PROVOKE):
        detail = f"{skill} cannot make an attack. Use Fighting, Shooting or Provoke."
        raise Refused("cannot_attack", detail)
    return skill
