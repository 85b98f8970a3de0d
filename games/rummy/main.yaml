language: 1
layer: main
name: rummy
title: Rummy
says: Draw and discard to make sets and runs, and be left with as little as you can.
players: {min: 2, max: 6, default: 2}
include:
  - standard-52: {aces: low}
  - rounds:
      hand_size: 10 if count(seats) == 2 else 7 if count(seats) <= 4 else 6
      hand_score(player): sum(c in player.hand by c.penalty)
      lowest_wins: true
  - discard-pile
  - melds

values:
  penalty(card): min(card.rank, 10)

combinations:
  Meld:
    SET: {size: 3..4, same: rank}
    RUN: {size: 3+, same: suit, run: rank}

phases:
  round:
    phases:
      deal:
      first_discard:
      turn:
        says: The round is over when a hand is empty, or after the turn in which the deck runs out.
        each: player from next(dealer)
        until: count(deck) == 0 or any(p in players where count(p.hand) == 0)
        phases:
          drawing:
            says: Draw from the deck, or take the top discard.
            actions: [draw, take]
          melding:
            says: Meld and lay off if you wish, and then discard.
            actions: [meld, lay_off]
            ends_with: discard
      scoring:

rules:
  one-meld-a-turn: A player may meld only once each turn.
  go-out:
    says: A player who melds or lays off their last card need not discard.
    after: [meld, lay_off]
    if: count(player.hand) == 0
    do: end turn

layout:
  shared:
    - [deck, discards]
    - [melds]
  player:
    - [hand]
