"""The compiled program: all that the compiler makes, and all that the runtime sees of it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from types import CodeType
from typing import Any, TypeAlias

from ...dsl.analysis.secrets import Secrets
from ...dsl.ruleset import Event, Origin, Rule, RuleSet, Value
from ...dsl.source import Span
from ...dsl.tree import Var
from ...dsl.types import Type
from .layout import Layout
from .shapes import Record

Wording: TypeAlias = tuple[str, list[tuple[int, str]]]  # the words of a move up to a card, and then after each


@dataclass
class Module:
    """Python source that is ready to run, with the constants that it names."""

    lines: list[str] = field(default_factory=list)
    spans: list[Span] = field(default_factory=list)  # the author's place for each line
    variables: list[dict[Var, str]] = field(default_factory=list)  # and what its function calls each variable
    jumps: set[int] = field(default_factory=set)  # the lines that only go on to another block of their routine
    constants: dict[str, object] = field(default_factory=dict)
    code: CodeType = field(init=False)


def function_name(shape: int) -> str:
    """What the source calls the routine that has this shape."""
    return f"routine{shape}"


@dataclass(eq=False)
class Form:
    """One kind of option in a decision. A number in `label` is a field of the option's record."""

    shape: int
    label: tuple[str | int, ...]
    action: Event | None
    cards: tuple[int, ...]  # the fields that hold a card
    is_steady: bool  # its other fields read the same on any table and to anyone, so wordings can be remembered
    purpose: Hashable = None  # the variable that it is chosen for, or the menu's place with its words
    is_secret: bool = False  # the other seats are not told that it was this form
    secret: tuple[int, ...] = ()  # the fields that they are not told
    shown: tuple[int, ...] = ()  # those that are not chosen, but worked out for the label
    is_watched: bool = False  # the mover may not be able to see all that those are made from
    asker: str = ""  # the name of the rule, card or event that offers it, if it is no action
    wordings: dict[Record, Wording] = field(default_factory=dict)


@dataclass(eq=False, slots=True)
class Prompt:
    """A place in the rules where a player is asked to decide."""

    origin: Origin
    forms: tuple[Form, ...]
    bare: bool = False  # its options are not records, but the one field of its one form
    lifted: tuple[int, ...] = ()  # the shapes of the restrictions that do not count here
    secret: bool = False
    picking: bool = False  # one step in choosing a set
    ends_cost: bool = False  # nothing of its cost is left to pay after it
    is_plain: bool = False  # each option is a move of its own, and they are listed in their own order
    labels: list[str] | None = None  # by card, if its options are cards that the chooser sees and that have no copies
    card_of: dict[str, int] = field(default_factory=dict)  # by label
    answer: Callable[..., bool | None] = field(init=False, repr=False)  # the generated source sets this


@dataclass(frozen=True, slots=True)
class Standing:
    """Where a rule works, and what orders it among others."""

    rule: Rule
    zones: frozenset[int] | None  # the kinds that it names for itself
    rank: int
    step: int  # of a value's fold
    position: int  # in the files


@dataclass(eq=False, slots=True)
class Group:
    """Rules about one thing that come and go with cards, players or `start`, and so are looked up in play."""

    shapes: frozenset[int]
    always: list[Record]
    for_players: list[int]
    by_text: dict[int, list[int]]
    lasting: frozenset[int]
    by_age: bool  # adjustments go by age alone; other rules go round the table first
    subjects: dict[int, int]  # of each adjustment that is for one card or player alone, the field that says which
    is_granted: bool  # some can come to be on a card that does not print them
    judges_itself: bool  # they change `text` or `active`, and whether they hold is judged without any card's change
    sets_aside: bool  # they set another rule aside, which may be the very one that would silence their cards
    zones: frozenset[int] | None  # the kinds that any of its card rules can work in, if that is known
    slots: list[int] | None  # the same zones one by one, if none of them is on a card


class Program:
    """A game's rules, compiled for one number of players. It grows when a question is compiled into it."""

    layout: Layout

    def __init__(self, rules: RuleSet, players: int, secrets: Secrets) -> None:
        self.rules = rules
        self.secrets = secrets
        self.players = players
        self.everyone = (1 << players) - 1
        self.modules: list[Module] = []
        self.entries: dict[Hashable, int] = {}  # the shapes of the routines that are called from outside
        self.measure_keys = [key for measure in rules.measures for key in measure.keys(players)]
        self.game_over = Prompt(rules.built_in.game.origin, ())

        # By shape
        self.shapes: list[tuple[Type, ...]] = []
        self.forms: dict[int, Form] = {}
        self.rule_of: dict[int, Rule] = {}
        self.standings: dict[int, Standing] = {}
        self.event_of: dict[int, Event] = {}
        self.argument_at: dict[int, dict[str, int]] = {}
        self.phases: dict[int, str] = {}  # the phase that a frame is in

        # By face
        self.names = [card.name for card in rules.cards]
        self.columns: dict[Value, list[Any]] = {}  # what is printed for each attribute
        self.active_in: list[frozenset[int]] = []  # the kinds of zone in which its text works
        self.wakes_in: list[frozenset[int]] = []  # those in which it may set one of its printed rules to work

        self.strings = list(self.names)  # first, so that the number of a card's name is its face
        self._numbers = {text: number for number, text in enumerate(self.strings)}
        self.event_shapes: dict[Event, int] = {}
        self.abilities: dict[tuple[int, int], list[int]] = {}  # their shapes, by text and kind
        self.text_changers: Group | None = None
        self.changes_text = any(rule.target is rules.built_in.text for rule in rules.rules)
        self.keeps_counters = any(counter.kept_in is not None for counter in rules.counters)
        self.has_catalogue = self.creates_cards = self.has_copies = False
        self.watched: set[Value] = set()  # the attributes that may be made from something hidden

    def shape(self, types: Iterable[Type]) -> int:
        """The number of a new shape of record."""
        self.shapes.append(tuple(types))
        return len(self.shapes) - 1

    def string(self, text: str) -> int:
        """The number that stands for a text in play."""
        if text not in self._numbers:
            self._numbers[str(text)] = len(self.strings)
            self.strings.append(str(text))
        return self._numbers[text]

    def face_named(self, name: int | None) -> int | None:
        return name if name is not None and name < len(self.names) else None
