"""Searches a hand for combinations. A group of its cards is a number, with a bit for each card."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple, TypeVar

from ...dsl import limits
from ...dsl.operations import DIGITS_OF_A_STRENGTH, NATURAL, WILD
from . import operation
from .faults import Fault
from .table import Table

T = TypeVar("T")


class _Card(NamedTuple):
    figure: int | None  # its place in a run. A wild card has none
    bit: int
    amount: int


def _spend_a_step(table: Table) -> None:
    table.steps_left -= 1
    if table.steps_left < -limits.STEPS:
        raise Fault("limit", "These cards can be combined in too many ways.", "Search fewer cards at a time.")


def _alike(rows: list[int], width: int, taken: int) -> tuple[list[list[_Card]], list[_Card]]:
    """The natural cards, parted by what they must share, and the wild ones."""
    naturals, wilds = defaultdict[tuple[int, ...], list[_Card]](list), []
    for place, start in enumerate(range(0, len(rows), width)):
        role = 0 if taken >> place & 1 else rows[start]
        if role == NATURAL:
            naturals[tuple(rows[start + 3 : start + width])].append(_Card(rows[start + 1], 1 << place, rows[start + 2]))
        elif role == WILD:
            wilds.append(_Card(None, 1 << place, rows[start + 2]))
    return [*naturals.values()] or [[]], wilds


@operation
def groups(table: Table, rows: list[int], shape: list[int], required: int, taken: int, most: int) -> list[int]:
    """Up to `most` groups that have the shape, and none of `taken`. With that, each has the first `required` cards.

    Each card has a row: its role, its figure in a run, what it adds to a total, and then whatever must be the same.
    """
    width, is_run, fewest, largest, least_total, most_total = shape
    if len(rows) > limits.COMBINED_CARDS * width:
        message = f"Combinations are sought among at most {limits.COMBINED_CARDS} cards."
        raise Fault("limit", message, "Narrow the list with `where`.")
    needed, (parted, wilds) = ((1 << required) - 1) & ~taken, _alike(rows, width, taken)
    ceiling = most_total - sum(amount for amount in rows[2::width] if amount < 0)

    def grown(cards: list[_Card], group: int, size: int, total: int, last: int | None, gaps: int) -> Iterator[int]:
        _spend_a_step(table)
        if size >= fewest and gaps <= 0 and least_total <= total <= most_total and not needed & ~group:
            yield group
        for at in range(len(cards) - max(fewest - size - 1, 0) if size < largest else 0):
            figure, bit, amount = cards[at]
            skipped = -1 if figure is None else figure - last - 1 if is_run and last is not None else 0
            if (figure is None or 0 <= skipped <= len(wilds) - gaps) and total + amount <= ceiling:
                yield from grown(cards[at + 1 :], group | bit, size + 1, total + amount, figure, gaps + skipped)
            if bit & needed:
                return

    def every_group() -> Iterator[int]:
        for index, naturals in enumerate(parted):
            cards = (sorted(naturals) if is_run else naturals) + wilds
            if len(cards) >= fewest and not needed & ~sum(card.bit for card in cards):
                own = sum(card.bit for card in naturals)
                yield from (group for group in grown(cards, 0, 0, 0, None, 0) if group & own or not index)

    return [*islice(every_group(), most)]


@operation
def members(table: Table, cards: list[T], group: int) -> list[T]:
    return [card for place, card in enumerate(cards) if group >> place & 1]


@operation
def best_split(table: Table, priced: list[int]) -> list[int]:
    """The groups that share no card and are worth the most together. In a tie, as many cards as can be are used.

    In `priced`, each group is followed by its worth.
    """
    starting_at = defaultdict[int, list[tuple[int, int]]](list)
    every_card = 0
    for group, worth in zip(priced[::2], priced[1::2], strict=True):
        starting_at[group & -group].append((group, worth))
        every_card |= group

    @cache
    def best(free: int) -> tuple[int, int, tuple[int, ...]]:
        if not free:
            return 0, 0, ()
        first = free & -free
        found = best(free - first)
        for group, worth in starting_at[first]:
            _spend_a_step(table)
            if not group & ~free:
                rest_worth, rest_size, rest = best(free - group)
                if (score := (worth + rest_worth, group.bit_count() + rest_size)) > found[:2]:
                    found = (*score, (group, *rest))
        return found

    return [*best(every_card)[2]]


@operation
def digits(table: Table, figures: list[int]) -> int:
    """One number that compares as the first few figures do."""
    number = 0
    for figure in (figures + [0] * DIGITS_OF_A_STRENGTH)[:DIGITS_OF_A_STRENGTH]:
        if not 0 <= figure <= 99:
            message = "Combinations are compared by a worth from 0 to 9,999, and by ranks from 0 to 99."
            raise Fault("limit", message, "Keep `worth` and `ranked_by` within those.")
        number = number * 100 + figure
    return number
