game: tkg-arena
decks: [../decks/standard.txt, ../decks/standard.txt]
with: [battle]
given: {phase: turn, active: 0}
scenarios:
  a SOLO removes a monster with 1 LIFE, but not one with 2:
    covers: [TKG-74, TKG-94, TKG-95, TKG-107, TKG-123]
    given: {zones: {"hand[0]": [ASHW 1, ASHW 2], "cell[1, FRONT, 1]": [Ash Caller], "cell[1, FRONT, 2]": [Tide Keeper]}}
    steps:
      - move: [attack, choose ASHW 1, done, strike Tide Keeper, pass, store nothing more]
      - expect: card("Tide Keeper") in cell
      - move: [attack, choose ASHW 2, done, strike Ash Caller, pass, to the SPIRIT STORE]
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
    covers: [TKG-77]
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
    covers: [TKG-109, TKG-110, TKG-113, TKG-115]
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
    steps:
      - move: [attack, choose ASHW 1, done]
      - legal: [attack with Tide Keeper, attack with Stone Slinger, strike Banana Knuckles, strike Gale Stalker]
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
    covers: [TKG-118, TKG-119]
    given: {zones: {"cell[0, FRONT, 1]": [Tide Keeper], "cell[0, BACK, 1]": [Banana Knuckles], "cell[1, FRONT, 1]": [Ash Caller]}}
    steps:
      - legal: [end turn]
      - move: [end turn, move Tide Keeper to BACK 1]
      - expect: card("Banana Knuckles") in cell[0, FRONT, 1]
      - move: move Banana Knuckles to FRONT 3
      - {seat: 1, move: move Ash Caller to STORE 2}
      - expect: ['card("Tide Keeper") in cell[0, BACK, 1]', 'card("Ash Caller") in cell[1, STORE, 2]', "attacker == seat(1)"]
  a spell reaches a covered monster in the back row:
    covers: [TKG-93, TKG-111]
    given: {zones: {"hand[0]": [Spark ASHW 8], "cell[1, FRONT, 1]": [Tide Keeper], "cell[1, BACK, 1]": [Ash Caller]}}
    steps:
      - move: [cast Spark ASHW 8, target Ash Caller, pass, to the SPIRIT STORE]
      - expect: card("Ash Caller") in spirit_store[1]
  Banish reaches the store row, cannot be warded, and leaves no spirit:
    covers: [TKG-93, TKG-116, TKG-124]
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
    covers: [TKG-129, TKG-130]
    given:
      zones: {"hand[0]": [ASHW 1, OHIF 1], "hand[1]": [Air Dispel], "spirit_store[0]": [Ash Caller]}
    steps:
      - move: [attack, choose ASHW 1, done, cast Air Dispel, pass, pass, store nothing more]
      - legal: [end turn]
      - expect: ["count(grave[0]) == 2", 'card("Ash Caller") in spirit_store[0]']
