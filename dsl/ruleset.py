"""A game with its layers merged and checked: all that the interpreter needs."""

from __future__ import annotations

import collections
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

from . import operations as ops
from .diagnostics import Diagnostic
from .layers.card_merge import CardEntry
from .layers.changes import Change
from .layers.merge import Definition, Merged
from .layers.stack import Layer, Rank
from .listings import Listings
from .node_classes import value_node
from .reading.assets import Asset
from .reading.nodes import Fields
from .source import Span
from .study import Bot, Measure
from .tournament import Tournament
from .tree import NOTHING, TRUE, YOU, Block, Expr, Lifting, Pick, Statement, Var, free_variables, mentioned
from .types import CARD, NONE, Type

Visibility = Literal["everyone", "owner", "nobody", "top"]
Template = tuple[str | Expr, ...]
Sections = dict[str, dict[str, int]]  # of a deck: the copies of each card in each
Attribute = int | str | tuple[int | str, ...] | None


def cards_of(sections: Sections) -> collections.Counter[str]:
    return sum(map(collections.Counter, sections.values()), collections.Counter[str]())


@value_node
class Origin:
    """Where a definition comes from: its name, its layer and its place, and what other layers did to it."""

    name: str
    layer: str
    rank: Rank
    span: Span
    says: str = ""
    history: tuple[Change, ...] = ()


@dataclass(eq=False)
class Enum:
    """A list of words, or a range of numbers."""

    origin: Origin
    members: tuple[str, ...]
    type: Type
    values: Expr = NOTHING


@value_node
class Dimension:
    """One index of a zone or a counter, such as the `player` in `per: player`."""

    name: str
    type: Type
    enum: Enum | None = None


@dataclass(eq=False)
class Zone:
    """A place where cards lie. With `per` it stands for several, such as a hand for each player."""

    origin: Origin
    per: tuple[Dimension, ...] = ()
    visible: Visibility = "nobody"
    starts: Expr | None = None
    holds: tuple[Var, Expr] | None = None
    refill: Event | None = None  # what happens when a card is needed and it is empty
    in_piles: bool = False


@dataclass(eq=False)
class Counter:
    """Something that the table stores and statements change, such as a player's life."""

    origin: Origin
    per: tuple[Dimension, ...]
    visible: Visibility
    indices: tuple[Var, ...]
    quiet: bool
    type: Type = NONE
    starts: Expr = NOTHING
    resets: tuple[Event, ...] = ()
    kept_in: tuple[Zone, ...] | None = None  # None is anywhere
    is_for_study: bool = False  # it is kept only for a measure or a taught bot

    @property
    def is_printed(self) -> bool:
        """Whether its first value comes from its card. Then it stays with that card when cards are dealt afresh."""
        return any(var.type == CARD for var in free_variables(self.starts))


@value_node
class Parameter:
    """What an event or a value is given. With `pick`, the player who takes the action chooses it."""

    var: Var
    default: Expr | None = None
    pick: Pick | None = None


@dataclass(eq=False)
class Value:
    """A setting, an attribute or a named expression. It is worked out when read, and rules can adjust it."""

    origin: Origin
    parameters: tuple[Parameter, ...] = ()
    type: Type = NONE
    body: Expr = NOTHING
    is_attribute: bool = False
    by_seat: bool = False  # a setting that differs between seats: it takes the player for whom it is read
    bound: Value | None = None  # of a test of a set: whether any set passes that also lies within a last argument


@dataclass(eq=False)
class Family:
    """Some kinds of combination, which are the words of an enum."""

    enum: Enum
    kinds: dict[str, Definition]  # those in force, from the weakest up
    options: Fields
    questions: dict[str, Value]  # by the name that follows the family's, as in `Hand.best`


@dataclass(eq=False)
class Story:
    """What players are told of an event or a rule: the first of these sentences whose condition holds."""

    cases: list[tuple[int | None, tuple[str | int, ...]]]  # a number stands for one of the `expressions`
    expressions: list[Expr]

    @cached_property
    def variables(self) -> list[Var]:
        return list(dict.fromkeys(var for expr in self.expressions for var in free_variables(expr)))


@dataclass(eq=False)
class Schedule:
    """How often a phase happens, and for whom."""

    each: bool = False
    first: Expr | None = None
    among: Expr | None = None
    times: Expr | None = None
    until: Expr | None = None
    only_when_called: bool = False
    condition: Expr = TRUE

    @property
    def recurs(self) -> bool:
        return self.each or bool(self.times or self.until)


@dataclass(eq=False)
class Event:
    """An event, an action or a phase. The first parameter of an action or a phase is its `player`.

    The firing of a named rule is an event too, though only to be forbidden: that is how a rule is set aside.
    """

    origin: Origin
    kind: Literal["event", "action", "phase", "firing"]
    parameters: tuple[Parameter, ...] = ()
    disabled: bool = False
    cost: Block = ()
    still: Expr = TRUE
    body: Block = ()
    otherwise: Block = ()
    log: Template = ()
    story: Story | None = None
    # Actions
    condition: Expr = TRUE
    label: Template = ()
    by_judge: bool = False
    # Phases
    schedule: Schedule = field(default_factory=Schedule)
    actions: list[Event] = field(default_factory=list)
    ends_with: list[Event] = field(default_factory=list)
    phases: list[Event] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.origin.name

    @property
    def variables(self) -> tuple[Var, ...]:
        return tuple(parameter.var for parameter in self.parameters)


RuleKind = Literal["forbid", "allow", "value", "instead", "before", "after", "whenever", "ability", "judge"]
_ARITHMETIC = {"add": ops.ADD, "multiply": ops.MULTIPLY, "divide": ops.DIVIDE}
_ARITHMETIC |= {"at_least": ops.LARGER, "at_most": ops.SMALLER}
ADJUSTMENTS = ("set", *_ARITHMETIC)  # in the order in which they fold


@dataclass(eq=False)
class Rule:
    """One rule about one thing. Its code reads the parameters of its `target`."""

    origin: Origin
    kind: RuleKind
    target: Event | Value | None
    holder: Literal["game", "player", "card", "lasting"]
    rank: Rank
    first_rank: Rank  # what a permission has to match
    order: tuple[int, int, str, int]
    condition: Expr = TRUE
    each: tuple[Pick, ...] = ()
    adjustment: str = ""
    operand: Expr = NOTHING
    cost: Block = ()
    body: Block = ()
    ability: str = ""
    wait: bool = False
    still: Expr = TRUE  # when its wait is over
    if_able: bool = False
    despite: Lifting | None = None
    tags: frozenset[str] = frozenset()
    once_per: Event | None = None
    works_in: tuple[Zone, ...] | None = None
    captures: tuple[Var, ...] = ()  # what a lasting rule keeps from the moment that it starts
    is_expiry: bool = False
    is_quiet: bool = False  # it only keeps count for another rule, so the log leaves it out
    is_for_study: bool = False  # it keeps count for a measure or a taught bot, and must not change play
    keywords: frozenset[str] = frozenset()  # of card text, that it comes under
    story: Story | None = None
    firing: Event | None = None  # if any other rule forbids it

    @property
    def step_of_fold(self) -> int:
        return ADJUSTMENTS.index(self.adjustment) if self.adjustment else 0

    @property
    def precedence(self) -> tuple[object, ...]:
        """Of two rules about one thing, the one with the greater comes later."""
        return self.rank, self.step_of_fold, self.order

    @property
    def is_ban(self) -> bool:
        return self.origin.name in ("ban", "only") and not self.origin.history

    def adjusted(self, so_far: Expr) -> Expr:
        if self.adjustment == "set":
            return self.operand
        return (ops.JOIN if so_far.type.item else _ARITHMETIC[self.adjustment])(so_far, self.operand, type=so_far.type)

    def yields_to(self, rank: int) -> bool:
        return self.rank != Rank.LOCKED and self.first_rank <= rank

    def lifted_by(self, lifting: Lifting) -> bool:
        named = self.origin.name in lifting.names or bool(self.tags & lifting.names)
        return named and self.yields_to(lifting.rank)

    @property
    def variables(self) -> dict[str, Var]:
        """What it knows each time that it is tried, by name. A rule that holds for each player has that `player`."""
        given = (parameter.var for parameter in self.target.parameters) if self.target else ()
        known = {var.name: var for var in (*self.captures, *given, *(pick.var for pick in self.each))}
        return {"player": YOU, **known} if self.holder == "player" else known

    def code(self) -> Iterator[Expr | Statement]:
        return mentioned((self.condition, self.each, self.still, self.operand, self.cost, self.body))


@dataclass(eq=False)
class Setting:
    """An entry of a layer's `settings`, and the adjustment that it makes."""

    layer: Layer
    body: Fields
    rule: Rule


@dataclass(eq=False)
class CardText:
    """The rules that one card's text, or a quotation in it, compiles to."""

    printed: str
    rules: list[Rule] = field(default_factory=list)
    keywords: set[str] = field(default_factory=set)


@dataclass(eq=False)
class Card:
    """One entry of the card pool. The table holds copies of it."""

    name: str
    entry: CardEntry
    attributes: dict[str, Attribute]
    copies: int
    active_in: tuple[Zone, ...] = ()
    text: int | None = None  # an index into `RuleSet.texts`


@dataclass(eq=False)
class Section:
    """One part of a deck, such as its sideboard, and the zone in which its cards start."""

    name: str
    zone: Zone | None
    holds: Expr | None


@dataclass(eq=False)
class Decks:
    """The form of the decks that players bring, and the lists that are played when they bring none."""

    sections: list[Section]
    default: list[Path]


@dataclass(eq=False)
class Hints:
    """How the table is drawn. None of it bears on play."""

    shared: list[tuple[Zone, ...]] = field(default_factory=list)
    player: list[tuple[Zone, ...]] = field(default_factory=list)
    piles: set[Zone] = field(default_factory=set)
    heads: dict[Zone, tuple[Zone, ...]] = field(default_factory=dict)
    colours: dict[str, str] = field(default_factory=dict)
    symbols: dict[str, str] = field(default_factory=dict)
    fonts: tuple[Asset, ...] = ()
    back: Asset | None = None
    totals: dict[str, tuple[Var, Expr]] = field(default_factory=dict)  # by label: a player, and their figure


@dataclass(eq=False)
class BuiltIns:
    """The events, values and zones that every game has. An author's name may hide one, but never removes it."""

    game: Event
    move: Event
    pay: Event
    resolve: Event
    deck: Event
    name: Value
    text: Value
    active: Value
    score: Value
    team: Value
    title: Value
    outside: Zone
    catalogue: Zone


@dataclass(eq=False)
class RuleSet:
    """Every definition of a game under its layers, checked."""

    merged: Merged
    built_in: BuiltIns
    players: range = range(2, 3)
    default_players: int = 2
    enums: dict[str, Enum] = field(default_factory=dict)
    families: dict[str, Family] = field(default_factory=dict)
    zones: list[Zone] = field(default_factory=list)
    counters: list[Counter] = field(default_factory=list)
    values: list[Value] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)
    drafts: list[Card] = field(default_factory=list)  # printed, and never played
    texts: list[CardText] = field(default_factory=list)
    settings: list[Setting] = field(default_factory=list)
    decks: Decks | None = None
    listings: Listings = field(default_factory=Listings)
    time: tuple[Layer, Fields] | None = None  # the `time` that prevails
    tournament: Tournament = field(default_factory=Tournament)
    hints: Hints = field(default_factory=Hints)
    measures: list[Measure] = field(default_factory=list)  # these two only in the copy of a game that is studied
    bots: list[Bot] = field(default_factory=list)
    warnings: list[Diagnostic] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.merged.layers[0].name

    @property
    def attributes(self) -> list[Value]:
        """Those that the game declares."""
        return [value for value in self.values if value.is_attribute and value.origin.history]

    def printed_words(self, attribute: Value) -> set[str]:
        """All that the cards print for an attribute."""
        given = {card.attributes.get(attribute.origin.name) for card in self.cards}
        return {str(word) for each in given for word in (each if isinstance(each, tuple) else [each]) if word}

    def code(self) -> Iterator[Expr | Statement]:
        """Every statement and expression in the game."""
        for rule in self.rules:
            yield from rule.code()
        for event in self.events:
            schedule = tuple(vars(event.schedule).values())
            yield from mentioned((event.cost, event.still, event.body, event.otherwise, event.condition, schedule))
            yield from mentioned((event.log, event.label, *((each.default, each.pick) for each in event.parameters)))
        yield from mentioned(tuple(value.body for value in self.values))
        yield from mentioned(tuple((zone.starts, zone.holds) for zone in self.zones))
        yield from mentioned(tuple(counter.starts for counter in self.counters))
        yield from mentioned(tuple(measure.figure for measure in self.measures))
        yield from mentioned(tuple(expr for bot in self.bots for expr in bot.code()))
