"""Opening a ledger, and committing to and revealing its seeds."""

from typing import Literal

from msgspec.structs import replace

from domain.actors import GM_ONLY
from domain.aggregates.campaign import CampaignConfigured, CampaignCreated
from domain.commands import Command
from domain.dice.seeds import SeedCommitted, SeedRevealed, Seeds
from domain.errors import Refused
from domain.events import Event, Names
from domain.state import CAMPAIGN
from domain.table import Table


class RevealDice(Command, frozen=True, tag="dice.reveal"):
    """Publish the seed behind the rolls so far, so that anyone can check them, and commit to a
    new one. The seed of hidden rolls is shown to GMs only."""


def reveal_dice(table: Table, command: RevealDice) -> None:
    if command.hidden:
        raise Refused("cannot_hide", "Seeds are revealed in the open, or they prove nothing.")
    for old in table.campaign(Seeds).unrevealed:
        if seed := table.vault.seed(old.commitment):
            revealed = SeedRevealed(CAMPAIGN, old.commitment, old.hidden, seed)
            table.emit(replace(revealed, secret=GM_ONLY) if old.hidden else revealed)
    _commit(table)


class OpenLedger(Command, frozen=True, tag="campaign.open"):
    """The first step of a new, forked or imported campaign. No client sends it."""

    internal = True

    how: Literal["created", "forked", "imported"]
    name: str | None = None


class CampaignBranched(Event, frozen=True, tag="campaign.branched"):
    how: Literal["forked", "imported"]

    def narrate(self, name: Names) -> str:
        return f"The campaign is {self.how}, and goes its own way from here."


def open_ledger(table: Table, command: OpenLedger) -> None:
    if command.how == "created":
        table.emit(CampaignCreated(CAMPAIGN, command.name or ""))
    else:
        table.emit(CampaignBranched(CAMPAIGN, command.how))
        if command.name:
            table.emit(CampaignConfigured(CAMPAIGN, command.name))
    _commit(table)


def _commit(table: Table) -> None:
    for hidden in (False, True):
        table.emit(SeedCommitted(CAMPAIGN, table.vault.new_seed(), hidden, table.first_position))
