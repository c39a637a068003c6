"""Listing what a caller may do now, and telling whether an answer is to the current question."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from domain.actors import Actor
from domain.aggregates.character import Character
from domain.aggregates.encounter import Encounter
from domain.commands import Command
from domain.core.encounters import EndEncounter, SkipTurn
from domain.errors import Refused
from domain.options import Option
from domain.permissions import may_send
from domain.rulesets import Rulebook
from domain.state import Fight
from domain.table import Table
from domain.visibility import is_known
from domain.world import World


def list_options(
    rulebook: Rulebook,
    world: World,
    actor: Actor,
    encounter: str | None = None,
    character: str | None = None,
    region: str | None = None,
) -> list[Option]:
    """What the actor may post, with one default per encounter and per system outside them."""
    table = Table(rulebook, world, actor)

    def wanted(option: Option) -> bool:
        return character in (None, option.command.acts_for()) and region in (None, option.region)

    listed: list[Option] = []
    for running in world.all(Encounter):
        if encounter in (None, running.id) and is_known(running, actor):
            listed += _ready_to_post(table, filter(wanted, _in_encounter(table, running)))
    if encounter is None:
        for ruleset in rulebook.rulesets.values():
            if ruleset.options:
                listed += _ready_to_post(table, filter(wanted, ruleset.options(table)))
    return listed


def defaults(
    rulebook: Rulebook, world: World, actor: Actor, encounter: str | None
) -> Iterator[Option]:
    """Every default that the actor may post in one encounter or, given None, outside them all."""
    table = Table(rulebook, world, actor)
    offered: Iterable[Option]
    if encounter is None:
        offered = (o for r in rulebook.rulesets.values() if r.options for o in r.options(table))
    else:
        running = world.find(Encounter, encounter)
        offered = rulebook.combat(running).options(table, running) if running else ()
    return (option for option in offered if option.default and may_send(actor, option.command))


def check_prompt(rulebook: Rulebook, world: World, actor: Actor, command: Command) -> None:
    if command.prompt is None:
        return
    encounter = command.prompt.partition("@")[0] or None
    if command.prompt != _prompt(Table(rulebook, world, actor), command, encounter):
        raise Refused("stale_prompt", "That question has been answered. Read the options again.")


def _in_encounter(table: Table, encounter: Encounter) -> Iterator[Option]:
    for option in table.rulebook.combat(encounter).options(table, encounter):
        yield replace(option, encounter=encounter.id)
    for command, label in (
        (SkipTurn(encounter.id), "Skip ahead"),
        (EndEncounter(encounter.id), "End the encounter"),
    ):
        yield Option(command, label, group="GM", encounter=encounter.id)


def _ready_to_post(table: Table, offered: Iterable[Option]) -> Iterator[Option]:
    has_default = False
    for option in offered:
        if may_send(table.actor, option.command):
            prompt = _prompt(table, option.command, option.encounter)
            command = replace(option.command, prompt=prompt)
            yield replace(option, command=command, default=option.default and not has_default)
            has_default = has_default or option.default


def _prompt(table: Table, command: Command, encounter_id: str | None) -> str | None:
    """`<encounter>@<question>`, with no encounter for a question outside them all."""
    if encounter_id is None:
        ruleset = table.rulebook.ruleset_of.get(type(command))
        return f"@{ruleset.prompt(table, command)}" if ruleset and ruleset.prompt else None
    encounter = table.now.find(Encounter, encounter_id)
    if encounter is None:
        return None
    character = command.acts_for()
    question = table.rulebook.combat(encounter).prompt
    if question and not isinstance(command, SkipTurn | EndEncounter):
        return f"{encounter.id}@{question(table, encounter, character)}"
    keys = [Encounter.key(encounter.id), Fight.key(encounter.id)]
    if character:
        keys += [Character.key(character), f"{encounter.system}.sheet/{character}"]
    return f"{encounter.id}@{max(map(table.now.version, keys))}"
