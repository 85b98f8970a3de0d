game: tkg-arena
decks: [../decks/standard.txt, ../decks/standard.txt]
with: [battle]
given: {phase: turn, active: 0}
scenarios:
  each player may start with a monster for nothing, and the next is turned face up:
    covers: [TKG-73, TKG-83, TKG-84]
    decks: [../decks/wildfire-battle.txt, ../decks/still-water-battle.txt]
    given: {phase: first_monsters}
    steps:
      - move: [start with Ember Herald, place it in row BACK, place it in column 2]
      - {seat: 1, hidden: [Ember Herald]}
      - move: decline
      - expect:
          - top(cell[0, BACK, 2]).name == "Ember Herald" and count(cell) == 1 and life[0] == 20
          - count(next_monster[0]) == 1 and count(monster_deck[0]) == 5
          - count(next_monster[1]) == 1 and count(monster_deck[1]) == 7
  a standalone monster deck holds one of each monster:
    covers: [TKG-78]
    steps:
      - deck: ../decks/wildfire-battle.txt
      - deck: ../decks/still-water-battle.txt
      - {deck: fixtures/two-slingers.txt, by: monster-copies}
  every monster has an element, LIFE, POWER and an ability:
    covers: [TKG-89, TKG-137]
    decks: [../decks/wildfire-battle.txt, ../decks/still-water-battle.txt]
    steps:
      - expect:
          - count(distinct(m in monster_deck by m.name)) == 10
          - all(m in monster_deck where m.monster_life > 0 and m.element != none and m.power > 0 and m.has("ability"))
          - all(c in cards where c.is_monster == (c in monster_deck))
  summoning costs LIFE equal to the monster's, and turns up the next:
    covers: [TKG-86, TKG-104]
    given: {zones: {"next_monster[0]": [Banana Knuckles], "monster_deck[0]": [Ash Caller]}}
    steps:
      - legal:
          [summon Banana Knuckles to FRONT 1, summon Banana Knuckles to FRONT 2, summon Banana Knuckles to FRONT 3,
           summon Banana Knuckles to BACK 1, summon Banana Knuckles to BACK 2, summon Banana Knuckles to BACK 3,
           summon Banana Knuckles to STORE 1, summon Banana Knuckles to STORE 2, summon Banana Knuckles to STORE 3,
           dismiss Banana Knuckles, end turn]
      - move: summon Banana Knuckles to FRONT 1
      - expect: life[0] == 17
      - {refused: summon Ash Caller to FRONT 1, by: one-monster-a-cell}
      - move: summon Ash Caller to BACK 1
      - expect: life[0] == 16
  a summon must leave its player some LIFE:
    covers: [TKG-R46]
    given: {zones: {"next_monster[0]": [Banana Knuckles]}, counters: {"life[0]": 3}}
    steps:
      - {refused: summon Banana Knuckles to FRONT 1, by: summoning-cost}
      - do: life[0] = 4
      - move: summon Banana Knuckles to FRONT 1
      - expect: life[0] == 1
  unsummoned monsters can be discarded to the spirit store or the grave:
    covers: [TKG-85]
    given: {zones: {"next_monster[0]": [Ash Caller], "monster_deck[0]": [Tide Keeper]}}
    steps:
      - move: [dismiss Ash Caller, to the SPIRIT STORE, dismiss Tide Keeper, to the GRAVE]
      - expect: ['card("Ash Caller") in spirit_store[0]', 'card("Tide Keeper") in grave[0]']
  the defender cannot summon while the attacker is in their attack phase:
    given: {zones: {"hand[0]": [ASHW 8], "next_monster[1]": [Ash Caller]}}
    steps:
      - move: [attack, choose ASHW 8, done]
      - {seat: 1, legal: [pass]}
      - expect: [during attack_phase, during defence, 'not can search_and_summon(seat(1), "Ash Caller")']
      - do: search_and_summon(seat(1), "Ash Caller")
      - expect: count(cell) == 0
  Ash Caller fetches Cinder Brute for the cost of its ability, and the monster deck is shuffled:
    covers: [TKG-162, TKG-163]
    given:
      zones:
        cell[0, FRONT, 1]: [Ash Caller]
        next_monster[0]: [Gale Stalker]
        monster_deck[0]: [Cinder Brute, Tide Keeper, Shell Warden, Brook Sprite, Ember Herald]
    steps:
      - move: [use Ash Caller, place it in row FRONT]
      - {seat: 0, sees: [Cinder Brute, Tide Keeper, Shell Warden]}
      - legal: [place it in column 2, place it in column 3]
      - move: place it in column 2
      - expect: ['card("Cinder Brute") in cell[0, FRONT, 2]', "life[0] == 19", "count(monster_deck[0]) == 4"]
      - expect: card("Gale Stalker") in monster_deck[0]
      - {seat: 0, hidden: [Gale Stalker]}
  no monster can be fetched into a full grid:
    given: {zones: {"cell[0, FRONT, 1]": [Ash Caller], "monster_deck[0]": [Cinder Brute]}}
    steps:
      - do: |
          for r in Row:
            for c in Column where seat(0).is_free(r, c):
              create "Tide Keeper" in cell[0, r, c]
      - {refused: use Ash Caller, by: use}
      - expect: seat(0).grid_is_full and not seat(1).grid_is_full
      - do: search_and_summon(seat(0), "Cinder Brute")
      - expect: card("Cinder Brute") in monster_deck[0]
  a search is paid for by the ability alone, even by a player who could not summon the monster:
    covers: [TKG-R61]
    given: {zones: {"cell[0, FRONT, 1]": [Ash Caller], "next_monster[0]": [Cinder Brute]}, counters: {"life[0]": 2}}
    steps:
      - move: [use Ash Caller, place it in row BACK, place it in column 1]
      - expect: life[0] == 1 and card("Cinder Brute") in cell
  a search needs monsters to look through, and may find nothing:
    given: {zones: {"cell[0, FRONT, 1]": [Ash Caller]}}
    steps:
      - {refused: use Ash Caller, by: use}
      - do: create "Tide Keeper" in monster_deck[0]
      - move: use Ash Caller
      - expect: count(cell) == 1 and count(next_monster[0]) == 1
