language: 1
layer: main
name: schwimmen
title: Schwimmen
says: Trade cards with the table to get as near as you can to 31 in one suit.
players: {min: 2, max: 8, default: 5}
include:
  - standard-52: {without: 2..6}
  - rounds: {hand_size: 3}

components:
  zones:
    spare: {visible: nobody}
    middle: {visible: everyone}
    discards: {visible: everyone}
  counters:
    passes: {resets: round, quiet: true, says: How many players have passed in a row.}
    is_closed: {starts: false, resets: round}
    is_finished: {per: player, starts: false, resets: round, quiet: true}

values:
  pips(card): 11 if card.rank == 14 else min(card.rank, 10)
  hand_score(player):
    says: A hand scores what its best combination is worth.
    is: Hand.worth(Hand.best(player.hand))

combinations:
  Hand:
    says: Scores are in half points, so that three of a kind is 30½.
    ONE_SUIT: {size: 1..3, same: suit, worth: 2 * sum(c in cards by c.pips)}
    THREE_OF_A_KIND: {size: 3, same: rank, worth: 61}
    THIRTY_ONE: {size: 3, same: suit, total: {pips: 31}, worth: 62}
    FIRE: {says: Three aces., size: 3, where: card.rank == 14, worth: 64}

phases:
  round:
    phases:
      deal:
      dealers_choice:
        says: The dealer keeps their hand, or takes a spare one unseen. The other is turned up in the middle.
        do: |
          move top(deck, 3) to spare
          dealer chooses:
            "keep this hand": nothing
            "take the spare hand": swap dealer.hand with spare
          move spare to middle
      turn:
        says: Exchange one card or all three with the middle, or pass.
        each: player from next(dealer)
        until: passes == count(players) or all(p in players where p.is_finished)
        actions: [exchange, exchange_all, pass]
      showdown:
        do: reveal hand
      scoring:

actions:
  exchange(card in player.hand, other in middle):
    says: Trade one of your cards for one in the middle.
    label: exchange {card} for {other}
    do: swap card with other
  exchange_all:
    says: Trade your whole hand for the three in the middle.
    do: swap player.hand with middle
  pass:
    says: Keep your hand as it is.
    do: passes += 1

rules:
  exchanges-keep-play-going:
    says: An exchange starts the count of passes again.
    after: [exchange, exchange_all]
    do: passes = 0
  declaring:
    says: Thirty-one or fire must be declared as soon as a player has it, and that ends the play.
    after: [dealers_choice, exchange, exchange_all]
    if: any(p in players where Hand.kind(p.hand) in [THIRTY_ONE, FIRE])
    do: |
      is_closed = true
      for p in players: p.is_finished = true
  closing:
    says: After your move you may close, unless someone has. Each other player then has one more turn.
    after: turn
    do: |
      if not is_closed:
        player may "close":
          is_closed = true
          passes = 0
      player.is_finished = is_closed
  fresh-cards:
    says: When everyone has passed in a row, three new cards replace those in the middle. If none are left, play ends.
    after: turn
    if: passes == count(players) and count(deck) >= 3
    do: |
      move middle to discards
      move top(deck, 3) to middle
      passes = 0

layout:
  shared:
    - [deck, middle, discards]
  player:
    - [hand]
  piles: [discards]
