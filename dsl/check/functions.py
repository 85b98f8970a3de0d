"""The built-in names and functions."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from .. import operations as ops
from .. import syntax as s
from ..diagnostics import fault
from ..operations import ITEM, LIST, Operation
from ..ruleset import RuleSet, Value
from ..source import Span
from ..tree import FALSE, NOTHING, TRUE, Const, Expr, Op, Query, Read, Var, filtered, number
from ..types import BOOLEAN, CARD, CARD_TEXT, NUMBER, PLAYER, TEXT, Type, list_of
from . import expressions, groups
from .scope import Scope

if TYPE_CHECKING:
    from .checker import Checker

_CONSTANTS = {"true": TRUE, "false": FALSE, "none": NOTHING, "game_over": FALSE}  # the game's end stops every loop
_FORMS: dict[str, list[Operation]] = defaultdict(list)
for _operation in ops.DECLARED.values():
    for _name in _operation.spelt.split():
        _FORMS[_name].append(_operation)
_Special = Callable[[str, s.Expression, Scope], Expr]


def call(name: s.Name, arguments: Sequence[s.Expression], scope: Scope, span: Span) -> Expr:
    if not arguments and name.id in _CONSTANTS:
        return _CONSTANTS[name.id]
    if len(arguments) == 1 and name.id in _OF_ONE:
        return _OF_ONE[name.id](name.id, arguments[0], scope)
    if len(arguments) == 2 and name.id == "has":
        return _has(arguments[0], arguments[1], scope)
    if name.id in groups.FORMS:
        return groups.call(name.id, arguments, scope, span)
    forms = []
    for operation in _FORMS.get(name.id, []):
        if len(operation.types) == len(arguments):
            if operation.effect == "chance":
                expressions.require_chance(scope, span)
            return _apply(operation, arguments, scope)
        forms.append(", ".join("item" if kind is ITEM else kind.noun for kind in operation.types))
    if not forms and name.id not in _CONSTANTS:
        forms = ["card, keyword" if name.id == "has" else "…"]
    help = " or ".join(f"`{name.id}({form})`" for form in forms if form) or f"`{name.id}` alone"
    raise fault("type", f"`{name.id}` is given the wrong number of arguments.", span, f"Write {help}.")


def _apply(operation: Operation, nodes: Sequence[s.Expression], scope: Scope) -> Expr:
    pairs = list(zip(nodes, operation.types, strict=True))
    if LIST not in operation.types[:1]:
        return operation(*expressions.each(*(partial(expressions.check, node, scope, kind) for node, kind in pairs)))
    source, item = expressions.items(nodes[0], scope)
    actual = {ITEM: item, LIST: source.type}
    return operation(source, *(expressions.check(node, scope, actual.get(kind, kind)) for node, kind in pairs[1:]))


def _query(name: str, node: s.Expression, scope: Scope) -> tuple[Var, tuple[Expr, Expr, Expr]]:
    if query := s.as_query(node):
        return expressions.query_parts(query, scope)
    source, item = expressions.items(node, scope)
    var = Var("item", item, never_none=True)
    return var, (source, TRUE, var)


def _quantifier(name: str, node: s.Expression, scope: Scope) -> Expr:
    var, (source, where, by) = _query(name, node, scope)
    if by is not var or (name == "all" and where == TRUE):
        raise fault(
            "type", f"`{name}` tests a `where`, and has no `by`.", node.span, f"Write `{name}(c in LIST where …)`."
        )
    return Query("any" if name == "any" else "all", var, (source, where, var), BOOLEAN)


def _ranked(name: str, node: s.Expression, scope: Scope) -> Expr:
    var, parts = _query(name, node, scope.without_chance())
    if parts[2].type.kind not in ("number", "enum", "boolean"):
        message = f"`{name}` ranks by a number or a word of an enum, not by {parts[2].type}."
        raise fault("type", message, node.span, f"Write `{name}(c in LIST by c.rank)`.")
    if name == "all_lowest":
        name, parts = "all_highest", (*parts[:2], ops.SUBTRACT(number(0), parts[2]))
    return Query(name, var, parts, var.type if name in ("highest", "lowest") else list_of(var.type))  # type: ignore[arg-type]


def _same(name: str, node: s.Expression, scope: Scope) -> Expr:
    source, _ = expressions.items(node, scope)
    return ops.AT_MOST(ops.COUNT(ops.DISTINCT(source)), number(1))


def _seat(name: str, node: s.Expression, scope: Scope) -> Expr:
    given = expressions.infer(node, scope)
    if given.type == PLAYER:
        return ops.SEAT_NUMBER(given)
    return ops.SEAT(expressions.convert(given, NUMBER, node.span))


def _side(name: str, node: s.Expression, scope: Scope) -> Expr:
    return side(name, expressions.check(node, scope, PLAYER), scope.checker)


def side(name: str, player: Expr, checker: Checker, among: Expr | None = None) -> Expr:
    """A player's opponents or teammates, in turn order from that player."""
    team, other = checker.resolved(checker.rules.built_in.team), Var("other", PLAYER, never_none=True)
    rivals = ops.UNEQUAL(Read(team, (other,), NUMBER), Read(team, (player,), NUMBER))
    wanted = rivals if name == "opponents" else ops.AND(ops.negated(rivals), ops.UNEQUAL(other, player))
    return filtered(other, among or ops.ORDER_FROM(player), wanted)


def _card(name: str, node: s.Expression, scope: Scope) -> Expr:
    scope.checker.check_card_name(node)
    return ops.CARD_NAMED(expressions.check(node, scope, TEXT))


def _current(name: str, node: s.Expression, scope: Scope) -> Expr:
    if not isinstance(node, s.Name):
        raise fault("type", "`current` takes the name of an event.", node.span, "Write `current(attack)`.")
    event = scope.checker.event(node)
    return ops.CURRENT(type=Type("event", event.name), about=event)


def _printed(name: str, node: s.Expression, scope: Scope) -> Expr:
    read = expressions.infer(node, scope)
    if not (isinstance(read, Read) and isinstance(read.subject, Value) and read.subject.is_attribute):
        raise fault("type", "`printed` takes a card's attribute.", node.span, "Write `printed(card.power)`.")
    return ops.PRINTED(*read.args, type=read.type, about=read.subject)


def _copies(name: str, node: s.Expression, scope: Scope) -> Expr:
    """In a deck rule, how many of the deck's cards are the same as this one."""
    built_in = scope.checker.rules.built_in
    if scope.event is not built_in.deck:
        raise fault("misplaced", "`copies` belongs in a deck rule.", node.span, "Here, use `count(c in LIST where …)`.")
    return copies(expressions.check(node, scope, CARD), scope)


def copies(card: Expr, scope: Scope) -> Expr:
    built_in, other = scope.checker.rules.built_in, Var("other", CARD, never_none=True)
    title = scope.checker.resolved(built_in.title)
    same = ops.EQUAL(Read(title, (other,), title.type), Read(title, (card,), title.type))
    return ops.COUNT(filtered(other, built_in.deck.variables[0], same))


def copied(expr: Expr, rules: RuleSet) -> Expr | None:
    """The card, if the expression is `copies(card)`."""
    match expr:
        case Op(ops.COUNT, (Query(args=(_, Op(ops.EQUAL, (_, Read(subject, (card,)))), _)),)):
            return card if subject is rules.built_in.title else None
    return None


def _has(card: s.Expression, word: s.Expression, scope: Scope) -> Expr:
    known = scope.checker.keywords | scope.checker.ability_kinds
    if not isinstance(word, s.Literal) or not isinstance(word.value, str):
        raise fault("type", "`has` takes a keyword in quotes.", word.span, 'Write `card.has("Flying")`.')
    if word.value not in known:
        raise scope.checker.unknown("keyword or kind of ability", s.Name(word.span, word.value), known)
    text = Read(scope.checker.rules.built_in.text, (expressions.check(card, scope, CARD),), CARD_TEXT)
    return ops.HAS(text, Const(word.value, TEXT))


_OF_ONE: dict[str, _Special] = {
    **dict.fromkeys(["any", "all"], _quantifier),
    **dict.fromkeys(["highest", "lowest", "all_highest", "all_lowest", "sorted"], _ranked),
    **dict.fromkeys(["opponents", "teammates"], _side),
    "same": _same,
    "seat": _seat,
    "card": _card,
    "current": _current,
    "printed": _printed,
    "copies": _copies,
}
NAMES = frozenset([*_CONSTANTS, *_FORMS, *_OF_ONE, *groups.FORMS, "has"])
