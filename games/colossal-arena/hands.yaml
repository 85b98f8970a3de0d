# Phase 3 of a turn: discarding and drawing.
title: Discarding and drawing

values:
  hand_size:
    says: The cards that a player is dealt, and draws back up to.
    is: 8
  discard_limit:
    says: The most cards that a player may discard in a turn.
    is: 3
  discards_after_a_pass:
    says: The fewest cards that a player who passes at a standstill must discard, if able.
    is: 1
  idle_turn_limit:
    says: How many idle turns in a row bring the game to a standstill.
    is: count(players)
  cards_to_draw(player): max(0, hand_size - count(player.hand))
  shows_discards(player):
    says: Each discard is shown to everyone.
    is: true

actions:
  discard(card in player.hand):
    says: Throw away a combat card of an eliminated creature, to draw another in its place.
    do: |
      move card to discards if player.shows_discards else buried
      discarded += 1
  stop_discarding:
    says: Discard no more, and draw back up to {hand_size} card(s).
    label: draw
    story: ""

events:
  draw(player, n): move top(deck, n) to player.hand
  stun(player, cards): move cards to player.stunned

rules:
  discard-only-the-fallen:
    says: Discard only combat cards of eliminated creatures.
    forbid: discard
    if: card.creature not in eliminated
  three-discards:
    says: Discard no more than {discard_limit} card(s) in a turn.
    forbid: discard
    if: discarded >= discard_limit
  discard-after-a-pass:
    says: At a standstill, a player who passed must discard a card if they can, so that the deck runs down.
    forbid: stop_discarding
    if: passed and idle_turns >= idle_turn_limit and discarded < discards_after_a_pass
    if_able: true
  # Skipping this step for any hand with nothing to discard would give that hand away.
  nothing-to-discard:
    says: Until a creature is eliminated, or with an empty hand, a player goes straight to drawing.
    forbid: discarding
    if: (count(fallen) == 0 or count(player.hand) == 0) and not can player.discard
  a-stack-shows-its-top:
    says: Of cards discarded in one stack, everyone sees the last.
    after: stop_discarding
    if: discarded > 0 and not player.shows_discards
    do: move top(buried) to discards
  stun-wears-off:
    says: Stunned cards come back on their holder's turn, after the discards and before the draw.
    before: drawing
    if: count(player.stunned) > 0
    do: move player.stunned to player.hand
  count-idle-turns:
    says: A turn is idle if its player passes, discards nothing and has nothing to draw.
    before: drawing
    do: idle_turns = idle_turns + 1 if passed and discarded == 0 and player.cards_to_draw == 0 else 0
