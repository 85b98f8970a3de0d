"""Checks `start` and `stop`: rules that hold for a while."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from .. import parser
from .. import syntax as s
from .. import tree as t
from ..cardtext.clauses import Clause, Fragment
from ..cardtext.patterns import Borrowed, Match
from ..diagnostics import fault
from ..layers.merge import Definition
from ..layers.stack import Rank
from ..ruleset import Rule
from ..types import BOOLEAN
from . import references, rules
from .expressions import check
from .scope import CHECKED, Scope


def start(node: s.Start, scope: Scope) -> Iterator[t.Statement]:
    this = scope.lookup("this")
    arguments: dict[t.Var, t.Expr] = {t.THIS: this if isinstance(this, CHECKED) else t.NOTHING, t.YOU: scope.actor}
    phrase = scope.lookup(node.rule.id)
    if isinstance(phrase, Match) and phrase.pattern.category == "rule":
        started = from_phrase(phrase, scope)
    elif isinstance(phrase, Borrowed) and phrase.fills == "rule":
        steps, started = scope.checker.english.lasting_rules(phrase, scope)
        yield from steps
    elif definition := _template(node.rule, scope):
        parameters = scope.checker.rule_parameters(definition)
        given = references.fit(definition.name, parameters, node.arguments or (), scope, node.span)
        arguments |= zip(
            (parameter.var for parameter in parameters), references.with_defaults(parameters, given), strict=True
        )
        started = instance(definition, scope)
    else:
        return
    until = scope.lookup(node.until.name.id) if node.until and node.until.moment is None else None
    if isinstance(until, Borrowed) and until.fills == "duration":
        steps, expiry = scope.checker.english.expiry(until, scope)
        yield from steps
    else:
        expiry = _expiry(node.until, scope) if node.until else None
    yield t.Start(node.span, started, expiry, tuple(arguments.items()))


def stop(node: s.Stop, scope: Scope) -> Iterator[t.Statement]:
    if definition := _template(node.rule, scope):
        variables = tuple(parameter.var for parameter in scope.checker.rule_parameters(definition))
        fresh = tuple(map(replace, variables))  # a rule may stop its own kind
        inner = scope.binding(*fresh).without_chance()
        yield t.Stop(
            node.span, definition.name, fresh, check(node.condition, inner, BOOLEAN) if node.condition else t.TRUE
        )


def _template(name: s.Name, scope: Scope) -> Definition | None:
    """The lasting rule of this name, unless a layer has disabled it."""
    checker = scope.checker
    definition = checker.merged.named.get(name.id)
    if definition is None or definition.kind != "rule":
        raise checker.unknown("lasting rule", name, [each.name for each in checker.merged.of("rule")])
    if not definition.body.flag("lasting"):
        note = ("it is defined here", definition.span)
        raise fault("misplaced", f"`{name.id}` always holds.", name.span, "Give it `lasting: true`.", note)
    return None if definition.disabled else definition


def instance(definition: Definition, scope: Scope) -> list[Rule]:
    """A lasting rule has the rank of what starts it, if that is higher than its own."""
    checker = scope.checker
    rank = Rank.LOCKED if definition.body.flag("locked") else max(definition.layer.rank, min(scope.rank, Rank.CARD))
    if (definition, rank) not in checker.instances:
        made = checker.instances[definition, rank] = []
        variables = tuple(parameter.var for parameter in checker.rule_parameters(definition))
        own = replace(checker.scope_of(definition), rank=rank).binding(t.THIS, t.YOU, *variables)
        made += rules.build(Clause([Fragment(definition.body)]), own, "lasting", definition)
        for rule in made:
            rule.captures = variables
    return checker.instances[definition, rank]


def inner_scope(scope: Scope) -> Scope:
    """Of a rule that card text starts."""
    outer = scope.for_phrase(None).binding(t.THIS, t.YOU)
    return replace(outer, cost=None, in_cost=False, has_chance=False, pronouns=[])


def from_phrase(phrase: Match, scope: Scope) -> list[Rule]:
    own = inner_scope(scope)
    made = [
        rule
        for fields in phrase.pattern.fragments
        for rule in rules.build(Clause([Fragment(fields, phrase)]), own, "lasting")
    ]
    for rule in made:
        _capture(rule, scope)
    return made


def expiry_of_phrase(phrase: Match, scope: Scope) -> Rule:
    return _expiry(parser.duration(phrase.pattern.fragments[0].required("duration")), scope.for_phrase(phrase))


def _expiry(duration: s.Duration, scope: Scope) -> Rule:
    if duration.moment is None:
        phrase = scope.lookup(duration.name.id)
        if not isinstance(phrase, Match) or phrase.pattern.category != "duration":
            help = f"Write `until after {duration.name.id}` or `until before {duration.name.id}`."
            raise fault("syntax", "`until` needs a moment.", duration.name.span, help)
        return expiry_of_phrase(phrase, scope)
    event = scope.checker.event(duration.name)
    rule = Rule(
        scope.origin,
        "after" if duration.moment == "after" else "before",
        event,
        "lasting",
        Rank.MAIN,
        Rank.MAIN,
        (0, 0, "", 0),
    )
    rule.is_expiry = True
    if duration.condition:
        # The names around the `start` stay in reach, and the event's own come first.
        rule.condition = check(duration.condition, scope.binding(*event.variables).without_chance(), BOOLEAN)
    _capture(rule, scope)
    scope.checker.rules.rules.append(rule)
    return rule


def _capture(rule: Rule, scope: Scope) -> None:
    """Keep the variables that the rule reads from around its `start`."""
    around = [*(scope.lookup(name) for name in scope.variables()), *scope.settled.values(), *scope.kept]
    own = {t.THIS, t.YOU, *(parameter.var for parameter in rule.target.parameters)} if rule.target else {t.THIS, t.YOU}
    read = [node for node in rule.code() if isinstance(node, t.Var)]
    for inner in (node for node in rule.code() if isinstance(node, t.Start)):
        read += [var for started in (*inner.rules, *filter(None, [inner.expiry])) for var in started.captures]
    rule.captures = tuple(dict.fromkeys(var for var in read if var not in own and any(var is each for each in around)))
