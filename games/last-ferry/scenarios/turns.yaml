game: last-ferry
scenarios:
  each player has ten cards, and five of the reserve are on sale:
    covers: [LF-01]
    steps:
      - expect:
          - (p in seats by count(p.hand)) == [5, 5]
          - count(c in hand[1] + deck[1] where c.name == "Foot Toll") == 6
          - count(deck[1]) == 5 and count(row) == 5

  a bought card goes to the discards, and comes round when the deck runs out:
    covers: [LF-02, LF-03, LF-04, LF-05]
    given:
      phase: turn
      zones:
        hand[0]: [Coach Toll, Cart Toll]
        deck[0]: [Pedlar, Pedlar]
        row: [Purser, Duchess, Pilot, Barge, Tout]
    steps:
      - move: [play Coach Toll, play Cart Toll]
      - {refused: buy Duchess, by: buy}
      - move: buy Purser
      - expect: ["coins[0] == 1", 'only(discards[0]).name == "Purser"', count(row) == 5]
      - move: end turn
      - expect: ["coins[0] == 0", "count(hand[0]) == 5", 'any(c in hand[0] where c.name == "Purser")']

  fares count once they are across, and a Passenger left behind costs 1:
    covers: [LF-06, LF-07]
    settings: {days: 1}
    given:
      phase: turn
      zones:
        hand[0]: [Skiff, Duchess, Pedlar]
      counters: {"tips[1]": 3}
    steps:
      - {refused: play Duchess, by: passengers-wait}
      - move: [play Skiff, accept, ferry Duchess, end turn, end turn]
      - expect: ["(p in seats by p.score) == [8, 3]", "winners == [seat(0)]"]

  the rules:
    snapshot: rules
