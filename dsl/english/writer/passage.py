"""The state of one piece of writing: the names in reach, and the parts that are explained after it."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from string import ascii_uppercase

from ... import syntax as s
from ...types import NUMBER, PLAYER, Type
from . import conditions, nouns
from .clauses import Clause, joined
from .glossary import Glossary
from .names import kind_noun, variable
from .phrases import Phrase, sentence

_UNKNOWNS = "XYZ"


@dataclass(frozen=True)
class Passage:
    """Code nests, so the modules that word its parts call back through this."""

    glossary: Glossary
    names: dict[str, Phrase] = field(default_factory=dict)
    asides: dict[tuple[str, str], str] = field(default_factory=dict)  # the label of each kind and explanation

    def whole(self, node: s.Expression) -> Phrase:
        """For the end of a sentence, where a phrase may have clauses of its own."""
        return nouns.phrase(node, self)

    def noun(self, node: s.Expression) -> Phrase:
        phrase = self.whole(node)
        return self.labelled(phrase) if "," in phrase.text and phrase.is_open else phrase

    def clause(self, node: s.Expression, holds: bool = True) -> Clause:
        return conditions.clause(node, holds, self)

    def condition(self, node: s.Expression) -> str:
        return joined(self.clause(node), self)

    @property
    def actor(self) -> Phrase:
        """Who takes an action for which the code names nobody."""
        return self.names.get("you") or self.names.get("player") or Phrase("the active player", PLAYER, is_short=True)

    def inner(self, names: dict[str, Phrase] | None = None) -> Passage:
        return replace(self, names=self.names | (names or {}))

    def knowing(self, let: s.Let) -> Passage:
        """With a `let` of an expression in reach. Unless it is short, it is explained afterwards."""
        phrase = self.whole(let.value)
        return self.inner({let.name.id: self.labelled(phrase) if phrase.is_open else phrase})

    def each(self, name: str, kind: Type) -> Phrase:
        """A variable that goes through a list is "that card", unless another already is."""
        phrase = Phrase(f"that {kind_noun(kind)}", kind, is_short=True)
        return variable(name, kind) if any(each.text == phrase.text for each in self.names.values()) else phrase

    def aside(self, kind: str, explanation: str) -> str:
        """A label for something that is too long to stand where it is used."""
        count = sum(each == kind for each, _ in self.asides)
        letter = ascii_uppercase[count] if count < len(ascii_uppercase) else count + 1
        label = _UNKNOWNS[count] if kind == "number" and count < len(_UNKNOWNS) else f"{kind} {letter}"
        return self.asides.setdefault((kind, explanation), label)

    def labelled(self, phrase: Phrase) -> Phrase:
        if phrase.text in self.asides.values():
            return phrase
        label = self.aside("group" if phrase.type.item else kind_noun(phrase.type), f"is {phrase.text}")
        claims = phrase.claims and (f"{label} is yes", f"{label} is no")
        return Phrase(label, phrase.type, is_short=True, claims=claims)

    def quantity(self, node: s.Expression) -> Phrase:
        """For the place of a numeral, as in "the top X cards"."""
        phrase = self.whole(node)
        return phrase if phrase.number is not None else self.labelled(replace(phrase, type=NUMBER))

    def finished(self, *sentences: str) -> str:
        """The sentences, with each label explained after the step that first uses it. Procedures come last."""
        unexplained = {label: f"{label} {explanation}" for (_, explanation), label in self.asides.items()}
        waiting, written = [each for each in reversed(sentences) if each], []
        while waiting:
            first, *later = re.split(r"\. (?=Then\b)", waiting.pop(), maxsplit=1)
            written.append(sentence(first))
            used = [label for label in unexplained if re.search(rf"\b{label}\b", first)]
            procedures = [unexplained.pop(label) for label in reversed(used) if label.startswith("procedure")]
            waiting = [*procedures, *waiting, *later, *(unexplained.pop(each) for each in used if each in unexplained)]
        return " ".join(written)
