language: 1
layer: main
name: cuckoo
title: Cuckoo
says: Everyone has one card, and one chance to trade it. The lowest card loses.
players: {min: 3, max: 12, default: 6}
include:
  - standard-52: {aces: low}
  - rounds: {hand_size: 1, lowest_wins: true}

components:
  counters:
    has_shown_king: {per: player, starts: false, resets: round, quiet: true}

values:
  is_king(card): card.rank == 13
  offered(player):
    says: A player trades with the next player, and the dealer with the top of the deck.
    is: top(deck) if player == dealer else only(next(player).hand)
  hand_score(player):
    says: Everyone with the lowest rank takes a penalty point. Aces are low.
    is: 1 if player in all_lowest(p in players by only(p.hand).rank) else 0

phases:
  round:
    phases:
      deal:
      turn:
        says: Keep your card, or trade it.
        each: player from next(dealer)
        actions: [keep, trade]
      showdown:
        says: All the cards are shown.
        do: reveal hand
      scoring:

actions:
  keep: {says: Keep the card that you have.}
  trade:
    says: Swap cards with the next player or, as the dealer, with the deck. A king is shown instead, and stays put.
    do: |
      if player.offered.is_king:
        reveal player.offered
        if player != dealer: next(player).has_shown_king = true
      else:
        swap only(player.hand) with player.offered

rules:
  a-shown-king-stays:
    says: A player who has shown a king keeps it.
    forbid: trade
    if: player.has_shown_king

layout:
  shared:
    - [deck]
  player:
    - [hand]
