language: 1
layer: main
name: oh-hell
title: Oh Hell
says: Bid the number of tricks that you will take, and take exactly that many.
players: {min: 3, max: 7, default: 4}
include:
  - standard-52
  - rounds
  - tricks
  - turned-trumps
  - bidding: {bids: 0..hand_size}

values:
  exact_bonus: 10
  largest_hand:
    says: The cards that each player gets in the first and last rounds.
    is: min(10, 51 / count(seats))
  hand_size:
    says: Each round has one card fewer than the last, down to one card, and then one more again.
    is: 1 + abs(largest_hand - 1 - hands_played)
  match_over:
    says: The game ends when the hands have grown back to their first size.
    is: hands_played == 2 * largest_hand - 1
  hand_score(player):
    says: A player scores 1 point for each trick, and {exact_bonus} more for taking exactly what they bid.
    is: player.tricks_won + (exact_bonus if player.tricks_won == player.contract else 0)

phases:
  round:
    phases:
      deal:
      turn_up:
        says: The next card is turned up, and its suit is trumps.
      bidding:
        says: Each player bids a number of tricks, starting with the player after the dealer.
      tricks:
      scoring:

rules:
  the-hook:
    says: The dealer may not make the bids add up to the number of tricks.
    forbid: bid
    if: player == dealer and n + sum(p in opponents(player) by p.contract) == hand_size

disable: [pass, bid-higher]
