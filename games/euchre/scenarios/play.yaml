game: euchre
scenarios:
  the deal leaves one card up and three down:
    covers: [E-01]
    steps:
      - expect: count(hand[0]) == 5 and count(upcard) == 1 and count(deck) == 3

  the left bower is a trump, and only the right bower beats it:
    covers: [E-02, E-05, E-06]
    given:
      phase: turn_up
      zones:
        deck: [TH]
        hand[0]: [JD, 9C]
        hand[1]: [AH, AD]
        hand[2]: [JH, TC]
        hand[3]: [9H, QC]
    steps:
      - move: order up
      - {seat: 3, legal: [discard 9H, discard QC]}
      - move: [discard QC, play with partner, play JD]
      - {refused: play AD, by: follow-suit}
      - move: play AH
      - expect: winning_card == card("JD")
      - move: [play JH, play TH]
      - expect: tricks_won[2] == 1

  the dealer is stuck, and goes alone:
    covers: [E-03, E-04]
    given:
      phase: turn_up
      zones:
        deck: [TH]
        hand[0]: [JD, 9C]
        hand[1]: [AH, AD]
        hand[2]: [JH, TC]
        hand[3]: [9H, QC]
    steps:
      - move: [pass, pass, pass, pass, pass, pass, pass]
      - {refused: pass, by: stick-the-dealer}
      - {seat: 3, legal: [name clubs, name diamonds, name spades]}
      - move: [name clubs, go alone, play 9C]
      - {seat: 2, legal: [play TC]}

  three tricks score one, even alone:
    covers: [E-07]
    given:
      phase: scoring
      counters:
        maker: 0
        alone: true
        tricks_won[0]: 3
        tricks_won[1]: 2
    steps:
      - expect: (p in players by p.score) == [1, 0, 1, 0]

  five tricks score two:
    covers: [E-07]
    given:
      phase: scoring
      counters:
        maker: 0
        alone: false
        tricks_won[0]: 5
        tricks_won[1]: 0
    steps:
      - expect: (p in players by p.score) == [2, 0, 2, 0]

  two tricks are a euchre:
    covers: [E-08]
    given:
      phase: scoring
      counters:
        maker: 0
        alone: false
        tricks_won[0]: 2
        tricks_won[1]: 3
    steps:
      - expect: (p in players by p.score) == [0, 2, 0, 2]

  five tricks alone score four, and ten points win:
    covers: [E-07, E-09]
    given:
      phase: scoring
      counters:
        maker: 0
        alone: true
        tricks_won[0]: 5
        tricks_won[1]: 0
        score_so_far[0]: 6
        score_so_far[2]: 6
    steps:
      - expect: winners == [seat(0), seat(2)] and seat(0).score == 10

  the rules:
    snapshot: rules
