game: dx-monsters
scenarios:
  the rules:
    snapshot: rules

  a turn that ends in a Bench Break:
    snapshot: transcript
    given:
      phase: turn
      active: 0
      zones:
        deck[0]: [Blaze Hound]
        deck[1]: [Reef Lancer]
        hand[0]: [Cinder Pup, Iron Claws]
        hand[1]: [Battle Surge]
        shields[1]: [Rift Gate]
        battle_zone[1, 2]: [Moss Hopper]
        bench_zone[1, 2]: [Tide Newt, {name: Puffcap, zoned: true}]
    steps:
      - move: [pass, summon Cinder Pup in column 2, pass, bench summon Blaze Hound over Cinder Pup in column 2, pass]
      - move: [attack Moss Hopper in column 2 with Blaze Hound using Red, cast Battle Surge, target Moss Hopper]
      - skip: pass
      - move: end turn
      - skip: pass
