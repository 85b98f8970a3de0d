language: 1
layer: main
name: hedgerow
title: Hedgerow
says: Draft flowers, trees and creatures for three seasons, and grow the liveliest hedge.
players: {min: 2, max: 5, default: 3}
sheets: [cards.csv]
include:
  - drafting:
      leftovers: 1
      passes_left: seasons_past != 1

components:
  enums:
    Kind: [Flower, Tree, Bird, Insect]
  attributes:
    type: Kind
  counters:
    points: {per: player}
    seasons_past: {quiet: true}
  active_in: [tableau]

values:
  score(player): player.points

phases:
  season:
    says: There are three seasons. Hands are passed to the left, except in the second.
    times: 3
    phases:
      drafting:
      turn_of_the_year:
        story: ""
        do: seasons_past += 1
  harvest:
  finish:
    says: The most points win. In a tie, the player with more Trees wins.
    do: win by highest player.points then highest count(c in player.tableau where c.type == Tree)

rules:
  dawn-chorus: At the end of each season, the player with the most Birds gains 4 points.
  canopy: At the harvest, the player with the most Trees gains 8 points.
  posy: At the harvest, each player with 4 or more different Flowers gains 10 points.

words:
  places:
    hedge: tableau

layout:
  colours: {Flower: pink, Tree: green, Bird: blue, Insect: orange}
  totals: [points]
