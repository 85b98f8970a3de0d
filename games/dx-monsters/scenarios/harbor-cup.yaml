game: dx-monsters
with: [harbor-cup]
scenarios:
  opening hands hold six cards:
    steps:
      - expect: count(starter.opponent.hand) == 6

  nobody attacks in the first turn:
    given:
      phase: turn
      active: 0
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[1, 1]: [Tide Newt]
    steps:
      - refused: attack Tide Newt in column 1 with Cinder Pup using Red
        by: no-first-turn-attack
      - move: end turn
      - skip: pass
      - move: attack Cinder Pup in column 1 with Tide Newt using Blue

  only a player with no shields draws a second card:
    given:
      phase: turn
      active: 0
      zones:
        deck[0]: [Cinder Pup, Cinder Pup, Cinder Pup]
        deck[1]: [Tide Newt, Tide Newt, Tide Newt]
        shields[1]: [Rift Gate]
    steps:
      - expect: count(hand[0]) == 2
      - move: end turn
      - skip: pass
      - expect: count(hand[1]) == 1

  Undertow mills three cards:
    given:
      phase: turn
      active: 0
      zones:
        hand[0]: [Undertow]
        deck[0]: [Cinder Pup]
    steps:
      - move: cast Undertow
      - skip: pass
      - expect: count(graveyard[1]) == 3

  a deck holds one Final Decree:
    steps:
      - deck:
          {Cinder Pup: 3, Moss Hopper: 3, Tide Newt: 3, Prism Moth: 3, Gate Tortoise: 3, Gale Kite: 3, Puffcap: 3,
           Silt Burrower: 3, Ember Stray: 3, Blaze Hound: 3, Reef Lancer: 3, Grove Seer: 3, Banner Beetle: 3,
           Final Decree: 1}
      - deck:
          {Cinder Pup: 3, Moss Hopper: 3, Tide Newt: 3, Prism Moth: 3, Gate Tortoise: 3, Gale Kite: 3, Puffcap: 3,
           Silt Burrower: 3, Ember Stray: 3, Blaze Hound: 3, Reef Lancer: 3, Grove Seer: 3, Banner Beetle: 3,
           Final Decree: 2}
        by: limit

  the first turn has no Direct Attack either:
    given:
      phase: turn
      active: 0
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[0, 2]: [Moss Hopper]
        battle_zone[0, 3]: [Tide Newt]
    steps:
      - refused: direct attack
        by: no-first-turn-attack
