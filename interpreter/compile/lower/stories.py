"""Lowers what only a story needs: which move, event or rule each happening is part of, and an author's sentences."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ....dsl.ruleset import Event, Rule, Story
from ....dsl.tree import Expr
from ....dsl.types import CARDS
from ...program import primitives as prim
from . import secrecy
from .records import ROW

if TYPE_CHECKING:
    from .builder import Builder


@contextmanager
def of_action(event: Event, code: Builder) -> Iterator[None]:
    """An action is told as it is chosen, before its cost and before any response."""
    if event.kind == "action":
        picks = (each.var for each in event.parameters if each.pick and each.var.type == CARDS)
        open_picks = (var for var in picks if var not in code.features.secrets.choices)
        code.trace(prim.TRACE_ACTION(*open_picks, about=event))
        _tell(event.story, code)
    yield
    if event.kind == "action":
        code.trace(prim.TRACE_END())


@contextmanager
def of_loop(phase: Event, code: Builder) -> Iterator[None]:
    """A turn or a round begins before the triggers that happen at its start."""
    if phase.schedule.recurs:
        code.trace(prim.TRACE_LOOP(about=phase))
    yield
    if phase.schedule.recurs:
        code.trace(prim.TRACE_END())


@contextmanager
def of_event(event: Event, code: Builder) -> Iterator[None]:
    """An event or a phase is told as it takes effect, where its `log` is written."""
    story = None if event.kind == "action" else event.story
    is_told = code.lowering.traced and bool(event.log or story or event.kind == "phase")
    if is_told:
        code.do(prim.TRACE_EVENT(*secrecy.watched_parts(event.log, code), about=event))
        _tell(story, code)
    yield
    if is_told:
        code.do(prim.TRACE_END())


@contextmanager
def of_rule(rule: Rule, code: Builder) -> Iterator[None]:
    if not rule.is_quiet:
        code.trace(prim.TRACE_RULE(ROW))
        _tell(rule.story, code)
    yield
    if not rule.is_quiet:
        code.trace(prim.TRACE_END())


@contextmanager
def if_allowed(event: Event, condition: Expr, code: Builder) -> Iterator[None]:
    """As the builder's, and notes which restriction stopped the event."""
    is_restricted = code.lowering.traced and bool(code.lowering.about("forbid", event))
    if is_restricted:
        code.do(prim.TRACE_ATTEMPT())
    with code.if_allowed(condition) as stopped:
        yield
        if is_restricted:
            with code.into(stopped):
                code.do(prim.TRACE_STOPPED(*event.variables, about=event))


def _tell(story: Story | None, code: Builder) -> None:
    if story:
        code.trace(prim.TRACE_STORY(*story.variables, about=story))
