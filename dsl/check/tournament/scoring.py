"""Checks `standings`: the points for a match, the tie-breaks and the awards."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING, get_args

from ... import tree as t
from ...cardtext.clauses import Clause
from ...cardtext.constructs import Node
from ...diagnostics import fault
from ...layers.merge import Definition
from ...layers.stack import Layer
from ...reading.nodes import Fields, Text, long_form
from ...ruleset import Counter, Dimension, Origin
from ...tournament import USUAL_TIEBREAKS, Award, Scoring, Tiebreak
from ...types import NUMBER, PLAYER
from ..scope import Scope
from ..text_rules import compile_rule, rules_of_clause
from .values import choice, count, plain, points

if TYPE_CHECKING:
    from ..checker import Checker

_TIEBREAKS: dict[str, Tiebreak] = {name: name for name in get_args(Tiebreak)}
_TIEBREAKS |= dict(zip(("OMW", "GW", "OGW"), USUAL_TIEBREAKS, strict=True))


def read_scoring(body: Fields, layer: Layer, checker: Checker) -> Scoring:
    usual, places = Scoring(), tuple(map(points, body.texts("places")))
    given = {key: points(body.required(key)) for key in ("win", "draw", "loss", "bye") if key in body}
    win = given.get("win", usual.win)
    if places and checker.rules.tournament.stages and all(s.table_size == 2 for s in checker.rules.tournament.stages):
        help = "Write `win`, `draw` and `loss` instead."
        raise fault("misplaced", "`places` is for tables of more than two.", body.key("places").span, help)
    _warn_of_odd_points(body, given, places, checker)
    awards: dict[str, Award] = {}
    for name, node in body.fields("awards").entries():
        with checker.catching():
            if plain(name) in awards:
                raise fault("duplicate", f"Two awards are called `{name}`.", name.span, "Rename one.")
            awards[plain(name)] = _award(name, long_form(node, "points"), len(awards), layer, checker)
    tiebreaks = (choice(each, "a tie-break", _TIEBREAKS) for each in body.texts("tiebreaks"))
    return Scoring(
        win,
        given.get("draw", usual.draw),
        given.get("loss", usual.loss),
        given.get("bye", places[0] if places else win),
        places,
        tuple(dict.fromkeys(tiebreaks)) if "tiebreaks" in body else usual.tiebreaks,
        tuple(awards.values()),
        _drawn_each_round(body),
    )


def _warn_of_odd_points(
    body: Fields, given: dict[str, Fraction], places: tuple[Fraction, ...], checker: Checker
) -> None:
    if "draw" not in given and 0 < given.get("win", Scoring.win) <= Scoring.draw:
        help = "Say what a draw is worth, as in `draw: 0.5`."
        checker.report.warn("no-effect", "A draw gives 1 point, so a win is no better.", body["win"].span, help)
    if list(places) != sorted(places, reverse=True):
        help = "List the points from first place down. The most points come first in the standings."
        checker.report.warn("no-effect", "A worse place gets more points here.", body["places"].span, help)


def _drawn_each_round(body: Fields) -> int:
    in_the_hat = sum(long_form(each, "points").flag("drawn") for each in body.fields("awards").values())
    if "drawn_each_round" in body and not in_the_hat:
        help = "Give some awards `drawn: true`."
        raise fault("misplaced", "There are no awards to draw from.", body.key("drawn_each_round").span, help)
    return count(body, "drawn_each_round", 1, in_the_hat) or min(in_the_hat, 1)


def _award(name: Text, body: Fields, index: int, layer: Layer, checker: Checker) -> Award:
    when, drawback = body.text("when"), body.text("drawback")
    once = body.flag("once") or bool(drawback)
    award = Award(str(name), points(body.required("points")), body.prose("says"), once=once, drawn=body.flag("drawn"))
    scope = Scope(checker, Origin(str(name), layer.name, layer.rank, name.span), layer.rank)
    if when and drawback:
        help = "Make it two awards."
        raise fault("bad-rule", "A drawback earns its points when it is taken, so it has no `when`.", when.span, help)
    if drawback and checker.has_phases:
        with checker.attempt(checker.english.amendments, keep=False) as attempt:  # it holds only for those who take it
            compile_rule(drawback, scope, _for_one_seat(name, drawback, layer))
        for diagnostic in attempt.report.diagnostics:
            checker.report.add(diagnostic)
    if when and checker.has_phases:
        award = replace(award, counter=f"award {index + 1}", repeats=_count(when, f"award {index + 1}", scope))
    return replace(award, when=body.prose("when").rstrip("."), drawback=body.prose("drawback"))


def _for_one_seat(name: Text, sentence: Text, layer: Layer) -> Definition:
    body = Fields.of(name.span, text=sentence, applies=Fields.of(name.span, seat=Text("0", name.span)))
    return Definition("defined", layer, name.span, None, layer.builds_on, "rule", name, str(name), None, body, 0)


def _count(when: Text, name: str, scope: Scope) -> bool:
    """Adds a counter, whose name has a space so that no game can have it. Returns whether it can go above 1."""
    checker, player = scope.checker, t.Var("player", PLAYER, never_none=True)
    per = (Dimension("player", PLAYER),)
    counter = Counter(replace(scope.origin, name=name), per, "nobody", (player,), True, NUMBER, t.number(0))
    checker.rules.counters.append(counter)

    def build(tree: Node) -> bool:
        rules_of_clause(Clause([], [], tree.remade("rule", "achievement", value=counter, x=tree)), scope, None)
        return tree.means in ("each_time", "knockout")

    help = "Say what “you” do or have, or how “you win”. Or put these words under `says`, for a judge to go by."
    return checker.texts.read_as("achievement", when, build, help)
