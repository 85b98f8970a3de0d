"""Turns `settings` into adjustments, and finds layers that set one value differently."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING

from ..diagnostics import fault
from ..layers.changes import Change, in_order, warn_if_idle
from ..layers.merge import Merged
from ..layers.stack import Layer, Rank
from ..reading.nodes import Fields, Text, content, long_form
from ..ruleset import Origin, Rule, Value
from ..tree import TRUE, Const
from .rules import name_of, seat_test, target_scope
from .scope import Scope

if TYPE_CHECKING:
    from .checker import Checker


def check_settings(checker: Checker) -> None:
    changes: dict[tuple[Value, object], list[Change]] = defaultdict(list)
    for layer in checker.merged.layers[1:]:
        for settings in layer.section("settings"):
            for name, node in settings.entries():
                with checker.catching():
                    _set(name, long_form(node, "is"), layer, checker, changes)
    for rule in checker.rules.rules:
        definition = checker.merged.named.get(rule.origin.name)
        if rule.operation == "set" and rule.holder == "game" and definition and "set" in definition.body:
            assert isinstance(rule.target, Value)
            body = definition.body
            said = rule.operand if isinstance(rule.operand, Const) else content(body["set"])
            condition = None if rule.condition == TRUE else (body.prose("if"), str(content(body.fields("applies"))))
            if definition.layer.rank != Rank.MAIN:
                changes[rule.target, condition].append(
                    Change("set", definition.layer, body["set"].span, said, definition.builds_on)
                )
    for (value, when), made in changes.items():
        ordered = in_order(f"`{value.origin.name}`", made, checker.report)
        definition = checker.merged.named.get(value.origin.name)
        adjusters = [rule for rule in checker.rules.rules if rule.target is value]
        if definition and when is None and len(adjusters) == len(made):
            first = Change("defined", definition.layer, definition.span, value.body, definition.builds_on)
            warn_if_idle(
                f"`{value.origin.name}`",
                [first, *(each for each in ordered if each.layer.rank != Rank.SETTING)],
                checker.report,
            )


def _set(
    name: Text, body: Fields, layer: Layer, checker: Checker, changes: dict[tuple[Value, object], list[Change]]
) -> None:
    builds_on = checker.selection.admit(name, body, layer)
    value = None if builds_on is None else checker.adjustable(name_of(name), "setting")
    if value is None or builds_on is None:
        return
    if value.is_attribute:
        raise fault("misplaced", f"`{name}` is an attribute of cards.", name.span, "Change a card under `errata`.")
    rank = Rank.LOCKED if body.flag("locked") else layer.rank
    origin = Origin(str(name), layer.name, layer.rank, name.span, body.prose("says"))
    rule = Rule(
        origin, "value", value, "game", rank, rank, (layer.rank, len(builds_on), layer.name, 0), operation="set"
    )
    rule.operand = checker.setting(body.required("is"), target_scope(rule, Scope(checker, origin, rank)), value.type)
    applies = body.fields("applies")
    if "seat" in applies:
        rule.condition = seat_test(rule, applies)
    checker.rules.rules.append(rule)
    said = rule.operand if isinstance(rule.operand, Const) else content(body["is"])
    changes[value, applies.get("seat") and str(applies["seat"])].append(
        Change("set", layer, name.span, said, builds_on)
    )


def differing_by_seat(merged: Merged) -> set[str]:
    """The values that a setting or a rule changes for some seats only."""
    settings = (entry for layer in merged.layers for section in layer.section("settings") for entry in section.items())
    changes = [([name], node) for name, node in settings if isinstance(node, Fields)]
    changes += [([*rule.body.texts("value")], rule.body) for rule in merged.of("rule")]
    return {name for names, body in changes if "seat" in body.fields("applies") for name in names}
