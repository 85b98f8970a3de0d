game: president
scenarios:
  the whole deck is dealt, from the first player:
    covers: [PR-01]
    steps:
      - expect: (p in seats by count(p.hand)) == [11, 11, 10, 10, 10]

  the rules:
    snapshot: rules
