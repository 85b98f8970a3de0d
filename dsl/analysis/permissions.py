"""Finds the permissions that can never take effect, because what they allow is ruled out in some other way too."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import product

from .. import operations as ops
from .. import tree as t
from ..constants import switched_off
from ..diagnostics import Report, quoted
from ..ruleset import Counter, Event, Origin, Rule, RuleSet, Value
from ..tree import Expr, Read
from .blocks import bodies, statements
from .conditions import may_hold

_STEADY = (ops.ACTIVE, ops.SEAT, ops.SEAT_NUMBER, ops.SEATS)


class Permissions:
    """Tries each permission against the restrictions that it names."""

    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._outer = {inner: phase for phase in rules.events for inner in phase.phases}
        self._statements = [(owner, each) for owner, block in bodies(rules) for each in statements(block)]
        self._called = {each.event for _, each in self._statements if isinstance(each, t.Invoke)}

    @cached_property
    def _unliftable(self) -> list[Rule]:
        calls = (getattr(each, "despite", None) for _, each in self._statements)
        liftings = {*filter(None, calls), *(rule.despite for rule in self._rules.rules if rule.despite)}
        fixed = (rule for rule in self._rules.rules if rule.kind == "forbid" and rule.holder == "game")
        return [rule for rule in fixed if not (rule.if_able or rule.firing or any(map(rule.lifted_by, liftings)))]

    def unforbidden(self, event: Event) -> Expr:
        """What holds whenever an event happens, because of the restrictions that nothing in the game lifts."""
        return ops.all_of(*(ops.negated(rule.condition) for rule in self._unliftable if rule.target is event))

    def warn(self, report: Report) -> None:
        lifting: dict[Origin, list[tuple[Rule, Expr]]] = defaultdict(list)
        for rule in self._rules.rules:
            if rule.kind == "allow" or (rule.kind == "forbid" and getattr(rule.target, "kind", "") == "firing"):
                lifting[rule.origin] += self._lifted_by(rule)
                self._warn_of_idle_tags(rule, report)
        idle = switched_off(self._rules)
        for origin, lifted in lifting.items():
            if lifted and origin.name not in idle and not any(self._may_matter(*each) for each in lifted):
                restriction = lifted[0][0]
                assert restriction.target
                name, action = restriction.origin.name, restriction.target.origin.name
                message = f"This can never take effect: wherever `{name}` forbids `{action}`, it is ruled out anyway."
                help = (
                    f"Leave that limit to `{name}` alone. Take it out of the `if` and `where` of `{action}`, out of the"
                    " phases that offer it, and out of other rules."
                )
                report.warn("no-effect", message, origin.span, help, (f"`{name}` is here", restriction.origin.span))

    def _lifted_by(self, rule: Rule) -> Iterator[tuple[Rule, Expr]]:
        """Each restriction that a rule lifts, and when it does."""
        for each in (each for each in self._rules.rules if each.kind == "forbid"):
            if rule.despite and each.target is rule.target and each.lifted_by(rule.despite):
                yield each, rule.condition
            elif rule.kind == "forbid" and each.firing is rule.target and each.yields_to(rule.rank):
                yield each, t.TRUE

    def _warn_of_idle_tags(self, permission: Rule, report: Report) -> None:
        names = permission.despite.names if permission.despite else frozenset()
        tagged = [rule for rule in self._rules.rules if rule.kind == "forbid" and rule.tags & names]
        siblings = [rule for rule in self._rules.rules if rule.origin == permission.origin and rule.despite]
        is_named = any(name in self._rules.merged.named or name in self._rules.merged.absent for name in names)
        pairs = product(tagged, siblings)
        lifts_any = any(rule.target is each.target and rule.first_rank <= each.rank for rule, each in pairs)
        if tagged and not (is_named or lifts_any):
            message = f"This can never take effect: it can lift no restriction with the tag {quoted(sorted(names))}."
            help = "Allow what one of those forbids, from a layer at least as high as theirs."
            report.warn("no-effect", message, permission.origin.span, help, ("one is here", tagged[0].origin.span))

    def _may_matter(self, restriction: Rule, when: Expr) -> bool:
        event = restriction.target
        assert isinstance(event, Event)
        needed = ops.all_of(restriction.condition, when, self.unforbidden(event))
        if event.kind != "action" or event.by_judge or event in self._called:
            return may_hold(needed, self._rules)
        picks = (each.pick for each in event.parameters if each.pick)
        filters = ((pick.var, pick.source) for pick in picks if isinstance(pick.source, t.Query) and not pick.sizes)
        wheres = (t.substitute(query.args[1], {query.var: var}) for var, query in filters if query.args[2] is query.var)
        needed = ops.all_of(needed, event.condition, *wheres)
        if any(event in getattr(each, "actions", ()) for _, each in self._statements):
            return may_hold(needed, self._rules)
        needed = t.substitute(needed, {event.variables[0]: ops.ACTIVE()})
        phases = (each for each in self._rules.events if not each.disabled)
        offering = (phase for phase in phases if event in (*phase.actions, *phase.ends_with))
        return any(may_hold(ops.all_of(needed, *self._facts_in(phase, needed)), self._rules) for phase in offering)

    def _facts_in(self, phase: Event, asked: Expr) -> Iterator[Expr]:
        """What holds whenever a phase offers its actions."""
        around = [phase]
        while around[-1] in self._outer:
            around.append(self._outer[around[-1]])
        is_in_order = self._called.isdisjoint(around)
        for other in (each for each in self._rules.events if each.kind == "phase" and (is_in_order or each is phase)):
            if (current := ops.CURRENT(about=other)) in t.walk(asked):
                yield ops.is_not_none(current) if other in around else ops.is_none(current)
        for each in around if is_in_order else ():
            is_at_once = each is phase and not (phase.ends_with or phase.body)
            yield from (part for part in ops.conjuncts(each.schedule.condition) if is_at_once or self._is_steady(part))

    def _is_steady(self, condition: Expr) -> bool:
        """Whether it reads only settings, whose turn it is, and counters that change between phases alone."""
        for node in t.walk(condition):
            if isinstance(node, Read) and isinstance(node.subject, Value):
                if not isinstance(node.subject.body, t.Const):
                    return False
            elif (
                isinstance(node, Read) and (node.subject in self._changing or not isinstance(node.subject, Counter))
            ) or (isinstance(node, t.Op) and not (node.operation.fold or node.operation in _STEADY)):
                return False
        return True

    @cached_property
    def _changing(self) -> set[object]:
        in_play = (each for owner, each in self._statements if getattr(owner, "kind", "") != "phase")
        written = (each.target if isinstance(each, t.Assign) else each for each in in_play if _writes(each))
        return {node.subject for each in written for node in t.mentioned(each) if isinstance(node, Read)}


def _writes(statement: t.Statement) -> bool:
    return isinstance(statement, t.Assign) or (isinstance(statement, t.Command) and statement.word == "pay")
