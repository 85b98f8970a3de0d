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
  a monster slides to an empty adjacent Battle Zone:
    covers: [DX-52, DX-R21]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        bench_zone[0, 1]: [Tide Newt]
    steps:
      - refused: slide Cinder Pup from column 1 to 3
        by: slide-to-adjacent-zone
      - move: slide Cinder Pup from column 1 to 2
      - skip: pass
      - expect:
          - card("Cinder Pup") in battle_zone[0, 2]
          - card("Tide Newt") in bench_zone[0, 1]

  two adjacent monsters swap:
    covers: [DX-53, DX-R21b]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[0, 2]: [Moss Hopper]
        battle_zone[0, 3]: [Tide Newt]
    steps:
      - refused: slide Cinder Pup from column 1 to 2
        by: slide-to-empty-zone
      - refused: swap columns 1 and 3
        by: swap-adjacent-monsters
      - refused: swap columns 2 and 1
        by: swap
      - move: swap columns 1 and 2
      - skip: pass
      - expect:
          - card("Cinder Pup") in battle_zone[0, 2]
          - card("Moss Hopper") in battle_zone[0, 1]

  the top monster of a stack is brought back, which is not a summon:
    covers: [DX-54, DX-R22]
    given:
      zones:
        bench_zone[0, 1]: [Cinder Pup, Silt Burrower]
        battle_zone[0, 2]: [Moss Hopper]
        bench_zone[0, 2]: [Tide Newt]
    steps:
      - refused: bring back Cinder Pup in column 1
        by: bring-back-from-top
      - refused: bring back Tide Newt in column 2
        by: bring-back-to-empty-zone
      - move: bring back Silt Burrower in column 1
      - skip: pass
      - expect:
          - card("Silt Burrower") in battle_zone[0, 1]
          - count(graveyard[1]) == 0

  a monster under a Zoned card goes to the top of its stack:
    covers: [DX-55, DX-R23]
    given:
      zones:
        bench_zone[0, 1]: [Cinder Pup, {name: Moss Hopper, zoned: true}]
        bench_zone[0, 2]: [Tide Newt, Puffcap]
    steps:
      - refused: uncover Tide Newt in column 2
        by: uncover-from-under-zoned-card
      - move: uncover Cinder Pup in column 1
      - skip: pass
      - expect:
          - top(bench_zone[0, 1]).name == "Cinder Pup"
          - card("Moss Hopper").zoned
      - refused: bring back Cinder Pup in column 1
        by: one-move-a-turn

  one move serves all of a player's monsters, and returns next turn:
    covers: [DX-51]
    given:
      zones:
        bench_zone[0, 2]: [Gale Kite, {name: Puffcap, zoned: true}]
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[0, 3]: [Moss Hopper]
        bench_zone[0, 1]: [Tide Newt]
    steps:
      - move: slide Cinder Pup from column 1 to 2
      - skip: pass
      - refused: swap columns 2 and 3
        by: one-move-a-turn
      - refused: bring back Tide Newt in column 1
        by: one-move-a-turn
      - refused: slide Cinder Pup from column 2 to 1
        by: one-move-a-turn
      - refused: uncover Gale Kite in column 2
        by: one-move-a-turn
      - move: end turn
      - skip: pass
      - move: end turn
      - skip: pass
      - move: swap columns 2 and 3
      - skip: pass
      - expect: card("Cinder Pup") in battle_zone[0, 3]

  a Land gives a second move:
    covers: [DX-R43]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        land_zone[0]: [Shifting Shoals]
    steps:
      - move: slide Cinder Pup from column 1 to 2
      - skip: pass
      - move: slide Cinder Pup from column 2 to 3
      - skip: pass
      - refused: slide Cinder Pup from column 3 to 2
        by: one-move-a-turn

  a Spell that slides a monster needs somewhere to slide it:
    covers: [DX-R36c]
    given:
      zones:
        hand[0]: [Sidestep]
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[0, 2]: [Moss Hopper]
    steps:
      - move: cast Sidestep
      - legal: [target Moss Hopper]

  a slide by effect does not use the move:
    covers: [DX-R24]
    given:
      zones:
        hand[0]: [Sidestep]
        battle_zone[0, 1]: [Cinder Pup]
    steps:
      - move: cast Sidestep
      - move: target Cinder Pup
      - skip: pass
      - move: slide to column 2
      - skip: pass
      - move: slide Cinder Pup from column 2 to 3
      - skip: pass
      - expect: card("Cinder Pup") in battle_zone[0, 3] and moves_made == 1

  a swap needs two monsters:
    covers: [DX-R21c]
    given:
      zones:
        battle_zone[0, 2]: [Cinder Pup]
    steps:
      - {refused: swap columns 1 and 2, by: swap-adjacent-monsters}
      - {refused: swap columns 2 and 3, by: swap-adjacent-monsters}
