game: texas-holdem
players: 3
settings: {deals: 1}
given:
  phase: showdown
  zones:
    board: [2C, 3D, 4H, KS, KD]
scenarios:
  the shortest stack wins the main pot, and the next best hand the side pot:
    covers: [TH-10, TH-12]
    given:
      zones:
        hand[0]: [AS, 5S]               # a straight to the five
        hand[1]: [KH, QC]               # three kings, with a queen
        hand[2]: [KC, JC]               # three kings, with a jack
      counters: {"staked[0]": 10, "staked[1]": 30, "staked[2]": 30, "chips[0]": 0, "chips[1]": 0, "chips[2]": 0}
    steps:
      - expect: ["(p in seats by p.chips) == [30, 40, 0]", "seat(2) not in players"]

  equal hands split the pot, and the odd chip goes to the first after the button:
    covers: [TH-11]
    given:
      zones:
        hand[0]: [AS, 9S]
        hand[1]: [5H, 6H]
        hand[2]: [AC, 9C]
      counters: {button: 0, "folded[1]": true, "staked[0]": 4, "staked[1]": 1, "staked[2]": 4}
    steps:
      - expect: (p in seats by p.chips) == [54, 50, 55]
      - {seat: 0, sees: [AC], hidden: [5H]}

  every kind of hand is known:
    given:
      zones:
        board: [5H, 6H, 7H, 7S, KD]
        hand[0]: [2C, 3D]
        hand[1]: [2D, 3C]
        hand[2]: [2S, 3S]
    steps:
      - expect:
          - Hand.kind([card("AS"), card("QD"), card("9C"), card("5H"), card("3H")]) == High_card
          - Hand.kind(Hand.best(board + [card("2C"), card("3D")])) == Pair
          - Hand.kind(Hand.best(board + [card("KC"), card("3D")])) == Two_pair
          - Hand.kind(Hand.best(board + [card("7C"), card("2D")])) == Three_of_a_kind
          - Hand.kind(Hand.best(board + [card("8C"), card("9D")])) == Straight
          - Hand.kind(Hand.best(board + [card("2H"), card("QH")])) == Flush
          - Hand.kind(Hand.best(board + [card("7C"), card("KC")])) == Full_house
          - Hand.kind(Hand.best(board + [card("7C"), card("7D")])) == Four_of_a_kind
          - Hand.kind(Hand.best(board + [card("8H"), card("9H")])) == Straight_flush
