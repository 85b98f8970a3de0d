layer: event
name: harvest-cup
title: Harvest Cup
game: soulless-kingdoms
says: An example tournament, with shorter Battles, three errata and a final that wears the players down.
stages: [swiss, final]
applies: {from: 2027-09-25 10:00, until: 2027-09-26, site: Guild Hall}

settings:
  starting_hp: 40
limit:
  Creeping Blight: 2
errata:
  Razor Disc:
    text: "[On Hit] Deal 1d4 damage to the defender. Draw 1 card."
  Recharge:
    text: You discard 1 card. Return target card in your destroyed pile to hand.
  Sabotage:
    text: Cancel it. Take 2 damage.

rules:
  sturdy-shields: Shields in play have 1 more block chance.
  failing-light:
    text: At the end of your turn, take 1 damage.
    applies: {stage: final}
  front-runner:
    text: At the start of your turn, if you have 30 or more HP, take 1 damage.
    applies: {stage: final}
  hit-cap:
    text: Hit damage is capped at 12.
    locked: true
  open-rolls:
    judge: Roll every die where your opponent can see it.
