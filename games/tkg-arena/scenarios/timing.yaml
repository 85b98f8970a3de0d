# Each scenario goes through the places in a turn at which a player is asked. Brook Sprite lets both interrupt.
game: tkg-arena
decks: [../decks/standard.txt, ../decks/standard.txt]
with: [duel, battle]
settings: {grid_columns: 1}
given:
  phase: turn
  active: 0
  zones:
    hand[0]: [ASHW 1, Tailwind]
    hand[1]: [Spark OHIF 9, War Drums]
    cell[0, FRONT, 1]: [Tide Keeper]
    cell[0, BACK, 1]: [Brook Sprite]
    cell[1, FRONT, 1]: [Tide Keeper]
    cell[1, BACK, 1]: [Brook Sprite]
  counters: {"life[0]": 10, "life[1]": 10}
scenarios:
  healing, independent abilities, scrapping and spirits have no time limit, and summoning has only its phase:
    covers: [TKG-45a, TKG-85a, TKG-92, TKG-140, TKG-154a, TKG-R51]
    given:
      zones:
        cell[0, FRONT, 1]: [{name: Tide Keeper, parked: [OHIF 1], intended: TWINS}]
        cell[1, FRONT, 1]: [{name: Tide Keeper, parked: [OHIF 1], intended: TWINS}]
        bar[0]: [ESBNER 1, ESBNER 2, ESBNER 3, ESBNER 4, ESBNER 5]
        bar[1]: [ESBNER 1, ESBNER 2, ESBNER 3, ESBNER 4, ESBNER 5]
        next_monster[0]: [Stone Slinger]
        next_monster[1]: [Stone Slinger]
        spirit_store[0]: [Ember Herald]
        spirit_store[1]: [Ember Herald]
        spirit_blast[0]: [Ash Caller, Banana Knuckles, Gale Stalker, Shell Warden]
        spirit_blast[1]: [Ash Caller, Banana Knuckles, Gale Stalker, Shell Warden]
    steps:
      - do: |
          for p in players:
            for e in Element where e != OHIF: p.oinks[e] = 0
      - legal:
          [use ESBNER charge, use Brook Sprite, scrap the parked cards, raise Ember Herald, blast an Oink of OHIF,
           summon Stone Slinger to STORE 1, dismiss Stone Slinger, use Tide Keeper, attack, cast Tailwind,
           empty the bar, end turn]
      - move: [attack, choose ASHW 1, done]
      - legal:
          [use ESBNER charge, use Brook Sprite, scrap the parked cards, raise Ember Herald, blast an Oink of OHIF,
           summon Stone Slinger to STORE 1, dismiss Stone Slinger, attack with Tide Keeper, strike Tide Keeper]
      - {refused: empty the bar, by: empty-between-attacks}
      - move: strike Tide Keeper
      - legal:
          [use ESBNER charge, use Brook Sprite, scrap the parked cards, raise Ember Herald, blast an Oink of OHIF,
           cast Spark OHIF 9, cast War Drums, defend, pass]
      - {refused: summon Stone Slinger to STORE 1, by: summon-in-attack-phase}
      - {refused: dismiss Stone Slinger, by: dismiss-on-your-turn}
      - {refused: empty the bar, by: empty-between-attacks}
      - move: [defend, choose Spark OHIF 9, done]
      - legal:
          [use ESBNER charge, use Brook Sprite, scrap the parked cards, raise Ember Herald, blast an Oink of OHIF,
           embed Spark OHIF 9, pass]
      - {refused: summon Stone Slinger to STORE 1, by: summon-in-attack-phase}
      - {refused: dismiss Stone Slinger, by: dismiss-on-your-turn}
      - move: embed Spark OHIF 9
      - seat: 0
        legal:
          [use ESBNER charge, use Brook Sprite, scrap the parked cards, raise Ember Herald, blast an Oink of OHIF,
           summon Stone Slinger to STORE 1, dismiss Stone Slinger, pass]
      - {refused: empty the bar, by: empty-between-attacks}
      - move: [pass, pass, target Tide Keeper]
      - seat: 0
        legal:
          [use ESBNER charge, use Brook Sprite, scrap the parked cards, raise Ember Herald, blast an Oink of OHIF,
           summon Stone Slinger to STORE 1, dismiss Stone Slinger, pass]
      - move: pass
      - seat: 1
        legal:
          [use ESBNER charge, use Brook Sprite, scrap the parked cards, raise Ember Herald, blast an Oink of OHIF, pass]
      - move: [pass, end turn, pass]
      - seat: 0
        legal:
          [use ESBNER charge, use Brook Sprite, scrap the parked cards, raise Ember Herald, blast an Oink of OHIF,
           dismiss Stone Slinger, move Tide Keeper to BACK 1, move Tide Keeper to STORE 1,
           move Brook Sprite to FRONT 1, move Brook Sprite to STORE 1, pass]
      - {refused: summon Stone Slinger to STORE 1, by: summon-in-attack-phase}
  no monster moves until the turn ends, and no spell is cast out of its time:
    covers: [TKG-54, TKG-118]
    steps:
      - {refused: move Tide Keeper to STORE 1, by: move-at-end-of-turn}
      - move: [attack, choose ASHW 1, done]
      - {refused: move Tide Keeper to STORE 1, by: move-at-end-of-turn}
      - {refused: cast Tailwind, by: cast-between-attacks}
      - move: strike Tide Keeper
      - {refused: move Tide Keeper to STORE 1, by: move-at-end-of-turn}
      - expect: can seat(1).cast
      - move: pass
      - {seat: 0, refused: move Tide Keeper to STORE 1, by: move-at-end-of-turn}
      - {seat: 0, refused: cast Tailwind, by: cast-between-attacks}
      - move: [pass, pass, store nothing more]
      - {seat: 1, refused: cast War Drums, by: wait-for-the-attack}
  an ASHW charge is declared at any point before the defence, and at none after it:
    covers: [TKG-42]
    given:
      zones:
        bar[0]: [ASHW 2, ASHW 3, ASHW 4, ASHW 5, ASHW 6]
        bar[1]: [ASHW 2, ASHW 3, ASHW 4, ASHW 5, ASHW 6]
    steps:
      - expect: can seat(0).ignite and not can seat(1).ignite
      - move: [attack, choose ASHW 1, done]
      - expect: can seat(0).ignite
      - move: [strike Tide Keeper, defend, choose Spark OHIF 9, done, embed Spark OHIF 9]
      - {seat: 0, refused: use ASHW charge, by: ashw-before-the-defence}
      - move: [pass, pass, target Tide Keeper]
      - {seat: 0, refused: use ASHW charge, by: ashw-before-the-defence}
  a UKELELE charge is used only between its player's attacks:
    given:
      zones:
        bar[0]: [UKELELE 1, UKELELE 3, UKELELE 4, UKELELE 5, UKELELE 6]
        bar[1]: [UKELELE 1, UKELELE 3, UKELELE 4, UKELELE 5, UKELELE 6]
    steps:
      - move: [attack, choose ASHW 1, done]
      - {refused: use UKELELE charge to draw 5, by: ukelele-between-attacks}
      - move: strike Tide Keeper
      - {refused: use UKELELE charge to draw 5, by: ukelele-between-attacks}
      - move: pass
      - {refused: use UKELELE charge to draw 5, by: ukelele-between-attacks}
  an OHIF charge takes the place of a defence, and needs an attack to stop:
    given:
      zones:
        bar[0]: [OHIF 2, OHIF 3, OHIF 4, OHIF 5, OHIF 6]
        bar[1]: [OHIF 2, OHIF 3, OHIF 4, OHIF 5, OHIF 6]
    steps:
      - move: [attack, choose ASHW 1, done, strike Tide Keeper, pass]
      - {seat: 0, refused: use OHIF charge, by: block}
      - move: pass
      - {seat: 1, refused: use OHIF charge, by: ohif-in-place-of-a-defence}
