"""Finds, before play, where an expression reads something that a player cannot see."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from .. import operations as ops
from .. import tree as t
from ..ruleset import Counter, Event, RuleSet, Value, Zone
from ..source import Span
from ..tree import Const, Expr, Op, Query, Read, Var
from ..types import CARD, ZONE
from .blocks import bodies, statements, working_zones

Secret = Zone | Counter


def is_hidden(place: Secret) -> bool:
    """From someone. A pile shows its top, which is the card that rules read."""
    return place.visible in ("owner", "nobody")


class _Outline(NamedTuple):
    """All that matters here about a value."""

    hidden_in: Zone | None = None  # of cards or a zone: one that the viewer cannot look into
    is_viewers: bool = False  # it is the viewer, or a card in one of the viewer's zones


_Names = Mapping[Expr, _Outline]


class Sight:
    """What one game's expressions read. With `doubt`, a card that could be anywhere counts as hidden."""

    def __init__(self, rules: RuleSet, doubt: bool) -> None:
        self._rules = rules
        self._unknown = _Outline(rules.built_in.outside if doubt else None)
        self._found: dict[object, list[Secret]] = {}
        self._adjustments: dict[object, list[Expr]] = defaultdict(list)
        hiding = ((rule, zone) for _, rule, zones in working_zones(rules) for zone in zones if is_hidden(zone))
        # What a card can adjust from a hidden zone, other than about itself
        self._in_hiding = {rule.target: zone for rule, zone in hiding if t.THIS not in t.free_variables(rule.condition)}
        self._sources: dict[Var, Expr] = {}  # each variable's value, or the list that it was taken from
        for rule in rules.rules:
            self._adjustments[rule.target] += [rule.condition, rule.operand] if rule.kind == "value" else []
            self._sources |= {pick.var: pick.source for pick in rule.each}
        for owner, block in bodies(rules):
            picks = [each.pick for each in owner.parameters if each.pick] if isinstance(owner, Event) else []
            self._sources |= {pick.var: pick.source for pick in picks}
            for statement in statements(block):
                match statement:
                    case t.Choose(pick=t.Pick(var, source)) | t.For(_, var, source) | t.Assign(_, Var() as var, source):
                        self._sources[var] = source

    def secrets_in(self, expr: Expr, viewer: Expr | None = None, seen: Sequence[Var] = ()) -> list[Secret]:
        """The hidden counters that `expr` reads, and the zones of whose cards it reads more than their backs.

        `viewer` may read what is their own, and with none anything hidden counts. The cards in `seen` are in view.
        """
        names: dict[Expr, _Outline] = dict.fromkeys(seen, _Outline())
        return list(self._secrets(expr, names | {viewer: _Outline(is_viewers=True)} if viewer else names))

    def legality(self, event: Event, given: int = 0) -> Iterator[tuple[Expr, Span]]:
        """All that decides whether an action is offered, whatever cards are in play, and where each is written."""
        picks = [each.pick for each in event.parameters[given:] if each.pick]
        yield event.condition, event.origin.span
        yield from ((part, pick.span) for pick in picks for part in (pick.source, pick.such_that))
        restrictions = (rule for rule in self._rules.rules if rule.kind == "forbid" and rule.target is event)
        yield from ((rule.condition, rule.origin.span) for rule in restrictions if rule.holder == "game")

    def _secrets(self, expr: Expr, names: _Names) -> Iterator[Secret]:
        match expr:
            case Query(_, var, (source, *_)):
                names = {**names, var: self._outline(source, names)}
            case Op(ops.OR, (Op(ops.GREATER, (Op(ops.COUNT, (counted,)), Const(0))), *rest)):
                empty = self._outline(counted, {}).hidden_in  # by the time that the rest is read
                yield from (each for part in rest for each in self._secrets(part, names) if each is not empty)
                expr = counted
            case Read(Counter() as counter, args) if not self._is_seen(counter, args, names):
                yield counter
            case Op(ops.PRINTED | ops.FACE, (cards,)) | Op(ops.IN, (Op(ops.CARD_NAMED), cards)):
                yield from filter(None, [self._outline(cards, names).hidden_in])
            case Read(Value() as called, args) | Op(ops.CAN, args, about=t.Question(called)):
                yield from self._secrets_of(called, tuple(self._outline(arg, names) for arg in args))
        for arg in getattr(expr, "args", ()):
            yield from self._secrets(arg, names)

    def _secrets_of(self, called: Value | Event, args: tuple[_Outline, ...]) -> list[Secret]:
        if (called, args) not in self._found:
            found = self._found[called, args] = []  # and so for a value that reads itself
            names: _Names = dict(zip((each.var for each in called.parameters), args, strict=False))
            if isinstance(called, Value):
                found += filter(None, [self._in_hiding.get(called)])
            parts = (
                [called.body] if isinstance(called, Value) else [part for part, _ in self.legality(called, len(args))]
            )
            reads = (each for part in (*parts, *self._adjustments[called]) for each in self._secrets(part, names))
            found += dict.fromkeys(reads)
        return self._found[called, args]

    def _outline(self, expr: Expr, names: _Names) -> _Outline:
        if isinstance(expr, Var | Op) and expr in names:
            return names[expr]
        if isinstance(expr, Const) or (expr.type.item or expr.type) not in (CARD, ZONE):
            is_team = isinstance(expr, Read) and expr.subject is self._rules.built_in.team
            is_holder = is_team or ops.operation_of(expr) in (ops.CONTROLLER, ops.OWNER)
            return _Outline(is_viewers=is_holder and self._outline(t.walk(expr)[1], names).is_viewers)
        match expr:
            case Read(Zone() as zone, args):
                return _Outline(None if self._is_seen(zone, args, names) else zone, self._is_own(zone, args, names))
            case Var() if expr in self._sources:
                return self._outline(self._sources[expr], {**names, expr: _Outline()})
            case Query(kind, var, (source, _, by)):
                outline = self._outline(source, names)
                return self._outline(by, {**names, var: outline}) if kind in ("list", "flatten") else outline
            case Op(operation, args) if operation not in (ops.CARD_NAMED, ops.ARGUMENT):
                given = args[:1] if operation is ops.WITHOUT else args
                parts = [self._outline(arg, names) for arg in given if (arg.type.item or arg.type) in (CARD, ZONE)]
                hidden_in = next((part.hidden_in for part in parts if part.hidden_in), None)
                return _Outline(hidden_in, bool(parts) and all(part.is_viewers for part in parts))
        return _Outline() if expr is t.THIS or isinstance(expr, Op) else self._unknown

    def _is_own(self, place: Secret, indices: tuple[Expr, ...], names: _Names) -> bool:
        owners = (index for index, each in zip(indices, place.per, strict=False) if each.enum is None)
        return self._outline(next(owners, t.NOTHING), names).is_viewers

    def _is_seen(self, place: Secret, indices: tuple[Expr, ...], names: _Names) -> bool:
        return not is_hidden(place) or (place.visible == "owner" and self._is_own(place, indices, names))
