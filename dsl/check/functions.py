"""The built-in names and functions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from .. import syntax as s
from ..diagnostics import fault
from ..ruleset import RuleSet, Value
from ..source import Span
from ..tree import ACTIVE, FALSE, NOTHING, TRUE, Const, Expr, Op, Query, Read, Var, filtered, negated, number, test
from ..types import BOOLEAN, CARD, CARD_TEXT, CARDS, EVENT, NUMBER, NUMBERS, PLAYER, PLAYERS, TEXT, ZONE, Type, list_of
from . import expressions
from .scope import Scope

_CONSTANTS: dict[str, Expr] = {
    "true": TRUE,
    "false": FALSE,
    "none": NOTHING,
    "game_over": FALSE,  # the game's end stops every loop
    "active": ACTIVE,
    "players": Op("players", (), PLAYERS),
    "seats": Op("seats", (), PLAYERS),
    "winners": Op("winners", (), PLAYERS),
    "turn_order": Op("turn_order", (), PLAYERS),
    "cards": Op("cards", (), CARDS),
}

ITEM = Type("none", "item")  # in a form below: whatever its list holds
LIST = list_of(ITEM)
_Form = tuple[str, tuple[Type, ...], Type]
_FORMS: dict[str, list[_Form]] = {
    "count": [("count", (LIST,), NUMBER)],
    "first": [("first", (LIST,), ITEM), ("first_few", (LIST, NUMBER), LIST)],
    "last": [("last", (LIST,), ITEM), ("last_few", (LIST, NUMBER), LIST)],
    "top": [("last", (LIST,), ITEM), ("top_few", (LIST, NUMBER), LIST)],
    "bottom": [("first", (LIST,), ITEM), ("first_few", (LIST, NUMBER), LIST)],
    "only": [("only", (LIST,), ITEM)],
    "distinct": [("distinct", (LIST,), LIST)],
    "reversed": [("reversed", (LIST,), LIST)],
    "position": [("position", (LIST, ITEM), NUMBER)],
    "random": [("random", (LIST,), ITEM), ("random_few", (LIST, NUMBER), LIST)],
    "roll": [("roll", (NUMBER,), NUMBER)],
    "sum": [("sum", (NUMBERS,), NUMBER)],
    "max": [("largest", (NUMBERS,), NUMBER), ("larger", (NUMBER, NUMBER), NUMBER)],
    "min": [("smallest", (NUMBERS,), NUMBER), ("smaller", (NUMBER, NUMBER), NUMBER)],
    "abs": [("abs", (NUMBER,), NUMBER)],
    "next": [("next", (PLAYER,), PLAYER)],
    "turn_order": [("order_from", (PLAYER,), PLAYERS)],
    "zone": [("zone_of", (CARD,), ZONE)],
    "controller": [("controller", (CARD,), PLAYER)],
    "owner": [("owner", (CARD,), PLAYER)],
    "parent": [("parent", (EVENT,), EVENT)],
    "cancelled": [("cancelled", (EVENT,), BOOLEAN)],
}
_Special = Callable[[str, s.Expression, Scope], Expr]


def call(name: s.Name, arguments: Sequence[s.Expression], scope: Scope, span: Span) -> Expr:
    if not arguments and name.id in _CONSTANTS:
        return _CONSTANTS[name.id]
    if len(arguments) == 1 and name.id in _OF_ONE:
        return _OF_ONE[name.id](name.id, arguments[0], scope)
    if len(arguments) == 2 and name.id == "has":
        return _has(arguments[0], arguments[1], scope)
    for operation, parameters, result in _FORMS.get(name.id, []):
        if len(parameters) == len(arguments):
            if name.id in ("random", "roll"):
                expressions.require_chance(scope, span)
            return _apply(operation, parameters, result, arguments, scope)
    forms = [", ".join("item" if kind == ITEM else kind.noun for kind in form[1]) for form in _FORMS.get(name.id, [])]
    if not forms and name.id not in _CONSTANTS:
        forms = ["card, keyword" if name.id == "has" else "…"]
    help = " or ".join(f"`{name.id}({form})`" for form in forms) or f"`{name.id}` alone"
    raise fault("type", f"`{name.id}` is given the wrong number of arguments.", span, f"Write {help}.")


def _apply(
    operation: str, parameters: Sequence[Type], result: Type, nodes: Sequence[s.Expression], scope: Scope
) -> Expr:
    if parameters[0] != LIST:
        checks = (partial(expressions.check, node, scope, kind) for node, kind in zip(nodes, parameters, strict=True))
        args = expressions.each(*checks)
        return Op(operation, args, result)
    source, item = expressions.items(nodes[0], scope)
    actual = {ITEM: item, LIST: source.type}
    rest = (
        expressions.check(node, scope, actual.get(kind, kind))
        for node, kind in zip(nodes[1:], parameters[1:], strict=True)
    )
    return Op(operation, (source, *rest), actual.get(result, result))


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
    return Query(name, var, parts, var.type if name in ("highest", "lowest") else list_of(var.type))  # type: ignore[arg-type]


def _same(name: str, node: s.Expression, scope: Scope) -> Expr:
    source, _ = expressions.items(node, scope)
    return test("at_most", Op("count", (Op("distinct", (source,), source.type),), NUMBER), number(1))


def _seat(name: str, node: s.Expression, scope: Scope) -> Expr:
    given = expressions.infer(node, scope)
    if given.type == PLAYER:
        return Op("seat_number", (given,), NUMBER)
    return Op("seat", (expressions.convert(given, NUMBER, node.span),), PLAYER)


def _side(name: str, node: s.Expression, scope: Scope) -> Expr:
    """A player's opponents or teammates, in turn order from that player."""
    player, other = expressions.check(node, scope, PLAYER), Var("other", PLAYER, never_none=True)
    team = scope.checker.resolved(scope.checker.rules.built_in.team)
    rivals = test("unequal", Read(team, (other,), NUMBER), Read(team, (player,), NUMBER))
    wanted = rivals if name == "opponents" else test("and", negated(rivals), test("unequal", other, player))
    return filtered(other, Op("order_from", (player,), PLAYERS), wanted)


def _card(name: str, node: s.Expression, scope: Scope) -> Expr:
    scope.checker.check_card_name(node)
    return Op("card_named", (expressions.check(node, scope, TEXT),), CARD)


def _current(name: str, node: s.Expression, scope: Scope) -> Expr:
    if not isinstance(node, s.Name):
        raise fault("type", "`current` takes the name of an event.", node.span, "Write `current(attack)`.")
    event = scope.checker.event(node)
    return Op("current", (), Type("event", event.name), event)


def _printed(name: str, node: s.Expression, scope: Scope) -> Expr:
    read = expressions.infer(node, scope)
    if not (isinstance(read, Read) and isinstance(read.subject, Value) and read.subject.is_attribute):
        raise fault("type", "`printed` takes a card's attribute.", node.span, "Write `printed(card.power)`.")
    return Op("printed", read.args, read.type, read.subject)


def _copies(name: str, node: s.Expression, scope: Scope) -> Expr:
    """In a deck rule, how many of the deck's cards are the same as this one."""
    built_in = scope.checker.rules.built_in
    if scope.event is not built_in.deck:
        raise fault("misplaced", "`copies` belongs in a deck rule.", node.span, "Here, use `count(c in LIST where …)`.")
    return copies(expressions.check(node, scope, CARD), scope)


def copies(card: Expr, scope: Scope) -> Expr:
    built_in, other = scope.checker.rules.built_in, Var("other", CARD, never_none=True)
    title = scope.checker.resolved(built_in.title)
    same = test("equal", Read(title, (other,), title.type), Read(title, (card,), title.type))
    return Op("count", (filtered(other, built_in.deck.variables[0], same),), NUMBER)


def copied(expr: Expr, rules: RuleSet) -> Expr | None:
    """The card, if the expression is `copies(card)`."""
    match expr:
        case Op("count", (Query(args=(_, Op("equal", (_, Read(subject, (card,)))), _)),)):
            return card if subject is rules.built_in.title else None
    return None


def _has(card: s.Expression, word: s.Expression, scope: Scope) -> Expr:
    known = scope.checker.keywords | scope.checker.ability_kinds
    if not isinstance(word, s.Literal) or not isinstance(word.value, str):
        raise fault("type", "`has` takes a keyword in quotes.", word.span, 'Write `card.has("Flying")`.')
    if word.value not in known:
        raise scope.checker.unknown("keyword or kind of ability", s.Name(word.span, word.value), known)
    text = Read(scope.checker.rules.built_in.text, (expressions.check(card, scope, CARD),), CARD_TEXT)
    return test("has", text, Const(word.value, TEXT))


_OF_ONE: dict[str, _Special] = {
    **dict.fromkeys(["any", "all"], _quantifier),
    **dict.fromkeys(["highest", "lowest", "all_highest", "sorted"], _ranked),
    **dict.fromkeys(["opponents", "teammates"], _side),
    "same": _same,
    "seat": _seat,
    "card": _card,
    "current": _current,
    "printed": _printed,
    "copies": _copies,
}
NAMES = frozenset([*_CONSTANTS, *_FORMS, *_OF_ONE, "has"])
