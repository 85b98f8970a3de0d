# The rules of Hedgerow, a clause at a time. Scenarios name these under `covers`.
clauses:
  HR-01: {says: "Each season, each player is dealt seven cards.", rules: [drafting]}
  HR-02: {says: "Everyone picks in secret, and then the picks take effect.", rules: [secret_picks, picks-take-effect]}
  HR-03: {says: "Hands go left, except in the second season.", rules: [passing, passes_left]}
  HR-04: {says: "The last card of each hand is discarded.", rules: [tidying, leftovers]}
  HR-05: {says: "After each season, the most Birds score 4.", rules: [dawn-chorus]}
  HR-06: {says: "At the harvest, the most Trees score 8, and four different Flowers 10.", rules: [canopy, posy]}
  HR-07: {says: "The most points win.", rules: [finish]}
