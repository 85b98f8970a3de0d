game: dx-monsters
given:
  phase: turn
  active: 0
  zones:    # cards that cannot be played in these positions
    deck[0]: [Drowned Archive, Drowned Archive, Drowned Archive, Drowned Archive]
    deck[1]: [Drowned Archive, Drowned Archive, Drowned Archive, Drowned Archive]
    shields[0]: [Rift Gate, Rift Gate, Rift Gate]
    shields[1]: [Rift Gate, Rift Gate, Rift Gate]
scenarios:
  a turn begins with a draw, and turns alternate:
    covers: [DX-09, DX-10, DX-R7, DX-R8]
    steps:
      - expect:
          - count(hand[0]) == 1
          - count(deck[0]) == 3
          - count(hand[1]) == 0
      - move: end turn
      - skip: pass
      - expect:
          - active == seat(1)
          - count(hand[1]) == 1
          - count(hand[0]) == 1
      - move: end turn
      - skip: pass
      - expect:
          - active == seat(0)
          - count(hand[0]) == 2

  every kind of action mixes freely, also between attacks:
    covers: [DX-11, DX-12, DX-67, DX-R7b]
    given:
      zones:
        hand[0]: [Tide Newt, Field Notes, Iron Claws, Ashen Caldera]
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[0, 2]: [Grove Seer]
        battle_zone[1, 1]: [Moss Hopper]
        battle_zone[1, 2]: [Puffcap]
        battle_zone[1, 3]: [Silt Burrower]
        shields[0]: [Rift Gate]
    steps:
      - move: attack Moss Hopper in column 1 with Cinder Pup using Red
      - skip: pass
      - move: cast Field Notes
      - skip: pass
      - move: summon Tide Newt in column 3
      - skip: pass
      - move: attack Silt Burrower in column 3 with Tide Newt using Blue
      - skip: pass
      - move: swap columns 1 and 2
      - skip: pass
      - move: equip Iron Claws to Grove Seer in column 1
      - skip: pass
      - move: activate Grove Seer
      - skip: pass
      - move: play Ashen Caldera
      - skip: pass
      - move: attack Moss Hopper in column 1 with Grove Seer using Green
      - skip: pass
      - expect:
          - card("Moss Hopper").zoned
          - card("Silt Burrower") in bench_zone[1, 3]
          - active == seat(0)
          - count(deck[0]) == 0

  nobody discards, however large their hand:
    covers: [DX-13]
    given:
      zones:
        hand[0]:
          - Hush
          - Hush
          - Hush
          - Rift Gate
          - Rift Gate
          - Second Dawn
          - Second Dawn
          - Blaze Hound
          - Blaze Hound
          - Reef Lancer
          - Reef Lancer
    steps:
      - move: end turn
      - skip: pass
      - expect:
          - active == seat(1)
          - count(hand[0]) == 12

  the two hundredth action ends a turn:
    covers: [DX-R49]
    given:
      zones:
        hand[0]: [Cinder Pup]
    steps:
      - do: actions_taken = 199
      - move: summon Cinder Pup in column 1
      - skip: pass
      - expect:
          - active == seat(1)
          - card("Cinder Pup") in battle_zone[0, 1]

  the game is drawn after two hundred turns:
    covers: [DX-R49b]
    given:
      counters: {turn_number: 199}
    steps:
      - move: end turn
      - skip: pass
      - legal: []
      - expect: count(winners) == 0
