"""Works out, before play, the values that are plain numbers or truths."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from . import operations as ops
from .operations import Unknown
from .ruleset import Rule, RuleSet, Value
from .tree import TRUE, Const, Expr, Op, Read, Var


def evaluate(expr: Expr, given: Callable[[Expr], Any]) -> Any:
    """`given` has the value of each part that cannot be folded. Either may raise `Unknown`."""
    if isinstance(expr, Const):
        return expr.value
    if not (isinstance(expr, Op) and expr.operation.fold):
        return given(expr)
    values = (evaluate(arg, given) for arg in expr.args)
    if expr.operation is ops.IF:
        return evaluate(expr.args[1 if next(values) else 2], given)
    if expr.operation.lazy:
        return all(values) if expr.operation is ops.AND else any(values)
    return expr.operation.folded(*values)


class Constants:
    """Works out what is the same throughout a game. `definition` writes out a read of a value, where it can."""

    def __init__(self, definition: Callable[[Read], Expr | None], players: int | None) -> None:
        self._definition = definition
        self._players = players
        self._known: dict[Read, Any] = {}

    def worked_out(self, expr: Expr) -> Any:
        """None unless it is known before play."""
        with suppress(Unknown):
            return evaluate(expr, self._given)

    def _given(self, expr: Expr) -> Any:
        if isinstance(expr, Read) and expr not in self._known:
            self._known[expr] = None  # for a value that reads itself
            self._known[expr] = (body := self._definition(expr)) and self.worked_out(body)
        if isinstance(expr, Read) and self._known[expr] is not None:
            return self._known[expr]
        if self._players and ops.operation_of(expr) is ops.SEATS:
            return tuple(range(self._players))
        raise Unknown


class UsualValues(Constants):
    """A value as the layers set it for everyone. Cards, seats and conditions are exceptions, and are left out."""

    def __init__(self, rules: RuleSet) -> None:
        super().__init__(self._adjusted, rules.players[0] if len(rules.players) == 1 else None)
        self._rules = rules

    def of(self, value: Value) -> int | None:
        """None unless it is a number or a truth that is known before play."""
        is_plain = value.type.kind in ("number", "boolean") and (value.by_seat or not value.parameters)
        return self.worked_out(Read(value, (), value.type)) if is_plain else None

    def _adjusted(self, read: Read) -> Expr | None:
        value = read.subject
        if not isinstance(value, Value) or (read.args and not (value.by_seat and isinstance(read.args[0], Var))):
            return None
        expr, adjusting = value.body, (rule for rule in self._rules.rules if rule.target is value)
        for rule in sorted(adjusting, key=lambda rule: rule.precedence):
            expr = rule.adjusted(expr) if _always_holds(rule) and not self._is_set_aside(rule) else expr
        return expr

    def _is_set_aside(self, rule: Rule) -> bool:
        against = (each for each in self._rules.rules if each.kind == "forbid" and each.target is rule.firing)
        return rule.firing is not None and any(_always_holds(each) and rule.yields_to(each.rank) for each in against)


class _FixedValues(UsualValues):
    """Only the values to which no card, seat or condition makes an exception."""

    def _adjusted(self, read: Read) -> Expr | None:
        is_fixed = all(_always_holds(rule) for rule in self._rules.rules if rule.target is read.subject)
        return super()._adjusted(read) if is_fixed else None


def switched_off(rules: RuleSet) -> set[str]:
    """The libraries' rules that their options leave with nothing to do."""
    fixed, lent = _FixedValues(rules), {each.name for each in rules.merged.of("rule") if each.library}
    ours = (rule for rule in rules.rules if rule.origin.history and rule.origin.name in lent)
    return {rule.origin.name for rule in ours if fixed.worked_out(rule.condition) in (False, 0)}


def _always_holds(rule: Rule) -> bool:
    return rule.holder == "game" and rule.condition == TRUE
