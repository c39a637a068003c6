"""Building one side's roll: the skill, stunts, helpers and tags, each listed by its source."""

from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from domain.dice.rolls import Modifier
from domain.errors import Refused
from domain.fate.model.effort import Effort
from domain.fate.rules import aspects, stunts
from domain.fate.rules.authority import require_gm
from domain.fate.rules.context import (
    RollCommand,
    allies_of,
    conflict_around,
    require_other,
    sheet_of,
)
from domain.fate.tables import RollKind, Stunt
from domain.table import Table

FATE_DICE: Final = "4dF"


def prepare(
    table: Table,
    command: RollCommand,
    skill: str,
    kinds: tuple[RollKind, ...],
    circumstances: Iterable[Modifier] = (),
    opponent: str | None = None,
) -> Effort:
    """All of a roll but its dice, paid for. `skill` is the one called for; a stunt may swap it."""
    character = command.character
    used = stunts.named(table, character, command.stunts)
    skill = _skill_after_swaps(skill, kinds, used)
    for name, stunt in used.items():
        stunts.use(table, character, name, stunt)
    for name, stunt in stunts.stunts_of(table, character).items():
        automatic = stunt.is_automatic and stunts.fits(stunt, skill, kinds)
        if automatic and stunts.is_ready(table, character, name, stunt):
            used[name] = stunt
    modifiers = [
        Modifier(skill, sheet_of(table, character).skill(skill)),
        *(Modifier(name, stunt.bonus) for name, stunt in used.items()),
        *(_help(table, character, helper, skill) for helper in dict.fromkeys(command.helpers)),
    ]
    paid: list[str] = []
    for typed in command.tags:
        held = aspects.find(table, typed, aspects.within_reach(table, character, opponent), "/tags")
        tagging = aspects.tag(table, character, held, opponent, paid)
        modifiers.append(tagging.bonus)
        paid += [held.aspect.id] if tagging.paid else []
    rating, *others = *modifiers, *circumstances
    listed = (rating, *(modifier for modifier in others if modifier.value))
    return Effort(character, skill, listed, paid_tags=tuple(paid))


def roll(table: Table, effort: Effort, purpose: str) -> Effort:
    rolled = table.roll(effort.character, purpose, FATE_DICE, effort.modifiers)
    return replace(effort, dice=sum(rolled.faces))


def _skill_after_swaps(skill: str, kinds: tuple[RollKind, ...], used: dict[str, Stunt]) -> str:
    swaps = [stunt for stunt in used.values() if stunt.replaces or stunt.companion]
    rolled = swaps[0].skill if swaps else skill
    for name, stunt in used.items():
        if stunt.skill != rolled or not stunts.fits(
            stunt, skill if stunt in swaps else rolled, kinds
        ):
            raise Refused("stunt_does_not_apply", f"{name} does not apply to this {skill} roll.")
    return rolled


def _help(table: Table, character: str, helper: str, skill: str) -> Modifier:
    require_other(table, character, helper)
    if conflict := conflict_around(table, character):
        if helper not in allies_of(table, conflict, character):
            raise Refused("cannot_help", f"{table.name(helper)} is an enemy, and will not help.")
    elif table.character(helper).npc and not table.actor.plays(helper):
        require_gm(table, f"have {table.name(helper)} help")
    if sheet_of(table, helper).skill(skill) < 1:
        raise Refused("cannot_help", f"{table.name(helper)} needs {skill} at +1 or more to help.")
    return Modifier(f"help from {table.name(helper)}", 1)
