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
  one Quick Spell is cast in its player's turn, and another in the opponent's:
    covers: [DX-41]
    given:
      zones:
        hand[0]: [Battle Surge, Battle Surge]
        battle_zone[0, 1]: [Cinder Pup]
    steps:
      - move: [cast Battle Surge, target Cinder Pup, pass]
      - expect: card("Cinder Pup").red == 6
      - move: end turn
      - {seat: 0, move: [cast Battle Surge, target Cinder Pup]}
      - skip: pass
      - expect: card("Cinder Pup").red == 6 and active == seat(1)

  both players may cast a Quick Spell between a summon and its effect:
    covers: [DX-42d, DX-R41c]
    given:
      zones:
        hand[0]: [Silt Burrower, Tripwire]
        hand[1]: [Tripwire]
    steps:
      - move: [pass, summon Silt Burrower in column 1]
      - {seat: 1, legal: [cast Tripwire, pass]}
      - move: pass
      - {seat: 0, legal: [cast Tripwire, pass]}
      - expect: count(graveyard[1]) == 0
      - move: [cast Tripwire, target Silt Burrower, pass, pass]
      - expect: card("Silt Burrower") in bench_zone[0, 1] and count(graveyard[1]) == 0
      - move: [pass, pass]
      - expect: count(graveyard[1]) == 2

  a Quick Spell fits between a Special Summon and its effect, and changes it:
    given:
      zones:
        hand[0]: [Second Dawn]
        graveyard[0]: [Barrow Wyrm]
        hand[1]: [Tripwire]
        battle_zone[1, 1]: [Cinder Pup]
        bench_zone[1, 1]: [Tide Newt, Moss Hopper]
    steps:
      - move: [pass, cast Second Dawn, target Barrow Wyrm, pass, pass, summon in column 1]
      - move: [cast Tripwire, target Cinder Pup]
      - skip: pass
      - expect: count(deck[1]) == 4 - 1

  a Quick Spell fits between two triggered effects, of which the active player's is first:
    covers: [DX-42e, DX-R42b]
    given:
      active: 1
      zones:
        hand[0]: [Tripwire]
        bench_zone[0, 1]: [Puffcap]
        battle_zone[1, 1]: [Sunforge Dragon]
    steps:
      - move: [pass, attack Puffcap in column 1 with Sunforge Dragon using Red, pass, pass]
      - expect: card("Puffcap").zoned and count(shields[0]) == 3
      - move: [pass, pass, pass]
      - expect: count(shields[0]) == 2 and count(deck[0]) == 4
      - {seat: 0, legal: [cast Tripwire, pass]}
      - move: pass
      - expect: count(deck[0]) == 2

  a Quick Spell fits before and after an effect that follows the draw:
    covers: [DX-R34h]
    with: [fixtures/rule-breakers.yaml]
    given:
      zones:
        land_zone[0]: [Early Alarm]
        hand[1]: [Tripwire]
    steps:
      - expect: count(graveyard[1]) == 0
      - {seat: 1, move: pass}
      - expect: count(graveyard[1]) == 1
      - {seat: 1, move: pass}
      - {seat: 0, legal: [end turn]}

  a shield that breaks in response can be cast before the battle:
    covers: [DX-R45b]
    given:
      zones:
        hand[0]: [Tripwire]
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[1, 1]: [Moss Hopper]
        battle_zone[1, 2]: [Tide Newt]
        bench_zone[1, 2]: [Gale Kite, Prism Moth]
        shields[1]: [Battle Surge]
    steps:
      - move: [attack Moss Hopper in column 1 with Cinder Pup using Red, cast Tripwire, target Tide Newt, pass, pass]
      - {seat: 1, move: [cast Battle Surge, target Moss Hopper]}
      - skip: pass
      - expect: card("Cinder Pup") in bench_zone[0, 1]

  a Quick Spell at the end of a turn can be followed by one of the other player's:
    covers: [DX-R34i]
    given:
      zones:
        hand[0]: [Battle Surge, Field Notes]
        battle_zone[0, 1]: [Cinder Pup]
        hand[1]: [Tripwire]
    steps:
      - move: [pass, end turn, cast Tripwire, target Cinder Pup, pass]
      - expect: card("Cinder Pup") in bench_zone[0, 1] and active == seat(0)
      - {seat: 0, legal: [cast Battle Surge, pass]}

  a player is asked whatever is in their hand, and not when it is empty:
    covers: [DX-R34j]
    given:
      zones:
        hand[0]: [Cinder Pup]
        hand[1]: [Glacier Leviathan]
    steps:
      - {seat: 1, legal: [pass]}
      - move: pass
      - do: banish(hand[1])
      - move: summon Cinder Pup in column 1
      - {seat: 0, legal: [slide Cinder Pup from column 1 to 2, end turn]}

  only Quick Spells are used in the opponent's turn or as an answer:
    covers: [DX-11b, DX-R35b]
    given:
      zones:
        hand[0]: [Undertow, Cinder Pup, Blaze Hound, Iron Claws, Ashen Caldera, Ember Stray]
        hand[1]: [Cinder Pup, Blaze Hound, Iron Claws, Ashen Caldera, Ember Stray]
        battle_zone[0, 1]: [Moss Hopper]
        battle_zone[0, 2]: [Tide Newt]
        bench_zone[0, 3]: [Gale Kite]
        bench_zone[0, 2]: [Prism Moth, {name: Puffcap, zoned: true}]
        battle_zone[1, 1]: [Moss Hopper]
        battle_zone[1, 2]: [Tide Newt]
        bench_zone[1, 3]: [Gale Kite]
        bench_zone[1, 2]: [Prism Moth, {name: Puffcap, zoned: true}]
    steps:
      - {seat: 1, legal: [pass]}
      - refused: summon Cinder Pup in column 3
        by: act-on-your-turn
      - move: [pass, cast Undertow, pass]
      - {seat: 0, legal: [pass]}
      - refused: summon Cinder Pup in column 3
        by: only-quick-spells-respond

  a Direct Attack is made neither in the opponent's turn nor as an answer:
    given:
      active: 1
      zones:
        hand[0]: [Undertow]
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[0, 2]: [Moss Hopper]
        battle_zone[0, 3]: [Tide Newt]
    steps:
      - {seat: 0, refused: direct attack, by: act-on-your-turn}
      - move: [pass, end turn, pass, pass, cast Undertow, pass]
      - {seat: 0, refused: direct attack, by: only-quick-spells-respond}

  an answer to one triggered effect lets another that waits go ahead of it:
    covers: [DX-R42c]
    given:
      zones:
        battle_zone[0, 1]: [Sunforge Dragon]
        hand[1]: [Battle Surge]
        bench_zone[1, 1]: [Puffcap]
    steps:
      - move: [pass, attack Puffcap in column 1 with Sunforge Dragon using Red, pass, pass]
      - move: [cast Battle Surge, target Sunforge Dragon, pass, pass]
      - expect: count(deck[1]) == 2 and count(shields[1]) == 3
      - skip: pass
      - expect: count(shields[1]) == 2
