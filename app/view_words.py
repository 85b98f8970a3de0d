"""Puts cards, counters and results into words, so that the terminal, the studio and printed cards agree."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..dsl.ruleset import Counter, RuleSet, Value
from ..dsl.tree import Const
from ..dsl.types import DIE
from ..dsl.wording import spaced
from ..interpreter.api import Game, Result

SeenCard = dict[str, Any]


def words(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(words, value)) or "none"
    return "yes" if value is True else "no" if value is False else "–" if value is None else str(value)


def full_title(game: Game) -> str:
    return " + ".join([game.title, *game.layers])


def seen_cards(view: dict[str, Any]) -> Iterator[SeenCard]:
    return (card for pile in view["zones"].values() for card in pile if card)


def is_figure(attribute: Value) -> bool:
    """Whether a card shows it as a number with a label, and not as a word."""
    return (attribute.type.item or attribute.type).kind == "number"


def attribute_words(attribute: Value, value: Any) -> str:
    """A value as a card shows it. A truth is the attribute's own name if it holds, and otherwise nothing."""
    kind = (attribute.type.item or attribute.type).kind
    if kind == "boolean":
        return spaced(attribute.origin.name) if value else ""
    if attribute.type == DIE and isinstance(value, int):
        return f"d{value}"
    return spaced(words(value)) if kind == "enum" else words(value)


def counter_words(counter: Counter, value: Any) -> str:
    """What follows a counter's name. One that is true needs nothing."""
    return "" if value is True else f"{'seat ' * _holds_seats(counter)}{words(value)}"


def _holds_seats(counter: Counter) -> bool:
    return (counter.type.item or counter.type).kind == "player"


def is_worth_showing(counter: Counter, value: Any) -> bool:
    """A grid of counters shows only those that are in use."""
    is_zero_in_a_grid = value == 0 and any(each.enum for each in counter.per) and not _holds_seats(counter)
    return not (counter.quiet or value in (None, []) or value is False or is_zero_in_a_grid)


def is_as_it_began(counter: Counter, value: Any) -> bool:
    first = counter.starts.value if isinstance(counter.starts, Const) else ...
    return value is first if None in (value, first) else value == (list(first) if isinstance(first, tuple) else first)


def changed_counters(card: SeenCard, rules: RuleSet) -> list[tuple[str, Counter]]:
    """The keys of the counters on a card that are no longer as they began."""
    counters = {counter.origin.name: counter for counter in rules.counters}
    on_it = ((key, counters.get(key.partition("[")[0])) for key in card)
    return [(key, counter) for key, counter in on_it if counter and not is_as_it_began(counter, card[key])]


def marks(card: SeenCard, rules: RuleSet) -> list[str]:
    return [
        f"{key.replace('_', ' ')} {counter_words(counter, card[key])}".strip()
        for key, counter in changed_counters(card, rules)
        if not counter.quiet and card[key] not in (None, [])
    ]


def in_list_order(cards: list[SeenCard | None], rules: RuleSet) -> list[int]:
    """The indices of a hand, as its player would sort it."""
    order = {card.name: index for index, card in enumerate(rules.cards)}
    return sorted(range(len(cards)), key=lambda index: order[card["name"]] if (card := cards[index]) else -1)


def result_lines(result: Result) -> list[str]:
    seats = [str(seat) for seat in result.winners]
    who = f"Seat {seats[0]} wins" if seats else "A draw" if len(result.scores) > 1 else "No winner"
    if len(seats) > 1:
        who = f"Seats {', '.join(seats[:-1])} and {seats[-1]} win"
    scores = ", ".join(f"seat {seat}: {score}" for seat, score in enumerate(result.scores))
    return [f"{who} ({result.ending}{', at the cap' if result.capped else ''}).", f"Scores: {scores}"]
