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

  the other jack of its colour is a trump, whichever suit is named:
    covers: [E-05]
    steps:
      - do: trump = clubs
      - expect: suit_of(card("JS")) == clubs and suit_of(card("JH")) == hearts
      - do: trump = spades
      - expect: suit_of(card("JC")) == spades and suit_of(card("JD")) == diamonds
      - do: trump = diamonds
      - expect: suit_of(card("JH")) == diamonds and suit_of(card("JC")) == clubs

  the player after the dealer speaks first, and the maker says whether to go alone:
    covers: [E-04]
    given:
      phase: turn_up
      zones:
        deck: [TH]
        hand[0]: [JD, 9C]
        hand[3]: [9H, QC]
    steps:
      - {seat: 0, move: pass}
      - {seat: 1, move: order up}
      - {seat: 3, move: discard QC}
      - expect: (c in hand[3] by c.name) == ["9H", "TH"]
      - {seat: 1, legal: [go alone, play with partner]}

  the hand is scored after its last trick:
    covers: [E-07]
    given:
      phase: tricks
      counters: {trump: spades, maker: 0, "tricks_won[0]": 2, "tricks_won[1]": 2}
      zones: {"hand[0]": [AH], "hand[1]": [9H], "hand[2]": [TH], "hand[3]": [AD]}
    steps:
      - move: [play AH, play 9H, play TH, play AD]
      - expect: (p in players by p.score) == [1, 0, 1, 0]

  the rules:
    snapshot: rules
