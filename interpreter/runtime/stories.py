"""What a traced machine writes down for a story, beyond the log: causes, and an author's sentences."""

from __future__ import annotations

from typing import Any

from ...dsl.ruleset import Event, Story
from ...dsl.tree import free_variables
from ...dsl.types import CARD
from ..program.shapes import SHAPE, THIS
from . import operation
from .driver import without_log
from .faults import blame
from .happenings import Began, Stopped, Told
from .log_entries import Part, Veiled, mentions, mentions_in, part_for
from .table import Table
from .watches import Sources
from .zones import followed_by


@operation
def trace_event(table: Table, event: Event, *parts: Part) -> None:
    """An event takes effect, with the values of its `log`. It is the cause of all that happens until `trace_end`."""
    if not (trace := table.trace) or trace.is_mute:
        return
    given = iter(parts)
    line = tuple(part if isinstance(part, str) else next(given) for part in event.log)
    if any(isinstance(part, Veiled) and part.cards for part in parts):
        trace.veiled.append(len(trace.entries))
    if event.schedule.recurs:  # it has begun already, and now gets its words
        trace.enter(table, trace.scope and trace.scope.source)
        if line:
            trace.say(table, None, *line)
            trace.tell(table, subject=line)
        return
    about = _began(table, event) if event.kind == "phase" else Told(event)
    if line or event.story:
        trace.enter(table, trace.say(table, about, *line, subject=line))
    else:
        trace.enter(table, trace.entry(table, about))


@operation
def trace_loop(table: Table, phase: Event) -> None:
    if (trace := table.trace) and not trace.is_mute:
        trace.enter(table, trace.say(table, _began(table, phase)))


def _began(table: Table, phase: Event) -> Began:
    assert table.trace
    counts = table.trace.counts = table.trace.counts | dict.fromkeys(phase.phases, 0)
    counts[phase] = counts.get(phase, 0) + 1
    return Began(phase, table.active, counts[phase])


@operation
def trace_action(table: Table, action: Event, *sets: list[int]) -> None:
    """An action begins, before its cost. Either a player chose it, or a statement calls it."""
    if not (trace := table.trace) or trace.is_mute:
        return
    if trace.chosen and trace.chosen[0] is action:
        trace.enter(table, trace.chosen[1])
        trace.chosen = None
        for cards in sets:
            trace.tell(table, picked=(mentions(table, cards),))
    else:
        trace.enter(table, trace.say(table, Told(action)) if action.story else None)


@operation
def trace_end(table: Table) -> None:
    if table.trace and table.trace.scope:
        table.trace.scope = table.trace.scope.outer


@operation
def trace_attempt(table: Table) -> None:
    if table.trace:
        table.trace.obstacle = None


@operation
def trace_stopped(table: Table, event: Event, *arguments: Any) -> None:
    """The restriction is named to the seats that can see all that it may have gone by."""
    if not (table.trace and (row := table.trace.obstacle)):
        return
    rule = table.program.rule_of[row[SHAPE]]
    if rule.target is not event or table.program.secrets.has_secret_condition(rule):
        return
    holder = [row[THIS]] if rule.origin.layer == "card" and row[THIS] is not None else []
    named = (card for card, var in zip(arguments, event.variables, strict=True) if var.type == CARD)
    seen = table.program.everyone
    for card in (*holder, *named):
        seen &= seen if card is None else followed_by(table, card)
    table.trace.say(table, Stopped(rule.origin, event), subject=(mentions(table, holder),), seen=seen)


@operation
def trace_story(table: Table, story: Story, *arguments: Any) -> None:
    """Give the happening that has just begun its sentence. One that cannot be worked out is left untold."""
    if not table.trace or table.trace.is_mute:
        return
    telling = _Telling(table, story, arguments)
    for condition, template in story.cases:
        if (parts := telling.sentence(condition, template)) is not None:
            # In a game that is only imagined, what a hidden card turns out to be is no news.
            table.trace.tell(table, story=(*parts, telling.veil(parts if table.watch else [])), waits=not table.watch)
            return


class _Telling:
    """Works out a story on a copy of the table, so that telling it can change nothing."""

    def __init__(self, table: Table, story: Story, arguments: tuple[Any, ...]) -> None:
        self._table = without_log(table) if story.expressions else table
        self._story, self._arguments = story, arguments
        self._secrets = table.trace.sources if table.trace else {}
        self._grounds = Sources()  # what decided which sentence is told

    def sentence(self, condition: int | None, template: tuple[str | int, ...]) -> list[Part] | None:
        """None if its condition fails, or if a value in it is `none`."""
        if condition is not None and not self._value(condition, self._grounds):
            return None
        parts: list[Part] = []
        for part in template:
            if isinstance(part, str):
                parts.append(part)
            elif (value := self._value(part, sources := Sources())) is None:
                self._grounds.note(sources.cards, sources.seen)
                return None
            else:
                parts.append(part_for(self._table, value, self._story.expressions[part].type, sources))
        return parts

    def veil(self, also: list[Part]) -> Veiled:
        """Hides the sentence from those who cannot see why it was chosen, or any card that `also` names."""
        read = mentions(self._table, sorted(self._grounds.cards))
        return Veiled("", self._grounds.seen, (*read, *mentions_in(also)))

    def _value(self, index: int, sources: Sources) -> Any:
        table = self._table
        for var in free_variables(self._story.expressions[index]) if self._secrets else ():
            if secret := self._secrets.get(var):
                sources.note(secret.cards, secret.seen)
        table.watch = sources
        try:
            return table.machine.points[self._story, index](table, *self._arguments)
        except Exception as error:
            blame(error, table.program)  # which raises it again if the engine is at fault
            return None
        finally:
            table.watch = None
