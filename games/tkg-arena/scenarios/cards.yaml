game: tkg-arena
decks: [../decks/standard.txt, ../decks/standard.txt]
given: {phase: turn, active: 0}
scenarios:
  every Spark deals 1 damage:
    decks: [../decks/all-spells.txt, ../decks/all-spells.txt]
    given:
      zones:
        grave[0]:
          [Sticky Trap, Telegate, Air Dispel, Sand Bite, Protection vs. Fire, Wildfire, War Drums, Tailwind,
           Spring Water, Undertow, Deep Roots]
      counters: {"life[1]": 30}
    steps:
      - do: |
          for c in deck[0]:
            resolve(c, seat(0))
      - expect: life[1] == 5
  War Drums adds 1 to each attack until the turn ends:
    given: {zones: {"hand[0]": [War Drums, ASHW 8]}}
    steps:
      - move: [cast War Drums, pass, attack, choose ASHW 8, done, pass, store nothing more]
      - expect: life[1] == 18
      - move: [end turn, attack, choose OHIF 9, done, pass]
      - expect: life[0] == 19
  Tailwind draws two cards:
    given: {zones: {"hand[0]": [Tailwind]}}
    steps:
      - move: [cast Tailwind, pass]
      - expect: count(hand[0]) == 2
  Spring Water restores what its die shows:
    given: {zones: {"hand[0]": [Spring Water]}, counters: {"life[0]": 10}, rolls: [3]}
    steps:
      - move: [cast Spring Water, pass]
      - expect: life[0] == 13
  Deep Roots restores 1 LIFE for each card in the bar:
    given: {zones: {"hand[0]": [Deep Roots], "bar[0]": [ASHW 1, ASHW 2]}, counters: {"life[0]": 10}}
    steps:
      - move: [cast Deep Roots, pass]
      - expect: life[0] == 12
  Undertow empties the enemy's bar:
    given: {zones: {"hand[0]": [Undertow], "bar[1]": [ASHW 1, ASHW 2]}}
    steps:
      - move: [cast Undertow, pass]
      - expect: count(bar[1]) == 0 and count(grave[1]) == 2
