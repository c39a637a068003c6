"""What each kind of action does once nobody has more to add to its rolls."""

from typing import Final, assert_never

from domain.fate.model.action import (
    Action,
    Question,
    ToBlock,
    ToDisarm,
    ToGainAdvantage,
    ToHarm,
    ToOutdraw,
    ToOvercome,
    ToStare,
    ToTest,
    ToTreat,
)
from domain.fate.model.action_events import ActionResolved, HitVoided
from domain.fate.model.conflict import Hindrance
from domain.fate.model.conflict_events import BlockSet, Moved, OrderSet
from domain.fate.model.holders import SheetAspectRenamed
from domain.fate.model.ladder import STYLE, outcome_of
from domain.fate.model.sheet_events import RecoveryAdvanced
from domain.fate.model.showdown_events import DrawWon, StaredownWon
from domain.fate.model.weapon_events import WeaponMoved
from domain.fate.rules import aspects, harm, stunts, weapons
from domain.fate.rules.context import conflict_of, sheet_of, stage_of
from domain.fate.rules.fate_points import can_pay
from domain.table import Table

BOOST: Final = "Opening"
UNNAMED_ADVANTAGES: Final = ("Upper hand", "Momentum")


def settle(table: Table, action: Action) -> Question | None:
    """Apply the outcome, and give the question that it raises, if any."""
    aim = action.aim
    if isinstance(aim, ToBlock):
        _set_block(table, action, aim)
    elif isinstance(aim, ToOutdraw):
        _settle_draw(table, action, aim)
    elif action.is_void:
        table.emit(HitVoided(_opponent(action)))
    else:
        shifts = action.shifts
        total, opposition = action.effort.total, action.opposition
        table.emit(
            ActionResolved(action.id, total, opposition, shifts, outcome_of(shifts), action.block)
        )
        if isinstance(aim, ToStare):
            _settle_staredown(table, action)
        elif not isinstance(aim, ToTest):
            # A tie is enough to knock a weapon loose.
            succeeds = shifts >= (0 if isinstance(aim, ToDisarm) else 1)
            return _succeed(table, action, aim) if succeeds else _fall_short(table, action)
    return None


def free_retaliation(table: Table, character: str) -> str | None:
    """The stunt that would spare a character the fate point for retaliating."""
    for name, stunt in stunts.stunts_of(table, character).items():
        if stunt.free_retaliation and stunts.is_ready(table, character, name, stunt):
            return name
    return None


def can_retaliate(table: Table, character: str) -> bool:
    return free_retaliation(table, character) is not None or can_pay(table, character)


def _opponent(action: Action) -> str:
    assert action.target, "this kind of action always has a target"
    return action.target


def _fall_short(table: Table, action: Action) -> Question | None:
    defence = action.defence
    if action.shifts == 0:
        aspects.grant_boost(table, action.id, BOOST)
        return None
    if defence and action.shifts <= -STYLE:
        aspects.grant_boost(table, defence.character, BOOST)
    if not isinstance(action.aim, ToHarm):
        return Question("boost", action.id) if can_pay(table, action.id) else None
    if defence and defence.countered and can_retaliate(table, defence.character):
        return Question("retaliation", defence.character)
    return None


def _succeed(
    table: Table, action: Action, aim: ToHarm | ToGainAdvantage | ToOvercome | ToDisarm | ToTreat
) -> Question | None:
    match aim:
        case ToHarm():
            victim, shifts = _opponent(action), action.shifts
            if shifts >= STYLE or harm.killing_stunts(table, action, aim, victim, shifts):
                return Question("damage", action.id)
            return harm.deal(table, action, aim, victim, shifts, None)
        case ToGainAdvantage():
            _gain_advantage(table, action, aim)
        case ToOvercome():
            _overcome(table, action, aim)
        case ToDisarm():
            _disarm(table, action, aim)
        case ToTreat():
            _treat(table, aim)
        case _:
            assert_never(aim)
    return None


def _gain_advantage(table: Table, action: Action, aim: ToGainAdvantage) -> None:
    count = 2 if action.shifts >= STYLE else 1
    for held in aspects.within_reach(table, action.id, action.target):
        if held.aspect.id == aim.existing:
            aspects.change_free_tags(table, held, action.id, count)
            return
    uncovered = _secrets_near(table, action)[:count] if aim.uncover else []
    for held in uncovered:
        aspects.change_free_tags(
            table, held if table.hidden else aspects.reveal(table, held), action.id, 1
        )
    for name in (*aim.names, *UNNAMED_ADVANTAGES)[: count - len(uncovered)]:
        aspects.create(table, name, "situation", on=action.target, by=action.id)


def _secrets_near(table: Table, action: Action) -> list[aspects.Held]:
    """The hidden aspects of the target or, with no target, of the surroundings."""
    sheets = [sheet_of(table, action.target)] if action.target else []
    return [
        held
        for held in aspects.held_by(table, *sheets, stage_of(table, action.id))
        if held.audience and held.aspect.on == action.target and held.aspect.kind != "boost"
    ]


def _overcome(table: Table, action: Action, aim: ToOvercome) -> None:
    stage = stage_of(table, action.id)
    if aim.remove and aim.remove in stage.aspects:
        aspects.remove(table, stage, stage.aspects[aim.remove])
    if aim.zone:
        table.emit(Moved(stage.id, action.id, aim.zone))
    if action.shifts >= STYLE:
        aspects.create(table, aim.name or UNNAMED_ADVANTAGES[0], "situation", on=None, by=action.id)


def _disarm(table: Table, action: Action, aim: ToDisarm) -> None:
    victim = _opponent(action)
    weapon = sheet_of(table, victim).weapons.get(aim.weapon)
    if weapon is None:
        return
    zone = conflict_of(table, victim).zone_of(victim)
    if action.shifts >= STYLE:
        table.emit(WeaponMoved(victim, weapon.name, aim.with_style))
        if aim.with_style == "stolen":
            weapons.acquire(table, action.id, weapon)
    elif action.shifts == 0 or aim.toward:
        table.emit(
            WeaponMoved(victim, weapon.name, "on_ground", aim.toward if action.shifts else zone)
        )
    else:
        table.emit(WeaponMoved(victim, weapon.name, "out_of_reach", zone))


def _treat(table: Table, aim: ToTreat) -> None:
    aspect = sheet_of(table, aim.patient).aspects.get(aim.consequence)
    if aspect:
        table.emit(
            RecoveryAdvanced(aim.patient, aspect.id, "treated"),
            SheetAspectRenamed(aim.patient, aspect.id, aim.name or f"{aspect.name} (treated)"),
            secret=aspect.audience,
        )


def _set_block(table: Table, action: Action, aim: ToBlock) -> None:
    conflict = conflict_of(table, action.id)
    block = Hindrance(aim.action, aim.target, action.shifts, conflict.round + 1)
    table.emit(BlockSet(conflict.id, action.id, block))


def _settle_staredown(table: Table, action: Action) -> None:
    if action.shifts:
        winner = action.id if action.shifts > 0 else _opponent(action)
        table.emit(StaredownWon(conflict_of(table, winner).id, winner, abs(action.shifts)))


def _settle_draw(table: Table, action: Action, aim: ToOutdraw) -> None:
    def speed(character: str) -> tuple[int, bool]:
        return action.lead_of(character), character == aim.wins_ties

    order = sorted((action.id, _opponent(action)), key=speed, reverse=True)
    id = conflict_of(table, action.id).id
    table.emit(
        OrderSet(id, tuple((each, action.effort_of(each).total) for each in order)),
        DrawWon(id, order[0], tied=action.shifts == 0),
    )
