language: 1
layer: main
name: soulless-kingdoms
title: Soulless Kingdoms
says: Arm yourself from a deck of your own, and bring every opponent down to 0 HP.
players: {min: 2, max: 60, default: 2}
sheets: [cards.csv]
include:
  - components.yaml
  - deck-building.yaml
  - setup.yaml
  - turn.yaml
  - playing.yaml
  - responses.yaml
  - combat.yaml
  - buffs.yaml
  - statuses.yaml
  - winning.yaml
  - keywords.yaml
  - words.yaml

layout:
  shared: [announced]
  player:
    - [field]
    - [ground, destroyed, hand, deck]
  piles: [deck, destroyed]
  colours: {Action: red, Ability: purple, Armor: brown, Counter: blue, Item: green, Mastery: yellow, Shield: teal, Weapon: black}
