"""Bringing characters into the story, and out of it."""

from domain.aggregates.character import (
    CharacterCreated,
    CharacterRenamed,
    CharacterRetired,
    CharacterRevealed,
)
from domain.commands import CharacterCommand, Command
from domain.errors import Refused
from domain.table import Table
from domain.values import Id, Name


class CreateCharacter(Command, frozen=True, tag="character.create"):
    """Add a character, ready to be given a sheet in any system.

    With `hidden_sheets`, other players see who they are but not their sheets. With `hidden`,
    they do not see the character at all.
    """

    example = {"id": "kaoru", "name": "Kaoru"}

    name: Name
    id: Id | None = None
    npc: bool = False
    hidden_sheets: bool = False


def create_character(table: Table, command: CreateCharacter) -> None:
    id = table.claim_id(command.id, "character")
    hidden_sheets = command.hidden_sheets or table.hidden
    table.emit(CharacterCreated(id, command.name, command.npc, table.hidden, hidden_sheets))


class RenameCharacter(CharacterCommand, frozen=True, tag="character.rename"):
    """Change the name that a character goes by."""

    example = {"character": "kaoru", "name": "Kaoru the Quick"}

    name: Name


def rename_character(table: Table, command: RenameCharacter) -> None:
    character = table.character(command.character)
    if command.hidden and not character.hidden:
        raise Refused("cannot_hide", f"Everyone sees {character.name}'s name, so it cannot hide.")
    table.emit(CharacterRenamed(character.id, command.name, character.name))


class RevealCharacter(Command, frozen=True, tag="character.reveal"):
    """Show everyone a hidden character and, with `sheets`, their sheets."""

    example = {"character": "eddie", "sheets": True}

    character: Id
    sheets: bool = False


def reveal_character(table: Table, command: RevealCharacter) -> None:
    character = table.character(command.character)
    if not (character.hidden or (command.sheets and character.hidden_sheets)):
        raise Refused("not_secret", f"Everyone can already see that much of {character.name}.")
    table.hidden = command.hidden
    table.emit(CharacterRevealed(character.id, command.sheets))


class RetireCharacter(Command, frozen=True, tag="character.retire"):
    """Take a character out of the cast. They can still be read by id."""

    example = {"character": "eddie"}

    character: Id


def retire_character(table: Table, command: RetireCharacter) -> None:
    character = table.character(command.character)
    if character.retired:
        raise Refused("retired", f"{character.name} has already left the story.")
    if character.encounter:
        raise Refused("in_encounter", f"{character.name} must leave the fight first.")
    table.emit(CharacterRetired(character.id))
