game: whist
scenarios:
  the dealer's last card is trumps, and the next player leads:
    covers: [W-01]
    steps:
      - expect:
          - all(p in players where count(p.hand) == 13)
          - trump == top(hand[3]).suit
          - active == seat(0)

  the lowest trump beats an ace, and a card of another suit beats nothing:
    covers: [W-02, W-03]
    given:
      phase: tricks
      counters: {trump: spades}
      zones:
        hand[0]: [5H, 4C]
        hand[1]: [AH, 3S]
        hand[2]: [2S, 7C]
        hand[3]: [AD, 8C]
    steps:
      - move: play 5H
      - {refused: play 3S, by: follow-suit}
      - move: [play AH, play 2S, play AD]
      - {seat: 2, legal: [play 7C]}

  nine tricks score three, and the deal moves on:
    covers: [W-04, W-05]
    given:
      phase: scoring
      counters:
        tricks_won[0]: 4
        tricks_won[1]: 4
        tricks_won[2]: 5
    steps:
      - expect:
          - (p in players by p.score) == [3, 0, 3, 0]
          - dealer == seat(0) and active == seat(1)

  five points win:
    covers: [W-05]
    given:
      phase: scoring
      counters:
        tricks_won[0]: 6
        tricks_won[1]: 7
        score_so_far[1]: 4
        score_so_far[3]: 4
    steps:
      - expect: winners == [seat(1), seat(3)]

  the hand is scored after its last trick:
    covers: [W-04]
    given:
      phase: tricks
      counters: {trump: spades, "tricks_won[0]": 6, "tricks_won[1]": 6}
      zones: {"hand[0]": [5H], "hand[1]": [AH], "hand[2]": [2H], "hand[3]": [AD]}
    steps:
      - move: [play 5H, play AH, play 2H, play AD]
      - expect: (p in players by p.score) == [0, 1, 0, 1]

  the rules:
    snapshot: rules
