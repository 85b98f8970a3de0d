game: hearts
scenarios:
  the two of clubs opens:
    given:
      phase: opening
      zones:
        hand[2]: [AS, 2C, KC]
    steps:
      - {seat: 2, legal: [play 2C]}
      - {refused: play KC, by: two-of-clubs-leads}

  a player follows suit, and one who cannot plays anything:
    given:
      phase: follow
      active: 1
      zones:
        trick: [5D]
        hand[1]: [9D, AC]
        hand[2]: [QS, 3H, 4C]
    steps:
      - {refused: play AC, by: follow-suit}
      - move: play 9D
      - legal: [play QS, play 3H, play 4C]

  no points go to the first trick unless a hand holds nothing else:
    given:
      phase: follow
      active: 1
      zones:
        trick: [2C]
        hand[1]: [QS, 3H, 4D]
        hand[2]: [5H, 6H]
    steps:
      - {refused: play QS, by: no-points-first-trick}
      - {refused: play 3H, by: no-points-first-trick}
      - move: play 4D
      - legal: [play 5H, play 6H]

  the highest card of the suit led wins, and hearts may be led once broken:
    given:
      phase: follow
      zones:
        hand[0]: [5D, 2H]
        hand[1]: [KD, 3H, 4S]
        hand[2]: [AS]
        hand[3]: [AH]
    steps:
      - {refused: play 2H, by: no-early-hearts}
      - move: [play 5D, play KD, play AS, play AH]
      - expect: count(taken[1]) == 4
      - {seat: 1, legal: [play 3H, play 4S]}

  hearts cost 1 and the queen 13, and the lowest score wins:
    given:
      phase: scoring
      zones:
        taken[0]: [QS, 2H]
        taken[1]: [3H, 4H, KS]
        taken[2]: [5H]
    steps:
      - expect: ["(p in seats by p.score) == [14, 2, 1, 0]", "winners == [seat(3)]"]

  shooting the moon gives everyone else 26:
    given:
      phase: scoring
      zones:
        taken[1]: [QS, 2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, TH, JH, QH, KH, AH]
    steps:
      - expect: (p in seats by p.score) == [26, 0, 26, 26]

  the rules:
    snapshot: rules
  a whole hand:
    seed: 1
    snapshot: transcript

  a trick without points does not break hearts:
    given:
      phase: follow
      zones:
        hand[0]: [5D]
        hand[1]: [KD, 3H, 4S]
        hand[2]: [AS]
        hand[3]: [AC]
    steps:
      - move: [play 5D, play KD, play AS, play AC]
      - {refused: play 3H, by: no-early-hearts}
