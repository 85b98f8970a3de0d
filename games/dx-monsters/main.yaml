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
  - timing.yaml
  - lands-and-equips.yaml
  - moving.yaml
  - battling.yaml
  - losing.yaml
  - keywords.yaml
  - words.yaml

layout:
  totals: {Shields: count(player.shields), Deck: count(player.deck)}
  player:
    - [land_zone, battle_zone, casting]
    - [banish_zone, bench_zone, graveyard]
    - [shields, hand, deck]
  piles: [deck, bench_zone, graveyard, banish_zone]
  colours: {Red: red, Green: green, Blue: blue, Normal_Spell: purple, Quick_Spell: pink, Land: brown, Equip: orange}
