"""Shows one seat its decision in the terminal: the cards in question, the rules that bear on it, and the moves."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby

from rich.columns import Columns
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from ...dsl.diagnostics import suggestion
from ...dsl.reading.card_names import CardNames
from ...dsl.ruleset import RuleSet
from ...dsl.types import DIE
from ...dsl.wording import printable, spaced
from ...interpreter.api import State, engine_of
from ..story import Narrator
from ..story.words import TableWords
from ..table.briefing import Briefing
from ..table.foresight import Foresight
from ..table.offers import Offer, Offers
from ..view_words import SeenCard, attribute_words, seen_cards, words

_MOST_TEXTS = 14
_MOST_RULES = 5  # that are shown unasked


def say(console: Console, text: str, style: str = "") -> None:
    console.print(Text(printable(text), style), soft_wrap=True)


class Decision:
    """Of the seat that is to act."""

    def __init__(self, console: Console, state: State, seat: int, table_words: TableWords, narrator: Narrator) -> None:
        self._console, self._words, self._rules = console, table_words, engine_of(state.game).rules
        self._view, self._moves, now = state.view(seat), state.moves(), Foresight.of(state, seat)
        self._briefing = Briefing(now.question, self._rules, table_words)
        offers = {offer.moves[0]: offer for offer in Offers(now, table_words, narrator).all}
        self._offers = [offers[move] for move in self._moves]
        actions = (option.action for option in now.question.options.values())
        self.rules = [rule.says for rule in self._briefing.rules(filter(None, actions))]

    def show(self, known_rules: set[str]) -> None:
        """Of the rules, it shows a few that the player has not been shown yet, and adds them to those."""
        self._cards()
        if task := self._briefing.task:
            say(self._console, task, "italic")
        new = [rule for rule in self.rules if rule not in known_rules][:_MOST_RULES]
        self.show_rules(new)
        known_rules.update(new)
        self._set_so_far()
        for _, run in groupby(enumerate(self._offers, 1), key=lambda each: each[1].kind):
            self._moves_of_a_kind(list(run))
        say(self._console, "Type a move or its number, `rules` or `help`.", "dim")

    def show_rules(self, rules: Sequence[str]) -> None:
        for rule in rules:
            say(self._console, f"• {rule}", "dim")

    def _cards(self) -> None:
        cards, moves = {card["name"]: card for card in seen_cards(self._view)}, "\n".join(self._moves)
        named = [name for name in cards if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", moves)]
        summaries = [(name, summary) for name in named if (summary := _summary(cards[name], self._rules))]
        for name, summary in summaries[:_MOST_TEXTS]:
            self._console.print(
                Text.assemble((printable(self._words.card(name)), "cyan"), (printable(f"  {summary}"), "dim"))
            )

    def _set_so_far(self) -> None:
        if picked := self._view["picked"]:
            makes = "".join(f" · {label}: {value}" for label, value in self._briefing.so_far(None))
            say(self._console, f"Picked so far: {self._words.phrase(words(picked))}{makes}")
        elif chart := self._briefing.chart():
            kinds = Table(*(Column(Text(printable(head))) for head in chart.heads), box=None, header_style="cyan")
            for row in chart.rows:
                kinds.add_row(*(Text(printable(each), "dim") for each in row))
            self._console.print(kinds)

    def _moves_of_a_kind(self, numbered: list[tuple[int, Offer]]) -> None:
        """What they all cost and do is said once."""
        outcomes = [_outcome(offer) for _, offer in numbered]
        are_alike = len(set(outcomes)) == 1
        labels = [Text.assemble((f"{number:>2} ", "green"), printable(offer.label)) for number, offer in numbered]
        if are_alike:
            self._console.print(Columns(labels, padding=(0, 3), column_first=True))
        for label, outcome in () if are_alike else zip(labels, outcomes, strict=True):
            self._console.print(Text.assemble(label, (printable(f"  {outcome}"), "dim")), soft_wrap=True)
        if about := " ".join(filter(None, [numbered[0][1].says, outcomes[0] * are_alike])):
            say(self._console, f"     {about}", "dim")


def _outcome(offer: Offer) -> str:
    price = [f"Costs {offer.price}."] if offer.price else []
    unless = ["If nobody responds:"] if offer.presumes_passes and offer.effects else []
    return " ".join([*price, *unless, *offer.effects])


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
