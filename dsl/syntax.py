"""Code as it is written, before names have meanings."""

from __future__ import annotations

from dataclasses import dataclass

from .source import Span


@dataclass(frozen=True)
class Expression:
    span: Span


@dataclass(frozen=True)
class Name(Expression):
    id: str


@dataclass(frozen=True)
class Literal(Expression):
    value: int | str


@dataclass(frozen=True)
class Dice(Expression):
    count: int
    sides: int


@dataclass(frozen=True)
class ListOf(Expression):
    items: tuple[Expression, ...]


@dataclass(frozen=True)
class Unary(Expression):
    operator: str
    operand: Expression


@dataclass(frozen=True)
class Binary(Expression):
    left: Expression
    operator: str
    right: Expression


@dataclass(frozen=True)
class Conditional(Expression):
    then: Expression
    condition: Expression
    otherwise: Expression


@dataclass(frozen=True)
class Call(Expression):
    """`f(a)`, `x.f(a)` or `x.f`. The receiver is simply the first argument."""

    receiver: Expression | None
    name: Name
    arguments: tuple[Expression, ...] = ()


@dataclass(frozen=True)
class Index(Expression):
    subject: Expression
    indices: tuple[Expression, ...]


@dataclass(frozen=True)
class Query(Expression):
    """`c in hand where … by …`"""

    variable: Name
    source: Expression
    where: Expression | None = None
    by: Expression | None = None


@dataclass(frozen=True)
class Can(Expression):
    call: Expression


@dataclass(frozen=True)
class During(Expression):
    event: Name


@dataclass(frozen=True)
class Is(Expression):
    subject: Expression
    event: Name


@dataclass(frozen=True)
class TypeName:
    name: Name
    is_list: bool = False


@dataclass(frozen=True)
class Pick:
    """What a player chooses: one item of `source`, or with `quantity` a set of them."""

    name: Name
    source: Expression
    quantity: Expression | None = None
    such_that: Expression | None = None


@dataclass(frozen=True)
class Parameter:
    name: Name
    type: TypeName | None = None
    default: Expression | None = None
    pick: Pick | None = None


@dataclass(frozen=True)
class Signature:
    name: Name
    parameters: tuple[Parameter, ...] | None


@dataclass(frozen=True)
class Turns:
    """A phase's `each`."""

    name: Name
    first: Expression | None = None
    among: Expression | None = None


@dataclass(frozen=True)
class Duration:
    """`after turn if …`, or with no moment the name of a phrase's hole."""

    moment: str | None
    name: Name
    condition: Expression | None = None


@dataclass(frozen=True)
class Ranking:
    """`highest …`, `lowest …`, or with no key `draw`."""

    direction: str
    key: Expression | None


@dataclass(frozen=True)
class Statement:
    span: Span


Block = tuple[Statement, ...]


@dataclass(frozen=True)
class Let(Statement):
    name: Name
    type: TypeName | None
    value: Expression


@dataclass(frozen=True)
class Assign(Statement):
    target: Expression
    operator: str
    value: Expression


@dataclass(frozen=True)
class If(Statement):
    condition: Expression
    then: Block
    otherwise: Block | None


@dataclass(frozen=True)
class For(Statement):
    over: Expression
    body: Block
    together: bool = False


@dataclass(frozen=True)
class While(Statement):
    condition: Expression
    body: Block


@dataclass(frozen=True)
class Invoke(Statement):
    call: Expression
    despite: tuple[Name, ...] | None


@dataclass(frozen=True)
class Move(Statement):
    cards: Expression
    bottom: str | None
    zone: Expression
    despite: tuple[Name, ...] | None


@dataclass(frozen=True)
class Create(Statement):
    model: Expression
    zone: Expression
    name: Name | None


@dataclass(frozen=True)
class Choose(Statement):
    player: Expression
    may: str | None
    pick: Pick
    verb: Name | Literal | None


@dataclass(frozen=True)
class Option:
    label: Literal
    condition: Expression | None
    body: Block


@dataclass(frozen=True)
class Menu(Statement):
    player: Expression
    options: tuple[Option, ...]


@dataclass(frozen=True)
class Take(Statement):
    player: Expression
    actions: tuple[Name, ...]
    despite: tuple[Name, ...] | None


@dataclass(frozen=True)
class Offer(Statement):
    actions: tuple[Name, ...]
    players: Expression
    until: str | None


@dataclass(frozen=True)
class Start(Statement):
    rule: Name
    arguments: tuple[Expression, ...] | None
    until: Duration | None


@dataclass(frozen=True)
class Stop(Statement):
    rule: Name
    condition: Expression | None


@dataclass(frozen=True)
class Command(Statement):
    """A statement that is one word and its operands, such as `shuffle deck` or `pay 2 from gold`."""

    word: str
    operands: tuple[Expression | None, ...]


@dataclass(frozen=True)
class Outcome(Statement):
    word: str
    players: Expression | None
    rankings: tuple[Ranking, ...]
    capped: bool


def as_query(expression: Expression) -> Query | None:
    """Read `c in hand` as naming each item, where a membership test cannot be meant."""
    match expression:
        case Query():
            return expression
        case Binary(span, Name() as variable, "in", source):
            return Query(span, variable, source)
    return None
