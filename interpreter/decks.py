"""Whether a deck is legal, by the same restrictions and permissions that govern play."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from ..dsl.reading.deck_lists import DeckList
from .machine import Machine
from .reasons import Reason, reason
from .runtime.cards import add_cards
from .runtime.table import Table
from .runtime.tracing import Trace

Sections = dict[str, dict[str, int]]


@dataclass(frozen=True)
class DeckProblem:
    reason: Reason
    card: str | None
    figures: tuple[int, ...] | None = None  # what the deck has, and what the rule compares that with
    when: str = ""  # the stages or rounds in which it is a problem, if not all

    @property
    def message(self) -> str:
        says = self.reason.says or f"It breaks `{self.reason.rule}`."
        notes = [
            "It has {}, against {}.".format(*self.figures) if self.figures else "",
            self.when and f"Only {self.when}.",
        ]
        return " ".join(filter(None, [self.card and f"{self.card}:", says, *notes]))


@dataclass(frozen=True)
class DeckReport:
    file: str
    sections: Sections
    problems: list[DeckProblem]

    @property
    def legal(self) -> bool:
        return not self.problems

    @property
    def cards(self) -> dict[str, int]:
        return dict(sum(map(Counter, self.sections.values()), Counter[str]()))


def faces(machine: Machine, cards: dict[str, int]) -> list[int]:
    """In the order of the game's own list, so that the order of a deck's lines changes no game."""
    return sorted(
        machine.face_named[machine.lowering.string(name)] for name, count in cards.items() for _ in range(count)
    )


def check_deck(machine: Machine, deck: DeckList, trace: Trace | None) -> DeckReport:
    rules, points = machine.rules, machine.points
    declared = rules.decks.sections if rules.decks else []
    table, held = Table(machine), {section.name: list[int]() for section in declared} or {"main": []}
    listed = {
        name: add_cards(table, faces(machine, cards), machine.layout.outside, 0)
        for name, cards in deck.sections.items()
    }
    points["count_out"](table)
    table.trace = trace
    names, problems = [rules.cards[face].name for face in table.face], []
    for header, cards in listed.items():
        for card in cards:
            fitting = [
                each.name
                for each in sorted(declared, key=lambda each: not each.holds)
                if not each.holds or points[each](table, table.cards, card)
            ]
            section = header or next(iter([*fitting, *held]))
            held[section].append(card)
            if declared and section not in fitting:
                problems.append(
                    DeckProblem(reason(rules.built_in.deck.origin, f"It does not belong in `{section}`."), names[card])
                )
    for tried in (None, *{names[card]: card for card in table.cards}.values()):
        arguments = (table, table.cards, tried, *(held[section.name] for section in declared))
        for rule in (machine.rule_of[row[0]] for row in points["breaches"](*arguments)):
            figures = points["figures", rule](*arguments) if ("figures", rule) in points else None
            problems.append(
                DeckProblem(reason(rule.origin), None if tried is None else names[tried], figures and tuple(figures))
            )
    sections = {section: dict(Counter(names[card] for card in cards)) for section, cards in held.items()}
    return DeckReport(deck.file, sections, list(dict.fromkeys(problems)))
