"""Whether a deck is legal, by the same restrictions and permissions that govern play."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ...dsl import limits
from ...dsl import operations as ops
from ...dsl import tree as t
from ...dsl.check.deck_limits import overrides
from ...dsl.diagnostics import Diagnostic
from ...dsl.layers.occasions import Occasion, occasion_words
from ...dsl.reading.card_names import CardNames
from ...dsl.ruleset import Rule, RuleSet, Sections
from ...dsl.types import CARDS
from ...dsl.wording import spaced
from ..compile.compiler import Compiler
from ..program import Program
from ..program.shapes import SHAPE
from ..runtime.faults import GameError, blaming
from ..runtime.machine import Machine
from ..runtime.table import Table
from ..runtime.trace import Trace
from ..runtime.zones import add_cards
from .deck_reports import DeckProblem, DeckReport, UnreadableDeck
from .reasons import Reason, reason, worded

if TYPE_CHECKING:
    from ...dsl.decklists.deck_list import DeckList
    from ...dsl.decklists.deck_reader import DeckReader

_MOST_COPIES_TRIED = 200


def faces(program: Program, cards: dict[str, int]) -> list[int]:
    """In the order of the game's own list, so that the order of a deck's lines changes no game."""
    return sorted(program.string(name) for name, count in cards.items() for _ in range(count))


def verdict(
    judges: Sequence[tuple[Occasion, DeckJudge]], read: Callable[[DeckReader], DeckList], trace: Trace | None = None
) -> DeckReport:
    """The problems that a list has on any of these occasions. Raises `UnreadableDeck` with what it can tell."""
    lists = [read(judge.reader) for _, judge in judges]
    reports = [judge.check(listed, trace) for (_, judge), listed in zip(judges, lists, strict=True)]
    errors = list({str(error): error for listed in lists for error in listed.errors}.values())
    every, problems = [occasion for occasion, _ in judges], []
    for problem in dict.fromkeys(problem for report in reports for problem in report.problems):
        held = [occasion for occasion, report in zip(every, reports, strict=True) if problem in report.problems]
        problems.append(replace(problem, when=occasion_words(held, every)))
    report = replace(reports[0], problems=problems)
    if errors:
        raise UnreadableDeck(errors, report)
    return report


class DeckJudge:
    """Checks decks under one set of rules."""

    def __init__(self, rules: RuleSet, names: CardNames) -> None:
        self._rules = rules
        self._names = names

    @cached_property
    def reader(self) -> DeckReader:
        from ...dsl.decklists.deck_reader import DeckReader

        return DeckReader(self._rules, self._names)

    @cached_property
    def _compiler(self) -> Compiler:
        return Compiler(self._rules, self._rules.default_players, traced=True, decks_only=True)

    @cached_property
    def machine(self) -> Machine:
        return Machine(self._compiler.program)

    @cached_property
    def _deck_rules(self) -> dict[Reason, Rule]:
        about_decks = (rule for rule in self._rules.rules if rule.target is self._rules.built_in.deck)
        ordered = sorted(about_decks, key=lambda rule: rule.precedence)
        return {worded(rule.origin, self._rules): rule for rule in ordered if rule.kind == "forbid"}

    def check(self, deck: DeckList, trace: Trace | None = None) -> DeckReport:
        """Where a list can be read in two ways with two verdicts, that is added to its `errors`."""
        table = _Check(self.machine, deck.sections, trace)
        problems = [*table.problems(), *table.bans_on(deck.other_halves)]
        if deck.doubt and not deck.errors and bool(problems) != bool(_Check(self.machine, deck.doubt[1]).problems()):
            deck.errors.append(deck.doubt[0])
        if deck.errors:
            problems = self._sure(problems, deck.guessed)
        distinct = {(each.reason.rule, each.message): each for each in problems}  # two layers may ban one card
        return DeckReport(deck.file, table.sections, list(distinct.values()), deck.notes)

    def _sure(self, problems: list[DeckProblem], guessed: Sections | None) -> list[DeckProblem]:
        """Those that are not the doing of the lines which could not be read."""
        if guessed is None:
            return [each for each in problems if each.card]
        also = [each for each in _Check(self.machine, guessed).problems() if not each.is_undecided]
        sizes = [each for each in also if (rule := self._deck_rules.get(each.reason)) and _only_counts(rule)]
        kept = {(each.reason, each.card) for each in also if each not in sizes}
        return sizes + [each for each in problems if (each.reason, each.card) in kept]

    def cards_where(self, tests: Sequence[t.Expr]) -> list[list[str]]:
        """For each test of the deck event's `card`, the cards that would pass it if they were alone in a deck."""
        machine, names, deck = self.machine, self.machine.program.names, self._rules.built_in.deck
        whole, card, *sections = deck.variables
        table, found = _Check(machine, {"": dict.fromkeys(names, 1)}).table, []
        for test in tests:
            alone = t.substitute(test, dict.fromkeys([whole, *sections], ops.ONE(card, type=CARDS)))
            passing = t.Query("list", card, (ops.CARDS_IN_GAME(), alone, card), CARDS)
            function = machine.function(self._compiler.add(passing, deck.origin))
            table.steps_left = limits.STEPS + 100 * len(names)
            with blaming(machine.program):
                found.append([names[table.face[each]] for each in function(table)])
        return found

    def caps_beneath(self, card: str) -> list[Rule]:
        """The deck rules that let a deck hold one of a card, and not as many as its limit allows."""
        most = min(self._rules.listings.limits[card].most, _MOST_COPIES_TRIED)
        if most < 2 or card not in self.machine.program.names:
            return []
        one, full = (
            {each.reason for each in _Check(self.machine, {"": {card: count}}).problems()} for count in (1, most)
        )
        broken = (rule for cause, rule in self._deck_rules.items() if cause in full - one and rule.origin.history)
        return [rule for rule in broken if rule.each or _compares_cards(rule)]

    def unhonoured_limits(self) -> Iterator[Diagnostic]:
        for card, limit in self._rules.listings.limits.items():
            for rule in (rule for rule in self.caps_beneath(card) if overrides(limit, rule, self._rules)):
                message = f"`{rule.origin.name}` does not let a deck hold {limit.most} of `{card}`."
                help = "Lower the limit, or else replace that rule or list it under `disable`."
                yield Diagnostic("conflict", message, limit.span, help, (("the rule is here", rule.origin.span),))


def _only_counts(rule: Rule) -> bool:
    """Whether a deck rule asks how many cards there are, and never which."""
    looks = (isinstance(node, t.Query) or (isinstance(node, t.Read) and node.args) for node in t.walk(rule.condition))
    return not rule.each and not any(looks)


def _compares_cards(rule: Rule) -> bool:
    """Whether a rule about the whole deck could be one against repeats."""
    nodes = t.walk(rule.condition)
    return sum(isinstance(node, t.Query) for node in nodes) > 1 or ops.DISTINCT in map(ops.operation_of, nodes)


class _Check:
    """One deck on a table of its own."""

    def __init__(self, machine: Machine, sections: Sections, trace: Trace | None = None) -> None:
        self._machine, self._program, rules = machine, machine.program, machine.program.rules
        self._declared = rules.decks.sections if rules.decks else []
        groups = [key[1] for key in machine.points if isinstance(key, tuple) and key[0] == "breaches"]
        self._checks = {
            of_cards: [each for each in groups if bool(each[0].each) == of_cards] for of_cards in (False, True)
        }
        self.table = table = Table(machine)
        with blaming(self._program):
            self._listed = {name: self._added(cards) for name, cards in sections.items()}
            machine.points["count_out"](table)
        self._cards, table.trace = table.cards, trace
        self._held = {section.name: list[int]() for section in self._declared} or {"main": []}

    def _added(self, cards: dict[str, int]) -> list[int]:
        return add_cards(self.table, faces(self._program, cards), self._program.layout.outside, 0)

    def _name(self, card: int) -> str:
        return self._program.names[self.table.face[card]]

    @property
    def sections(self) -> Sections:
        return {section: dict(Counter(map(self._name, cards))) for section, cards in self._held.items()}

    def problems(self) -> list[DeckProblem]:
        problems = list(self._sort())
        for card in (None, *{self.table.face[card]: card for card in self._cards}.values()):
            for rules in self._checks[card is not None]:
                problems += self._breaches(rules, card)
        return problems

    def bans_on(self, names: list[str]) -> Iterator[DeckProblem]:
        bans = [rules for rules in self._checks[True] if rules[0].is_ban]
        for card in self._added(dict.fromkeys(names, 1)) if names and bans else ():
            yield from (problem for rules in bans for problem in self._breaches(rules, card))

    def _sort(self) -> Iterator[DeckProblem]:
        """A card under no heading goes to the first section that says it holds it, or else to the first plain one."""
        choosing_first = sorted(self._declared, key=lambda each: not each.holds)
        for heading, cards in self._listed.items():
            for card in cards:
                fitting = [each.name for each in choosing_first if not each.holds or self._ask(each, self._cards, card)]
                section = heading or next(iter([*fitting, *self._held]))
                self._held[section].append(card)
                if self._declared and section not in fitting:
                    says = f"It does not belong in the {spaced(section)}."
                    yield DeckProblem(reason(self._program.rules.built_in.deck.origin, says), self._name(card))

    def _breaches(self, rules: tuple[Rule, ...], card: int | None) -> Iterator[DeckProblem]:
        arguments = (self._cards, card, *(self._held[section.name] for section in self._declared))
        name = None if card is None else self._name(card)
        try:
            rows = self._ask(("breaches", rules), *arguments)
        except GameError as error:
            if error.diagnostics[0].code != "run-time":
                raise
            yield DeckProblem(worded(rules[0].origin, self._program.rules), None, is_undecided=True)
            return
        for rule in (self._program.rule_of[row[SHAPE]] for row in rows):
            figures = self._ask(("figures", rule), *arguments) if ("figures", rule) in self._machine.points else None
            yield DeckProblem(
                worded(rule.origin, self._program.rules),
                name,
                tuple(figures) if figures and None not in figures else None,
            )

    def _ask(self, point: Hashable, *arguments: Any) -> Any:
        with blaming(self._program):
            return self._machine.points[point](self.table, *arguments)
