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
  a level 1 monster enters any empty Battle Zone for free, as often as there is room:
    covers: [DX-14, DX-16, DX-22, DX-R1, DX-R9]
    given:
      zones:
        hand[0]: [Cinder Pup, Moss Hopper, Tide Newt, Puffcap]
    steps:
      - move: summon Cinder Pup in column 2
      - skip: pass
      - refused: summon Moss Hopper in column 2
        by: summon-into-empty-zone
      - move: summon Moss Hopper in column 1
      - skip: pass
      - move: summon Tide Newt in column 3
      - skip: pass
      - expect:
          - card("Cinder Pup") in battle_zone[0, 2]
          - count(battle_zone) == 3
          - count(bench_zone) == 0
      - refused: summon Puffcap in column 1
        by: summon-into-empty-zone

  a level 2 monster Benches a level 1 and takes its place:
    covers: [DX-17, DX-18, DX-21, DX-30]
    given:
      zones:
        hand[0]: [Blaze Hound]
        battle_zone[0, 2]: [Cinder Pup]
    steps:
      - refused: summon Blaze Hound in column 1
        by: summoning-cost
      - move: bench summon Blaze Hound over Cinder Pup in column 2
      - skip: pass
      - expect:
          - card("Blaze Hound") in battle_zone[0, 2]
          - card("Cinder Pup") in bench_zone[0, 2]
          - not card("Cinder Pup").zoned

  a level 3 needs a level 2, and a level 4 a level 3:
    covers: [DX-15, DX-19, DX-20, DX-32, DX-R10, DX-R15]
    given:
      zones:
        hand[0]: [Twinfang Tiger, Sunforge Dragon]
        battle_zone[0, 1]: [Blaze Hound]
        battle_zone[0, 2]: [Cinder Pup]
        bench_zone[0, 3]: [Reef Lancer]
    steps:
      - refused: bench summon Twinfang Tiger over Cinder Pup in column 2
        by: one-level-lower
      - refused: bench summon Sunforge Dragon over Blaze Hound in column 1
        by: one-level-lower
      - refused: bench summon Twinfang Tiger over Reef Lancer in column 3
        by: bench-from-battle-zone
      - move: bench summon Twinfang Tiger over Blaze Hound in column 1
      - skip: pass
      - move: bench summon Sunforge Dragon over Twinfang Tiger in column 1
      - skip: pass
      - expect:
          - card("Sunforge Dragon") in battle_zone[0, 1]
          - top(bench_zone[0, 1]).name == "Twinfang Tiger"
          - count(bench_zone[0, 1]) == 2
          - Level == [1, 2, 3, 4]

  a monster Special Summons itself from the hand:
    covers: [DX-24]
    given:
      zones:
        hand[0]: [Ember Stray, Cinder Pup]
    steps:
      - refused: activate Ember Stray
        by: activate
      - move: summon Cinder Pup in column 1
      - skip: pass
      - move: activate Ember Stray
      - skip: pass
      - legal: [summon in column 2, summon in column 3]
      - move: summon in column 3
      - skip: pass
      - expect:
          - card("Ember Stray") in battle_zone[0, 3]
          - count(hand[0]) == 2

  a level 2 monster comes from the deck with nothing Benched, and the deck stays hidden:
    covers: [DX-23, DX-25, DX-R12c]
    given:
      zones:
        hand[0]: [Rallying Horn]
        deck[0]: [Blaze Hound, Twinfang Tiger, Cinder Pup, Hush, Drowned Archive]
    steps:
      - move: cast Rallying Horn
      - skip: pass
      - legal: [take Blaze Hound, take Cinder Pup]
      - move: take Blaze Hound
      - move: summon in column 2
      - skip: pass
      - expect:
          - card("Blaze Hound") in battle_zone[0, 2]
          - count(bench_zone) == 0
          - count(deck[0]) == 3
      - hidden: [Twinfang Tiger]
        seat: 0
      - hidden: [Twinfang Tiger]
        seat: 1

  a level 4 monster comes from the graveyard:
    covers: [DX-23, DX-26, DX-R12]
    given:
      zones:
        hand[0]: [Second Dawn]
        graveyard[0]: [Glacier Leviathan, Hush]
        graveyard[1]: [Cinder Pup]
    steps:
      - move: cast Second Dawn
      - legal: [target Glacier Leviathan]
      - move: target Glacier Leviathan
      - skip: pass
      - move: summon in column 1
      - skip: pass
      - expect: card("Glacier Leviathan") in battle_zone[0, 1]
      - expect: count(bench_zone) == 0

  a banished monster comes back from the banish zone:
    covers: [DX-27, DX-R14]
    given:
      zones:
        hand[0]: [Cast Adrift, Rift Gate]
        battle_zone[0, 1]: [Barrow Wyrm]
    steps:
      - move: cast Cast Adrift
      - move: target Barrow Wyrm
      - skip: pass
      - expect: card("Barrow Wyrm") in banish_zone[0]
      - sees: [Barrow Wyrm]
        seat: 1
      - move: cast Rift Gate
      - move: target Barrow Wyrm
      - skip: pass
      - move: summon in column 2
      - skip: pass
      - expect:
          - card("Barrow Wyrm") in battle_zone[0, 2]
          - count(graveyard[1]) == 1

  a Special Summon needs an empty Battle Zone, and a monster off the field:
    covers: [DX-R12b]
    given:
      zones:
        hand[0]: [Second Dawn]
        graveyard[0]: [Blaze Hound]
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[0, 2]: [Moss Hopper]
        battle_zone[0, 3]: [Tide Newt]
        bench_zone[1, 1]: [Puffcap]
    steps:
      - refused: cast Second Dawn
        by: spells-need-targets
      - do: special_summon(seat(0), card("Blaze Hound"))
      - do: special_summon(seat(1), card("Puffcap"))
      - expect:
          - card("Blaze Hound") in graveyard[0]
          - card("Puffcap") in bench_zone[1, 1]

  Unzoning turns a monster face up where it lies, and is a Special Summon:
    covers: [DX-28, DX-29, DX-R13]
    given:
      zones:
        hand[0]: [Wake the Sleeper]
        battle_zone[0, 1]: [Cinder Pup]
        bench_zone[0, 1]: [{name: Barrow Wyrm, zoned: true}, Tide Newt]
    steps:
      - move: cast Wake the Sleeper
      - legal: [target Barrow Wyrm]
      - move: target Barrow Wyrm
      - skip: pass
      - expect:
          - not card("Barrow Wyrm").zoned
          - bottom(bench_zone[0, 1]).name == "Barrow Wyrm"
          - count(graveyard[1]) == 3
          - card("Barrow Wyrm").blue == 9

  a face-up monster cannot be Unzoned:
    covers: [DX-R13b]
    given:
      zones:
        bench_zone[0, 1]: [Barrow Wyrm]
    steps:
      - do: unzone(card("Barrow Wyrm"))
      - skip: pass
      - expect: count(graveyard[1]) == 0

  a Bench Summon is not a Special Summon:
    covers: [DX-R12e]
    given:
      zones:
        hand[0]: [Barrow Wyrm]
        battle_zone[0, 1]: [Reef Lancer]
    steps:
      - move: bench summon Barrow Wyrm over Reef Lancer in column 1
      - skip: pass
      - expect: count(graveyard[1]) == 0

  a Special Summon takes only a monster, and none from the field:
    covers: [DX-R12d]
    given:
      zones:
        graveyard[0]: [Cinder Pup, Tripwire]
        bench_zone[0, 1]: [Tide Newt]
    steps:
      - expect:
          - can special_summon(seat(0), card("Cinder Pup"))
          - not can special_summon(seat(0), card("Tripwire"))
          - not can special_summon(seat(0), card("Tide Newt"))

  Unzoning needs no empty Battle Zone:
    covers: [DX-R13c]
    given:
      zones:
        hand[0]: [Wake the Sleeper]
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[0, 2]: [Moss Hopper]
        battle_zone[0, 3]: [Tide Newt]
        bench_zone[0, 1]: [{name: Gale Kite, zoned: true}]
    steps:
      - move: [cast Wake the Sleeper, target Gale Kite]
      - skip: pass
      - expect: not card("Gale Kite").zoned
