game: ..
with: [drought]
scenarios:
  only a Climber fits in a full garden:
    given:
      phase: turn
      zones:
        garden[0]: [Apple, Apple, Plum]
        hand[0]: [Pear, Vine]
    steps:
      - refused: plant Pear
        by: full-garden
      - move: plant Vine
      - expect: score(seat(0)) == 4
  the rules of a drought:
    snapshot: rules
