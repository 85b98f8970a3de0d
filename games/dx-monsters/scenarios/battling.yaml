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
  both monsters compare the attacker's color, and the loser is Benched:
    covers: [DX-60, DX-63, DX-64, DX-R28]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[1, 1]: [Moss Hopper]
    steps:
      - refused: attack Moss Hopper in column 1 with Cinder Pup using Green
        by: attack-with-battle-color
      - move: attack Moss Hopper in column 1 with Cinder Pup using Red
      - skip: pass
      - expect:
          - card("Moss Hopper") in bench_zone[1, 1]
          - not card("Moss Hopper").zoned
          - card("Cinder Pup") in battle_zone[0, 1]

  an attacker that loses is Benched, even against a benched monster:
    covers: [DX-64, DX-R29]
    given:
      zones:
        battle_zone[0, 1]: [Tide Newt]
        bench_zone[1, 1]: [Moss Hopper]
    steps:
      - move: attack Moss Hopper in column 1 with Tide Newt using Blue
      - skip: pass
      - expect:
          - card("Tide Newt") in bench_zone[0, 1]
          - not card("Moss Hopper").zoned

  a tie changes nothing, and each monster attacks once in a turn:
    covers: [DX-56, DX-R28b]
    given:
      zones:
        battle_zone[0, 2]: [Moss Hopper]
        battle_zone[1, 2]: [Gale Kite]
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[1, 1]: [Tide Newt]
    steps:
      - move: attack Tide Newt in column 1 with Cinder Pup using Red
      - skip: pass
      - expect: count(bench_zone) == 0
      - refused: attack Tide Newt in column 1 with Cinder Pup using Red
        by: one-attack-a-turn
      - move: end turn
      - skip: pass
      - move: end turn
      - skip: pass
      - move: attack Tide Newt in column 1 with Cinder Pup using Red
      - skip: pass
      - refused: attack Tide Newt in column 1 with Cinder Pup using Red
        by: one-attack-a-turn
      - move: attack Gale Kite in column 2 with Moss Hopper using Green

  a spent attack stays with its card, and a Bench Summoned monster has its own:
    covers: [DX-R25]
    given:
      zones:
        hand[0]: [Blaze Hound]
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[1, 1]: [Tide Newt]
        battle_zone[1, 2]: [Moss Hopper]
    steps:
      - move: attack Tide Newt in column 1 with Cinder Pup using Red
      - skip: pass
      - move: slide Cinder Pup from column 1 to 2
      - skip: pass
      - refused: attack Moss Hopper in column 2 with Cinder Pup using Red
        by: one-attack-a-turn
      - move: bench summon Blaze Hound over Cinder Pup in column 2
      - skip: pass
      - move: attack Moss Hopper in column 2 with Blaze Hound using Red
      - skip: pass
      - expect: card("Moss Hopper") in bench_zone[1, 2]

  a benched monster cannot attack:
    covers: [DX-57]
    given:
      zones:
        bench_zone[0, 1]: [Cinder Pup]
        battle_zone[1, 1]: [Moss Hopper]
    steps:
      - refused: attack Moss Hopper in column 1 with Cinder Pup using Red
        by: attack-from-battle-zone
      - move: [bring back Cinder Pup in column 1, attack Moss Hopper in column 1 with Cinder Pup using Red]
      - skip: pass
      - expect: card("Moss Hopper") in bench_zone[1, 1]

  a monster battles in its own column, unless its text says otherwise:
    covers: [DX-58, DX-59, DX-R27]
    given:
      zones:
        battle_zone[1, 1]: [Moss Hopper]
        bench_zone[1, 3]: [Prism Moth]
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[0, 2]: [Gale Kite]
        battle_zone[1, 3]: [Tide Newt]
    steps:
      - refused: attack Tide Newt in column 3 with Cinder Pup using Red
        by: same-column
      - refused: attack Prism Moth in column 3 with Gale Kite using Green
        by: attack-the-front-monster
      - move: attack Tide Newt in column 3 with Gale Kite using Green
      - skip: pass
      - expect: card("Tide Newt") in bench_zone[1, 3]
      - move: attack Moss Hopper in column 1 with Cinder Pup using Red
      - skip: pass
      - expect: card("Moss Hopper") in bench_zone[1, 1]

  a monster of every color picks its stat as it attacks:
    covers: [DX-61, DX-R30]
    given:
      zones:
        battle_zone[0, 1]: [Prism Moth]
        battle_zone[1, 1]: [Tide Newt]
    steps:
      - legal:
          - attack Tide Newt in column 1 with Prism Moth using Red
          - attack Tide Newt in column 1 with Prism Moth using Green
          - attack Tide Newt in column 1 with Prism Moth using Blue
          - slide Prism Moth from column 1 to 2
          - end turn
      - move: attack Tide Newt in column 1 with Prism Moth using Green
      - skip: pass
      - expect: card("Tide Newt") in bench_zone[1, 1]

  a monster with no color never attacks, and still defends:
    covers: [DX-62, DX-R30b]
    given:
      zones:
        battle_zone[0, 1]: [{name: Gate Tortoise, equips: [Prism Lens]}]
        battle_zone[1, 1]: [Cinder Pup]
    steps:
      - legal: [slide Gate Tortoise from column 1 to 2, end turn]
      - move: end turn
      - skip: pass
      - move: attack Gate Tortoise in column 1 with Cinder Pup using Red
      - skip: pass
      - expect: card("Cinder Pup") in bench_zone[1, 1]

  a benched monster that loses is Zoned, here by a monster that attacks twice:
    covers: [DX-65, DX-66, DX-R26, DX-R43]
    given:
      zones:
        battle_zone[0, 1]: [Twinfang Tiger]
        battle_zone[1, 1]: [Moss Hopper]
        bench_zone[1, 1]: [Tide Newt]
        battle_zone[1, 2]: [Cinder Pup]
    steps:
      - refused: attack Tide Newt in column 1 with Twinfang Tiger using Red
        by: attack-the-front-monster
      - move: attack Moss Hopper in column 1 with Twinfang Tiger using Red
      - skip: pass
      - refused: attack Tide Newt in column 1 with Twinfang Tiger using Red
        by: attack-the-front-monster
      - move: attack Moss Hopper in column 1 with Twinfang Tiger using Red
      - skip: pass
      - expect: card("Moss Hopper").zoned
      - move: slide Twinfang Tiger from column 1 to 2
      - skip: pass
      - refused: attack Cinder Pup in column 2 with Twinfang Tiger using Red
        by: one-attack-a-turn

  a Zoned monster cannot be attacked, and does not protect the one beneath it:
    covers: [DX-65, DX-R26b]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        bench_zone[1, 1]: [Moss Hopper, {name: Tide Newt, zoned: true}]
    steps:
      - refused: attack Tide Newt in column 1 with Cinder Pup using Red
        by: zoned-monsters-do-not-battle
      - move: attack Moss Hopper in column 1 with Cinder Pup using Red
      - skip: pass
      - expect:
          - card("Moss Hopper").zoned
          - top(bench_zone[1, 1]).name == "Tide Newt"

  a defender that slides away wastes the attack:
    covers: [DX-R31]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[1, 1]: [Moss Hopper]
        hand[1]: [Sidestep]
    steps:
      - move: [pass, attack Moss Hopper in column 1 with Cinder Pup using Red, cast Sidestep]
      - move: target Moss Hopper
      - skip: pass
      - move: slide to column 2
      - skip: pass
      - expect: card("Moss Hopper") in battle_zone[1, 2]
      - move: slide Cinder Pup from column 1 to 2
      - skip: pass
      - refused: attack Moss Hopper in column 2 with Cinder Pup using Red
        by: one-attack-a-turn

  an attacker that is Benched in response does not battle:
    covers: [DX-R31b]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[1, 1]: [Moss Hopper]
        hand[1]: [Tripwire]
    steps:
      - move: [pass, attack Moss Hopper in column 1 with Cinder Pup using Red, cast Tripwire]
      - move: target Cinder Pup
      - skip: pass
      - expect:
          - card("Moss Hopper") in battle_zone[1, 1]
          - card("Cinder Pup") in bench_zone[0, 1]

  a benched defender is saved by a monster that slides in front of it:
    covers: [DX-R31c]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        bench_zone[1, 1]: [Moss Hopper]
        battle_zone[1, 2]: [Tide Newt]
        hand[1]: [Sidestep]
    steps:
      - move: [pass, attack Moss Hopper in column 1 with Cinder Pup using Red, cast Sidestep]
      - move: target Tide Newt
      - skip: pass
      - move: slide to column 1
      - skip: pass
      - expect: not card("Moss Hopper").zoned

  a benched defender that is Zoned in response does not battle:
    covers: [DX-R31d]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        bench_zone[1, 1]: [Gate Tortoise]
        hand[0]: [Tripwire]
    steps:
      - move: [attack Gate Tortoise in column 1 with Cinder Pup using Red, cast Tripwire, target Gate Tortoise]
      - skip: pass
      - expect: card("Gate Tortoise").zoned and card("Cinder Pup") in battle_zone[0, 1]

  a spent attack outlasts Zoning, but not leaving the field:
    covers: [DX-R25b]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[1, 1]: [Tide Newt]
    steps:
      - move: attack Tide Newt in column 1 with Cinder Pup using Red
      - skip: pass
      - do: |
          zone_card(card("Cinder Pup"))
          unzone(card("Cinder Pup"))
      - move: bring back Cinder Pup in column 1
      - refused: attack Tide Newt in column 1 with Cinder Pup using Red
        by: one-attack-a-turn
      - do: |
          banish(card("Cinder Pup"))
          special_summon(seat(0), card("Cinder Pup"))
      - move: [summon in column 1, attack Tide Newt in column 1 with Cinder Pup using Red]

  a monster has three battle stats, and none falls below zero:
    covers: [DX-R3]
    with: [fixtures/rule-breakers.yaml]
    given:
      zones:
        battle_zone[0, 1]: [Moss Hopper]
        land_zone[0]: [Swamp]
    steps:
      - expect: (c in Color by card("Moss Hopper").battle_stat(c)) == [0, 3, 4]
