"""Exact odds of a roll, and of a run of luck."""

from fractions import Fraction
from math import comb, erfc, sqrt

import icepool

from domain import limits
from domain.dice.notation import Expression
from domain.dice.pools import Term
from domain.errors import Refused

_MOST_WORK = 2_000_000
EXACT_UP_TO_DICE = 1_000


def distribution(expression: Expression) -> dict[int, Fraction]:
    """The chance of each total, lowest first."""
    if _work(expression.pool.terms) > _MOST_WORK:
        detail = f"{expression} has too many outcomes to work out exactly. Try fewer dice or sides."
        raise Refused("too_many_outcomes", detail)
    total: icepool.Die[int] = icepool.Die([expression.bonus])
    for term in expression.pool.terms:
        total = total - _die(term) if term.negative else total + _die(term)
    return {outcome: Fraction(ways, total.denominator()) for outcome, ways in total.items()}


def _die(term: Term) -> "icepool.Die[int]":
    faces: icepool.Die[int] = icepool.Die(term.die)
    one = faces.map(term.worth)
    for _ in range(limits.EXPLOSIONS_PER_DIE if term.explodes else 0):
        top = term.die[-1]
        one = icepool.Die([*map(term.worth, term.die[:-1]), one + term.worth(top)])
    if term.keep is None:
        return term.count @ one
    # Counting low faces as successes turns the order of the dice around.
    highest = term.keep.highest != (term.at_most is not None)
    kept: icepool.Die[int] = (one.highest if highest else one.lowest)(term.count, term.keep.count)
    return kept


def _work(terms: tuple[Term, ...]) -> int:
    """A rough count of the multiplications that the exact sum takes."""
    work = width = 0
    for term in terms:
        rounds = 1 + limits.EXPLOSIONS_PER_DIE if term.explodes else 1
        values = len({term.worth(face) for face in term.die}) * rounds
        span = values * (term.keep.count if term.keep else term.count)
        if term.keep:
            work += term.count**2 * values * span
        else:
            work += span * (span if term.count > 1 else rounds) // 4
        work += width * span
        width += span
    return work


def chance_of_at_most(total: int, dice: int, sides: int) -> float:
    """The chance that dice numbered from 0 add up to `total` or less.

    Exact up to `EXACT_UP_TO_DICE` dice, and by the normal approximation past that.
    """
    if dice > EXACT_UP_TO_DICE and sides > 1:
        spread = sqrt(dice * (sides**2 - 1) / 6)
        return erfc((dice * (sides - 1) / 2 - total - 0.5) / spread) / 2
    ways = sum(
        (-1) ** over * comb(dice, over) * comb(total - over * sides + dice, dice)
        for over in range(min(dice, total // sides) + 1)
    )
    return float(Fraction(ways, sides**dice))
