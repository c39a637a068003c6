"""The ladder of results, and the four outcomes of a roll."""

from typing import Final, Literal

Outcome = Literal["fail", "tie", "success", "style"]

STYLE: Final = 3

_LOWEST_RUNG = -2
_RUNGS = (
    "Terrible",
    "Poor",
    "Mediocre",
    "Average",
    "Fair",
    "Good",
    "Great",
    "Superb",
    "Fantastic",
    "Epic",
    "Legendary",
)


def rung(value: int) -> str:
    """Such as "Good (+3)". A value off either end of the ladder is just its number."""
    index = value - _LOWEST_RUNG
    return f"{_RUNGS[index]} ({value:+})" if 0 <= index < len(_RUNGS) else f"{value:+}"


def outcome_of(shifts: int) -> Outcome:
    if shifts <= 0:
        return "fail" if shifts else "tie"
    return "style" if shifts >= STYLE else "success"


def one_step_better(shifts: int) -> int:
    """The fewest shifts that give the next outcome up."""
    return {"fail": 0, "tie": 1, "success": STYLE, "style": shifts}[outcome_of(shifts)]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
