language: 1
layer: main
name: colossal-arena
title: Colossal Arena
says: Bet on eight creatures, then play cards so that yours are among the three left standing.
players: {min: 2, max: 5, default: 4}
sheets: [cards.csv]
include: [components.yaml, turn.yaml, bets.yaml, combat.yaml, hands.yaml, ending.yaml, text.yaml]
