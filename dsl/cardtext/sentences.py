"""Parses one keyword or sentence, with one grammar made from the game's patterns and the English library."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from operator import itemgetter

from .. import limits, parser, syntax
from ..diagnostics import fault
from ..reading.nodes import Text
from ..wording import spaced
from .chart import Chart, Choice, Derivation, Grammar, Leaf, Production
from .constructs import Construct, Node
from .lexicon import Lexicon
from .patterns import PHRASE_CATEGORIES, Borrowed, Filler, Hole, Match, Pattern, Words
from .tokens import Token, tokens_of

SENTENCE = ("game effect", "game rule", "effect", "rule")
KEYWORD = ("game keyword",)
PREFERENCE = ("preference",)
_NUMBER = re.compile(r"[1-9][0-9]{0,17}")  # 0 may read differently, as "no" does
_ALSO_TAKES = {"amount": ["number", "dice"], "players": ["game player"], "cards": ["game card"]}
_LIBRARYS_NAME = {"player": "players", "card": "cards"}


class Reading:
    """One way to understand a keyword or a sentence. The cost is 0 if it is in the game's own phrases alone."""

    def __init__(self, found: Derivation, trees: _Trees, shape: object) -> None:
        self.cost, self.shape, self._found, self._trees = found.cost, shape, found, trees
        self.category = found.made_by.category.removeprefix("game ")  # `keyword`, `effect` or `rule`

    @cached_property
    def tree(self) -> Match | Node:
        return self._trees.whole(self._found)


class SentenceReader:
    """Finds the readings of a sentence: the game's own phrases, the library's constructs, and mixtures of the two."""

    def __init__(
        self,
        patterns: list[Pattern],
        library: Sequence[Production],
        lexicon: Lexicon,
        enums: Mapping[str, Sequence[str]],
        card_names: Sequence[str],
    ) -> None:
        _refuse_circles(patterns)
        self.patterns, self.lexicon = patterns, lexicon
        for enum, members in enums.items():
            for member in members:
                lexicon.add(f"enum {enum}", member, (enum, member))
                lexicon.add("member", spaced(member), (enum, member))
        for name in card_names:
            lexicon.add("name", name, name)
        own = (_production(pattern, enums) for pattern in patterns)
        self.grammar = Grammar([*own, *_holes(), *library], lexicon.spellings)
        self._punctuated_names = [name for name in card_names if re.search(r"[.:!]", name)]
        self._parsed: dict[tuple[tuple[str, ...], tuple[str, ...]], list[Derivation]] = {}

    @cached_property
    def known_words(self) -> set[str]:
        return self._fixed_words | self.lexicon.words

    @cached_property
    def _fixed_words(self) -> set[str]:
        pieces = {piece for ways in self.grammar.productions.values() for each in ways for piece in each.pieces}
        return {word for piece in pieces if isinstance(piece, Choice) for run in piece.runs for word in run}

    def shielding_names(self, text: str) -> str:
        """`text` with the punctuation inside card names blanked out, so that it ends no sentence."""
        folded = text.lower()
        for name in (name for name in self._punctuated_names if name.lower() in folded):
            text = re.sub(re.escape(name), lambda found: re.sub(r"[.:!]", "_", found[0]), text, flags=re.I)
        return text

    def chart(self, sentence: str, wanted: tuple[str, ...]) -> tuple[list[Token], Chart]:
        tokens = tokens_of(sentence)
        return tokens, self._chart(sentence, tokens, wanted)

    def _chart(self, sentence: str, tokens: list[Token], wanted: tuple[str, ...]) -> Chart:
        return Chart(self.grammar, [token.word for token in tokens], self.lexicon.leaves(sentence, tokens), wanted)

    def readings(self, text: Text, wanted: tuple[str, ...]) -> list[Reading]:
        """The cheapest first. One in the game's own phrases puts all others of its category out of the running."""
        tokens = tokens_within_limits(text)
        key = self._without_numbers(text, tokens), wanted  # cards that differ only in those are parsed once
        if key not in self._parsed:
            chart = self._chart(text, tokens, wanted)
            self._parsed[key] = sorted((each for name in wanted for each in chart.readings(name)), key=itemgetter(0))
        trees = _Trees(text, tokens)
        return [Reading(each, trees, key) for each in self._parsed[key]]

    def _without_numbers(self, text: Text, tokens: list[Token]) -> tuple[str, ...]:
        """A number stays if it could be part of a name, or a word of some pattern."""
        kept, words = [], ["", *(token.word for token in tokens)]
        for before, (word, start, end) in zip(words, tokens, strict=False):
            is_free = _NUMBER.fullmatch(word) and word not in self._fixed_words and not self.lexicon.has(before, word)
            kept.append("" if is_free else text[start:end])
        return tuple(kept)


def tokens_within_limits(text: Text) -> list[Token]:
    """The characters are counted first, so that a huge text is refused without being cut up."""
    if len(" ".join(text.split())) <= limits.SENTENCE_LENGTH:
        tokens = tokens_of(text)
        if len(tokens) <= limits.SENTENCE_WORDS:
            return tokens
    message = f"A sentence has at most {limits.SENTENCE_WORDS} words and {limits.SENTENCE_LENGTH} characters."
    raise fault("limit", message, text.span, "Split it.")


def _production(pattern: Pattern, enums: Mapping[str, Sequence[str]]) -> Production:
    def symbol(at: int, piece: Hole | Words) -> Choice | str:
        if isinstance(piece, Words):
            between = [isinstance(each, Hole) for each in pattern.pieces[max(at - 1, 0) : at + 2]] == [
                True,
                False,
                True,
            ]
            return replace(piece, optional=piece.optional or (between and piece.choices == ("-",))).choice
        if piece.category in enums:
            return f"enum {piece.category}" if enums[piece.category] else "number"
        return f"hole {piece.category}" if piece.category in PHRASE_CATEGORIES else piece.category

    pieces = tuple(symbol(at, piece) for at, piece in enumerate(pattern.pieces))
    return Production(f"game {pattern.category}", pieces, pattern)


def _holes() -> Iterator[Production]:
    """What fills each kind of hole in a game's phrase. The library does too, where no phrase of the game will."""
    for category in PHRASE_CATEGORIES:
        for filler in (f"game {category}", *_ALSO_TAKES.get(category, ())):
            yield Production(f"hole {category}", (filler,))
        yield Production(f"hole {category}", (_LIBRARYS_NAME.get(category, category),), cost=1)


def _refuse_circles(patterns: list[Pattern]) -> None:
    """A phrase that is nothing but a hole must not be able to fill that hole, or a sentence has endless readings."""
    takes = {name: {each.removeprefix("game ") for each in _ALSO_TAKES.get(name, ())} for name in PHRASE_CATEGORIES}
    for pattern in patterns:
        needed = [piece for piece in pattern.pieces if isinstance(piece, Hole) or not piece.optional]
        if len(needed) == 1 and isinstance(needed[0], Hole) and pattern.category in takes:
            takes[pattern.category].add(needed[0].category)
            try:
                TopologicalSorter(takes).prepare()
            except CycleError:
                message = "This phrase could fill its own hole again and again."
                raise fault("cycle", message, pattern.definition.span, "Give it a word that must be there.") from None


class _Trees:
    """Makes the trees of one sentence from its derivations."""

    def __init__(self, text: Text, tokens: list[Token]) -> None:
        self._text, self._tokens = text, tokens

    def _value(self, found: Derivation) -> object:
        """Of a leaf, which may have been found in a sentence with other numbers."""
        assert isinstance(found.made_by, Leaf)
        word = self._tokens[found.start].word
        return int(word) if found.made_by.category == "number" and _NUMBER.fullmatch(word) else found.made_by.value

    def whole(self, found: Derivation) -> Match | Node:
        is_own = isinstance(found.made_by, Production) and isinstance(found.made_by.meaning, Pattern)
        return self._match(found) if is_own else self._node(found)

    def _extent(self, found: Derivation) -> tuple[int, int]:
        return self._tokens[found.start].start, self._tokens[found.end - 1].end

    def _match(self, found: Derivation, fills: str = "") -> Match:
        assert isinstance(found.made_by, Production) and isinstance(found.made_by.meaning, Pattern)
        pattern = found.made_by.meaning
        holes = zip(pattern.holes, found.children, strict=True)
        fillers = {hole.name: self._filler(child, hole.category) for hole, child in holes}
        return Match(pattern, fillers, self._text.locate(*self._extent(found)), fills)

    def _filler(self, found: Derivation, category: str) -> Filler:
        made_by = found.made_by
        if isinstance(made_by, Production) and made_by.category.startswith("hole "):
            return self._filler(found.children[0], category)
        if isinstance(made_by, Production):
            is_own = isinstance(made_by.meaning, Pattern)
            return self._match(found, category) if is_own else Borrowed(self._node(found), category)
        written = self._text.part(*self._extent(found))
        match made_by.category, made_by.value:
            case "dice", _:
                return parser.dice(written.span, written)
            case "text", _:
                return written.part(1, len(written) - 1)
            case _, (str(enum), str(member)):
                return syntax.Call(written.span, syntax.Name(written.span, enum), syntax.Name(written.span, member))
        value = self._value(found)
        assert isinstance(value, int | str)
        return syntax.Literal(written.span, value)

    def _node(self, found: Derivation) -> Node:
        made_by, place = found.made_by, (self._text, *self._extent(found))
        if isinstance(made_by, Leaf):
            return Node(made_by.category, made_by.category, frozenset(), {}, self._value(found), *place)
        construct = made_by.meaning
        if isinstance(construct, Pattern):
            match = self._match(found, construct.category)
            return Node(construct.category, "phrase", frozenset(), {}, match, *place)
        if not isinstance(construct, Construct):  # it only passes its one hole on
            return self._node(found.children[0])
        parts = dict(zip(construct.holes, map(self._node, found.children), strict=True))
        return Node(made_by.category, construct.means, construct.flags, parts, None, *place)
