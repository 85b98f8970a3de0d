language: 1
layer: main
name: pitch
title: Pitch
says: Bid for the right to choose trumps, and then win High, Low, Jack and Game.
players: 4
include:
  - standard-52
  - rounds: {hand_size: 6, target_score: 21}
  - bidding: {bids: 2..5, dealer_must_bid: true, dealer_may_steal: true}
  - tricks: {first_leader: high_bidder, may_trump: true}

components:
  counters:
    trump: {type: Suit, resets: round}

values:
  team(player): player.seat % 2
  points(card):
    says: Towards Game, a ten counts 10, an ace 4, a king 3, a queen 2 and a jack 1.
    is: 10 if card.rank == 10 else max(0, card.rank - 10)
  trumps_played: c in taken where c.is_trump
  honours:
    says: High and Low are the highest and lowest trumps that were dealt, and Jack is the jack of trumps.
    is: >-
      [highest(c in trumps_played by c.rank), lowest(c in trumps_played by c.rank)]
      + (c in trumps_played where c.rank == 11)
  made(player):
    says: A side makes 1 point each for taking High, Low and Jack, and 1 for Game if its cards count for more.
    is: >-
      count(c in honours where c.controller.team == player.team)
      + (1 if player.points_taken > next(player).points_taken else 0)
  has_smudged(player):
    says: A bid of 5 is a smudge. To make it, a side must take every trick and all four points.
    is: high_bid == 5 and player.made == 4 and player.tricks_taken == 6
  hand_score(player):
    says: Each side scores what it makes, but bidders who fall short lose their bid. A smudge scores 5.
    is: >-
      player.made if player.team != high_bidder.team
      else 5 if player.has_smudged
      else player.made if player.made >= high_bid
      else -high_bid
  match_over:
    says: The game goes on until a side wins.
    is: game_over

phases:
  round:
    phases: [deal, bidding, tricks, scoring]

rules:
  the-pitch:
    says: The suit of the first card led is trumps.
    after: play
    if: trump == none
    story: "{card.suit} are trumps"
    do: trump = card.suit
  bid-and-out:
    says: A side wins when it makes its bid and has {target_score} points or more.
    after: scoring
    if: high_bidder.hand_score > 0 and high_bidder.score >= target_score
    do: win high_bidder
  set-back-too-far:
    says: A side that falls {target_score} points below zero loses.
    after: scoring
    if: high_bidder.score <= -target_score
    do: win opponents(high_bidder)

disable: [points-are-scored, finish]
