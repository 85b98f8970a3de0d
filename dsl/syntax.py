"""Code as it is written, before names have meanings."""

from __future__ import annotations

from .node_classes import unique_node
from .source import Span


@unique_node
class Expression:
    span: Span


@unique_node
class Name(Expression):
    id: str


@unique_node
class Literal(Expression):
    value: int | str


@unique_node
class Dice(Expression):
    count: int
    sides: int


@unique_node
class ListOf(Expression):
    items: tuple[Expression, ...]


@unique_node
class Unary(Expression):
    operator: str
    operand: Expression


@unique_node
class Binary(Expression):
    left: Expression
    operator: str
    right: Expression


@unique_node
class Conditional(Expression):
    then: Expression
    condition: Expression
    otherwise: Expression


@unique_node
class Call(Expression):
    """`f(a)`, `x.f(a)` or `x.f`. The receiver is simply the first argument."""

    receiver: Expression | None
    name: Name
    arguments: tuple[Expression, ...] = ()


@unique_node
class Index(Expression):
    subject: Expression
    indices: tuple[Expression, ...]


@unique_node
class Query(Expression):
    """`c in hand where … by …`"""

    variable: Name
    source: Expression
    where: Expression | None = None
    by: Expression | None = None


@unique_node
class Can(Expression):
    call: Expression


@unique_node
class During(Expression):
    event: Name


@unique_node
class Is(Expression):
    subject: Expression
    event: Name


@unique_node
class TypeName:
    name: Name
    is_list: bool = False


@unique_node
class Pick:
    """What a player chooses: one item of `source`, or with `quantity` a set of them."""

    name: Name
    source: Expression
    quantity: Expression | None = None
    such_that: Expression | None = None


@unique_node
class Parameter:
    name: Name
    type: TypeName | None = None
    default: Expression | None = None
    pick: Pick | None = None


@unique_node
class Signature:
    name: Name
    parameters: tuple[Parameter, ...] | None


@unique_node
class Turns:
    """A phase's `each`."""

    name: Name
    first: Expression | None = None
    among: Expression | None = None


@unique_node
class Duration:
    """`after turn if …`, or with no moment the name of a phrase's hole."""

    moment: str | None
    name: Name
    condition: Expression | None = None


@unique_node
class Ranking:
    """`highest …`, `lowest …`, or with no key `draw`."""

    direction: str
    key: Expression | None


@unique_node
class Statement:
    span: Span


Block = tuple[Statement, ...]


@unique_node
class Let(Statement):
    name: Name
    type: TypeName | None
    value: Expression


@unique_node
class Assign(Statement):
    target: Expression
    operator: str
    value: Expression


@unique_node
class If(Statement):
    condition: Expression
    then: Block
    otherwise: Block | None


@unique_node
class For(Statement):
    over: Expression
    body: Block
    together: bool = False


@unique_node
class While(Statement):
    condition: Expression
    body: Block


@unique_node
class Invoke(Statement):
    call: Expression
    despite: tuple[Name, ...] | None


@unique_node
class Move(Statement):
    cards: Expression
    bottom: str | None
    zone: Expression
    despite: tuple[Name, ...] | None


@unique_node
class Create(Statement):
    model: Expression
    zone: Expression
    name: Name | None


@unique_node
class Choose(Statement):
    player: Expression
    may: str | None
    pick: Pick
    verb: Name | Literal | None


@unique_node
class Option:
    label: Literal
    condition: Expression | None
    body: Block


@unique_node
class Menu(Statement):
    player: Expression
    options: tuple[Option, ...]


@unique_node
class Take(Statement):
    player: Expression
    actions: tuple[Name, ...]
    despite: tuple[Name, ...] | None


@unique_node
class Offer(Statement):
    actions: tuple[Name, ...]
    players: Expression
    until: str | None


@unique_node
class Start(Statement):
    rule: Name
    arguments: tuple[Expression, ...] | None
    until: Duration | None


@unique_node
class Stop(Statement):
    rule: Name
    condition: Expression | None


@unique_node
class Command(Statement):
    """A statement that is one word and its operands, such as `shuffle deck` or `pay 2 from gold`."""

    word: str
    operands: tuple[Expression | None, ...]


@unique_node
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
