game: scopa
scenarios:
  the deal:
    covers: [SC-01]
    steps:
      - expect: count(table) == 4 and (p in seats by count(p.hand)) == [3, 3]

  a single card comes first, and a player picks among sums:
    covers: [SC-01, SC-02, SC-03]
    given:
      phase: turn
      zones:
        table: [Ace of cups, 2 of cups, 3 of cups, 4 of cups, 6 of cups]
        hand[0]: [6 of swords]
        hand[1]: [5 of swords]
    steps:
      - move: play 6 of swords
      - expect: (c in pile[0] by c.rank) == [6, 6]
      - move: [play 5 of swords, capture 2 of cups]
      - legal: [capture 3 of cups]
      - move: [capture 3 of cups, done]
      - expect: count(pile[1]) == 3 and (p in seats by count(p.hand)) == [3, 3]

  a sweep, the last cards and the score:
    covers: [SC-03, SC-04, SC-05, SC-06]
    given:
      phase: turn
      zones:
        deck: []
        table: [3 of cups, 4 of swords]
        hand[0]: [7 of coins]
        hand[1]: [2 of swords]
        pile[1]: [Ace of coins, Ace of cups, Ace of swords, King of batons]
    steps:
      - move: [play 7 of coins, play 2 of swords]
      - expect:
          - sweeps[0] == 1 and card("2 of swords") in pile[0]
          - (p in seats by p.prime) == [0, 58]
          - (p in seats by p.score) == [2, 1]     # cards and coins are tied

  a prime takes the best card of each suit:
    covers: [SC-06]
    given:
      phase: turn
      zones:
        hand[0]: [2 of cups]
        pile[0]: [7 of coins, Ace of coins, 6 of cups, 5 of swords, King of swords, 2 of batons]
    steps:
      - expect: prime(seat(0)) == 21 + 18 + 15 + 12

  the last card makes no sweep:
    covers: [SC-04]
    given:
      phase: turn
      zones: {deck: [], table: [3 of cups], "hand[0]": [3 of coins]}
    steps:
      - move: play 3 of coins
      - expect: sweeps[0] == 0 and count(pile[0]) == 2

  the rules:
    snapshot: rules
