game: dx-monsters
with: [fixtures/recalling.yaml]
given:
  phase: turn
  active: 0
  zones:
    deck[0]: [Drowned Archive, Drowned Archive]
    deck[1]: [Drowned Archive, Drowned Archive]
    shields[0]: [Rift Gate]
    shields[1]: [Rift Gate]
    hand[0]: [Recall]
scenarios:
  a monster that is put into play is Special Summoned:
    given: {zones: {"graveyard[0]": [Cinder Pup]}}
    steps:
      - move: cast Recall
      - skip: pass
      - move: [choose Cinder Pup, summon in column 2]
      - expect: card("Cinder Pup") in battle_zone[0, 2]
      - expect: cards.among(battle_zone) == [card("Cinder Pup")]
  a Land that is put into play replaces the last:
    given: {zones: {"graveyard[0]": [Ashen Caldera], "land_zone[0]": [Shifting Shoals]}}
    steps:
      - move: cast Recall
      - skip: pass
      - move: choose Ashen Caldera
      - expect: count(land_zone[0]) == 1 and card("Ashen Caldera") in land_zone[0]
  a Land that is put into play replaces none while there is room:
    settings: {max_lands: 2}
    given: {zones: {"graveyard[0]": [Ashen Caldera], "land_zone[0]": [Shifting Shoals]}}
    steps:
      - move: cast Recall
      - skip: pass
      - move: choose Ashen Caldera
      - expect: card("Ashen Caldera") in land_zone[0] and card("Shifting Shoals") in land_zone[0]
  an Equip that is put into play goes on a monster of its owner's:
    given:
      zones: {"graveyard[0]": [Iron Claws], "battle_zone[0, 1]": [Cinder Pup], "bench_zone[0, 2]": [Puffcap]}
    steps:
      - move: cast Recall
      - skip: pass
      - move: choose Iron Claws
      - legal: [equip Cinder Pup]
      - move: equip Cinder Pup
      - expect: card("Iron Claws") in card("Cinder Pup").equips
  an Equip cannot be put into play if its owner has no monster:
    given: {zones: {"graveyard[0]": [Iron Claws], "battle_zone[1, 1]": [Cinder Pup]}}
    steps:
      - move: cast Recall
      - skip: pass
      - move: choose Iron Claws
      - expect: card("Iron Claws") in graveyard[0] and card("Recall") in graveyard[0]
      - legal: [end turn]
  a Spell cannot be put into play:
    given: {zones: {"graveyard[0]": [Tripwire], "battle_zone[0, 1]": [Cinder Pup]}}
    steps:
      - move: cast Recall
      - skip: pass
      - move: choose Tripwire
      - expect: card("Tripwire") in graveyard[0] and count(field) == 1
      - expect: card("Recall") in graveyard[0]  # so it has resolved, without asking for a monster to equip
