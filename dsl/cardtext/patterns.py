"""Keywords and phrases as patterns: words, optional parts, and typed holes."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache

from .. import limits, syntax
from ..diagnostics import fault, quoted, unknown
from ..layers.merge import Definition
from ..node_classes import value_node
from ..reading.nodes import Fields, Text
from ..source import Span
from .chart import Choice
from .constructs import Node
from .tokens import words_of

RULE_KINDS = ("forbid", "allow", "value", "instead", "before", "after", "whenever", "deck", "ability")
VALUE_CATEGORIES = ("amount", "player", "players", "card", "cards", "zone", "condition")
PHRASE_CATEGORIES = (*VALUE_CATEGORIES, "duration", "effect", "rule")
PLAIN_CATEGORIES = ("number", "name", "text")
_PIECE = re.compile(r"\{ *(\w+) *: *(\w+) *\}|\(([^(){}]+)\)|([^\s(){},]+(?:\(\w+\))?|,)|(\S)")


@value_node
class Hole:
    """A gap in a pattern, such as `{n:number}`, which each card fills in."""

    name: str
    category: str


@value_node
class Words:
    """A fixed part of a pattern, which matches any one of `choices`."""

    choices: tuple[str, ...]
    optional: bool = False

    @property
    def choice(self) -> Choice:
        return _choice(self)


@cache
def _choice(words: Words) -> Choice:
    runs = (words_of(re.sub(r"^-(?=[^\W\d])", "", choice)) for choice in words.choices)  # as in `{n:number}-cost`
    return Choice((*dict.fromkeys(runs), *[()] * words.optional))


@dataclass(frozen=True, eq=False)
class Pattern:
    """A keyword or phrase that a game defines: the words and holes that it matches, and what it means."""

    definition: Definition
    category: str
    pieces: tuple[Hole | Words, ...]
    fragments: tuple[Fields, ...]

    @property
    def holes(self) -> list[Hole]:
        return [piece for piece in self.pieces if isinstance(piece, Hole)]


@dataclass(frozen=True, eq=False)
class Match:
    """A pattern as one card uses it. A hole holds a phrase, the library's English, a literal, or quoted card text."""

    pattern: Pattern
    holes: dict[str, Filler]
    span: Span
    fills: str = ""  # the category of the hole that it is in


@dataclass(frozen=True, eq=False)
class Borrowed:
    """Words of the English library, in a hole of a game's own phrase."""

    node: Node
    fills: str

    @property
    def is_bare(self) -> bool:
        """Whether it is just the word "card" or "cards"."""
        return self.node.means == "described" and not self.node.flags and self.node["kind"].means == "card"


Filler = Match | Borrowed | syntax.Expression | Text


def english_in(tree: Filler | Node) -> Iterator[Node]:
    """The outermost parts that the library has read."""
    if isinstance(tree, Node | Borrowed):
        yield tree.node if isinstance(tree, Borrowed) else tree
    elif isinstance(tree, Match):
        yield from (node for filler in tree.holes.values() for node in english_in(filler))


def read_pattern(definition: Definition, enums: Collection[str]) -> Pattern:
    body = definition.body
    listed = [node for node in body.nodes("rules") if isinstance(node, Fields)]
    category = "keyword" if definition.kind == "keyword" else "rule" if listed else _category(definition)
    pieces = tuple(_piece(definition.key, found, enums) for found in _PIECE.finditer(definition.key))
    pattern = Pattern(definition, category, pieces, tuple(listed or [body]))
    if all(isinstance(piece, Words) and piece.optional for piece in pieces):
        raise fault("syntax", "This pattern has no word that must be there.", definition.span, "Add one.")
    if sum(isinstance(piece, Words) and piece.optional for piece in pieces) > limits.OPTIONAL_PARTS:
        message = f"A pattern has at most {limits.OPTIONAL_PARTS} optional parts."
        raise fault("limit", message, definition.span, "Make it two phrases.")
    if len({hole.name for hole in pattern.holes}) < len(pattern.holes):
        raise fault("duplicate", "Two holes of this pattern have one name.", definition.span, "Rename one.")
    return pattern


def _category(definition: Definition) -> str:
    body = definition.body
    named = [key for key in (*VALUE_CATEGORIES, "duration") if key in body]
    if any(kind in body for kind in RULE_KINDS):
        named.append("rule")
    if len(named) > 1 or not (named or "do" in body):
        help = f"Give it `do`, the keys of a rule, or one of {quoted([*VALUE_CATEGORIES, 'duration'])}."
        raise fault("bad-rule", "A phrase does or names exactly one thing.", definition.span, help)
    category = named[0] if named else "effect"
    for key, _ in body.entries():
        if category != "rule" and key not in (category, "do", "cost", "says", "replaces", "applies"):
            help = "Add a kind of rule, such as `after`, or put the condition inside `do`."
            raise fault("bad-rule", f"`{key}` has no meaning in a phrase that is not a rule.", key.span, help)
    return category


def _piece(key: Text, found: re.Match[str], enums: Collection[str]) -> Hole | Words:
    name, category, optional, word, stray = found.groups()
    if stray:
        help = "Write a hole as `{n:number}`, and an optional part as `card(s)` or `(the)`."
        raise fault("syntax", f"`{stray}` does not fit in a pattern here.", key.locate(*found.span()), help)
    if name:
        known = [*PLAIN_CATEGORIES, *PHRASE_CATEGORIES, *enums]
        if category not in known:
            raise unknown("kind of hole", category, key.locate(*found.span(2)), known)
        return Hole(name, category)
    if optional:
        return Words(tuple(optional.split("/")), optional=True)
    stem, _, ending = word.rstrip(")").partition("(")
    stems = stem.split("/") if re.fullmatch(r"[\w'-]+(/[\w'-]+)+", stem) else [stem]
    return Words((*(choice + ending for choice in stems if ending), *stems))
