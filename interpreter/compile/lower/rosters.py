"""Indexes the rules that are looked up in play, by what holds them and by where they work."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ....dsl.layers.stack import Rank
from ....dsl.ruleset import Rule
from ...runtime.table import Record
from ..ir import Group

if TYPE_CHECKING:
    from .lowering import Lowering

Posting = tuple[int, frozenset[int] | None]  # a rule's shape, and the kinds of zone that it names for itself


@dataclass(frozen=True, slots=True)
class Standing:
    """What orders a rule among others."""

    rule: Rule
    rank: int
    step: int  # of a value's fold
    position: int  # in the files


@dataclass(frozen=True, slots=True)
class Roster:
    """A group's rules, by what holds them."""

    always: list[Record]
    for_players: list[int]
    by_text: dict[int, list[Posting]]
    lasting: frozenset[int]
    is_granted: bool  # some can come to be on a card that does not print them
    judges_itself: (
        bool  # they change `text` or `active`, and whether they hold is judged without any card's such change
    )
    zones: frozenset[int] | None  # all that any of its card rules can work in, if that is known
    slots: list[int] | None  # the same zones one by one, if none of them is on a card


class Rosters:
    def __init__(self, lowering: Lowering) -> None:
        self._lowering = lowering
        rules, shapes = lowering.rules, lowering.rule_shapes
        self._places = {
            rule: (index, position)
            for index, text in enumerate(rules.texts)
            for position, rule in enumerate(text.rules)
        }
        self.active_in = [lowering.layout.kinds(card.active_in) for card in rules.cards] if rules.texts else []
        self._any_active_in = frozenset[int]().union(*self.active_in)
        self.standings = {
            shapes[rule]: Standing(rule, rule.rank, rule.step_of_fold, position)
            for position, rule in enumerate(sorted(rules.rules, key=lambda rule: rule.order))
        }
        self.abilities: dict[tuple[int, int], list[Posting]] = defaultdict(list)  # by text and kind
        for rule, (text, _) in self._places.items():
            if rule.ability:
                self.abilities[text, lowering.string(rule.ability)].append(self._posting(rule))

    def _posting(self, rule: Rule) -> Posting:
        lowering = self._lowering
        zones = lowering.rules.zones if rule.target is lowering.built_in.deck else rule.works_in
        return lowering.rule_shapes[rule], lowering.layout.kinds(zones) if zones else None

    def of(self, group: Group) -> Roster:
        lowering, features = self._lowering, self._lowering.features
        held: dict[str, list[int]] = defaultdict(list)
        for shape, rule in group.rules.items():
            held[rule.holder].append(shape)
        by_text: dict[int, list[Posting]] = defaultdict(list)
        for rule in sorted(filter(self._places.__contains__, group.rules.values()), key=self._places.__getitem__):
            by_text[self._places[rule][0]].append(self._posting(rule))
        zones = self._any_active_in.union(*(own or () for postings in by_text.values() for _, own in postings))
        return Roster(
            [(shape, None, None, 0) for shape in held["game"]],
            held["player"],
            dict(by_text),
            frozenset(held["lasting"]),
            not features.granted.isdisjoint(by_text),
            next(iter(group.rules.values())).target in (lowering.built_in.active, lowering.built_in.text),
            None if features.wakes_cards else zones,
            None if features.wakes_cards else lowering.layout.shared_zones(zones),
        )

    def wakes_in(self) -> list[frozenset[int]]:
        """By face, the kinds of zone in which a card may set one of its printed rules to work."""
        lowering, found = self._lowering, []
        anywhere = lowering.layout.kinds(lowering.rules.zones)
        for card, usual in zip(lowering.rules.cards, self.active_in, strict=False):
            printed = [] if card.text is None else lowering.rules.texts[card.text].rules
            zones = [self._posting(rule)[1] or usual for rule in printed if not rule.ability]
            found.append(anywhere if zones and lowering.features.wakes_cards else frozenset[int]().union(*zones))
        return found

    def text_changers(self) -> Group | None:
        """The one group whose rules change cards' text, if it can be looked up without reading any changed text."""
        changes = self._lowering.about("value", self._lowering.built_in.text)
        if {rule.rank for rule in changes} != {Rank.CARD}:
            return None
        group = self._lowering.group(changes)
        return None if self.of(group).is_granted else group
