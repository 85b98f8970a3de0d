title: Other routes

# A card that forbids `imprison`, `release`, `play`, `pick_up` or `draw` forbids every other way of doing that thing.
# Each other way asks whether the plain move would be allowed, leaving aside the game's rules on when (`timing`) and
# with what (`means`) the plain move is made.

values:
  may_free(player, prison as card, key as card):
    says: Whether a special may open this prison for its player.
    is: can unlock(prison, Magic, key) and may_release(player, prison, [])
  may_imprison(player, captive as card, cards):
    says: Whether the plain move would be allowed. One with holders has its own rules on repeats and shields.
    is: >
      rules allow player.imprison(captive, cards) despite [timing, means] if count(cards) == 0
      else rules allow player.imprison(captive, cards) despite [timing, means, once-in-a-turn, shielded-cards]
  may_release(player, prison as card, cards): rules allow player.release(prison, cards) despite [timing, means]

rules:
  imprisoning-locks-up:
    says: Nobody imprisons a card that cannot be locked up.
    forbid: imprison
    if: not can lock_up(player, captive, cards)
  free-cards-imprison:
    says: What forbids imprisoning forbids it with a free card too.
    forbid: overpower
    if: not may_imprison(player, captive, cards)
  captors-imprison:
    says: What forbids imprisoning forbids the Emperor's capture too.
    forbid: capture
    if: not may_imprison(player, emperor, cards)
  judgment-imprisons:
    says: What forbids imprisoning a card forbids it while that card is a holder too.
    forbid: jail_holders
    if: any(c in prison.holders where not may_imprison(player, c, []))
  kings-release:
    says: What forbids releasing forbids it with a King too.
    forbid: free_with_king
    if: not may_release(player, prison, [king])
  opening-releases:
    says: What forbids releasing forbids letting a captive go, and calling off its holders.
    forbid: [let_go, seize]
    if: not may_release(player, prison, [])
  laying-down-plays:
    says: What forbids playing a special forbids laying it down.
    forbid: lay_down
    if: not rules allow player.play(card) despite [timing]
  taking-picks-up:
    says: What forbids picking up a free card forbids taking it in step 1.
    forbid: take_free
    if: not rules allow player.pick_up(card) despite [timing, means]
  every-draw:
    says: What forbids drawing in step 1 forbids every draw from the deck.
    forbid: draw_cards
    if: not can player.draw
