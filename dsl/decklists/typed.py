"""Tells the cards of a typed list from its titles, headings, totals and footers."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, dropwhile
from typing import NamedTuple

from .. import limits
from ..diagnostics import fault
from ..reading.nodes import Text
from ..source import Source, Span, first_line_over
from ..wording import printable
from .card_lines import CardLines
from .headings import SIDE, Headings, is_about_the_deck, key_of
from .lines import CardLine, Comment, Gap, Heading, Line, Notes, Remark

_LABELLED = re.compile(r"(?P<label>[^\d:]{1,30}?) *: *(?P<rest>\S.*)")
_CARD_TOTAL = re.compile(r"(\d{1,9})(?:/\d+)? (?:[Tt]otal )?[Cc]ards?(?: [a-z(\[].*|[.,].*)?")
_FIGURE = re.compile(r"\d+(?:/\d+)? (?:[a-z]+ )?(?:influence|points?|xp|experience|dust)\b.*")
_LINK = re.compile(r"\[([^\[\]]*)\]\(https?://[^\s()]*\)")
_METADATA = re.compile(r"(?i)\[metadata\]|[a-z ]+=.*|layout (?:main|sideboard):.*")
_COUNTED_IN_WORDS = re.compile(r"(?i)\b(?:\d+x?|one|two|three|four) (?=(.+))")
_FIRST_YEAR = 1900  # a number from here up starts a title, and is no count


def text_lines(source: Source) -> Iterator[Text | Gap]:
    if span := first_line_over(limits.DECK_LINE_LENGTH, source):
        message = f"This line has more than {limits.DECK_LINE_LENGTH} characters."
        raise fault("limit", message, span, "Give each card a line of its own.")
    for start, line in zip(source.line_starts, source.text.split("\n"), strict=True):
        words = line.strip()
        start += line.find(words)
        yield Text(" ".join(words.split()), Span(source, start, start + len(words))) if words else Gap()


class _Place(NamedTuple):
    """Where a line stands in its list."""

    is_title: bool  # above the first card
    is_outside: bool  # where only a title or a footer would
    is_one_of_the_openers: bool  # at the top of a block of cards, in a list that has words above several blocks


class TypedLines:
    """Classifies a typed list's lines: first by their own words, and the rest by where they stand."""

    def __init__(self, cards: CardLines, headings: Headings, notes: Notes) -> None:
        self._cards = cards
        self._headings = headings
        self._notes = notes
        self._ordinal = 0
        self._counts_come_last = False

    def read(self, given: Iterable[Text | Line]) -> Iterator[Line]:
        lines = list(self._each_alone(given))
        at = [index for index, line in enumerate(lines) if isinstance(line, CardLine) and (line.cards or line.place)]
        counts = [line.count is not None for line in lines if isinstance(line, CardLine) and not line.place]
        has_counts = bool(at) and 2 * sum(counts) >= len(counts)
        openers = {index for index in range(len(lines)) if has_counts and _opens_a_block(lines, index)}
        for index, line in enumerate(lines):
            if isinstance(line, Text):
                is_title = has_counts and index < at[0]
                is_footer = has_counts and index > at[-1] and _stands_apart(lines[at[-1] + 1 : index][:50])
                under_heading = index > 0 and getattr(lines[index - 1], "kind", "total") != "total"
                place = _Place(
                    is_title, (is_title or is_footer) and not under_heading, index in openers and len(openers) > 1
                )
                yield self._in_context(line, lines[index + 1 : index + 500], place)
            else:
                if has_counts and isinstance(line, CardLine) and line.cards and line.count is None and not line.place:
                    self._notes.remark(Remark.UNCOUNTED, line.name)
                yield line

    def _each_alone(self, given: Iterable[Text | Line]) -> Iterator[Text | Line]:
        unread = 0
        for line in chain.from_iterable(self._alone(each) if isinstance(each, Text) else [each] for each in given):
            unread += isinstance(line, Text)
            if isinstance(line, Text) and unread > limits.UNREAD_LINES:
                message = f"More than {limits.UNREAD_LINES:,} lines of this file are no cards of the game."
                raise fault("limit", message, line.span, "Check that it is a deck list, and for this game.")
            yield line

    def _alone(self, line: Text) -> list[Text | Line]:
        """What a line is, if its own words show that. Else the line itself."""
        line = self._unbulleted(Text(_LINK.sub(r"\1", line), line.span) if "](" in line else line)
        if card := self._cards.known(line):
            self._counts_come_last |= card.count is not None and line.startswith(card.name)
            count, _, rest = card.name.partition(" ")
            if card.count is None and count.isdigit() and self._cards.names.matches(rest):
                self._notes.say(line, f"“{card.name}” is read as one card. For more of “{rest}”, write {count}x.")
            return [card]
        if not re.search(r"\w", line):
            return [Gap()]
        if _METADATA.fullmatch(line):
            return [Comment(line)]
        heading, _ = self._headings.read(line)
        if heading and (heading.kind == "total" or not line[0].isdigit()):
            return [heading]
        if total := _CARD_TOTAL.fullmatch(line):
            return [Heading(line, "total", count=int(total[1]))]
        has_address = re.search(r"https?://|\bwww\.", line) and not re.match(r"\d+x? ", line)
        return self._labelled(line) or [
            Comment(line) if has_address or line.startswith(("#", "//")) or _FIGURE.fullmatch(line) else line
        ]

    def _unbulleted(self, line: Text) -> Text:
        if not (mark := re.match(r"(\d{1,9})[.)] |[-*•–] ", line)) or self._cards.names.matches(line):
            return line
        if mark[1] and int(mark[1]) not in (1, self._ordinal + 1):
            return line
        self._ordinal = int(mark[1] or 0)
        return line.part(mark.end(), len(line))

    def _labelled(self, line: Text) -> list[Text | Line]:
        """`Hero: Dash`, `SB: 2 Scout`, `Weapons: Axe, Bow` or `Player: Kim`."""
        if not (found := _LABELLED.fullmatch(line) or re.fullmatch(r"(?P<label>SB) (?P<rest>\d.*)", line)):
            return []
        label, rest = line.part(*found.span("label")), line.part(*found.span("rest"))
        place, whole = self._headings.named(label), self._cards.known(rest)
        if is_about_the_deck(label) and not (whole and place and place.kind == "group"):
            return [Comment(line)]
        if place is None or place.kind == "total":
            return [Comment(line)] if place else []
        parts = [] if whole else [rest.part(*part.span()) for part in re.finditer(r"[^,;]+", rest)]
        cards = [self._cards.known(part) or self._cards.unknown(part) for part in parts if part]
        cards = cards if any(card.cards for card in cards) else [whole or self._cards.unknown(rest)]
        if key_of(label) == SIDE and len(label) > 2:  # `SB:` marks one line, and the whole word starts the sideboard
            return [place, *cards]
        return [replace(card, place=place) for card in cards]

    def _in_context(self, line: Text, below: list[Text | Line], place: _Place) -> Line:
        known, shaped = self._headings.read(line)
        heading, card = known or shaped, self._cards.unknown(line)
        is_borne_out = heading is not None and heading.count is not None and heading.count == self._copies(below)
        if known and (is_borne_out or known.kind != "group"):  # such as `24 Lands`
            return known
        if self._cards.names.slip_for(card.name) or self._may_hide_a_card(line):
            return card
        if shaped and not any(isinstance(each, CardLine) for each in below[1:2]) and not place.is_one_of_the_openers:
            is_borne_out = False  # `Wyvern (2)` above one line of two cards is as likely to be a card
        if shaped and line[0].isdigit():
            shaped = shaped if is_borne_out and re.search(r"[A-Z]{4}", line) else None
        if shaped and shaped.kind == "missing" and not place.is_title:
            return shaped
        if shaped and (is_borne_out or (shaped.count is None and self._is_a_category(line, below, place))):
            return replace(shaped, kind="group")
        return Comment(line) if place.is_outside and (card.count is None or card.count >= _FIRST_YEAR) else card

    def _is_a_category(self, line: Text, below: list[Text | Line], place: _Place) -> bool:
        has_the_look = re.search(r"(?i)(:|\bcards)$", line) or (place.is_one_of_the_openers and not place.is_title)
        return bool(has_the_look and self._copies(below))

    def _may_hide_a_card(self, line: Text) -> bool:
        """As `Partner: Scout` and `plus one Scout` do, or `Wyvern 2` where that is how cards are counted."""
        tails = [line[line.find(":") + 1 :].strip()] * (":" in line) + _COUNTED_IN_WORDS.findall(line)
        ends_in_a_count = re.search(r" \d\d?$" if self._counts_come_last else r" [-–] [1-4]$", line)
        hides = any(tail and self._cards.known(Text(tail, line.span)) for tail in tails[:5])
        return bool(hides or ends_in_a_count) or printable(line) != line

    def _copies(self, below: list[Text | Line]) -> int:
        """How many cards stand together at the top of these lines."""
        copies = 0
        for line in dropwhile(lambda line: isinstance(line, Gap), below):
            is_misspelt = isinstance(line, Text) and line[0].isdigit() and not self._headings.read(line)[0]
            card = self._cards.unknown(line) if isinstance(line, Text) and is_misspelt else line
            if not isinstance(card, CardLine):
                break
            copies += card.copies
        return copies


def _opens_a_block(lines: list[Text | Line], index: int) -> bool:
    following = lines[index + 1] if index + 1 < len(lines) else None
    is_first = index == 0 or isinstance(lines[index - 1], Gap)
    is_above_a_count = isinstance(following, CardLine) and following.count is not None
    return is_first and isinstance(lines[index], Text | Heading) and is_above_a_count


def _stands_apart(between: list[Text | Line]) -> bool:
    """Whether a gap or a total comes after the last card, and no heading that more cards could follow."""
    headings = {line.kind for line in between if isinstance(line, Heading)}
    return headings <= {"total"} and any(isinstance(line, Gap | Heading) for line in between)
