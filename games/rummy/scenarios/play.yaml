game: rummy
scenarios:
  three players get seven cards each:
    covers: [RU-01]
    players: 3
    steps:
      - expect: ["(p in seats by count(p.hand)) == [7, 7, 7]", count(discards) == 1]

  one meld in a turn, and no discarding what was taken:
    covers: [RU-02, RU-03, RU-04]
    given:
      phase: turn
      zones:
        hand[0]: [AC, 2C, 3C, 9D, 9H, QS, KS, AS]
        hand[1]: [5D]
        discards: [9S]
    steps:
      - move: [take 9S, meld]
      - legal: [choose AC, choose 2C, choose 3C, choose 9D, choose 9H, choose 9S]
      - move: [choose AC, choose 2C, choose 3C, done]
      - {refused: meld, by: one-meld-a-turn}
      - {refused: discard 9S, by: keep-what-you-take}

  laying off the last card ends the game:
    covers: [RU-05, RU-06]
    given:
      phase: turn
      zones:
        melds: [{name: 5H, joined: [6H, 7H]}]
        hand[0]: [9H]
        hand[1]: [KD, AD]
        discards: [8H]
    steps:
      - move: take 8H
      - legal: [lay off 8H on 5H, discard 9H]
      - move: [lay off 8H on 5H, lay off 9H on 5H]
      - expect: winners == [seat(0)] and seat(1).score == 11

  the last card of the deck ends the game:
    covers: [RU-07]
    given:
      phase: turn
      zones:
        deck: [QC]
        hand[0]: [9H]
        hand[1]: [3D, 5S]
    steps:
      - move: [draw, discard QC]
      - expect: winners == [seat(1)] and (p in seats by p.score) == [9, 8]

  a two fills a gap, and an ace follows a king:
    covers: [RU-08, RU-09]
    with: [deuces-wild, aces-high-or-low]
    given:
      phase: melding
      zones:
        hand[0]: [QS, 2D, AS, 7C]
        hand[1]: [2H, AH]
    steps:
      - move: [meld, choose QS, choose AS]
      - legal: [choose 2D]
      - move: [choose 2D, done, discard 7C]
      - expect: seat(1).score == 25 + 15

  a joker fills a gap, and costs 15 in hand:
    covers: [RU-10]
    with: [jokers-wild]
    given:
      phase: melding
      zones:
        hand[0]: [4S, Joker, 6S, 9C]
        hand[1]: [Joker, 3H]
    steps:
      - move: [meld, choose 4S, choose 6S, choose Joker, done, discard 9C]
      - expect: seat(1).score == 15 + 3

  two players get ten cards each:
    covers: [RU-01]
    players: 2
    steps:
      - expect: all(p in seats where count(p.hand) == 10)

  five players get six cards each:
    covers: [RU-01]
    players: 5
    steps:
      - expect: all(p in seats where count(p.hand) == 6)

  the rules:
    snapshot: rules
