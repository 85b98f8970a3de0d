"""Code once it is checked: every name is resolved and every expression has a type."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Literal, TypeAlias

from .node_classes import unique_node, value_node
from .source import Span
from .types import BOOLEAN, CARD, NONE, NUMBER, PLAYER, Type

if TYPE_CHECKING:
    from .operations import Operation
    from .ruleset import Counter, Event, Rule, Value, Zone


@value_node
class Const:
    """A value that is known before play."""

    value: int | str | tuple[int, ...] | None
    type: Type


@unique_node
class Var:
    """A parameter or a local name. Two are the same only if they are one object, whatever they are called."""

    name: str
    type: Type
    never_none: bool = False  # as it is declared. A caller or a list can still hand it `none`


@value_node
class Op:
    """An operation with its arguments. `about` is what it concerns, where that is known before play."""

    operation: Operation
    args: tuple[Expr, ...]
    type: Type
    about: object = None


@value_node
class Read:
    """A value, attribute, zone or counter. A zone that lacks some indices reads as the cards in all that match."""

    subject: Value | Zone | Counter
    args: tuple[Expr, ...]
    type: Type


@value_node
class Query:
    """An expression that goes through a list, such as `any(c in hand where c.cost > 2)`."""

    kind: Literal["list", "flatten", "any", "all", "highest", "lowest", "all_highest", "sorted"]
    var: Var
    args: tuple[Expr, Expr, Expr]  # the source, `where` and `by`
    type: Type


Expr: TypeAlias = Const | Var | Op | Read | Query

TRUE = Const(True, BOOLEAN)
FALSE = Const(False, BOOLEAN)
NOTHING = Const(None, NONE)
THIS = Var("this", CARD)
YOU = Var("you", PLAYER)


def number(value: int) -> Const:
    return Const(value, NUMBER)


def filtered(var: Var, source: Expr, where: Expr) -> Expr:
    return source if where == TRUE else Query("list", var, (source, where, var), source.type)


def exists(var: Var, source: Expr, where: Expr) -> Expr:
    return Query("any", var, (source, where, var), BOOLEAN)


def walk(expr: Expr) -> list[Expr]:
    """An expression and all its parts."""
    found = [expr]
    for node in found:
        found += getattr(node, "args", ())
    return found


def rebuilt(expr: Expr, change: Callable[[Expr], Expr]) -> Expr:
    """`expr` with `change` applied to each of its direct parts."""
    if isinstance(expr, Op):
        return Op(expr.operation, tuple(map(change, expr.args)), expr.type, expr.about)
    if isinstance(expr, Read):
        return Read(expr.subject, tuple(map(change, expr.args)), expr.type)
    if isinstance(expr, Query):
        source, where, by = map(change, expr.args)
        return Query(expr.kind, expr.var, (source, where, by), expr.type)
    return expr


def substitute(expr: Expr, values: Mapping[Var, Expr]) -> Expr:
    if isinstance(expr, Var):
        return values.get(expr, expr)
    if isinstance(expr, Query):  # a fresh variable cannot capture one in `values`
        var = replace(expr.var)
        inner = {**values, expr.var: var}
        source, where, by = expr.args
        return Query(
            expr.kind, var, (substitute(source, values), substitute(where, inner), substitute(by, inner)), expr.type
        )
    return rebuilt(expr, lambda arg: substitute(arg, values))


def free_variables(expr: Expr) -> list[Var]:
    if isinstance(expr, Const | Var):
        return [expr] if isinstance(expr, Var) else []
    found = [var for arg in expr.args for var in free_variables(arg)]
    if isinstance(expr, Query):
        found = [*free_variables(expr.args[0]), *(var for var in found if var is not expr.var)]
    return list(dict.fromkeys(found))


@unique_node
class Pick:
    """One item of `source`, or with `sizes` a set of between so many that meets `such_that`."""

    var: Var
    source: Expr
    span: Span
    sizes: tuple[Expr, Expr] | None = None
    such_that: Expr = TRUE


@value_node
class Lifting:
    """The restrictions that a `despite` names, and the rank from which it speaks."""

    names: frozenset[str]
    rank: int


@value_node
class Question:
    """What `can` and `rules allow` are about: an event, and the restrictions that do not count."""

    event: Event
    despite: Lifting | None
    is_of_restrictions_alone: bool = False


@unique_node
class Statement:
    """Code that does something, with the place where it was written."""

    span: Span


Block: TypeAlias = tuple[Statement, ...]


@unique_node
class Assign(Statement):
    """Give a local name, a counter or a built-in such as `owner` a new value."""

    target: Expr
    value: Expr


@unique_node
class If(Statement):
    """Run one of two blocks."""

    condition: Expr
    then: Block
    otherwise: Block = ()


@unique_node
class For(Statement):
    """Run a block for each item of a list."""

    var: Var
    source: Expr
    body: Block


@unique_node
class Together(Statement):
    """Everyone makes `choices` in secret, and then `body` runs for each with the `chosen` variables."""

    var: Var
    source: Expr
    choices: Block
    chosen: tuple[Var, ...]
    body: Block


@unique_node
class While(Statement):
    """Run a block for as long as a condition holds."""

    condition: Expr
    body: Block


@unique_node
class Invoke(Statement):
    """Make a game event happen."""

    event: Event
    args: tuple[Expr, ...]
    despite: Lifting | None = None


@unique_node
class Move(Statement):
    """Move cards to a zone."""

    cards: Expr
    zone: Expr
    to_bottom: bool = False
    despite: Lifting | None = None
    noted_in: tuple[Var, Var] | None = None  # lists of cards and of zones: it waits there for an `Exchange`


@unique_node
class Exchange(Statement):
    """Move each card to its zone, all at once. With `in_place` there are two, and each takes the other's place."""

    cards: Var
    zones: Var
    despite: Lifting
    in_place: bool = False


@unique_node
class Choose(Statement):
    """Ask a player to pick an item, or a set of them."""

    player: Expr
    pick: Pick
    optional: bool
    verb: str


@unique_node
class Menu(Statement):
    """Ask a player which block to run. Each option has a label and a condition."""

    player: Expr
    options: tuple[tuple[str, Expr, Block], ...]


@unique_node
class Take(Statement):
    """Have a player take one of these actions."""

    player: Expr
    actions: tuple[Event, ...]
    despite: Lifting | None


@unique_node
class Offer(Statement):
    """Let players in turn take one of these actions or pass, as in a response window."""

    players: Expr
    actions: tuple[Event, ...]
    until: Literal["each asked", "one acts", "all pass"]


@unique_node
class Start(Statement):
    """Start lasting rules. They hold until `expiry` fires or they are stopped."""

    rules: list[Rule]  # a rule that starts itself is still being filled in when this is made
    expiry: Rule | None
    arguments: tuple[tuple[Var, Expr], ...]


@unique_node
class Stop(Statement):
    """Stop the lasting rules of a name, where they meet a condition."""

    name: str
    parameters: tuple[Var, ...]
    condition: Expr


@unique_node
class Command(Statement):
    """A statement that is one word and its arguments, such as `shuffle deck`."""

    word: Literal["shuffle", "reveal", "create", "cancel", "end", "settle", "pay", "require"]
    args: tuple[Expr, ...] = ()
    about: Event | Var | None = None


@unique_node
class Outcome(Statement):
    """Have players win, lose or draw."""

    word: Literal["win", "lose", "draw"]
    players: Expr
    capped: bool
    ending: str


@unique_node
class WinBy(Statement):
    """End the game in favour of whoever is best by a list of measures."""

    var: Var
    keys: tuple[tuple[Expr, bool], ...]  # each with whether the highest wins
    draw_on_tie: bool
    capped: bool
    ending: str


def mentioned(node: object) -> Iterator[Expr | Statement]:
    """Every statement and expression inside a piece of code."""
    if isinstance(node, Const | Var | Op | Read | Query):
        yield from walk(node)
    elif isinstance(node, tuple):
        for item in node:
            yield from mentioned(item)
    elif isinstance(node, Statement | Pick):
        if isinstance(node, Statement):
            yield node
        for part in vars(node).values():
            yield from mentioned(part)
