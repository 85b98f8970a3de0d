game: hedgerow
given:
  phase: picking
scenarios:
  sets of flowers:
    given:
      zones:
        tableau[0]: [Foxglove, Foxglove, Bumblebee]
        tableau[1]: [Dog Rose]
        tableau[2]: [Primrose, Primrose, Dog Rose]
        hand[0]: [Foxglove, Wren, Wren]
        hand[1]: [Dog Rose, Wren, Wren]
        hand[2]: [Campion, Wren, Wren]
    steps:
      - move: [pick Foxglove, pick Dog Rose, pick Campion]
      - expect: (p in seats by p.points) == [3 + 1, 6, 3]

  bindweed, a beetle, and a jay that plants a tree:
    given:
      zones:
        deck: [Hazel]
        tableau[1]: [Primrose, Primrose, Hawthorn, Hawthorn, Hawthorn]
        tableau[2]: [Rowan]
        hand[0]: [Bindweed, Wren, Wren]
        hand[1]: [Stag Beetle, Wren, Wren]
        hand[2]: [Jay, Wren, Wren]
      counters: {"points[1]": 5}
    steps:
      - move: [pick Bindweed, pick Stag Beetle, pick Jay]
      - expect: ["(p in seats by p.points) == [0, 5 - 2 + 3, 1]", 'top(tableau[2]).name == "Hazel"']
