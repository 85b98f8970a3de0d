language: 1
layer: main
name: colossal-arena
title: Colossal Arena
says: Bet on the creatures, then play cards so that yours are among those left standing.
players: {min: 2, max: 5, default: 4}
sheets: [cards.csv]
include: [components.yaml, turn.yaml, bets.yaml, combat.yaml, hands.yaml, ending.yaml, text.yaml]

layout:
  totals: {Bets worth: player.gold}
  shared:
    - [deck, pile, discards]
  player: [[hand, secret]]
  heads: {pile: [arena, fallen]}
  piles: [discards]
  colours: {Spectator: grey, Referee: black, Amazon: green, Colossus: brown, Cyclops: orange, Daimon: red, Ettin: yellow,
    Gorgon: teal, Magus: purple, Seraphim: blue, Titan: black, Troll: green, Unicorn: pink, Wyrm: red}
