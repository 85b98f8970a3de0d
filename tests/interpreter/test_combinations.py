"""Combinations, against the known counts of poker and against a reference that tries everything."""

import os
import random
from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, permutations, product

import pytest

import goldenrule
from goldenrule.dsl import limits
from goldenrule.interpreter.api import engine_of
from support import begin, write

GAME = """
players: 2
include: [standard-52]
components:
  zones:
    hand: {per: player, visible: owner}
    table: {visible: everyone}
values:
  pips(card): min(card.rank, 10)
actions:
  lay(some of player.hand as cards such that Hand.kind(cards) != none): move cards to table
  rest:
phases:
  turn: {each: player, until: game_over, actions: [lay, rest]}
combinations:
  Hand:
"""
POKER = """
    ranked_by: rank
    HIGH_CARD: {size: 5}
    PAIR: {size: 5, parts: [{size: 2, same: rank}]}
    TWO_PAIR: {size: 5, parts: [{size: 2, same: rank}, {size: 2, same: rank}]}
    THREE_OF_A_KIND: {size: 5, parts: [{size: 3, same: rank}]}
    STRAIGHT: {size: 5, run: rank, aces: [1, 14]}
    FLUSH: {size: 5, same: suit}
    FULL_HOUSE: {parts: [{size: 3, same: rank}, {size: 2, same: rank}]}
    FOUR_OF_A_KIND: {size: 5, parts: [{size: 4, same: rank}]}
    STRAIGHT_FLUSH: {size: 5, run: rank, aces: [1, 14], same: suit}
    ROYAL_FLUSH: {size: 5, run: rank, same: suit, where: card.rank >= 10}
"""
KNOWN_COUNTS = [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 36, 4]
MELDS = """
    worth: sum(c in cards by c.pips)
    FIFTEEN: {size: 2..4, total: {pips: 15}, worth: 2}
    SET: {size: 3..4, same: rank}
    RUN: {size: 3+, same: suit, run: rank, aces: [1, 14]}
    SEQUENCE: {size: 4+, run: rank, only_longest: true}
    COURT: {parts: [{size: 1, where: card.rank == 13}, {size: 2..3, run: rank}], same: suit}
"""
WILD = "    wild: card.rank == 2 and card.suit in [clubs, hearts]\n"
WILD_CARDS = (0, 26)
SEEDS = int(os.environ.get("GOLDENRULE_SEEDS", "1"))


def rank(card):
    return card % 13 + 2


def suit(card):
    return card // 13


def name(card):
    return "23456789TJQKA"[card % 13] + "CDHS"[suit(card)]


def load(kinds):
    return goldenrule.load(write("game.yaml", GAME + kinds.strip("\n") + "\n"))


def asker(kinds):
    """Calls the compiled questions with cards by number, since `evaluate` would compile each call."""
    game = load(kinds)
    engine, table = engine_of(game), game.start()._table
    assert [card.name for card in engine.rules.cards][:52] == [name(card) for card in range(52)]
    readers = {key: engine.reader(each, table.machine) for key, each in engine.rules.families["Hand"].questions.items()}

    def ask(question, cards, *more):
        table.steps_left = limits.STEPS
        return readers[question](table, list(cards), *more)

    return ask


def hands_up_to_suits():
    """One of each set of hands that differ only by an exchange of suits, with the size of that set."""
    for lengths in ((5, 0, 0, 0), (4, 1, 0, 0), (3, 2, 0, 0), (3, 1, 1, 0), (2, 2, 1, 0), (2, 1, 1, 1)):
        ways = (combinations_with_replacement(combinations(range(13), n), k) for n, k in Counter(lengths).items())
        for held in (sum(each, ()) for each in product(*ways)):
            yield [13 * at + each for at, ranks in enumerate(held) for each in ranks], len(set(permutations(held)))


@pytest.mark.slow
def test_the_hands_of_poker_have_their_known_counts():
    """GOLDENRULE_EVERY_HAND=1 tries all 2,598,960, and not only one of each 24 or so that differ by their suits."""
    ask, counts = asker(POKER), Counter()
    every = ((hand, 1) for hand in combinations(range(52), 5))
    for hand, weight in every if os.environ.get("GOLDENRULE_EVERY_HAND") else hands_up_to_suits():
        counts[ask("kind", hand)] += weight
    assert [counts[kind] for kind in range(10)] == KNOWN_COUNTS


def poker_value(hand):
    counts = Counter(map(rank, hand))
    ranks = sorted(counts, key=lambda each: (counts[each], each), reverse=True)
    ranks = [5, 4, 3, 2, 1] if ranks == [14, 5, 4, 3, 2] else ranks
    is_straight, is_flush = len(ranks) == 5 and ranks[0] - ranks[4] == 4, len(set(map(suit, hand))) == 1
    by_shape = {(2, 1, 1, 1): 1, (2, 2, 1): 2, (3, 1, 1): 3, (3, 2): 6, (4, 1): 7, (5,): 7}
    shape = by_shape.get(tuple(sorted(counts.values(), reverse=True)), 0)
    straight_flush = (8 + (ranks[0] == 14)) * (is_straight and is_flush)
    kind = max(shape, 4 * is_straight, 5 * is_flush, straight_flush)
    return kind, sorted(map(rank, hand), reverse=True) if kind == 5 else ranks * (1 + (len(ranks) == 1))


def dealt(chance, size, wilds=()):
    """From a few neighbouring ranks, so that combinations are common."""
    start = chance.randrange(13)
    near = [card for card in range(52) if (card - start) % 13 < chance.choice([4, 6, 9]) and card not in WILD_CARDS]
    hand = [*chance.sample(near, size - len(wilds)), *wilds]
    return chance.sample(hand, size)


def in_order(values):
    return [sorted(set(values)).index(each) for each in values]


@pytest.mark.slow
@pytest.mark.parametrize("wilds", [0, 1])
def test_strength_and_the_best_five_of_seven_agree_with_the_reference(wilds):
    ask, chance = asker(WILD * wilds + POKER.lstrip("\n")), random.Random(wilds)

    def value(hand):
        kind, ranks = max(poker_value(each) for each in stand_ins(hand))
        return kind, tuple(ranks)

    hands = [dealt(chance, 7, WILD_CARDS[:wilds]) for _ in range(60 * SEEDS)]
    best = [ask("best", hand) for hand in hands]
    assert [value(five) for five in best] == [max(map(value, combinations(hand, 5))) for hand in hands]
    fives = best + [hand[:5] for hand in hands]
    assert in_order([ask("strength", five) for five in fives]) == in_order([value(five) for five in fives])


def stand_ins(cards):
    """Every way to put real cards in the place of the wild ones."""
    naturals = [card for card in cards if card not in WILD_CARDS]
    return ([*naturals, *others] for others in combinations_with_replacement(range(52), len(cards) - len(naturals)))


def is_run(ranks):
    return sorted(ranks) == list(range(min(ranks), min(ranks) + len(ranks)))


@cache
def kinds_made(cards):
    """The kinds of `MELDS`, by number, that these cards could be."""
    found, size = {0} if 2 <= len(cards) <= 4 and sum(min(rank(c), 10) for c in cards) == 15 else set(), len(cards)
    for real in stand_ins(cards) if size > 2 else ():
        ranks, is_one_suit = [rank(card) for card in real], len(set(map(suit, real))) == 1
        tests = [
            size <= 4 and len(set(ranks)) == 1,
            is_one_suit and (is_run(ranks) or is_run([each % 14 or 1 for each in ranks])),
            size >= 4 and is_run(ranks),
            size <= 4 and is_one_suit and any(king == 13 and is_run(rest) for king, *rest in permutations(ranks)),
        ]
        found |= {kind for kind, holds in enumerate(tests, 1) if holds}
    return found


def subsets(hand):
    return [frozenset(each) for size in range(1, len(hand) + 1) for each in combinations(hand, size)]


def instances(hand):
    found = [(kind, cards) for cards in subsets(hand) for kind in kinds_made(cards)]
    return [(kind, cards) for kind, cards in found if not (kind == 3 and any(k == 3 and cards < c for k, c in found))]


def worth(kind, cards):
    return sum(min(rank(card), 10) for card in cards) if kind else 2


def best_worth(found):
    return max(
        (
            worth(kind, cards) + best_worth([other for other in found[at + 1 :] if not other[1] & cards])
            for at, (kind, cards) in enumerate(found)
        ),
        default=0,
    )


@pytest.mark.slow
@pytest.mark.parametrize(("wilds", "size", "hands"), [(0, 9, 40), (1, 7, 20), (2, 6, 4)])
def test_matching_counting_and_splitting_agree_with_the_reference(wilds, size, hands):
    ask, chance = asker(WILD * bool(wilds) + MELDS.lstrip("\n")), random.Random(wilds)
    for _ in range(hands * SEEDS):
        hand = dealt(chance, size, WILD_CARDS[:wilds])
        for cards in subsets(hand):
            assert ask("kind", cards) == max(kinds_made(cards), default=None), list(map(name, cards))
        expected, kinds = instances(hand), ask("instances", hand)
        found = [(kind, frozenset(ask("instance", hand, n))) for n, kind in enumerate(kinds, 1)]
        assert Counter(found) == Counter(expected)
        assert ask("total", hand) == sum(worth(*each) for each in expected)
        melds = [frozenset(meld) for n in range(1, size) if (meld := ask("meld", hand, n))]
        assert sorted([*ask("left_over", hand), *(card for meld in melds for card in meld)]) == sorted(hand)
        split = sum(max(worth(*each) for each in expected if each[1] == meld) for meld in melds)
        assert split == best_worth(expected)


def holding(game, hand):
    return begin(game, "\n".join(f'move card("{name(card)}") to hand[0]' for card in hand))


@pytest.mark.slow
@pytest.mark.parametrize("wilds", [0, 1])
def test_the_picks_on_offer_are_those_that_can_be_completed(wilds):
    game, chance = load(WILD * wilds + MELDS.lstrip("\n")), random.Random(wilds)
    for _ in range(12 * SEEDS):
        hand, picked = dealt(chance, 7, WILD_CARDS[:wilds]), frozenset()
        state, legal = holding(game, hand), [cards for cards in subsets(hand) if kinds_made(cards)]
        assert ("lay" in state.moves()) == bool(legal)
        state.apply("lay" if legal else "rest")
        while onward := {card for cards in legal if picked < cards for card in cards - picked}:
            assert set(state.moves()) == {f"choose {name(card)}" for card in onward} | (
                {"done"} if picked in legal else set()
            )
            picked |= {card := chance.choice(sorted(onward))}
            state.apply(f"choose {name(card)}")


def test_a_hand_of_twenty_is_searched_within_the_limits():
    """Its million sets are far past the limit, so the search must prune. Only the sevens, 8C and 9C are in a meld."""
    names = [
        "2C",
        "2D",
        "3H",
        "3S",
        "5C",
        "5H",
        "7C",
        "7D",
        "7H",
        "8C",
        "8S",
        "9C",
        "9H",
        "TD",
        "TS",
        "QC",
        "QD",
        "KH",
        "KS",
        "AD",
    ]
    game = load("    SET: {size: 3+, same: rank}\n    RUN: {size: 3+, same: suit, run: rank}")
    state = holding(game, [card for card in range(52) if name(card) in names])
    state.apply("lay")
    assert state.moves() == [f"choose {each}" for each in ("7C", "8C", "9C", "7D", "7H")]


def test_too_many_cards_or_too_high_a_rank_is_a_fault_and_not_a_wrong_answer():
    state = load("    ranked_by: card.rank * 10\n    SOLO: {size: 1}").start()
    with pytest.raises(goldenrule.GameError, match="at most 60 cards"):
        state.evaluate("Hand.total(cards + cards)")
    with pytest.raises(goldenrule.GameError, match="ranks from 0 to 99"):
        state.evaluate('Hand.strength(card("KH"))')
