"""Where a sentence stands as it is turned into code: who acts, what "it" is, and where its statements go."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence, Set
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, TypeVar

from .. import operations as ops
from .. import tree as t
from ..cardtext.constructs import Node
from ..cardtext.patterns import Match, english_in
from ..diagnostics import RuleError, fault
from ..ruleset import Rule
from ..source import Span
from ..tree import YOU, Const, Expr, Statement, Var
from ..types import CARD, CARDS, PLAYER, Type
from .amendments import Amendments, rewritten
from .groups import Group, several
from .terms import Kind, Way
from .vocabulary import Vocabulary

if TYPE_CHECKING:
    from ..check.english_host import Drafting, Host
    from ..check.scope import Scope

P = ParamSpec("P")
R = TypeVar("R")
_SAID_ONCE = ("each player", "that player", "each player does this")


@dataclass(eq=False)
class Referent:
    """Something that "it", "they" or "that many" may stand for."""

    expr: Expr
    words: str
    kinds: frozenset[Kind] = frozenset()
    verbs: set[str] = field(default_factory=set)  # what has been done to it
    is_target: bool = False
    is_gone: bool = False  # from play
    is_object: bool = False  # of the trigger's verb, whose subject "they" would sooner mean

    @property
    def is_chosen(self) -> bool:
        return self.is_target or "choose" in self.verbs


@dataclass
class Memory:
    """What the sentences of one rule know of each other."""

    sentences: Sequence[Match | Node] = ()
    referents: list[Referent] = field(default_factory=list)
    settled: dict[Node | Match, Any] = field(default_factory=dict)  # choices and rolls, each made once
    offered: tuple[Var, Var] | None = None  # the players who did what the last sentence offered, and who did not
    held: Var | None = None  # whether the last "if" held
    sufferer: Expr | None = None  # of the last damage
    rest: Expr | None = None  # of the cards that some were last picked from
    shown: Expr | None = None  # the cards last looked at
    last_known: dict[tuple[Expr, object], Expr] = field(default_factory=dict)  # the numbers of a card that has left
    coin: Expr | None = None
    x: Expr | None = None
    way: Way | None = None  # what the rule is about
    you: Expr = YOU
    meanings: tuple[object, Set[str]] = None, frozenset()  # of the sentences, as they last stood


@dataclass
class Discourse:
    """Each part of a sentence gets a copy, changed as that part needs."""

    host: Host
    scope: Scope
    memory: Memory
    span: Span
    drafting: Drafting | None = None  # how this sentence makes its rules
    rule: Rule | None = None
    block: list[Statement] | None = None  # None where nothing can be done, as in a standing rule
    ahead: list[Statement] | None = None  # where choices and rolls go
    home: Discourse | None = None  # of the sentence that starts this lasting rule
    subject: Expr | None = None  # the player or the card that the verb is about
    bound: Node | None = None  # the words that it comes from
    factor: Expr | None = None  # of "for each" and "equal to"
    scale: Node | None = None  # the same in a standing rule, where it is counted each time that the rule is read
    needs: list[Expr] | None = None  # gathers what must be so for a step to be done in full
    provisos: tuple[Callable[[Discourse], Expr], ...] = ()  # of each rule that is made
    anyone: Expr | None = None  # whom "a player" stands for
    everyone_in_turn: Node | None = None  # an "each player" that is `anyone` too, as in "each player, on their turn"
    is_reaching: bool = False  # "has 100 points" is a line to be crossed
    is_about_play: bool = False  # "it" must be a card that is still in play
    is_a_preference: bool = False  # "you" are a bot
    deck: Expr | None = None  # in a deck rule, the cards that it is about
    spared: Group | None = None  # and those that it makes an exception of

    def but(self, **changes: Any) -> Discourse:
        other = object.__new__(Discourse)
        other.__dict__ = self.__dict__ | changes
        return other

    def nested(self) -> Discourse:
        """For statements that will go inside another."""
        block: list[Statement] = []
        return self.but(block=block, ahead=block, needs=None)

    @property
    def statements(self) -> t.Block:
        return tuple(self.block or ())

    @property
    def words(self) -> Vocabulary:
        return self.host.vocabulary

    @property
    def amendments(self) -> Amendments:
        return self.host.amendments

    @property
    def is_card(self) -> bool:
        return self.scope.origin.layer == "card" and not self.scope.origin.history

    @property
    def is_for_some_seats(self) -> bool:
        """Then "you" are the players in those seats, and not everyone."""
        return self.drafting is not None and self.drafting.definition is not None and self.drafting.definition.has_seats

    @property
    def you(self) -> Expr:
        return self.memory.you

    @property
    def actor(self) -> Expr:
        """The player who acts, and who makes the choices."""
        return self.subject if self.subject is not None and self.subject.type == PLAYER else self.you

    def gloss(self, node: Node, words: str) -> None:
        """Say, in the read-back, how some words were understood."""
        glosses = self.host.glosses
        if glosses is not None and not (words in _SAID_ONCE and any(words == said for _, said in glosses)):
            glosses.setdefault((node.span.end, words), node)

    def expects(self, *meanings: str) -> bool:
        """Whether some sentence of this rule has one of these meanings, and so needs something kept for it."""
        if self.memory.meanings[0] is not self.memory.sentences:
            self.memory.meanings = self.memory.sentences, {node.means for node in self.all_words()}
        return not self.memory.meanings[1].isdisjoint(meanings)

    def all_words(self) -> Iterator[Node]:
        return (node for each in self.memory.sentences for tree in english_in(each) for node in tree.walk())

    # Statements

    def emit(self, *statements: Statement) -> None:
        assert self.block is not None
        self.block += statements

    def prepare(self, node: Node, statement: Statement) -> None:
        if self.ahead is None:
            help = "Use it in a sentence that does something once, or say how long it lasts, as in “this turn”."
            raise refusal(node, f"“{node.words}” involves a choice or chance, and this rule always holds.", help)
        self.ahead.append(self.at_home(statement))

    def at_home(self, statement: Statement) -> Statement:
        """A lasting rule's "you" is given to it only as it starts, and this statement comes before that."""
        if self.home is None or self.home.you is YOU or self.ahead is not self.home.ahead:
            return statement
        you = self.home.you
        return rewritten(statement, lambda each: you if each is YOU else each)

    def let(self, node: Node, expr: Expr) -> Expr:
        """Work something out now, and keep it."""
        if isinstance(expr, Const | Var):
            return expr
        var = self.variable(expr.type)
        self.prepare(node, t.Assign(self.span, var, expr))
        return var

    def variable(self, kind: Type) -> Var:
        """One that later sentences can read, even if the statement that sets it does not run."""
        var = Var("kept", kind)
        (self.home or self).scope.kept.append(var)
        return var

    def need(self, condition: Expr) -> None:
        if self.needs is not None:
            self.needs.append(condition)
        elif self.scope.in_cost and self.ahead is not None:
            self.ahead.append(t.Command(self.span, "require", (condition,)))

    def when(self, condition: Expr, then: Discourse, otherwise: Discourse | None = None) -> None:
        if condition == t.TRUE:
            self.emit(*then.statements)
        else:
            self.emit(t.If(self.span, condition, then.statements, otherwise.statements if otherwise else ()))

    @contextmanager
    def each(self, things: Expr) -> Iterator[tuple[Discourse, Expr]]:
        """Do something for each of several cards or players, or for one that may be missing."""
        if is_sure(things):
            yield self, things
            return
        inner, known, coin = self.nested(), len(self.memory.referents), self.memory.coin
        if things.type.item is None:
            yield inner, things
            self.when(ops.is_not_none(things), inner)
            return
        var = Var("each", things.type.item, never_none=True)
        yield inner, var
        inside = self.memory.referents[known:]
        del self.memory.referents[known:]
        for referent in (each for each in inside if each.verbs and self.expects("handled", "that_many")):
            self._gather(inner, referent)
        self.memory.coin = coin  # one that is flipped for each has no one result
        self.emit(t.For(self.span, var, things, inner.statements))

    def _gather(self, loop: Discourse, referent: Referent) -> None:
        """What each player has discarded is later spoken of as a whole."""
        if CARD in (referent.expr.type, referent.expr.type.item):
            self.emit(t.Assign(self.span, whole := self.variable(CARDS), blank(CARDS)))
            loop.emit(t.Assign(self.span, whole, ops.JOIN(whole, several(referent.expr))))
            self.memory.referents.append(replace(referent, expr=whole, words="by all of them"))

    # Referents

    def mention(self, expr: Expr, words: str, kinds: frozenset[Kind] = frozenset(), **traits: bool) -> None:
        self.memory.referents.append(Referent(expr, words, kinds, set(), **traits))
        if expr.type in (CARD, PLAYER) and expr is not t.THIS and self.scope.rule_scope:  # for the game's own phrases
            self.scope.rule_scope.names["it" if expr.type == CARD else "them"] = expr

    def recalled(self, node: Node, referent: Referent) -> Expr:
        """A lasting rule keeps its own copy, since the game event that it is about may be the one that started it."""
        self.gloss(node, "" if referent.words in ("that player", node.words) else referent.words)
        if not self.home or referent not in self.home.memory.referents or referent.expr is t.THIS:
            return referent.expr
        copy = self.variable(referent.expr.type)
        self.prepare(node, t.Assign(self.span, copy, referent.expr))
        return copy

    def handled(self, cards: Expr, verb: str, is_gone: bool | None = None) -> None:
        for referent in self.memory.referents:
            if referent.expr is cards and cards is not t.THIS:
                referent.verbs.add(verb)
                referent.is_gone = referent.is_gone if is_gone is None else is_gone


class Meanings(Generic[P, R]):
    """The functions that give one kind of construct its meaning, by the names that the library has for them."""

    def __init__(self) -> None:
        self._functions: dict[str, Callable[Concatenate[Discourse, Node, P], R]] = {}

    def __call__(self, d: Discourse, node: Node, /, *args: P.args, **kwargs: P.kwargs) -> R:
        if node.means not in self._functions:
            raise refusal(node, f"“{node.words}” cannot be used in this way.")
        return self._functions[node.means](d, node, *args, **kwargs)

    def __contains__(self, node: Node) -> bool:
        return node.means in self._functions

    def means(
        self, *names: str
    ) -> Callable[[Callable[Concatenate[Discourse, Node, P], R]], Callable[Concatenate[Discourse, Node, P], R]]:
        def register(
            function: Callable[Concatenate[Discourse, Node, P], R],
        ) -> Callable[Concatenate[Discourse, Node, P], R]:
            self._functions |= dict.fromkeys(names, function)
            return function

        return register


def refusal(node: Node, message: str, help: str = "Say it in another way.") -> RuleError:
    return fault("unknown-text", message, node.span, help)


def timeless(node: Node) -> RuleError:
    return refusal(node, "This says what happens, but not when.", "Start with when, as in “At the start of each turn”.")


def blank(kind: Type) -> Const:
    return Const(() if kind.item else {"number": 0, "boolean": False}.get(kind.kind), kind)


def is_sure(expr: Expr) -> bool:
    """Whether it is one card or one player, and never `none`."""
    if isinstance(expr, Var):
        return expr.type.item is None and (expr.never_none or expr in (YOU, t.THIS))
    return ops.operation_of(expr) in (ops.ACTIVE, ops.NEXT)


def if_there(thing: Expr, expr: Expr) -> Expr:
    """`expr`, which reads something of `thing`, or else nothing if that is missing."""
    if is_sure(thing):
        return expr
    there = ops.is_not_none(thing)
    return ops.all_of(there, expr) if expr.type.kind == "boolean" else ops.IF(there, expr, blank(expr.type))
