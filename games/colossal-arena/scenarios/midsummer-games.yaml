game: colossal-arena
with: [midsummer-games]
players: 3
scenarios:
  the four headline creatures always fight:
    steps:
      - expect: ["all(c in [Amazon, Ettin, Seraphim, Wyrm] where c in living)", count(arena) == 8]
  the Amazon draws by a die:
    given:
      phase: playing
      rolls: [4]
      counters:
        opener: 0
        slot[1, Amazon]: 0
      zones:
        arena: [Amazon, Colossus, Cyclops, Magus, Titan, Troll, Unicorn, Wyrm]
        deck: [Titan 0, Titan 1, Titan 2, Titan 3, Titan 4]
        hand[0]: [Amazon 2, Wyrm 0, Wyrm 1, Wyrm 2, Wyrm 3, Wyrm 4, Wyrm 5, Wyrm 6]
    steps:
      - move: [play Amazon 2, use the power of Amazon]
      - expect: count(hand[0]) == 11
  the backer of an eliminated creature takes back a bet:
    given:
      phase: elimination
      counters:
        opener: 0
        current_row: 4
        slot[1, Troll]: 2
        tokens[2]: 4
        slot[2, Troll]: 1
        tokens[1]: 4
      zones:
        arena: [Amazon, Titan, Troll, Unicorn, Wyrm]
        fallen: [Cyclops, Magus, Colossus]
        pile[4, Amazon]: [Amazon 7]
        pile[4, Titan]: [Titan 5]
        pile[4, Troll]: [Troll 3]
        pile[4, Unicorn]: [Unicorn 8]
        pile[4, Wyrm]: [Wyrm 9]
    steps:
      - {seat: 2, move: take back the bet on Troll in row 1}
      - expect: ["tokens[2] == 5", "tokens[1] == 4", active == seat(1), current_row == 5]
