language: 1
layer: main
name: cribbage
title: Cribbage
says: Peg points for fifteens, pairs and runs, first as the cards are played and then in the hands and the crib.
players: 2
include:
  - standard-52: {aces: low}
  - rounds: {hand_size: 6, target_score: 121, match_over: hands_played == deals}

components:
  zones:
    crib: {visible: nobody, says: The dealer's extra hand.}
    starter: {visible: everyone}
    played: {per: player, visible: everyone}
  counters:
    series: {type: list of card, quiet: true, says: The cards played since the count was last 0.}

values:
  deals: 2
  pips(card): min(card.rank, 10)
  running_count: sum(c in series by c.pips)

combinations:
  Pegging:
    says: The last cards of the series score for the player who adds to them, whatever order they came in.
    PAIR: {size: 2, same: rank, worth: 2}
    PAIR_ROYAL: {size: 3, same: rank, worth: 6}
    DOUBLE_PAIR_ROYAL: {size: 4, same: rank, worth: 12}
    RUN: {size: 3+, run: rank}
  Show:
    says: Every one of these counts, in a hand or the crib together with the starter.
    FIFTEEN: {size: 2+, total: {pips: 15}, worth: 2}
    PAIR: {size: 2, same: rank, worth: 2}
    RUN: {size: 3+, run: rank, only_longest: true}
    FLUSH:
      says: All four cards of a hand in one suit, with the starter if it matches. In the crib it must match.
      size: 4+
      same: suit
      only_longest: true
      if: count(cards) == 5 or all(c in cards where c in played)
    NOB:
      says: The jack of the starter's suit.
      size: 1
      where: card.rank == 11 and card not in starter and card.suit == top(starter).suit

phases:
  round:
    phases:
      deal:
      laying_away:
        says: Each player gives two cards to the crib.
        each: player
        actions: [lay_away]
      cut:
        says: The starter is turned up. If it is a jack, the dealer pegs 2 for his heels.
        story: The starter is {top(deck)}
        do: |
          move top(deck) to starter
          if top(starter).rank == 11: peg(dealer, 2, "his heels")
      turn:
        says: Play a card and add it to the count. Court cards count 10, and aces 1.
        each: player from next(dealer)
        until: count(hand) == 0
        if: count(player.hand) > 0
        actions: [play, go]
      the_show:
        says: The dealer's opponent counts first, then the dealer, and then the dealer counts the crib.
        do: |
          for p in turn_order(next(dealer)): count_hand(p, p.played + starter)
          reveal crib
          count_hand(dealer, crib + starter)

actions:
  lay_away(2 of player.hand as cards):
    says: Put two cards face down in the dealer's crib.
    do: move cards to crib
  play(card in player.hand):
    says: Peg 2 for making the count 15, and for any pair or run. The last card of a series pegs 1, or 2 at 31.
    story: "{player} plays {card}, for a count of {running_count + card.pips}"
    do: |
      move card to player.played
      series += card
      if running_count == 15: peg(player, 2, "fifteen")
      let tail = last(series, highest(n in 1..count(series) by Pegging.worth(last(series, n))))
      if Pegging.kind(tail) != none:
        peg(player, Pegging.worth(tail), "a run" if Pegging.kind(tail) == RUN else "pairing")
      if not any(p in players where can p.play):
        if running_count == 31: peg(player, 2, "thirty-one")
        else: peg(player, 1, "the last card")
        series = []
  go:
    says: With no card that fits, let your opponent play on.
    story: "{player} says “go”"
    if: not can play

events:
  peg(player, amount, reason as text):
    story: "{player} pegs {amount} for {reason}"
    do: player.score_so_far += amount
  count_hand(player, cards):
    says: A player calls out each combination among these cards, and pegs what they are all worth.
    story: "{player} counts {cards}"
    do: |
      let shows = Show.instances(cards)
      for n in 1..count(shows):
        call_out(shows[n], Show.instance(cards, n))
      peg(player, Show.total(cards), "the crib" if first(cards) in crib else "the hand")
  call_out(show, cards):
    story: "{show}: {cards}"

rules:
  thirty-one-at-most:
    says: The count cannot go past 31.
    forbid: play
    if: running_count + card.pips > 31
  peg-out:
    says: The first player to reach {target_score} wins at once.
    after: peg
    if: player.score >= target_score
    do: win player

disable: [scoring]

layout:
  shared:
    - [deck, starter, crib]
  player:
    - [played]
    - [hand]
  totals:
    Count: running_count
