game: gin-rummy
scenarios:
  each player gets ten cards, and one more is turned up:
    steps:
      - expect: (p in seats by count(p.hand)) == [10, 10] and count(discards) == 1 and count(deck) == 31
