# Ettin and Seraphim.
game: colossal-arena
players: 3
given:
  phase: playing
  active: 0
  counters:
    opener: 0
    slot[1, Amazon]: 0
    slot[1, Ettin]: 0
    slot[1, Seraphim]: 0
  zones:
    arena: [Amazon, Ettin, Magus, Seraphim, Titan, Troll, Unicorn, Wyrm]
    deck: [Titan 0, Titan 1, Titan 2, Titan 3, Titan 4, Titan 5, Titan 6, Titan 7, Titan 8, Titan 9, Titan 10,
           Unicorn 0, Unicorn 1, Unicorn 2, Unicorn 3, Unicorn 4, Unicorn 5, Unicorn 6, Unicorn 7, Unicorn 8, Unicorn 9, Unicorn 10]
scenarios:
  the Ettin plays a second card, which may give another creature's power:
    covers: [CA-83, CA-R24]
    given:
      zones:
        hand[0]: [Ettin 2, Amazon 5, Prefect]
    steps:
      - move: [play Ettin 2, use the power of Ettin]
      - {seat: 0, legal: [play Amazon 5, play Prefect]}
      - move: play Amazon 5
      - legal: [use the power of Amazon, decline]
  using the Ettin with nothing to play is a pass:
    covers: [CA-R24a]
    given:
      counters: {current_row: 2}
      zones:
        fallen: [Cyclops]
        hand[0]: [Ettin 2, Cyclops 5]
    steps:
      - move: [play Ettin 2, use the power of Ettin]
      - legal: [pass]
      - move: pass
      - {seat: 1, sees: [Cyclops 5]}
  the Ettin's power works once in a turn, and again in the next:
    covers: [CA-84]
    given:
      zones:
        hand[0]: [Ettin 2, Ettin 3, Ettin 4]
        hand[1]: [Wyrm 0, Wyrm 1, Wyrm 2, Wyrm 3]
        hand[2]: [Wyrm 4, Wyrm 5, Wyrm 6, Wyrm 7]
    steps:
      - move: [play Ettin 2, use the power of Ettin, play Ettin 3]
      - expect: active == seat(1)
      - move: [no bet, play Wyrm 0, no bet, play Wyrm 4, no bet, play Ettin 4]
      - legal: [use the power of Ettin, decline]
  the Seraphim has nothing to borrow before an elimination:
    covers: [CA-R30]
    given:
      zones:
        hand[0]: [Seraphim 2]
    steps:
      - move: play Seraphim 2
      - expect: [active == seat(1), Seraphim.combat_value == 2]
  the Seraphim borrows the Troll's power to pick up a Seraphim card:
    covers: [CA-90, CA-91]
    given:
      counters: {current_row: 3}
      zones:
        arena: [Amazon, Ettin, Seraphim, Titan, Unicorn, Wyrm]
        fallen: [Troll, Magus]
        pile[1, Troll]: [Troll 0]
        pile[1, Seraphim]: [Seraphim 9]
        hand[0]: [Seraphim 2]
    steps:
      - move: [play Seraphim 2, use the power of Seraphim]
      - legal: [borrow from Troll, borrow from Magus]
      - move: borrow from Troll
      - legal: [pick up Seraphim 9]
      - move: pick up Seraphim 9
      - expect: card("Seraphim 9") in hand[0]
  the Seraphim borrows the Wyrm's power, and cannot burn its own card:
    covers: [CA-R28]
    given:
      counters: {current_row: 2}
      zones:
        arena: [Amazon, Ettin, Magus, Seraphim, Titan, Troll, Unicorn]
        fallen: [Wyrm]
        pile[2, Troll]: [Troll 7]
        hand[0]: [Seraphim 2]
    steps:
      - move: [play Seraphim 2, use the power of Seraphim, borrow from Wyrm]
      - legal: [discard Troll 7]
  the Seraphim borrows the Magus's power for this turn's discards:
    given:
      counters: {current_row: 2}
      zones:
        arena: [Amazon, Ettin, Seraphim, Titan, Troll, Unicorn, Wyrm]
        fallen: [Magus]
        hand[0]: [Seraphim 2, Wyrm 1, Magus 1]
    steps:
      - move: [play Seraphim 2, use the power of Seraphim, borrow from Magus, discard Magus 1, discard Wyrm 1, draw]
      - {seat: 1, sees: [Wyrm 1], hidden: [Magus 1]}
  the Seraphim borrows the Ettin's power only once in a turn:
    covers: [CA-R28a]
    given:
      counters: {current_row: 3}
      zones:
        arena: [Amazon, Seraphim, Titan, Troll, Unicorn, Wyrm]
        fallen: [Ettin, Magus]
        hand[0]: [Seraphim 2, Seraphim 3, Seraphim 4]
    steps:
      - move: [play Seraphim 2, use the power of Seraphim, borrow from Ettin, play Seraphim 3, use the power of Seraphim]
      - legal: [borrow from Magus]
