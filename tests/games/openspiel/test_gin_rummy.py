"""OpenSpiel is an independent account of Gin Rummy."""

import os
import random
import re
from collections import Counter

import pytest

import goldenrule

pyspiel = pytest.importorskip("pyspiel", reason="the `dev` extra installs OpenSpiel")
GAMES = int(os.environ.get("GOLDENRULE_ORACLE_GAMES", "10"))
UTILITIES = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
WORDS = {"draw": "Draw stock", "take": "Draw upcard", "pass": "Pass", "keep the rest": "Pass", "give up": "Pass"}


def offered(theirs):
    """Each legal action by its words, or by its cards as we name them."""
    words = {theirs.action_to_string(each).rpartition(": ")[2]: each for each in theirs.legal_actions()}
    is_cards = re.compile(r"([2-9TJQKA][cdhs])+").fullmatch
    return {frozenset(re.findall("..", key.upper())) if is_cards(key) else key: each for key, each in words.items()}


def names(state, zone):
    return [card["name"] for card in state.view(None)["zones"][zone]]


def melds(state, moves):
    """Every way to finish picking a meld, with the moves that make it."""
    after = state.clone()
    for move in moves:
        after.apply(move)
    picked, found = [move.removeprefix("choose ") for move in moves[1:]], {}
    for move in after.moves():
        if move == "done":
            found[frozenset(picked)] = [*moves, move]
        elif not picked or move.removeprefix("choose ") > picked[-1]:
            found |= melds(state, [*moves, move])
    return found


def options(state):
    """Our moves for each choice, by the actions that make it in OpenSpiel."""
    found = {}
    for move in state.moves():
        if move == "meld":
            found |= {(cards,): moves for cards, moves in melds(state, [move]).items()}
        elif move == "take and knock":
            found["Knock",] = [move]
        elif move in WORDS or move.startswith("take"):
            found[WORDS.get(move, WORDS["take"]),] = [move]
        else:
            card = re.search(r"[2-9TJQKA][CDHS]", move)[0]
            key = (*["Knock"] * (move.startswith("knock") and "discard" in state.moves()[0]), frozenset([card]))
            if key not in found or move.endswith(card[1]):  # OpenSpiel takes a card that fits both to extend the run
                found[key] = [move]
    return found


def their_options(theirs):
    found = set()
    for key, action in offered(theirs).items():
        is_with_a_discard = key == "Knock" and "Pass" not in offered(theirs)
        found |= {(key, card) for card in offered(theirs.child(action))} if is_with_a_discard else {(key,)}
    return found


def deadwood(cards):
    return UTILITIES.min_deadwood([UTILITIES.card_int(card[0] + card[1].lower()) for card in cards])


def choose(state, ours, chance):
    """Random players hardly ever knock, so most moves are made to lessen deadwood."""
    keys = sorted(ours, key=lambda key: ours[key])
    if chance.random() < 0.1:
        return chance.choice(keys)
    hand = set(names(state, f"hand[{state.to_act}]"))
    if ("Draw stock",) in ours and ("Draw upcard",) in ours:
        helps = deadwood([*hand, names(state, "discards")[-1]]) < deadwood(hand) - 3
        return ("Draw upcard" if helps else "Draw stock",)
    if state.moves()[0].startswith("discard"):
        knock = ("Knock", frozenset([min(sorted(hand), key=lambda card: deadwood(hand - {card}))]))
        return knock if knock in ours and chance.random() < 0.4 else knock[1:]
    return chance.choice([key for key in keys if key != ("Pass",)] or keys)


@pytest.mark.slow
def test_gin_rummy_agrees_on_who_acts_the_legal_moves_and_the_scores():
    game, oracle, made = goldenrule.load("gin-rummy", ["openspiel"]), pyspiel.load_game("gin_rummy"), Counter()
    for seed in range(GAMES):
        state, theirs, chance = game.start(seed=seed), oracle.new_initial_state(), random.Random(seed)
        dealt = [card for zone in ("hand[0]", "hand[1]", "discards") for card in names(state, zone)]
        deck = dealt + names(state, "deck")[::-1]
        while state.result is None:
            while theirs.is_chance_node():
                theirs.apply_action(offered(theirs)[frozenset([deck.pop(0)])])
            ours = options(state)
            assert (state.to_act, set(ours)) == (theirs.current_player(), their_options(theirs)), (seed, str(theirs))
            choice = choose(state, ours, chance)
            made[ours[choice][0].split()[0]] += 1
            for move in ours[choice]:
                state.apply(move)
            for key in choice:
                theirs.apply_action(offered(theirs)[key])
        assert theirs.is_terminal(), seed
        assert state.result.scores == [max(each, 0) for each in theirs.returns()], seed
    assert made["knock"] and made["meld"] and made["lay"], made
