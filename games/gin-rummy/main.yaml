language: 1
layer: main
name: gin-rummy
title: Gin Rummy
says: Draw and discard until nearly all your hand is sets and runs. Then knock, and hope to have less left over.
players: 2
include:
  - standard-52: {aces: low}
  - rounds: {hand_size: 10}
  - discard-pile
  - melds: {meld_place(player): player.melds}

components:
  zones:
    melds: {replaces: true, per: player, visible: everyone, says: The first card of each meld.}
  counters:
    refusals: {resets: round, quiet: true, says: How many players have passed up the first upcard.}
    has_begun: {starts: false, resets: round, quiet: true}
    knocker: {type: player, resets: round, quiet: true}

values:
  knock_limit: 10
  gin_bonus: 25
  undercut_bonus: 25
  pips(card): min(card.rank, 10)
  points_left(player): sum(c in player.hand by c.pips)
  deadwood(cards):
    says: Deadwood is what the cards outside the best melds add up to. Court cards count 10, and aces 1.
    is: sum(c in Meld.left_over(cards) by c.pips)
  is_gin: count(knocker.hand) == 0
  margin: next(knocker).points_left - knocker.points_left
  is_undercut: margin <= 0 and not is_gin
  hand_score(player):
    says: >-
      The knocker scores the difference between the cards that the players have left, and {gin_bonus} more for gin.
      If the other player has as little or less, and it is not gin, they score the difference and {undercut_bonus} more.
    is: >-
      0 if knocker == none or is_undercut == (player == knocker)
      else undercut_bonus - margin if is_undercut
      else margin + (gin_bonus if is_gin else 0)

combinations:
  Meld:
    worth: sum(c in cards by c.pips)
    SET: {size: 3..4, same: rank}
    RUN: {size: 3+, same: suit, run: rank}

phases:
  round:
    phases:
      deal:
      first_discard:
        story: "{top(deck)} is the first upcard"
      turn:
        says: If the deck is down to two cards and nobody has knocked, nobody scores.
        each: player from next(dealer)
        until: knocker != none or count(deck) == 2
        phases:
          drawing:
            says: Draw from the deck, or take the top discard.
            actions: [draw, take, pass]
          discarding:
            says: Discard a card, or knock with it.
            actions: [discard, knock]
      showdown:
        says: The knocker lays down their melds. The other player lays off on them, unless it is gin, and then melds.
        if: knocker != none
        do: |
          melding(knocker)
          if not is_gin: laying_off(next(knocker))
          melding(next(knocker))
      scoring:
  melding:
    says: Lay down your sets and runs.
    only_when_called: true
    actions: [meld, meld_all]
    ends_with: keep_the_rest
  laying_off:
    says: Add what you can to the knocker's melds.
    only_when_called: true
    actions: [lay_off]
    ends_with: keep_the_rest

actions:
  pass:
    says: Each player in turn may take the first upcard, or pass.
    if: not has_begun and refusals < 2
    do: |
      refusals += 1
      end turn
  knock(card in player.hand):
    says: Discard this card, and end the play.
    label: knock with {card}
    do: |
      move card to discards
      knocker = player
  meld_all:
    says: Lay down the melds that leave you the least deadwood.
    label: meld all that you can
    story: ""
    if: count(Meld.instances(player.hand)) > 0
    do: |
      while count(Meld.instances(player.hand)) > 0:
        lay_down(player, Meld.meld(player.hand, 1))
  keep_the_rest:
    says: Lay down no more.
    story: ""

rules:
  play-begins:
    says: Play has begun once a card has been drawn or taken.
    after: [draw, take]
    if: not has_begun
    story: ""
    do: has_begun = true
  upcard-is-offered-first:
    says: Nobody draws from the deck until the first upcard has been taken, or both players have passed.
    forbid: draw
    if: can pass
  upcard-is-offered-once:
    says: If both players pass, the first must draw from the deck.
    forbid: take
    if: refusals == 2 and not has_begun
  keep-what-you-take:
    replaces: true
    says: You cannot discard the card that you have just taken.
    forbid: [discard, knock]
    if: card == just_taken
  little-enough-to-knock:
    says: To knock, you must be left with at most {knock_limit} in deadwood.
    forbid: knock
    if: deadwood(player.hand - card) > knock_limit
  melds-make-good-the-knock:
    says: The knocker cannot lay a meld that would leave more than {knock_limit} in deadwood.
    forbid: meld
    if: player == knocker and deadwood(player.hand - cards) > knock_limit
  knocker-must-meld:
    says: The knocker lays melds until at most {knock_limit} is left.
    forbid: keep_the_rest
    if: player == knocker and player.points_left > knock_limit
  dead-hand:
    says: If nobody has scored, the game is a draw.
    before: finish
    if: all(p in players where p.score == 0)
    do: end in a draw
  show-the-deadwood:
    says: What a player has not melded is shown.
    after: melding
    if: count(player.hand) > 0
    story: "{player} is left with {player.hand}, for {player.points_left}"
    do: reveal player.hand

layout:
  player:
    - [melds]
    - [hand]
  totals:
    Deadwood: deadwood(player.hand)
