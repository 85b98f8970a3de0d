"""Lowers expressions to the machine's operations, working out at once whatever is already known."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ....dsl import limits
from ....dsl import tree as t
from ....dsl.constants import FOLDS
from ....dsl.ruleset import Counter, Event, Value, Zone
from ....dsl.tree import Const, Expr, Op, Query, Read, Var, number
from ....dsl.types import BOOLEAN, CARD, NUMBER, NUMBERS, PLAYER, PLAYERS, TEXT, ZONE, list_of
from ...program.layout import Slots, on_card
from ..ir import op
from . import legality, queries, values

if TYPE_CHECKING:
    from .builder import Code

_NEVER_NONE = {*FOLDS, "active", "next", "seat", "zone_of", "roll", "sum", "largest", "smallest", "fit"}
_NEVER_NONE |= {"variety", "plus", "times", "abs", "position", "zone_at", "record", "within", "seat_number"}
_LONGEST_CONSTANT_RANGE = 1000


def constant(expr: Expr, code: Code, within: tuple[Value, ...] = ()) -> object:
    """The value of an expression that is the same throughout a game, or else None."""
    if isinstance(expr, Read) and isinstance(expr.subject, Value) and expr.subject not in within:
        memory = code.lowering.constants
        if expr not in memory:
            folded = values.folded(expr.subject, expr.args, code)
            memory[expr] = folded and constant(folded, code, (*within, expr.subject))
        return memory[expr]
    if isinstance(expr, Op) and expr.name == "seats":
        return tuple(range(code.lowering.players))
    if isinstance(expr, Op) and (expr.name in FOLDS or expr.name in ("range", "if", "not", "and", "or")):
        parts = [constant(arg, code, within) for arg in expr.args]
        known = tuple(Const(part, arg.type) for part, arg in zip(parts, expr.args, strict=True))  # type: ignore[arg-type]
        expr = t.NOTHING if None in parts else _fold(Op(expr.name, known, expr.type))
    return expr.value if isinstance(expr, Const) else None


def may_be_none(expr: Expr) -> bool:
    if expr.type.kind in ("list", "boolean"):
        return False
    match expr:
        case Const(value):
            return value is None
        case Var():
            return not expr.never_none
        case Read(subject):
            return not isinstance(subject, Zone)
        case Op("if", (_, then, otherwise)):
            return may_be_none(then) or may_be_none(otherwise)
    return not (isinstance(expr, Op) and expr.name in _NEVER_NONE)


def may_be_zone_contents(lowered: Expr) -> bool:
    """A zone's own list is the only one that ever changes."""
    if not isinstance(lowered, Op) or lowered.type.item != CARD:
        return False
    return (
        any(map(may_be_zone_contents, lowered.args[1:]))
        if lowered.name == "if"
        else lowered.name in ("contents", "call")
    )


def lower(expr: Expr, code: Code) -> Expr:
    match expr:
        case Const(str(text)):
            return Const(code.lowering.string(text), TEXT)
        case Const() | Var():
            return expr
        case Query(args=(source, t.TRUE, _)) if queries.is_filter(expr):
            return lower(code.kept(source), code)
        case Query():
            return queries.as_call(expr, code)
        case Read(Value() as value, args):
            return values.read(value, args, code)
        case Read(Counter() as counter, args):
            return op("counter", expr.type, slot(counter, args, code))
        case Read(Zone() as zone, args) if expr.type == ZONE:
            return slot(zone, args, code)
        case Read(Zone() as zone, args):
            return _cards_in_all(zone, args, code)
        case Op(name) if name in _SPECIAL and (special := _SPECIAL[name](expr, code)) is not None:
            return lower(special, code)
    return _fold(t.rebuilt(expr, lambda arg: lower(arg, code)))


def _fold(expr: Expr) -> Expr:
    assert isinstance(expr, Op)
    name, args = expr.name, expr.args
    known: list[Any] = [arg.value for arg in args if isinstance(arg, Const)]
    match name, args:
        case "and", _:
            kept = t.conjuncts(expr)
            return t.all_of(*kept[: kept.index(t.FALSE) + 1]) if t.FALSE in kept else t.all_of(*kept)
        case "or", _:
            return t.any_of(*args)
        case "not", (operand,):
            return t.negated(operand)
        case "if", (Const(holds), then, otherwise):
            return then if holds else otherwise
        case ("plus" | "add", (other, Const(0))) | ("plus", (Const(0), other)) | ("times", (other, Const(1))) if (
            not may_be_none(other)
        ):
            return other
        case "greater" | "unequal", (Op("count", (items,)), Const(0)):
            return op("not_empty", BOOLEAN, items)
        case "equal", (Op("count", (items,)), Const(0)):
            return t.negated(op("not_empty", BOOLEAN, items))
        case "count", (Op("distinct", (items,)),):
            return op("variety", NUMBER, items)
        case "not_empty", (Const(items),):
            return Const(bool(items), BOOLEAN)
        case "equal" | "unequal", (left, right) if left.type.kind == "event" and not known:
            return Op(name, (op("event_id", NUMBER, left), op("event_id", NUMBER, right)), BOOLEAN)
    if len(known) < len(args) or (None in known and name not in ("equal", "unequal")):
        return _guard_overflow(expr)
    if name == "range" and known[1] - known[0] < _LONGEST_CONSTANT_RANGE:
        return Const(tuple(range(known[0], known[1] + 1)), NUMBERS)
    fold = FOLDS.get({"plus": "add", "times": "multiply"}.get(name, name))
    if fold is None or (name in ("divide", "remainder") and not known[1]):
        return expr
    result = fold(*known)
    return (
        op("fit", NUMBER, Const(result, NUMBER))
        if isinstance(result, int) and abs(result) > limits.LARGEST_NUMBER
        else Const(result, expr.type)
    )


def _guard_overflow(expr: Op) -> Expr:
    """`plus`, `minus` and `times` are the forms that need no check."""
    unchecked = {"add": "plus", "subtract": "minus", "multiply": "times"}.get(expr.name)
    if unchecked is None:
        return expr
    plain = Op(unchecked, expr.args, NUMBER)
    return plain if _bits(plain) < 63 else op("fit", NUMBER, plain)


def _bits(expr: Expr) -> int:
    match expr:
        case Const(int(value)):
            return value.bit_length()
        case Op("count" | "variety" | "position" | "within"):
            return 24
        case Op("plus" | "minus", args):
            return max(map(_bits, args)) + 1
        case Op("times", args):
            return sum(map(_bits, args))
        case Op("if", (_, *branches)):
            return max(map(_bits, branches))
    return 64


def slot(family: Zone | Counter, args: tuple[Expr, ...], code: Code) -> Expr:
    """The number of a zone or counter, or of the first that has these indices."""
    layout = code.lowering.layout
    slots: Slots[Any] = layout.zones if isinstance(family, Zone) else layout.counters
    extents = slots.extents[family]
    index: Expr = number(0)
    rest = list(args[on_card(family) :])
    for dimension, extent in zip(family.per[on_card(family) :], extents, strict=True):
        given = lower(rest.pop(0), code) if rest else number(extent.start)
        if dimension.type == NUMBER and not (isinstance(given, Const) and given.value in extent):
            given = op("within", NUMBER, given, number(extent.start), number(extent.stop - 1), about=family.origin.name)
        index = op(
            "plus",
            NUMBER,
            op("times", NUMBER, index, number(len(extent))),
            op("plus", NUMBER, given, number(-extent.start)) if extent.start else given,
        )
    offset = slots.offsets[family]
    if on_card(family):
        offset += slots.shared
        index = op("plus", NUMBER, op("times", NUMBER, args[0], number(slots.per_card)), index)
    found = lower(op("plus", NUMBER, index, number(offset)), code)
    return Const(found.value, ZONE) if isinstance(found, Const) else op("zone_at", ZONE, found)


def _cards_in_all(zone: Zone, args: tuple[Expr, ...], code: Code) -> Expr:
    if on_card(zone) and not args:
        return op("cards_on_cards", list_of(CARD), about=zone)
    count = 1
    for extent in code.lowering.layout.zones.extents[zone][len(args) - on_card(zone) :]:
        count *= len(extent)
    return op("cards_in", list_of(CARD), slot(zone, args, code), number(count))


def _membership(expr: Op, code: Code) -> Expr | None:
    """A card knows where it is, so nothing need be searched."""
    item, among = expr.args
    if item.type != CARD or (may_be_none(lower(item, code)) and not isinstance(item, Var)):
        return None
    there = op("zone_of", ZONE, item)
    present = t.test("unequal", item, Const(None, CARD)) if may_be_none(lower(item, code)) else t.TRUE
    match among:
        case Op("contents", (zone,)):
            return t.all_of(present, t.test("equal", there, zone))
        case Read(Zone() as family, args):
            return t.all_of(present, Op("zone_in", (there, *args), BOOLEAN, family))
    return None


def _zone_in(expr: Op, code: Code) -> Expr:
    assert isinstance(expr.about, Zone)
    kind = code.lowering.layout.zones.families.index(expr.about)
    if len(expr.args) == 1 and not may_be_none(expr.args[0]):
        return t.test("equal", op("zone_kind", NUMBER, expr.args[0]), number(kind))
    return op("zone_is", BOOLEAN, expr.args[0], number(kind), *expr.args[1:])


def _seats(expr: Op, code: Code) -> Expr | None:
    features = code.features
    fixed = {"seats": True, "players": not features.losers, "turn_order": features.fixed_order}[expr.name]
    return Const(tuple(range(code.lowering.players)), PLAYERS) if fixed else None


def _neighbour(expr: Op, code: Code) -> Expr | None:
    count = code.lowering.players
    tables = {
        "next": tuple((seat + 1) % count for seat in range(count)),
        "order_from": tuple(tuple((seat + step) % count for step in range(count)) for seat in range(count)),
    }
    return op("look_up", expr.type, *expr.args, about=tables[expr.name]) if code.features.fixed_order else None


def _card_named(expr: Op, code: Code) -> Expr | None:
    name, names = expr.args[0], [card.name for card in code.lowering.rules.cards]
    if code.features.unique_cards and isinstance(name, Const) and name.value in names:
        return Const(names.index(str(name.value)), CARD)
    return None


def _printed(expr: Op, code: Code) -> Expr:
    face = expr.args[0] if code.features.unique_cards else op("face", NUMBER, expr.args[0])
    return op("attribute", expr.type, face, about=expr.about)


def _can(expr: Op, code: Code) -> Expr:
    assert isinstance(expr.about, Event)
    return legality.can(expr.about, expr.args, code.lowering)


def _where_known(expr: Op, code: Code) -> Expr:
    variables = t.free_variables(expr.args[0])
    routine = code.lowering.routine(object(), code.origin, variables, lambda inner: inner.give(expr.args[0]))
    return op("or_none", expr.type, *variables, about=routine)


def _is_out(expr: Op, code: Code) -> Expr | None:
    return None if code.features.losers else t.FALSE


def _seat(expr: Op, code: Code) -> Expr:
    seat = lower(expr.args[0], code)
    if isinstance(seat, Const) and seat.value in range(code.lowering.players):
        return Const(seat.value, PLAYER)
    return op("within", PLAYER, seat, number(0), number(code.lowering.players - 1), about="seat")


_SPECIAL: dict[str, Callable[[Op, Code], Expr | None]] = {
    **dict.fromkeys(["seats", "players", "turn_order"], _seats),
    **dict.fromkeys(["next", "order_from"], _neighbour),
    "in": _membership,
    "zone_in": _zone_in,
    "card_named": _card_named,
    "printed": _printed,
    "can": _can,
    "where_known": _where_known,
    "is_out": _is_out,
    "seat": _seat,
    "count": lambda expr, code: queries.aggregate(expr, code),
    "sum": lambda expr, code: queries.aggregate(expr, code),
}
