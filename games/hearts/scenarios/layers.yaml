game: hearts
scenarios:
  three cards go to the left, and nobody sees them early:
    covers: [H-12, H-13]
    with: [passing]
    given:
      phase: pass_cards
      zones:
        hand[0]: [2C, 3C, 4C, 5C]
        hand[1]: [2D, 3D, 4D]
        hand[2]: [2H, 3H, 4H]
        hand[3]: [2S, 3S, 4S]
    steps:
      - move: [pass 2C, pass 3C, pass 4C]
      - {seat: 1, hidden: [2C]}
      - move: [pass 2D, pass 3D, pass 4D, pass 2H, pass 3H, pass 4H, pass 2S, pass 3S, pass 4S]
      - expect: (c in hand[0] by c.name) == ["5C", "2S", "3S", "4S"]
      - {seat: 1, legal: [play 2C]}

  nothing is passed in the fourth hand:
    covers: [H-14]
    with: [passing]
    given:
      phase: deal
      counters: {hands_played: 3}
    steps:
      - legal: [play 2C]

  the jack of diamonds takes ten points off:
    covers: [H-15]
    with: [omnibus]
    given:
      phase: scoring
      zones:
        taken[0]: [JD, 2H]
        taken[1]: [QS]
    steps:
      - expect: (p in seats by p.score) == [-9, 13, 0, 0]

  another hand is dealt while everyone is under 100:
    covers: [H-16]
    with: [to-100]
    given:
      phase: scoring
      zones: {"taken[0]": [2H], "taken[1]": [3H]}
      counters: {"score_so_far[0]": 98}
    steps:
      - expect: ["score_so_far[0] == 99", "count(hand) == 52"]
      - legal: [play 2C]

  the game ends at 100:
    covers: [H-17]
    with: [to-100]
    given:
      phase: scoring
      zones: {"taken[0]": [2H], "taken[1]": [3H]}
      counters: {"score_so_far[0]": 99, "score_so_far[2]": 40, "score_so_far[3]": 50}
    steps:
      - expect: winners == [seat(1)]

  at the spring social the queen costs 7, and nobody shoots the moon:
    covers: [H-18]
    with: [spring-social]
    given:
      phase: scoring
      zones: {"taken[0]": [QS, 2H]}
    steps:
      - expect: (p in seats by p.score) == [8, 0, 0, 0]

  the second hand passes to the right:
    covers: [H-13a]
    with: [passing]
    given:
      phase: pass_cards
      counters: {hands_played: 1}
      zones:
        hand[0]: [2C, 3C, 4C]
        hand[1]: [2D, 3D, 4D]
        hand[2]: [2H, 3H, 4H]
        hand[3]: [2S, 3S, 4S]
    steps:
      - move: [pass 2C, pass 3C, pass 4C, pass 2D, pass 3D, pass 4D]
      - move: [pass 2H, pass 3H, pass 4H, pass 2S, pass 3S, pass 4S]
      - expect: (p in seats by first(p.hand).suit) == [diamonds, hearts, spades, clubs]

  the third hand passes across:
    covers: [H-13b]
    with: [passing]
    given:
      phase: pass_cards
      counters: {hands_played: 2}
      zones:
        hand[0]: [2C, 3C, 4C]
        hand[1]: [2D, 3D, 4D]
        hand[2]: [2H, 3H, 4H]
        hand[3]: [2S, 3S, 4S]
    steps:
      - move: [pass 2C, pass 3C, pass 4C, pass 2D, pass 3D, pass 4D]
      - move: [pass 2H, pass 3H, pass 4H, pass 2S, pass 3S, pass 4S]
      - expect: (p in seats by first(p.hand).suit) == [hearts, spades, clubs, diamonds]

  the passing comes between the deal and the first lead:
    with: [passing]
    seed: 1
    steps:
      - {seat: 0, move: [pass 2C, pass 3C, pass AC]}
      - expect: count(trick) == 0
