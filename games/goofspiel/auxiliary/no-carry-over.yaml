layer: auxiliary
name: no-carry-over
game: goofspiel
says: Nobody gets a prize for which the highest bids tie.

rules:
  tied-prize-is-lost:
    says: After a tie, the prize is discarded.
    after: awarding
    if: count(pot) > 0
    do: move pot to discards
