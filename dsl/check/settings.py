"""Turns `settings` into adjustments, and finds layers that set one value differently."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING

from ..diagnostics import fault
from ..layers.changes import Change, in_order, warn_if_idle
from ..layers.merge import Merged, settings_of
from ..layers.stack import Layer, Rank
from ..reading.nodes import Fields, Text, content
from ..reading.typography import in_quotes
from ..ruleset import Origin, Rule, Setting, Value
from ..tree import TRUE, Const
from .rules import name_of, seat_test, target_scope
from .scope import Scope

if TYPE_CHECKING:
    from .checker import Checker


class Settings:
    """Checks what the upper layers give for the game's settings, and turns each into a rule that adjusts a value."""

    def __init__(self, checker: Checker) -> None:
        self._checker = checker
        self._changes: dict[tuple[Value, object], list[Change]] = defaultdict(list)  # by value, and by when they hold

    def check(self) -> None:
        checker = self._checker
        self._note_rules()
        for layer in checker.merged.layers[1:]:
            for name, bodies in settings_of(layer):
                with checker.catching():
                    self._add_all(name, bodies, layer)
        for (value, when), changes in self._changes.items():
            what = f"`{value.origin.name}`"
            ordered, definition = in_order(what, changes, checker.report), checker.merged.named.get(value.origin.name)
            if (
                definition
                and when is None
                and not checker.selection.varies(definition.name)
                and sum(rule.target is value for rule in checker.rules.rules) == len(changes)
            ):
                first = Change("defined", definition.layer, definition.span, value.body, definition.builds_on)
                warn_if_idle(
                    what, [first, *(each for each in ordered if each.layer.rank != Rank.SETTING)], checker.report
                )

    def _note_rules(self) -> None:
        """A layer's rule with `set` can disagree with another layer just as a setting can."""
        for rule in self._checker.rules.rules:
            definition = self._checker.merged.named.get(rule.origin.name)
            if rule.adjustment == "set" and rule.holder == "game" and definition and definition.layer.rank:
                assert isinstance(rule.target, Value)
                body = definition.body
                said = rule.operand if isinstance(rule.operand, Const) else content(body.get("set", body))
                when = (
                    None
                    if rule.condition == TRUE
                    else repr([content(body[key]) for key in ("if", "text", "applies") if key in body])
                )
                change = Change("set", definition.layer, body.get("set", body).span, said, definition.builds_on)
                self._changes[rule.target, when].append(change)

    def _add_all(self, name: Text, bodies: list[Fields], layer: Layer) -> None:
        """Of the settings that hold, one with a scope prevails over one without, and one for a seat over both."""
        plain = [body for body in bodies if not body.fields("applies")]
        if len(plain) > 1:
            written = in_quotes(f"[{', '.join(body.prose('is') for body in plain)}]")
            help = f"Give all but one an `applies`. If the value is a list, put it in quotes: {written}"
            raise fault("duplicate", f"`{name}` is set more than once.", plain[1].span, help)
        admitted = [
            (body, builds_on)
            for body in bodies
            if (builds_on := self._checker.selection.admit(name, body, layer)) is not None
        ]
        for_seats = [entry for entry in admitted if "seat" in entry[0].fields("applies")]
        for_all = sorted(
            (entry for entry in admitted if "seat" not in entry[0].fields("applies")),
            key=lambda entry: "applies" in entry[0],
        )
        for position, (body, builds_on) in enumerate([*for_all[-1:], *for_seats]):
            self._add(name, body, layer, builds_on, position)

    def _add(self, name: Text, body: Fields, layer: Layer, builds_on: frozenset[str], position: int) -> None:
        checker = self._checker
        value = checker.adjustable(name_of(name), "setting")
        if value is None:
            return
        if value.is_attribute:
            raise fault("misplaced", f"`{name}` is an attribute of cards.", name.span, "Change a card under `errata`.")
        rank, applies = Rank.LOCKED if body.flag("locked") else layer.rank, body.fields("applies")
        origin = Origin(str(name), layer.name, layer.rank, name.span, body.prose("says"))
        order = (layer.rank, len(builds_on), layer.name, position)
        rule = Rule(origin, "value", value, "game", rank, rank, order, adjustment="set")
        rule.operand = checker.setting(
            body.required("is"), target_scope(rule, Scope(checker, origin, rank)), value.type
        )
        if "seat" in applies:
            rule.condition = seat_test(rule, applies, checker.rules.players)
        checker.rules.rules.append(rule)
        checker.rules.settings.append(Setting(layer, body, rule))
        said = rule.operand if isinstance(rule.operand, Const) else content(body["is"])
        self._changes[value, applies.get("seat") and str(applies["seat"])].append(
            Change("set", layer, name.span, said, builds_on)
        )


def differing_by_seat(merged: Merged) -> set[str]:
    """The values that a setting or a rule changes for some seats only."""
    changes = [([name], body) for layer in merged.layers for name, bodies in settings_of(layer) for body in bodies]
    changes += [(rule.body.texts("value"), rule.body) for rule in merged.of("rule")]
    return {name for names, body in changes if "seat" in body.fields("applies") for name in names}
