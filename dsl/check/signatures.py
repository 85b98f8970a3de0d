"""Checks types as they are written, parameters, and the choices that fill them."""

from __future__ import annotations

from collections.abc import Sequence

from .. import limits
from .. import operations as ops
from .. import syntax as s
from ..diagnostics import fault
from ..ruleset import Parameter
from ..tree import TRUE, Expr, Pick, Var, number
from ..types import (
    BOOLEAN,
    CARD,
    CARDS,
    DIE,
    EVENT,
    NONE,
    NUMBER,
    PLAYER,
    PLAYERS,
    TEXT,
    ZONE,
    Type,
    list_of,
)
from . import expressions
from .scope import Scope

_TYPES = {"number": NUMBER, "die": DIE, "boolean": BOOLEAN, "text": TEXT, "player": PLAYER, "card": CARD}
_TYPES |= {"zone": ZONE, "event": EVENT, "cards": CARDS, "players": PLAYERS}
_SELF_EXPLAINING = {**_TYPES, "n": NUMBER, "amount": NUMBER}


def named_type(written: s.TypeName, scope: Scope) -> Type:
    known = _TYPES | {name: enum.type for name, enum in scope.checker.rules.enums.items()}
    if written.name.id not in known:
        raise scope.checker.unknown("type", written.name, known)
    found = known[written.name.id]
    return list_of(found) if written.is_list and not found.item else found


def parameters(written: Sequence[s.Parameter], scope: Scope, chosen: bool = False) -> tuple[Parameter, ...]:
    """Check parameters and bind them in `scope`. Those of an action are `chosen`."""
    checked: list[Parameter] = []
    for each in written:
        if each.name.id in scope.names:
            help = "Rename it. An action already has `player`, the one who takes it."
            raise fault("duplicate", f"There is already a parameter called `{each.name.id}`.", each.name.span, help)
        if each.pick and not chosen:
            help = f"Give its type instead, as in `{each.name.id} as card`."
            raise fault("misplaced", "Only an action's parameters are chosen with `in`.", each.name.span, help)
        if checked and chosen and each.default is None and not (checked[-1].pick and checked[-1].pick.sizes is None):
            help = "Put single choices first, then at most one set, then those with defaults."
            raise fault("misplaced", "This parameter comes too late to be chosen.", each.name.span, help)
        checked.append(_parameter(each, scope, chosen))
        scope.names[each.name.id] = checked[-1].var
    return tuple(checked)


def _parameter(written: s.Parameter, scope: Scope, chosen: bool) -> Parameter:
    if written.pick:
        choice = pick(written.pick, scope)
        return Parameter(choice.var, pick=choice)
    name, enums = written.name, scope.checker.rules.enums
    enum = (
        enums.get(written.type.name.id)
        if written.type
        else {key.lower(): each for key, each in enums.items()}.get(name.id)
    )
    kind = named_type(written.type, scope) if written.type else enum.type if enum else _SELF_EXPLAINING.get(name.id)
    default = expressions.infer(written.default, scope, kind) if written.default else None
    kind = kind or (default.type if default and NONE not in (default.type, default.type.item) else None)
    if kind is None:
        help = f"Write `{name.id} as TYPE`, with a type such as `player`, `card` or `number`."
        raise fault("type", f"The type of `{name.id}` is not given.", name.span, help)
    if default and written.default:
        default = expressions.convert(default, kind, written.default.span)
        return Parameter(Var(name.id, kind), default)
    var = Var(name.id, kind, never_none=True)
    if not chosen:
        return Parameter(var)
    if (enum is None or kind.item) and kind != PLAYER:
        help = f"Write `{name.id} in LIST`, as in `card in player.hand`."
        raise fault("type", f"Nothing says what `{name.id}` is chosen from.", name.span, help)
    return Parameter(var, pick=Pick(var, enum.values if enum else ops.PLAYERS_LEFT(), name.span))


def pick(written: s.Pick, scope: Scope, optional: bool = False) -> Pick:
    scope, name, span = scope.without_chance(), written.name.id, written.source.span
    query = s.as_query(written.source)
    source, item = expressions.items(query or written.source, scope)
    if item.kind in ("card text", "event", "none"):
        raise fault("type", f"A player cannot choose from {source.type}.", span, "Offer cards, players or numbers.")
    if written.quantity is None:
        return Pick(Var(name, item, never_none=not optional), source, span)
    var = Var(name, list_of(item))
    such_that = expressions.check(written.such_that, scope.binding(var), BOOLEAN) if written.such_that else TRUE
    return Pick(var, source, span, _sizes(written.quantity, scope), such_that)


def _sizes(quantity: s.Expression, scope: Scope) -> tuple[Expr, Expr]:
    match quantity:
        case s.Name(_, "any" | "some" as word):
            return number(int(word == "some")), number(limits.LIST_ITEMS)
        case s.Binary(_, low, "..", high):
            return expressions.check(low, scope, NUMBER), expressions.check(high, scope, NUMBER)
    exactly = expressions.check(quantity, scope, NUMBER)
    return exactly, exactly
