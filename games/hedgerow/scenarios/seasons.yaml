game: hedgerow
scenarios:
  each player is dealt seven:
    covers: [HR-01]
    steps:
      - expect: (p in seats by count(p.hand)) == [7, 7, 7]

  picks are secret until all are made, and the rest go left:
    covers: [HR-02, HR-03]
    given:
      phase: picking
      zones:
        hand[0]: [Primrose, Old Oak, Old Oak]
        hand[1]: [Wren, Hazel, Hazel]
        hand[2]: [Magpie, Rowan, Rowan]
    steps:
      - move: pick Primrose
      - {seat: 1, hidden: [Primrose]}
      - move: [pick Wren, pick Magpie]
      - expect: (p in seats by p.points) == [0, 1, 2]
      - {seat: 0, legal: [pick Rowan]}

  in the second season hands go right, and the last card is left over:
    covers: [HR-03, HR-04, HR-05]
    given:
      phase: picking
      counters: {seasons_past: 1}
      zones:
        hand[0]: [Hawthorn, Old Oak, Old Oak]
        hand[1]: [Thrush, Hazel, Hazel]
        hand[2]: [Caterpillar, Rowan, Rowan]
    steps:
      - move: [pick Hawthorn, pick Thrush, pick Caterpillar, pick Hazel, pick Rowan, pick Old Oak]
      - expect: [count(discards) == 3, "(p in seats by p.points) == [1, 4, 0]"]

  the harvest:
    covers: [HR-06, HR-07]
    given:
      phase: harvest
      zones:
        tableau[0]: [Primrose, Foxglove, Campion, Bindweed, Hazel, Thrush, Stag Beetle]
        tableau[1]: [Primrose, Foxglove, Foxglove, Campion, Old Oak, Rowan, Caterpillar, Bumblebee]
        tableau[2]: [Caterpillar, Wren, Hazel]
    steps:
      - expect: ["(p in seats by p.points) == [10 + 3 + 1, 8 + 7 + 5, 0]", "winners == [seat(1)]"]

  the rules:
    snapshot: rules
