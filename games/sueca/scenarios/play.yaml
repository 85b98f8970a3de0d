game: sueca
scenarios:
  forty cards hold 120 points:
    covers: [S-01, S-04]
    steps:
      - expect:
          - count(cards) == 40 and count(deck) == 0
          - sum(c in cards by points(c)) == 120
          - trump == top(hand[3]).suit

  a seven beats a king, and a jack beats a queen:
    covers: [S-02, S-03, S-04]
    given:
      phase: tricks
      counters: {trump: spades}
      zones:
        hand[0]: [KH, QC, 2D]
        hand[1]: [7H, 6C, 3D]
        hand[2]: [QH, JC, 4D]
        hand[3]: [2H, 2C, 5D]
    steps:
      - move: play KH
      - {refused: play 6C, by: follow-suit}
      - move: [play 7H, play QH, play 2H, play 6C, play JC, play 2C, play QC]
      - expect: points_taken(seat(3)) == 16 and points_taken(seat(0)) == 5

  sixty each scores nothing:
    covers: [S-05]
    given:
      phase: scoring
      zones:
        taken[0]: [AC, 7C, KC, JC, QC, AD, 7D, KD, JD, QD]
        taken[1]: [AH, 7H, KH, JH, QH, AS, 7S, KS, JS, QS]
    steps:
      - expect: (p in players by p.score) == [0, 0, 0, 0]

  ninety points score one game:
    covers: [S-05]
    given:
      phase: scoring
      zones:
        taken[0]: [AC, 7C, AD, 7D, KD, QD]
        taken[2]: [AH, 7H, AS, 7S]
    steps:
      - expect: (p in players by p.score) == [1, 0, 1, 0]

  ninety-one points score two:
    covers: [S-05]
    given:
      phase: scoring
      zones:
        taken[0]: [AC, 7C, AD, 7D, KD, JD]
        taken[2]: [AH, 7H, AS, 7S]
    steps:
      - expect: (p in players by p.score) == [2, 0, 2, 0]

  every trick wins at once:
    covers: [S-05, S-06]
    given:
      phase: scoring
      counters:
        tricks_won[1]: 7
        tricks_won[3]: 3
    steps:
      - expect: winners == [seat(1), seat(3)] and seat(1).score == 4

  the hand is scored after its last trick:
    covers: [S-05]
    given:
      phase: tricks
      counters: {trump: spades}
      zones:
        taken[0]: [AC, 7C, KC, JC, QC, AD, 7D, KD, JD, QD]
        hand[0]: [5H]
        hand[1]: [2H]
        hand[2]: [QH]
        hand[3]: [3H]
    steps:
      - move: [play 5H, play 2H, play QH, play 3H]
      - expect: (p in players by p.score) == [1, 0, 1, 0]     # 62 points

  the rules:
    snapshot: rules
