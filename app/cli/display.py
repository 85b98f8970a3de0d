"""Draws one seat's view of a game in the terminal: the log, the table and the moves on offer."""

from __future__ import annotations

import re
from itertools import groupby

from rich.columns import Columns
from rich.console import Console
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from ...dsl.diagnostics import suggestion
from ...dsl.reading.card_names import CardNames
from ...dsl.ruleset import Counter, RuleSet, Zone
from ...dsl.types import DIE
from ...dsl.wording import printable, spaced
from ...interpreter.api import Inspector, State, engine_of
from ..view_words import (
    SeenCard,
    attribute_words,
    counter_words,
    in_list_order,
    is_worth_showing,
    marks,
    seen_cards,
    words,
)

_LONGEST_PILE = 10  # of those that are not the viewer's hand
_MOST_TEXTS = 14


def log(console: Console, lines: list[str]) -> None:
    for line in lines:
        console.print(Text(printable(line), "dim" if line.startswith(" ") else "bold"), soft_wrap=True)


def _family(key: str, families: dict[str, Zone | Counter]) -> tuple[Zone | Counter, int | None, str]:
    """What a view's key is one of, whose it is, and its label without that seat."""
    name, _, rest = key.partition("[")
    family = families[name]
    indices = rest.rpartition("]")[0].split(", ") if rest else []
    names = [dimension.name for dimension in family.per]
    if "player" not in names or "card" in names:
        return family, None, key.replace("_", " ")
    seat = int(indices.pop(names.index("player")))
    return family, seat, " ".join([name.replace("_", " "), *indices])


def _card(card: SeenCard, rules: RuleSet) -> str:
    changed = marks(card, rules)
    return str(card["name"]) + (f" ({', '.join(changed)})" if changed else "")


def _pile(cards: list[SeenCard | None], rules: RuleSet, is_hand: bool) -> str:
    if is_hand:
        cards = [cards[index] for index in in_list_order(cards, rules)]
    skipped = 0 if is_hand or len(cards) <= _LONGEST_PILE or not all(cards) else len(cards) - _LONGEST_PILE // 2
    parts = [f"{skipped} more"] if skipped else []
    for known, run in groupby(cards[skipped:], key=bool):
        shown = list(run)
        parts += [_card(card, rules) for card in shown if card] if known else [f"{len(shown)} hidden"]
    return ", ".join(parts)


def table(console: Console, state: State, seat: int) -> None:
    rules, view = engine_of(state.game).rules, state.view(seat)
    components: list[Zone | Counter] = [*rules.zones, *rules.counters]
    families = {each.origin.name: each for each in components}
    rows: dict[int | None, list[tuple[str, str]]] = {owner: [] for owner in (None, *range(state.players))}
    counters: dict[int | None, list[str]] = {owner: [] for owner in rows}
    for key, value in view["counters"].items():
        family, owner, label = _family(key, families)
        if isinstance(family, Counter) and is_worth_showing(family, value):
            counters[owner].append(f"{label} {counter_words(family, value)}".strip())
    for key, cards in view["zones"].items():
        family, owner, label = _family(key, families)
        if cards and key != "outside":
            rows[owner].append((label, _pile(cards, rules, is_hand=owner == seat and family.visible == "owner")))
    grid = Table.grid(padding=(0, 2))
    for owner in sorted(rows, key=lambda owner: (owner == seat, owner is None)):  # yours is nearest the prompt
        who = "table" if owner is None else f"seat {owner}"
        who += " (you)" if owner == seat else " (out)" if owner not in (None, *view["turn_order"]) else ""
        lines = [("", " · ".join(counters[owner])), *rows[owner]] if counters[owner] else rows[owner]
        for index, (label, contents) in enumerate(lines):
            grid.add_row(
                Text("" if index else who, "bold"),
                Text(printable(label), "cyan"),
                Text(printable(contents), "bold" if owner == seat else ""),
            )
    phase = (view["phase"] or "").replace("_", " ")
    title = " · ".join(filter(None, [state.game.title, phase, f"seat {view['active']} is active"]))
    console.print(Panel(grid, title=Text(printable(title)), title_align="left", border_style="blue"))


def _summary(card: SeenCard, rules: RuleSet) -> str:
    """What a player needs to know of a card, beyond what its name says."""
    printed = next(each for each in rules.cards if each.name == card["name"])
    facts = []
    for attribute in rules.attributes:
        name, shown = attribute.origin.name, card.get(attribute.origin.name)
        if name not in printed.entry.in_name and shown not in (None, []):
            needs_label = attribute.type.kind not in ("enum", "boolean") and attribute.type != DIE
            facts.append(f"{spaced(name)} {words(shown)}" if needs_label else attribute_words(attribute, shown))
    if not card.get("text") and not any(character.isdigit() for fact in facts for character in fact):
        return ""  # its kind alone is not worth a line
    return "  ".join(filter(None, [" · ".join(filter(None, facts)), card.get("text", "")]))


def moves(console: Console, state: State, seat: int) -> None:
    view, listed = state.view(seat), state.moves()
    cards = {card["name"]: card for card in seen_cards(view)}
    named = [name for name in cards if any(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", move) for move in listed)]
    summaries = [(name, summary) for name in named if (summary := _summary(cards[name], engine_of(state.game).rules))]
    for name, summary in summaries[:_MOST_TEXTS]:
        console.print(Text.assemble((printable(name), "cyan"), (printable(f"  {summary}"), "dim")))
    if view["asked_by"]:
        console.print(Text(printable(view["asked_by"]), "italic"))
    if view["picked"]:
        console.print(Text(printable(f"Picked so far: {words(view['picked'])}")))
    places = Inspector(state).places_of_copies()
    numbered = [
        Text.assemble((f"{number:>2} ", "green"), printable(move), (printable(places.get(move, "")), "dim"))
        for number, move in enumerate(listed, 1)
    ]
    console.print(Columns(numbered, padding=(0, 3), column_first=True))
    console.print(Text("Type a move or its number, or `help`.", "dim"))


def card_in_full(state: State, seat: int, typed: str) -> str:
    rules = engine_of(state.game).rules
    names = CardNames(card.name for card in rules.cards)
    name = names.get(typed)
    if name is None:
        return f"There is no card called `{typed}`. {suggestion(typed, names, 'Type its whole name.')}"
    shown = next((card for card in seen_cards(state.view(seat)) if card["name"] == name), None)
    fields = shown or next(card.entry.fields for card in rules.cards if card.name == name)
    lines = (f"  {key.replace('_', ' ')}: {words(value)}" for key, value in fields.items() if key != "name")
    return "\n".join([name, *lines])
