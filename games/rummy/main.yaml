language: 1
layer: main
name: rummy
title: Rummy
says: Draw and discard to make sets and runs, and be left with as little as you can.
players: {min: 2, max: 6, default: 2}
include:
  - standard-52: {aces: low}
  - rounds:
      hand_size: 10 if count(seats) == 2 else 7 if count(seats) <= 4 else 6
      hand_score(player): sum(c in player.hand by c.penalty)
      lowest_wins: true

components:
  zones:
    discards: {visible: top}
    melds: {visible: everyone, says: The first card of each meld.}
    joined: {per: card, visible: everyone, says: The rest of the meld.}
  counters:
    just_taken: {type: card, resets: turn, quiet: true}
    has_melded: {starts: false, resets: turn}

values:
  penalty(card): min(card.rank, 10)

combinations:
  Meld:
    SET: {size: 3..4, same: rank}
    RUN: {size: 3+, same: suit, run: rank}

phases:
  round:
    phases:
      deal:
      turn_up:
        story: "{top(deck)} starts the discard pile"
        do: move top(deck) to discards
      turn:
        says: The round is over when a hand is empty, or after the turn in which the deck runs out.
        each: player from next(dealer)
        until: count(deck) == 0 or any(p in players where count(p.hand) == 0)
        phases:
          drawing: {actions: [draw, take]}
          melding:
            says: Meld and lay off if you wish, and then discard.
            actions: [meld, lay_off]
            ends_with: discard
      scoring:

actions:
  draw:
    says: Take the top card of the deck.
    do: move top(deck) to player.hand
  take:
    says: Take the top discard into your hand.
    label: take {top(discards)}
    do: |
      just_taken = top(discards)
      move just_taken to player.hand
  meld(some of player.hand as cards such that Meld.kind(cards) != none):
    says: Lay a set or a run face up on the table.
    story: "{player} melds {cards}"
    do: |
      move first(cards) to melds
      move cards - first(cards) to first(cards).joined
      has_melded = true
  lay_off(card in player.hand, head in melds where Meld.kind(head.joined + head + card) != none):
    says: Add a card to anyone's meld, if it is then still a set or a run.
    label: lay off {card} on {head}
    do: move card to head.joined
  discard(card in player.hand):
    says: End your turn by putting this card on the discards.
    do: move card to discards

rules:
  one-meld-a-turn:
    says: You may lay only one new meld in a turn.
    forbid: meld
    if: has_melded
  keep-what-you-take:
    says: You cannot discard the card that you have just taken, unless it is your last.
    forbid: discard
    if: card == just_taken and count(player.hand) > 1
  go-out:
    says: A player who melds or lays off their last card need not discard.
    after: [meld, lay_off]
    if: count(player.hand) == 0
    do: end turn

layout:
  shared:
    - [deck, discards]
    - [melds]
  player:
    - [hand]
