"""Noun phrases, and the small points of grammar that put them into sentences."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ...types import NONE, NUMBER, ZONE, Type
from ..inflection import singular, verb_forms, with_article

MODALS = ("can", "may", "must", "might")
_PLURAL_VERBS = {"is": "are", "has": "have", "does": "do", "was": "were"}


@dataclass(frozen=True)
class Phrase:
    """The words for a value, with what a sentence must know to use them."""

    text: str
    type: Type = NONE
    is_plural: bool = False
    is_short: bool = False  # it can take 's
    is_open: bool = False  # whatever follows it would seem to be a part of it
    is_literal: bool = False
    number: int | None = None  # if it is known before play
    owner: Phrase | None = None  # "the player" of "the player's life"
    noun: str = ""  # and "life"
    within: str | None = None  # of a list, what follows "a card" to say that it is one of them
    container: str = ""  # of cards, what follows "is in"
    tally: Tally | None = None
    claims: tuple[str, str] | None = None  # of a truth, the clauses for when it holds and when it does not

    @property
    def closed(self) -> str:
        """The text, for a place where more follows."""
        return f"{self.text}," if self.is_open else self.text

    @property
    def item(self) -> Type:
        return Type("card") if self.type == ZONE else self.type.item or self.type

    def does(self, verb: str, rest: str = "") -> str:
        """A clause with this as its subject. `verb` is in its base form."""
        if verb == "be":
            verb = "are" if self.is_plural else "is"
        elif not (self.is_plural or verb in MODALS):
            verb = verb_forms(verb).third
        has_clause = re.search(r",|\b(if|which|whose|who|when|whether|that (is|are|has|have|does|do|can))\b", self.text)
        return f"{self.closed if has_clause else self.text} {verb} {rest}".strip()

    def its(self, noun: str, kind: Type = NONE) -> Phrase:
        possessive = (
            "your"
            if self.text == "you"
            else f"{self.text}'"
            if self.is_plural and self.text.endswith("s")
            else f"{self.text}'s"
        )
        text = f"{possessive} {noun}" if self.is_short else f"the {noun} of {self.text}"
        is_short = self.is_short and self.owner is None and " " not in noun
        return Phrase(text, kind, is_several(noun, kind), is_short, self.is_open, owner=self, noun=noun)


@dataclass(frozen=True)
class Tally:
    """What a number counts, so that a comparison can read "the hand contains at most 7 cards"."""

    noun: str
    one: str = ""  # what follows the noun when there is one
    many: str = ""
    holder: Phrase | None = None


def is_several(noun: str, kind: Type) -> bool:
    return bool(kind.item) or (kind == ZONE and singular(noun) != noun)


def numeral(number: int) -> Phrase:
    return Phrase(str(number) if number >= 0 else f"minus {-number}", NUMBER, is_literal=True, number=number)


def with_a(noun: str) -> str:
    """With "a" or "an", which goes by the first letter even within quotation marks."""
    return f"{with_article(noun.lstrip('“')).split()[0]} {noun}"


def in_the_plural(predicate: str) -> str:
    """Makes "is wild" into "are wild"."""
    verb, _, rest = predicate.partition(" ")
    return f"{_PLURAL_VERBS.get(verb) or singular(verb)} {rest}".strip()


def capitalised(text: str) -> str:
    return re.sub(r"^“?.", lambda start: start[0].upper(), text)


def sentence(text: str) -> str:
    """A phrase that closes itself with a comma needs none before other punctuation."""
    return capitalised(re.sub(r",+(?=[,;:.])", "", f"{text}."))
