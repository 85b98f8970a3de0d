game: agram
scenarios:
  the deck has 35 cards, and no ace of spades:
    covers: [A-01]
    steps:
      - expect:
          - count(cards) == 35 and count(deck) == 17
          - (c in cards where c.rank > 10 by c.name) == ["AC", "AD", "AH"]

  only the last trick counts:
    covers: [A-02, A-03, A-04]
    given:
      phase: tricks
      zones:
        hand[0]: [AH, 3C]
        hand[1]: [4H, 4C]
        hand[2]: [9S, TD]
    steps:
      - move: play AH
      - {refused: play 4C, by: follow-suit}
      - move: [play 4H, play 9S, play 3C, play 4C, play TD]
      - expect: winners == [seat(1)]

  the player after the dealer leads, and whoever takes a trick leads to the next:
    given:
      phase: tricks
      zones:
        hand[0]: [4H, 3C]
        hand[1]: [AH, 4C]
        hand[2]: [9S, TD]
    steps:
      - {seat: 0, move: [play 4H, play AH, play 9S]}
      - {seat: 1, move: [play 4C, play TD, play 3C]}
      - expect: (p in seats by p.score) == [0, 1, 0]

  the rules:
    snapshot: rules
