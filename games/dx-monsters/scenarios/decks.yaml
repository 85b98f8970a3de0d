game: dx-monsters
scenarios:
  both bundled decks are legal:
    steps:
      - deck: ../decks/ember-rush.txt
      - deck: ../decks/deep-current.txt

  forty cards make a deck, and thirty-nine do not:
    covers: [DX-02]
    steps:
      - deck:
          {Cinder Pup: 3, Moss Hopper: 3, Tide Newt: 3, Prism Moth: 3, Gate Tortoise: 3, Gale Kite: 3, Puffcap: 3,
           Silt Burrower: 3, Ember Stray: 3, Blaze Hound: 3, Reef Lancer: 3, Grove Seer: 3, Banner Beetle: 3,
           Barrow Wyrm: 1}
      - deck:
          {Cinder Pup: 3, Moss Hopper: 3, Tide Newt: 3, Prism Moth: 3, Gate Tortoise: 3, Gale Kite: 3, Puffcap: 3,
           Silt Burrower: 3, Ember Stray: 3, Blaze Hound: 3, Reef Lancer: 3, Grove Seer: 3, Banner Beetle: 3}
        by: smallest-deck

  sixty cards make a deck, and sixty-one do not:
    covers: [DX-03]
    steps:
      - deck:
          {Cinder Pup: 3, Moss Hopper: 3, Tide Newt: 3, Prism Moth: 3, Gate Tortoise: 3, Gale Kite: 3, Puffcap: 3,
           Silt Burrower: 3, Ember Stray: 3, Blaze Hound: 3, Reef Lancer: 3, Grove Seer: 3, Banner Beetle: 3,
           Barrow Wyrm: 3, Twinfang Tiger: 3, Glacier Leviathan: 3, Sunforge Dragon: 3, Undertow: 3, Hush: 3,
           Tripwire: 3}
      - deck:
          {Cinder Pup: 3, Moss Hopper: 3, Tide Newt: 3, Prism Moth: 3, Gate Tortoise: 3, Gale Kite: 3, Puffcap: 3,
           Silt Burrower: 3, Ember Stray: 3, Blaze Hound: 3, Reef Lancer: 3, Grove Seer: 3, Banner Beetle: 3,
           Barrow Wyrm: 3, Twinfang Tiger: 3, Glacier Leviathan: 3, Sunforge Dragon: 3, Undertow: 3, Hush: 3,
           Tripwire: 3, Sidestep: 1}
        by: largest-deck

  a fourth copy is illegal:
    covers: [DX-R4]
    steps:
      - deck:
          {Cinder Pup: 4, Moss Hopper: 3, Tide Newt: 3, Prism Moth: 3, Gate Tortoise: 3, Gale Kite: 3, Puffcap: 3,
           Silt Burrower: 3, Ember Stray: 3, Blaze Hound: 3, Reef Lancer: 3, Grove Seer: 3, Banner Beetle: 3}
        by: copy-limit
