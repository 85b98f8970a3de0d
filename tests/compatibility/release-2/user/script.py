"""Uses every public name and method. Its expected values come from the rule files beside it."""

import json

import goldenrule
from goldenrule import (
    Completion,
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
    load,
    replay,
)

game = load(
    "bakery",
    layers=["cup.yaml"],
    settings={"days": 2},
    at="2027-10-09 12:00",
    site="The Mill",
    stage="final",
    round=3,
    game_number=1,
)
assert isinstance(game, Game)
assert (game.name, game.title, game.layers) == ("bakery", "Bakery", ["holiday", "cup"])
assert (game.players, game.default_players, game.warnings, game.notices) == (range(2, 3), 2, [], [])

# Decks
assert game.check_deck("list.txt").legal
report = game.check_deck({"Bun": 3, "Miller": 1, "Apprentice": 1})
assert isinstance(report, DeckReport)
assert (report.legal, report.notes) == (False, [])
assert report.cards == report.sections["basket"] == {"Bun": 3, "Miller": 1, "Apprentice": 1}
assert all(isinstance(each, DeckProblem) and each.message and not each.when for each in report.problems)
assert {(each.reason.rule, each.card, each.figures) for each in report.problems} == {
    ("ban", "Miller", None),
    ("mostly-bread", None, (3, 4)),
}
try:
    game.check_deck("misspelt.txt")
except RuleError as error:
    assert error.report.cards == {"Bun": 5}
else:
    raise AssertionError

# Help for a writer
assert "bake" in game.understand("Players can't bake Cakes.")
assert "coin" in game.understand("Gain 1 coin.", card=True)
assert "Bread" in game.understand("Bake a Bread.", bot=True)
for typed, options in (
    ("Players can't bake a Hel", {}),
    ("Your Hel", {"card": True}),
    ("Bake a Hel", {"bot": True}),
):
    option = game.complete(typed, **options)[0]
    assert isinstance(option, Completion)
    assert option.group and (typed[: option.start] + option.words).startswith(f"{typed}per")
assert {"rule", "deck", "card"} <= set(game.examples())
try:
    game.understand("Players can't bakke.")
except RuleError as error:
    assert "Players can't bake." in error.diagnostics[0].suggestions
else:
    raise AssertionError

# Each deck holds one kind of card, so the shuffle does not matter.
state = game.start(players=2, seed=1, decks=[{"Rye": 5}, {"Bun": 5}], log=True)
assert isinstance(state, State)
assert (state.game, state.players, state.to_act, state.history, state.result) == (game, 2, 0, [], None)
assert state.moves() == ["bake Rye", "rest"]
view = state.view(0)
assert (view["seat"], view["to_act"], view["phase"], view["active"]) == (0, 0, "turn", 0)
assert (view["turn_order"], view["result"], view["counters"]["coins[0]"]) == ([0, 1], None, 2)
assert not view["asked_by"] and not view["picked"]
assert [(card["name"], card["taste"]) for card in view["zones"]["hand[0]"]] == [("Rye", 2)] * 3
assert view["zones"]["hand[1]"] == [None] * 3
assert state.sample(0, seed=2).view(0) == state.clone().view(0) == view
assert state.evaluate("days") == state.explain("days")[-1][1] == 2

try:
    state.apply("bake Bun")
except IllegalMove as refusal:
    assert refusal.reasons == state.why_not("bake Bun")
    reason = refusal.reasons[0]
    assert isinstance(reason, Reason)
    assert (reason.rule, reason.layer, reason.file, reason.overrides) == ("bake", "bakery", "bakery/main.yaml", ())
    assert reason.says and reason.line
else:
    raise AssertionError

# Time is called in the first turn, so one more is played.
state.signal("time")
state.apply("bake Rye")
assert state.evaluate("coins[0]") == 3
state.apply("bake Bun")
assert isinstance(state.result, Result)
assert (state.history, state.result.winners, state.result.scores) == (["bake Rye", "bake Bun"], [0], [2, 1])
assert state.result.capped and state.result.ending
assert any("bake Rye" in line for line in state.log(1))
assert game.restore(state.dump()).result == replay(state.record()).result == state.result
assert json.loads(state.record())["format"] >= 2

try:
    goldenrule.load("bakery", ["no-such-layer"])
except RuleError as error:
    (found,) = error.diagnostics
    assert isinstance(found, Diagnostic)
    assert (found.severity, found.code, found.line, found.column) == ("error", "missing-file", 1, 1)
    assert found.message and found.help and found.file
else:
    raise AssertionError

# With no coins before the first wage, this wage divides by zero.
try:
    load("bakery", settings={"wage": "1 / coins[0]"}).start()
except GameError as error:
    assert isinstance(error, RuleError)
else:
    raise AssertionError
