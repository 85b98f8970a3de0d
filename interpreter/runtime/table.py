"""A game in play, as plain data."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ...dsl import limits
from ...dsl.ruleset import Origin
from ..program import Group, Prompt
from ..program.shapes import Record

if TYPE_CHECKING:
    from .machine import Machine
    from .outcomes import Result
    from .trace import Trace
    from .watches import Sources


# Of records. A game that was begun in format 1 goes on as games did then, or its moves might not replay: state checks
# never rest, losers have no turns, and less is kept from the seats in the names of moves and in samples.
FORMAT = 2


CREATED, REDEALT = -1, -2  # in a mix, where the seats that watched it would be


class Table:
    """All that changes in a game: the cards, the counters, what is under way, and the decision that is waiting.

    Only the lists that `clone` copies are changed in place. Every other is replaced, so clones can share it.
    """

    __slots__ = (
        "active",
        "asker",
        "cancelled",
        "cards",
        "chance",
        "checked",
        "clock",
        "controller",
        "counters",
        "covert", "covert_rolls",
        "ending",
        "event",
        "face",
        "format",
        "found",
        "handoff",
        "holders",
        "home",
        "idle",
        "imagined",
        "judging",
        "known",
        "lasting",
        "leaving",
        "looping",
        "machine",
        "mixes",
        "options",
        "order",
        "owner",
        "paying",
        "picking",
        "placed",
        "players",
        "program",
        "prompt",
        "reading",
        "replacing",
        "result",
        "rolls",
        "seat",
        "secret",
        "since",
        "sought",
        "stack",
        "steps_left",
        "strict",
        "thwarted",
        "trace",
        "trial",
        "trial_of",
        "used",
        "verdicts",
        "waiting",
        "watch",
        "where",
        "winners",
        "zones",
    )  # fmt: skip

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.program = program = machine.program
        self.zones: list[list[int]] = [[] for _ in range(program.layout.zones.shared)]
        self.counters: list[Any] = [None] * program.layout.counters.shared
        self.format = FORMAT
        self.chance = 0
        self.clock = 0  # numbers events, arrivals in play and lasting rules, in one sequence

        # By card
        self.where: list[int] = []
        self.known: list[int] = []  # a bit for each seat that knows which card this is
        self.controller: list[int | None] = []
        self.since: list[int] = []
        self.face: list[int] = []  # which of the game's cards it is a copy of
        self.owner: list[int | None] = []
        self.home: list[int] = []  # the kind of zone that it started in
        self.cards: list[int] = []  # those that are in the game
        self.leaving: list[int] = []  # those that keep their counters until their move's triggers have run

        self.mixes: list[list[Any]] | None = []  # see `note_mix`. A game that is never sampled keeps none

        # Players
        self.active = 0
        self.players = list(range(program.players))  # those who have not lost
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
        self.checked: list[Any] | None = None  # how things stood when state checks last began, while any holds
        self.thwarted = False  # an event has been stopped since then
        self.paying = 0
        self.strict = False
        self.handoff: Record | None = None

        # The decision
        self.prompt: Prompt = program.game_over
        self.seat: int | None = None
        self.asker: int | None = None  # where the prompt is in a card's text, that card
        self.options: list[Any] = []
        self.picking: Record | None = None
        self.secret: tuple[list[Record], list[tuple[int, int]]] | None = None  # the frames before it, and its answers

        # What has been found out about the rules at work
        self.holders: dict[Group, list[int]] = {}  # the cards that may have a rule of each group
        self.placed: dict[
            object, Any
        ] = {}  # what lies where rules work, until a card, a rule or a player comes or goes
        self.idle: frozenset[Group] = frozenset()  # the groups with no rule at work, until one may have come into play

        # No part of the game
        self.steps_left = limits.STEPS
        self.looping: tuple[Origin, ...] = ()
        self.reading: tuple[Group, ...] = ()
        self.watch: Sources | None = None  # while a value that will be shown is worked out
        self.covert: list[Any] | None = None  # while a secret roll is made: the real chance, and any imagined one
        self.covert_rolls = 0  # so far
        self.imagined: list[int | None] = []  # in an imagined past, new chance for each of the next secret rolls
        self.trial = False
        self.trace: Trace | None = None
        self.trial_of: Trace | None = None  # a trial keeps no log, but tells the real one which rules stood in its way
        self.rolls: list[int] = []  # the next dice, where a position fixes them
        self.sought: tuple[str, int | None] | None = None  # the phase and the seat where a position starts

    def forget_rules_at_work(self) -> None:
        self.holders, self.placed, self.idle = {}, {}, frozenset()

    def note_mix(self, cards: list[int], known: list[int], watchers: int) -> None:
        """All but the `watchers` lose track of which of these cards is which. `known` is who knew each until now."""
        if self.mixes is not None:
            self.mixes = [*self.mixes, [cards, known, watchers]]

    def as_record(self, option: Any) -> Record:
        """A prompt that has one form with one field offers the field alone."""
        record: Record = (self.prompt.forms[0].shape, option) if self.prompt.bare else option
        return record

    def pile(self, zone: int) -> list[int]:
        """A zone's list, to be changed. Zones on cards are many and mostly idle, so clones share them until then."""
        if zone >= self.program.layout.zones.shared:
            self.zones[zone] = self.zones[zone][:]
        return self.zones[zone]

    def clone(self) -> Table:
        twin = _share(self)
        shared = self.program.layout.zones.shared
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
