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
  a second Land sends the first to the graveyard:
    covers: [DX-43, DX-44, DX-R37]
    given:
      zones:
        hand[0]: [Ashen Caldera, Shifting Shoals]
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[1, 1]: [Tide Newt]
    steps:
      - move: play Ashen Caldera
      - skip: pass
      - expect:
          - card("Cinder Pup").red == 4
          - card("Cinder Pup").blue == 2
          - card("Tide Newt").red == 3
      - move: play Shifting Shoals
      - skip: pass
      - expect:
          - count(land_zone[0]) == 1
          - card("Ashen Caldera") in graveyard[0]
          - card("Cinder Pup").red == 3

  each player has a Land of their own:
    covers: [DX-R37b]
    given:
      zones:
        hand[0]: [Ashen Caldera, Shifting Shoals]
        land_zone[1]: [Shifting Shoals]
    steps:
      - move: play Ashen Caldera
      - skip: pass
      - expect: count(land_zone) == 2
      - move: play Shifting Shoals
      - expect: count(land_zone[0]) == 1 and count(land_zone[1]) == 1

  an Equip raises battle stats:
    covers: [DX-45]
    given:
      zones:
        hand[0]: [Iron Claws]
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[1, 1]: [Gate Tortoise]
    steps:
      - move: equip Iron Claws to Cinder Pup in column 1
      - skip: pass
      - move: attack Gate Tortoise in column 1 with Cinder Pup using Red
      - skip: pass
      - expect:
          - card("Gate Tortoise") in bench_zone[1, 1]
          - card("Cinder Pup").red == 5

  an Equip grants an effect alone:
    covers: [DX-46]
    given:
      zones:
        hand[0]: [Prism Lens]
        battle_zone[0, 1]: [Moss Hopper]
        battle_zone[1, 1]: [Tide Newt]
    steps:
      - refused: attack Tide Newt in column 1 with Moss Hopper using Blue
        by: attack-with-battle-color
      - move: equip Prism Lens to Moss Hopper in column 1
      - skip: pass
      - move: attack Tide Newt in column 1 with Moss Hopper using Blue
      - skip: pass
      - expect: card("Tide Newt") in bench_zone[1, 1]

  an Equip grants a bonus and an effect together:
    covers: [DX-45, DX-46]
    given:
      zones:
        battle_zone[0, 1]: [{name: Tide Newt, equips: [Dredge Hook]}]
        battle_zone[1, 1]: [Moss Hopper]
    steps:
      - move: attack Moss Hopper in column 1 with Tide Newt using Blue
      - skip: pass
      - expect:
          - card("Moss Hopper") in bench_zone[1, 1]
          - count(graveyard[1]) == 3

  an Equip needs a monster that is face up and not covered:
    covers: [DX-R38]
    given:
      zones:
        battle_zone[1, 1]: [Gale Kite]
        hand[0]: [Iron Claws]
        bench_zone[0, 1]: [{name: Cinder Pup, zoned: true}]
        bench_zone[0, 2]: [Moss Hopper, Tide Newt]
    steps:
      - refused: equip Iron Claws to Cinder Pup in column 1
        by: equip-face-up-monsters
      - refused: equip Iron Claws to Moss Hopper in column 2
        by: equip-face-up-monsters
      - refused: equip Iron Claws to Gale Kite in column 1
        by: equip-own-monsters
      - move: equip Iron Claws to Tide Newt in column 2
      - skip: pass
      - expect: card("Tide Newt").red == 5

  an Equip rests while its monster is Zoned:
    covers: [DX-R39b]
    given:
      zones:
        bench_zone[0, 1]: [{name: Cinder Pup, zoned: true, equips: [Iron Claws]}]
    steps:
      - expect: card("Cinder Pup").red == 3
      - do: unzone(card("Cinder Pup"))
      - expect: card("Cinder Pup").red == 5

  a Zoned Land or Equip stays where it is and does nothing:
    covers: [DX-34, DX-37, DX-R17]
    given:
      zones:
        hand[0]: [Rust and Ruin, Rust and Ruin]
        battle_zone[1, 1]: [{name: Cinder Pup, equips: [Iron Claws]}]
        land_zone[1]: [Ashen Caldera]
    steps:
      - expect: card("Cinder Pup").red == 6
      - move: cast Rust and Ruin
      - legal: [target Ashen Caldera, target Iron Claws]
      - move: target Ashen Caldera
      - skip: pass
      - expect:
          - card("Ashen Caldera").zoned
          - card("Ashen Caldera") in land_zone[1]
          - card("Cinder Pup").red == 5
      - move: cast Rust and Ruin
      - move: target Iron Claws
      - skip: pass
      - expect:
          - card("Iron Claws") in equips
          - card("Cinder Pup").red == 3

  a Zoned Land is replaced, even by one of its name, and a Zoned Equip follows its monster:
    covers: [DX-R17b]
    given:
      zones:
        hand[0]: [Ashen Caldera]
        land_zone[0]: [{name: Ashen Caldera, zoned: true}]
        battle_zone[0, 1]: [{name: Cinder Pup, equips: [{name: Iron Claws, zoned: true}]}]
    steps:
      - move: [play Ashen Caldera, slide Cinder Pup from column 1 to 2]
      - expect:
          - only(graveyard[0]).name == "Ashen Caldera" and card("Cinder Pup").red == 4
          - card("Iron Claws").equipped_monster in battle_zone[0, 2]

  Spells, Lands and Equips cost nothing, and one turn has room for several of each:
    covers: [DX-R35c]
    given:
      zones:
        hand[0]: [Battle Surge, Battle Surge, Shifting Shoals, Ashen Caldera, Iron Claws, Iron Claws]
        battle_zone[0, 1]: [Cinder Pup]
    steps:
      - move: [cast Battle Surge, target Cinder Pup, pass, cast Battle Surge, target Cinder Pup, pass]
      - move: [play Shifting Shoals, play Ashen Caldera]
      - move: [equip Iron Claws to Cinder Pup in column 1, equip Iron Claws to Cinder Pup in column 1]
      - expect: card("Cinder Pup").red == 3 + 3 + 3 + 1 + 2 + 2 and count(hand[0]) == 1
