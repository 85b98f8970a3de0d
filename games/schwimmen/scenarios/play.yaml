game: schwimmen
players: 2
given:
  phase: turn
  zones:
    hand[0]: [AC, KC, 7D]
    hand[1]: [9C, 9D, AH]
    middle: [9H, TC, 8S]
scenarios:
  the dealer takes the spare hand, which is fire:
    covers: [SW-01, SW-05]
    given:
      phase: dealers_choice
      zones:
        hand[0]: [QC, KC, 7D]
        hand[1]: [9C, 9D, 8H]
        middle: []
        deck: [AD, AH, AS]
    steps:
      - {seat: 1, hidden: [AD, AH, AS]}
      - move: take the spare hand
      - expect: [card("8H") in middle, "(p in seats by p.score) == [40, 64]"]

  closing leaves one more turn, and three of a kind is thirty and a half:
    covers: [SW-02, SW-03, SW-06]
    steps:
      - move: [pass, close, exchange AH for 9H]
      - expect: winners == [seat(1)] and (p in seats by p.score) == [42, 61]

  thirty-one ends the play:
    covers: [SW-05]
    steps:
      - move: exchange 7D for TC
      - expect: winners == [seat(0)] and (p in seats by p.score) == [62, 22]

  passes bring fresh cards while there are any:
    covers: [SW-02, SW-04]
    given:
      zones:
        deck: [7C, 7H, 7S]
    steps:
      - move: [pass, decline, exchange all, decline, pass, decline, pass, decline]
      - expect: [card("7C") in middle, card("AH") in discards]
      - move: [pass, decline, pass, decline]
      - expect: (p in seats by p.score) == [42, 20]

  a sequence is thirty, and ace-king-queen is still thirty-one:
    covers: [SW-07]
    with: [sequences]
    given:
      zones:
        hand[1]: [7S, 8S, 9S]
        middle: [QC, 9H, TH]
    steps:
      - move: exchange 7D for QC
      - expect: (p in seats by p.score) == [62, 60]

  the rules:
    snapshot: rules
