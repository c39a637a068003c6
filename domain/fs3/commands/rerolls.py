"""Spending luck on an ability roll after seeing it."""

from collections.abc import Iterator

from domain.commands import CharacterCommand, Command
from domain.errors import Refused
from domain.fs3.abilities import has_luck, require_luck
from domain.fs3.commands.rolls import ONE_LUCK_POINT, decide_contest, report, roll_again
from domain.fs3.last_roll import LastRoll, Rival, RivalRerolled, TaskRerolled
from domain.fs3.sheet import Fs3Sheet
from domain.options import Option
from domain.table import Table
from domain.values import Position


class Reroll(CharacterCommand, frozen=True, tag="fs3.reroll"):
    """Spend a luck point to repeat the character's latest ability roll, and keep the better score.

    `position` is the one that the roll's entry first had. A contest is decided again.
    """

    example = {"character": "kaoru", "position": 7}

    position: Position


def reroll(table: Table, command: Reroll) -> None:
    id = table.get(Fs3Sheet, command.character).id
    last = table.find(LastRoll, id)
    if last is None or last.position != command.position:
        detail = f"Luck rerolls only the latest ability roll that {table.name(id)} made openly."
        raise Refused("not_last_roll", detail)
    if last.luck_spent:
        raise Refused("one_luck_point", ONE_LUCK_POINT)
    require_luck(table, id)
    score = roll_again(table, id, last.task, last.score)
    table.emit(TaskRerolled(id, score))
    report(table, id, last.task, score)
    if rival := last.rival:
        decide_contest(table, Rival(id, score), rival)
        theirs = table.find(LastRoll, rival.character)
        if theirs and theirs.position == last.position and score != last.score:
            table.emit(RivalRerolled(rival.character, Rival(id, score)))


def options(table: Table) -> Iterator[Option]:
    for last in table.all(LastRoll):
        if table.actor.plays(last.id) and not last.luck_spent and has_luck(table, last.id):
            words = f"spend luck to reroll {last.task.ability} (score {last.score})"
            yield Option(
                Reroll(last.id, last.position), f"{table.name(last.id)}: {words}", group="Luck"
            )


def prompt(table: Table, command: Command) -> str:
    return str(table.now.version(LastRoll.key(command.acts_for() or "")))
