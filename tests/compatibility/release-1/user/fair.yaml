language: 1
layer: event
title: Autumn Fair
game: orchard
with: [drought]
stages: [swiss, final]
applies: {from: 9 Oct 2027 10am, until: 2027-10-09, site: The Barn}

settings:
  garden_size:
    - {is: 5, applies: {stage: final}}
ban:
  - Crow
errata:
  Pear: {fruit: 4}
time: {extra_turns: 1, then: [highest score, draw]}

rules:
  ripe:
    text: Your cards bear 2 more fruit.
    applies: {stage: final}
  cap:
    says: No card bears more than 5 fruit.
    value: fruit
    at_most: 5
    locked: true
  small-baskets:
    says: A list holds at most 10 cards.
    deck: count(cards) <= 10
  manners:
    judge: Table #1 is streamed: keep it civil.
