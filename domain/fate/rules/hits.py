"""The choices after an attack succeeds: how hard to hit, and how to take it."""

from typing import Annotated

from msgspec import Meta

from domain import limits
from domain.commands import CharacterCommand
from domain.errors import Refused
from domain.fate.model.action import ToHarm
from domain.fate.model.conflict_events import HitAbsorbed
from domain.fate.model.ladder import STYLE
from domain.fate.model.sheet import ABSORBS
from domain.fate.model.sheet_events import StressMarked
from domain.fate.rules import aspects, flow, harm, stunts
from domain.fate.rules.context import sheet_of
from domain.fate.rules.harm import Injuries
from domain.fate.rules.questions import answering
from domain.fate.tables import Track
from domain.table import Table
from domain.values import Name

Box = Annotated[int, Meta(ge=1, le=20)]


class DealDamage(CharacterCommand, frozen=True, tag="fate.deal_damage"):
    """Land a hit. With style, naming a `boost` gives up 1 damage for it.

    `stunt` adds stress, as Shoot to Kill does. `most_minions` holds back, to save bullets.
    """

    example = {"character": "kaoru", "boost": "Dead to rights"}

    boost: Name | None = None
    stunt: Name | None = None
    most_minions: Annotated[int, Meta(ge=1, le=limits.COMBATANTS)] | None = None


def deal_damage(table: Table, command: DealDamage) -> None:
    attacker = command.character
    action, _ = answering(table, attacker, "damage")
    aim, victim, shifts = action.aim, action.target, action.shifts
    assert isinstance(aim, ToHarm), "only an attack asks about damage"
    assert victim
    if command.boost:
        if shifts < STYLE:
            raise Refused("not_with_style", f"Trading damage for a boost takes {STYLE} shifts.")
        aspects.grant_boost(table, attacker, command.boost)
        shifts -= 1
    typed = [command.stunt] if command.stunt else []
    for name, stunt in stunts.named(table, attacker, typed, "/stunt").items():
        if name not in harm.killing_stunts(table, action, aim, victim, shifts):
            raise Refused(
                "stunt_does_not_apply",
                f"{name} must be paid for, and must force a consequence or take the target out.",
            )
        stunts.use(table, attacker, name, stunt)
        shifts += stunt.extra_stress
    question = harm.deal(table, action, aim, victim, shifts, command.most_minions)
    flow.carry_on(table, attacker, question)


class Absorb(CharacterCommand, frozen=True, tag="fate.absorb"):
    """Absorb all of a hit, with at most one stress box and any free consequences."""

    example = {
        "character": "eddie",
        "box": 2,
        "consequences": [{"severity": "moderate", "name": "Shot in the leg"}],
    }

    box: Box | None = None
    consequences: Injuries = ()


def absorb(table: Table, command: Absorb) -> None:
    victim = command.character
    action, question = answering(table, victim, "absorb")
    hit = question.hit
    assert hit, "the question carries its hit"
    absorbed = (command.box or 0) + sum(ABSORBS[each.severity] for each in command.consequences)
    if absorbed < hit.stress:
        raise Refused("not_absorbed", f"That absorbs {absorbed} of the {hit.stress} stress.")
    if command.box:
        mark_box(table, victim, hit.track, command.box)
    for injury in command.consequences:
        harm.take_consequence(table, victim, injury, hit.track, hit.by)
    if action.encounter:
        table.emit(HitAbsorbed(action.encounter, victim, len(command.consequences)))
    flow.carry_on(table, action.id, None)


def mark_box(table: Table, character: str, track: Track, box: int) -> None:
    if box not in sheet_of(table, character).stress[track].free:
        raise Refused("box_not_free", f"{table.name(character)} has no free {track} box {box}.")
    table.emit(StressMarked(character, track, box))


class GoDown(CharacterCommand, frozen=True, tag="fate.go_down"):
    """Be taken out by a hit rather than absorb it."""

    example = {"character": "eddie"}


def go_down(table: Table, command: GoDown) -> None:
    action, _ = answering(table, command.character, "absorb")
    harm.take_out(table, command.character)
    flow.carry_on(table, action.id, None)
