"""The syntax tree that the parser makes: code as it is written, before names are resolved or types checked."""

from __future__ import annotations

from .node_classes import unique_node
from .source import Span


@unique_node
class Expression:
    """Code that has a value."""

    span: Span


@unique_node
class Name(Expression):
    """A bare word, such as `deck`."""

    id: str


@unique_node
class Literal(Expression):
    """A whole number, or text in quotes."""

    value: int | str


@unique_node
class Dice(Expression):
    """A roll, such as `2d6`."""

    count: int
    sides: int


@unique_node
class ListOf(Expression):
    """A list that is written out, such as `[1, 2, 3]`."""

    items: tuple[Expression, ...]


@unique_node
class Unary(Expression):
    """`not x` or `-x`."""

    operator: str
    operand: Expression


@unique_node
class Binary(Expression):
    """An operator between two operands, such as `a + b` or `a in b`."""

    left: Expression
    operator: str
    right: Expression


@unique_node
class Conditional(Expression):
    """`a if condition else b`."""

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
    """`subject[i]` or `subject[i, j]`."""

    subject: Expression
    indices: tuple[Expression, ...]


@unique_node
class Query(Expression):
    """A list that is filtered or mapped: `c in hand where … by …`."""

    variable: Name
    source: Expression
    where: Expression | None = None
    by: Expression | None = None


@unique_node
class Can(Expression):
    """`can f(x)`, which asks whether something could be done, or `rules allow f(x)`, whether anything forbids it."""

    word: str
    call: Expression
    despite: tuple[Name, ...] | None


@unique_node
class During(Expression):
    """`during event`, which asks whether that event is under way."""

    event: Name


@unique_node
class Is(Expression):
    """`subject is event`, which asks what kind of event something is."""

    subject: Expression
    event: Name


@unique_node
class TypeName:
    """A type as it is written, such as `number` or `list of card`."""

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
class Subsets(Expression):
    """A function of the sets that could be picked: `count(2 of hand as pair such that …)`."""

    function: Name
    pick: Pick


@unique_node
class LetIn(Expression):
    """An expression with a line `let name = value` before it."""

    let: Let
    result: Expression


@unique_node
class Parameter:
    """One parameter of a signature, with its type, its default, or what it is picked from."""

    name: Name
    type: TypeName | None = None
    default: Expression | None = None
    pick: Pick | None = None


@unique_node
class Signature:
    """The key of a definition: its name and any parameters, as in `damage(target as player)`."""

    name: Name
    parameters: tuple[Parameter, ...] | None


@unique_node
class Turns:
    """A phase's `each`, which says whose turns it is made of, as in `player from dealer`."""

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
    """Code that does something."""

    span: Span


Block = tuple[Statement, ...]


@unique_node
class Let(Statement):
    """`let name = value`, which declares a variable."""

    name: Name
    type: TypeName | None
    value: Expression


@unique_node
class Assign(Statement):
    """`target = value`, or a change such as `target += value`."""

    target: Expression
    operator: str
    value: Expression


@unique_node
class If(Statement):
    """`if condition:`, with any `else`. An `elif` is another `If` inside that."""

    condition: Expression
    then: Block
    otherwise: Block | None


@unique_node
class For(Statement):
    """A loop over a list: `for`, or `together for` where the players act at once."""

    over: Expression
    body: Block
    together: bool = False


@unique_node
class While(Statement):
    """`while condition:` and its block."""

    condition: Expression
    body: Block


@unique_node
class Invoke(Statement):
    """A call that stands as a statement, with the rules that it happens `despite`."""

    call: Expression
    despite: tuple[Name, ...] | None


@unique_node
class Move(Statement):
    """`move cards to zone`, or to the `bottom of` it."""

    cards: Expression
    bottom: str | None
    zone: Expression
    despite: tuple[Name, ...] | None


@unique_node
class Create(Statement):
    """`create model in zone`, which makes a new card."""

    model: Expression
    zone: Expression
    name: Name | None


@unique_node
class Choose(Statement):
    """`player chooses …` or `player may choose …`, which asks for a decision."""

    player: Expression
    may: str | None
    pick: Pick
    verb: Name | Literal | None


@unique_node
class Option:
    """One labelled branch of a menu, offered only if its condition holds."""

    label: Literal
    condition: Expression | None
    body: Block


@unique_node
class Menu(Statement):
    """A player's choice among blocks of code. `player may "…":` is a menu of two."""

    player: Expression
    options: tuple[Option, ...]


@unique_node
class Take(Statement):
    """Has a player take one of the named actions."""

    player: Expression
    actions: tuple[Name, ...]
    despite: tuple[Name, ...] | None


@unique_node
class Offer(Statement):
    """`offer actions to players`, which gives each of them the chance to act."""

    actions: tuple[Name, ...]
    players: Expression
    until: str | None


@unique_node
class Start(Statement):
    """`start rule(arguments) until …`, which puts a lasting rule to work."""

    rule: Name
    arguments: tuple[Expression, ...] | None
    until: Duration | None


@unique_node
class Stop(Statement):
    """`stop rule`, which ends a lasting rule."""

    rule: Name
    condition: Expression | None


@unique_node
class Command(Statement):
    """A statement that is one word and its operands, such as `shuffle deck` or `pay 2 from gold`."""

    word: str
    operands: tuple[Expression | None, ...]


@unique_node
class Outcome(Statement):
    """`win`, `lose` or `draw`, for named players or by a ranking."""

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
