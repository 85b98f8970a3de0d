language: 1
layer: main
name: goofspiel
title: Goofspiel
says: Bid for the diamonds, one at a time, with the cards of your own suit.
players: 2..3
include:
  - standard-52: {aces: low}

components:
  zones:
    prizes: {visible: nobody, starts: c in cards where c.suit == diamonds}
    pot: {visible: everyone}
    hand: {per: player, visible: owner}
    wager: {per: player, visible: owner}
    won: {per: player, visible: everyone}
    discards: {visible: everyone}

values:
  own_suit(player): "[spades, clubs, hearts][player.seat + 1]"
  best_bidder: only(all_highest(p in players by only(p.wager).rank))
  score(player):
    says: A prize is worth its rank, from 1 for the ace to 13 for the king.
    is: sum(c in player.won by c.rank)

phases:
  deal:
    says: The diamonds are shuffled, and each player takes another suit as their hand.
    do: |
      shuffle prizes
      for p in players:
        move (c in cards where c.suit == p.own_suit) to p.hand
  round:
    says: A diamond is turned up, and added to the pot.
    until: count(prizes) == 0
    do: move top(prizes) to pot
    phases:
      turn: {says: Everyone bids in secret., each: player, actions: [bid]}
      showdown: {says: The bids are shown., do: reveal wager}
      awarding:
        says: The highest bid takes the pot. After a tie, the pot stays for the next round.
        story:
          - "{best_bidder} wins {pot} with {best_bidder.wager}"
          - The highest bids tie
        do: |
          if best_bidder != none: move pot to best_bidder.won
          move wager to discards
  finish:
    says: The highest total of prizes wins.
    do: win by highest player.score

actions:
  bid(card in player.hand):
    says: Lay that card face down. It is spent, whether or not it wins.
    do: move card to player.wager

layout:
  shared:
    - [prizes, pot, discards]
  player:
    - [wager, won]
    - [hand]
  totals: [score]
