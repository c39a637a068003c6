"""Faces seen against faces expected."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from msgspec import UNSET, Struct

from domain.dice.odds import chance_of_at_most
from domain.dice.pools import FATE_DIE, Die
from domain.dice.rolls import DiceRolled
from domain.dice.sources import dice_and_faces


class Luck(Struct, frozen=True):
    """How one kind of die has fallen. `seen` counts each face that came up at all."""

    die: str
    thrown: int
    seen: dict[int, int]
    expected_each: float
    mean: float
    expected_mean: float
    chance_this_low: float
    chance_this_high: float


def luck_of(rolls: Iterable[DiceRolled]) -> list[Luck]:
    """Each face counts once, when thrown: not when overruled, replayed or drawn as a card."""
    tallies: defaultdict[Die, Counter[int]] = defaultdict(Counter)
    for roll in rolls:
        if roll.origin != "overruled" and roll.cards_left is UNSET:
            for die, face in dice_and_faces(roll)[roll.cites.kept if roll.cites else 0 :]:
                tallies[die][face] += 1
    return [_luck(die, tallies[die]) for die in sorted(tallies, key=len)]


def _luck(die: Die, seen: Counter[int]) -> Luck:
    thrown, sides = seen.total(), len(die)
    pips = sum(face * times for face, times in seen.items())
    return Luck(
        "dF" if die == FATE_DIE else f"d{sides}",
        thrown,
        dict(sorted(seen.items())),
        thrown / sides,
        pips / thrown,
        (die[0] + die[-1]) / 2,
        chance_of_at_most(pips - thrown * die[0], thrown, sides),
        chance_of_at_most(thrown * die[-1] - pips, thrown, sides),
    )
