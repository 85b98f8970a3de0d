game: hearts
scenarios:
  the two of clubs opens:
    covers: [H-02]
    given:
      phase: opening
      zones:
        hand[2]: [AS, 2C, KC]
    steps:
      - {seat: 2, legal: [play 2C]}
      - {refused: play KC, by: two-of-clubs-leads}

  a player follows suit, and one who cannot plays anything:
    covers: [H-03]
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
    covers: [H-05]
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
    covers: [H-04, H-06]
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
    covers: [H-09, H-11]
    given:
      phase: scoring
      zones:
        taken[0]: [QS, 2H]
        taken[1]: [3H, 4H, KS]
        taken[2]: [5H]
    steps:
      - expect: ["(p in seats by p.score) == [14, 2, 1, 0]", "winners == [seat(3)]"]

  shooting the moon gives everyone else 26:
    covers: [H-10]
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

  the deck is shuffled and dealt out evenly:
    covers: [H-01]
    seed: 1
    steps:
      - expect:
          - (p in seats by count(p.hand)) == [13, 13, 13, 13]
          - not any(p in seats where same(c in p.hand by c.suit))
          - count(distinct(c in hand[0] by c.rank)) > 4

  a hand of nothing but hearts may lead one:
    covers: [H-07]
    given:
      phase: follow
      zones:
        hand[0]: [2H, 9H, 4S]
    steps:
      - legal: [play 4S]
      - do: move card("4S") to deck
      - legal: [play 2H, play 9H]

  thirteen tricks are played, and then scored:
    covers: [H-08]
    given:
      phase: opening
      zones:
        hand[0]: [2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, TC, JC, QC, KC, AC]
        hand[1]: [2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, TD, JD, QD, KD, AD]
        hand[2]: [2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, TH, JH, QH, KH, AH]
        hand[3]: [2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, TS, JS, QS, KS, AS]
    steps:
      - move: [play 2C, play 2D, play 2H, play 2S, play 3C, play 3D, play 3H, play 3S]
      - move: [play 4C, play 4D, play 4H, play 4S, play 5C, play 5D, play 5H, play 5S]
      - move: [play 6C, play 6D, play 6H, play 6S, play 7C, play 7D, play 7H, play 7S]
      - move: [play 8C, play 8D, play 8H, play 8S, play 9C, play 9D, play 9H, play 9S]
      - move: [play TC, play TD, play TH, play TS, play JC, play JD, play JH, play JS]
      - move: [play QC, play QD, play QH, play QS, play KC, play KD, play KH, play KS]
      - expect: count(taken[0]) == 48 and count(winners) == 0
      - move: [play AC, play AD, play AH, play AS]
      - expect: (p in seats by p.score) == [0, 26, 26, 26]
