game: goofspiel
scenarios:
  the deal:
    covers: [GS-01]
    steps:
      - expect:
          - count(c in hand[0] where c.suit == spades) == 13 and count(c in hand[1] where c.suit == clubs) == 13
          - count(prizes) == 12 and only(pot).suit == diamonds

  a tied prize carries over, and a tie in the last round wins nothing:
    covers: [GS-02, GS-03, GS-04]
    given: &three-rounds
      phase: round
      zones: {"hand[0]": [AS, 5S, 9S], "hand[1]": [2C, 5C, 9C], prizes: [KD, 3D, 4D]}
    steps:
      - move: bid 5S
      - {seat: 1, hidden: [5S]}
      - move: [bid 5C, bid AS, bid 2C, bid 9S, bid 9C]
      - expect: ["(p in seats by p.score) == [0, 7]", "winners == [seat(1)]"]

  a tied prize is lost:
    covers: [GS-05]
    with: [no-carry-over]
    given: *three-rounds
    steps:
      - move: [bid 5S, bid 5C, bid AS, bid 2C]
      - expect: score(seat(1)) == 3

  the rules:
    snapshot: rules
