"""Landing a hit: on a character, who must absorb it, or on minions, who fall."""

from collections import Counter
from typing import Annotated

from msgspec import Meta, Struct

from domain.core.encounters import leave
from domain.errors import Refused
from domain.fate.model.action import Action, Hit, Question, ToHarm
from domain.fate.model.action_events import HitLanded, TakenOut
from domain.fate.model.aspects import Aspect
from domain.fate.model.sheet import ABSORBS, Consequence, Severity
from domain.fate.model.sheet_events import ConsequenceTaken
from domain.fate.rules import aspects, stunts, weapons
from domain.fate.rules.context import (
    allies_of,
    audience_of_entry,
    conflict_around,
    conflict_of,
    sheet_of,
)
from domain.fate.tables import Stunt, Track
from domain.table import Table
from domain.values import Name


class Injury(Struct, frozen=True, forbid_unknown_fields=True):
    """A consequence to take. An extreme one `replaces` a character aspect."""

    severity: Severity
    name: Name
    replaces: Name | None = None


Injuries = Annotated[tuple[Injury, ...], Meta(max_length=12)]


def free_slots(table: Table, character: str, track: Track) -> list[Consequence]:
    """Mildest first. A stunt's slots come before the common one, which either track can use."""
    sheet = sheet_of(table, character)
    if sheet.minion:
        return []
    held = stunts.stunts_of(table, character).values()
    slots = Counter(
        {Consequence("mild", track): sum(s.mild_consequences.get(track, 0) for s in held)}
    )
    slots.update(Consequence(severity) for severity in ABSORBS)
    slots.subtract(
        Consequence(each.severity, each.extra_for) for each in sheet.consequences.values()
    )
    return list(slots.elements())


def take_consequence(
    table: Table, character: str, injury: Injury, track: Track, by: str | None
) -> None:
    free = free_slots(table, character, track)
    slot = next((slot for slot in free if slot.severity == injury.severity), None)
    if slot is None:
        who = table.name(character)
        raise Refused("slot_taken", f"{who} has no {injury.severity} consequence left to take.")
    if injury.severity == "extreme":
        _give_up_aspect(table, character, injury.replaces)
    audience = audience_of_entry(table, character)
    id, tags = table.new_id("consequence"), {by: 1} if by else {}
    aspect = Aspect(id, injury.name, "consequence", character, tags, audience, noticed=bool(by))
    aspects.place(table, sheet_of(table, character), aspect)
    table.emit(ConsequenceTaken(character, id, slot), secret=audience)


def replaceable(table: Table, character: str) -> list[aspects.Held]:
    own = aspects.visible(table, aspects.held_by(table, sheet_of(table, character)))
    return [held for held in own if held.aspect.kind == "character"]


def strike(table: Table, victim: str, hit: Hit) -> Question | None:
    """Ask the victim how to absorb a hit, or take them out if they cannot."""
    table.emit(HitLanded(victim, hit.stress, hit.track))
    slots = sum(ABSORBS[slot.severity] for slot in free_slots(table, victim, hit.track))
    if hit.stress <= _largest_box(table, victim, hit.track) + slots:
        return Question("absorb", victim, hit)
    take_out(table, victim)
    return None


def take_out(table: Table, character: str) -> None:
    table.emit(TakenOut(character))
    if conflict := conflict_around(table, character):
        leave(table, conflict.id, character, "taken out")


def deal(
    table: Table, action: Action, aim: ToHarm, victim: str, shifts: int, most_minions: int | None
) -> Question | None:
    """Land an attack that ended with these shifts, after any that were traded or bought."""
    if not sheet_of(table, victim).minion:
        return strike(table, victim, Hit(shifts + aim.rating, _track(aim), action.id))
    _fell_minions(table, action, aim, victim, min((shifts + 1) // 2, most_minions or shifts))
    return None


def killing_stunts(
    table: Table, action: Action, aim: ToHarm, victim: str, shifts: int
) -> dict[str, Stunt]:
    """The stunts that would make this hit force a consequence or take the victim out."""
    return {
        name: stunt
        for name, stunt in stunts.stunts_of(table, action.id).items()
        if stunt.extra_stress
        and stunt.skill == action.effort.skill
        and stunts.is_ready(table, action.id, name, stunt)
        and shifts + aim.rating + stunt.extra_stress > _largest_box(table, victim, _track(aim))
    }


def _track(aim: ToHarm) -> Track:
    return "mental" if aim.reach == "mental" else "physical"


def _largest_box(table: Table, character: str, track: Track) -> int:
    return max(sheet_of(table, character).stress[track].free, default=0)


def _fell_minions(table: Table, action: Action, aim: ToHarm, first: str, count: int) -> None:
    attacker, conflict = action.id, conflict_of(table, first)
    others = [
        id
        for id in allies_of(table, conflict, first)
        if id != attacker
        and conflict.fighters[id].minion
        and conflict.zone_of(id) == conflict.zone_of(first)
    ]
    # The second shot of a Rapid Fire is already paid for, so its target is the last resort.
    next_target = action.then and action.then.target
    others = sorted(others, key=lambda id: id == next_target)[: count - 1]
    gun = sheet_of(table, attacker).weapons.get(aim.weapon or "")
    if gun and gun.is_gun and not weapons.kind_of(table, gun).spread:
        others = others[: gun.ammo]
        weapons.fire(table, attacker, gun.name, len(others))
    for minion in (first, *others):
        take_out(table, minion)


def _give_up_aspect(table: Table, character: str, typed: str | None) -> None:
    own = replaceable(table, character)
    if typed:
        held = aspects.find(table, typed, own, "/consequences")
        aspects.remove(table, held.holder, held.aspect)
    elif own:
        raise Refused(
            "aspect_needed", "An extreme consequence replaces a character aspect. Name it."
        )
