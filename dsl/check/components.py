"""Checks enums, zones, counters, attributes and values."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from .. import limits, parser
from .. import operations as ops
from ..diagnostics import fault
from ..layers.circumstances import number_range
from ..layers.habits import refill_of
from ..layers.merge import Definition
from ..reading.nodes import Fields, Text
from ..ruleset import Counter, Dimension, Enum, Event, Parameter, Value, Visibility, Zone
from ..tree import Const, Expr, Var
from ..types import BOOLEAN, CARD, CARDS, NONE, NUMBER, NUMBERS, PLAYER, Type, list_of
from . import lookup_tables, signatures
from .expressions import check, infer
from .rules import name_of
from .scope import Scope

if TYPE_CHECKING:
    from .checker import Checker

_DIMENSIONS = {"player": PLAYER, "team": NUMBER, "card": CARD}
_EMPTY = {"number": 0, "boolean": False, "list": ()}


def player_count(node: Text | Fields) -> tuple[range, int]:
    if isinstance(node, Fields):
        given = {key: node.required(key).number() for key in node}
        low = given.get("min", given.get("default", 2))
        counts, default = range(low, given.get("max", limits.PLAYERS) + 1), given.get("default", low)
    else:
        counts = number_range(node)
        default = counts[0]
    if default not in counts or counts[0] < 1 or counts[-1] > limits.PLAYERS:
        help = f"Keep between 1 and {limits.PLAYERS} players, with the default in the range."
        raise fault(
            "limit" if max(counts.stop - 1, default) > limits.PLAYERS else "bad-value",
            "No game can have this many players.",
            node.span,
            help,
        )
    return counts, default


def declare_enum(definition: Definition, checker: Checker) -> Enum:
    origin, words = checker.origin_of(definition), definition.body.texts("is")
    if len(words) == 1 and ".." in words[0]:
        return Enum(origin, (), NUMBER)
    seen: set[str] = set()
    for word in words:
        if not word.isidentifier():
            help = (
                "Use letters, digits and underscores, starting with a letter. For numbers, write a range such as 1..9."
            )
            raise fault("bad-value", f"`{word}` cannot be a word of an enum.", word.span, help)
        if word in seen:
            raise fault("duplicate", f"`{word}` is listed twice.", word.span, "Remove one.")
        seen.add(word)
    if not words:
        raise fault("bad-value", "This enum has no words.", definition.span, "List them, as in [red, green].")
    kind = Type("enum", definition.name)
    return Enum(origin, tuple(map(str, words)), kind, Const(tuple(range(len(words))), list_of(kind)))


def complete_enum(enum: Enum, definition: Definition, checker: Checker) -> None:
    if not enum.members:
        enum.values = check(parser.expression(definition.body.texts("is")[0]), checker.scope_of(definition), NUMBERS)


def _dimensions(definition: Definition, checker: Checker) -> tuple[tuple[Dimension, ...], Visibility]:
    body, enums = definition.body, checker.rules.enums
    per: list[Dimension] = []
    for name in body.texts("per"):
        if name in enums:
            per.append(Dimension(name.lower(), enums[name].type, enums[name]))
        elif name not in _DIMENSIONS:
            raise checker.unknown("index", name_of(name), [*_DIMENSIONS, *enums])
        elif name == "card" and per:
            raise fault("misplaced", "`card` comes first in `per`, and once.", name.span, "Move it to the front.")
        else:
            per.append(Dimension(str(name), _DIMENSIONS[name]))
    visible = body.text("visible")
    if visible == "owner" and not any(each.name in _DIMENSIONS for each in per):
        help = "Add `per: player`, or choose `everyone` or `nobody`."
        raise fault("bad-value", f"`{definition.name}` belongs to nobody.", body.required("visible").span, help)
    return tuple(per), cast(Visibility, str(visible or "everyone"))


def declare_zone(definition: Definition, checker: Checker) -> Zone:
    return Zone(checker.origin_of(definition), *_dimensions(definition, checker))


def check_zone(zone: Zone, definition: Definition, checker: Checker) -> None:
    scope = checker.scope_of(definition)
    if starts := definition.body.text("starts"):
        if zone.per:
            help = "Start the cards in one shared zone, and deal them in the first phase."
            raise fault("misplaced", "Only a shared zone can start with cards.", starts.span, help)
        zone.starts = check(parser.expression(starts), scope, CARDS)
    refill = checker.things.get(refill_of(definition.name))
    if "refill" in definition.body and isinstance(refill, Event):
        zone.refill = None if "up_to" in definition.body.fields("refill") else refill
        if [var.type for var in checker.resolved(refill).variables] != [each.type for each in zone.per]:
            message = f"`{refill.name}` needs a parameter for each index of `{definition.name}`, and no others."
            raise fault("type", message, refill.origin.span, "Leave the brackets out, to keep those that it has.")
    zone.in_piles = definition.body.flag("in_piles")
    if zone.in_piles and (zone.visible != "everyone" or any(each.name != "player" for each in zone.per)):
        help = "Make it `visible: everyone`, and either shared or `per: player`."
        raise fault("misplaced", "This zone cannot lie in piles.", definition.body.key("in_piles").span, help)
    if holds := definition.body.text("holds"):
        card = Var("card", CARD, never_none=True)
        zone.holds = card, check(parser.expression(holds), scope.binding(card), BOOLEAN)


def declare_counter(definition: Definition, checker: Checker) -> Counter:
    per, visible = _dimensions(definition, checker)
    indices = tuple(Var(dimension.name, dimension.type, never_none=True) for dimension in per)
    return Counter(checker.origin_of(definition), per, visible, indices, definition.body.flag("quiet"))


def complete_counter(counter: Counter, definition: Definition, checker: Checker) -> None:
    body, scope = definition.body, checker.scope_of(definition).binding(*counter.indices)
    written, starts = body.text("type"), body.text("starts")
    counter.type = signatures.named_type(parser.type_name(written), scope) if written else NUMBER
    if starts and not written:
        counter.starts = infer(parser.expression(starts), scope)
        counter.type = counter.starts.type
        if NONE in (counter.type, counter.type.item):
            raise fault("type", "This does not show what the counter holds.", starts.span, "Add its `type`.")
    elif starts:
        counter.starts = checker.setting(starts, scope, counter.type)
    else:
        counter.starts = Const(_EMPTY.get(counter.type.kind), counter.type)  # type: ignore[arg-type]


def check_counter(counter: Counter, definition: Definition, checker: Checker) -> None:
    counter.resets = tuple(checker.event(name_of(name)) for name in definition.body.texts("resets"))
    if zones := definition.body.texts("kept_in"):
        if not counter.per or counter.per[0].name != "card":
            raise fault("misplaced", "`kept_in` is for a counter on a card.", zones[0].span, "Add `per: card`.")
        counter.kept_in = checker.zones(zones)


def complete_attribute(value: Value, definition: Definition, checker: Checker) -> None:
    written = definition.body.required("type")
    if definition.name in ("name", "text", "copies", "draft", "rules", "each", "replaces", "applies"):
        raise fault(
            "redefined", f"Every card already has `{definition.name}`.", definition.span, "Choose another name."
        )
    kind = signatures.named_type(parser.type_name(written), checker.scope_of(definition))
    if (kind.item or kind).kind not in ("number", "boolean", "text", "enum"):
        help = "Use number, die, boolean, text or an enum. For what changes in play, use a counter with `per: card`."
        raise fault("type", f"{str(kind).capitalize()} cannot be printed on a card.", written.span, help)
    as_attribute(value, kind)


def as_attribute(value: Value, kind: Type) -> Value:
    card = Var("card", CARD, never_none=True)
    value.parameters, value.type, value.is_attribute = (Parameter(card),), kind, True
    value.body = ops.PRINTED(card, type=kind, about=value)
    return value


def complete_value(value: Value, definition: Definition, checker: Checker) -> None:
    body, scope = definition.body, checker.scope_of(definition)
    required = value.type if value in checker.built_in_values.values() else None
    if required and [each.name.id for each in definition.parameters or ()] != ["player"]:
        raise fault(
            "type",
            f"`{definition.name}` is read for each player.",
            definition.span,
            f"Write `{definition.name}(player)`.",
        )
    value.parameters = signatures.parameters(definition.parameters or (), scope)
    if definition.name in checker.by_seat and not value.parameters:
        scope.names["player"] = player = Var("player", PLAYER, never_none=True)
        value.parameters, value.by_seat = (Parameter(player),), True
    if written := body.text("type"):
        required = required or signatures.named_type(parser.type_name(written), scope)
    if required:
        value.type = required
        checker.mark_complete(value)  # so that it may read itself
    if "cases" in body:
        value.body = lookup_tables.table(body, value, scope, required)
    elif by := body.text("by"):
        raise fault("misplaced", "`by` says what a table looks up.", by.span, "Add `cases`, or remove it.")
    elif "is" in body:
        value.body = (
            checker.setting(body.required("is"), scope, required) if required else _inferred(body.required("is"), scope)
        )
    else:
        raise fault(
            "missing-key", f"`{definition.name}` needs `is`.", definition.span, "Add `is`, with its expression."
        )
    value.type = required or value.body.type
    if NONE in (value.type, value.type.item):
        raise fault(
            "type", "This does not show what the value holds.", definition.span, "Write it with `is` and `type`."
        )


def _inferred(written: Text, scope: Scope) -> Expr:
    is_truth = written.truth is not None and written not in scope.checker.words
    return Const(written.truth, BOOLEAN) if is_truth else infer(parser.expression(written), scope)
