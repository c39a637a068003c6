"""Aspects that are declared rather than rolled for, and compels."""

from typing import Annotated

from msgspec import Meta

from domain.actors import Secret
from domain.commands import CharacterCommand, Command
from domain.errors import Refused
from domain.fate.model.aspects import Aspect, AspectKind
from domain.fate.model.holders import Holder
from domain.fate.model.scene import Scene
from domain.fate.model.sheet import Compel, FateSheet
from domain.fate.model.sheet_events import CompelAnswered, Compelled, FatePointsChanged
from domain.fate.rules import aspects
from domain.fate.rules.authority import require_gm
from domain.fate.rules.conflicts import conflict_named
from domain.fate.rules.context import IdList, sheet_of, stage_of
from domain.fate.rules.fate_points import can_pay, pay
from domain.fate.rules.sheets import note_amendment, require_room
from domain.table import Table
from domain.values import Id, Name, Reason


class AspectCommand(Command, frozen=True, kw_only=True):
    """A command about an aspect of a character, of a conflict or, given neither, of the scene."""

    character: Id | None = None
    encounter: Id | None = None


class AddAspect(AspectCommand, frozen=True, tag="fate.add_aspect"):
    """Put an aspect on a character, a conflict or, given neither, the scene.

    With `hidden`, only GMs and those who play the characters it is `known_to` see it. One that
    is `passing` on a character lasts only for the scene.
    """

    example = {"name": "Thick smoke"}

    name: Name
    passing: bool = False
    known_to: IdList = ()
    free_tags: Annotated[dict[Id, Annotated[int, Meta(ge=1, le=10)]], Meta(max_length=20)] = {}


def add_aspect(table: Table, command: AddAspect) -> None:
    holder = _holder(table, command)
    for character in (*command.known_to, *command.free_tags):
        table.character(character)
    if isinstance(holder, FateSheet) and command.passing:
        holder = stage_of(table, holder.id)
    require_room(holder.aspects, "aspects")
    kind: AspectKind = "character" if isinstance(holder, FateSheet) else "situation"
    audience = Secret(characters=command.known_to) if table.hidden or command.known_to else None
    table.hidden = table.hidden or audience is not None
    _note_amendment(table, holder)
    id = table.new_id("aspect")
    aspect = Aspect(id, command.name, kind, command.character, command.free_tags, audience)
    aspects.place(table, holder, aspect)


class RemoveAspect(AspectCommand, frozen=True, tag="fate.remove_aspect"):
    """Take away an aspect, by id or name. Removing a consequence frees its slot."""

    example = {"aspect": "Thick smoke"}

    aspect: Name


def remove_aspect(table: Table, command: RemoveAspect) -> None:
    holder, aspect, _ = _find(table, command, command.aspect)
    table.hidden = table.hidden or aspect.audience is not None
    _note_amendment(table, holder)
    aspects.remove(table, holder, aspect)


class RevealAspect(AspectCommand, frozen=True, tag="fate.reveal_aspect"):
    """Show everyone a hidden aspect, by id or name."""

    example = {"character": "eddie", "aspect": "Afraid of dogs"}

    aspect: Name


def reveal_aspect(table: Table, command: RevealAspect) -> None:
    held = _find(table, command, command.aspect)
    if held.audience is None:
        raise Refused("not_secret", f'Everyone already knows of "{held.aspect.name}".')
    aspects.reveal(table, held)


class OfferCompel(Command, frozen=True, tag="fate.compel"):
    """Offer a character a complication that follows from an aspect of theirs or of the scene.

    A player may propose one too: the character named in `by` pays a fate point for it.
    """

    example = {
        "character": "kaoru",
        "aspect": "Wandering gunslinger",
        "complication": "A young gun wants to make his name.",
    }
    for_players = True

    character: Id
    aspect: Name
    complication: Reason
    by: Id | None = None

    def acts_for(self) -> str | None:
        return self.by


def compel(table: Table, command: OfferCompel) -> None:
    if command.by is None:
        require_gm(table, "compel without naming who pays for it, in `by`")
    sheet = sheet_of(table, command.character)
    if sheet.minion:
        raise Refused("minion", "A minion has no fate points, and cannot be compelled.")
    if sheet.compel:
        raise Refused("compel_pending", f"{table.name(sheet.id)} has a compel to answer first.")
    held = aspects.find(
        table, command.aspect, aspects.held_by(table, sheet, stage_of(table, sheet.id))
    )
    if command.by:
        pay(table, command.by, "a compel")
    audience = Secret(characters=(sheet.id,)) if table.hidden else None
    offer = Compel(held.public_name, command.complication, audience)
    table.emit(Compelled(sheet.id, offer), secret=audience)
    if not can_pay(table, sheet.id):
        _answer(table, sheet.id, accept=True)


class AnswerCompel(CharacterCommand, frozen=True, tag="fate.answer_compel"):
    """Accept a compel and earn a fate point, or refuse it and pay one."""

    example = {"character": "kaoru", "accept": True}

    accept: bool


def answer_compel(table: Table, command: AnswerCompel) -> None:
    sheet = sheet_of(table, command.character)
    if sheet.compel is None:
        raise Refused("not_asked", f"{table.name(sheet.id)} has no compel to answer.")
    table.hidden = table.hidden or sheet.compel.audience is not None
    _answer(table, sheet.id, accept=command.accept)


def _answer(table: Table, character: str, *, accept: bool) -> None:
    table.emit(CompelAnswered(character, accept))
    if accept:
        table.emit(FatePointsChanged(character, 1, "a compel"))
    else:
        pay(table, character, "refusing a compel")


def _holder(table: Table, command: AspectCommand) -> Holder:
    if command.character:
        return sheet_of(table, command.character)
    return conflict_named(table, command.encounter) if command.encounter else table.campaign(Scene)


def _find(table: Table, command: AspectCommand, typed: str) -> aspects.Held:
    among = aspects.held_by(table, _holder(table, command))
    if command.character:
        around = aspects.held_by(table, stage_of(table, command.character))
        among += [held for held in around if held.aspect.on == command.character]
    return aspects.find(table, typed, among)


def _note_amendment(table: Table, holder: Holder) -> None:
    if isinstance(holder, FateSheet):
        note_amendment(table, holder.id)
