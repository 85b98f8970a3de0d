game: gin-rummy
given:
  phase: turn
  zones:
    hand[0]: [AC, 2C, 3C, 7D, 7H, 7S, 8S, 9S, 4D, KH]
    hand[1]: [4C, 5C, QD, QH, QS, 2H, 3D, AS, JS, 2S]
    discards: [7C]
scenarios:
  the first upcard is offered to both:
    covers: [GR-01]
    steps:
      - {seat: 0, legal: [take 7C, pass]}
      - move: pass
      - {seat: 1, legal: [take 7C, pass]}
      - move: pass
      - {seat: 0, legal: [draw]}

  a knock, with the seven of spades in the run:
    covers: [GR-02, GR-03, GR-04, GR-06]
    steps:
      - move: take 7C
      - {refused: discard 7C, by: keep-what-you-take}
      - {refused: knock with AC, by: little-enough-to-knock}
      - move: knock with KH
      - {refused: keep the rest, by: knocker-must-meld}
      - move: [meld, choose 7C, choose 7D, choose 7H]
      - legal: [done]
      - move: [done, meld all that you can, keep the rest, keep the rest, meld all that you can, keep the rest]
      - expect: (p in seats by p.score) == [4 + 5 + 2 + 3 + 1 + 10 + 2 - 4, 0]

  laying off undercuts the knocker:
    covers: [GR-05, GR-07]
    given:
      zones:
        hand[1]: [4C, 5C, QD, QH, QS, TS, JS, 2H, AS, AD]
    steps:
      - move: [take 7C, knock with KH, meld all that you can, keep the rest]
      - {seat: 1, legal: [lay off 4C on AC, lay off TS on 7S, keep the rest]}
      - move: [lay off 4C on AC, lay off 5C on AC, lay off TS on 7S, lay off JS on 7S, keep the rest]
      - move: [meld all that you can, keep the rest]
      - expect: (p in seats by p.score) == [0, 25]

  gin allows no laying off, and wins a match:
    covers: [GR-08, GR-10]
    with: [match]
    given:
      zones:
        hand[0]: [AC, 2C, 3C, 7D, 7H, 7S, 8S, 9S, TS, KH]
      counters: {"score_so_far[0]": 50, "hands_won[0]": 1}
    steps:
      - move: [take 7C, knock with KH, meld all that you can, keep the rest]
      - {seat: 1, legal: [meld, meld all that you can, keep the rest]}
      - move: [meld all that you can, keep the rest]
      - expect: winners == [seat(0)] and seat(0).score == 50 + 27 + 25 + 200 + 2 * 25

  nobody scores when the deck is down to two:
    covers: [GR-09]
    given:
      zones:
        deck: [KC, KD, KS]
      counters: {has_begun: true}
    steps:
      - move: [draw, discard KH]
      - legal: []
      - expect: count(winners) == 0 and (p in seats by p.score) == [0, 0]

  a match that nobody scores in is stopped:
    covers: [GR-11]
    with: [match]
    given:
      zones:
        deck: [KC, KD, KS]
      counters: {has_begun: true, dead_hands: 2, "score_so_far[1]": 9}
    steps:
      - move: [draw, discard KH]
      - expect: winners == [seat(1)]

  by OpenSpiel's rules too, a player may knock before anyone has discarded:
    with: [openspiel]
    steps:
      - move: [take 7C, knock with KH]
      - {seat: 0, legal: [meld]}

  by OpenSpiel's rules the last discard may be taken to knock, and a tie scores nothing:
    covers: [GR-12]
    with: [openspiel]
    given:
      active: 1
      zones:
        hand[0]: [AC, 2C, 3C, 4C, 5C, 6C, 7D, 7H, 9D, KH]
        hand[1]: [7S, 8C, 9C, TC, 9S]
        discards: []
        deck: [KC, KD, 7C]
      counters: {has_begun: true}
    steps:
      - move: [draw, discard 7S]
      - {seat: 0, legal: [take and knock, give up]}
      - move: [take and knock, knock with KH, meld, choose 7D, choose 7H, choose 7S, done]
      - move: [meld, choose AC, choose 2C, choose 3C]
      - legal: [done]
      - move: [done, meld, choose 4C, choose 5C, choose 6C, done, keep the rest]
      - move: [lay off 7C on 4C, lay off 8C on 4C]
      - {refused: lay off 9C on 4C, by: two-at-each-end}
      - do: move [card("9C"), card("TC")] to discards
      - move: [keep the rest, keep the rest]
      - expect: (p in seats by p.score) == [0, 0]

  by OpenSpiel's rules a meld has at most five cards:
    covers: [GR-12]
    with: [openspiel]
    given:
      zones:
        hand[0]: [AC, 2C, 3C, 4C, 5C, 6C, 7D, 7H, 7S, KH]
        hand[1]: [QD]
    steps:
      - do: melding(seat(0))
      - move: [meld, choose AC, choose 2C, choose 3C, choose 4C, choose 5C]
      - {refused: choose 6C, by: short-melds}

  by OpenSpiel's rules stalling is a draw:
    covers: [GR-13]
    with: [openspiel]
    steps:
      - move: [take 7C, discard 7C, take 7C, discard 7C]
      - legal: []

  by OpenSpiel's rules the fiftieth discard taken is a draw:
    covers: [GR-13]
    with: [openspiel]
    given:
      counters: {has_begun: true, discards_taken: 49}
    steps:
      - move: take 7C
      - legal: []

  by OpenSpiel's rules a player may give up at the wall:
    covers: [GR-12]
    with: [openspiel]
    given:
      zones:
        deck: [KC, KD, KS]
      counters: {has_begun: true}
    steps:
      - move: [draw, discard KH]
      - {seat: 1, move: give up}
      - legal: []

  ten in deadwood may knock, and eleven may not:
    covers: [GR-03]
    given:
      zones:
        hand[0]: [AC, 2C, 3C, 7D, 7H, 7S, 8D, AD, 2D, KH]
        hand[1]: [QD]
    steps:
      - move: take 7C
      - {refused: knock with KH, by: little-enough-to-knock}
      - do: move card("AD") to deck
      - move: knock with KH
      - expect: knocker == seat(0)

  once the upcard is taken, nobody may pass:
    covers: [GR-01]
    steps:
      - move: [take 7C, discard KH]
      - {seat: 1, legal: [draw, take KH]}

  the knocker's deadwood is shown:
    steps:
      - move: [take 7C, knock with KH]
      - {seat: 1, hidden: [4D]}
      - move: [meld all that you can, keep the rest]
      - {seat: 1, sees: [4D]}

  a match goes on at 99, and the loser deals:
    with: [match]
    given:
      zones:
        hand[0]: [AC, 2C, 3C, 7D, 7H, 7S, 8S, 9S, TS, KH]
      counters: {"score_so_far[0]": 47}
    steps:
      - move: [take 7C, knock with KH, meld all that you can, keep the rest, meld all that you can, keep the rest]
      - expect: seat(0).score == 47 + 27 + 25 and dealer == seat(1) and not game_over

  the rules:
    snapshot: rules
