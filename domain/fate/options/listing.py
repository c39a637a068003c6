"""The options in and out of a conflict, and the prompts that name their questions."""

from collections.abc import Iterator

from domain.aggregates.encounter import Encounter
from domain.commands import Command
from domain.fate.model.action import Action
from domain.fate.model.conflict import Conflict
from domain.fate.model.sheet import FateSheet
from domain.fate.options import duel, stops, turns
from domain.fate.options.legality import legal
from domain.fate.rules.answers import Pass
from domain.fate.rules.conflicts import Concede
from domain.fate.rules.context import open_action
from domain.fate.rules.narration import AnswerCompel
from domain.fate.rules.questions import waiting_for
from domain.fate.rules.showdown import HoldFire
from domain.fate.rules.turns import EndTurn
from domain.options import Option
from domain.table import Table


def in_conflict(table: Table, encounter: Encounter) -> Iterator[Option]:
    conflict = table.get(Conflict, encounter.id)
    if action := open_action(table, conflict):
        yield from _answers(table, action)
        return
    if showdown := conflict.showdown:
        for character in filter(table.actor.plays, showdown.due):
            yield from legal(table, duel.candidates(table, showdown, character))
    elif conflict.turn and table.actor.plays(conflict.turn):
        yield from legal(table, turns.candidates(table, encounter, conflict.turn))
    for character in filter(table.actor.plays, encounter.present):
        if not conflict.fighters[character].minion:
            yield Option(Concede(character), f"{table.name(character)} concedes", group="Concede")


def outside_conflicts(table: Table) -> Iterator[Option]:
    for action in table.all(Action):
        if action.encounter is None:
            yield from _answers(table, action)
    for sheet in table.all(FateSheet):
        if sheet.compel and table.actor.plays(sheet.id):
            name, details = table.name(sheet.id), {"complication": sheet.compel.complication}
            answers = (
                Option(
                    AnswerCompel(sheet.id, accept),
                    f"{name} {verb} the compel",
                    accept,
                    group="Compel",
                    details=details,
                )
                for accept, verb in ((True, "accepts"), (False, "refuses"))
            )
            yield from legal(table, answers)


def skip(table: Table, encounter: Encounter) -> None:
    """Give the answer that does nothing or, where something must be chosen, the default."""
    options = list(in_conflict(table, encounter))
    idle = (each for each in options if isinstance(each.command, Pass | EndTurn | HoldFire))
    command = (next(idle, None) or next(each for each in options if each.default)).command
    table.rulebook.rules[type(command)](table, command)


def prompt(table: Table, command: Command) -> str:
    character = command.acts_for() or ""
    if isinstance(command, AnswerCompel):
        return str(table.now.version(FateSheet.key(character)))
    asking = (a for a in table.all(Action) if a.question and a.question.character == character)
    return ".".join(str(table.now.version(Action.key(action.id))) for action in asking) or "0"


def _answers(table: Table, action: Action) -> Iterator[Option]:
    question = action.question
    if question is None or not table.actor.plays(question.character):
        return
    if waiting_for(table, question.character) == action:
        yield from stops.answers(table, action, question)
