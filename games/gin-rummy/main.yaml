language: 1
layer: main
name: gin-rummy
title: Gin Rummy
says: Draw and discard until nearly all your hand is sets and runs. Then knock, and hope to have less left over.
players: 2
include:
  - standard-52: {aces: low}
  - rounds: {hand_size: 10}

components:
  zones:
    discards: {visible: top}
    melds: {per: player, visible: everyone, says: The first card of each meld.}
    joined: {per: card, visible: everyone, says: The rest of the meld.}
  counters:
    refusals: {resets: round, quiet: true, says: How many players have passed up the first upcard.}
    has_begun: {starts: false, resets: round, quiet: true}
    just_taken: {type: card, resets: turn, quiet: true}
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
      turn_up:
        story: "{top(deck)} is the first upcard"
        do: move top(deck) to discards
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
  draw:
    says: Take the top card of the deck.
    do: |
      move top(deck) to player.hand
      has_begun = true
  take:
    says: Take the top discard into your hand.
    label: take {top(discards)}
    do: |
      just_taken = top(discards)
      move just_taken to player.hand
      has_begun = true
  pass:
    says: Each player in turn may take the first upcard, or pass.
    if: not has_begun and refusals < 2
    do: |
      refusals += 1
      end turn
  discard(card in player.hand):
    says: End your turn by putting this card on the discards.
    do: move card to discards
  knock(card in player.hand):
    says: Discard this card, and end the play.
    label: knock with {card}
    do: |
      move card to discards
      knocker = player
  meld(some of player.hand as cards such that Meld.kind(cards) != none):
    says: Lay a set or a run face up.
    story: ""
    do: lay_down(player, cards)
  meld_all:
    says: Lay down the melds that leave you the least deadwood.
    label: meld all that you can
    story: ""
    if: count(Meld.instances(player.hand)) > 0
    do: |
      while count(Meld.instances(player.hand)) > 0:
        lay_down(player, Meld.meld(player.hand, 1))
  lay_off(card in player.hand, head in knocker.melds where Meld.kind(head.joined + head + card) != none):
    says: Add a card to one of the knocker's melds, if it is then still a set or a run.
    label: lay off {card} on {head}
    do: move card to head.joined
  keep_the_rest:
    says: Lay down no more.
    story: ""

events:
  lay_down(player, cards):
    story: "{player} melds {cards}"
    do: |
      move first(cards) to player.melds
      move cards - first(cards) to first(cards).joined

rules:
  upcard-is-offered-first:
    says: Nobody draws from the deck until the first upcard has been taken, or both players have passed.
    forbid: draw
    if: can pass
  upcard-is-offered-once:
    says: If both players pass, the first must draw from the deck.
    forbid: take
    if: refusals == 2 and not has_begun
  keep-what-you-take:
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
  show-the-deadwood:
    says: What a player has not melded is shown.
    after: melding
    if: count(player.hand) > 0
    story: "{player} is left with {player.hand}, for {player.points_left}"
    do: reveal player.hand

layout:
  shared:
    - [deck, discards]
  player:
    - [melds]
    - [hand]
  totals:
    Deadwood: deadwood(player.hand)
