"""What a replay keeps of an old roll."""

import pytest

from domain.dice.notation import read
from domain.dice.pools import Cards
from domain.dice.rolls import Citation, DiceRolled
from domain.dice.sources import Dice, Throw

KEY = "ann:shot:1"


def replay(old, now):
    """Fresh dice show their first face."""
    dice = Dice(lambda *_: lambda sides: 0, 9, earlier={KEY: old}, earlier_position=4)
    return dice.throw(now, KEY, 0, hidden=False)


@pytest.mark.parametrize(
    ("now", "thrown"),
    [
        ("3d8>=6", Throw((8, 3, 6), "replayed", Citation(4, kept=3))),
        ("2d8>=6", Throw((8, 3), "replayed", Citation(4, kept=2))),
        ("5d8>=6", Throw((8, 3, 6, 1, 1), "replayed", Citation(4, kept=3))),
        ("3d10", Throw((1, 1, 1), "engine")),
    ],
)
def test_a_pool_keeps_its_first_faces_and_adds_fresh_ones(now, thrown):
    old = DiceRolled("ann", KEY, "3d8>=6", (8, 3, 6), (), 2, "engine")
    assert replay(old, read(now).pool) == thrown


def test_a_card_stays_the_same_card_while_it_is_in_the_deck():
    old = DiceRolled("ann", KEY, "card", (7,), (), 7, "engine", cards_left=(2, 7, 9))
    assert replay(old, Cards((1, 5, 7))) == Throw((7,), "replayed", Citation(4, kept=1))
    assert replay(old, Cards((1, 5, 9))) == Throw((1,), "engine")
