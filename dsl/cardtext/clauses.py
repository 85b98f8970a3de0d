"""Splits a card's text into keywords and sentences, and groups them into the rules that they make."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from .. import limits
from ..diagnostics import fault
from ..node_classes import value_node
from ..reading.nodes import Fields, Text
from ..source import Span
from .constructs import Node
from .patterns import RULE_KINDS, Match
from .sentences import KEYWORD, SENTENCE, Reading, SentenceReader

DEFAULT_ABILITY = "effect"
_SEGMENT = re.compile(
    r"""(?P<newline>\n) | \[(?P<bracketed>[^][\n]*)\]:? | (?P<stray>[][()])
      | (?P<words>
          (?: ["“][^"”]*[^"”.]["”] | [^][().:!\n"“] | ["“](?![^"”]*["”]) )+
          (?: ["“][^"”]*["”] )?  # a quotation that ends in a full stop ends its sentence too
        ) (?P<end>[.:!]?)""",
    re.VERBOSE,
)
_BULLET = re.compile(r"([.:]?)\s*•|([.:]?) *\n *[-*] ")
_NEEDS_EFFECT = ("instead", "before", "after", "whenever", "ability")


@value_node
class Fragment:
    """The keys that one phrase adds to a rule, with the match that fills its holes."""

    fields: Fields
    match: Match | None = None

    @property
    def kinds(self) -> list[str]:
        return [kind for kind in RULE_KINDS if kind in self.fields]


@dataclass
class Clause:
    """The parts of a card's text that together make one rule: when it applies, and its effects."""

    fragments: list[Fragment]
    effects: list[Match | Node] = field(default_factory=list)
    sentence: Node | None = None  # of the library, if that says what the rule is about

    @property
    def span(self) -> Span:
        trees = (*(fragment.match for fragment in self.fragments), self.sentence, *self.effects)
        spans = [tree.span for tree in trees if tree]
        return min(spans, key=lambda each: each.start).through(max(spans, key=lambda each: each.end))

    @property
    def keywords(self) -> frozenset[str]:
        matches = (fragment.match for fragment in self.fragments if fragment.match)
        return frozenset(each.pattern.definition.name for each in matches if each.pattern.category == "keyword")


class Segment(NamedTuple):
    """A keyword or a sentence, with each way to read it."""

    text: Text
    wanted: tuple[str, ...]
    readings: list[Reading]
    opens_paragraph: bool

    @property
    def shape(self) -> object:
        """The same for two that differ only in their numbers."""
        return self.readings[0].shape


def segments(text: Text, reader: SentenceReader) -> list[Segment]:
    if len(text) > limits.TEXT_LENGTH:
        raise fault("limit", f"A text has at most {limits.TEXT_LENGTH:,} characters.", text.span, "Shorten it.")
    found: list[Segment] = []
    for words, wanted, is_on_new_line in _cut(text, reader):
        opens = is_on_new_line and bool(found) and found[-1].wanted == SENTENCE
        found.append(Segment(words, wanted, reader.readings(words, wanted), opens))
    return found


def _cut(text: Text, reader: SentenceReader) -> Iterator[tuple[Text, tuple[str, ...], bool]]:
    """What stands before a colon is a keyword if the game has such a one, and otherwise the start of a sentence."""
    blanked = re.sub(r"\([^()]*\)", lambda reminder: " " * len(reminder[0]), text)
    blanked = _BULLET.sub(lambda found: (":" if found[0][0] == ":" else ";").ljust(len(found[0])), blanked)
    plain = text if blanked == text else Text(blanked, text.span)
    is_on_new_line, carried = False, None
    pieces = [found for found in _SEGMENT.finditer(reader.shielding_names(plain)) if found[0].strip(" ,.")]
    for found, following in zip(pieces, [*pieces[1:], None], strict=False):
        if found["stray"]:
            raise fault("syntax", f"This `{found[0]}` has no partner.", text.locate(*found.span()), "Add it.")
        if found["newline"] or not (found["words"] or "[").strip(" ,"):
            is_on_new_line |= bool(found["newline"])
            continue
        start, end = found.span("bracketed" if found["words"] is None else "words")
        words, carried = plain.part(start if carried is None else carried, end), start if carried is None else carried
        if found["end"] == ":" and following and following["words"] and not reader.readings(words, KEYWORD):
            continue
        yield words, KEYWORD if found["words"] is None or found["end"] == ":" else SENTENCE, is_on_new_line
        is_on_new_line, carried = False, None


class Grouping:
    """The clauses that some keywords and sentences make, each read in one way, and the keywords among them."""

    def __init__(self, read: Sequence[tuple[Segment, Reading]]) -> None:
        self.clauses: list[Clause] = []
        self.keywords: set[str] = set()
        self._bare: Clause | None = None
        self._headers: list[Fragment] = []  # keywords that wait for a sentence
        self._current: list[Clause] = []  # the rules that the next effect continues
        for segment, reading in read:
            if segment.opens_paragraph:
                self._current = []
            self._add_one(reading)
        _refuse_waiting(self._headers)

    def _add_one(self, reading: Reading) -> None:
        tree = reading.tree
        if reading.category == "keyword":
            assert isinstance(tree, Match)
            self._current = []
            self._keyword(tree)
            return
        headers, self._headers = self._headers, []
        if reading.category == "effect":
            self._current = self._current or self._open(headers)
            for clause in self._current:
                clause.effects.append(tree)
            return
        _refuse_waiting([header for header in headers if header.kinds])
        if isinstance(tree, Node):
            made = self._add([Clause(headers, sentence=tree)])
            self._current = made if any("open" in node for node in tree.walk()) else []
        else:
            made = self._add([Clause([*headers, Fragment(fields, tree)]) for fields in tree.pattern.fragments])
            self._current = [clause for clause in made if "do" in clause.fragments[-1].fields]

    def _keyword(self, match: Match) -> None:
        self.keywords.add(match.pattern.definition.name)
        for fragment in (Fragment(fields, match) for fields in match.pattern.fragments):
            keys = fragment.fields.keys() - {"says", "replaces", "applies"}
            if fragment.kinds and ("do" in keys or fragment.kinds[0] not in _NEEDS_EFFECT):
                self._add([Clause([fragment])])
            elif keys:
                self._headers.append(fragment)

    def _open(self, headers: list[Fragment]) -> list[Clause]:
        if not headers:  # all of a card's plain sentences are one effect
            self._bare = self._bare or self._add([Clause([])])[0]
            return [self._bare]
        triggers = [header for header in headers if header.kinds and header.kinds != ["ability"]]
        shared = [header for header in headers if header not in triggers]
        return self._add([Clause([trigger, *shared]) for trigger in triggers] or [Clause(shared)])

    def _add(self, clauses: list[Clause]) -> list[Clause]:
        self.clauses += clauses
        return clauses


def _refuse_waiting(headers: list[Fragment]) -> None:
    for header in headers:
        assert header.match
        message = f"`{header.match.span.text}` is not followed by anything that happens."
        raise fault("unknown-text", message, header.match.span, "Add a sentence that says what happens.")
