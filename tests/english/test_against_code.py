"""A rule or a card in English plays exactly as the same thing does in code. `twins.yaml` has the pairs."""

import random
from functools import cache
from pathlib import Path

import pytest
import yaml

import goldenrule
from support import write

HERE = Path(__file__).parent
GAME = str(HERE / "plain-game.yaml")
TWINS = yaml.safe_load((HERE / "twins.yaml").read_text(encoding="utf-8"))
DECK = {"Wolf": 2, "Bear": 2, "Raider": 3, "Archer": 1, "Wyrm": 1, "Idol": 1, "Spark": 1, "Salve": 1}
PRINTED = {
    "creature": {"type": "Creature", "tribe": "Beast", "cost": 1, "power": 2, "toughness": 2},
    "spell": {"type": "Spell", "cost": 1},
}
SEEDS, PLAYERS, MOST_MOVES = 2, 3, 40


def layers_of(twin):
    """One in English and one in code."""
    extra, kind = twin.get("with", {}), kind_of(twin)
    code = {f"rule-{n}": rule for n, rule in enumerate(twin.get("code", []))}
    if kind is None:
        return {"rules": [twin["rule"]]}, extra | {"rules": code | extra.get("rules", {})}
    card = PRINTED[kind]
    return {"cards": {"Twin": card | {"text": twin[kind]}}}, extra | {"cards": {"Twin": card | {"rules": code}}}


@cache
def games_with_no_text(kind):
    """To show that the sentence made a difference."""
    game = load("blank", {"cards": {"Twin": PRINTED[kind]}} if kind else {})
    return [list(random_game(game, seed, deck_for(kind))) for seed in range(SEEDS)]


def kind_of(twin):
    return next((kind for kind in PRINTED if kind in twin), None)


def deck_for(kind):
    return DECK | {"Twin": 4} if kind else DECK


def load(name, layer):
    return goldenrule.load(GAME, [write(f"{name}.yaml", yaml.dump({"layer": "event"} | layer, sort_keys=False))])


def table(state):
    """Without the text of cards, or the counters that either side keeps for its own use."""
    view = state.view(None)
    kept = ("name", "cost", "power", "toughness", "tapped", "charge")
    zones = {zone: [[card[key] for key in kept] for card in cards] for zone, cards in view["zones"].items()}
    counters = {key: value for key, value in view["counters"].items() if key.startswith(("life[", "mana["))}
    return zones | counters | {"moves": (state.to_act, state.moves()), "winners": state.result and state.result.winners}


def random_game(game, seed, deck):
    """The table before each move. Passing is rare, so that much happens."""
    chance, state = random.Random(seed), game.start(players=PLAYERS, seed=seed, decks=[deck] * PLAYERS)
    for _ in range(MOST_MOVES):
        yield table(state)
        if state.result:
            return
        moves = state.moves()
        state.apply(chance.choices(moves, [0.3 if move == "pass" else 1 for move in moves])[0])


@pytest.mark.parametrize("name", TWINS, ids=lambda name: name.replace(" ", "-"))
def test_english_plays_as_code_does(name):
    english, code = layers_of(TWINS[name])
    kind, games, played = kind_of(TWINS[name]), (load("english", english), load("code", code)), []
    for seed in range(SEEDS):
        played.append([])
        for one, other in zip(*(random_game(game, seed, deck_for(kind)) for game in games), strict=True):
            assert one == other, f"seed {seed}, move {len(played[-1])}"
            played[-1].append(one)
    assert played != games_with_no_text(kind)
