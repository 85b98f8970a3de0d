"""Indexes the rules that are looked up in play, by what holds them and by where they work."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ....dsl import operations as ops
from ....dsl.layers.stack import Rank
from ....dsl.ruleset import Event, Rule, Value
from ....dsl.tree import THIS, YOU, Expr, Op
from ....dsl.types import CARD, PLAYER
from ...program import Group, Standing, shapes

if TYPE_CHECKING:
    from .lowering import Lowering


class Groups:
    """Tells the program where each rule and each card's text works, and makes one `Group` for each list of rules."""

    def __init__(self, lowering: Lowering) -> None:
        self._lowering = lowering
        rules, program, kinds = lowering.rules, lowering.program, lowering.layout.kinds
        self._made: dict[tuple[Rule, ...], Group] = {}
        self._places = {rule: (text, at) for text, each in enumerate(rules.texts) for at, rule in enumerate(each.rules)}
        for position, rule in enumerate(sorted(rules.rules, key=lambda rule: rule.order)):
            zones = rules.zones if rule.target is rules.built_in.deck else rule.works_in
            standing = Standing(rule, kinds(zones) if zones else None, rule.rank, rule.step_of_fold, position)
            program.standings[lowering.rule_shapes[rule]] = standing
        for rule, (text, _) in self._places.items():
            if rule.ability:
                program.abilities.setdefault((text, program.string(rule.ability)), []).append(
                    lowering.rule_shapes[rule]
                )
        program.active_in = [kinds(card.active_in) for card in rules.cards] if rules.texts else []
        self._any_active_in = frozenset[int]().union(*program.active_in)
        for card, usual in zip(rules.cards, program.active_in, strict=False):
            printed = [] if card.text is None else rules.texts[card.text].rules
            own = [self._zones(rule) or usual for rule in printed if not rule.ability]
            anywhere = own and lowering.features.wakes_cards
            program.wakes_in.append(kinds(rules.zones) if anywhere else frozenset[int]().union(*own))

        # They can stand for all changes of text only if they can be looked up without reading any changed text.
        changes = lowering.about("value", rules.built_in.text)
        if {rule.rank for rule in changes} == {Rank.CARD} and not self.of(changes).is_granted:
            program.text_changers = self.of(changes)

    def _zones(self, rule: Rule) -> frozenset[int]:
        return self._lowering.program.standings[self._lowering.rule_shapes[rule]].zones or frozenset()

    def of(self, rules: Sequence[Rule]) -> Group:
        if (key := tuple(rules)) not in self._made:
            self._made[key] = self._group(rules)
        return self._made[key]

    def _group(self, rules: Sequence[Rule]) -> Group:
        lowering, features, shape_of = self._lowering, self._lowering.features, self._lowering.rule_shapes
        held: dict[str, list[int]] = defaultdict(list)
        for rule in rules:
            held[rule.holder].append(shape_of[rule])
        printed = sorted(filter(self._places.__contains__, rules), key=self._places.__getitem__)
        by_text: dict[int, list[int]] = {}
        for rule in printed:
            by_text.setdefault(self._places[rule][0], []).append(shape_of[rule])
        zones = self._any_active_in.union(*map(self._zones, printed))
        target = rules[0].target
        sets_aside = isinstance(target, Event) and target.kind == "firing"
        return Group(
            shapes=frozenset(map(shape_of.__getitem__, rules)),
            always=[(shape, None, None, 0) for shape in held["game"]],
            for_players=held["player"],
            by_text=by_text,
            lasting=frozenset(held["lasting"]),
            by_age=rules[0].kind == "value",
            subjects={shape_of[rule]: at for rule in rules if (at := _subject_field(rule, rule.condition))},
            is_granted=not features.granted.isdisjoint(by_text),
            judges_itself=sets_aside or target in (lowering.built_in.active, lowering.built_in.text),
            sets_aside=sets_aside,
            zones=None if features.wakes_cards else zones,
            slots=None if features.wakes_cards else lowering.layout.shared_zones(zones),
        )


def _subject_field(rule: Rule, condition: Expr) -> int | None:
    """If an adjustment's condition opens as `card == this` does, the field of its row that holds the second."""
    if not (isinstance(rule.target, Value) and rule.target.parameters and rule.holder != "game"):
        return None
    subject = rule.target.parameters[0].var
    held = {THIS: shapes.THIS, YOU: shapes.YOU} | {var: at for at, var in enumerate(rule.captures, shapes.CAPTURES)}
    match ops.conjuncts(condition):
        case [Op(ops.EQUAL, sides), *_] if subject in sides and subject not in held and subject.type in (CARD, PLAYER):
            return next((at for var, at in held.items() if var in sides), None)
    return None
