"""Numbers and lists, as a sentence has them."""

from collections import Counter
from collections.abc import Iterable


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[object]) -> str:
    """As in "a, b twice and c"."""
    times = Counter(map(str, items))
    words = [item + {1: "", 2: " twice"}.get(n, f" {n} times") for item, n in times.items()]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
