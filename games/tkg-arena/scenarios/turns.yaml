game: tkg-arena
decks: [../decks/standard.txt, ../decks/standard.txt]
scenarios:
  each player has 20 LIFE, a hidden deck of their own and a hidden hand of five:
    covers: [TKG-B2a, TKG-B3]
    steps:
      - expect:
          - all(p in players where p.life == 20 and count(p.hand) == 5 and count(p.deck) == 31)
          - all(p in players where count(distinct(c in p.hand + p.deck by c.name)) == 36)
          - all(c in cards where c.value in 1..9)
          - attacker == starter
  a hand and a deck are hidden, and a grave is open:
    covers: [TKG-B2]
    given: {phase: turn, active: 0, zones: {"hand[0]": [ASHW 1], "grave[0]": [ASHW 2], "deck[0]": [ASHW 3]}}
    steps:
      - {seat: 1, sees: [ASHW 2], hidden: [ASHW 1, ASHW 3]}
      - {seat: 0, sees: [ASHW 1], hidden: [ASHW 3]}
  the higher top card starts, a tie is drawn again, and the cards shown go under the deck:
    covers: [TKG-B4]
    given:
      phase: draw_for_start
      zones:
        deck[0]: [ASHW 1, ASHW 2, ASHW 3, ASHW 4, ASHW 5, ASHW 6, OHIF 6]
        deck[1]: [ESBNER 6, ESBNER 7, ESBNER 8, OHIF 7, OHIF 8, OHIF 9, UKELELE 6]
    steps:
      - expect:
          - attacker == seat(1)
          - bottom(deck[0], 2)[2].value == 6 and bottom(deck[1], 2)[2].value == 6
          - bottom(deck[1]).value > bottom(deck[0]).value
          - count(hand[0]) == 5 and count(hand[1]) == 5
  a player attacks several times, refills only at the end of the turn, and then the turn passes:
    covers: [TKG-01, TKG-B5, TKG-B6]
    given: {phase: turn, active: 0, zones: {"hand[0]": [ASHW 1, OHIF 2, ESBNER 4, ESBNER 6, ESBNER 8]}}
    steps:
      - move: [attack, choose ASHW 1, done, pass, store nothing more]
      - move: [attack, choose OHIF 2, done, pass, store nothing more]
      - expect: ["life[1] == 18", "count(hand[0]) == 3"]
      - move: end turn
      - expect: ["count(hand[0]) == 5", "attacker == seat(1)"]
  a player who played nothing discards a card before refilling:
    covers: [TKG-B15]
    given: {phase: turn, active: 0, zones: {"hand[0]": [ASHW 1, ASHW 2]}}
    steps:
      - move: end turn
      - legal: [discard ASHW 1, discard ASHW 2]
      - move: discard ASHW 1
      - expect: ['card("ASHW 1") in grave[0]', "count(hand[0]) == 5", "count(bar[0]) == 0"]
  a player whose LIFE runs out loses:
    covers: [TKG-B3a]
    given: {phase: turn, active: 0, zones: {"hand[0]": [ASHW 1]}, counters: {"life[1]": 1}}
    steps:
      - move: [attack, choose ASHW 1, done, pass]
      - expect: winners == [seat(0)]
  both players running out of LIFE at once is a draw:
    covers: [TKG-R5]
    given: {phase: turn, active: 0, zones: {"hand[0]": [Wildfire]}, counters: {"life[0]": 2, "life[1]": 2}}
    steps:
      - move: [cast Wildfire, pass]
      - legal: []
      - expect: count(winners) == 0
  running out of cards ends the game, and the higher LIFE wins:
    covers: [TKG-27, TKG-B14]
    given: {phase: turn, active: 0, zones: {"deck[0]": [ASHW 1]}, counters: {"life[1]": 19}}
    steps:
      - move: end turn
      - expect: winners == [seat(0)]
  running out of cards with equal LIFE is a draw:
    covers: [TKG-B14a]
    given: {phase: turn, active: 0, zones: {"deck[0]": []}}
    steps:
      - move: end turn
      - legal: []
      - expect: count(winners) == 0
  drawing the last card does not end the game:
    covers: [TKG-R16]
    given: {phase: turn, active: 0, zones: {"deck[0]": [ASHW 1, ASHW 2, ASHW 3, ASHW 4, ASHW 5]}}
    steps:
      - move: end turn
      - {seat: 1, legal: [end turn]}
  after 200 turns the higher LIFE wins:
    covers: [TKG-R4]
    given: {phase: turn, active: 0, counters: {turns: 199, "life[0]": 3}}
    steps:
      - move: end turn
      - expect: winners == [seat(1)]
  a deck has one card of each element and value, plain or special:
    covers: [TKG-B1, TKG-53]
    steps:
      - deck: ../decks/standard.txt
      - deck: ../decks/wildfire.txt
      - deck: ../decks/still-water.txt
      - deck: ../decks/all-spells.txt
      - {deck: fixtures/two-sevens.txt, by: one-of-each}
      - {deck: {ASHW 1: 1}, by: deck-size}
  the rules:
    with: [duel, battle]
    snapshot: rules
  a short exchange:
    given:
      phase: turn
      active: 0
      zones:
        hand[0]: [Sand Bite, ASHW 4, ESBNER 9, Spark ASHW 6, OHIF 1]
        hand[1]: [Air Dispel, UKELELE 1, ASHW 6, ESBNER 2, OHIF 3]
    steps:
      - move: [attack, choose Sand Bite, choose ASHW 4, done, embed Sand Bite, cast Air Dispel, pass, pass]
      - move: [store ASHW 4, store Sand Bite, cast Spark ASHW 6, ward with ASHW 6, end turn]
    snapshot: transcript
