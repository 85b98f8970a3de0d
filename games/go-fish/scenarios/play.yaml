game: go-fish
scenarios:
  asking, a lucky draw and a miss:
    covers: [GF-02, GF-03, GF-04]
    players: 2
    given:
      phase: turn
      zones: {"hand[0]": [7C, KC], "hand[1]": [7D, 7H, 2S], deck: [3C, 4C, KD]}
    steps:
      - {refused: ask seat 1 for twos, by: ask-for-what-you-hold}
      - move: ask seat 1 for sevens
      - expect: count(hand[0]) == 4
      - {seat: 0, move: ask seat 1 for kings}
      - {seat: 1, sees: [KD]}
      - {seat: 0, move: ask seat 1 for kings}
      - {seat: 1, hidden: [4C]}
      - {seat: 1, legal: [ask seat 0 for twos]}

  a book that empties a hand ends the game:
    covers: [GF-05, GF-06]
    players: 2
    given:
      phase: turn
      zones: {"hand[0]": [7C, 7S], "hand[1]": [7D, 7H, 2S]}
    steps:
      - move: ask seat 1 for sevens
      - expect: ["score(seat(0)) == 1", "winners == [seat(0)]"]

  play goes on for all the books:
    covers: [GF-07]
    with: [all-books]
    players: 3
    given:
      phase: turn
      zones: {"hand[0]": [7C, 7S], "hand[1]": [7D, 7H], "hand[2]": [3C], deck: [2C]}
    steps:
      - move: ask seat 1 for sevens
      - {seat: 0, legal: [ask seat 2 for twos]}
      - move: ask seat 2 for twos
      - {seat: 2, legal: [ask seat 0 for threes]}

  the deal:
    covers: [GF-01]
    seed: 1
    steps:
      - expect: (p in seats by count(p.hand)) == [5, 5, 5, 5] and count(deck) == 32

  a book that is dealt is replaced:
    covers: [GF-08]
    with: [all-books]
    players: 2
    given:
      phase: turn
      zones: {"hand[0]": [2C], "hand[1]": [3C, 4C, 5C], "books[1]": [KC, KD, KH, KS], deck: [6C, 7C, 8C, 9C, TC]}
    steps:
      - expect: (p in seats by count(p.hand)) == [1, 7]

  the rules:
    snapshot: rules
