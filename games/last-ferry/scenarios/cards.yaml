game: last-ferry
given:
  phase: turn
  zones:
    deck[0]: [Pedlar, Pedlar, Pedlar, Pedlar, Pedlar, Cart Toll, Cart Toll, Cart Toll]
    row: [Duchess, Duchess, Bishop, Barge, Barge]
scenarios:
  tolls pay coins:
    given:
      zones: {"hand[0]": [Market Day, Wool Trader, Wool Trader]}
    steps:
      - do: |
          create "Foot Toll" in hand[0]
          create "Raft" in hand[0]
      - move: [play Foot Toll, play Market Day, play Raft, gain 1 coin]
      - expect: coins[0] == 5

  the crew and the passengers answer each crossing:
    given:
      zones: {"hand[0]": [Fiddler, Purser, Barge, Banker, Bishop]}
    steps:
      - move: [play Fiddler, play Purser, play Barge, ferry Banker, ferry Bishop]
      - expect: ["coins[0] == 1 + 1 + 2 * 2 + 3", "tips[0] == 2 + 2"]

  a drover brings a courier, who draws:
    given:
      zones: {"hand[0]": [Night Boat, Courier], "discards[0]": [Drover]}
    steps:
      - move: [play Night Boat, accept, ferry Drover]
      - move: [accept, ferry Courier]
      - expect: ["count(far_bank[0]) == 2", "count(hand[0]) == 2"]

  drawing, discarding and trashing:
    given:
      zones: {"hand[0]": [Pilot, Deckhand, Wrecker, Mail Packet]}
    steps:
      - move: [play Pilot, play Deckhand, discard Pedlar, play Wrecker, accept, trash Pedlar]
      - move: [play Mail Packet, decline]
      - expect: ["count(hand[0]) == 3 + 2 - 1 - 1 + 2", "count(removed) == 1", "coins[0] == 1"]

  a tout brings a wool trader within the innkeeper's reach:
    given:
      zones: {"hand[0]": [Tout, Innkeeper]}
    steps:
      - move: [play Tout, play Innkeeper]
      - legal: [gain Pedlar, gain Wool Trader]
      - move: gain Wool Trader
      - expect: ["count(discards[0]) == 1", 'count(c in supply where c.name == "Wool Trader") == 3']

  a toll clerk thins a full hand:
    given:
      zones: {"hand[0]": [Toll Clerk], "hand[1]": [Skiff, Skiff, Skiff, Skiff, Pilot]}
    steps:
      - move: play Toll Clerk
      - {seat: 1, move: discard Skiff}
      - expect: ["coins[0] == 2", "count(hand[1]) == 4"]
