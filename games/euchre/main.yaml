language: 1
layer: main
name: euchre
title: Euchre
says: One partnership names trumps, and must then take three of the five tricks.
players: 4
include:
  - standard-52: {without: 2..8}
  - rounds: {hand_size: 5, target_score: 10}
  - tricks
  - named-trumps:
      namers: turn_order(next(dealer))
      may_be_named(suit): suit != top(upcard).suit

components:
  zones:
    upcard: {visible: everyone}
  counters:
    alone: {starts: false, resets: round}

values:
  team(player): player.seat % 2
  same_colour(suit):
    cases: {clubs: spades, spades: clubs, hearts: diamonds, diamonds: hearts}
  is_bower(card):
    says: The bowers are the jack of trumps and the other jack of its colour.
    is: card.rank == 11 and trump in [card.suit, same_colour(card.suit)]
  suit_of(card):
    says: Both bowers are trumps.
    is: trump if card.is_bower else card.suit
  rank_of(card):
    says: The jack of trumps is the highest card, and the other bower is next.
    is: card.rank if not card.is_bower else 16 if card.suit == trump else 15
  is_sitting_out(player):
    says: The partner of a maker who goes alone sits out.
    is: alone and player in teammates(maker)
  makers_score:
    says: The makers score 1 point for three or four tricks, and 2 for all five, or 4 if one took them alone.
    is: 0 if maker.tricks_taken < 3 else 1 if maker.tricks_taken < 5 else 4 if alone else 2
  hand_score(player):
    says: If the makers take fewer than three tricks they are euchred, and the other side scores 2 points.
    is: makers_score if player.team == maker.team else 2 if makers_score == 0 else 0

phases:
  round:
    phases:
      deal:
      turn_up:
        says: The next card is turned up.
        story: "{dealer} turns up {top(deck)}"
        do: move top(deck) to upcard
      ordering:
        says: Each player in turn may make the upcard's suit trumps.
        each: player from next(dealer)
        if: maker == none
        actions: [order_up, pass]
      naming:
        says: If nobody did, each player in turn may name another suit. Their side must then take three tricks.
      declaring:
        says: The maker says whether they will play without their partner.
        do: active = maker
        actions: [go_alone, play_together]
      tricks:
      scoring:

actions:
  order_up:
    says: The dealer takes the upcard, and then discards a card face down.
    story: "{player} orders up {top(upcard)}, so {top(upcard).suit} are trumps"
    do: |
      maker = player
      trump = top(upcard).suit
      let kept as list of card = dealer.hand
      move upcard to dealer.hand
      dealer chooses c in kept to discard
      move c to deck
  pass:
    says: Leave the choice of trumps to the next player.
    during: naming
  go_alone:
    says: Your partner sits out, and taking all five tricks scores double.
    do: alone = true
  play_together:
    says: All four players take part.
    label: play with partner
    story: "{player} plays with their partner"

rules:
  stick-the-dealer:
    says: If everyone else passes twice, the dealer must name a suit.
    forbid: pass
    if: player == dealer and during naming

layout:
  shared:
    - [upcard, trick]
