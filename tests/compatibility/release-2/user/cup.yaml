language: 1
layer: event
title: Crust Cup
game: bakery
with: [holiday]

tournament:
  swiss: {pairing: swiss, rounds: 2, best_of: 3, minutes: 30}
  final: {pairing: elimination, players: 2}
standings:
  win: 3
  draw: 1
  awards:
    Best apron: 1

ban: [Miller]
limit: {Brioche: 1}
time: {extra_turns: 1, then: [highest score, draw]}

rules:
  small-baskets: A deck may contain at most 8 cards.
  mostly-bread: A deck must include at least 4 Breads.
  no-help:
    text: Players can't bake Helpers.
    applies: {stage: final}
  manners:
    judge: Wash your hands before each match.
