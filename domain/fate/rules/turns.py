"""Moving a conflict along: to the next turn, the next round or its end."""

from domain.aggregates.encounter import Encounter
from domain.commands import CharacterCommand
from domain.core.encounters import end_if_decided
from domain.fate.model.conflict import Conflict
from domain.fate.model.conflict_events import RoundBegan, TurnBegan, TurnEnded
from domain.fate.rules.allowance import minor_payments, on_turn
from domain.table import Table


class EndTurn(CharacterCommand, frozen=True, tag="fate.end_turn"):
    """End one's turn. Actions left over can still pay for a Dodge or Counter this round."""

    example = {"character": "kaoru"}


def end_turn(table: Table, command: EndTurn) -> None:
    pass_turn(table, on_turn(table, command.character))


def move_on(table: Table, id: str) -> None:
    """Go on to whoever has something to decide, unless an action is still waiting."""
    if end_if_decided(table, id):
        return
    conflict = table.get(Conflict, id)
    if conflict.pending or (conflict.showdown and conflict.showdown.waiting_on):
        return
    turn = conflict.turn
    if (
        turn is None
        or turn not in table.get(Encounter, id).present
        or _is_spent(table, conflict, turn)
    ):
        pass_turn(table, conflict)


def pass_turn(table: Table, conflict: Conflict) -> None:
    present = table.get(Encounter, conflict.id).present
    waiting: list[str] = []
    if conflict.turn:
        table.emit(TurnEnded(conflict.id, conflict.turn, conflict.round))
        later = conflict.order[conflict.order.index(conflict.turn) + 1 :]
        waiting = [id for id in later if id in present]
    if not waiting:
        table.emit(RoundBegan(conflict.id, conflict.round + 1))
        waiting = [id for id in conflict.order if id in present]
    table.emit(TurnBegan(conflict.id, waiting[0]))


def _is_spent(table: Table, conflict: Conflict, character: str) -> bool:
    has_standard = conflict.fighters[character].has_standard
    return not (has_standard or minor_payments(table, conflict, character))
