game: tkg-arena
decks: [../decks/standard.txt, ../decks/standard.txt]
with: [duel, battle]
given: {phase: turn, active: 0}
scenarios:
  each player brings twice their LIFE in Oinks, in a secret mix:
    covers: [TKG-90]
    given: {phase: bring_oinks}
    steps:
      - move: [bring ASHW 30, bring ESBNER 4]
      - legal: [bring UKELELE 0, bring UKELELE 1, bring UKELELE 2, bring UKELELE 3, bring UKELELE 4, bring UKELELE 5, bring UKELELE 6]
      - move: bring UKELELE 1
      - expect: oinks[0, ASHW] == 10
      - move: decline
      - skip: decline
      - expect:
          - oinks[0, ASHW] == 30 and oinks[0, ESBNER] == 4 and oinks[0, UKELELE] == 1 and oinks[0, OHIF] == 5
          - all(e in Element where oinks[1, e] == 10)
  a tournament monster deck holds up to three of a monster, and no more LIFE than its player:
    covers: [TKG-76, TKG-R41]
    steps:
      - deck: fixtures/three-slingers.txt
      - {deck: fixtures/four-slingers.txt, by: monster-copies}
      - {deck: fixtures/too-much-life.txt, by: monster-life-total}
  an ASHW monster costs its LIFE in ASHW Oinks, and no others will do:
    covers: [TKG-87, TKG-88]
    given: {zones: {"next_monster[0]": [Cinder Brute], "monster_deck[0]": [Ember Herald]}, counters: {"oinks[0, ASHW]": 3}}
    steps:
      - move: summon Cinder Brute to FRONT 1
      - expect: ["oinks[0, ASHW] == 1 and pool[ASHW] == 2", "life[0] == 20"]
      - {refused: summon Ember Herald to FRONT 2, by: summoning-cost}
      - move: use Cinder Brute
      - expect: oinks[0, ASHW] == 0 and life[0] == 20
  a second copy costs twice as much, a third four times and a fourth eight:
    covers: [TKG-80, TKG-81]
    given:
      zones:
        next_monster[0]: [Stone Slinger]
        monster_deck[0]: [Stone Slinger, Stone Slinger, Stone Slinger]
        cell[1, FRONT, 1]: [Stone Slinger]
      counters: {"oinks[0, OHIF]": 30}
    steps:
      - move: summon Stone Slinger to FRONT 1
      - expect: oinks[0, OHIF] == 28
      - move: summon Stone Slinger to FRONT 2
      - expect: oinks[0, OHIF] == 24
      - move: summon Stone Slinger to FRONT 3
      - expect: oinks[0, OHIF] == 16
      - move: summon Stone Slinger to BACK 1
      - expect: oinks[0, OHIF] == 0
  a deck-out costs an Oink of each element, and monsters stay in the grave:
    covers: [TKG-82]
    given: {zones: {"deck[0]": [], "grave[0]": [Ash Caller, OHIF 1, OHIF 2, OHIF 3, OHIF 4, OHIF 5]}}
    steps:
      - move: end turn
      - expect: ["all(e in Element where oinks[0, e] == 9)", 'card("Ash Caller") in grave[0]', "count(hand[0]) == 5"]
  four spirits of different elements blast an Oink of their player's choice:
    covers: [TKG-132, TKG-133, TKG-134]
    given: {zones: {"spirit_blast[0]": [Ash Caller, Cinder Brute, Tide Keeper, Gale Stalker, Shell Warden]}}
    steps:
      - move: [blast an Oink of ESBNER, choose Ash Caller]
      - {refused: choose Cinder Brute, by: blast-needs-every-element}
      - move: [choose Tide Keeper, choose Gale Stalker, choose Shell Warden]
      - expect: ["oinks[1, ESBNER] == 9 and oinks[0, ESBNER] == 10", "count(grave[0]) == 4 and count(spirit_blast[0]) == 1"]
      - expect: pool[ESBNER] == 1
  an ASHW spirit pays as an ASHW Oink, and returns to the spirit store:
    covers: [TKG-135, TKG-136]
    given:
      zones: {"next_monster[0]": [Cinder Brute], "spirit_cycle[0]": [Ash Caller, Tide Keeper]}
      counters: {"oinks[0, ASHW]": 1}
    steps:
      - move: summon Cinder Brute to FRONT 1
      - legal: [spend Ash Caller]
      - move: [spend Ash Caller, done]
      - expect: ["oinks[0, ASHW] == 0 and pool[ASHW] == 1", 'card("Ash Caller") in spirit_store[0]']
  a spirit can pay part of the deck-out cost:
    covers: [TKG-R53]
    given:
      zones: {"deck[0]": [], "grave[0]": [OHIF 1, OHIF 2, OHIF 3, OHIF 4, OHIF 5], "spirit_cycle[0]": [Ash Caller]}
      counters: {"oinks[0, ASHW]": 0}
    steps:
      - move: [end turn, spend Ash Caller]
      - expect: count(hand[0]) == 5 and attacker == seat(1)
  organisers set their own limit on copies:
    covers: [TKG-79]
    settings: {monster_copies: 2}
    steps:
      - deck: fixtures/two-slingers.txt
      - {deck: fixtures/three-slingers.txt, by: monster-copies}
  a Value Charge takes nothing for a parked hand:
    given:
      zones:
        cell[0, FRONT, 1]: [{name: Tide Keeper, parked: [OHIF 8], intended: SOLO}]
        bar[1]: [ASHW 8, OHIF 8, ESBNER 8, UKELELE 8]
    steps:
      - move: [attack with the parked hand, strike the player, pass]
      - expect: life[1] == 19 and all(e in Element where oinks[0, e] == 10)
