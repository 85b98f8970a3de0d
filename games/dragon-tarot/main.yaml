language: 1
layer: main
name: dragon-tarot
title: Dragon Tarot
says: Imprison and free the cards of four clans, in pursuit of the goal on your secret player card.
players: {min: 2, max: 7, default: 4}
sheets: [cards.csv]
include: [table.yaml, turn.yaml, goals.yaml, imprisoning.yaml, releasing.yaml, specials.yaml, reactions.yaml, text.yaml]
