language: 1
layer: main
name: bakery
title: Bakery
says: Bake from your own basket, buy from the market, and fill your shelf with the best taste.
players: 2
sheets: [cards.csv]
include:
  - market:
      supply_cards: c in cards where c.type == Cake
      purchases(player): player.hand
  - wages.yaml: {wage: 1}

decks:
  sections:
    basket: {zone: deck}
  default: [starter.txt, rich.txt]

components:
  enums:
    Kind: [Bread, Cake, Helper]
  attributes:
    type: Kind
    price: {type: number, default: 0}
    taste: {type: number, default: 0}
  zones:
    deck: {per: player, visible: nobody}
    hand: {per: player, visible: owner}
    shelf: {per: player, visible: everyone}
  active_in: [shelf]

values:
  days: 3
  score(player): sum(c in player.shelf by c.taste)

actions:
  bake(card in player.hand): move card to player.shelf
  rest:

phases:
  setup:
    do: |
      for p in players:
        shuffle p.deck
        move top(p.deck, 3) to p.hand
  opening_the_market:
  turn:
    each: player
    times: days
    actions: [bake, buy, rest]
  closing:
    do: win by highest player.score then draw

rules:
  one-helper: A player can't control more than 1 Helper.
  warm-bread: Whenever a player bakes a Bread, they gain 1 coin.
  full-basket: A deck must contain at least 5 cards.

measures:
  savings(player): player.coins
  loaves: {says: Loaves baked, count: a Bread is baked}

bots:
  greedy:
    - Never bake a Helper.
    - Bake the card with the highest taste.
    - Rest.
