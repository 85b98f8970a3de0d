game: golf
scenarios:
  each player turns up two different cards:
    covers: [GO-01, GO-06]
    steps:
      - expect: count(grid) == 24 and count(discards) == 1
      - move: turn up row 1, column 2
      - {refused: "turn up row 1, column 2", by: turn_up}
      - {seat: 0, move: "turn up row 2, column 2"}
      - expect: active == seat(1) and count(c in grid where c.face_up) == 2
      - do: move top(deck) to grid[0, 1, 1]
      - expect: count(grid) == 24

  the last turns of a round:
    covers: [GO-02, GO-03, GO-04, GO-05]
    players: 2
    given:
      phase: turn
      zones:
        deck: [8D]
        discards: [4C]
        grid[0, 1, 1]: [{name: 9C, face_up: true}]
        grid[0, 2, 1]: [{name: 9D, face_up: true}]
        grid[0, 1, 2]: [{name: 2C, face_up: true}]
        grid[0, 2, 2]: [{name: QC, face_up: true}]
        grid[0, 1, 3]: [{name: KC, face_up: true}]
        grid[0, 2, 3]: [7C]
        grid[1, 1, 1]: [2D]
        grid[1, 2, 1]: [2H]
        grid[1, 1, 2]: [AD]
        grid[1, 2, 2]: [JD]
        grid[1, 1, 3]: [JH]
        grid[1, 2, 3]: [5H]
    steps:
      - move: draw
      - {seat: 1, hidden: [8D, 7C, 2D]}
      - move: discard
      - {seat: 1, legal: [take discard]}
      - move: take discard
      - {refused: discard, by: discard}
      - move: replace row 2, column 3
      - {seat: 0, move: [take discard, "replace row 2, column 3"]}
      - expect: ["(p in seats by p.score) == [0 + 8 + 5, 0 + 11 + 18]", "winners == [seat(0)]"]

  the discards are turned over:
    covers: [GO-07]
    with: [nine-holes]
    players: 2
    given:
      phase: turn
      zones: {deck: [], discards: [4C, 5C, 6C], "grid[0, 1, 1]": [9C], "grid[1, 1, 1]": [9D]}
    steps:
      - move: draw
      - expect: (c in hand[0] + deck + discards by c.rank) == [4, 5, 6]

  nine holes go on after the eighth:
    with: [nine-holes]
    players: 2
    given:
      phase: scoring
      counters: {hands_played: 7}
    steps:
      - expect: not game_over and count(grid) == 12 and count(deck) == 52 - 12 - 1

  nine holes end after the ninth:
    with: [nine-holes]
    players: 2
    given:
      phase: scoring
      counters: {hands_played: 8}
    steps:
      - expect: game_over

  the rules:
    snapshot: rules
