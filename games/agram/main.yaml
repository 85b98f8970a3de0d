language: 1
layer: main
name: agram
title: Agram
says: Six tricks are played without trumps, and only the last one counts.
players: {min: 2, max: 5, default: 3}
include:
  - standard-52: {without: [2, J, Q, K, AS]}
  - rounds: {hand_size: 6}
  - tricks: {last_trick_points: 1}

phases:
  round:
    phases: [deal, tricks, scoring]
