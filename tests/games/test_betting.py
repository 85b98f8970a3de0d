"""The betting library, beside a referee that keeps its own count of every chip."""

import random
from functools import cache

import pytest

import goldenrule
from support import write

GAME = """
players: 2..7
include:
  - betting: {hand_strength(player): first(player.hand).rank, ante: %d, big_blind: %d, bet_limit: %d}
components:
  attributes: {rank: number}
  zones:
    deck: {visible: nobody, starts: cards}
  counters:
    chips: {replaces: true, per: player}
cards:
  "Card {rank}": {each: {rank: 1..3}, copies: 4}
values:
  score(player): player.chips
actions:
  sit_down(n in 1..40): player.chips = n
phases:
  buying_in: {each: player, actions: [sit_down]}
  deal:
    do: |
      shuffle deck
      deal 1 from deck to hand
  forced_bets:
  street: {times: 2, phases: [betting]}
  showdown:
"""


@cache
def load(ante, big_blind, limit):
    return goldenrule.load(write("stakes.yaml", GAME % (ante, big_blind, limit)))


def chips_in_play(state):
    counters = state.view(None)["counters"]
    return sum(counters[f"{name}[{seat}]"] for name in ("chips", "staked") for seat in range(state.players))


class Referee:
    """Seat 0 has the button."""

    def __init__(self, stacks, ante, big_blind, limit):
        self.stacks, self.big_blind, self.limit = list(stacks), big_blind, limit
        self.order = [*range(1, len(stacks)), 0]
        self.paid, self.live = [0] * len(stacks), set(self.order)
        for seat in self.order:
            self.pay(seat, ante)

    def pay(self, seat, amount):
        amount = min(amount, self.stacks[seat])
        self.stacks[seat] -= amount
        self.paid[seat] += amount
        return amount

    def street(self, state, chance, has_blinds):
        count = len(self.stacks)
        bets, level, step, seat = [0] * count, 0, self.limit or max(self.big_blind, 1), 1
        if has_blinds:
            small = int(count > 2)
            big = (small + 1) % count
            bets[small], bets[big] = self.pay(small, self.big_blind // 2), self.pay(big, self.big_blind)
            level, seat = self.big_blind, (big + 1) % count
        level_when_last_heard = {}
        while owing := self.owing(bets, level_when_last_heard):
            if seat in owing:
                moves = ["fold", "call"] if bets[seat] < level else ["check"]
                is_open = seat not in level_when_last_heard or level >= level_when_last_heard[seat] + step
                has_rival = any(bets[other] + self.stacks[other] > level for other in self.live - {seat})
                most = bets[seat] + self.stacks[seat]
                sizes = range(min(level + step, most), (min(level + step, most) if self.limit else most) + 1)
                raises = [f"{'raise to' if level else 'bet'} {n}" for n in sizes if n > level and is_open and has_rival]
                assert (state.to_act, state.moves()) == (seat, moves + raises)
                move = chance.choice([*moves, moves[-1], *raises[:1], *raises[-1:]])
                state.apply(move)
                if move == "fold":
                    self.live.remove(seat)
                elif move in raises:
                    total = int(move.split()[-1])
                    level, step = total, max(step, total - level)
                if move != "fold":
                    bets[seat] += self.pay(seat, level - bets[seat])
                level_when_last_heard[seat] = level
            seat = (seat + 1) % count

    def owing(self, bets, heard):
        able = {seat for seat in self.live if self.stacks[seat] and len(self.live) > 1}
        return {seat for seat in able if bets[seat] < max(bets) or (seat not in heard and len(able) > 1)}

    def pots(self):
        """Each player's first chip, then each player's second, and so on, gathered by who can win it."""
        pots = {}
        for nth in range(1, max(self.paid) + 1):
            claimants = tuple(seat for seat in self.order if seat in self.live and self.paid[seat] >= nth)
            pots[claimants] = pots.get(claimants, 0) + sum(paid >= nth for paid in self.paid)
        return pots

    def settled(self, ranks):
        stacks = list(self.stacks)
        for claimants, chips in self.pots().items():
            best = [seat for seat in claimants if ranks[seat] == max(ranks[other] for other in claimants)]
            for chip in range(chips):
                stacks[best[chip % len(best)]] += 1
        return stacks


@pytest.mark.slow
@pytest.mark.parametrize("stakes", [(0, 2, 0), (1, 4, 0), (2, 0, 0), (0, 4, 4)], ids=str)
def test_random_hands_have_the_referees_moves_and_payouts_and_conserve_the_chips(stakes):
    most_pots = 0
    for seed in range(500):
        chance = random.Random(seed)
        stacks = [chance.randint(1, 40) for _ in range(chance.choice([2, 3, 5, 7]))]
        state, referee = load(*stakes).start(len(stacks), seed), Referee(stacks, *stakes)
        for stack in stacks:
            state.apply(f"sit down {stack}")
        referee.street(state, chance, has_blinds=stakes[1] > 0)
        assert chips_in_play(state) == sum(stacks)
        referee.street(state, chance, has_blinds=False)
        ranks = [state.view(None)["zones"][f"hand[{seat}]"][0]["rank"] for seat in range(len(stacks))]
        assert list(state.result.scores) == referee.settled(ranks), seed
        assert sum(state.result.scores) == sum(stacks)
        most_pots = max(most_pots, len(referee.pots()))
    assert most_pots >= 5


@pytest.mark.slow
@pytest.mark.parametrize("layers", [[], ["limit", "antes"]], ids=str)
def test_texas_holdem_conserves_its_chips_at_every_move(layers):
    game = goldenrule.load("texas-holdem", layers)
    for seed in range(10):
        state, chance = game.start(6, seed), random.Random(seed)
        while state.result is None:
            assert chips_in_play(state) == 300
            state.apply(chance.choice(state.moves()[:4]))
        assert sum(state.result.scores) == 300
