"""Types expressions."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from .. import operations as ops
from .. import syntax as s
from ..diagnostics import RuleError, fault
from ..ruleset import Zone
from ..source import Span
from ..tree import TRUE, Const, Expr, Op, Query, Read, Var, number
from ..types import BOOLEAN, CARDS, EVENT, NONE, NUMBER, TEXT, ZONE, Type, list_of
from .scope import Scope

_ARITHMETIC = {"+": ops.ADD, "-": ops.SUBTRACT, "*": ops.MULTIPLY, "/": ops.DIVIDE, "%": ops.REMAINDER, "..": ops.RANGE}
_COMPARISONS = {"==": ops.EQUAL, "<": ops.LESS, "<=": ops.AT_MOST}
_COMPARISONS |= {"!=": ops.UNEQUAL, ">": ops.GREATER, ">=": ops.AT_LEAST}


def check(node: s.Expression, scope: Scope, wanted: Type) -> Expr:
    return convert(infer(node, scope, wanted), wanted, node.span)


def convert(expr: Expr, wanted: Type, span: Span) -> Expr:
    """Where a list is wanted, a zone stands for its cards, and one item for a list of one."""
    if wanted.accepts(expr.type):
        return Const(None, wanted) if expr.type == NONE else expr
    if wanted == CARDS and expr.type == ZONE:
        return ops.CONTENTS(expr)
    if wanted.item and wanted.item.accepts(expr.type):
        return ops.ONE(expr, type=wanted)
    raise fault("type", f"This is {expr.type}, where {wanted} is needed.", span, _type_help(expr, wanted, span))


def _type_help(expr: Expr, wanted: Type, span: Span) -> str:
    written, found = span.text, expr.type
    if found.kind == "number" and (wanted == ZONE or wanted.item):
        return "To compare a number with how many there are, write `count(…)` round the zone or the list."
    if isinstance(expr, Read) and wanted == ZONE and (per := getattr(expr.subject, "per", ())):
        return f"Say which one: `{expr.subject.origin.name}[{', '.join(each.name for each in per)}]`."
    if found.item == BOOLEAN == wanted:
        return "Join the conditions with `and`, or with `or`."
    if found.item or found == ZONE:
        advice = {"boolean": f"`count({written}) > 0`", "number": f"`count({written})`"}
        return f"Write {advice.get(wanted.kind, f'`first({written})`, or go through it with `for`')}."
    if wanted == BOOLEAN:
        return f"Compare it, as in `{written} {'> 0' if found.kind == 'number' else '!= none'}`."
    conversions = {
        ("text", "card"): f"Write `card({written})`.",
        ("text", "enum"): "Write it without quotes.",
        ("number", "player"): f"Write `seat({written})`.",
        ("player", "number"): f"Write `{written}.seat`.",
        ("card", "text"): f"Write `{written}.name`.",
        ("boolean", "number"): f"Write `1 if {written} else 0`.",
    }
    return conversions.get((found.kind, wanted.kind), f"Put {wanted} here.")


def items(node: s.Expression, scope: Scope, hint: Type | None = None) -> tuple[Expr, Type]:
    """Check something to go through, and give the type of its items."""
    expr = as_list(infer(node, scope, hint))
    if expr.type.item is None:
        help = (
            f"Write `1..{node.span.text}` to count up to it."
            if expr.type.kind == "number"
            else "Give a zone or a list."
        )
        raise fault("type", f"This is {expr.type}, where a list is needed.", node.span, help)
    return expr, expr.type.item


def as_list(expr: Expr) -> Expr:
    return ops.CONTENTS(expr) if expr.type == ZONE else expr


def each(*checks: Callable[[], Expr]) -> tuple[Expr, ...]:
    """Make independent checks, so that one fault does not hide the next."""
    results, faults = [], []
    for attempt in checks:
        try:
            results.append(attempt())
        except RuleError as error:
            faults.append(error)
    if faults:
        raise RuleError(diagnostic for error in faults for diagnostic in error.diagnostics)
    return tuple(results)


def infer(node: s.Expression, scope: Scope, hint: Type | None = None) -> Expr:
    """`hint` only says which enum a word belongs to."""
    match node:
        case s.Literal(_, value):
            return Const(value, TEXT if isinstance(value, str) else NUMBER)
        case s.Dice(span, count, sides):
            require_chance(scope, span)
            return ops.DICE(number(sides), number(count))
        case s.Name() | s.Call() | s.Index() | s.Can() | s.Subsets() | s.LetIn():
            return scope.checker.reference(node, scope, hint)
        case s.ListOf(_, nodes):
            members = alike(nodes, scope, hint and hint.item)
            if members and members[0].type.item:
                raise fault("type", "A list cannot hold lists.", node.span, "Join them with `+`.")
            return ops.MAKE_LIST(*members, type=list_of(members[0].type if members else NONE))
        case s.Unary(_, "not", operand):
            return ops.negated(check(operand, scope, BOOLEAN))
        case s.Unary(_, _, operand):
            return ops.SUBTRACT(number(0), check(operand, scope, NUMBER))
        case s.Binary():
            return _binary(node, scope, hint)
        case s.Conditional(_, then, condition, otherwise):
            holds = check(condition, scope, BOOLEAN)
            branches = alike((then, otherwise), scope, hint)
            return ops.IF(holds, *branches, type=branches[0].type)
        case s.Query():
            var, (source, where, by) = query_parts(node, scope)
            by = as_list(by) if isinstance(by, Read) and isinstance(by.subject, Zone) else by
            return Query(
                "flatten" if by.type.item else "list", var, (source, where, by), list_of(by.type.item or by.type)
            )
        case s.During(_, name):
            return ops.UNEQUAL(ops.CURRENT(about=scope.checker.event(name)), Const(None, EVENT))
        case s.Is(_, subject, name):
            return ops.IS(check(subject, scope, EVENT), about=scope.checker.event(name))
    raise AssertionError(node)


def require_chance(scope: Scope, span: Span) -> None:
    if not scope.has_chance:
        help = "Roll or pick in a `do`, with `let` or into a counter, and use the result here."
        raise fault("misplaced", "Chance belongs only in statements.", span, help)


def query_parts(node: s.Query, scope: Scope) -> tuple[Var, tuple[Expr, Expr, Expr]]:
    source, item = items(node.source, scope)
    var = Var(node.variable.id, item, never_none=True)
    inner, where, by = scope.binding(var), node.where, node.by
    kept, key = each(
        lambda: check(where, inner.without_chance(), BOOLEAN) if where else TRUE,
        lambda: infer(by, inner) if by else var,
    )
    return var, (source, kept, key)


def alike(nodes: tuple[s.Expression, ...], scope: Scope, hint: Type | None) -> tuple[Expr, ...]:
    """Check expressions that must share a type. Any of them may show which enum the others are of."""
    found: dict[int, Expr] = {}

    def one(index: int) -> Expr:
        shown = next((expr.type for expr in found.values() if expr.type != NONE), hint)
        found[index] = infer(nodes[index], scope, shown)
        return found[index]

    words_last = sorted(range(len(nodes)), key=lambda index: _is_enum_word(nodes[index], scope))
    each(*(partial(one, index) for index in words_last))
    types = [found[index].type for index in words_last]
    common = max(types, key=lambda kind: (kind.item is not None, NONE not in (kind, kind.item)), default=NONE)
    common = CARDS if common.item == NONE and ZONE in types else common
    return each(*(partial(convert, found[index], common, node.span) for index, node in enumerate(nodes)))


def _binary(node: s.Binary, scope: Scope, hint: Type | None) -> Expr:
    operator, sides = node.operator, (node.left, node.right)
    if operator in ("and", "or"):
        joined = ops.AND if operator == "and" else ops.OR
        return joined(*each(*(partial(check, side, scope, BOOLEAN) for side in sides)))
    if operator in ("in", "not in"):
        return ops.negated(_membership(node, scope)) if operator == "not in" else _membership(node, scope)
    if operator in _COMPARISONS:
        return _comparison(node, scope)
    if operator in "+-":
        left, right = each(*(partial(infer, side, scope, hint) for side in sides))
        if as_list(left).type.item or as_list(right).type.item:
            lists = [kind for kind in (as_list(left).type, as_list(right).type) if kind.item]
            kind = next(
                (kind for kind in lists if kind.item != NONE), list_of(right.type) if not right.type.item else lists[0]
            )
            args = convert(left, kind, node.left.span), convert(right, kind, node.right.span)
            return (ops.JOIN if operator == "+" else ops.WITHOUT)(*args, type=kind)
        return _ARITHMETIC[operator](convert(left, NUMBER, node.left.span), convert(right, NUMBER, node.right.span))
    return _ARITHMETIC[operator](*each(*(partial(check, side, scope, NUMBER) for side in sides)))


def _is_enum_word(node: s.Expression, scope: Scope) -> bool:
    return isinstance(node, s.Name) and node.id in scope.checker.words and scope.lookup(node.id) is None


def _membership(node: s.Binary, scope: Scope) -> Expr:
    if _is_enum_word(node.left, scope):
        among, item = items(node.right, scope)
        return ops.IN(check(node.left, scope, item), among)
    member = infer(node.left, scope)
    among, item = items(node.right, scope, list_of(member.type))
    if member.type == ZONE and isinstance(among, Read) and among.type == CARDS:  # `destination in hand`
        return ops.ZONE_IN(member, *among.args, about=among.subject)
    if member.type == ZONE and isinstance(among, Op) and among.operation is ops.CONTENTS:
        return ops.EQUAL(member, among.args[0])  # of one zone, there is only itself
    scope.checker.check_spelling(among, node.left)
    if isinstance(node.right, s.ListOf):
        for option in node.right.items:
            scope.checker.check_spelling(member, option)
    return ops.IN(member if item == NONE else convert(member, item, node.left.span), among)


def _comparison(node: s.Binary, scope: Scope) -> Expr:
    left, right = alike((node.left, node.right), scope, None)
    scope.checker.check_spelling(left, node.right)
    scope.checker.check_spelling(right, node.left)
    if node.operator not in ("==", "!=") and left.type.kind not in ("number", "enum"):
        help = "Compare an attribute or a count instead."
        raise fault(
            "type", f"`{node.operator}` compares numbers or words of an enum, not {left.type}.", node.span, help
        )
    widened = set(map(ops.operation_of, (left, right)))
    names_zones = any(isinstance(side, Read) and isinstance(side.subject, Zone) for side in (left, right))
    if ops.ONE in widened or (ops.CONTENTS in widened and names_zones):
        help = "Use `in`: `card in hand`, or `destination in hand` for any zone of that name."
        raise fault("type", "This compares one thing with a list.", node.span, help)
    return _COMPARISONS[node.operator](left, right)
