# Troll, Unicorn and Wyrm.
game: colossal-arena
players: 3
given:
  phase: playing
  active: 0
  counters:
    opener: 0
    current_row: 2
    slot[1, Troll]: 0
    slot[1, Unicorn]: 0
    slot[1, Wyrm]: 0
  zones:
    arena: [Amazon, Colossus, Magus, Titan, Troll, Unicorn, Wyrm]
    fallen: [Cyclops]
    deck: [Titan 0, Titan 1, Titan 2, Titan 3, Titan 4, Titan 5, Titan 6, Titan 7, Titan 8, Titan 9, Titan 10,
           Colossus 0, Colossus 1, Colossus 2, Colossus 3, Colossus 4, Colossus 5, Colossus 6, Colossus 7, Colossus 8, Colossus 9, Colossus 10]
scenarios:
  the Troll picks up a visible Troll card from an earlier row:
    covers: [CA-94]
    given:
      zones:
        pile[1, Troll]: [Troll 4, Troll 10]
        pile[1, Wyrm]: [Wyrm 8]
        hand[0]: [Troll 2]
    steps:
      - move: [play Troll 2, use the power of Troll]
      - legal: [pick up Troll 10]
      - move: pick up Troll 10
      - expect: card("Troll 10") in hand[0]
  the Troll cannot pick up a spectator:
    covers: [CA-R35]
    given:
      zones:
        pile[1, Troll]: [Troll 4, Spectator 10]
        hand[0]: [Troll 2]
    steps:
      - move: play Troll 2
      - expect: active == seat(1)
  the Unicorn swaps the Wyrm's 4 for the 8 of the row before, which gives no power:
    covers: [CA-73, CA-95, CA-96, CA-R29]
    given:
      zones:
        pile[1, Wyrm]: [Wyrm 8]
        pile[2, Wyrm]: [Wyrm 0, Wyrm 4]
        pile[1, Unicorn]: [Unicorn 9]
        pile[1, Troll]: [Spectator 3]
        pile[2, Troll]: [Troll 1]
        hand[0]: [Unicorn 2]
    steps:
      - move: [play Unicorn 2, use the power of Unicorn]
      - legal: [swap Wyrm 8, swap Wyrm 4, swap Unicorn 9, swap Unicorn 2]
      - move: swap Wyrm 4
      - legal: [swap with Wyrm 8]
      - move: swap with Wyrm 8
      - expect: [Wyrm.combat_value == 8, "top(pile[1, Wyrm]).strength == 4", active == seat(1)]
      - {seat: 1, hidden: [Wyrm 0]}
  the Unicorn swaps between two finished rows:
    covers: [CA-R29a]
    given:
      counters: {current_row: 3}
      zones:
        pile[1, Wyrm]: [Wyrm 8]
        pile[2, Wyrm]: [Wyrm 4]
        hand[0]: [Unicorn 2]
    steps:
      - move: [play Unicorn 2, use the power of Unicorn, swap Wyrm 8, swap with Wyrm 4]
      - expect: ["top(pile[1, Wyrm]).strength == 4", "top(pile[2, Wyrm]).strength == 8"]
  the Wyrm burns another creature's top card in the current row, and uncovers the one beneath:
    covers: [CA-73, CA-97, CA-98]
    given:
      zones:
        pile[1, Troll]: [Troll 8]
        pile[2, Troll]: [Troll 1, Spectator 10]
        pile[2, Magus]: [Magus 6]
        hand[0]: [Wyrm 2]
    steps:
      - move: [play Wyrm 2, use the power of Wyrm]
      - legal: [discard Spectator 10, discard Magus 6]
      - {seat: 0, hidden: [Troll 1]}
      - move: discard Spectator 10
      - expect: [Troll.combat_value == 1, 'card("Spectator 10") in discards', active == seat(1)]
