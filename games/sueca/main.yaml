language: 1
layer: main
name: sueca
title: Sueca
says: Two partnerships try to take more than half of the 120 points in the cards.
players: 4
include:
  - standard-52: {without: [8, 9, T]}
  - rounds: {hand_size: 10, target_score: 4}
  - tricks
  - turned-trumps: {trump_card: top(dealer.hand)}

values:
  team(player): player.seat % 2
  rank_of(card):
    says: From the top, the cards rank ace, seven, king, jack, queen, and then six down to two.
    is: position([2, 3, 4, 5, 6, 12, 11, 13, 7, 14], card.rank)
  points(card):
    says: An ace is worth 11 points, a seven 10, a king 4, a jack 3 and a queen 2.
    by: card.rank
    cases: {14: 11, 7: 10, 13: 4, 11: 3, 12: 2}
    is: 0
  hand_score(player):
    says: A side scores 1 game for taking more than 60 points, 2 for more than 90, and 4 for every trick.
    is: 4 if player.tricks_taken == 10 else 2 if player.points_taken > 90 else 1 if player.points_taken > 60 else 0

phases:
  round:
    phases:
      deal:
      turn_up:
        says: The dealer shows their last card, and its suit is trumps.
      tricks:
      scoring:

disable: [points-are-scored]

layout:
  totals: [points_taken]
