language: 1
layer: main
name: whist
title: Whist
says: Two partnerships play out thirteen tricks, and score for each one above six.
players: 4
include:
  - standard-52
  - rounds: {hand_size: 13, target_score: 5}
  - tricks
  - turned-trumps: {trump_card: top(dealer.hand)}

values:
  team(player): player.seat % 2
  hand_score(player):
    says: A side scores 1 point for each trick above six.
    is: max(0, player.tricks_taken - 6)

phases:
  round:
    phases:
      deal:
      turn_up:
        says: The dealer shows their last card, and its suit is trumps.
      tricks:
      scoring:
