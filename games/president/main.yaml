language: 1
layer: main
name: president
title: President
says: Beat the last play with as many cards of a higher rank, and be the first to empty your hand. Twos are highest.
players: {min: 3, max: 7, default: 5}
include:
  - standard-52
  - climbing:
      height(cards): max(c in cards by c.precedence)

components:
  zones:
    deck: {visible: nobody, starts: cards}

values:
  precedence(card):
    says: Cards rank from the three up to the ace, and then the two.
    is: 15 if card.rank == 2 else card.rank
  prize(player):
    says: The first player out is the President, and scores 2. The second scores 1.
    is: 2 if player.place == 1 else 1 if player.place == 2 else 0
  score(player): player.prize

phases:
  deal:
    says: The whole deck is dealt, so some players may hold one card more than others.
    story: The whole deck is dealt
    do: |
      shuffle deck
      while count(deck) > 0: deal 1 from deck to hand
  climbing:
  finish:
    says: The first player to go out wins.
    do: win by lowest player.place
