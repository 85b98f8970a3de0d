"""Sorts the lines of a list into a deck's sections."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from .. import limits
from ..diagnostics import Diagnostic, Report, RuleError, fault
from ..reading.card_names import CardNames
from ..reading.folding import spelling
from ..reading.nodes import Text
from ..ruleset import Sections
from ..source import span_of
from ..wording import counted
from .headings import Headings, key_of
from .lines import CardLine, Comment, Gap, Heading, Line, Notes, Remark


@dataclass
class DeckList:
    """The cards of each section. Those under no heading are in the section called ""."""

    file: str
    sections: Sections = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # what was skipped or assumed
    errors: list[Diagnostic] = field(default_factory=list)
    guessed: Sections | None = None  # with the nearest card in place of each that is not known
    other_halves: list[str] = field(default_factory=list)  # of split cards, which a ban may name
    doubt: tuple[Diagnostic, Sections] | None = None  # another way to read it, and what to say if that matters


@dataclass
class _CardRun:
    """Cards that stand together, with no blank line or heading between them."""

    section: str
    gap: Gap | None  # that comes before it, if no heading does
    heading: Heading | None
    lines: list[CardLine] = field(default_factory=list)

    @property
    def copies(self) -> int:
        return sum(line.copies for line in self.lines)


class Sorter:
    """Walks through one list's lines, and puts each card in the section that headings and gaps give it."""

    def __init__(self, names: CardNames, drafts: set[str], headings: Headings, notes: Notes, report: Report) -> None:
        self._names = names
        self._drafts = drafts
        self._headings = headings
        self._notes = notes
        self._report = report
        self._runs: list[_CardRun] = []
        self._under: Heading | None = None  # the section that the list has come to
        self._group: Heading | None = None
        self._held: Counter[Heading | None] = Counter()
        self._copies = 0  # in all the sections
        self._totals: list[Heading] = []
        self._companions: list[CardLine] = []
        self._gap: Gap | None = None
        self._latest: Heading | Comment | None = None  # since the last card

    def sort(self, file: str, lines: Iterable[Line]) -> DeckList:
        for line in lines:
            with self._report.catching():
                match line:
                    case Gap():
                        self._gap = self._gap or line
                    case Comment(text):
                        self._notes.remark(Remark.SKIPPED, text)
                        self._latest = self._latest or line
                    case Heading():
                        self._heading(line)
                    case CardLine():
                        self._card(line)
        deck = DeckList(file)
        self._find_the_sideboard(deck)
        deck.sections, guessed = self._sections(), self._sections(guessing=True)
        deck.guessed = guessed if guessed != deck.sections else None
        deck.other_halves = [half for run in self._runs for line in run.lines for half in line.other_halves]
        self._check_companions()
        self._check_counts()
        deck.notes, deck.errors = self._notes.all(), self._report.diagnostics
        if not deck.sections and not deck.errors:
            raise fault("bad-deck", "This list has no cards.", span_of(file), "Check that the whole list was saved.")
        return deck

    def _heading(self, heading: Heading) -> None:
        if heading.kind == "total":
            self._totals.append(heading)
            return
        under, is_grouped, self._latest = self._under, self._group is not None, heading
        if heading.kind != "group":
            self._under, self._group = heading, None
            return
        self._group = heading
        self._notes.remark(Remark.HEADINGS, heading.text)
        if under and self._held[under] and (under.is_leader or self._held[under] == under.count):
            self._under = None
        elif under and self._held[under] and under.kind == "left out":
            self._under = None
            if is_grouped or not self._gap:
                raise self._unclear_end(under, heading.text)

    @staticmethod
    def _unclear_end(under: Heading, at: Text) -> RuleError:
        message = f"It is not clear whether this is still under `{under.text}`."
        help = f"Move `{under.text}` and its cards to the end, with no gap among them."
        return fault("bad-deck", message, at.span, help)

    def _card(self, line: CardLine) -> None:
        gap, latest, under = self._gap, self._latest, self._under
        self._gap = self._latest = None
        if gap and under and self._held[under] and not isinstance(latest, Heading):
            is_full = under.kind == "left out" and self._held[under] == under.count
            if under.is_leader or under.kind == "missing" or is_full:
                self._under = under = None
            elif under.kind == "left out" and gap.is_telling:
                self._under = None
                raise self._unclear_end(under, line.name)
        place = line.place if line.place and line.place.kind != "group" else under
        self._held.update(dict.fromkeys((under, self._group), line.copies))
        if place and place.kind == "left out":
            self._notes.remark(Remark.LEFT_OUT, line.name, f"{line.copies} {line.name}")
        elif place and place.kind == "missing" and key_of(place.text) == "companion":
            self._companions.append(replace(line, place=place))
        elif place and place.kind == "missing":
            raise self._headings.refusal(place)
        elif place and place.is_leader and line.other_halves and "//" not in line.name:
            message = f"`{line.name}` could be two cards, or the two faces of one."
            raise fault("bad-deck", message, line.name.span, "Give each card a line, or join two faces with `//`.")
        else:
            if place and place.is_leader and not self._headings.has_a_leader:
                self._notes.say(line.name, f"This game keeps no card apart, so “{line.name}” is counted with the rest.")
            section = place.section if place else ""
            if not self._runs or gap or isinstance(latest, Heading) or self._runs[-1].section != section:
                heading = latest if isinstance(latest, Heading) else line.place
                self._runs.append(_CardRun(section, None if latest or line.place else gap, heading))
            self._add(line)

    def _add(self, line: CardLine) -> None:
        name, cards = line.name, line.cards
        if not 0 <= line.copies <= limits.CARDS - self._copies:
            raise fault("bad-deck", f"A deck cannot hold {line.copies} of `{name}`.", name.span, "Check the count.")
        self._copies += line.copies
        is_sound = len(cards) == 1 and cards[0] not in self._drafts
        self._runs[-1].lines.append(line if is_sound else replace(line, cards=[]))
        if not cards:
            raise self._names.unknown(name)
        if len(cards) > 1:
            raise self._names.ambiguous(name, cards)
        if not is_sound:
            raise fault("bad-deck", f"`{cards[0]}` is a draft, and stays out of play.", name.span, "Remove it.")
        if line.other_halves:
            self._notes.say(name, f"“{name}” is counted as {cards[0]}, since the game lists each half by itself.")
        elif spelling(name) != spelling(cards[0]) and not spelling(name).startswith(f"{spelling(cards[0])} "):
            self._notes.say(name, f"“{name}” is read as {cards[0]}.")
        if line.suffix:
            self._notes.remark(Remark.SUFFIXES, name, line.suffix)
        if not line.copies:
            self._notes.remark(Remark.NONE_OF, name)

    def _find_the_sideboard(self, deck: DeckList) -> None:
        """Many programs mark a sideboard with a blank line alone. People also put blank lines between kinds of card."""
        side, runs = self._headings.sideboard, [run for run in self._runs if run.lines]
        main = [
            run
            for run in runs
            if run.section in ("", self._headings.main) and not (run.heading and run.heading.is_leader)
        ]
        has_one = any(run.section == side for run in runs)
        if has_one or len(main) < 2 or (last := runs[-1]) is not main[-1] or not last.gap:
            return
        if len(main) > 2 and all(len(run.lines) == 1 for run in main):  # it is only double-spaced
            return
        first, rest, cards = last.lines[0].name, sum(run.copies for run in main[:-1]), counted(last.copies, "card")
        is_grouped = len(main) > 2 or (main[0].heading and main[0].heading.kind == "group")
        if side and last.gap.is_telling and not is_grouped and last.copies <= rest:
            last.section = side
            self._notes.say(
                first, f"The blank line above is taken to start the sideboard, of {cards}. If it does not, delete it."
            )
            return
        if last.copies <= rest:
            self._notes.say(first, f"The last {cards}, after the blank line, are counted with the rest.")
        if side and last.copies * (3 if is_grouped else 1) <= rest:
            section, last.section = last.section, side
            message = f"The last {cards} could be the sideboard or part of the deck, and the verdict depends on which."
            help = "Write `Sideboard` above them, or delete the blank line."
            deck.doubt = Diagnostic("bad-deck", message, first.span, help), self._sections()
            last.section = section

    def _sections(self, guessing: bool = False) -> Sections:
        sections: dict[str, Counter[str]] = defaultdict(Counter)
        anything = next((card for run in self._runs for line in run.lines for card in line.cards), None)
        for run in self._runs:
            for line in (line for line in run.lines if line.copies):
                guess = (self._names.nearest(line.name) if guessing and not line.cards else None) or anything
                if card := next(iter(line.cards), guess if guessing and guess not in self._drafts else None):
                    sections[run.section][card] += line.copies
        return {section: dict(cards) for section, cards in sections.items()}

    def _check_companions(self) -> None:
        """Some programs name a companion at the top, and list it again where it is kept."""
        listed = {card for run in self._runs for line in run.lines for card in line.cards}
        for line in self._companions:
            assert line.place
            with self._report.catching():
                if listed.isdisjoint(line.cards):
                    raise self._headings.refusal(line.place)
                self._notes.say(line.name, f"The companion, {line.name}, is counted only where it is listed again.")

    def _check_counts(self) -> None:
        for heading, held in self._held.items():
            if heading and heading.count not in (None, held):
                self._notes.say(heading.text, f"“{heading.text}” heads {counted(held, 'card')}.")
        by_section: Counter[str] = Counter()
        for run in self._runs:
            by_section[run.section] += run.copies
        whole = by_section.total()
        fitting = {whole, *by_section.values(), *(whole - each for each in by_section.values()), *self._held.values()}
        fitting.add(sum(line.count or 0 for run in self._runs for line in run.lines))  # without a leader
        for total in self._totals:
            if total.count is not None and total.count not in fitting:
                self._notes.say(total.text, f"The list says “{total.text}”, and has {counted(whole, 'card')}.")
            else:
                self._notes.remark(Remark.SKIPPED, total.text)
