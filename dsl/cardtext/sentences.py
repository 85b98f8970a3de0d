"""Parses one keyword or sentence, with a Lark grammar made from the game's patterns."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter

from lark import Lark, Token, Tree, UnexpectedInput

from .. import limits, parser, syntax
from ..diagnostics import RuleError, fault, nearest, quoted
from ..reading.nodes import Text
from .patterns import PHRASE_CATEGORIES, Hole, Match, Pattern, Words

_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_STRAIGHT = str.maketrans("‘’“”–−\n", "''\"\"-- ")
_ALSO_TAKES = {"amount": ["number", "dice"], "players": ["player"], "cards": ["card"]}


def _regex(choices: Sequence[str]) -> str:
    def one(choice: str) -> str:
        words = re.split(r"[ _-]", choice.translate(_STRAIGHT))
        escaped = "[ _-]+".join(re.sub(r"[^\w]", lambda mark: f"\\{mark[0]}", word) for word in words)
        return (r"\b" if re.match(r"\w", choice) else "") + escaped + (r"\b" if re.search(r"\w$", choice) else "")

    return f"/(?:{'|'.join(map(one, sorted(choices, key=len, reverse=True)))})/i"


@lru_cache(maxsize=16)
def _lark(grammar: str) -> Lark:
    return Lark(grammar, start=["keyword", "sentence"], ambiguity="explicit", propagate_positions=True)


@lru_cache(maxsize=4096)
def _tree(grammar: str, sentence: str, start: str) -> Tree[Token]:
    return _lark(grammar).parse(sentence, start)


def _refuse_circles(patterns: list[Pattern]) -> None:
    """A phrase that is nothing but a hole must not be able to fill that hole, or a sentence has endless readings."""
    takes = {category: {*_ALSO_TAKES.get(category, ())} for category in PHRASE_CATEGORIES}
    for pattern in patterns:
        needed = [piece for piece in pattern.pieces if isinstance(piece, Hole) or not piece.optional]
        if len(needed) == 1 and isinstance(needed[0], Hole) and pattern.category in takes:
            takes[pattern.category].add(needed[0].category)
            try:
                TopologicalSorter(takes).prepare()
            except CycleError:
                message = "This phrase could fill its own hole again and again."
                raise fault("cycle", message, pattern.definition.span, "Give it a word that must be there.") from None


class SentenceReader:
    """Finds which of a game's patterns a sentence of card text matches, and what fills their holes."""

    def __init__(self, patterns: list[Pattern], enums: Mapping[str, Sequence[str]], card_names: Sequence[str]) -> None:
        self._patterns = patterns
        self._enums = list(enums.items())
        self._card_names = card_names
        self._grammar = ""
        self._punctuated_names = [name for name in card_names if re.search(r"[.:!]", name)]

    def shielding_names(self, text: str) -> str:
        """`text` with the punctuation inside card names blanked out, so that it ends no sentence."""
        for name in self._punctuated_names:
            text = re.sub(re.escape(name), lambda found: re.sub(r"[.:!]", "_", found[0]), text, flags=re.I)
        return text

    def read(self, text: Text, start: str) -> Match:
        if (
            len(text) > limits.SENTENCE_LENGTH
            or len(re.findall(r"\w+|[^\w\s]", re.sub(r'"[^"]*"', "", text))) > limits.SENTENCE_WORDS
        ):
            message = f"A sentence has at most {limits.SENTENCE_WORDS} words and {limits.SENTENCE_LENGTH} characters."
            raise fault("limit", message, text.span, "Split it.")
        self._grammar = self._grammar or self._write_grammar()
        try:
            tree = _tree(self._grammar, text.translate(_STRAIGHT), start)
        except UnexpectedInput as error:
            raise self._no_match(text, start, error.pos_in_stream or 0) from None
        match = self._filler(tree, text)
        assert isinstance(match, Match)
        return match

    def _write_grammar(self) -> str:
        _refuse_circles(self._patterns)
        rules: dict[str, list[str]] = {name: ["NEVER"] for name in (*PHRASE_CATEGORIES, "keyword", "name")}
        for category, others in _ALSO_TAKES.items():
            rules[category] += others
        for index, pattern in enumerate(self._patterns):
            rules[f"pattern{index}"] = [" ".join(map(self._symbol, pattern.pieces))]
            rules[pattern.category].append(f"pattern{index}")
        for index, (_, members) in enumerate(self._enums):
            rules[f"enum{index}"] = [_regex(members) if members else "number"]
        if self._card_names and any(hole.category == "name" for each in self._patterns for hole in each.holes):
            rules["name"].append(_regex(self._card_names))
        rules |= {
            "sentence": ["effect", "rule"],
            "number": [r"/\b[0-9]{1,18}\b/", _regex(_NUMBER_WORDS)],
            "dice": [r"/\b[0-9]{0,9}d[0-9]{1,9}\b/i"],
            "text": [r'/"[^"]+"/'],
        }
        lines = [f"{name}: {' | '.join(choices)}" for name, choices in rules.items()]
        return "\n".join([*lines, r"NEVER: /[^\s\S]/", "%ignore / +/"])

    def _symbol(self, piece: Hole | Words) -> str:
        if isinstance(piece, Words):
            return _regex(piece.choices) + ("?" if piece.optional else "")
        enums = [name for name, _ in self._enums]
        return f"enum{enums.index(piece.category)}" if piece.category in enums else piece.category

    def _filler(self, tree: Tree[Token], text: Text) -> Match | syntax.Expression | Text:
        inner = [child for child in tree.children if isinstance(child, Tree)]
        if tree.data == "_ambig":
            return self._only_reading([self._filler(child, text) for child in inner], text)
        written = text.part(tree.meta.start_pos, tree.meta.end_pos) if not tree.meta.empty else text
        span, words = written.span, written.translate(_STRAIGHT)
        if tree.data.startswith("pattern"):
            pattern = self._patterns[int(tree.data.removeprefix("pattern"))]
            fillers = {}
            for hole, child in zip(pattern.holes, inner, strict=True):
                filler = self._filler(child, text)
                fillers[hole.name] = replace(filler, fills=hole.category) if isinstance(filler, Match) else filler
            return Match(pattern, fillers, span)
        if inner:
            return self._filler(inner[0], text)
        if tree.data == "number":
            return syntax.Literal(
                span, int(words) if words.isdigit() else _NUMBER_WORDS.index(_which(words, _NUMBER_WORDS))
            )
        if tree.data == "dice":
            return parser.dice(span, words)
        if tree.data == "text":
            return written.part(1, len(written) - 1)
        if tree.data == "name":
            return syntax.Literal(span, _which(words, self._card_names))
        enum, members = self._enums[int(tree.data.removeprefix("enum"))]
        return syntax.Call(span, syntax.Name(span, enum), syntax.Name(span, _which(words, members)))

    def _only_reading(
        self, readings: list[Match | syntax.Expression | Text], text: Text
    ) -> Match | syntax.Expression | Text:
        distinct = list({_outline(reading): reading for reading in readings}.items())
        if len(distinct) == 1:
            return readings[0]
        notes = [
            ("one reading starts here", each.pattern.definition.span)
            for _, each in distinct[:2]
            if isinstance(each, Match)
        ]
        message = f"This can be read in two ways: `{distinct[0][0]}` and `{distinct[1][0]}`."
        raise fault("ambiguous-text", message, readings[0].span, "Reword the card, or one of the phrases.", *notes)

    def _no_match(self, text: Text, start: str, position: int) -> RuleError:
        what = "keyword" if start == "keyword" else "phrase"
        whole = ("keyword",) if start == "keyword" else ("effect", "rule")
        names = [each.definition.name for each in self._patterns if each.category in whole]
        parts = [each.definition.name for each in self._patterns if each.category not in ("keyword", *whole)]
        bare = {re.sub(r"\{.*?\}", "_", name): name for name in names}
        close = [bare[name] for name in nearest(text, bare, 3, 0.3)]
        if position > 0 and start != "keyword":
            close += nearest(" ".join(text[position:].split()[:3]), parts, 1, 0.6)
        help = f"The nearest {what}s are {quoted(close)}." if close else f"Add a {what} for it under `{what}s`."
        keywords = [each.definition.name for each in self._patterns if each.category == "keyword"]
        if start != "keyword" and (opening := nearest(text.split(",")[0], keywords, cutoff=0.7)):
            help = f"A keyword goes in square brackets, with no comma after it: `[{opening[0]}] …`."
        if position > 0 and (name := self._misspelt_name(text[position:])):
            help = f"Did you mean the card `{name}`? {help}"
        span = text.locate(position, len(text)) if 0 < position < len(text) else text.span
        return fault("unknown-text", f"No {what} matches `{text}`.", span, help)

    def _misspelt_name(self, rest: str) -> str | None:
        if not any(hole.category == "name" for each in self._patterns for hole in each.holes):
            return None
        starts = (" ".join(rest.split()[:count]) for count in (3, 2, 1))
        return next((name for start in starts for name in nearest(start, self._card_names, cutoff=0.8)), None)


def _which(words: str, names: Sequence[str]) -> str:
    """The name that the grammar took these words for."""
    if words in names:
        return words
    return next(name for name in names if re.fullmatch(_regex([name]).removesuffix("/i")[1:], words, re.I))


def _outline(filler: Match | syntax.Expression | Text) -> str:
    if not isinstance(filler, Match):
        return filler.span.text
    outline = filler.pattern.definition.name
    for name, inner in filler.holes.items():
        outline = re.sub(rf"\{{ *{name} *:.*?\}}", lambda _: f"<{_outline(inner)}>", outline)  # noqa: B023
    return outline
