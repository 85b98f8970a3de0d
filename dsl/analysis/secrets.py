"""Follows values into hidden counters and out of them, to find which choices, rolls and variables are secret.

A choice or a roll is secret if it ends up in a hidden place, and is put to no use that everyone sees. A variable is
secret if it is made from such a thing, or from a hidden counter or card, and is put to no such use either.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import takewhile

from .. import operations as ops
from .. import tree as t
from ..ruleset import Counter, Event, Rule, RuleSet, Zone
from ..tree import Const, Expr, Read, Var
from ..types import CARD
from .blocks import asks, bodies, inner_blocks, statements, variables
from .sight import Sight, is_hidden


class Secrets:
    """What is secret in one game, besides its hidden zones."""

    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._definitions: dict[Var, list[tuple[t.Statement, Expr]]] = defaultdict(list)
        self._stored: list[tuple[t.Statement, Expr]] = []  # what goes straight into a hidden place
        self._created: list[tuple[t.Statement, Expr]] = []  # the models of cards that are made out of sight
        self._shown: set[Var] = set()
        self._secret_conditions: dict[Rule, bool] = {}
        self._chosen = {each.var for event in rules.events for each in event.parameters if each.pick}
        self.menus: set[t.Statement] = set()  # whose options differ only in what they store
        called = {each.event for _, block in bodies(rules) for each in statements(block) if isinstance(each, t.Invoke)}
        for owner, block in bodies(rules):
            if owner.kind != "event" or owner in called:  # or else only `can` tries it
                self._read(block)
        self._open = self._sources(self._shown)
        self.choices = self._made_from(self._stored) & self._chosen
        hidden = [*self._stored, *self._created]
        self._feeding = [*hidden, *(each for var in self._made_from(hidden) for each in self._definitions[var])]
        self.rolls = {statement for statement, expr in self._feeding if has_chance(expr)}
        self.actions = self._silent_actions()

    @cached_property
    def exist(self) -> bool:
        return bool(self._stored or self.rolls) or any(map(is_hidden, self._rules.counters)) or self.come_from_cards

    def _made_from(self, values: list[tuple[t.Statement, Expr]]) -> set[Var]:
        return self._sources(var for _, expr in values for var in t.free_variables(expr)) - self._open

    @cached_property
    def sure(self) -> Sight:
        return Sight(self._rules, doubt=False)

    @cached_property
    def unsure(self) -> Sight:
        return Sight(self._rules, doubt=True)

    @cached_property
    def come_from_cards(self) -> bool:
        """Whether something secret may be made from a hidden card."""
        copied = (expr for _, expr in self._created if expr.type == CARD)
        read = [*(expr for _, expr in self._feeding), *map(ops.FACE, copied)]
        return any(isinstance(place, Zone) for expr in read for place in self.unsure.secrets_in(expr))

    @cached_property
    def rules(self) -> set[Rule]:
        """Those that fire because of a secret, and change only secrets, so that nothing shows that they have."""
        return {rule for rule in self._rules.rules if _only_stores(rule.body) and self.sure.secrets_in(rule.condition)}

    def has_secret_condition(self, rule: Rule) -> bool:
        """Whether to name a rule that has had its say could give something away."""
        if rule not in self._secret_conditions:
            is_handed_one = not self.variables.isdisjoint(t.free_variables(rule.condition))
            self._secret_conditions[rule] = is_handed_one or bool(self.sure.secrets_in(rule.condition))
        return self._secret_conditions[rule]

    @cached_property
    def variables(self) -> set[Var]:
        """Cards are left out, since each is hidden or seen in its own right."""
        found, others = set(self.choices), {var for var in self._definitions if CARD not in (var.type, var.type.item)}
        others -= self._open

        def is_secret(statement: t.Statement, expr: Expr) -> bool:
            is_rolled = statement in self.rolls and has_chance(expr)
            return is_rolled or not found.isdisjoint(t.free_variables(expr)) or bool(self.sure.secrets_in(expr))

        while more := {var for var in others - found if any(is_secret(*each) for each in self._definitions[var])}:
            found |= more
        return found

    def _sources(self, start: Iterable[Var]) -> set[Var]:
        """These variables, and all that they are made from."""
        found = list(seen := set(start))
        for var in found:
            fresh = {each for _, expr in self._definitions.get(var, ()) for each in t.free_variables(expr)} - seen
            seen |= fresh
            found += fresh
        return seen

    def _read(self, block: t.Block) -> None:
        for at, statement in enumerate(block):
            self._statement(statement)
            for inner in inner_blocks(statement):
                self._read(inner)
            if isinstance(statement, t.Assign) and self._is_kept_over_a_decision(statement, block[at + 1 :]):
                self._stored.append((statement, statement.value))

    def _statement(self, statement: t.Statement) -> None:
        match statement:
            case t.Assign(_, Var() as var, value) | t.For(_, var, value):
                self._definitions[var].append((statement, value))
            case t.Invoke(_, event, args):
                for var, arg in zip(event.variables, args, strict=False):
                    self._definitions[var].append((statement, arg))
            case t.Choose(pick=pick):
                self._chosen.add(pick.var)
            case t.Assign(_, Read(Counter() as counter, indices), value) | t.Command(
                _, "pay", (value, Read(Counter() as counter, indices))
            ) if is_hidden(counter):
                # Which of a player's own counters changes is hidden too, but not whose it is.
                named = zip(indices, counter.per, strict=True)
                which = (index for index, each in named if each.enum or counter.visible == "nobody")
                self._stored += [(statement, expr) for expr in (value, *which)]
            case t.Command(_, "create", (model, zone)) if _may_be_hidden(zone):
                self._created.append((statement, model))
            case t.If(_, condition, then, otherwise) if _only_stores((*then, *otherwise)):
                self._stored.append((statement, condition))
            case t.Menu(_, _, options) if _only_stores(tuple(each for *_, body in options for each in body)):
                self.menus.add(statement)
            case t.Start(arguments=arguments):
                self._stored += [(statement, value) for _, value in arguments if self._is_unlogged(value)]
                self._shown |= variables(statement)
            case t.Assign() | t.Move() | t.Outcome() | t.Command(word="pay" | "reveal" | "create"):
                self._shown |= variables(statement)

    def _is_kept_over_a_decision(self, let: t.Assign, rest: t.Block) -> bool:
        """As in `let answer = random(1..6)`, and then a guess. No log shows such a value."""
        var = let.target
        if not (isinstance(var, Var) and self._is_unlogged(let.value)):
            return False
        unused = tuple(takewhile(lambda later: var not in variables(later) or asks(sum(inner_blocks(later), ())), rest))
        return asks(unused) and var in variables(rest)

    def _is_unlogged(self, value: Expr) -> bool:
        """Whether a value is drawn or read where nobody sees. A card is hidden or seen in its own right."""
        if isinstance(value, Const | Var) or CARD in (value.type, value.type.item):
            return False
        is_drawn = any(ops.operation_of(node) in (ops.RANDOM, ops.RANDOM_FEW) for node in t.walk(value))
        return is_drawn or bool(self.sure.secrets_in(value))

    def _silent_actions(self) -> set[Event]:
        """Those that differ only in what they store, as `rock`, `paper` and `scissors` may."""
        by_counters: dict[frozenset[object], list[Event]] = defaultdict(list)
        for event in self._rules.events:
            if event.kind == "action" and not event.log and _only_stores(code := (*event.cost, *event.body)):
                by_counters[frozenset(_written(code))].append(event)
        return {action for alike in by_counters.values() if len(alike) > 1 for action in alike}


def has_chance(expr: Expr) -> bool:
    return any(isinstance(node, t.Op) and node.operation.effect == "chance" for node in t.walk(expr))


def _may_be_hidden(zone: Expr) -> bool:
    return not (isinstance(zone, Read) and isinstance(zone.subject, Zone)) or zone.subject.visible != "everyone"


def _written(block: t.Block) -> Iterator[Counter | None]:
    """The hidden counter that each statement changes, or None for one that does anything else that lasts."""
    for statement in statements(block):
        match statement:
            case t.Assign(_, Read(Counter() as counter)) if is_hidden(counter):
                yield counter
            case t.If() | t.For() | t.Assign(target=Var()):
                pass
            case _:
                yield None


def _only_stores(block: t.Block) -> bool:
    written = list(_written(block))
    return bool(written) and None not in written
