"""A game in play, as plain data."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from ...dsl import limits
from ...dsl.diagnostics import Code
from ...dsl.ruleset import Origin

if TYPE_CHECKING:
    from ..compile.ir import Group, Prompt
    from .machine import Machine
    from .outcomes import Result
    from .trace import Trace

Record = tuple[Any, ...]
OPERATIONS: dict[str, Callable[..., Any]] = {}
F = TypeVar("F", bound=Callable[..., Any])


def operation(function: F) -> F:
    """Let generated code call a function. A trailing underscore only keeps a name clear of Python's own."""
    OPERATIONS[f"op_{function.__name__.rstrip('_')}"] = function
    return function


class Fault(Exception):
    """The rules cannot go on. The machine adds the author's line."""

    def __init__(self, code: Code, message: str, help: str, origins: tuple[Origin, ...] = ()) -> None:
        super().__init__(message)
        self.code: Code = code
        self.message = message
        self.help = help
        self.origins = origins


class Table:
    """Only the lists that `clone` copies are changed in place. Every other is replaced, so clones can share it."""

    __slots__ = (
        "active", "cancelled", "cards", "chance", "clock", "controller", "counters", "ending", "event", "face",
        "found", "handoff", "holders", "home", "idle", "judging", "known", "lasting", "leaving", "looping",
        "machine", "options", "order", "owner", "paying", "picking", "placed", "players", "prompt", "reading",
        "replacing", "result", "rolls", "seat", "secret", "since", "sought", "stack", "steps_left", "strict", "trace",
        "trial", "trial_of", "used", "verdicts", "waiting", "where", "winners", "zones",
    )  # fmt: skip

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.zones: list[list[int]] = [[] for _ in range(machine.layout.zones.shared)]
        self.counters: list[Any] = [None] * machine.layout.counters.shared
        self.chance = 0
        self.clock = 0  # numbers events, arrivals in play and lasting rules, in one sequence

        # By card
        self.where: list[int] = []
        self.known: list[int] = []  # a bit for each seat that knows which card this is
        self.controller: list[int | None] = []
        self.since: list[int] = []
        self.face: list[int] = []  # which of the game's cards it is a copy of
        self.owner: list[int | None] = []
        self.home: list[int] = []  # the kind of zone that it started in, which stands for its back
        self.cards: list[int] = []  # those that are in the game
        self.leaving: list[int] = []  # those that keep their counters until their move's triggers have run

        # Players
        self.active = 0
        self.players = list(range(machine.players))  # those who have not lost
        self.order = self.players  # the turn order, with losers still in their places
        self.verdicts: list[Record] = []
        self.winners: list[int] = []
        self.result: Result | None = None

        # What is under way
        self.stack: list[Record] = []
        self.event: Record | None = None
        self.cancelled: list[int] = []
        self.ending: list[int] = []
        self.replacing: list[Record] = []
        self.lasting: list[Record] = []
        self.used: list[Record] = []
        self.waiting: list[Record] = []
        self.found: list[Record] = []
        self.judging = False
        self.paying = 0
        self.strict = False
        self.handoff: Record | None = None

        # The decision
        self.prompt: Prompt = machine.game_over
        self.seat: int | None = None
        self.options: list[Any] = []
        self.picking: Record | None = None
        self.secret: tuple[list[Record], list[tuple[int, int]]] | None = None  # the frames before it, and its answers

        # What has been found out about the rules at work
        self.holders: dict[Group, list[int]] = {}  # the cards that may have a rule of each group
        self.placed: dict[object, list[int]] = {}  # the cards that lie where rules work, until one moves
        self.idle: frozenset[Group] = frozenset()  # the groups with no rule at work, until one may have come into play

        # No part of the game
        self.steps_left = limits.STEPS
        self.looping: tuple[Origin, ...] = ()
        self.reading: tuple[Group, ...] = ()
        self.trial = False
        self.trace: Trace | None = None
        self.trial_of: Trace | None = None  # a trial keeps no log, but tells the real one which rules stood in its way
        self.rolls: list[int] = []  # the next dice, where a position fixes them
        self.sought: tuple[str, int | None] | None = None  # the phase and the seat where a position starts

    def forget_rules_at_work(self) -> None:
        self.holders, self.placed, self.idle = {}, {}, frozenset()

    def pile(self, zone: int) -> list[int]:
        """A zone's list, to be changed. Zones on cards are many and mostly idle, so clones share them until then."""
        if zone >= self.machine.layout.zones.shared:
            self.zones[zone] = self.zones[zone][:]
        return self.zones[zone]

    def clone(self) -> Table:
        twin = _share(self)
        shared = self.machine.layout.zones.shared
        twin.zones = zones = self.zones.copy()
        for zone in range(shared):
            zones[zone] = zones[zone].copy()
        twin.counters = self.counters.copy()
        twin.where = self.where.copy()
        twin.known = self.known.copy()
        twin.controller = self.controller.copy()
        twin.since = self.since.copy()
        twin.stack = self.stack.copy()
        twin.options = self.options.copy()
        twin.trace = self.trace and self.trace.clone()
        return twin


def _sharing() -> Callable[[Table], Table]:
    """A shallow copy, written out, is several times faster than `copy.copy`, and bots make a great many."""
    lines = "".join(f" twin.{slot} = table.{slot}\n" for slot in Table.__slots__)
    namespace: dict[str, Any] = {"Table": Table}
    exec(f"def share(table):\n twin = Table.__new__(Table)\n{lines} return twin", namespace)
    share: Callable[[Table], Table] = namespace["share"]
    return share


_share = _sharing()
