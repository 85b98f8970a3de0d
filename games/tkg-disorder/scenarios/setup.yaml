game: tkg-disorder
scenarios:
  two players get 18 cards each of one standard deck:
    covers: [TKG-08, TKG-14]
    players: 2
    steps:
      - expect:
          - all(p in players where count(p.hand) == 18)
          - count(distinct(c in hand by c.name)) == 36
  three players get 12:
    covers: [TKG-14a]
    players: 3
    steps:
      - expect: all(p in players where count(p.hand) == 12)
  four players get 9:
    covers: [TKG-14b]
    steps:
      - expect: all(p in players where count(p.hand) == 9)
  five players get 7, and one card stays unseen:
    covers: [TKG-R7]
    players: 5
    steps:
      - expect: ["all(p in players where count(p.hand) == 7)", "count(deck) == 1"]
  six players get 6:
    covers: [TKG-14c]
    players: 6
    steps:
      - expect: all(p in players where count(p.hand) == 6)

  the highest draw starts, those who tie draw again, and the cards go under the deck:
    covers: [TKG-15, TKG-16, TKG-17]
    with: [no-deal.yaml]
    given:
      phase: draw_for_start
      zones:
        deck: [ASHW 1, OHIF 6, ASHW 2, ASHW 3, OHIF 9, ASHW 5, ASHW 9]
    steps:
      - expect: ["starter == seat(2)", "count(deck) == 7", 'top(deck).name == "ASHW 1"']

  the deck is shuffled before the draw for the start:
    covers: [TKG-15a]
    with: [no-deal.yaml]
    given: {zones: {deck: [ASHW 1, ASHW 2, ASHW 3, ASHW 4, ASHW 5, ASHW 6, ASHW 7, ASHW 8, ASHW 9]}}
    steps:
      - expect:
          - starter != none
          - (c in top(deck, 5) by c.value) != [5, 4, 3, 2, 1]     # as they would be, unshuffled
  the deck is shuffled for the deal:
    covers: [TKG-14d]
    given: {phase: deal, counters: {starter: 0}}
    steps:
      - expect: not same(c in hand[0] by c.element)               # unshuffled, each player would get one element

  the rules:
    snapshot: rules
  a whole game:
    players: 3
    seed: 5
    snapshot: transcript
