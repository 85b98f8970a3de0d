"""Checks rules, whether a layer writes them out or card text supplies their parts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Literal, cast

from .. import operations as ops
from .. import parser
from .. import syntax as s
from .. import tree as t
from ..cardtext.clauses import DEFAULT_ABILITY, Clause
from ..cardtext.patterns import RULE_KINDS, Match, english_in
from ..diagnostics import already_reported, fault, quoted
from ..english.discourse import blank
from ..layers.circumstances import numbers
from ..layers.merge import Definition
from ..layers.stack import Rank
from ..reading.nodes import Fields, Text
from ..ruleset import ADJUSTMENTS, Event, Rule, RuleKind, Value
from ..types import BOOLEAN, NUMBERS, PLAYER, Type
from . import phrases, signatures, templates
from .expressions import check
from .scope import CHECKED, Scope

Holder = Literal["game", "player", "card", "lasting"]
_ANY_RULE = {"says", "replaces", "applies", "locked", "lasting", "tags", "works_in", "if"}
_KEYS = {  # what each kind needs, and what else it may have
    "forbid": ((), ("if_able",)),
    "allow": (("despite",), ()),
    "value": ((), ADJUSTMENTS),
    "instead": (("do",), ("once_per", "story")),
    "before": (("do",), ("once_per", "wait", "still", "story")),
    "after": (("do",), ("once_per", "wait", "still", "story")),
    "whenever": (("do",), ("each", "story")),
    "deck": ((), ("each",)),
    "ability": (("do",), ("cost", "once_per")),
}


def name_of(text: Text) -> s.Name:
    return s.Name(text.span, str(text))


def build(clause: Clause, scope: Scope, holder: Holder, definition: Definition | None = None) -> list[Rule]:
    """One rule for each thing that the clause is about. They are added to the rule set."""
    kind, fields = _kind(clause, scope, holder)
    made: list[Rule] = []
    for rule in _outlines(kind, fields, _blank(clause, scope, holder, definition), scope):
        check = _RuleCheck(rule, clause, scope, is_deck_rule=kind == "deck")
        check.begin()
        check.finish(definition)
        made += _split_adjustments(rule, clause, scope) if kind == "value" else [rule]
    scope.checker.rules.rules += made
    return made


@contextmanager
def drafted(
    kind: RuleKind,
    target: Event | Value | None,
    clause: Clause,
    scope: Scope,
    holder: Holder,
    definition: Definition | None,
) -> Iterator[tuple[Rule, Scope]]:
    """A rule for the English library to fill in. The clause has only the keywords that modify it."""
    needed, allowed = _KEYS[kind]
    for key in (key for fragment in clause.fragments for key, _ in fragment.fields.entries()):
        if key not in (*_ANY_RULE, kind, *needed, *allowed):
            raise fault(
                "unknown-text", "A keyword here does not go with its sentence.", scope.origin.span, "Leave it out."
            )
    rule = replace(_blank(clause, scope, holder, definition), kind=kind, target=target)
    check = _RuleCheck(rule, clause, scope, is_deck_rule=False)
    check.begin()
    yield rule, check.scope
    check.finish(definition)
    scope.checker.rules.rules.append(rule)


def _blank(clause: Clause, scope: Scope, holder: Holder, definition: Definition | None) -> Rule:
    first_rank = definition.first_rank if definition and holder != "lasting" else scope.rank
    order = (*definition.order, definition.position) if definition else (Rank.CARD, 0, "", 0)
    return Rule(scope.origin, "forbid", None, holder, scope.rank, first_rank, order, keywords=clause.keywords)


def of_clause(clause: Clause, scope: Scope, holder: Holder, definition: Definition | None) -> list[Rule]:
    """Whether it is headed by the library's English, or by the game's own keywords and phrases."""
    if clause.sentence:
        return scope.checker.english.rules_of(clause, scope, holder, definition)
    return build(clause, scope, holder, definition)


def heads(clause: Clause, scope: Scope, holder: Holder) -> Iterator[Rule]:
    """The rules that `build` would make, with what they are about and their `each`, but none of their code."""
    kind, fields = _kind(clause, scope, holder)
    for rule in _outlines(kind, fields, _blank(clause, scope, holder, None), scope):
        _RuleCheck(rule, clause, scope, is_deck_rule=kind == "deck").each()
        yield rule


def _kind(clause: Clause, scope: Scope, holder: Holder) -> tuple[str, Fields]:
    if any(fragment.fields.faulty for fragment in clause.fragments):
        raise already_reported()
    span = scope.origin.span
    kinds = {kind: fragment.fields for fragment in clause.fragments for kind in fragment.kinds}
    if not kinds and holder == "card":
        kinds = {"ability": Fields(span)}
    if not kinds and clause.effects:
        raise fault("unknown-text", "This says what happens, but not when.", span, "Start with when it happens.")
    if not kinds:
        help = f"Add one of {quoted([*RULE_KINDS[:-1], 'text'])}. If people enforce it, write `judge` for `says`."
        raise fault("bad-rule", "This rule does not say what it is about, so it would do nothing.", span, help)
    (kind, fields), *others = kinds.items()
    if others:
        message = f"One rule cannot have both `{kind}` and `{others[0][0]}`."
        raise fault("bad-rule", message, others[0][1].key(others[0][0]).span, "Make it two rules.")
    if kind == "ability" and holder != "card":
        raise fault("bad-rule", "Only a card has abilities.", span, "Write an action, or a trigger.")
    needed, allowed = _KEYS[kind]
    keys = [key for fragment in clause.fragments for key, _ in fragment.fields.entries()]
    for key in keys:
        if key not in (*_ANY_RULE, kind, *needed, *allowed) or (key == "works_in" and holder == "game"):
            help = f"Remove it. Besides `if`, such a rule takes {quoted([*needed, *allowed])}."
            raise fault("bad-rule", f"`{key}` has no meaning in a rule with `{kind}`.", key.span, help)
    for name in needed:
        if name not in keys and not clause.effects:
            raise fault("missing-key", f"A rule with `{kind}` needs `{name}`.", fields.span, f"Add `{name}`.")
    if kind == "value" and not set(keys) & set(ADJUSTMENTS):
        raise fault(
            "missing-key", "This does not say how the value changes.", fields.span, f"Add one of {quoted(ADJUSTMENTS)}."
        )
    return kind, fields


def _outlines(kind: str, fields: Fields, blank: Rule, scope: Scope) -> Iterator[Rule]:
    """A rule for each thing that `fields` names."""
    deck = scope.checker.rules.built_in.deck
    if kind in ("whenever", "ability", "deck"):
        yield replace(blank, target=deck) if kind == "deck" else replace(blank, kind=cast(RuleKind, kind))
        return
    if not fields.texts(kind):
        raise fault("bad-rule", f"`{kind}` names nothing.", fields.key(kind).span, "Add a name after it.")
    for name in fields.texts(kind):
        for target in _targets(kind, name, scope):
            if kind == "forbid" and target is deck:  # a deck rule is set aside by a permission
                yield replace(blank, kind="allow", target=deck, despite=t.Lifting(frozenset([name]), blank.rank))
            else:
                yield replace(blank, kind=cast(RuleKind, kind), target=target)


def _targets(kind: str, name: Text, scope: Scope) -> Sequence[Event | Value]:
    checker = scope.checker
    if kind == "value":
        return list(filter(None, [checker.adjustable(name_of(name))]))
    if kind == "allow" and name == "deck":
        return [checker.rules.built_in.deck]
    if name == "any action":
        actions = [event for event in checker.rules.events if event.kind == "action" and not event.by_judge]
        return [checker.resolved(action) for action in actions if not action.disabled]
    if kind in ("forbid", "allow") and checker.is_rule(name):
        return checker.firings.of(name, scope)
    return [checker.event(name_of(name), or_a_rule=kind == "forbid")]


class _RuleCheck:
    def __init__(self, rule: Rule, clause: Clause, scope: Scope, is_deck_rule: bool) -> None:
        self._rule = rule
        self._clause = clause
        self._is_deck_rule = is_deck_rule
        self._cost: list[t.Statement] = []
        self._checker = scope.checker
        self.scope = target_scope(rule, scope)

    def _given(self, key: str) -> Iterator[tuple[Text, Scope]]:
        for fragment in self._clause.fragments:
            for text in fragment.fields.texts(key):
                yield text, self.scope.for_phrase(fragment.match)

    def _flag(self, key: str) -> bool:
        return any(fragment.fields.flag(key) for fragment in self._clause.fragments)

    def _condition(self, key: str) -> t.Expr:
        conditions = []
        for text, scope in self._given(key):
            with self._checker.catching():
                conditions.append(check(parser.expression(text), scope, BOOLEAN))
        return ops.all_of(*conditions)

    def each(self) -> None:
        self._rule.each = tuple(pick for text, scope in self._given("each") for pick in self._each(text, scope))

    def begin(self) -> None:
        rule, checker = self._rule, self._checker
        rule.wait, rule.if_able = self._flag("wait"), self._flag("if_able")
        rule.tags = frozenset(str(tag) for tag, _ in self._given("tags"))
        self.each()
        breach = ops.negated(self._condition("deck")) if self._is_deck_rule else self._condition("whenever")
        rule.condition = ops.all_of(self._condition("if"), breach)
        lifted = [name_of(name) for name, _ in self._given("despite")]
        rule.despite = rule.despite or checker.lifting(lifted, self.scope, rule.target)
        for name, _ in self._given("once_per"):
            rule.once_per = checker.event(name_of(name))
        for fragment in sorted(self._clause.fragments, key=lambda each: not each.kinds):  # a modifier has the last word
            if zones := fragment.fields.texts("works_in"):
                rule.works_in = checker.zones(zones)
        rule.still = self._condition("still")
        if rule.still != t.TRUE and not rule.wait:
            help = "Add `wait: true`, or put the condition in `if`."
            raise fault("bad-rule", "`still` is for a trigger that waits.", rule.origin.span, help)
        if rule.if_able and not (isinstance(rule.target, Event) and rule.target.kind == "action"):
            raise fault("bad-rule", "`if_able` narrows a player's moves.", rule.origin.span, "Use it on an action.")
        if rule.kind == "ability":
            kinds = {str(kind) for kind, _ in self._given("ability")}
            if len(kinds) > 1:
                raise fault(
                    "bad-rule", f"One ability cannot be {quoted(sorted(kinds))}.", rule.origin.span, "Keep one."
                )
            rule.ability = kinds.pop() if kinds else DEFAULT_ABILITY
        for fragment in self._clause.fragments:
            rule.story = templates.story(fragment.fields, self.scope.for_phrase(fragment.match)) or rule.story
        self._statements()

    def _each(self, text: Text, scope: Scope) -> Iterator[t.Pick]:
        if self._is_deck_rule:
            if text != "card":
                raise fault("bad-rule", "A deck rule is tried on `each: card`.", text.span, "Write `each: card`.")
            cards, card = self._checker.rules.built_in.deck.variables[:2]
            self.scope.names["card"] = card
            yield t.Pick(card, cards, text.span)
            return
        for binder in parser.binders(text):
            if isinstance(binder, s.Name) and binder.id in ("player", "card"):
                binder = s.Binary(binder.span, binder, "in", s.Name(binder.span, f"{binder.id}s"))
            query = s.as_query(binder)
            if query is None or query.by:
                raise fault("syntax", "`each` takes `NAME in LIST`.", binder.span, "Write `player`, or `c in field`.")
            pick = signatures.pick(s.Pick(query.variable, query), scope)
            self.scope.names[pick.var.name] = pick.var
            yield pick

    def _statements(self) -> None:
        rule, scope = self._rule, self.scope
        cost = self._cost
        body: list[t.Statement] = []
        scope.cost = cost if rule.kind == "ability" else None
        for fragment in self._clause.fragments:
            own = scope.for_phrase(fragment.match).with_chance()
            if fragment.match and {"cost", "do"} & fragment.fields.keys():
                cost_first = "cost" in fragment.fields
                (cost if cost_first else body).extend(phrases.prepare(fragment.match, replace(own, in_cost=cost_first)))
            cost += scope.checker.cost(fragment.fields.text("cost"), own)
            # What a cost chooses, such as the x of `[x]`, is known to the sentences after it.
            scope.names |= {name: var for name, var in own.names.items() if isinstance(var, t.Var)}
            body += scope.checker.code(fragment.fields.text("do"), own)
        rule.body = tuple(body)

    def finish(self, definition: Definition | None) -> None:
        rule, scope, effects = self._rule, self.scope, self._clause.effects
        if own := [effect for effect in effects if isinstance(effect, Match)] if not self._is_english() else None:
            rule.body += tuple(step for effect in own for step in phrases.effect(effect, scope.with_chance()))
        elif effects:
            rule.body += self._checker.english.effects(effects, scope.with_chance())
        rule.cost, rule.body = with_blanks(scope, tuple(self._cost), rule.body)
        rule.tags |= definition.tags if definition else set()
        if definition and "seat" in (applies := definition.body.fields("applies")):
            rule.condition = ops.all_of(seat_test(rule, applies, self._checker.rules.players), rule.condition)

    def _is_english(self) -> bool:
        return any(True for effect in self._clause.effects for _ in english_in(effect))


def with_blanks(scope: Scope, cost: t.Block, body: t.Block) -> tuple[t.Block, t.Block]:
    """What a later sentence speaks of may be set inside an `if` that does not run, so it first gets a blank value."""
    is_set = {
        getattr(step, "target", None) or getattr(getattr(step, "pick", None), "var", None) for step in (*cost, *body)
    }
    doubtful = [var for var in scope.kept if var not in is_set]
    read = {node for node in t.mentioned((*cost, *body)) if isinstance(node, t.Var)} if doubtful else set()
    variables = [*(named.target for named in scope.pronouns), *(var for var in doubtful if var in read)]
    unset = tuple(t.Assign(scope.origin.span, var, blank(var.type)) for var in variables)
    return ((*unset, *cost), body) if cost else ((), (*unset, *body))


def target_scope(rule: Rule, scope: Scope) -> Scope:
    """A rule sees the parameters of what it is about."""
    target = rule.target
    inner = scope.binding(*(parameter.var for parameter in target.parameters)) if target else scope.inner()
    inner.rule_scope, inner.pronouns, inner.settled = inner, [], dict(scope.settled)
    inner.rule, inner.memory, inner.kept = rule, None, []
    inner.event = target if isinstance(target, Event) else None
    if isinstance(target, Event) and rule.kind in ("instead", "before", "after"):
        inner.names.setdefault("event", ops.CURRENT(type=Type("event", target.name), about=target))
    if target is scope.checker.rules.built_in.deck and rule.kind == "forbid":
        del inner.names["card"]  # until `each: card` asks for it
    return inner


def _split_adjustments(rule: Rule, clause: Clause, scope: Scope) -> Iterator[Rule]:
    """Adjustments fold in a fixed order, so each becomes a rule of its own."""
    assert isinstance(rule.target, Value)
    kind, inner = rule.target.type, target_scope(rule, scope)
    for fragment in clause.fragments:
        for word in filter(fragment.fields.__contains__, ADJUSTMENTS):
            text = fragment.fields.required(word)
            if word != "set" and kind.kind != "number" and not (word == "add" and kind.item):
                message = f"`{rule.target.origin.name}` is {kind}, so `{word}` cannot change it."
                raise fault("type", message, fragment.fields.key(word).span, "Use `set`.")
            operand = scope.checker.setting(text, inner.for_phrase(fragment.match), kind)
            yield replace(rule, adjustment=word, operand=operand)


def seat_test(rule: Rule, applies: Fields, players: range) -> t.Expr:
    if (seat := max(numbers(applies, "seat"), default=0)) >= players[-1]:
        help = f"Seats are counted from 0, so the first player is seat 0 and the last is seat {players[-1] - 1}."
        raise fault("bad-value", f"This game has no seat {seat}.", applies["seat"].span, help)
    known = [each.var for each in rule.target.parameters] if rule.target else [pick.var for pick in rule.each]
    player = t.YOU if rule.holder == "player" else next((var for var in known if var.type == PLAYER), None)
    if not isinstance(player, CHECKED):
        help = "Use it on an action, a phase, or a value or event that has a player among its parameters."
        raise fault("misplaced", "This rule is about no player, so it has no seat.", applies.key("seat").span, help)
    return ops.IN(ops.SEAT_NUMBER(player), t.Const(tuple(numbers(applies, "seat")), NUMBERS))
