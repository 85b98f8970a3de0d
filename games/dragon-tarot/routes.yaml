title: Other routes

# A card that forbids `imprison`, `release`, `play`, `pick_up` or `draw` forbids every other way of doing that thing.
# Each other way asks whether the plain move would be allowed, leaving aside the game's rules on when (`timing`) and
# with what (`means`) the plain move is made. The `as_` game events are those questions: only `can` ever tries them.

values:
  may_free(player, prison as card, key as card):
    says: Whether a special may open this prison for its player.
    is: can unlock(prison, Magic, key) and can as_release(player, prison, [])

events:
  as_imprisonment(player, captive as card, cards):
    # A move with holders has its own rules on repeats and shields.
    cost: |
      if count(cards) == 0:
        player.imprison(captive, cards) despite timing, means
      else:
        player.imprison(captive, cards) despite timing, means, once-in-a-turn, shielded-cards
  as_release(player, prison as card, cards):
    cost: player.release(prison, cards) despite timing, means
  as_play(player, card):
    cost: player.play(card) despite timing
  as_pick_up(player, card):
    cost: player.pick_up(card) despite timing, means

rules:
  only-asking:
    says: Asking whether a move is allowed does not make it.
    instead: [imprison, release, play, pick_up]
    if: during as_imprisonment or during as_release or during as_play or during as_pick_up
    do: nothing
  imprisoning-locks-up:
    says: Nobody imprisons a card that cannot be locked up.
    forbid: imprison
    if: not can lock_up(player, captive, cards)
  free-cards-imprison:
    says: What forbids imprisoning forbids it with a free card too.
    forbid: overpower
    if: not can as_imprisonment(player, captive, cards)
  captors-imprison:
    says: What forbids imprisoning forbids the Emperor's capture too.
    forbid: capture
    if: not can as_imprisonment(player, emperor, cards)
  judgment-imprisons:
    says: What forbids imprisoning a card forbids it while that card is a holder too.
    forbid: jail_holders
    if: any(c in prison.holders where not can as_imprisonment(player, c, []))
  kings-release:
    says: What forbids releasing forbids it with a King too.
    forbid: free_with_king
    if: not can as_release(player, prison, [king])
  opening-releases:
    says: What forbids releasing forbids letting a captive go, and calling off its holders.
    forbid: [let_go, seize]
    if: not can as_release(player, prison, [])
  laying-down-plays:
    says: What forbids playing a special forbids laying it down.
    forbid: lay_down
    if: not can as_play(player, card)
  taking-picks-up:
    says: What forbids picking up a free card forbids taking it in step 1.
    forbid: take_free
    if: not can as_pick_up(player, card)
  every-draw:
    says: What forbids drawing in step 1 forbids every draw from the deck.
    forbid: draw_cards
    if: not can player.draw
