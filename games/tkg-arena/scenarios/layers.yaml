game: tkg-arena
decks: [../decks/standard.txt, ../decks/standard.txt]
given: {phase: turn, active: 0}
scenarios:
  auxiliary rules change how the game starts and how it is won:
    covers: [TKG-02, TKG-03, TKG-04, TKG-05a]
    with: [fixtures/short-life.yaml, fixtures/first-blood.yaml, fixtures/open-day.yaml]
    scope: {at: 2027-05-02, site: Club Room}
    given: {zones: {"hand[0]": [ASHW 8]}}
    steps:
      - expect: life[0] == 10
      - move: [attack, choose ASHW 8, done, pass]
      - expect: ["winners == [seat(0)]", "life[1] == 9"]
  an event rule overrides an auxiliary one, at its own time and site:
    covers: [TKG-05]
    with: [fixtures/short-life.yaml, fixtures/open-day.yaml]
    scope: {at: 2027-05-01, site: Club Room}
    steps:
      - expect: life[0] == 15
  duellists can agree to end the game at a deck-out:
    covers: [TKG-28]
    with: [fixtures/one-deck-duel.yaml]
    given: {zones: {"deck[0]": [], "grave[0]": [OHIF 1]}, counters: {"life[1]": 19}}
    steps:
      - move: end turn
      - expect: winners == [seat(0)]
  a tournament is a duel with the rules of its event:
    covers: [TKG-06]
    with: [ember-cup]
    given: {zones: {"hand[0]": [ASHW 8, OHIF 1]}, counters: {"life[0]": 3}}
    steps:
      - expect: ["life[1] == 15", "oinks[1, ASHW] == 5", "count(hand[0]) == 3"]
      - move: [attack, choose ASHW 8, done, pass, store nothing more]
      - expect: life[1] == 13
      - move: [attack, choose OHIF 1, done, pass]
      - expect: life[1] == 12
      - {deck: ../decks/all-spells.txt, by: ban}
      - deck: ../decks/wildfire.txt
  an event rule does not hold at another site:
    covers: [TKG-05b]
    with: [fixtures/short-life.yaml, fixtures/open-day.yaml]
    scope: {at: 2027-05-01, site: Main Hall}
    steps:
      - expect: life[0] == 10
