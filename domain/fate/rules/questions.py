"""Finding the action that is waiting for a character's answer."""

from collections.abc import Iterator

from domain.errors import Refused
from domain.fate.model.action import Action, Question
from domain.fate.model.aspects import is_open_to
from domain.fate.model.conflict import Topic
from domain.fate.rules.context import conflict_around, open_action
from domain.table import Table

_WANTED: dict[Topic, str] = {
    "defence": "nothing to defend against",
    "tags": "no roll to change",
    "damage": "no hit to deal",
    "absorb": "no hit to absorb",
    "boost": "no failure to buy a boost from",
    "retaliation": "no Counter to follow up",
}


def waiting_for(table: Table, character: str) -> Action | None:
    """A sealed action waits only for those who may know of it; the GM answers for the rest."""
    for action in _nearest_first(table, character):
        asked = action and action.question and action.question.character == character
        if action and asked and is_open_to(table.actor, action.audience):
            return action
    return None


def answering(table: Table, character: str, *topics: Topic) -> tuple[Action, Question]:
    action = waiting_for(table, character)
    if not (action and action.question and action.question.topic in topics):
        raise Refused("not_asked", f"{table.name(character)} has {_WANTED[topics[0]]} just now.")
    table.hidden = table.hidden or action.audience is not None
    return action, action.question


def _nearest_first(table: Table, character: str) -> Iterator[Action | None]:
    """Lazily, since each one read makes the answer depend on it."""
    if conflict := conflict_around(table, character):
        yield open_action(table, conflict)
    else:
        yield table.find(Action, character)
    yield from table.all(Action)
