"""A card is generated against every named rule of every bundled game, and must win.

The rule's own scenarios are played with that card, and with a blank one. With the card the rule must never fire, and play
must go otherwise. Against a restriction on an action, a move must become legal. A locked rule must take no notice.
"""

import json
from collections import Counter
from dataclasses import replace

import pytest

import goldenrule
from goldenrule.app.scenarios.runner import Runner, _ScenarioRun
from goldenrule.app.scenarios.scenario_files import find_files, read_scenarios
from goldenrule.dsl.constants import switched_off
from goldenrule.dsl.layers.stack import Rank
from goldenrule.dsl.reading.file_set import BUNDLED, FileSet, bundled_games
from goldenrule.dsl.reading.nodes import Fields, Text
from goldenrule.interpreter.api import Engine, Inspector, engine_of
from support import write


def text(words):
    return Text.given(words, "the test")


def named_rules(game):
    """The game's own, by name, leaving out those that people enforce and those of a scenario's fixtures."""
    rules = engine_of(game).rules
    idle = switched_off(rules)
    own = (rule for rule in rules.rules if rule.origin.history and "/scenarios/" not in rule.origin.span.file)
    named = (rule for rule in own if rule.kind != "judge" and rules.merged.named[rule.origin.name].kind == "rule")
    return {rule.origin.name: rule for rule in named if not rule.is_expiry and rule.origin.name not in idle}


def with_cards(game, names):
    """The cards work on a bench of their own. None is in the game until a position or a deck list names it."""
    against = {
        f"Against {name}": {"rules": {"wins": {"forbid": name, "works_in": "bench_of_judges"}}} for name in names
    }
    layer = {
        "layer": "event",
        "components": {"zones": {"bench_of_judges": {"visible": "everyone"}}},
        "events": {"never": 'create "Blank" in bench_of_judges'},
        "cards": {name: {**card, "copies": 0} for name, card in {"Blank": {}, **against}.items()},
    }
    request = engine_of(game).request
    layers = [*request.layers, text(write("cards.yaml", json.dumps(layer)))]
    return goldenrule.Game(Engine(replace(request, layers=layers), FileSet()))


def begun(scenario, game, card):
    given = scenario.fields.fields("given")
    zones = Fields(given.span, {**given.fields("zones"), text("bench_of_judges"): text(card)})
    fields = Fields(given.span, {**scenario.fields, text("given"): Fields(given.span, {**given, text("zones"): zones})})
    return _ScenarioRun(replace(scenario, fields=fields), game)


def is_gathered_up(scenario, game, card):
    """A deal that gathers every card takes this one out of play too."""
    return not begun(scenario, game, card).state.view(None)["zones"]["bench_of_judges"]


def course(scenario, game, card):
    """The moves on offer after each step, for as far as the scenario goes; its log; and the rules that fired."""
    run, offered = begun(scenario, game, card), []
    try:
        offered.append(set(run.state.moves()))
        for step in (each for each in scenario.steps if "deck" not in each):
            run._step(step)
            offered.append(set(run.state.moves()))
    except goldenrule.RuleError:
        if not offered:
            return [], [], set()
    return offered, run.state.log(None), {rule.origin.name for rule in Inspector(run.state).take_fired_rules()}


def wins_in_play(rule, usual, scenario, game):
    name = rule.origin.name
    offered, log, fired = course(scenario, game, f"Against {name}")
    if rule.rank == Rank.LOCKED:
        return (offered, log, fired) == usual
    if name in fired:
        assert is_gathered_up(scenario, game, f"Against {name}"), scenario.name
        return False
    if rule.kind == "forbid" and rule.target.kind == "action":
        return any(now - before for before, now in zip(usual[0], offered, strict=False))
    return (offered, log) != usual[:2]


def wins_in_a_deck(name, step, engine):
    file, listed = step.text("deck"), step.fields("deck")
    cards = engine.check_deck(engine.deck_named(file)).cards if file else {str(key): int(listed[key]) for key in listed}
    first = next(iter(cards))

    def is_broken(deck, extra):
        return name in {problem.reason.rule for problem in engine.check_deck({**deck, extra: 1}).problems}

    decks = cards, {card: count for card, count in {**cards, first: cards[first] - 1}.items() if count}
    return any(is_broken(deck, "Blank") and not is_broken(deck, f"Against {name}") for deck in decks)


@pytest.mark.slow
@pytest.mark.parametrize("name", bundled_games())
def test_a_card_wins_against_every_named_rule(name):
    runner, by_game = Runner(), {}
    for scenario in (each for file in find_files([str(BUNDLED / name)]) for each in read_scenarios(file)):
        by_game.setdefault(runner.game_of(scenario), []).append(scenario)
    unbeaten = {rule for game in by_game for rule in named_rules(game)}
    for plain, scenarios in sorted(by_game.items(), key=lambda each: -len(each[1])):
        rules = {name: rule for name, rule in named_rules(plain).items() if name in unbeaten}
        game = with_cards(plain, rules) if rules else plain
        seatings = Counter(each.number("players") for each in scenarios)  # each is compiled, so the rare ones go last
        scenarios.sort(key=lambda each: -seatings[each.number("players")])
        for scenario in (each for each in scenarios if unbeaten & rules.keys()):
            for step in (each for each in scenario.steps if "deck" in each):
                broken = unbeaten.intersection(step.texts("by"))
                unbeaten -= {each for each in broken if wins_in_a_deck(each, step, engine_of(game))}
            usual = course(scenario, game, "Blank")
            unbeaten -= {each for each in usual[2] & unbeaten if wins_in_play(rules[each], usual, scenario, game)}
    assert not unbeaten, sorted(unbeaten)
