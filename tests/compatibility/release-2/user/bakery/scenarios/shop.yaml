game: ..
scenarios:
  an Apprentice improves bread, and there is room for only one Helper:
    given:
      phase: turn
      zones:
        shelf[0]: [Apprentice, Bun]
        hand[0]: [Miller, Rye]
    steps:
      - refused: bake Miller
        by: one-helper
      - move: bake Rye
      - expect: [score(seat(0)) == 5, "coins[0] == 2"]
  a Miller pays for bread:
    given:
      phase: turn
      zones:
        shelf[0]: [Miller]
        hand[0]: [Bun]
    steps:
      - move: bake Bun
      - expect: coins[0] == 4
  a holiday's wage buys a Tart:
    with: [holiday]
    given:
      phase: turn
      zones:
        supply: [Tart]
    steps:
      - move: [buy Tart, rest, bake Tart]
      - expect: [score(seat(0)) == 5, "coins[0] == 2"]
  a basket needs five cards:
    steps:
      - deck: {Bun: 4}
        by: full-basket
  the rules of a holiday:
    with: [holiday]
    snapshot: rules
