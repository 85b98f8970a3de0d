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
    bid: {per: player, visible: everyone}
    won: {per: player, visible: everyone}
    discards: {visible: everyone}

values:
  own_suit(player): "[spades, clubs, hearts][player.seat + 1]"
  best_bidder: only(all_highest(p in players by only(p.bid).rank))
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
    until: count(prizes) == 0
    phases:
      bidding:
        says: A diamond is turned up. Everyone picks a card in secret, and all are shown at once.
        do: |
          move top(prizes) to pot
          together for p in players:
            p chooses c in p.hand to bid
            move c to p.bid
      awarding:
        says: The highest bid takes the pot. After a tie, the pot stays for the next round.
        story:
          - "{best_bidder} wins {pot} with {best_bidder.bid}"
          - The highest bids tie
        do: |
          if best_bidder != none: move pot to best_bidder.won
          move bid to discards
  finish:
    says: The highest total of prizes wins.
    do: win by highest player.score

layout:
  shared:
    - [prizes, pot, discards]
  player:
    - [bid, won]
    - [hand]
  totals: [score]
