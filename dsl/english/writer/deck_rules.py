"""Words a deck rule as what a deck must be like."""

from __future__ import annotations

import re

from ... import parser
from ... import syntax as s
from ...reading.nodes import Fields
from ...tree import Var
from ...types import CARD, ZONE
from .clauses import Clause, joined, provided
from .heads import narrowed, remaining
from .names import variable
from .passage import Passage
from .phrases import Phrase

_DEMANDS = {"is not": "must not be", "is": "must be", "are": "must be", "has": "must have", "contains": "must contain"}
_DEMANDS |= {"contain": "must contain", "does not": "must not"}
_MAIN_VERB = re.compile(rf"(?!not )((?:(?!\b(?:that|whose|which|whether)\b).)+?) ({'|'.join(_DEMANDS)}) (.*)")


def deck_names(passage: Passage) -> dict[str, Phrase]:
    """A deck and its sections hold cards as zones do."""
    _, _, *sections = passage.glossary.rules.built_in.deck.variables
    own = {"cards": Phrase("the deck", ZONE, is_short=True), "card": variable("card", CARD)}
    return own | {var.name: variable(var.name, ZONE) for var in sections}


def deck_rule(body: Fields, tests: list[Clause], passage: Passage) -> str:
    """`tests` are those of its `if`."""
    node, is_of_each = parser.expression(body.required("deck")), "each" in body
    if is_of_each and isinstance(node, s.Binary) and node.operator == "or":  # how an author exempts some cards
        tests, node = [*tests, *passage.clause(node.left, holds=False).conjuncts], node.right
    demand, untold = _demand(passage.clause(node), passage), [*tests]
    copies = re.fullmatch(r"the deck (must contain .* cop(?:y|ies) of) the card", demand)
    cards = narrowed(Var("card", CARD), untold, passage).text
    if copies and not untold:
        return f"a deck {copies[1]} {re.sub(r'^a card', 'each card', cards)}"
    if not (is_of_each or tests):
        return re.sub(r"^the deck ", "a deck ", demand).replace("it must be true that", "a deck is legal only if", 1)
    text = provided(remaining(tests, passage), demand) if tests else demand
    return f"for each card in a deck, {text}" if is_of_each else text


def _demand(test: Clause, passage: Passage) -> str:
    parts = None if test.parts else _MAIN_VERB.fullmatch(test.text)
    return f"{parts[1]} {_DEMANDS[parts[2]]} {parts[3]}" if parts else f"it must be true that {joined(test, passage)}"
