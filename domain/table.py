"""The table: what a rule decides on, and where it puts what it decides."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from msgspec import UNSET, Struct
from msgspec.structs import replace

from domain.actors import Actor, Secret
from domain.aggregates.campaign import Calendar, HouseRules
from domain.aggregates.character import Character
from domain.dice.notation import read
from domain.dice.pools import Cards, Pool
from domain.dice.rolls import DiceRolled, Modifier
from domain.dice.sources import Dice
from domain.entries import Entry
from domain.errors import Refused
from domain.events import Change, Event, Overwrite
from domain.game_data import Tables
from domain.names import unknown_name
from domain.records import Past, Vault
from domain.resource_dice import ResourceDice
from domain.rulesets import Rulebook
from domain.state import CAMPAIGN, CampaignPart, Sheet, State
from domain.visibility import is_known, secret_of
from domain.world import EVERY, ROOT_KINDS, World, fold

S = TypeVar("S", bound=State)
P = TypeVar("P", bound=CampaignPart)
T = TypeVar("T", bound=Struct)


class Table:
    """Scratch space for one decision, over a world that it never changes.

    A rule reads state, rolls and emits events through it. Emitted events apply at once, so
    read a part again after changing it. Every read is noted, and decides which corrections
    will count this entry as a dependent: read no more than the rule needs.
    """

    def __init__(
        self,
        rulebook: Rulebook,
        world: World,
        actor: Actor,
        *,
        dice: Dice | None = None,
        past: Past | None = None,
        vault: Vault | None = None,
        first_position: int = 0,
        hidden: bool = False,
    ) -> None:
        self.rulebook = rulebook
        self.actor = actor
        self.hidden = hidden
        """Whether the entry will be sealed. What it creates should then be secret as well."""
        self.command_secret: Secret | None = None
        self.events: list[Event] = []
        self.reads: dict[str, int] = {}
        self.writes: dict[str, None] = {}
        self.before = world
        self.now = World(dict(world.parts), world.versions)
        """The state so far. Reading it directly is not noted, so no outcome may rest on it."""
        self._dice = dice
        self._past = past
        self._vault = vault
        self.first_position = first_position
        self._ordinals: Counter[str] = Counter()

    def find(self, kind: type[S], id: str) -> S | None:
        key = f"{kind.kind}/{id}"
        if key not in self.reads:  # A rule reads the same few parts dozens of times.
            self._note(key)
        part = self.now.parts.get(key)
        return part if isinstance(part, kind) else None

    def get(self, kind: type[S], id: str) -> S:
        """The part that a command names. One that the actor cannot see is unknown to them, and
        naming a hidden one seals the entry."""
        part = self.find(kind, id)
        root = self.now.root(id) if part is None else self.now.root_of(part)
        hidden = root is not None and root.hidden
        known = root is None or is_known(root, self.actor)
        if part is not None and known:
            self.hidden = self.hidden or hidden
            return part
        if issubclass(kind, Sheet) and isinstance(root, Character) and known:
            raise Refused("no_sheet", f"{root.name} has no {kind.noun}.")
        raise unknown_name(id, [p.id for p in self.now.all(kind) if self._sees(p)], kind.noun)

    def all(self, kind: type[S]) -> list[S]:
        """Every part of a kind, hidden ones included, in the order they were created."""
        parts = self.now.all(kind)
        for id in (EVERY, *(part.id for part in parts)):
            self._note(kind.key(id))
        return parts

    def campaign(self, kind: type[P], id: str = CAMPAIGN) -> P:
        return self.find(kind, id) or kind(id)

    def character(self, id: str) -> Character:
        return self.get(Character, id)

    def name(self, id: str) -> str:
        """For labels and refusals. Events hold ids, so that they follow a change of name."""
        return self.now.name_of(id)

    @property
    def day(self) -> int:
        return self.campaign(Calendar).day

    def tables(self, tables: Tables[T]) -> T:
        """A system's tables under this campaign's house rules."""
        return tables.amended(self.campaign(HouseRules, tables.system).patches)

    @property
    def resource_dice(self) -> ResourceDice:
        if self.rulebook.resource_dice is None:
            raise Refused("no_resource_dice", "No regional game is running to lend Resource Dice.")
        return self.rulebook.resource_dice

    @property
    def vault(self) -> Vault:
        assert self._vault is not None, "listing options must not touch seeds"
        return self._vault

    def entry(self, position: int) -> Entry:
        """An earlier entry. Entries never change, so this is not a read to note."""
        if self._past is None or position >= self.first_position:
            raise Refused("no_such_entry", f"There is no entry {position} yet.")
        return self._past.entry(position)

    def new_id(self, prefix: str) -> str:
        """An id that nothing else will ever have, and that a replay of this entry makes again."""
        ordinal = self._next_ordinal(prefix)
        id = f"{prefix}-{self.first_position}"
        return id if ordinal == 1 else f"{id}-{ordinal}"

    def claim_id(self, chosen: str | None, prefix: str) -> str:
        """The id for a new character, encounter or region: the client's, or else a new one."""
        id = chosen or self.new_id(prefix)
        for kind in ROOT_KINDS:
            self._note(f"{kind}/{id}")
        if id != CAMPAIGN and self.now.root(id) is None and not self._was_used(id):
            return id
        if chosen is None:
            return self.claim_id(None, prefix)
        raise Refused("id_taken", f'The id "{id}" is already in use.')

    def emit(self, *events: Event, secret: Secret | None = None) -> None:
        """Record and apply events. A `secret` hides them, and the command that led to them."""
        for event in events:
            if isinstance(event, Change):
                key = fold(self.now.parts, event)
                if not isinstance(event, Overwrite):
                    self._note(key)
                self.writes[key] = None
            self.command_secret = secret or self.command_secret
            kept = secret or secret_of(event, self.now)
            self.events.append(replace(event, secret=kept) if kept else event)

    def roll(
        self,
        roller: str,
        purpose: str,
        dice: str | Pool | Cards,
        modifiers: Iterable[Modifier] = (),
        *,
        total: Callable[[Sequence[int]], int] | None = None,
        secret: Secret | None = None,
    ) -> DiceRolled:
        """Roll for the aggregate `roller` and record it. Refuse before this, never after.

        The total is the dice plus the modifiers, unless `total` works it out from the faces.
        A replay finds old dice by roller, purpose and ordinal, so keep purposes specific.
        """
        assert self._dice is not None, "listing options must not roll"
        what = read(dice).pool if isinstance(dice, str) else dice
        key = f"{roller}:{purpose}:{self._next_ordinal(f'{roller}:{purpose}')}"
        root = self.now.root(roller)
        hidden = self.hidden or secret is not None or (root is not None and root.hidden)
        faces, origin, cites = self._dice.throw(what, key, len(self.events), hidden)
        listed = tuple(modifiers)
        rolled = DiceRolled(
            roller,
            key,
            str(what),
            faces,
            listed,
            total(faces) if total else what.score(faces) + int(sum(m.value for m in listed)),
            origin,
            what.left if isinstance(what, Cards) else UNSET,
            cites,
            hidden or UNSET,
        )
        self.emit(rolled, secret=secret)
        return rolled

    def _was_used(self, id: str) -> bool:
        """A replay takes up the id that it had before; nothing else may."""
        replaying = self._dice is not None and self._dice.earlier_position > 0
        return self._past is not None and not replaying and self._past.has_used(id)

    def _note(self, key: str) -> None:
        if key not in self.reads:
            self.reads[key] = self.before.version(key)

    def _next_ordinal(self, counter: str) -> int:
        self._ordinals[counter] += 1
        return self._ordinals[counter]

    def _sees(self, part: State) -> bool:
        if root := self.now.root_of(part):
            return is_known(root, self.actor)
        return self.actor.is_gm or part.seen_by(self.actor) is not None
