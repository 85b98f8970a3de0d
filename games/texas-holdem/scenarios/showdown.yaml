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
