game: klaverjassen
scenarios:
  the first player chooses trumps:
    covers: [K-01, K-03]
    steps:
      - {seat: 0, legal: [name clubs, name diamonds, name hearts, name spades]}
      - move: name hearts
      - expect: count(hand[0]) == 8 and sum(c in cards by points(c)) == 152

  a trump lead must be beaten, even a partner's:
    covers: [K-02, K-04]
    given:
      phase: tricks
      counters: {trump: spades}
      zones:
        hand[0]: [AS, 7H]
        hand[1]: [7S, 8H]
        hand[2]: [9S, TS]
        hand[3]: [JS, 8S]
    steps:
      - move: play AS
      - {refused: play 8H, by: follow-suit}
      - move: play 7S
      - {refused: play TS, by: must-overtrump}
      - move: play 9S
      - legal: [play JS]

  an opponent must be trumped, and nobody undertrumps:
    covers: [K-05, K-06]
    given:
      phase: tricks
      counters: {trump: spades}
      zones:
        hand[0]: [AH, 7H]
        hand[1]: [TS, 7C]
        hand[2]: [7S, 8C]
        hand[3]: [8S, QS]
    steps:
      - move: play AH
      - {refused: play 7C, by: trump-to-win}
      - move: play TS
      - {refused: play 7S, by: no-undertrumping}
      - move: play 8C
      - legal: [play 8S, play QS]

  a partner need not be trumped:
    covers: [K-02, K-05]
    given:
      phase: tricks
      counters: {trump: spades}
      zones:
        hand[0]: [TH, 7H]
        hand[1]: [KH, 7C]
        hand[2]: [7S, 8C]
        hand[3]: [8H, 9C]
    steps:
      - move: [play TH, play KH]
      - legal: [play 7S, play 8C]

  a run with the king and queen of trumps earns 40, and a run of four 50:
    covers: [K-07]
    given:
      phase: tricks
      counters: {trump: spades}
      zones:
        hand[0]: [KS, 7H, 7C]
        hand[1]: [QS, 8H, 8C]
        hand[2]: [AS, 9H, 9C]
        hand[3]: [7S, TH, TC]
    steps:
      - move: [play KS, play QS, play AS, play 7S]
      - expect: bonus[2] == 40
      - move: [play 9H, play TH, play 7H, play 8H]
      - expect: bonus[3] == 50

  four jacks earn 200, and four nines nothing:
    covers: [K-07]
    given:
      phase: tricks
      counters: {trump: spades}
      zones:
        hand[0]: [JS, 9S, 7C]
        hand[1]: [JH, 9H, 8C]
        hand[2]: [JD, 9D, 7D]
        hand[3]: [JC, 9C, 8D]
    steps:
      - move: [play JS, play JH, play JD, play JC, play 9S, play 9H, play 9D, play 9C]
      - expect: bonus[0] == 200

  every trick earns 100, and the sixteenth deal is the last:
    covers: [K-03, K-07, K-08, K-10]
    given:
      phase: tricks
      counters:
        trump: spades
        hands_played: 15
        tricks_won[2]: 7
      zones:
        hand[0]: [AS]
        hand[1]: [AH]
        hand[2]: [AD]
        hand[3]: [AC]
    steps:
      - move: [play AS, play AH, play AD, play AC]
      - expect: seat(2).score == 44 + 100 + 10 + 100 and winners == [seat(0), seat(2)]

  choosers who only tie lose everything:
    covers: [K-09]
    given:
      phase: scoring
      counters: {trump: spades}
      zones:
        taken[0]: [JS]
        taken[1]: [TH, TC]
    steps:
      - expect: (p in players by p.score) == [0, 40, 0, 40]

  the rules:
    snapshot: rules
