game: leduc-poker
given:
  phase: round
  zones:
    hand[0]: [JS]
    hand[1]: [KS]
    deck: [QS, QH, KH, JH]
scenarios:
  there is nothing to fold to until someone raises:
    covers: [LP-08]
    steps:
      - {refused: fold, by: fold-only-to-a-raise}
      - move: [raise, fold]
      - expect: (p in seats by p.score) == [1, -1]

  a round has two raises, of 2 chips and then of 4, and a pair beats a king:
    covers: [LP-06, LP-07, LP-09, LP-12]
    steps:
      - move: [raise, raise]
      - {refused: raise, by: raise-limit}
      - move: call
      - expect: ["pot == 10", "count(board) == 1"]
      - {seat: 0, move: [raise, raise]}
      - {refused: raise, by: raise-limit}
      - move: call
      - expect: (p in seats by p.score) == [13, -13]

  without a pair the higher card wins:
    covers: [LP-03, LP-10]
    given:
      zones: {deck: [JH, KH, QH, QS]}
    steps:
      - {seat: 0, hidden: [KS]}
      - move: [call, call, call, call]
      - {seat: 0, sees: [KS]}
      - expect: winners == [seat(1)]

  equal cards split the pot:
    covers: [LP-11]
    given:
      zones: {"hand[1]": [JH], deck: [KS, KH, QH, QS]}
    steps:
      - move: [raise, call, call, call]
      - expect: (p in seats by p.score) == [0, 0]

  a check and a call close each round, and only one card is shared:
    covers: [LP-04, LP-05]
    steps:
      - move: call
      - expect: [pot == 2, count(board) == 0]
      - move: [raise, call]
      - expect: [pot == 6, count(board) == 1]
      - move: [call, call]
      - legal: []
      - expect: [pot == 6, count(board) == 1]

  the rules:
    snapshot: rules
