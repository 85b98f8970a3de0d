language: 1
layer: main
name: scopa
title: Scopa
says: Capture cards from the table with one of the same value, and sweep it clean if you can.
players: 2
include:
  - italian-40
  - rounds: {hand_size: 3}
  - capturing: {table_size: 4}

components:
  counters:
    sweeps: {per: player, resets: round}

values:
  captures(card, cards):
    says: A card captures one of its own rank. If there is none, it captures several that add up to its rank.
    is: sum(c in cards by c.rank) == card.rank and (count(cards) == 1 or not any(c in table where c.rank == card.rank))
  prime_value(card):
    says: In a prime, a seven counts 21, a six 18, an ace 16, a two to a five 12 to 15, and a picture 10.
    by: card.rank
    cases: {7: 21, 6: 18, 1: 16, 2..5: card.rank + 10}
    is: 10
  prime(player):
    says: A prime adds up the prime values of a player's best card in each suit. It needs all four suits.
    is: |
      let best = suit in Suit by max(c in player.pile where c.suit == suit by c.prime_value)
      0 if 0 in best else sum(best)
  hand_score(player):
    says: A point each for a sweep, the seven of coins and, unless tied, the most cards, most coins and best prime.
    is: |
      player.sweeps + (1 if card("7 of coins") in player.pile else 0)
      + award(player, [1], p in players by count(p.pile))
      + award(player, [1], p in players by count(c in p.pile where c.suit == coins))
      + award(player, [1], p in players by p.prime)

phases:
  round:
    phases: [deal, capturing, scoring]

rules:
  sweep:
    says: Clearing the table is a sweep, except with the last card of the deal.
    after: capture
    if: count(table) == 0 and count(hand) + count(deck) > 0
    do: player.sweeps += 1
