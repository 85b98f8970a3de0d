game: false-papers
scenarios:
  the deal:
    covers: [FP-01]
    steps:
      - expect:
          - (p in seats by count(p.cover)) == [2, 2, 2]
          - (p in seats by count(p.hand)) == [3, 3, 3]
          - count(handbook) == 8 and count(distinct(c in handbook by c.name)) == 8

  the rules:
    snapshot: rules
