"""Words what a value is, and how a rule changes it."""

from __future__ import annotations

from collections.abc import Collection

from ... import parser
from ... import syntax as s
from ...reading.nodes import Fields, Text
from ...ruleset import ADJUSTMENTS
from ...types import BOOLEAN, Type
from . import heads
from .clauses import Clause, provided
from .conditions import owned_amount
from .names import named
from .passage import Passage
from .phrases import Phrase

_CHANGES = {"multiply": "multiplied by", "divide": "divided by", "at_least": "at least", "at_most": "at most"}


def setting(text: Text, kind: Type, passage: Passage) -> Phrase:
    """An expression, where `yes`, `off` and the like also do for true and false."""
    is_truth = kind == BOOLEAN and text.truth is not None
    return passage.whole(s.Name(text.span, str(text.truth).lower()) if is_truth else parser.expression(text))


def holds(subject: Phrase, value: Phrase) -> str:
    """That something has a value."""
    if subject.claims and value.is_literal:
        return subject.claims[value.text == "no"]
    if subject.claims:
        test = value.claims[0] if value.claims else value.text.removeprefix("whether ")
        return f"{subject.claims[0]} exactly when {test}"
    return (value.number is not None and owned_amount(subject, "", value)) or subject.does("be", value.text)


def adjustment(name: str, body: Fields, tests: list[Clause], used: Collection[str], passage: Passage) -> str:
    """`tests` are those of the rule's `if`, and `used` has the names in its code."""
    kind, parameters = passage.glossary.signature(name)
    shown = [*parameters[:1], *(var for var in parameters[1:] if var.name in used)]
    arguments = [*(heads.narrowed(var, tests, passage) for var in shown[:1]), *map(heads.indefinite, shown[1:])]
    subject = named(name, kind, shown, arguments)
    changes = {word: setting(text, kind, passage) for word in ADJUSTMENTS if (text := body.text(word))}
    if list(changes) == ["set"]:
        claim = holds(subject, changes["set"])
    else:
        claim = subject.does("be", ", and then ".join(_change(word, by, kind) for word, by in changes.items()))
    if not (condition := heads.remaining(tests, passage)):
        return claim
    is_closed = len(changes) == 1 and "divide" not in changes and not any(by.is_open for by in changes.values())
    return f"{claim} if {condition}" if is_closed else provided(condition, claim)


def _change(word: str, by: Phrase, kind: Type) -> str:
    if word == "add" and by.number is not None and by.number < 0:
        return f"reduced by {-by.number}"
    start = {"set": "set to", "add": "extended with" if kind.item else "increased by", **_CHANGES}[word]
    return f"{start} {by.text}{', rounded down' * (word == 'divide')}"
