"""Clauses, and how they are joined so that the grouping shows without brackets.

"and" and "or" bind more tightly than a comma, and a comma more tightly than a semicolon. What is nested deeper than
that gets a name, and a sentence of its own.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from .phrases import Phrase, in_the_plural

if TYPE_CHECKING:
    from .passage import Passage

_SEPARATORS = (" ", ", ", "; ")


@dataclass(frozen=True)
class Clause:
    """One claim, or with `parts` several that the word in `text` joins."""

    text: str
    parts: tuple[Clause, ...] = ()
    trait: str = ""  # the same, as it would follow its subject: "with rank 14"
    is_of_attribute: bool = False  # it compares something that is printed on a card

    @property
    def conjuncts(self) -> tuple[Clause, ...]:
        return self.parts if self.text == "and" else (self,)


def junction(word: str, *parts: Clause) -> Clause:
    flat = tuple(inner for part in parts for inner in (part.parts if part.text == word else [part]))
    return flat[0] if len(flat) == 1 else Clause(word, flat)


def looseness(text: str) -> int:
    """Which of the separators is the first that binds more loosely than all that a text holds."""
    return 3 if ";" in text else 2 if "," in text else int(bool(re.search(r" (and|or|for which|whether) ", text)))


def joined(clause: Clause, passage: Passage, loosest: int = len(_SEPARATORS)) -> str:
    text = clause.text
    if clause.parts:
        parts = [
            f"either {words}" if part.parts and part.text == "or" and " or " in words else words
            for part in clause.parts
            for words in [joined(part, passage, len(_SEPARATORS) - 1)]
        ]
        text = f"{_SEPARATORS[max(map(looseness, parts))]}{clause.text} ".join(parts)
    return text if looseness(text) <= loosest else f"{passage.aside('condition', f'is met if {text}')} is met"


def about(clause: Clause, subject: Phrase, is_plural: bool = False) -> Clause | None:
    """The clause as it would follow a noun, if each of its parts starts with that subject."""
    if clause.parts:
        parts = [about(part, subject, is_plural) for part in clause.parts]
        return Clause(clause.text, tuple(filter(None, parts))) if all(parts) else None
    if (owned := clause.text.removeprefix(f"{subject.text}'s ")) != clause.text:
        return Clause(clause.trait if clause.trait and "'s " not in owned else f"whose {owned}")
    if (predicate := clause.text.removeprefix(f"{subject.text} ")) != clause.text:
        pronoun = "who" if subject.type.kind == "player" else "that"
        return Clause(clause.trait or f"{pronoun} {in_the_plural(predicate) if is_plural else predicate}")
    return None


def relative(clause: Clause, subject: Phrase, passage: Passage, is_plural: bool = False) -> str:
    """What follows a noun, to pick out those of which the clause is true."""
    text, short = joined(clause, passage, loosest=1), about(clause, subject, is_plural)
    return joined(short, passage) if short and subject.text in text else f"for which {text}"


def provided(condition: str, outcome: str) -> str:
    return f"if {condition}, {'then ' * (looseness(condition) > 1)}{outcome}"
