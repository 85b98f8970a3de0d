"""What a game's rules show of the part that each phase, action and counter plays in it."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from ...dsl import operations as ops
from ...dsl import tree as t
from ...dsl.analysis.blocks import asks, bodies, statements
from ...dsl.ruleset import Counter, Event, RuleSet, Zone

_DECK = re.compile(r"(^|_)(deck|stock|library|draw|talon|bag|boneyard)(_pile)?$")
_DISCARDS = re.compile(r"(^|_)(discard|grave|trash|waste|destroyed|scrap)")


class Habits:
    def __init__(self, rules: RuleSet) -> None:
        self.turns: set[Event] = set()  # the phases that are one player's turn, time after time
        self.rounds: set[Event] = set()  # those that repeat, and hold turns
        self._sort_phases(rules.built_in.game, repeats=False)
        self._asks: dict[Event, bool] = {}
        steps: dict[Counter, set[bool]] = defaultdict(set)
        self._spent: set[tuple[object, Counter]] = set()
        for owner, block in bodies(rules):
            for counter, assignment in _assignments(block):
                is_reset = isinstance(assignment.value, t.Const)
                steps[counter].update([] if is_reset else [assignment.value == ops.ADD(assignment.target, t.number(1))])
                is_certain = any(assignment is each for each in block) or _is_a_waiver(assignment, block)
                if is_certain and any(_takes_from(part, assignment.target) for part in t.walk(assignment.value)):
                    self._spent.add((owner, counter))
        self._tallies = {counter for counter, by_one in steps.items() if by_one == {True}}

    def _sort_phases(self, outer: Event, repeats: bool) -> None:
        for phase in outer.phases:
            schedule = phase.schedule
            is_loop = bool(schedule.times or schedule.until)
            if schedule.each and (is_loop or repeats):
                self.turns.add(phase)
            elif not schedule.each:
                self.rounds.update([phase] if is_loop and _has_turns(phase) else [])
                self._sort_phases(phase, repeats or is_loop)

    def is_tally(self, counter: Counter) -> bool:
        """Whether it only counts for the rules how often something has happened, as of turns or of raises."""
        return counter in self._tallies and (bool(counter.resets) or not counter.per)

    def runs_by_itself(self, phase: Event) -> bool:
        """Then its `says` tells what happens, where that of another tells a player what to do."""
        if phase not in self._asks:
            self._asks[phase] = bool(phase.actions or phase.ends_with) or asks(phase.body)
        return not self._asks[phase]

    def spends(self, action: Event | None, counter: Counter) -> bool:
        return (action, counter) in self._spent


def is_long(turn: Event) -> bool:
    """Whether a turn is more than one move, as a rule."""
    ends_on_request = bool(turn.ends_with) and any(map(_is_a_formality, turn.ends_with))
    return ends_on_request or bool(turn.phases) or any(not isinstance(each, t.Assign) for each in turn.body)


def _is_a_formality(action: Event) -> bool:
    return (does_nothing(action) and action.name != "pass") or action.name.startswith("end")


def only_asks(action: Event) -> bool:
    """As does one that opens a list of further moves."""
    return not action.cost and [type(each) for each in action.body] == [t.Take]


def is_a_window(event: Event) -> bool:
    """Whether it only gives players a chance to respond."""
    return event.kind == "event" and all(isinstance(each, t.Offer) for each in event.body) and not event.otherwise


def does_nothing(action: Event) -> bool:
    """Other than to end a phase."""
    ends = (isinstance(each, t.Command) and each.word == "end" for each in action.body)
    return all(ends) and not (action.cost or action.log or action.parameters[1:])


def is_hand(zone: Zone | Counter) -> bool:
    return zone.visible == "owner" and [each.name for each in zone.per] == ["player"] and "hand" in zone.origin.name


def is_deck(zone: Zone | Counter) -> bool:
    return zone.visible == "nobody" and bool(_DECK.search(zone.origin.name))


def is_discard_pile(zone: Zone | Counter) -> bool:
    return bool(_DISCARDS.search(zone.origin.name))


def _has_turns(phase: Event) -> bool:
    return any(inner.schedule.each or _has_turns(inner) for inner in phase.phases)


def _takes_from(expr: t.Expr, counter: t.Expr) -> bool:
    return isinstance(expr, t.Op) and expr.operation is ops.SUBTRACT and expr.args[0] == counter


def _is_a_waiver(assignment: t.Assign, block: t.Block) -> bool:
    """A price may be let off under some condition. What is lost in just one of two outcomes is a penalty."""
    branches = (each for each in block if isinstance(each, t.If) and not each.otherwise)
    return any(assignment is inner for each in branches for inner in each.then)


def _assignments(block: t.Block) -> Iterator[tuple[Counter, t.Assign]]:
    for statement in statements(block):
        match statement:
            case t.Assign(_, t.Read(Counter() as counter)):
                yield counter, statement
