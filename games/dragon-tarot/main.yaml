language: 1
layer: main
name: dragon-tarot
title: Dragon Tarot
says: Imprison and free the cards of four clans, in pursuit of the goal on your secret player card.
players: {min: 2, max: 7, default: 4}
sheets: [cards.csv]
include: [table.yaml, turn.yaml, goals.yaml, imprisoning.yaml, releasing.yaml, specials.yaml, reactions.yaml,
          routes.yaml, text.yaml]

layout:
  shared:
    - [deck, discards, throne, free]
  player:
    - [prisons]
    - [shelter, hand, secret, revealed]
  colours: {Coins: yellow, Wands: green, Cups: red, Swords: blue, Special: purple, PlayerCard: black}
  symbols: {Coins: ♦, Wands: ♣, Cups: ♥, Swords: ♠}
