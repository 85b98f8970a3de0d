"""Uses every public name. Its expected values come from the rule files beside it."""

import json

import goldenrule
from goldenrule import (
    DeckProblem,
    DeckReport,
    Diagnostic,
    Game,
    GameError,
    IllegalMove,
    Reason,
    Result,
    RuleError,
    State,
)

game = goldenrule.load(
    "orchard",
    layers=["fair.yaml"],
    settings={"garden_size": 2},
    at="2027-10-09 12:00",
    site="The Barn",
    stage="final",
    round=1,
    game_number=1,
)
assert isinstance(game, Game)
assert (game.name, game.title, game.layers, game.players, game.default_players) == (
    "orchard",
    "Orchard",
    ["drought", "fair"],
    range(2, 3),
    2,
)
assert (game.warnings, game.notices) == ([], [])

report = game.check_deck({"Crow": 1, "Apple": 10})
assert isinstance(report, DeckReport)
assert (report.legal, report.cards, report.sections) == (
    False,
    {"Crow": 1, "Apple": 10},
    {"main": {"Crow": 1, "Apple": 10}},
)
assert all(isinstance(each, DeckProblem) and each.message and not each.when for each in report.problems)
assert {(each.reason.rule, each.card, each.figures) for each in report.problems} == {
    ("ban", "Crow", None),
    ("small-baskets", None, (11, 10)),
}

state = game.start(players=2, seed=1, decks=None, log=True)
assert isinstance(state, State)
assert (state.game, state.players, state.to_act, state.history) == (game, 2, 0, [])
assert state.view(0)["zones"]["hand[1]"] == [None, None]
assert state.sample(0, seed=2).view(0) == state.clone().view(0)
assert state.evaluate("garden_size") == state.explain("garden_size")[-1][1] == 2

try:
    state.apply("plant Crow")
except IllegalMove as refusal:
    assert refusal.reasons == state.why_not("plant Crow")
    reason = refusal.reasons[0]
    assert isinstance(reason, Reason)
    assert (reason.rule, reason.layer, reason.file, reason.overrides) == ("plant", "orchard", "orchard/main.yaml", ())
    assert reason.says and reason.line
else:
    raise AssertionError

state.signal("time")
while state.result is None:
    state.apply(str(state.moves()[-1]))
assert isinstance(state.result, Result)
assert (state.history, state.result.winners, state.result.scores, state.result.capped) == (
    ["rest", "rest"],
    [],
    [0, 0],
    True,
)
assert state.result.ending and "seat 0: rest" in state.log(1)
assert game.restore(state.dump()).result == goldenrule.replay(state.record()).result == state.result
assert json.loads(state.record())["format"] >= 1

try:
    goldenrule.load("orchard", ["no-such-layer"])
except RuleError as error:
    (found,) = error.diagnostics
    assert isinstance(found, Diagnostic)
    assert (found.severity, found.code, found.line, found.column) == ("error", "missing-file", 1, 1)
    assert found.message and found.help and found.file
else:
    raise AssertionError
assert issubclass(GameError, RuleError)
