game: tkg-arena
decks: [../decks/standard.txt, ../decks/standard.txt]
with: [battle]
given: {phase: turn, active: 0}
scenarios:
  a SOLO removes a monster with 1 LIFE, but not one with 2:
    covers: [TKG-74, TKG-95, TKG-123]
    given: {zones: {"hand[0]": [ASHW 1, ASHW 2], "cell[1, FRONT, 1]": [Ash Caller], "cell[1, FRONT, 2]": [Tide Keeper]}}
    steps:
      - move: [attack, choose ASHW 1, done, strike Tide Keeper, pass, store nothing more]
      - expect: card("Tide Keeper") in cell
      - move: [attack, choose ASHW 2, done, strike Ash Caller, pass]
      - legal: [to the SPIRIT STORE, to the GRAVE]
      - move: to the SPIRIT STORE
      - expect: ['card("Ash Caller") in spirit_store[1]', "life[1] == 20"]
  POWER 2 does nothing to a monster with 3 LIFE, and damage does not build up:
    covers: [TKG-96, TKG-107]
    given: {zones: {"hand[0]": [ASHW 1, ASHW 2], "cell[0, FRONT, 1]": [Tide Keeper], "cell[1, FRONT, 1]": [Banana Knuckles]}}
    steps:
      - move: [attack, choose ASHW 1, done, attack with Tide Keeper, strike Banana Knuckles, pass, store nothing more]
      - move: [attack, choose ASHW 2, done, strike Banana Knuckles, pass, store nothing more]
      - expect: card("Banana Knuckles") in cell
  a SOLO by a monster of POWER 5 deals 5, and the monster cannot attack again that turn:
    covers: [TKG-75, TKG-97, TKG-98, TKG-99, TKG-100, TKG-106]
    given: {zones: {"hand[0]": [ASHW 1, ASHW 2], "cell[0, FRONT, 1]": [Cinder Brute]}}
    steps:
      - move: [attack, choose ASHW 1, done, attack with Cinder Brute, strike the player, pass, store nothing more]
      - expect: life[1] == 15
      - move: [attack, choose ASHW 2, done]
      - {refused: attack with Cinder Brute, by: one-action}
  an ASHW charge doubles a monster's POWER:
    given:
      zones: {"hand[0]": [OHIF 1], "cell[0, FRONT, 1]": [Cinder Brute], "bar[0]": [ASHW 1, ASHW 2, ASHW 3, ASHW 4, ASHW 5]}
    steps:
      - move: [attack, choose OHIF 1, done, use ASHW charge, attack with Cinder Brute, strike the player, pass]
      - expect: life[1] == 10
  one monster anywhere shields its player from attacks and from spells:
    given: {zones: {"hand[0]": [ASHW 1, Wildfire], "cell[1, STORE, 3]": [Tide Keeper]}}
    steps:
      - move: [cast Wildfire, pass, attack, choose ASHW 1, done]
      - {refused: strike the player, by: monsters-first}
      - expect: life[0] == 18 and life[1] == 20
  a monster is defended like a player, with a refill after each defence:
    covers: [TKG-101, TKG-102]
    given: {zones: {"hand[0]": [ASHW 1, ASHW 2], "hand[1]": [ESBNER 3], "cell[1, FRONT, 1]": [Ash Caller]}}
    steps:
      - move: [attack, choose ASHW 1, done, strike Ash Caller, defend, choose ESBNER 3, done]
      - move: [store nothing more, store nothing more]
      - expect: count(hand[1]) == 5
      - move: [attack, choose ASHW 2, done, strike Ash Caller, defend, choose OHIF 9, done]
      - move: [store nothing more, store nothing more]
      - expect: ["count(hand[1]) == 5", 'card("Ash Caller") in cell']
  monsters behind others can neither attack nor be attacked:
    covers: [TKG-105, TKG-109, TKG-110, TKG-113, TKG-115]
    given:
      zones:
        hand[0]: [ASHW 1]
        cell[0, FRONT, 1]: [Tide Keeper]
        cell[0, BACK, 1]: [Ember Herald]
        cell[0, BACK, 2]: [Stone Slinger]
        cell[0, STORE, 3]: [Cinder Brute]
        cell[1, FRONT, 1]: [Banana Knuckles]
        cell[1, BACK, 1]: [Ash Caller]
        cell[1, BACK, 2]: [Gale Stalker]
        cell[1, STORE, 2]: [Armored Feather]
        cell[1, STORE, 3]: [Shell Warden]
    steps:
      - move: [attack, choose ASHW 1, done]
      - legal:
          [attack with Tide Keeper, attack with Stone Slinger, strike Banana Knuckles, strike Gale Stalker, strike Shell Warden]
      - {refused: attack with Ember Herald, by: covered-cannot-attack}
      - {refused: attack with Cinder Brute, by: store-is-idle}
      - {refused: strike Ash Caller, by: covered-cannot-be-attacked}
      - {refused: strike Armored Feather, by: covered-cannot-be-attacked}
  the monsters behind a removed one may step up in turn:
    covers: [TKG-120]
    given:
      zones:
        hand[0]: [ASHW 1]
        cell[1, FRONT, 1]: [Ash Caller]
        cell[1, BACK, 1]: [Gale Stalker]
        cell[1, STORE, 1]: [Tide Keeper]
    steps:
      - move: [attack, choose ASHW 1, done, strike Ash Caller, pass, to the GRAVE, advance Gale Stalker, advance Tide Keeper]
      - expect: ['card("Gale Stalker") in cell[1, FRONT, 1]', 'card("Tide Keeper") in cell[1, BACK, 1]']
  a monster that stays back with nothing ahead of it can be attacked and removed:
    covers: [TKG-121, TKG-122]
    given: {zones: {"hand[0]": [ASHW 1, ASHW 2], "cell[1, BACK, 1]": [Ash Caller], "cell[1, STORE, 1]": [Gale Stalker]}}
    steps:
      - move: [attack, choose ASHW 1, done, strike Ash Caller, pass, to the GRAVE, decline, store nothing more]
      - expect: card("Gale Stalker") in cell[1, STORE, 1]
      - move: [attack, choose ASHW 2, done, strike Gale Stalker, pass, to the GRAVE]
      - expect: count(cell) == 0
  monsters are moved and swapped only at the end of a turn, by both players:
    covers: [TKG-119]
    given: {zones: {"cell[0, FRONT, 1]": [Tide Keeper], "cell[0, BACK, 1]": [Banana Knuckles], "cell[1, FRONT, 1]": [Ash Caller]}}
    steps:
      - legal: [end turn]
      - move: end turn
      - {refused: move Tide Keeper to FRONT 1, by: shift}
      - move: move Tide Keeper to BACK 1
      - {refused: move Tide Keeper to BACK 2, by: one-move-each}
      - expect: card("Banana Knuckles") in cell[0, FRONT, 1]
      - move: move Banana Knuckles to FRONT 3
      - {seat: 1, move: move Ash Caller to STORE 2}
      - expect: ['card("Tide Keeper") in cell[0, BACK, 1]', 'card("Ash Caller") in cell[1, STORE, 2]', "attacker == seat(1)"]
  a spell reaches a covered monster in the back row:
    covers: [TKG-93]
    given: {zones: {"hand[0]": [Spark ASHW 8], "cell[1, FRONT, 1]": [Tide Keeper], "cell[1, BACK, 1]": [Ash Caller]}}
    steps:
      - move: [cast Spark ASHW 8, target Ash Caller, pass, to the SPIRIT STORE]
      - expect: card("Ash Caller") in spirit_store[1]
  Banish reaches the store row, cannot be warded, and leaves no spirit:
    covers: [TKG-93, TKG-124]
    given: {zones: {"hand[0]": [Banish], "hand[1]": [ASHW 3], "cell[1, FRONT, 1]": [Tide Keeper], "cell[1, STORE, 1]": [Banana Knuckles]}}
    steps:
      - move: [cast Banish, target Banana Knuckles]
      - {refused: ward with ASHW 3, by: Banish}
      - move: pass
      - expect: card("Banana Knuckles") in grave[1]
  Rockslide hits the whole front row:
    given:
      zones:
        hand[0]: [Rockslide]
        cell[1, FRONT, 1]: [Ash Caller]
        cell[1, FRONT, 2]: [Gale Stalker]
        cell[1, BACK, 3]: [Armored Feather]
    steps:
      - move: [cast Rockslide, pass, to the GRAVE, to the GRAVE]
      - expect: count(cell) == 1 and card("Armored Feather") in cell
  spirits of different elements rise by discards that the player chooses, the second rise only from an empty store:
    covers: [TKG-125, TKG-126, TKG-127, TKG-128, TKG-131]
    given: {zones: {"hand[0]": [ASHW 1, ASHW 2, ASHW 3, ASHW 4, ASHW 5], "spirit_store[0]": [Ash Caller, Tide Keeper]}}
    steps:
      - move: [raise Ash Caller, choose ASHW 1]
      - {refused: raise Ash Caller, by: empty-the-store-first}
      - move: [raise Tide Keeper, choose ASHW 2]
      - expect: count(spirit_blast[0]) == 2
      - move: [raise Ash Caller, choose ASHW 3, choose ASHW 4]
      - expect: ['card("Ash Caller") in spirit_cycle[0]', "count(grave[0]) == 4 and count(bar[0]) == 0"]
      - {refused: raise Tide Keeper, by: raise}
  cards laid in a hand, or discarded by a spell or a rule, raise no spirit:
    covers: [TKG-129]
    given:
      zones: {"hand[0]": [ASHW 1, OHIF 1], "hand[1]": [Air Dispel], "spirit_store[0]": [Ash Caller]}
    steps:
      - move: [attack, choose ASHW 1, done, cast Air Dispel, pass, pass]
      - legal: [store ASHW 1, store nothing more]
      - move: store nothing more
      - legal: [end turn]
      - expect: ["count(grave[0]) == 2", 'card("Ash Caller") in spirit_store[0]']
  cards discarded by a spell, an ability or a rule raise no spirit, but a chosen discard does:
    covers: [TKG-130]
    given:
      zones:
        hand[0]: [Sticky Trap, ASHW 1]
        hand[1]: [OHIF 1]
        cell[0, FRONT, 1]: [Cinder Brute]
        spirit_store[1]: [Ash Caller]
    steps:
      - move: [cast Sticky Trap, pass]
      - do: move card("OHIF 1") to hand[1]
      - move: [attack, choose ASHW 1, done, attack with Cinder Brute, use Cinder Brute, strike the player, pass]
      - move: [discard OHIF 1, store nothing more, end turn, pass, end turn, discard OHIF 9]
      - expect: count(grave[1]) == 2 and card("Ash Caller") in spirit_store[1]
      - move: [pass, attack, choose OHIF 9, done, strike the player, raise Ash Caller, choose OHIF 8]
      - expect: card("Ash Caller") in spirit_blast[1]
  damage equal to a monster's LIFE removes it, and so does more, but not less:
    covers: [TKG-94]
    given:
      zones:
        hand[0]: [ASHW 1, OHIF 1, ASHW 2, OHIF 2, ASHW 3, OHIF 3]
        cell[1, FRONT, 1]: [Ash Caller]
        cell[1, FRONT, 2]: [Tide Keeper]
        cell[1, FRONT, 3]: [Banana Knuckles]
    steps:
      - move: [attack, choose ASHW 1, choose OHIF 1, done, strike Ash Caller, pass, to the GRAVE, store nothing more]
      - move: [attack, choose ASHW 2, choose OHIF 2, done, strike Tide Keeper, pass, to the GRAVE, store nothing more]
      - move: [attack, choose ASHW 3, choose OHIF 3, done, strike Banana Knuckles, pass, store nothing more]
      - expect: only(cell).name == "Banana Knuckles" and life[1] == 20
  a player takes no damage from spell or attack until their last monster is gone:
    covers: [TKG-77]
    given: {zones: {"hand[0]": [Wildfire, ASHW 1, ASHW 2], "cell[1, STORE, 3]": [Ash Caller]}}
    steps:
      - move: [cast Wildfire, pass, attack, choose ASHW 1, done]
      - {refused: strike the player, by: monsters-first}
      - move: [strike Ash Caller, pass, to the GRAVE, store nothing more]
      - expect: life[1] == 20
      - move: [attack, choose ASHW 2, done, pass]
      - expect: life[1] == 19
  spells and abilities reach covered monsters in both rear rows:
    covers: [TKG-111, TKG-116]
    given:
      zones:
        hand[0]: [Spark ASHW 8, Spark ASHW 9]
        cell[0, FRONT, 1]: [Stone Slinger]
        cell[1, FRONT, 1]: [Tide Keeper]
        cell[1, BACK, 1]: [Ash Caller]
        cell[1, STORE, 1]: [Gale Stalker]
    steps:
      - move: [cast Spark ASHW 8, target Gale Stalker, pass, to the GRAVE]
      - move: [cast Spark ASHW 9, target Ash Caller, pass, to the GRAVE]
      - expect: count(grave[1]) == 2
      - do: |
          move card("Ash Caller") to cell[1, BACK, 1]
          move card("Gale Stalker") to cell[1, STORE, 1]
      - move: [use Stone Slinger, target Gale Stalker, to the GRAVE]
      - do: card("Stone Slinger").acted = false
      - move: [use Stone Slinger, target Ash Caller, to the GRAVE]
      - expect: count(grave[1]) == 2
  one monster shares a hand, and if it is sacrificed the hand is its player's again:
    covers: [TKG-R40, TKG-R40a]
    given:
      zones:
        hand[0]: [ASHW 1]
        cell[0, FRONT, 1]: [Cinder Brute]
        cell[0, FRONT, 2]: [Brook Sprite]
      counters: {"life[0]": 10}
    steps:
      - move: [attack, choose ASHW 1, done, attack with Cinder Brute]
      - {refused: attack with Brook Sprite, by: one-champion}
      - move: [use Brook Sprite, target Cinder Brute, to the GRAVE, strike the player, pass]
      - expect: life[1] == 19
  a monster that is sacrificed is not removed again by the blow or the spell that was aimed at it:
    given:
      zones:
        hand[0]: [Banish, Spark ASHW 8]
        cell[1, FRONT, 1]: [Ash Caller]
        cell[1, FRONT, 2]: [Brook Sprite]
      counters: {"life[1]": 10}
    steps:
      - move: [cast Banish, target Ash Caller, use Brook Sprite, target Ash Caller, to the SPIRIT STORE, pass]
      - expect: card("Ash Caller") in spirit_store[1]
      - move: [cast Spark ASHW 8, target Brook Sprite, pass]
      - legal: [to the SPIRIT STORE, to the GRAVE]
  Rockslide needs an enemy in the front row:
    given: {zones: {"hand[0]": [Rockslide], "cell[1, BACK, 1]": [Ash Caller]}}
    steps:
      - {refused: cast Rockslide, by: cast}
  the defender raises a spirit against an attack:
    given: {zones: {"hand[0]": [ASHW 8], "hand[1]": [OHIF 1], "spirit_store[1]": [Tide Keeper]}}
    steps:
      - move: [attack, choose ASHW 8, done, raise Tide Keeper, choose OHIF 1]
      - expect: card("Tide Keeper") in spirit_blast[1]
  only a monster in play can be wounded:
    given: {zones: {"bar[1]": [ASHW 1], "spirit_store[1]": [Ash Caller]}}
    steps:
      - do: wound(bar[1] + spirit_store[1], 5)
      - expect: count(grave) == 0
