"""Lowers the question of which moves of one action are legal, and why the others are not."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.ruleset import Event, Rule
from ....dsl.tree import Const, Expr, Pick, Var
from ....dsl.types import BOOLEAN, NUMBERS
from ...program import Form
from ...program import primitives as prim
from ...program.shapes import OPTION, OPTIONS, RULES
from ..ir import Routine
from . import events, queries, rules, sets
from .records import NONE_LIFTED, fields, record

if TYPE_CHECKING:
    from .builder import Builder
    from .lowering import Lowering


class Moves:
    """The moves of an action. An event is an action with no choices."""

    def __init__(
        self,
        action: Event,
        lowering: Lowering,
        lifted: Const = NONE_LIFTED,
        given: int = 0,
        restrictions_alone: bool = False,
    ) -> None:
        """`given` is how many arguments a caller supplies. Later ones take their defaults."""
        self._restrictions_alone = restrictions_alone
        self.action = action
        self.lifted = lifted
        self._lowering = lowering
        self._open = action.parameters[given:]
        picks = [each.pick for each in action.parameters if each.pick]
        self.singles = [pick for pick in picks if pick.sizes is None]
        self.set: Pick | None = next((pick for pick in picks if pick.sizes), None)
        self.chosen = [pick.var for pick in self.singles]
        self.shown = [part for part in action.label if not isinstance(part, str) and part not in self.chosen]

    @property
    def form(self) -> Form:
        """An option holds the single choices, and then whatever else the label shows."""
        forms, held = self._lowering.action_forms, [*self.chosen, *self.shown]
        if self.action not in forms:
            label = [part if isinstance(part, str) else held.index(part) + 1 for part in self.action.label]
            form = forms[self.action] = self._lowering.form(label, [each.type for each in held], self.action)
            features, chosen = self._lowering.features, self._lowering.features.secrets.choices
            form.shown = tuple(range(len(self.chosen) + 1, len(held) + 1))
            form.secret = tuple(at for at, each in enumerate(held, 1) if chosen.intersection(t.free_variables(each)))
            form.is_secret, form.is_watched = (
                self.action in features.secrets.actions,
                self.action in features.watched_labels,
            )
            form.is_steady &= not form.is_watched
        return forms[self.action]

    def with_defaults(self, expr: Expr) -> Expr:
        for parameter in reversed(self._open):
            if parameter.default is not None:
                expr = t.substitute(expr, {parameter.var: parameter.default})
        return expr

    def hurdles(self, quietly: bool = False) -> list[Expr]:
        """Conditions of which any keeps a move from being offered, in the order in which they are tried."""
        action, lowering = self.action, self._lowering
        found = rules.obstacles(action, lowering, self.lifted, quietly)
        if not self._restrictions_alone:
            own = map(ops.negated, ops.conjuncts(action.condition))
            found = [*own, *found, ops.negated(events.affordable(action, lowering))]
        return [self.with_defaults(hurdle) for hurdle in found if hurdle != t.FALSE]

    def _is_about_the_set(self, hurdle: Expr) -> bool:
        return self.set is not None and self.set.var in t.free_variables(hurdle)

    @cached_property
    def search(self) -> sets.Search | None:
        """The set that the action chooses, with all that it must satisfy."""
        if self.set is None:
            return None
        exact, quiet = (
            ops.all_of(self.set.such_that, *map(ops.negated, filter(self._is_about_the_set, self.hurdles(quietly))))
            for quietly in (False, True)
        )
        return sets.Search(replace(self.set, such_that=exact), quiet, self.action.origin, self._lowering)

    def tests(self) -> list[Expr]:
        """The hurdles, with those about the set joined into one: that no set will do."""
        others = [hurdle for hurdle in self.hurdles() if not self._is_about_the_set(hurdle)]
        return [*others, ops.negated(self.search.can_start())] if self.search else others

    @contextmanager
    def last_choices(
        self, player: Expr, hurdles: Sequence[Expr], code: Builder
    ) -> Iterator[tuple[dict[Var, Expr], Var | None]]:
        """Go through all but the last choice, testing each hurdle as soon as all that it mentions has been chosen.

        Yields the variables that stand for the parameters, and the candidates that pass for the last choice.
        """
        own = [replace(var) for var in self.chosen]
        names: dict[Var, Expr] = {self.action.variables[0]: player, **dict(zip(self.chosen, own, strict=True))}
        guards = len(ops.conjuncts(self.action.condition))  # an action's own `if` may guard what follows it
        levels: list[list[Expr]] = [[] for _ in range(len(own) + 1)]
        floor = 0
        for index, hurdle in enumerate(hurdles):
            mentioned = t.free_variables(hurdle)
            level = max([floor, *(depth for depth, var in enumerate(self.chosen, 1) if var in mentioned)])
            floor = level if index < guards else floor
            levels[level].append(t.substitute(hurdle, names))
        code.span, candidates = self.action.origin.span, None
        with code.when(ops.negated(ops.any_of(*levels[0]))), ExitStack() as nested:
            for depth, (pick, var) in enumerate(zip(self.singles, own, strict=True)):
                if candidates:
                    nested.enter_context(code.each(own[depth - 1], candidates))
                source, unwanted = t.substitute(pick.source, names), levels[depth + 1]
                if queries.is_filter(source):
                    unwanted = [ops.negated(t.substitute(source.args[1], {source.var: var})), *unwanted]
                    source = source.args[0]
                candidates = code.let(source, "candidates")
                if depth:
                    code.scan(candidates)
                queries.drop_each(var, candidates, unwanted, code)
            yield names, candidates

    def add_options(self, options: Var, player: Expr, code: Builder, legal_only: bool = True) -> None:
        hurdles = self.tests() if legal_only else ()
        with self.last_choices(player, hurdles, code) as (names, candidates), ExitStack() as last:
            if len(self.singles) > 1:
                code.do(prim.LIMIT_MOVES(options))
            if candidates and isinstance(var := names[self.chosen[-1]], Var):
                last.enter_context(code.each(var, candidates))
            shown = self.shown if legal_only else [ops.WHERE_KNOWN(each) for each in self.shown]
            held = (t.substitute(each, names) for each in (*self.chosen, *shown))
            code.do(prim.APPEND(options, record(OPTION, self.form.shape, *held)))

    def candidates(self) -> Routine:
        """Every move, legal or not."""

        def build(code: Builder) -> None:
            options = code.let(prim.NEW_LIST(type=OPTIONS))
            self.add_options(options, self.action.variables[0], code, legal_only=False)
            code.give(options)

        return self._lowering.routine("candidates", self.action.origin, self.action.variables[:1], build, self.action)

    def label_parts(self) -> Iterator[tuple[int, Routine]]:
        """For each field that is worked out for the label, a routine that does so again, to be watched."""
        option, origin = Var("option", OPTION), self.action.origin
        for at, part in zip(self.form.shown, self.shown, strict=True):
            value = ops.WHERE_KNOWN(t.substitute(part, fields(option, self.chosen)))
            yield at, self._lowering.question("label", origin, [self.action.variables[0], option], value)

    def refusals(self, with_set: bool) -> Routine:
        """The rules that one move breaks, by the same conditions that decide whether it is offered."""
        action, option = self.action, Var("option", OPTION)
        parameters = [action.variables[0], option, *([self.set.var] if self.set and with_set else [])]

        def build(code: Builder) -> None:
            code.set_all(fields(option, self.chosen))
            self._note_refusals(code, with_set)

        return self._lowering.routine("refusals", action.origin, parameters, build, (action, len(parameters)))

    def _note_refusals(self, code: Builder, with_set: bool) -> None:
        action, lowering, found = self.action, self._lowering, code.let(prim.NEW_LIST(type=RULES))
        nothing_yet, origin = ops.negated(prim.NOT_EMPTY(found)), action.origin

        def note(broken: Expr, row: Expr) -> None:
            broken = self.with_defaults(broken)
            heard = code.let(prim.CAUSES_SO_FAR() if lowering.traced else t.number(0))
            with code.when(broken if with_set or not self._is_about_the_set(broken) else t.FALSE) as is_kept:
                code.do(prim.APPEND(found, row))
            with code.into(is_kept):
                code.trace(prim.FORGET_CAUSES(heard))

        def own(says: str) -> Expr:
            rule = Rule(replace(origin, says=says), "forbid", action, "game", origin.rank, origin.rank, (0, 0, "", 0))
            return rules.row_of(rule, lowering)

        note(ops.negated(action.condition), own(origin.says))
        with code.when(nothing_yet):
            for rank in reversed(rules.by_rank(lowering.about("forbid", action))):
                for row, blocked in rules.each_restriction(rank, code, NONE_LIFTED):
                    note(blocked, row)
        with code.when(nothing_yet):
            note(ops.negated(events.affordable(action, lowering)), own("Its cost cannot be paid."))
        if self.search:
            no_set = t.TRUE if with_set else ops.negated(self.search.can_start())
            note(ops.all_of(nothing_yet, no_set), own(f"No such set will do. {origin.says}".strip()))
        code.give(found)


def can(question: t.Question, args: Sequence[Expr], lowering: Lowering) -> Expr:
    """Whether an event is possible, for some way of making the choices that `args` leave open."""
    event = question.event
    if event.disabled:
        return t.FALSE
    given = event.variables[: len(args)]

    def build(code: Builder) -> None:
        lifted = Const(rules.lifted_by(question.despite, [event], lowering), NUMBERS)
        moves = Moves(event, lowering, lifted, len(given), question.is_of_restrictions_alone)
        hurdles = moves.hurdles() if moves.set and moves.set.var in given else moves.tests()
        possible = ops.negated(ops.any_of(*hurdles))
        for pick in reversed([each.pick for each in event.parameters if each.pick]):
            if pick.var not in given and pick.sizes is None:
                possible = t.exists(pick.var, pick.source, possible)
            elif pick.var in given and not question.is_of_restrictions_alone:
                possible = ops.all_of(sets.allows(pick) if pick.sizes else ops.IN(pick.var, pick.source), possible)
        needed = (var for var in given if var.never_none and not var.type.item)
        code.give(ops.all_of(*(ops.is_not_none(var) for var in needed), possible))

    routine = lowering.routine("can", event.origin, given, build, (question, len(given)))
    return prim.CALL(*args, type=BOOLEAN, about=routine)
