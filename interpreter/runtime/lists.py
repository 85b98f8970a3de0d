"""Numbers and lists. No operation here changes a list that it is given, except the one that builds a new one."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from itertools import combinations
from math import comb
from typing import Any, TypeVar

from ...dsl import limits
from . import operation
from .faults import Fault, NoneUsed
from .table import Table

T = TypeVar("T")
_SHORT = 20


@operation
def none(table: Table) -> None:
    raise NoneUsed


@operation
def fit(table: Table, number: int) -> int:
    if not -limits.LARGEST_NUMBER - 1 <= number <= limits.LARGEST_NUMBER:
        raise Fault("limit", "This number does not fit in 64 bits.", "Keep it smaller, with `min` or `at_most`.")
    return number


@operation
def outside(table: Table, name: str, index: int, low: int, high: int) -> None:
    raise Fault("run-time", f"There is no `{name}` numbered {index}.", f"Keep the number between {low} and {high}.")


def _limit(length: int) -> None:
    if length > limits.LIST_ITEMS:
        raise Fault("limit", f"This list has more than {limits.LIST_ITEMS:,} items.", "Keep it shorter.")


@operation
def charge(table: Table, items: list[T], for_a_step: int) -> list[T]:
    """Work on a long list spends steps. A loop is left to run out first, since it can say which rules are in it."""
    _limit(len(items))
    table.steps_left -= len(items) // for_a_step
    if table.steps_left < -limits.STEPS:
        help = f"Keep the lists shorter. At most {limits.STEPS:,} steps may pass between two decisions."
        raise Fault("limit", "This goes through long lists too often.", help)
    return items


@operation
def too_many_moves(table: Table) -> None:
    help = "Give the action fewer parameters, and make the other choices in its `do`."
    raise Fault("limit", f"This offers more than {limits.LIST_ITEMS:,} moves at once.", help)


@operation
def range_(table: Table, low: int, high: int) -> list[int]:
    _limit(high - low)
    return [*range(low, high + 1)]


@operation
def extend(table: Table, building: list[T], more: list[T]) -> None:
    building += more
    _limit(len(building))


@operation
def without(table: Table, items: list[T], unwanted: list[T]) -> list[T]:
    among = set(unwanted) if len(unwanted) > _SHORT and isinstance(unwanted[0], int) else unwanted
    return [item for item in items if item not in among]


@operation
def only(table: Table, items: list[T]) -> T | None:
    return items[0] if len(items) == 1 else None


@operation
def nth(table: Table, items: list[T], position: int) -> T | None:
    return items[position - 1] if 1 <= position <= len(items) else None


@operation
def position(table: Table, items: list[T], item: T) -> int:
    return items.index(item) + 1 if item in items else 0


@operation
def first_few(table: Table, items: list[T], count: int) -> list[T]:
    return items[: max(count, 0)]


@operation
def last_few(table: Table, items: list[T], count: int) -> list[T]:
    return items[-count:] if count > 0 else []


@operation
def top_few(table: Table, items: list[T], count: int) -> list[T]:
    return last_few(table, items, count)[::-1]


@operation
def subsets(table: Table, count: int, low: int, high: int) -> list[int]:
    """Each as a number with a bit for each item, the smallest sets first."""
    sizes = range(max(low, 0), min(high, count) + 1)
    if count > limits.SUBSET_ITEMS or sum(comb(count, size) for size in sizes) > limits.LIST_ITEMS:
        help = f"Narrow the list with `where`, to {limits.LIST_ITEMS:,} sets of {limits.SUBSET_ITEMS} items at most."
        raise Fault("limit", f"These {count:,} items make too many sets to go through.", help)
    bits = [1 << place for place in range(count)]
    return [sum(chosen) for size in sizes for chosen in combinations(bits, size)]


@operation
def subset(table: Table, items: list[T], bits: int | None) -> list[T]:
    return [item for place, item in enumerate(items) if bits >> place & 1] if bits else []


@operation
def rotated(table: Table, items: list[T]) -> list[T]:
    return items[1:] + items[:1]


@operation
def in_order_of(table: Table, items: list[T], order: list[T]) -> list[T]:
    return [item for item in order if item in items]


@operation
def sum_(table: Table, numbers: list[int]) -> int:
    return fit(table, sum(numbers))


@operation
def product(table: Table, numbers: list[int]) -> int:
    return 0 if 0 in numbers else reduce(lambda so_far, number: fit(table, so_far * number), numbers, 1)


@operation
def largest(table: Table, numbers: list[int]) -> int:
    return max(numbers, default=0)


@operation
def smallest(table: Table, numbers: list[int]) -> int:
    return min(numbers, default=0)


@operation
def sorted_(table: Table, items: list[T], keys: list[int]) -> list[T]:
    return [items[index] for index in sorted(range(len(items)), key=keys.__getitem__)]


@operation
def all_highest(table: Table, items: list[T], keys: list[int]) -> list[T]:
    best = max(keys, default=0)
    return [item for item, key in zip(items, keys, strict=True) if key == best]


@operation
def or_none(table: Table, read: Callable[..., T], *arguments: Any) -> T | None:
    """For a card that lacks what is asked about: a ban on `card.die > 10` does not touch those with no die."""
    try:
        return read(table, *arguments)
    except NoneUsed:
        return None
