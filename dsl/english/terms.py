"""What the words of a game stand for."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from .. import operations as ops
from ..reading.nodes import Fields
from ..ruleset import Card, Counter, Event, Value, Zone
from ..tree import TRUE, Expr, Read, Var, walk
from ..types import CARD, CARDS, NUMBER, PLAYER, ZONE, Type
from ..wording import spaced

Test = Callable[[Expr], Expr]
_SUFFERERS = ("target", "defender", "victim", "loser")
_AGENTS = ("attacker", "source", "winner", "blocker")
_FIGHTING = ("attack", "block", "hit", "strike", "defend")
_OVERCOMING = ("beat", "capture", "cover", "defeat", "trump")  # a card does these to another, unlike "play" or "equip"


@dataclass(eq=False)
class Area:
    """A place that has a name, such as "the field". It may take in several zones."""

    name: str
    zones: tuple[Zone, ...]
    cards: Expr | None = None  # where the game lists them itself
    entered_by: Event | None = None  # what takes a card there, if that is more than a move


@dataclass(eq=False)
class Kind:
    """A noun or an adjective, which is true of some cards or some players."""

    name: str
    item: Type
    test: Test
    thing: Value | Counter | None = None  # the attribute that it is a word of, or the flag that it reads
    is_flag: bool = False
    home: Area | None = None  # of a noun that is a zone's name, such as "shields"
    is_printed_on: Callable[[Card], bool] | None = None

    @property
    def source(self) -> str:
        """What tells it from another of its name, as in "shields by place"."""
        if self.is_printed_on and self.thing:
            return spaced(self.thing.origin.name)
        return "place" if self.home else "definition"


@dataclass(eq=False)
class Stat:
    """A number that a card or a player has, or with no owner one that the whole game has."""

    name: str
    owner: Type | None
    read: Callable[..., Expr] | None  # None if more than an owner is needed
    thing: Value | Counter | None = None
    members: tuple[Stat, ...] = ()  # of a name for several, such as "all stats"
    changes: Value | None = None  # what a rule that raises or lowers it adjusts
    in_play: Value | None = None  # what it comes to with all such changes, where `thing` is only what is printed

    @property
    def counter(self) -> Counter | None:
        """Where it is stored, if it is."""
        stored = self.thing.body if isinstance(self.thing, Value) else None
        thing = stored.subject if isinstance(stored, Read) else self.thing
        return thing if isinstance(thing, Counter) and [each.type for each in thing.per] == [self.owner] else None


@dataclass(eq=False)
class Way:
    """One game event by which a verb happens, and the part that each of its parameters plays."""

    event: Event
    test: Expr = TRUE
    actor: Expr | None = None  # the player who does it
    doer: Expr | None = None  # the card that does it
    card: Expr | None = None  # the card, or the cards, that it is done to
    whom: Expr | None = None  # the player that it is done to
    amount: Expr | None = None
    host: Expr | None = None  # a second card, on which the first is put
    source: Expr | None = None  # the zone that the card comes from
    is_from_play: bool = False  # then only a card that was at work hears of it


@dataclass(eq=False)
class Verb:
    """What players or cards do. Triggers hear it through `heard`, where that is a later step than `ways`."""

    name: str
    ways: list[Way]
    heard: list[Way] = field(default_factory=list)
    limits: tuple[str, ...] = ()  # the restrictions that say how often
    despite: tuple[str, ...] = ()  # those that "may" lifts
    thirds: set[str] = field(default_factory=set)  # its spellings in the third person
    trigger_keys: Fields | None = None  # for a card's triggers on it
    finished: list[Way] = field(default_factory=list)  # what a trigger with "after" hears, if that is later still
    marks: Kind | None = None  # of a verb such as "tap", which has no game event and only sets a flag


@dataclass(eq=False)
class Period:
    """A phase. A game with no phase for its rounds has rounds all the same, of one turn for each player."""

    name: str
    phase: Event | None


@dataclass(eq=False)
class Blow:
    """The value that says what an attack is worth, and who makes and suffers that attack."""

    value: Value
    doer: Expr | None
    actor: Expr | None
    whom: Expr | None
    kind: Kind | None  # of the cards that attack


def way_of(event: Event, subject: str = "", object_: str = "") -> Way:
    """The parts follow from the types and names of the parameters, unless the game names a subject or an object."""
    players = [var for var in event.variables if var.type == PLAYER]
    cards = [var for var in event.variables if var.type in (CARD, CARDS)]
    whom = _named(players, object_, *_SUFFERERS) or next(iter(players[1:]), None)
    actor = _named(players, subject) or next((var for var in players if var is not whom), None)
    doer = _named(cards, subject, *_AGENTS)
    if not doer and cards and cards[0].name not in (object_, *_SUFFERERS):
        fights = event.name in _FIGHTING or (whom is not None and cards[0].name != "card")
        doer = cards[0] if fights else None
    if event.name in _OVERCOMING and not _named(cards, subject, *_AGENTS):
        doer = _overcomer(event, [var for var in cards if var.name != object_], actor)
    rest = [var for var in cards if var is not doer]
    card = _named(rest, object_, "card", *_SUFFERERS) or next(iter(rest), None)
    if card is None and doer and event.name not in (*_FIGHTING, *_OVERCOMING) and doer.name not in (subject, *_AGENTS):
        card = doer  # what is thrown at a player both hits and is thrown
    host = next((var for var in rest if var is not card and var.type == CARD), None)
    numbers = [each.var for each in event.parameters if each.var.type == NUMBER and not each.pick]
    return Way(event, TRUE, actor, doer, card, whom, next(iter(numbers), None), host)


def _overcomer(event: Event, cards: list[Var], actor: Var | None) -> Var | None:
    """The card that a player beats another with: the one that they pick from their own, or else the first of two."""
    own = [
        each.var for each in event.parameters if each.var in cards and each.pick and _is_from(each.pick.source, actor)
    ]
    is_one_of_two = sum(var.type in (CARD, CARDS) for var in event.variables) > 1
    others = [var for var in cards if is_one_of_two and var.name not in _SUFFERERS]
    return next(iter(own + others), None)


def _is_from(source: Expr, player: Var | None) -> bool:
    return any(
        isinstance(each, Read) and each.args[:1] == (player,) and each.type in (ZONE, CARDS) for each in walk(source)
    )


def _named(variables: list[Var], *names: str) -> Var | None:
    return next((var for name in names for var in variables if var.name == name), None)


def during(event: Event) -> Expr:
    return ops.is_not_none(pending(event))


def pending(event: Event) -> Expr:
    return ops.CURRENT(type=Type("event", event.name), about=event)
