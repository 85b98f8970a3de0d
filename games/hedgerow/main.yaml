language: 1
layer: main
name: hedgerow
title: Hedgerow
says: Draft flowers, trees and creatures for three seasons, and grow the liveliest hedge.
players: {min: 2, max: 5, default: 3}
sheets: [cards.csv]
include:
  - drafting: {pack_size: 7, leftovers: 1}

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
  passes_left:
    says: Hands are passed to the left, except in the second season.
    is: seasons_past != 1
  score(player): player.points

phases:
  season:
    says: What you pick stays in your hedge from one season to the next.
    times: 3
    phases:
      drafting:
      season_ends:
        says: The season is over.
        story: ""
        do: seasons_past += 1
  harvest:
    says: The last prizes are given, and the cards that speak of the harvest score.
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

measures:
  birds(player): {says: Birds picked, count: you pick a Bird}
  close: {says: Won by 3 points or fewer, is: count(p in seats where p.points + 3 >= max(q in seats by q.points)) > 1}

bots:
  gardener:
    says: Takes what scores at once, and a spread of kinds for the prizes.
    prefers:
      - Pick a Dog Rose if you have an odd number of Dog Roses.
      - Pick a Bumblebee in the first season.
      - Pick a Magpie.
      - Pick a Campion unless you have one.
      - Pick a Bindweed unless you have one.
      - Pick a Hawthorn or an Old Oak.
      - Pick a Bird in the first season.
      - Pick a Foxglove or a Dog Rose.
      - Pick a Tree.

layout:
  colours: {Flower: pink, Tree: green, Bird: blue, Insect: orange}
  totals: [points]
