language: 1
layer: main
name: dx-monsters
title: DX Monsters
says: Battle monsters column by column, and overfill a Bench Zone to break your opponent's shields.
players: 2
sheets: [cards.csv]
include:
  - table.yaml
  - decks.yaml
  - turn.yaml
  - summoning.yaml
  - bench.yaml
  - spells.yaml
  - lands-and-equips.yaml
  - moving.yaml
  - battling.yaml
  - losing.yaml
  - keywords.yaml
  - phrases.yaml
