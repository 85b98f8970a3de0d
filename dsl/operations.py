"""The operations of the language, each declared once. `ops.COUNT(cards)` is the expression that counts `cards`.

A declaration is all that the checker, the compiler's passes and the Python writer know of an operation. Those that only
the compiler introduces are declared in the same way, in `interpreter/program/primitives.py`.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from . import limits
from .tree import FALSE, TRUE, Const, Expr, Op
from .types import BOOLEAN, CARD, CARDS, EVENT, NONE, NUMBER, NUMBERS, PLAYER, PLAYERS, TEXT, ZONE, Type, list_of

ITEM = Type("none", "item")  # whatever the first argument holds
LIST = list_of(ITEM)
ANY = Type("none", "any")  # as a result, the type of the last argument, unless the caller gives one
DECLARED: dict[str, Operation] = {}
_LONGEST_CONSTANT_RANGE = 1000


class Unknown(Exception):
    """This cannot be worked out before play."""


@dataclass(frozen=True)
class Maybe:
    """In a signature, a type that may be `none`. So may `ITEM`, `ANY` and the items of a `LIST`, and nothing else."""

    type: Type


@dataclass(eq=False)
class Operation:
    """One thing that code can do. It evaluates its arguments from left to right, and changes no list that it is given
    unless its `effect` says so.

    It is carried out by its `python` template, or else by the runtime's function of its name. A template has `s` for
    the table, `{0}` or `{args}` for arguments, `{about}` for what it concerns, and `t` as a scratch variable.
    """

    name: str
    parameters: Sequence[Type | Maybe]  # any further arguments are taken as they come
    result: Type | Maybe = NONE
    spelt: str = ""  # the names by which rules call it
    python: str = ""
    lowered: bool = False  # the compiler turns it into other operations, so no back end meets it
    fold: Callable[..., Any] | None = None  # works it out from constants. Only one that reads no table has this
    lazy: bool = False  # after the first, an argument is evaluated only if it is needed
    effect: Literal["", "reads counters", "chance", "builds a list", "spends steps", "changes the table"] = ""
    cost: Literal["free", "", "costly"] = ""  # what is free cannot fail either. What is costly is worth keeping
    walks: bool = False  # it goes through its lists, which costs steps
    makes: int = 0  # the list that it gives costs a step for every so many items
    bits: int = 64  # that its result needs
    setter: Operation | None = None  # what assigning to it does

    def __post_init__(self) -> None:
        assert DECLARED.setdefault(self.name, self) is self, f"`{self.name}` is declared twice"
        self.gives_none = isinstance(self.result, Maybe)
        *self.types, self.type = (
            each.type if isinstance(each, Maybe) else each for each in (*self.parameters, self.result)
        )
        self.needs = [at for at, kind in enumerate(self.parameters) if _refuses_none(kind)]
        self.effect = self.effect or ("changes the table" if self.type is NONE else "")

    def __call__(self, *args: Expr, type: Type | None = None, about: object = None) -> Op:
        kind = type or self.type
        if kind is ANY:
            kind = args[-1].type
        elif kind is LIST or kind is ITEM:
            kind = args[0].type if kind is LIST else args[0].type.item or NONE
        return Op(self, args, kind, about)

    def folded(self, *values: Any) -> Any:
        """Raises `Unknown` for whatever would fail, so that it fails in play and only if it is reached."""
        if self.fold is None or any(values[at] is None for at in self.needs):
            raise Unknown
        try:
            result = self.fold(*values)
        except (ZeroDivisionError, TypeError):  # the second is a list that holds `none`
            raise Unknown from None
        size, most = (len(result), limits.LIST_ITEMS) if isinstance(result, tuple) else (result, limits.LARGEST_NUMBER)
        if isinstance(size, int) and abs(size) > most:
            raise Unknown
        return result


def _refuses_none(kind: Type | Maybe) -> bool:
    return isinstance(kind, Type) and kind.kind != "boolean" and (kind.item or kind).kind != "none"


def _range(low: int, high: int) -> tuple[int, ...]:
    if high - low >= _LONGEST_CONSTANT_RANGE:
        raise Unknown
    return tuple(range(low, high + 1))


def _present(value: object) -> object:
    if value is None:
        raise Unknown
    return value


_TWO = [NUMBER, NUMBER]

# Logic
NOT = Operation("not", [BOOLEAN], BOOLEAN, python="(not {0})", fold=operator.not_)
AND = Operation("and", [], BOOLEAN, python="({joined})", fold=lambda *parts: all(parts), lazy=True)
OR = Operation("or", [], BOOLEAN, python="({joined})", fold=lambda *parts: any(parts), lazy=True)
IF = Operation("if", [BOOLEAN], ANY, python="({1} if {0} else {2})", fold=lambda a, b, c: b if a else c, lazy=True)
EQUAL = Operation("equal", [ANY, ANY], BOOLEAN, python="({0} == {1})", fold=operator.eq, walks=True)
UNEQUAL = Operation("unequal", [ANY, ANY], BOOLEAN, python="({0} != {1})", fold=operator.ne, walks=True)
LESS = Operation("less", _TWO, BOOLEAN, python="({0} < {1})", fold=operator.lt)
AT_MOST = Operation("at_most", _TWO, BOOLEAN, python="({0} <= {1})", fold=operator.le)
GREATER = Operation("greater", _TWO, BOOLEAN, python="({0} > {1})", fold=operator.gt)
AT_LEAST = Operation("at_least", _TWO, BOOLEAN, python="({0} >= {1})", fold=operator.ge)
OPPOSITES = {LESS: AT_LEAST, AT_LEAST: LESS, GREATER: AT_MOST, AT_MOST: GREATER, EQUAL: UNEQUAL, UNEQUAL: EQUAL}

# `present` fails on `none`, and `where_known` gives `none` in place of such a failure.
PRESENT = Operation("present", [ANY], ANY, python="(op_none(s) if (t := {0}) is None else t)", fold=_present)
WHERE_KNOWN = Operation("where_known", [ANY], Maybe(ANY), lowered=True)

# Mutation testing writes this into a game's rules. It is about a function that says whether one mutant is on.
SWITCH = Operation("switch", [], BOOLEAN, python="{about}()")

# Numbers
ADD = Operation("add", _TWO, NUMBER, lowered=True, fold=operator.add)
SUBTRACT = Operation("subtract", _TWO, NUMBER, lowered=True, fold=operator.sub)
MULTIPLY = Operation("multiply", _TWO, NUMBER, lowered=True, fold=operator.mul)
DIVIDE = Operation("divide", _TWO, NUMBER, python="({0} // {1})", fold=operator.floordiv)
REMAINDER = Operation("remainder", _TWO, NUMBER, python="({0} % {1})", fold=operator.mod)
ABS = Operation("abs", [NUMBER], NUMBER, spelt="abs", python="abs({0})")
SUM = Operation("sum", [NUMBERS], NUMBER, spelt="sum", walks=True)
PRODUCT = Operation("product", [NUMBERS], NUMBER, spelt="product", walks=True)
LARGEST = Operation("largest", [NUMBERS], NUMBER, spelt="max", walks=True)
SMALLEST = Operation("smallest", [NUMBERS], NUMBER, spelt="min", walks=True)
LARGER = Operation("larger", _TWO, NUMBER, spelt="max", python="max({0}, {1})", fold=max)
SMALLER = Operation("smaller", _TWO, NUMBER, spelt="min", python="min({0}, {1})", fold=min)
LOOK_UP = Operation("look_up", [NUMBER], NUMBER, python="{about}[{0}]")

# Lists
MAKE_LIST = Operation("make_list", [], ANY, python="[{args}]", fold=lambda *items: items)
ONE = Operation("one", [ANY], LIST, python="([] if (t := {0}) is None else [t])")
RANGE = Operation("range", _TWO, NUMBERS, fold=_range, cost="costly", makes=16)
JOIN = Operation("join", [LIST, LIST], LIST, python="({0} + {1})", fold=operator.add, cost="costly", makes=16)
WITHOUT = Operation("without", [LIST, LIST], LIST, cost="costly", walks=True)
IN = Operation("in", [ANY, LIST], BOOLEAN, python="({0} in {1})", fold=lambda item, among: item in among, walks=True)
COUNT = Operation("count", [LIST], NUMBER, spelt="count", python="len({0})", fold=len, bits=24)
NTH = Operation("nth", [LIST, NUMBER], Maybe(ITEM))
FIRST = Operation("first", [LIST], Maybe(ITEM), spelt="first bottom", python="(t[0] if (t := {0}) else None)")
LAST = Operation("last", [LIST], Maybe(ITEM), spelt="last top", python="(t[-1] if (t := {0}) else None)")
ONLY = Operation("only", [LIST], Maybe(ITEM), spelt="only")
FIRST_FEW = Operation("first_few", [LIST, NUMBER], LIST, spelt="first bottom", walks=True)
LAST_FEW = Operation("last_few", [LIST, NUMBER], LIST, spelt="last", walks=True)
TOP_FEW = Operation("top_few", [LIST, NUMBER], LIST, spelt="top", walks=True)
DISTINCT = Operation("distinct", [LIST], LIST, spelt="distinct", python="[*dict.fromkeys({0})]", walks=True)
REVERSED = Operation("reversed", [LIST], LIST, spelt="reversed", python="{0}[::-1]", walks=True)
POSITION = Operation("position", [LIST, ITEM], NUMBER, spelt="position", walks=True, bits=24)
SUBSETS = Operation("subsets", [NUMBER, *_TWO], NUMBERS, cost="costly", makes=1)  # of so many items, between two sizes
SUBSET = Operation("subset", [LIST, Maybe(NUMBER)], LIST, walks=True)  # the items whose bits are set

# Combinations. A group is some of a list's items, as a number with a bit for each.
NATURAL, WILD = 1, 2  # a card's role in `groups`
DIGITS_OF_A_STRENGTH = 9
GROUPS = Operation("groups", [LIST, NUMBERS, NUMBER, NUMBER, NUMBER], NUMBERS, cost="costly", walks=True)
MEMBERS = Operation("members", [LIST, NUMBER], LIST, walks=True)
COVERS = Operation("covers", _TWO, BOOLEAN, python="(not {1} & ~{0})")
BEST_SPLIT = Operation("best_split", [NUMBERS], NUMBERS, cost="costly", walks=True)
DIGITS = Operation("digits", [NUMBERS], NUMBER)

# Chance
RANDOM = Operation("random", [LIST], Maybe(ITEM), spelt="random", effect="chance")
RANDOM_FEW = Operation("random_few", [LIST, NUMBER], LIST, spelt="random", effect="chance", walks=True, makes=1)
ROLL = Operation("roll", [NUMBER], NUMBER, spelt="roll", python="op_dice(s, {0}, 1)", effect="chance")
DICE = Operation("dice", _TWO, NUMBER, effect="chance")  # their sides, and how many

# Players
SET_ACTIVE = Operation("set_active", [PLAYER], python="s.active = {0}")
ACTIVE = Operation("active", [], PLAYER, spelt="active", python="s.active", cost="free", setter=SET_ACTIVE)
SET_TURN_ORDER = Operation("set_turn_order", [LIST])
TURN_ORDER = Operation("turn_order", [], PLAYERS, spelt="turn_order", cost="costly", setter=SET_TURN_ORDER)
ORDER_FROM = Operation("order_from", [PLAYER], PLAYERS, spelt="turn_order", cost="costly")
NEXT = Operation("next", [PLAYER], PLAYER, spelt="next")
PLAYERS_LEFT = Operation("players", [], PLAYERS, spelt="players", python="s.players")
SEATS = Operation("seats", [], PLAYERS, spelt="seats", lowered=True)
WINNERS = Operation("winners", [], PLAYERS, spelt="winners", python="s.winners")
SEAT = Operation("seat", [NUMBER], PLAYER, lowered=True)
SEAT_NUMBER = Operation("seat_number", [PLAYER], NUMBER, python="{0}")

# Cards and zones
CARDS_IN_GAME = Operation("cards", [], CARDS, spelt="cards", python="s.cards")
CARD_NAMED = Operation("card_named", [Maybe(TEXT)], Maybe(CARD), cost="costly")
FACE = Operation("face", [CARD], NUMBER, python="s.face[{0}]")  # which of the game's cards it is a copy of
PRINTED = Operation("printed", [CARD], Maybe(ANY), lowered=True)
HAS = Operation("has", [LIST, TEXT], BOOLEAN)
SET_CONTROLLER = Operation("set_controller", [CARD, Maybe(PLAYER)])
CONTROLLER = Operation(
    "controller", [CARD], Maybe(PLAYER), spelt="controller", python="s.controller[{0}]", setter=SET_CONTROLLER
)
SET_OWNER = Operation("set_owner", [CARD, Maybe(PLAYER)])
OWNER = Operation("owner", [CARD], Maybe(PLAYER), spelt="owner", python="s.owner[{0}]", setter=SET_OWNER)
ZONE_OF = Operation("zone_of", [CARD], ZONE, spelt="zone", python="s.where[{0}]")
IN_ITS_ZONE = Operation("in_its_zone", [CARD], BOOLEAN)
CONTENTS = Operation("contents", [ZONE], CARDS, python="s.zones[{0}]")  # the zone's own list, which moves change
ZONE_IN = Operation("zone_in", [Maybe(ZONE)], BOOLEAN, lowered=True)
ZONE_INDEX = Operation("zone_index", [ZONE], Maybe(ANY), python="PLACES[{0}].indices.get({about})")

# Events
CAN = Operation("can", [], BOOLEAN, lowered=True)
CURRENT = Operation("current", [], Maybe(EVENT), cost="costly")
IS = Operation("is", [Maybe(EVENT)], BOOLEAN)
PARENT = Operation("parent", [EVENT], Maybe(EVENT), spelt="parent", lowered=True)
CANCELLED = Operation("is_cancelled", [EVENT], BOOLEAN, spelt="cancelled", lowered=True)
ARGUMENT = Operation("argument", [EVENT, ANY], Maybe(ANY))  # the second is for an event that has no such argument


def operation_of(expr: object) -> Operation | None:
    return expr.operation if isinstance(expr, Op) else None


def all_of(*conditions: Expr) -> Expr:
    kept = [part for condition in conditions for part in conjuncts(condition)]
    return FALSE if FALSE in kept[:1] else AND(*kept) if len(kept) > 1 else kept[0] if kept else TRUE


def any_of(*conditions: Expr) -> Expr:
    kept = [condition for condition in conditions if condition != FALSE]
    return TRUE if TRUE in kept[:1] else OR(*kept) if len(kept) > 1 else kept[0] if kept else FALSE


def negated(condition: Expr) -> Expr:
    if isinstance(condition, Const):
        return Const(not condition.value, BOOLEAN)
    return condition.args[0] if isinstance(condition, Op) and condition.operation is NOT else NOT(condition)


def conjuncts(condition: Expr) -> list[Expr]:
    if isinstance(condition, Op) and condition.operation is AND:
        return [part for arg in condition.args for part in conjuncts(arg)]
    return [] if condition == TRUE else [condition]


def is_none(expr: Expr) -> Op:
    return EQUAL(expr, Const(None, expr.type))


def is_not_none(expr: Expr) -> Op:
    return UNEQUAL(expr, Const(None, expr.type))
