game: cuckoo
scenarios:
  the deal:
    covers: [CU-01]
    steps:
      - expect: count(seats) == 6 and all(p in seats where count(p.hand) == 1)

  an ace travels round the table, and two players lose:
    covers: [CU-02, CU-04, CU-05]
    players: 3
    given:
      phase: turn
      zones: {"hand[0]": [AC], "hand[1]": [5C], "hand[2]": [9C], deck: [5D]}
    steps:
      - move: [trade, trade]
      - {seat: 0, sees: [5C, AC], hidden: [9C]}
      - move: trade
      - expect: ["(p in seats by p.score) == [1, 0, 1]", "winners == [seat(1)]"]
      - {seat: 0, sees: [9C, 5D]}

  kings stop a trade:
    covers: [CU-02, CU-03, CU-04]
    players: 3
    given:
      phase: turn
      zones: {"hand[0]": [4C], "hand[1]": [KC], "hand[2]": [2C], deck: [KD]}
    steps:
      - move: trade
      - {seat: 2, sees: [KC], hidden: [4C]}
      - {refused: trade, by: a-shown-king-stays}
      - move: [keep, trade]
      - expect: (p in seats by only(p.hand).rank) == [4, 13, 2]

  the rules:
    snapshot: rules
