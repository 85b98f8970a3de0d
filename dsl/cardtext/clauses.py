"""Splits a card's text into keywords and sentences, and groups them into the rules that they make."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from .. import limits
from ..diagnostics import Report, fault
from ..node_classes import value_node
from ..reading.nodes import Fields, Text
from .patterns import RULE_KINDS, Match
from .sentences import SentenceReader

DEFAULT_ABILITY = "effect"
_SEGMENT = re.compile(
    r"""(?P<newline>\n) | \[(?P<bracketed>[^][\n]*)\]:? | (?P<stray>[][()])
      | (?P<words>
          (?: ["“][^"”]*[^"”.]["”] | [^][().:!\n"“] | ["“](?![^"”]*["”]) )+
          (?: ["“][^"”]*["”] )?  # a quotation that ends in a full stop ends its sentence too
        ) (?P<end>[.:!]?)""",
    re.VERBOSE,
)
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
    effects: list[Match] = field(default_factory=list)


@dataclass
class Reading:
    """What a card's text was read as: a clause for each rule, and the keywords that it has."""

    clauses: list[Clause] = field(default_factory=list)
    keywords: set[str] = field(default_factory=set)


def read_text(text: Text, sentences: SentenceReader, report: Report) -> Reading:
    if len(text) > limits.TEXT_LENGTH:
        raise fault("limit", f"A text has at most {limits.TEXT_LENGTH:,} characters.", text.span, "Shorten it.")
    grouping = _Grouping()
    for paragraph in _paragraphs(text, sentences):
        matches = []
        for words, start in paragraph:
            with report.catching():
                matches.append(sentences.read(words, start))
        if len(matches) == len(paragraph):
            with report.catching():
                grouping.add_paragraph(matches)
    return grouping.reading


def _paragraphs(text: Text, sentences: SentenceReader) -> Iterator[list[tuple[Text, str]]]:
    plain = Text(re.sub(r"\([^()]*\)", lambda reminder: " " * len(reminder[0]), text), text.span)
    paragraph: list[tuple[Text, str]] = []
    for found in _SEGMENT.finditer(sentences.shielding_names(plain)):
        if found["stray"]:
            raise fault("syntax", f"This `{found[0]}` has no partner.", text.locate(*found.span()), "Add it.")
        if found["newline"] and paragraph and paragraph[-1][1] == "sentence":
            yield paragraph
            paragraph = []
        elif found["bracketed"] is not None:
            paragraph.append((plain.part(*found.span("bracketed")), "keyword"))
        elif (found["words"] or "").strip(" ,"):
            paragraph.append((plain.part(*found.span("words")), "keyword" if found["end"] == ":" else "sentence"))
    yield paragraph


class _Grouping:
    def __init__(self) -> None:
        self.reading = Reading()
        self._bare: Clause | None = None

    def add_paragraph(self, matches: list[Match]) -> None:
        headers: list[Fragment] = []  # keywords that wait for a sentence
        current: list[Clause] = []  # the rules that the next effect continues
        for match in matches:
            fragments = [Fragment(fields, match) for fields in match.pattern.fragments]
            if match.pattern.category == "keyword":
                current = []
                headers += self._keyword(match, fragments)
            elif match.pattern.category == "rule":
                self._refuse_waiting([header for header in headers if header.kinds])
                clauses = self._add([Clause([*headers, fragment]) for fragment in fragments])
                current, headers = [clause for clause in clauses if "do" in clause.fragments[-1].fields], []
            else:
                current, headers = current or self._open(headers), []
                for clause in current:
                    clause.effects.append(match)
        self._refuse_waiting(headers)

    def _keyword(self, match: Match, fragments: list[Fragment]) -> list[Fragment]:
        self.reading.keywords.add(match.pattern.definition.name)
        waiting = []
        for fragment in fragments:
            keys = fragment.fields.keys() - {"says", "replaces", "applies"}
            if fragment.kinds and ("do" in keys or fragment.kinds[0] not in _NEEDS_EFFECT):
                self._add([Clause([fragment])])
            elif keys:
                waiting.append(fragment)
        return waiting

    def _open(self, headers: list[Fragment]) -> list[Clause]:
        if not headers:  # all of a card's plain sentences are one effect
            self._bare = self._bare or self._add([Clause([])])[0]
            return [self._bare]
        triggers = [header for header in headers if header.kinds and header.kinds != ["ability"]]
        shared = [header for header in headers if header not in triggers]
        return self._add([Clause([trigger, *shared]) for trigger in triggers] or [Clause(shared)])

    def _add(self, clauses: list[Clause]) -> list[Clause]:
        self.reading.clauses += clauses
        return clauses

    def _refuse_waiting(self, headers: list[Fragment]) -> None:
        for header in headers:
            assert header.match
            message = f"`{header.match.span.text}` is not followed by anything that happens."
            raise fault("unknown-text", message, header.match.span, "Add a sentence that says what happens.")
