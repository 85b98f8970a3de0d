"""The decisions that a game can put to a player, and which of them a bot's preference reaches."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from .. import operations as ops
from .. import tree as t
from ..ruleset import Card, Event, RuleSet, Value, Zone
from ..study import ME, Wish
from ..tree import Expr, Var
from ..types import Type
from .blocks import bodies, statements
from .sight import Sight


class Aim(NamedTuple):
    """What is wanted of a move. `item` stands for whatever is picked, or for each card of a set."""

    test: Expr
    ranks: tuple[Expr, ...]
    item: Var | None
    is_never: bool


def kind_of(pick: t.Pick) -> Type:
    """Of each thing that is picked."""
    return pick.source.type.item or pick.var.type


def set_of(action: Event) -> t.Pick | None:
    return next((each.pick for each in action.parameters if each.pick and each.pick.sizes), None)


def could_be_picked(pick: t.Pick, card: Card) -> bool:
    """False only if the pick asks outright for something that the card does not print, such as another type."""
    if not (isinstance(source := pick.source, t.Query) and source.args[2] is source.var):
        return True
    for test in ops.conjuncts(source.args[1]):
        match test:
            case t.Op(ops.EQUAL, (t.Read(Value(is_attribute=True) as attribute, (owner,)), t.Const(wanted))):
                if owner is source.var and card.attributes.get(attribute.origin.name, wanted) != wanted:
                    return False
    return True


class Decisions:
    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._steps = [step for _, block in bodies(rules) for step in statements(block)]
        self.choices = [step for step in self._steps if isinstance(step, t.Choose)]
        self.menus = [step for step in self._steps if isinstance(step, t.Menu)]
        self.actions = [each for each in rules.events if each.kind == "action" and not (each.disabled or each.by_judge)]

    @cached_property
    def labels(self) -> set[str]:
        """The words of the moves that are no actions, and in which nothing is picked."""
        found = {label for menu in self.menus for label, _, _ in menu.options}
        found.update(["pass"] * any(isinstance(step, t.Offer) for step in self._steps))
        found.update(["decline"] * any(choice.optional for choice in self.choices))
        found.update(["done"] * any(pick.sizes for pick in self.picks))
        return found

    @cached_property
    def picks(self) -> list[t.Pick]:
        """Those of choices in the middle of an effect, and of the sets that actions take."""
        return [*(choice.pick for choice in self.choices), *filter(None, map(set_of, self.actions))]

    # Which choices are made for a purpose

    def picks_for(self, parameter: Expr | None) -> list[t.Pick]:
        """Those whose card, player or number is then handed to a game event."""
        sources = self._sources(parameter) if parameter else ()
        return [choice.pick for choice in self.choices if choice.pick.var in sources]

    def picks_sent_to(self, zones: Collection[Zone]) -> list[t.Pick]:
        moves = (step for step in self._steps if isinstance(step, t.Move) and isinstance(step.zone, t.Read))
        return [
            pick
            for move in moves
            if getattr(move.zone, "subject", None) in zones
            for pick in self.picks_for(move.cards)
        ]

    def picks_within(self, event: Event) -> list[t.Pick]:
        return [step.pick for step in statements((*event.cost, *event.body)) if isinstance(step, t.Choose)]

    @cached_property
    def _given(self) -> dict[Var, list[Expr]]:
        given = defaultdict[Var, list[Expr]](list)
        for step in self._steps:
            match step:
                case t.Assign(_, Var() as var, value) | t.For(_, var, value):
                    given[var].append(value)
                case t.Invoke(_, event, args):
                    for var, arg in zip(event.variables, args, strict=False):
                        given[var].append(arg)
        return given

    def _sources(self, expr: Expr) -> set[Var]:
        """The variables whose own cards or players this may be."""
        found, waiting = set[Var](), [expr]
        while waiting:
            match waiting.pop():
                case Var() as var if var not in found:
                    found.add(var)
                    waiting += self._given.get(var, ())
                case t.Op(ops.IF, (_, *parts)) | t.Op(ops.ONE | ops.JOIN | ops.MAKE_LIST, [*parts]):
                    waiting += parts
                case t.Query("list", var, (source, _, by)) if by is var:
                    waiting.append(source)
        return found

    # Wishes

    def of_action(self, action: Event, aim: Aim) -> Iterator[Wish]:
        """An action that takes a set is one decision, and then each pick is another."""
        test, *ranks = (_with_defaults(action, each) for each in (aim.test, *aim.ranks))
        held = tuple(each.var for each in action.parameters if each.pick and not each.pick.sizes)
        pick, item = set_of(action), aim.item
        if pick is None or item is None:
            yield Wish(frozenset([action]), held, test, tuple(ranks))
            return
        if possible := self._foreseen(_with_defaults(action, pick.source), aim._replace(test=test), held):
            yield Wish(frozenset([action]), held, possible, _without(ranks, [item]))
        of_a_pick = ops.all_of(*_without(ops.conjuncts(test), held))
        if not aim.is_never or (item in t.free_variables(of_a_pick) and _without([test], held)):
            yield Wish(frozenset([pick.var]), (item,), of_a_pick, _without(ranks, held))

    def of_picks(self, picks: Sequence[t.Pick], aim: Aim) -> Iterator[Wish]:
        """With the options that lead to them, such as the "accept" of "You may discard a card"."""
        assert aim.item
        wanted = {pick.var for pick in picks}
        if wanted:
            yield Wish(frozenset(wanted), (aim.item,), aim.test, aim.ranks)
        for menu, key, block in self._options():
            choice = next((step for step in statements(block) if isinstance(step, t.Choose)), None)
            if choice and choice.pick.var in wanted:
                source = t.substitute(choice.pick.source, {menu.player: ME} if isinstance(menu.player, Var) else {})
                if possible := self._foreseen(t.substitute(source, {t.THIS: t.Const(None, t.THIS.type)}), aim, ()):
                    yield Wish(frozenset([key]), (), possible)

    def options_that_call(self, events: Collection[Event]) -> frozenset[Hashable]:
        def calls(block: t.Block) -> bool:
            return any(isinstance(step, t.Invoke) and step.event in events for step in statements(block))

        return frozenset(key for _, key, block in self._options() if calls(block))

    def _options(self) -> Iterator[tuple[t.Menu, Hashable, t.Block]]:
        return ((menu, (menu.span, label), block) for menu in self.menus for label, _, block in menu.options)

    def _foreseen(self, source: Expr, aim: Aim, held: Sequence[Var]) -> Expr | None:
        """Whether a pick that is still to come would suit, if the bot can tell. "Never" needs all to be unwanted."""
        assert aim.item
        if aim.item not in t.free_variables(aim.test):
            return aim.test
        if aim.is_never:
            found = ops.negated(t.exists(aim.item, source, ops.negated(ops.WHERE_KNOWN(aim.test))))
        else:
            found = t.exists(aim.item, source, ops.WHERE_KNOWN(aim.test))
        reads_cards = t.exists(aim.item, source, ops.GREATER(ops.FACE(aim.item), t.number(0)))
        is_known = set(t.free_variables(found)) <= {ME, *held} and not self._sight.secrets_in(reads_cards, ME, held)
        return found if is_known else None

    @cached_property
    def _sight(self) -> Sight:
        return Sight(self._rules, doubt=True)


def _with_defaults(action: Event, expr: Expr) -> Expr:
    for parameter in reversed(action.parameters):
        if parameter.default is not None:
            expr = t.substitute(expr, {parameter.var: parameter.default})
    return t.substitute(expr, {action.variables[0]: ME})


def _without(exprs: Sequence[Expr], unknown: Collection[Var]) -> tuple[Expr, ...]:
    return tuple(each for each in exprs if set(unknown).isdisjoint(t.free_variables(each)))
