layer: auxiliary
game: rummy
name: aces-high-or-low
title: Aces high or low
says: An ace may follow a king or come before a two, but not both in one run.

combinations:
  Meld:
    RUN: {replaces: true, size: 3+, same: suit, run: rank, aces: [1, 14]}

rules:
  aces-cost-more:
    says: An ace that is left in your hand costs 15.
    value: penalty
    if: card.rank == 1
    set: 15
