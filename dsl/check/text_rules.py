"""A layer's rules that are written as sentences: one under `text`, or several under `one_of`, of which one is drawn."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from .. import operations as ops
from .. import tree as t
from ..cardtext.clauses import Clause
from ..diagnostics import fault
from ..layers.merge import Definition
from ..layers.stack import Rank
from ..reading.nodes import Text
from ..ruleset import Counter, Event, Rule
from ..tree import YOU, Const, Expr, Read, Var, number
from ..types import CARD, TEXT, list_of
from . import rules
from .cards import clause_origin
from .scope import Scope
from .texts import Compiled

if TYPE_CHECKING:
    from .checker import Checker

_TEXTS = list_of(TEXT)


class Drawn(NamedTuple):
    """Which sentences of a `one_of` are in force, and the game event that draws one more."""

    counter: Counter
    event: Event


def compile_rule(text: Text, scope: Scope, definition: Definition | None, in_force: Expr = t.TRUE) -> Compiled:
    build = partial(rules_of_clause, scope=scope, definition=definition, in_force=in_force)
    compiled = scope.checker.texts.compile(text, build, is_card=False)
    if not compiled.clauses:
        raise fault("bad-rule", "This text does nothing.", text.span, "Write a sentence.")
    return compiled


def rules_of_clause(clause: Clause, scope: Scope, definition: Definition | None, in_force: Expr = t.TRUE) -> list[Rule]:
    checker, made = scope.checker, []
    own = replace(scope, origin=clause_origin(clause, scope.origin)).inner(you=YOU, this=Const(None, CARD))
    with checker.reading(own.origin.span):
        if clause.sentence:
            provisos = [lambda _: in_force] * (in_force != t.TRUE)
            made = checker.english.rules_of(clause, own, "player", definition, *provisos)
        else:
            made = rules.build(clause, own, "player", definition)
    if clause.sentence and definition and definition.has_seats and not _is_about_you(made):
        help = "Say “you” for the player whom it is about, as in “You start with …” or “You can't …”."
        raise fault("bad-rule", "This would hold for every player, and not only for some.", clause.span, help)
    for rule in made:
        rule.condition = rule.condition if clause.sentence else ops.all_of(in_force, rule.condition)
        if not _reads_you(rule, is_english=clause.sentence is not None):
            rule.holder = "game"  # so it holds once, and not for each player
        if in_force != t.TRUE and rule.target is checker.rules.built_in.deck:
            help = "Make it a rule of its own."
            raise fault("misplaced", "Decks are built before a rule is drawn.", clause.span, help)
    return made


def _is_about_you(made: list[Rule]) -> bool:
    """The test of the seat names `you` once in each."""
    return any(list(rule.code()).count(YOU) > 1 for rule in made)


def _reads_you(rule: Rule, is_english: bool) -> bool:
    code = list(rule.code())
    handed_on = sum(isinstance(node, t.Start) for node in code) * is_english  # each names `you`, to give it a value
    return code.count(YOU) > handed_on


def declare_drawn(definition: Definition, checker: Checker) -> Drawn:
    """It comes before the cards, which may draw another."""
    body, origin = definition.body, checker.origin_of(definition)
    name, span = "_".join(definition.name.replace("-", " ").split()), definition.span
    counter = Counter(
        replace(origin, name=f"{name}_in_force", history=()), (), "everyone", (), False, _TEXTS, Const((), _TEXTS)
    )
    drawn, sentence = Read(counter, (), _TEXTS), Var("sentence", TEXT)
    options = ops.MAKE_LIST(*(Const(" ".join(each.split()), TEXT) for each in body.texts("one_of")), type=_TEXTS)
    event = Event(replace(origin, name=f"draw_{name}", history=()), "event")
    pick = t.Assign(span, sentence, ops.RANDOM(ops.WITHOUT(options, drawn)))
    event.body = pick, t.Assign(span, drawn, ops.JOIN(drawn, ops.ONE(sentence, type=_TEXTS)))
    checker.rules.counters.append(counter)
    checker.rules.events.append(event)
    checker.things[counter.origin.name] = counter
    return Drawn(counter, event)


def compile_drawn(definition: Definition, scope: Scope) -> None:
    checker, body, span = scope.checker, definition.body, definition.span
    (counter, event), each, chance = checker.drawn[definition.name], body.text("each"), body.text("percent")
    if not body.texts("one_of"):
        raise fault("bad-rule", "There is no rule here to draw.", span, "List some sentences under `one_of`.")
    if chance and not 0 <= chance.number() <= 100:
        raise fault("bad-value", "A percentage is from 0 to 100.", chance.span, "Write 25 for one time in four.")
    drawn, draw = Read(counter, (), _TEXTS), t.Invoke(span, event, ())
    is_lucky = ops.AT_MOST(ops.ROLL(number(100)), number(chance.number())) if chance else t.TRUE
    period = checker.event(rules.name_of(each), "phase") if each else checker.rules.built_in.game
    steps = t.Assign(span, drawn, Const((), _TEXTS)), t.If(span, is_lucky, (draw,))
    checker.rules.rules.append(
        Rule(scope.origin, "before", period, "game", Rank.MAIN, scope.rank, (-1, 0, "", 0), body=steps, is_quiet=True)
    )
    for text in body.texts("one_of"):
        with checker.catching():
            own = replace(scope, origin=replace(scope.origin, says=""))
            compile_rule(text, own, definition, ops.IN(Const(" ".join(text.split()), TEXT), drawn))
