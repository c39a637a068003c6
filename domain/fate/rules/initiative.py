"""The order of turns, rolled once for a conflict."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from domain.fate.model.conflict import Conflict
from domain.fate.model.conflict_events import OrderSet
from domain.fate.model.effort import Effort
from domain.fate.rules import efforts
from domain.fate.rules.context import RollCommand, sheet_of
from domain.fate.tables import ALERTNESS, ATHLETICS, PHYSIQUE
from domain.table import Table

Rank = tuple[int, ...]


def prepare(table: Table, character: str, stunts: tuple[str, ...]) -> Effort:
    return efforts.prepare(table, RollCommand(character, stunts=stunts), ALERTNESS, ("initiative",))


def roll_order(table: Table, id: str, prepared: Sequence[Effort]) -> None:
    totals = {each.character: efforts.roll(table, each, "initiative").total for each in prepared}
    ranks = {character: _rank(table, character, total) for character, total in totals.items()}
    table.emit(OrderSet(id, tuple((each, totals[each]) for each in _in_order(table, ranks))))


def roll_into_order(table: Table, conflict: Conflict, effort: Effort) -> None:
    """A latecomer goes after everyone whom they do not beat."""
    newcomer, total = effort.character, efforts.roll(table, effort, "initiative").total
    order = [(id, conflict.fighters[id].initiative) for id in conflict.order if id != newcomer]
    rank = _rank(table, newcomer, total)
    beaten = (index for index, each in enumerate(order) if _rank(table, *each) < rank)
    order.insert(next(beaten, len(order)), (newcomer, total))
    table.emit(OrderSet(conflict.id, tuple(order)))


def _rank(table: Table, character: str, total: int) -> Rank:
    sheet = sheet_of(table, character)
    return (total, sheet.skill(ATHLETICS), sheet.skill(PHYSIQUE))


def _in_order(table: Table, ranks: dict[str, Rank]) -> Iterator[str]:
    for _, group in groupby(sorted(ranks, key=ranks.__getitem__, reverse=True), ranks.__getitem__):
        tied = list(group)
        yield from tied if len(tied) == 1 else _in_order(table, _roll_off(table, tied))


def _roll_off(table: Table, tied: Iterable[str]) -> dict[str, Rank]:
    return {each: (table.roll(each, "roll_off", efforts.FATE_DICE).total,) for each in tied}
