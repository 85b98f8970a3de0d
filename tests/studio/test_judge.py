"""In every part of every bundled game's turn, the judge's page rules as `ask` does, and in plain words."""

import re
from random import Random

import pytest

from goldenrule import load
from goldenrule.app.rulings import has_no_response, open_position, refused_moves, ruling
from goldenrule.app.studio.judge.arranging import first_position, fit, put
from goldenrule.app.studio.judge.hearing import hear
from goldenrule.app.studio.judge.plan import Plan
from goldenrule.app.studio.judge.position import Position
from goldenrule.app.studio.judge.printout import ruling_page
from goldenrule.app.yaml_writer import document
from goldenrule.dsl.reading.file_set import bundled_games
from support import layer

pytestmark = pytest.mark.slow
GAMES = [*((game, []) for game in bundled_games()), ("tkg-arena", ["battle"])]
NOTATION = re.compile(r".*(?:[Ss]eat \d|\w\[|\w_\w|`|\.yaml|→| is now (?:true|false)).*")


def positions(plan, source):
    start = first_position(plan)
    for phase in plan.phases:
        position = start.copy()
        position.phase, position.active = phase, source.randrange(plan.players)
        for key in (key for key, place in plan.places.items() if place.private and plan.is_major(place.family)):
            for name in source.sample(sorted(plan.cards), 4):
                put(name, position.zones[key], position, plan)
        yield position


@pytest.mark.parametrize(("name", "layers"), GAMES)
def test_rulings_agree_with_the_command_and_are_plain(name, layers, tmp_path):
    game, source, file, compared = load(name, layers), Random(1), tmp_path / "position.yaml", 0
    plan = Plan(game, game.default_players)
    for position in positions(plan, source):
        hearing = hear(plan, position)
        if decision := hearing.decision:
            file.write_text(document(position.as_data()))
            state, compared = open_position(game, file), compared + 1
            while has_no_response(state, position.active):
                state.apply("pass")
            assert list(decision.legal) == state.moves()
            shown = {(move, rule) for each in decision.refusals for move in each.moves for rule in each.rules}
            asked = ((move, reason) for move in refused_moves(state) for reason in ruling(state, move).reasons)
            assert shown == {(plan.words.text(move), plan.words.cited(reason)) for move, reason in asked}
        while hearing.decision and len(position.moves) < 4:
            position.moves.append(source.choice(list(hearing.decision.legal)))
            hearing = hear(plan, Position.unpacked(position.packed()))
            assert hearing.steps[-1].is_legal
        assert not NOTATION.findall(ruling_page(plan, position, hearing, "").partition("<main>")[2])
    assert compared


def test_a_position_keeps_its_cards_as_players_come_and_go():
    game = load("dragon-tarot")
    position = first_position(four := Plan(game, 4))
    put("Queen of Coins", position.zones["hand[0]"], position, four)
    assert fit(position, Plan(game, 3)) == ["the cards of Player 4"]
    assert fit(position, five := Plan(game, 5)) == []
    assert [card.name for card in position.zones["hand[0]"]] == ["Queen of Coins"]
    assert hear(five, position).decision.who == "Player 1"


def test_a_move_is_found_by_the_typed_name_of_its_card():
    plan = Plan(load("hearts"), 4)
    decision = hear(plan, first_position(plan)).decision
    assert (decision.about("play 2c").legal, decision.about("3c").legal) == ({"play 2C": "Play 2♣"}, {})


def test_a_rule_that_keeps_a_count_of_its_own_leaves_rulings_possible():
    event = layer("extra", "event", "rules: [The second player starts with 1 more card.]")
    plan = Plan(load("tkg-arena", [event]), 2)
    assert "end turn" in hear(plan, first_position(plan)).decision.legal
