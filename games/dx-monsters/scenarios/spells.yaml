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
  a Spell goes from the hand to the graveyard:
    covers: [DX-38, DX-39]
    given:
      zones:
        hand[0]: [Field Notes]
    steps:
      - move: cast Field Notes
      - skip: pass
      - expect:
          - card("Field Notes") in graveyard[0]
          - count(hand[0]) == 3
      - refused: cast Field Notes
        by: spells-from-hand

  part of a Spell's effect depends on a condition:
    given:
      zones:
        hand[0]: [Field Notes]
        shields[0]: []
    steps:
      - move: cast Field Notes
      - skip: pass
      - expect: count(hand[0]) == 4

  a Normal Spell waits for its player's turn:
    covers: [DX-40]
    given:
      zones:
        hand[1]: [Field Notes]
    steps:
      - refused: cast Field Notes
        by: normal-spells-on-your-turn
        seat: 1
      - skip: pass
      - move: end turn
      - skip: pass
      - move: cast Field Notes
      - skip: pass
      - expect: card("Field Notes") in graveyard[1]

  a Normal Spell cannot answer anything, even in its player's turn:
    covers: [DX-R35]
    given:
      zones:
        hand[0]: [Field Notes, Undertow]
    steps:
      - move: cast Undertow
      - refused: cast Field Notes
        by: normal-spells-cannot-respond
        seat: 0

  a Quick Spell is cast in the opponent's turn, after the draw:
    covers: [DX-R34]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        hand[1]: [Tripwire]
    steps:
      - legal: [cast Tripwire, pass]
        seat: 1
      - move: cast Tripwire
      - move: target Cinder Pup
      - skip: pass
      - expect:
          - card("Cinder Pup") in bench_zone[0, 1]
          - active == seat(0)

  a Quick Spell fits between two attacks:
    covers: [DX-42]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[0, 2]: [Blaze Hound]
        battle_zone[1, 1]: [Moss Hopper]
        battle_zone[1, 2]: [Tide Newt]
        hand[1]: [Tripwire]
    steps:
      - move: [pass, attack Moss Hopper in column 1 with Cinder Pup using Red, pass, pass]
      - expect: card("Moss Hopper") in bench_zone[1, 1]
      - move: cast Tripwire
      - move: target Blaze Hound
      - skip: pass
      - refused: attack Tide Newt in column 2 with Blaze Hound using Red
        by: attack-from-battle-zone

  a Quick Spell fits between two summons:
    covers: [DX-42b]
    given:
      zones:
        hand[0]: [Cinder Pup, Blaze Hound]
        hand[1]: [Tripwire]
    steps:
      - move: [pass, summon Cinder Pup in column 1, cast Tripwire]
      - move: target Cinder Pup
      - skip: pass
      - refused: bench summon Blaze Hound over Cinder Pup in column 1
        by: bench-from-battle-zone

  a Quick Spell fits between two effects:
    covers: [DX-42c]
    given:
      zones:
        hand[0]: [Ember Stray]
        battle_zone[0, 1]: [Grove Seer]
        shields[0]: [Rift Gate]
        hand[1]: [Tripwire]
    steps:
      - move: [pass, activate Ember Stray, pass, pass, summon in column 2, cast Tripwire]
      - move: target Grove Seer
      - skip: pass
      - refused: activate Grove Seer
        by: activate

  a Quick Spell fits at the end of a turn:
    covers: [DX-R34b]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        hand[1]: [Tripwire]
    steps:
      - move: [pass, end turn]
      - expect: active == seat(0)
      - move: cast Tripwire
      - move: target Cinder Pup
      - skip: pass
      - expect:
          - card("Cinder Pup") in bench_zone[0, 1]
          - active == seat(1)

  a Quick Spell turns a battle, and its bonus ends with the turn:
    covers: [DX-R34c, DX-R53]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[1, 1]: [Moss Hopper]
        hand[1]: [Battle Surge]
    steps:
      - move: [pass, attack Moss Hopper in column 1 with Cinder Pup using Red, cast Battle Surge]
      - move: target Moss Hopper
      - skip: pass
      - expect:
          - card("Cinder Pup") in bench_zone[0, 1]
          - card("Moss Hopper").red == 4
          - card("Moss Hopper").green == 3
      - move: end turn
      - skip: pass
      - expect: card("Moss Hopper").red == 1

  an attacker may cast a Quick Spell into their own attack:
    covers: [DX-R34d]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[1, 1]: [Tide Newt]
        hand[0]: [Battle Surge]
    steps:
      - move: [attack Tide Newt in column 1 with Cinder Pup using Red, cast Battle Surge]
      - move: target Cinder Pup
      - skip: pass
      - expect: card("Tide Newt") in bench_zone[1, 1]

  a cancelled Spell does nothing and goes to the graveyard:
    covers: [DX-39, DX-R34e, DX-R36d]
    given:
      zones:
        hand[0]: [Field Notes]
        hand[1]: [Hush]
    steps:
      - refused: cast Hush
        by: spells-need-targets
        seat: 1
      - move: [pass, cast Field Notes, cast Hush]
      - move: target Field Notes
      - skip: pass
      - expect:
          - count(hand[0]) == 1
          - card("Field Notes") in graveyard[0]
          - card("Hush") in graveyard[1]

  the newest response resolves first:
    covers: [DX-R34f]
    given:
      zones:
        hand[0]: [Field Notes, Hush]
        hand[1]: [Hush]
    steps:
      - move: [pass, cast Field Notes, cast Hush, target Field Notes, cast Hush]
      - move: target Hush
      - skip: pass
      - expect:
          - count(hand[0]) == 3
          - count(casting) == 0

  a Spell whose target no longer fits does nothing:
    covers: [DX-R36]
    given:
      zones:
        hand[0]: [Sidestep]
        battle_zone[0, 1]: [Cinder Pup]
        hand[1]: [Tripwire]
    steps:
      - move: [pass, cast Sidestep, target Cinder Pup, cast Tripwire]
      - move: target Cinder Pup
      - skip: pass
      - expect:
          - card("Cinder Pup") in bench_zone[0, 1]
          - card("Sidestep") in graveyard[0]

  an activated effect is used once in a turn, even if its monster moves:
    covers: [DX-48, DX-R40]
    given:
      zones:
        battle_zone[0, 1]: [Grove Seer]
        shields[0]: [Rift Gate, Rift Gate]
    steps:
      - move: activate Grove Seer
      - skip: pass
      - expect: count(hand[0]) == 2
      - refused: activate Grove Seer
        by: activate
      - move: slide Grove Seer from column 1 to 2
      - skip: pass
      - refused: activate Grove Seer
        by: activate
      - move: end turn
      - skip: pass
      - move: end turn
      - skip: pass
      - move: activate Grove Seer
      - skip: pass
      - expect: count(hand[0]) == 4

  an effect with a condition waits until it holds:
    covers: [DX-49]
    given:
      zones:
        battle_zone[0, 1]: [Grove Seer]
    steps:
      - refused: activate Grove Seer
        by: activate
      - do: break_shields(seat(0), 1)
      - move: activate Grove Seer
      - skip: pass
      - expect: count(deck[0]) == 2

  a monster's text works from the bench only if it says so:
    covers: [DX-R40b]
    given:
      zones:
        hand[0]: [Twinfang Tiger]
        battle_zone[0, 1]: [Banner Beetle]
        battle_zone[0, 2]: [Cinder Pup]
        battle_zone[1, 1]: [Tide Newt]
    steps:
      - expect: card("Cinder Pup").red == 3
      - move: bench summon Twinfang Tiger over Banner Beetle in column 1
      - skip: pass
      - expect:
          - card("Cinder Pup").red == 4
          - card("Cinder Pup").green == 3
          - card("Cinder Pup").blue == 3
          - card("Banner Beetle").red == 4
          - card("Tide Newt").red == 3
      - do: zone_card(card("Banner Beetle"))
      - expect: card("Cinder Pup").red == 3

  a Spell goes to its owner's graveyard, and only a Spell is cast:
    covers: [DX-39b]
    given:
      zones:
        hand[0]: [{name: Field Notes, owner: 1}, Cinder Pup]
    steps:
      - refused: cast Cinder Pup
        by: cast
      - move: cast Field Notes
      - skip: pass
      - expect: card("Field Notes") in graveyard[1]

  an effect from the hand shows its card, and is answered by the other player first:
    covers: [DX-R34g, DX-R40c]
    given:
      zones:
        hand[0]: [Ember Stray]
        battle_zone[0, 1]: [Cinder Pup]
        hand[1]: [Tripwire]
    steps:
      - {seat: 1, hidden: [Ember Stray]}
      - move: [pass, activate Ember Stray]
      - {seat: 1, sees: [Ember Stray]}
      - {seat: 1, legal: [cast Tripwire, pass]}
      - move: pass
      - {seat: 0, move: pass}
      - legal: [summon in column 2, summon in column 3]

  a target that has left the field gets no part of the Spell:
    covers: [DX-R36]
    given:
      zones:
        hand[0]: [Wake the Sleeper]
        battle_zone[0, 1]: [Moss Hopper]
        bench_zone[0, 1]: [{name: Cinder Pup, zoned: true}, Tide Newt]
        hand[1]: [Tripwire]
    steps:
      - move: [pass, cast Wake the Sleeper, target Cinder Pup, cast Tripwire, target Moss Hopper]
      - skip: pass
      - expect:
          - card("Cinder Pup") in graveyard[0] and card("Cinder Pup").red == 3
          - card("Wake the Sleeper") in graveyard[0]

  an activated effect resolves after its card has left the field:
    covers: [DX-R40d]
    given:
      zones:
        battle_zone[0, 1]: [Grove Seer]
        bench_zone[0, 1]: [Cinder Pup, Tide Newt]
        shields[0]: [Rift Gate]
        hand[1]: [Tripwire]
    steps:
      - move: [pass, activate Grove Seer, cast Tripwire, target Grove Seer]
      - skip: pass
      - expect: card("Grove Seer") in graveyard[0] and count(deck[0]) == 2
