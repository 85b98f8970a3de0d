game: leduc-poker
scenarios:
  each player antes and gets one card of the shuffled six:
    covers: [LP-01, LP-02]
    seed: 1
    steps:
      - expect:
          - (c in cards by c.rank) == [1, 1, 2, 2, 3, 3]
          - (p in seats by p.staked) == [1, 1]
          - (p in seats by count(p.hand)) == [1, 1]
          - (c in deck by c.name) != ["JS", "JH", "QS", "QH"]
