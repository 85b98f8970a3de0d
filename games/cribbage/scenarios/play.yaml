game: cribbage
scenarios:
  two cards go to the crib unseen, and a jack gives the dealer two:
    covers: [CR-01, CR-02]
    given:
      phase: laying_away
      zones:
        hand[0]: [AC, 2C, 3C, 4C, 5C, 6C]
        hand[1]: [AD, 2D, 3D, 4D, 5D, 6D]
        deck: [JH]
    steps:
      - move: [lay away, choose AC, choose 2C, lay away, choose AD, choose 2D]
      - {seat: 1, hidden: [AC, 2C]}
      - expect: [count(crib) == 4, "(p in seats by p.score) == [0, 2]"]
      - {seat: 0, legal: [play 3C, play 4C, play 5C, play 6C]}

  fifteen, a run out of order, a go and thirty-one:
    covers: [CR-03, CR-04, CR-06]
    given:
      phase: turn
      zones:
        hand[0]: [7C, 8D, KC, QC]
        hand[1]: [9H, 4S, 3S, 5D]
        starter: [2H]
    steps:
      - move: [play 7C, play 9H, play 8D]
      - expect: seat(0).score == 3
      - move: play 4S
      - {refused: play KC, by: thirty-one-at-most}
      - move: [go, play 3S]
      - expect: seat(1).score == 2 and running_count == 0
      - move: [play KC, play 5D]
      - expect: seat(1).score == 2 + 2

  pairs peg two, six and twelve, and the last card one:
    covers: [CR-04, CR-05]
    given:
      phase: turn
      zones:
        hand[0]: [4C, 4H, KC]
        hand[1]: [4D, 4S, KD]
    steps:
      - move: [play 4C, play 4D, play 4H, play 4S]
      - expect: (p in seats by p.score) == [6, 2 + 12]
      - move: play KC
      - expect: seat(0).score == 6 + 1 and running_count == 0

  the best hand is 29, and a double run counts twice:
    covers: [CR-07, CR-08, CR-10]
    given:
      phase: the_show
      zones:
        played[0]: [5C, 5D, 5H, JS]
        played[1]: [3C, 4D, 4H, 6D]
        crib: [2C, 8D, QH, KD]
        starter: [5S]
    steps:
      # The dealer has two fifteens, a pair and two runs of four, and three fifteens in the crib.
      - expect: (p in seats by p.score) == [29, 4 + 2 + 8 + 6]

  four of a suit count in a hand, and not in the crib:
    covers: [CR-09]
    given:
      phase: the_show
      zones:
        played[0]: [2C, 4C, 6C, 8C]
        played[1]: [2S, 4S, 6S, 8S]
        crib: [2H, 4H, 6H, 8H]
        starter: [KS]
    steps:
      - expect: (p in seats by p.score) == [4, 5]

  the dealer's opponent counts out first:
    covers: [CR-11]
    given:
      phase: the_show
      zones:
        played[0]: [2C, 2D, 6C, 8H]
        played[1]: [5C, 5D, 5H, JS]
        starter: [KS]
      counters: {"score_so_far[0]": 119, "score_so_far[1]": 120}
    steps:
      - expect: winners == [seat(0)] and seat(1).score == 120

  the game ends after the second deal:
    covers: [CR-12]
    given:
      phase: the_show
      zones:
        played[0]: [2C, 2D, 6C, 8H]
        starter: [KS]
      counters: {hands_played: 1}
    steps:
      - expect: winners == [seat(0)]

  the full game goes on after two deals:
    covers: [CR-13]
    with: [full-game]
    given:
      phase: the_show
      zones: {starter: [KS]}
      counters: {hands_played: 1}
    steps:
      - legal: [lay away]

  by OpenSpiel's rules a crib has a flush of four, and the dealer may overtake:
    covers: [CR-14]
    with: [openspiel]
    given:
      phase: the_show
      zones:
        played[0]: [2C, 2D, 6C, 8H]
        crib: [2H, 4H, 6H, TH]
        starter: [KS]
      counters: {"score_so_far[0]": 119, "score_so_far[1]": 120}
    steps:
      - expect: winners == [seat(1)] and (p in seats by p.score) == [121, 124]

  by OpenSpiel's rules a player who has pegged out gets nothing for the last card:
    covers: [CR-14]
    with: [openspiel]
    given:
      phase: turn
      zones: {"hand[0]": [5C], "hand[1]": [KD], starter: [KS]}
      counters: {"score_so_far[1]": 119}
    steps:
      - move: [play 5C, play KD]
      - expect: winners == [seat(1)] and seat(1).score == 121

  by OpenSpiel's rules a player pegs out during the play:
    covers: [CR-14]
    with: [openspiel]
    given:
      phase: turn
      zones: {"hand[0]": [5C, 2C], "hand[1]": [KD], starter: [KS]}
      counters: {"score_so_far[1]": 119}
    steps:
      - move: [play 5C, play KD]
      - expect: winners == [seat(1)]

  each player gets six cards:
    steps:
      - expect: (p in seats by count(p.hand)) == [6, 6]

  a starter that is no jack gives the dealer nothing:
    covers: [CR-02]
    given:
      phase: cut
      zones: {"hand[0]": [3C], "hand[1]": [3D], deck: [QH]}
    steps:
      - expect: (p in seats by p.score) == [0, 0]

  the rules:
    snapshot: rules
