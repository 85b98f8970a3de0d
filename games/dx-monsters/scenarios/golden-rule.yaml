game: dx-monsters
with: [fixtures/rule-breakers.yaml]
given:
  phase: turn
  active: 0
  zones:    # cards that cannot be played in these positions
    deck[0]: [Drowned Archive, Drowned Archive, Drowned Archive, Drowned Archive]
    deck[1]: [Drowned Archive, Drowned Archive, Drowned Archive, Drowned Archive]
    shields[0]: [Rift Gate, Rift Gate, Rift Gate]
    shields[1]: [Rift Gate, Rift Gate, Rift Gate]
scenarios:
  monsters that cannot attack make no Direct Attack:
    covers: [DX-74b]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[0, 2]: [Moss Hopper]
        battle_zone[0, 3]: [Tide Newt]
        land_zone[1]: [Truce Field]
    steps:
      - refused: direct attack
        by: direct-attack-needs-every-attack
      - do: banish(card("Truce Field"))
      - move: direct attack
      - skip: pass
      - expect: count(shields[1]) == 2

  monsters that cannot be attacked still make a Direct Attack, and do not stop one:
    covers: [DX-R33d]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[0, 2]: [Moss Hopper]
        battle_zone[0, 3]: [Tide Newt]
        land_zone[0]: [High Walls]
    steps:
      - expect: can direct_attack
      - do: |
          move card("High Walls") to land_zone[1]
          create "Puffcap" in battle_zone[1, 1]
      - refused: attack Puffcap in column 1 with Cinder Pup using Red
        by: High Walls
      - do: banish(battle_zone[1, 1])
      - move: direct attack
      - skip: pass
      - expect: count(shields[1]) == 2

  monsters that may attack again make a second Direct Attack:
    covers: [DX-R43]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[0, 2]: [Moss Hopper]
        battle_zone[0, 3]: [Tide Newt]
        land_zone[0]: [Second Wind]
    steps:
      - move: direct attack
      - skip: pass
      - move: direct attack
      - skip: pass
      - expect: count(shields[1]) == 1

  a Direct Attack that a card lets past a face-up monster lands:
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[0, 2]: [Moss Hopper]
        battle_zone[0, 3]: [Tide Newt]
        battle_zone[1, 1]: [Gate Tortoise]
        land_zone[0]: [Secret Path]
    steps:
      - move: direct attack
      - skip: pass
      - expect: count(shields[1]) == 2

  an attack that a card lets past the front monster lands:
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[1, 1]: [Gate Tortoise]
        bench_zone[1, 1]: [Moss Hopper]
        land_zone[0]: [Sniper's Perch]
    steps:
      - move: attack Moss Hopper in column 1 with Cinder Pup using Red
      - skip: pass
      - expect: card("Moss Hopper").zoned

  a card that lets benched monsters attack does not wake Zoned ones:
    covers: [DX-R26c]
    given:
      zones:
        bench_zone[0, 1]: [{name: Blaze Hound, zoned: true}, Cinder Pup]
        battle_zone[1, 1]: [Moss Hopper]
        land_zone[0]: [Trenches]
    steps:
      - refused: attack Moss Hopper in column 1 with Blaze Hound using Red
        by: zoned-monsters-do-not-attack
      - move: attack Moss Hopper in column 1 with Cinder Pup using Red
      - skip: pass
      - expect: card("Moss Hopper") in bench_zone[1, 1]

  a player who cannot summon cannot Bench Summon, and may Special Summon:
    covers: [DX-17b]
    given:
      zones:
        hand[0]: [Blaze Hound, Ember Stray]
        battle_zone[0, 1]: [Cinder Pup]
        land_zone[1]: [Barred Gate]
    steps:
      - refused: bench summon Blaze Hound over Cinder Pup in column 1
        by: bench-summon-is-a-summon
      - move: [activate Ember Stray, pass, summon in column 2]
      - expect: card("Ember Stray") in battle_zone[0, 2]

  a player who cannot Special Summon cannot Unzone:
    covers: [DX-29b]
    given:
      zones:
        hand[0]: [Wake the Sleeper, Second Dawn]
        graveyard[0]: [Tide Newt]
        bench_zone[0, 1]: [{name: Cinder Pup, zoned: true}]
        land_zone[1]: [Sealed Rift]
    steps:
      - refused: cast Second Dawn
        by: spells-need-targets
      - move: [cast Wake the Sleeper, target Cinder Pup]
      - skip: pass
      - expect: card("Cinder Pup").zoned

  a card that forbids the arrival forbids every kind of summon:
    given:
      zones:
        hand[0]: [Tide Newt, Blaze Hound]
        battle_zone[0, 1]: [Cinder Pup]
        bench_zone[0, 2]: [{name: Moss Hopper, zoned: true}]
        land_zone[1]: [Empty Stage]
    steps:
      - refused: summon Tide Newt in column 2
        by: no-arrival-no-summon
      - refused: bench summon Blaze Hound over Cinder Pup in column 1
        by: bench-summon-is-a-summon
      - expect:
          - not can special_summon(seat(0), card("Tide Newt"))
          - not can unzone(card("Moss Hopper"))

  a benched monster that a card lets pay for a Bench Summon is Zoned, and needs room in front:
    given:
      zones:
        hand[0]: [Blaze Hound]
        bench_zone[0, 1]: [Cinder Pup]
        battle_zone[0, 2]: [Grove Seer]
        bench_zone[0, 2]: [Tide Newt]
        bench_zone[0, 3]: [{name: Moss Hopper, zoned: true}]
        land_zone[0]: [Reserve Camp]
    steps:
      - refused: bench summon Blaze Hound over Tide Newt in column 2
        by: bench_summon
      - refused: bench summon Blaze Hound over Moss Hopper in column 3
        by: bench_summon
      - move: bench summon Blaze Hound over Cinder Pup in column 1
      - expect: card("Cinder Pup").zoned and card("Blaze Hound") in battle_zone[0, 1]

  a Bench Summon takes the place of a monster that a card sends elsewhere:
    given:
      zones:
        hand[0]: [Blaze Hound]
        battle_zone[0, 2]: [Cinder Pup]
        land_zone[0]: [Thin Ice]
    steps:
      - move: bench summon Blaze Hound over Cinder Pup in column 2
      - expect: card("Cinder Pup") in banish_zone[0] and card("Blaze Hound") in battle_zone[0, 2]

  a card lets a Spell Special Summon into a full row:
    given:
      zones:
        hand[0]: [Second Dawn]
        graveyard[0]: [Blaze Hound]
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[0, 2]: [Moss Hopper]
        battle_zone[0, 3]: [Tide Newt]
        land_zone[0]: [Crowded Hall]
    steps:
      - move: [cast Second Dawn, target Blaze Hound, pass, summon in column 2]
      - expect: card("Blaze Hound") in battle_zone[0, 2]

  a monster that cannot slide is not slid by a Spell:
    given:
      zones:
        hand[0]: [Sidestep]
        battle_zone[0, 1]: [Cinder Pup]
        land_zone[1]: [Tar Pit]
    steps:
      - refused: cast Sidestep
        by: spells-need-targets

  a monster that cannot be moved has none of the four moves:
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[0, 2]: [Moss Hopper]
        bench_zone[0, 1]: [Gale Kite, {name: Tide Newt, zoned: true}]
        bench_zone[0, 3]: [Puffcap]
        land_zone[1]: [Deep Roots]
    steps:
      - legal: [end turn]
      - do: move card("Cinder Pup") to battle_zone[0, 3]
      - legal: [end turn]

  a card lets Zoned monsters use the move:
    given:
      zones:
        bench_zone[0, 1]: [{name: Cinder Pup, zoned: true}, {name: Tide Newt, zoned: true}]
        land_zone[0]: [Sleepwalk]
    steps:
      - move: uncover Cinder Pup in column 1
      - do: moves_made = 0
      - move: bring back Cinder Pup in column 1
      - expect: card("Cinder Pup") in battle_zone[0, 1]

  a card that lets Zoned cards be moved lets them use the move too:
    given:
      zones:
        bench_zone[0, 1]: [{name: Cinder Pup, zoned: true}]
        land_zone[0]: [Landslide]
    steps:
      - move: bring back Cinder Pup in column 1
      - expect: card("Cinder Pup") in battle_zone[0, 1]

  cards that cannot be sent to the graveyard are not milled, replaced or broken:
    covers: [DX-R52]
    given:
      zones:
        hand[0]: [Blaze Hound, Shifting Shoals]
        battle_zone[0, 1]: [Cinder Pup]
        bench_zone[0, 1]: [Tide Newt, Moss Hopper]
        land_zone[0]: [Ashen Caldera]
        land_zone[1]: [Closed Crypt]
    steps:
      - do: mill(seat(0), 2)
      - expect: count(deck[0]) == 3
      - refused: play Shifting Shoals
        by: old-land-must-leave
      - move: bench summon Blaze Hound over Cinder Pup in column 1
      - expect: count(bench_zone[0, 1]) == 3 and count(shields[0]) == 3
      - do: banish(card("Closed Crypt"))
      - expect: count(bench_zone[0, 1]) == 0 and count(shields[0]) == 2

  where two Lands are allowed, only a third needs the oldest to go to the graveyard:
    settings: {max_lands: 2}
    given:
      zones:
        hand[0]: [Shifting Shoals, Shifting Shoals]
        land_zone[0]: [Ashen Caldera]
        land_zone[1]: [Closed Crypt]
    steps:
      - move: play Shifting Shoals
      - expect: count(land_zone[0]) == 2
      - refused: play Shifting Shoals
        by: old-land-must-leave
      - do: banish(card("Closed Crypt"))
      - move: play Shifting Shoals
      - expect: count(land_zone[0]) == 2 and card("Ashen Caldera") in graveyard[0]

  a card lets a Normal Spell be cast in the opponent's turn, though not as an answer:
    given:
      zones:
        hand[0]: [Undertow]
        hand[1]: [Field Notes, Field Notes]
        land_zone[1]: [Night Market]
    steps:
      - {seat: 1, move: cast Field Notes}
      - move: [pass, pass]
      - expect: count(hand[1]) == 3 and active == seat(0)
      - move: [pass, cast Undertow]
      - refused: cast Field Notes
        by: normal-spells-cannot-respond
        seat: 1

  a card lets a Spell be cast from the graveyard:
    given:
      zones:
        graveyard[0]: [Field Notes]
        land_zone[0]: [Echo Chamber]
    steps:
      - move: cast Field Notes
      - skip: pass
      - expect: count(hand[0]) == 3

  a card lets a player with no hand activate an effect in the opponent's turn, and then summon:
    given:
      zones:
        deck[1]: [Cinder Pup]
        battle_zone[1, 1]: [Grove Seer]
        shields[1]: [Rift Gate]
        land_zone[1]: [Watchtower]
    steps:
      - {seat: 1, legal: [activate Grove Seer, pass]}
      - move: [activate Grove Seer, pass, summon Cinder Pup in column 2]
      - expect: card("Cinder Pup") in battle_zone[1, 2] and active == seat(0)

  a Quick Spell's effect may summon in the opponent's turn:
    given:
      zones:
        hand[1]: [Ambush, Cinder Pup]
    steps:
      - move: [cast Ambush, pass, pass, summon Cinder Pup in column 2]
      - expect: card("Cinder Pup") in battle_zone[1, 2] and active == seat(0)

  a card lets an Equip go on an enemy monster:
    given:
      zones:
        hand[0]: [Iron Claws]
        battle_zone[1, 1]: [Cinder Pup]
        land_zone[0]: [Open Armory]
    steps:
      - move: equip Iron Claws to Cinder Pup in column 1
      - expect: card("Cinder Pup").red == 5
