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
  a full row Zones an opponent whose monsters are all Zoned, and spends every attack:
    covers: [DX-76, DX-78, DX-79, DX-R32, DX-R33]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[0, 2]: [Moss Hopper]
        battle_zone[0, 3]: [Tide Newt]
        bench_zone[1, 1]: [{name: Puffcap, zoned: true}]
        bench_zone[1, 2]: [{name: Gale Kite, zoned: true}, {name: Prism Moth, zoned: true}]
    steps:
      - move: direct attack
      - skip: pass
      - expect:
          - count(shields[1]) == 2
          - count(hand[1]) == 1
          - all(m in battle_zone where m.attacks_made == 1)
      - refused: direct attack
        by: direct-attack-needs-every-attack

  a Direct Attack needs a monster in every Battle Zone, each able to attack:
    covers: [DX-74]
    given:
      zones:
        hand[0]: [Gate Tortoise]
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[0, 2]: [Moss Hopper]
    steps:
      - refused: direct attack
        by: direct-attack-needs-full-row
      - move: summon Gate Tortoise in column 3
      - skip: pass
      - refused: direct attack
        by: direct-attack-needs-every-attack
      - do: |
          banish(card("Gate Tortoise"))
          create "Tide Newt" in battle_zone[0, 3]
      - move: direct attack

  a face-up monster stops a Direct Attack, from a Battle Zone or the bench:
    covers: [DX-75, DX-R32b, DX-R33b]
    given:
      zones:
        hand[0]: [Tripwire]
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[0, 2]: [Moss Hopper]
        battle_zone[0, 3]: [Tide Newt]
        battle_zone[1, 1]: [Silt Burrower]
    steps:
      - refused: direct attack
        by: direct-attack-needs-open-field
      - move: cast Tripwire
      - move: target Silt Burrower
      - skip: pass
      - refused: direct attack
        by: direct-attack-needs-open-field
      - move: attack Silt Burrower in column 1 with Cinder Pup using Red
      - skip: pass
      - refused: direct attack
        by: direct-attack-needs-every-attack

  a face-up monster stops a Direct Attack even from under a Zoned card:
    covers: [DX-R33c]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[0, 2]: [Moss Hopper]
        battle_zone[0, 3]: [Tide Newt]
        bench_zone[1, 1]: [Gale Kite, {name: Prism Moth, zoned: true}]
    steps:
      - refused: direct attack
        by: direct-attack-needs-open-field

  a Direct Attack fails if an attacker is Benched in response:
    covers: [DX-R32c]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[0, 2]: [Moss Hopper]
        battle_zone[0, 3]: [Tide Newt]
        hand[1]: [Tripwire]
    steps:
      - move: [pass, direct attack, cast Tripwire]
      - move: target Moss Hopper
      - skip: pass
      - expect: count(shields[1]) == 3

  a Direct Attack fails if a monster is Unzoned in response:
    covers: [DX-R32d]
    with: [fixtures/rule-breakers.yaml]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[0, 2]: [Moss Hopper]
        battle_zone[0, 3]: [Tide Newt]
        bench_zone[1, 1]: [{name: Gale Kite, zoned: true}]
        hand[1]: [Alarm Bell]
    steps:
      - move: [pass, direct attack, cast Alarm Bell, target Gale Kite]
      - skip: pass
      - expect: count(shields[1]) == 3 and not card("Gale Kite").zoned
