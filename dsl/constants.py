"""Works out, before play, the values that are plain numbers or truths."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

from . import limits
from .ruleset import RuleSet, Value
from .tree import TRUE, Const, Expr, Op, Read, Var

FOLDS: dict[str, Callable[..., Any]] = {
    "add": operator.add, "subtract": operator.sub, "multiply": operator.mul, "divide": operator.floordiv,
    "remainder": operator.mod, "equal": operator.eq, "unequal": operator.ne, "less": operator.lt,
    "at_most": operator.le, "greater": operator.gt, "at_least": operator.ge, "larger": max, "smaller": min,
    "count": len, "list": lambda *items: items, "join": operator.add, "in": lambda item, among: item in among,
}  # fmt: skip
_LOGIC: dict[str, Callable[..., Any]] = {
    "not": operator.not_,
    "and": lambda *parts: all(parts),
    "or": lambda *parts: any(parts),
    "if": lambda holds, then, otherwise: then if holds else otherwise,
}
_ADJUSTMENTS = {"at_least": "larger", "at_most": "smaller"}


class UsualValues:
    """A value as the layers set it for everyone. Cards, seats and conditions are exceptions, and are left out."""

    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._known: dict[Value, Any] = {}

    def of(self, value: Value) -> int | None:
        """None unless it is a number or a truth that is known before play."""
        is_plain = value.type.kind in ("number", "boolean") and (value.by_seat or not value.parameters)
        known: int | None = self._value(value) if is_plain else None
        return known

    def worked_out(self, expr: Expr) -> Any:
        match expr:
            case Const(known):
                return known
            case Read(Value() as value, args) if not args or (value.by_seat and isinstance(args[0], Var)):
                return self._value(value)
            case Op("seats") if len(self._rules.players) == 1:
                return tuple(range(self._rules.players[0]))
            case Op(name, args) if name in FOLDS or name in _LOGIC:
                return _applied(name, *map(self.worked_out, args))
        return None

    def _value(self, value: Value) -> Any:
        if value not in self._known:
            self._known[value] = None  # for one that reads itself
            known = self.worked_out(value.body)
            adjusting = (rule for rule in self._rules.rules if rule.target is value and rule.holder == "game")
            for rule in sorted(adjusting, key=lambda rule: (rule.rank, rule.step_of_fold, rule.order)):
                if rule.condition == TRUE:
                    operand, name = self.worked_out(rule.operand), _ADJUSTMENTS.get(rule.operation, rule.operation)
                    known = operand if name == "set" else _applied(name, known, operand)
            self._known[value] = known
        return self._known[value]


def _applied(name: str, *operands: Any) -> Any:
    if None in operands or (name in ("divide", "remainder") and not operands[1]):
        return None
    result = (FOLDS.get(name) or _LOGIC[name])(*operands)
    size, most = (len(result), limits.LIST_ITEMS) if isinstance(result, tuple) else (result, limits.LARGEST_NUMBER)
    return None if isinstance(size, int) and abs(size) > most else result
