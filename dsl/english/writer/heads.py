"""The start of a rule's sentence: what the rule is about, with as much of its condition as fits there."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from ...ruleset import Event
from ...tree import Var
from ...types import CARD, PLAYER
from ..inflection import listed
from .clauses import Clause, about, joined, junction, looseness
from .happenings import Happening, form_of
from .names import noun_for, phase_noun, quoted, words
from .phrases import Phrase, with_a
from .verbs import HANDLING

if TYPE_CHECKING:
    from .passage import Passage

_LONGEST_QUALIFIER = 36  # characters


def indefinite(var: Var) -> Phrase:
    noun = noun_for(var.name, var.type)
    return Phrase(noun if var.type.item else with_a(noun), var.type, bool(var.type.item), is_short=True)


def narrowed(var: Var, tests: list[Clause], passage: Passage, is_afterwards: bool = False) -> Phrase:
    """Such as "a card with rank 14". The tests that it has taken in are removed from the list.

    A test that is made after an event stays out if the event may have changed it, or it would seem to be made before.
    """
    if not tests or var.type not in (CARD, PLAYER):
        return indefinite(var)
    own, plain = passage.names[var.name], indefinite(var)
    fitting = {test: short.text for test in tests if not test.parts and (short := about(test, own))}
    fitting = {
        test: text
        for test, text in fitting.items()
        if len(text) <= _LONGEST_QUALIFIER and not (looseness(text) or own.text in text)
        if test.is_of_attribute or not is_afterwards
    }
    if not fitting:
        return plain
    tests[:] = [test for test in tests if test not in fitting]
    text = " and ".join(fitting.values())
    same = [each for each in passage.names.values() if text in (f"who is {each.text}", f"that is {each.text}")]
    is_mentioned = any(own.text in joined(test, passage) for test in tests)
    if same and not is_mentioned:
        passage.names[var.name] = same[0]
        return same[0]
    if len(fitting) == 1 and text.startswith("named ") and not is_mentioned:
        return replace(plain, text=text.removeprefix("named "))
    return replace(plain, text=f"{plain.text} {text}", is_short=False)


def remaining(tests: Sequence[Clause], passage: Passage) -> str:
    return joined(junction("and", *tests), passage) if tests else ""


@dataclass(frozen=True)
class Head:
    """The things that may happen which a rule is about, and the part of its condition that is still to be said."""

    happenings: list[Happening]
    condition: str

    def worded(self, modal: str = "", in_general: bool = False) -> str:
        """`in_general` is for a rule that goes on to say nothing of who acts."""
        by_subject: dict[Phrase, list[Happening]] = {}
        for each in self.happenings:
            by_subject.setdefault(each.subject, []).append(each)
        clauses = []
        for subject, alike in by_subject.items():
            who = "players" if in_general and subject.text == "a player" else subject.closed
            deeds = [each.infinitive if modal else each.stated().removeprefix(f"{who} ") for each in alike]
            clauses.append(" ".join(filter(None, [who, modal, listed(deeds, "or")])))
        return listed(clauses, "and" if modal in ("can't", "may") else "or")


def head(
    names: Sequence[str], tests: list[Clause], used: Collection[str], passage: Passage, is_afterwards: bool = False
) -> Head:
    """`used` has the names in the rule's code. Only the parameters among them need to be introduced."""
    happenings = []
    for name in names:
        event = passage.glossary.events.get(name)
        if name == "any action":
            happenings.append(Happening(indefinite(Var("player", PLAYER)), "take", "an action"))
        elif event is None:
            happenings.append(Happening(Phrase(quoted(name)), "happen"))
        else:
            happenings.append(_happening(event, tests if len(names) == 1 else [], used, passage, is_afterwards))
    return Head(happenings, remaining(tests, passage))


def _happening(
    event: Event, tests: list[Clause], used: Collection[str], passage: Passage, is_afterwards: bool
) -> Happening:
    if event.kind == "phase":
        return Happening(phase(event, used), "be", "played")
    variables = {var.name: var for var in event.variables}
    first, *others = [*variables] or [""]
    least = [first, *others[: words(event.name).split()[0] in HANDLING]]
    form = form_of(event, variables if event.kind == "event" or set(others) & set(used) else least, passage)
    passage.glossary.terms.add(event.name)
    given = {name: indefinite(variables[name]) for name in form.holes}
    last = form.holes[-1] if form.holes else ""
    if form.rest.endswith(f"{{{last}}}") or form.subject == f"{{{last}}}":
        given[last] = narrowed(variables[last], tests, passage, is_afterwards)
    return form.filled(given)


def phase(event: Event, used: Collection[str]) -> Phrase:
    noun = phase_noun(event.name)
    return Phrase(f"a player's {noun}" if "player" in used else "the game" if noun == "game" else f"each {noun}")
