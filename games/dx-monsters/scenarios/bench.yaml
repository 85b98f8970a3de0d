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
  an effect Benches a monster, and Benching it again Zones it:
    covers: [DX-30, DX-31, DX-33, DX-34, DX-R2b]
    given:
      zones:
        hand[0]: [Tripwire, Tripwire]
        battle_zone[1, 2]: [Blaze Hound]
    steps:
      - move: cast Tripwire
      - move: [target Blaze Hound, pass]
      - expect:
          - card("Blaze Hound") in bench_zone[1, 2]
          - not card("Blaze Hound").zoned
      - move: cast Tripwire
      - move: target Blaze Hound
      - skip: pass
      - expect:
          - card("Blaze Hound") in bench_zone[1, 2]
          - card("Blaze Hound").zoned
      - sees: [Blaze Hound]
        seat: 0
      - sees: [Blaze Hound]
        seat: 1

  an effect Zones a monster outright, on top of the stack behind it:
    covers: [DX-36, DX-R16]
    given:
      zones:
        hand[0]: [Seal of Stone]
        battle_zone[1, 2]: [Blaze Hound]
        bench_zone[1, 2]: [Cinder Pup]
    steps:
      - move: cast Seal of Stone
      - move: target Blaze Hound
      - skip: pass
      - expect:
          - top(bench_zone[1, 2]).name == "Blaze Hound"
          - card("Blaze Hound").zoned
          - not card("Cinder Pup").zoned

  a Zoned monster cannot move or be moved:
    covers: [DX-35]
    given:
      zones:
        bench_zone[0, 1]: [{name: Cinder Pup, zoned: true}]
        bench_zone[0, 2]: [{name: Moss Hopper, zoned: true}, {name: Tide Newt, zoned: true}]
    steps:
      - refused: bring back Cinder Pup in column 1
        by: zoned-cards-cannot-move
      - refused: uncover Moss Hopper in column 2
        by: zoned-cards-cannot-move
      - do: move card("Cinder Pup") to battle_zone[0, 1]
      - expect: card("Cinder Pup") in bench_zone[0, 1]

  a monster's effect is used once when it is Zoned:
    covers: [DX-50, DX-R18b, DX-R41]
    given:
      zones:
        hand[0]: [Tripwire]
        bench_zone[1, 1]: [Puffcap]
    steps:
      - move: cast Tripwire
      - move: target Puffcap
      - skip: pass
      - expect: count(hand[1]) == 2
      - do: bench(card("Puffcap"))
      - skip: pass
      - expect: count(hand[1]) == 2

  a card off the field cannot be Benched:
    covers: [DX-R50]
    given:
      zones:
        graveyard[0]: [Cinder Pup]
    steps:
      - do: bench(card("Cinder Pup"))
      - expect: card("Cinder Pup") in graveyard[0]

  a third card in one stack is a Bench Break, and the shield goes to the hand:
    covers: [DX-68, DX-70, DX-71, DX-79, DX-R18, DX-R19, DX-R45]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[1, 1]: [Moss Hopper]
        bench_zone[1, 1]: [{name: Tide Newt, zoned: true}, Prism Moth]
        shields[1]: [Second Dawn, Final Decree, Glacier Leviathan]
    steps:
      - move: attack Moss Hopper in column 1 with Cinder Pup using Red
      - skip: pass
      - expect:
          - count(bench_zone[1, 1]) == 0
          - count(graveyard[1]) == 3
          - count(shields[1]) == 2
          - card("Glacier Leviathan") in hand[1]
          - count(shields[0]) == 3
          - not card("Tide Newt").zoned
      - hidden: [Glacier Leviathan]
        seat: 0
      - sees: [Glacier Leviathan]
        seat: 1

  separate stacks do not add up:
    covers: [DX-69]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[1, 1]: [Moss Hopper]
        bench_zone[1, 1]: [Tide Newt]
        bench_zone[1, 2]: [Prism Moth, Puffcap]
        bench_zone[1, 3]: [Gale Kite]
    steps:
      - move: attack Moss Hopper in column 1 with Cinder Pup using Red
      - skip: pass
      - expect:
          - count(bench_zone) == 5
          - count(shields[1]) == 3

  Equips do not count toward a Bench Break:
    covers: [DX-47, DX-R39]
    given:
      zones:
        hand[0]: [Blaze Hound]
        battle_zone[0, 1]: [{name: Cinder Pup, equips: [Iron Claws, Prism Lens]}]
        bench_zone[0, 1]: [Tide Newt]
    steps:
      - move: bench summon Blaze Hound over Cinder Pup in column 1
      - skip: pass
      - expect:
          - count(shields[0]) == 3
          - count(card("Cinder Pup").equips) == 2
          - card("Blaze Hound").red == 5

  a Bench Summon can break its own player's bench, and the new monster stays:
    covers: [DX-73, DX-R11, DX-R39c]
    given:
      zones:
        hand[0]: [Blaze Hound]
        battle_zone[0, 1]: [{name: Cinder Pup, equips: [Iron Claws]}]
        bench_zone[0, 1]: [Tide Newt, Moss Hopper]
    steps:
      - move: bench summon Blaze Hound over Cinder Pup in column 1
      - skip: pass
      - expect:
          - count(shields[0]) == 2
          - card("Blaze Hound") in battle_zone[0, 1]
          - count(graveyard[0]) == 4
          - card("Iron Claws") in graveyard[0]

  a Zoned monster's effect resolves after the Break that removes it:
    covers: [DX-50, DX-R41b, DX-R42]
    given:
      zones:
        hand[0]: [Seal of Stone]
        battle_zone[1, 1]: [Puffcap]
        bench_zone[1, 1]: [Tide Newt, Moss Hopper]
        shields[1]: [Glacier Leviathan]
    steps:
      - move: cast Seal of Stone
      - move: target Puffcap
      - skip: pass
      - expect:
          - card("Puffcap") in graveyard[1]
          - count(hand[1]) == 3
          - first(hand[1]).name == "Glacier Leviathan"

  two stacks that break together cost two shields:
    covers: [DX-R20]
    given:
      zones:
        hand[0]: [Great Quake]
        battle_zone[1, 1]: [Cinder Pup]
        bench_zone[1, 1]: [Tide Newt, Moss Hopper]
        battle_zone[1, 2]: [Blaze Hound]
        bench_zone[1, 2]: [Prism Moth, Gale Kite]
    steps:
      - move: cast Great Quake
      - skip: pass
      - expect:
          - count(shields[1]) == 1
          - count(graveyard[1]) == 6

  only a face-up card on the field can be Zoned:
    covers: [DX-R51]
    given:
      zones:
        hand[0]: [Cinder Pup]
        bench_zone[1, 2]: [Blaze Hound]
    steps:
      - expect: ['can zone_card(card("Blaze Hound"))', 'not can zone_card(card("Cinder Pup"))']
      - do: zone_card(card("Blaze Hound"))
      - expect: not can zone_card(card("Blaze Hound"))

  a Bench Break comes before the effect of the monster that caused it:
    covers: [DX-R11c]
    with: [fixtures/rule-breakers.yaml]
    given:
      zones:
        hand[0]: [Herald]
        battle_zone[0, 1]: [Cinder Pup]
        bench_zone[0, 1]: [Tide Newt, Moss Hopper]
    steps:
      - move: bench summon Herald over Cinder Pup in column 1
      - expect: count(shields[0]) == 2 and count(deck[0]) == 3
      - skip: pass
      - expect: count(deck[0]) == 2

  a broken stack goes to its owners' graveyards:
    covers: [DX-70b]
    given:
      zones:
        bench_zone[0, 1]: [Cinder Pup, {name: Tide Newt, owner: 1}, Moss Hopper]
    steps:
      - expect: only(graveyard[1]).name == "Tide Newt" and count(graveyard[0]) == 2

  the effect of a Zoned card cannot be activated:
    covers: [DX-R41d]
    with: [fixtures/rule-breakers.yaml]
    given:
      zones:
        land_zone[0]: [Old Well]
    steps:
      - do: zone_card(card("Old Well"))
      - refused: activate Old Well
        by: activate
      - do: card("Old Well").zoned = false
      - move: activate Old Well
      - skip: pass
      - expect: count(hand[0]) == 2
