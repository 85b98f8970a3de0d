"""Checks `measures`: figures at the end of a game, and counts of what happens in it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from .. import operations as ops
from .. import parser
from .. import tree as t
from ..cardtext.constructs import Node
from ..diagnostics import already_reported, fault
from ..english.occurrences import Occurrence, occurrences_of
from ..english.terms import way_of
from ..layers.merge import Definition
from ..layers.stack import Rank
from ..reading.nodes import Text
from ..ruleset import Counter, Dimension, Rule
from ..study import Measure
from ..tree import Expr, Read, Var, number
from ..types import BOOLEAN, NUMBER, PLAYER
from .expressions import check, infer
from .rules import name_of
from .scope import Scope

if TYPE_CHECKING:
    from .checker import Checker


def check_measure(definition: Definition, checker: Checker) -> Measure:
    body, player, scope = definition.body, _player(definition), checker.scope_of(definition)
    if body.faulty:
        raise already_reported()
    if ("is" in body) == ("count" in body):
        help = "Give it `is` for a figure at the end of the game, or `count` for how often something happens."
        raise fault("missing-key", "A measure needs either `is` or `count`.", definition.span, help)
    if counted := body.text("count"):
        return Measure(scope.origin, player, _count(counted, body.text("if"), player, scope))
    if "if" in body:
        raise fault("misplaced", "`if` says what to `count`.", body.key("if").span, "Put the condition in `is`.")
    written = body.required("is")
    figure = infer(parser.expression(written), scope.binding(player) if player else scope)
    if figure.type not in (NUMBER, BOOLEAN):
        help = "Put `count(…)` round it." if figure.type.item else "Compare it with something, or give a number."
        raise fault("type", f"A measure is a number, or true or false, and this is {figure.type}.", written.span, help)
    return Measure(scope.origin, player, figure)


def _player(definition: Definition) -> Var | None:
    if not definition.parameters:
        return None
    first, *others = definition.parameters
    is_player = first.type.name.id == "player" and not first.type.is_list if first.type else first.name.id == "player"
    if others or first.default or first.pick or not is_player:
        help = f"Write `{definition.name}` or `{definition.name}(player)`."
        raise fault("type", "A measure is of the whole game, or of each player.", definition.key.span, help)
    return Var(first.name.id, PLAYER, never_none=True)


def _count(counted: Text, condition: Text | None, player: Var | None, scope: Scope) -> Expr:
    """The counter's name has a space, so that no game can have it."""
    known, origin = scope.checker.rules, replace(scope.origin, name=f"measure {scope.origin.name}", history=())
    indices = (player,) if player else ()
    counter = Counter(
        origin, (Dimension("player", PLAYER),) * len(indices), "everyone", indices, True, NUMBER, number(0)
    )
    for event, test, doer in _occurrences(counted, scope):
        if player and doer is None:
            message = f"No player does `{counted}`, so it cannot be counted for each."
            raise fault("type", message, counted.span, f"Write `{scope.origin.name}` without `({player.name})`.")
        doers = (doer,) if player and doer else ()
        inner = scope.inner(**{player.name: doer} if player and doer else {}).binding(*event.variables)
        wanted = check(parser.expression(condition), inner, BOOLEAN) if condition else t.TRUE
        test, total = ops.all_of(test, *map(ops.is_not_none, doers), wanted), Read(counter, doers, NUMBER)
        step = t.Assign(origin.span, total, ops.ADD(total, number(1)))
        # It comes before the event and all other rules, since the game may end in the middle of what is counted.
        rule = Rule(origin, "before", event, "game", Rank.MAIN, Rank.MAIN, (-1, 0, "", 0), is_quiet=True)
        known.rules.append(replace(rule, condition=ops.WHERE_KNOWN(test), body=(step,)))
    known.counters.append(counter)
    return Read(counter, indices, NUMBER)


def _occurrences(counted: Text, scope: Scope) -> Iterator[Occurrence]:
    checker = scope.checker
    if " " not in counted.strip():
        way = way_of(checker.event(name_of(counted)))
        mover = ops.CONTROLLER(way.event.variables[0]) if way.event is checker.rules.built_in.move else None
        yield Occurrence(way.event, t.TRUE, way.actor or way.whom or mover)
        return

    def mean(words: Node) -> list[Occurrence]:
        return occurrences_of(checker.english, words, scope)

    help = "Name an action, an event or a phase. Or say what happens, as in “a player draws a card”."
    yield from checker.texts.read_as("occurrence", counted, mean, help)
