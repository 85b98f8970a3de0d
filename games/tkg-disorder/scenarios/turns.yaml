game: tkg-disorder
players: 3
given:
  phase: turn
  zones:
    hand[0]: [ASHW 1, ESBNER 1, UKELELE 1, OHIF 1]
    hand[1]: [ASHW 2, ASHW 8]
    hand[2]: [OHIF 2, OHIF 3]
scenarios:
  a lower card is played only if its element dominates, all round the cycle:
    covers: [TKG-09, TKG-10, TKG-11, TKG-12, TKG-21]
    given: {zones: {pool: [ASHW 5]}}
    steps:
      - legal: [play ESBNER 1, pass]
      - do: move card("ESBNER 5") to pool
      - legal: [play UKELELE 1, pass]
      - do: move card("UKELELE 5") to pool
      - legal: [play OHIF 1, pass]
      - do: move card("OHIF 5") to pool
      - legal: [play ASHW 1, pass]

  the opener must play, and turns go clockwise:
    covers: [TKG-18, TKG-19]
    steps:
      - legal: [play ASHW 1, play ESBNER 1, play UKELELE 1, play OHIF 1]
      - {refused: pass, by: open-the-pool}
      - move: play ASHW 1
      - {seat: 2, sees: [ASHW 1], hidden: [ESBNER 1]}
      - {seat: 1, move: pass}
      - {seat: 2, move: play OHIF 2}
      - expect: active == seat(0)

  a higher value will do, and an equal one will not:
    covers: [TKG-20]
    given: {active: 1, zones: {pool: [UKELELE 2]}}
    steps:
      - {refused: play ASHW 2, by: top-the-last-card}
      - move: play ASHW 8
      - {seat: 2, legal: [pass]}

  after a dominating card everyone gives one to the left, unseen and at once:
    covers: [TKG-23]
    given: {active: 1, zones: {pool: [OHIF 5]}}
    steps:
      - move: play ASHW 8
      - {seat: 0, move: give UKELELE 1}
      - {seat: 1, legal: [give ASHW 2]}
      - {seat: 1, hidden: [UKELELE 1]}
      - move: [give ASHW 2, give OHIF 3]
      - expect:
          - card("UKELELE 1") in hand[1]
          - card("ASHW 2") in hand[2]
          - card("OHIF 3") in hand[0]
      - {seat: 2, hidden: [UKELELE 1]}

  the last card wins at once, with no exchange:
    covers: [TKG-13]
    given: {zones: {pool: [OHIF 5], "hand[0]": [ASHW 1]}}
    steps:
      - move: play ASHW 1
      - expect: ["winners == [seat(0)]", "count(hand[1]) == 2"]

  when nobody can play, the fewest cards win, and then the lowest total:
    covers: [TKG-24]
    given: {zones: {pool: [ASHW 9], "hand[0]": [ASHW 1, UKELELE 1, OHIF 1]}}
    steps:
      - move: [pass, pass, pass]
      - expect: winners == [seat(2)]
  a round of passes does not end the game while a card can be played:
    covers: [TKG-22, TKG-24a]
    given: {zones: {pool: [ESBNER 2]}}
    steps:
      - move: [pass, pass, pass, pass]
      - {seat: 1, legal: [play ASHW 8, pass]}
      - move: play ASHW 8
      - expect: passes == 0 and count(winners) == 0
  after three rounds of passes, a player who can play must:
    covers: [TKG-R10]
    given: {zones: {pool: [ASHW 7]}}
    steps:
      - move: [pass, pass, pass, pass, pass, pass, pass, pass, pass]
      - {seat: 0, legal: [play ESBNER 1]}
      - do: move card("ESBNER 1") to deck
      - move: pass
      - {seat: 1, refused: pass, by: no-endless-passing}
