game: tkg-arena
decks: [../decks/standard.txt, ../decks/standard.txt]
with: [fixtures/rule-breakers.yaml]
given: {phase: turn, active: 0}
scenarios:
  a card lets a monster be summoned in the defence phase, against an attack or between two:
    covers: [TKG-07]
    given: {zones: {"hand[0]": [ASHW 8], "next_monster[1]": [Ambusher], "monster_deck[1]": [Ambusher]}}
    steps:
      - move: [attack, choose ASHW 8, done]
      - {seat: 1, move: [summon Ambusher to FRONT 1, pass, pass, store nothing more]}
      - {seat: 1, move: summon Ambusher to FRONT 2}
      - expect: count(cell[1]) == 2 and life[1] == 17
  a summon that a card allows on credit puts only real Oinks in the pool:
    with: [duel]
    given: {zones: {"cell[0, FRONT, 1]": [Lender], "next_monster[0]": [Cinder Brute]}, counters: {"oinks[0, ASHW]": 1}}
    steps:
      - move: summon Cinder Brute to FRONT 2
      - expect: oinks[0, ASHW] == 0 and pool[ASHW] == 1
  a card lets a monster move in the middle of a turn:
    given: {zones: {"cell[0, FRONT, 1]": [Drifter]}}
    steps:
      - move: move Drifter to BACK 2
      - {refused: move Drifter to BACK 3, by: one-move-each}
      - move: [end turn, move Drifter to BACK 3, end turn]
      - {seat: 0, move: move Drifter to FRONT 1}
      - expect: attacker == seat(1) and during attack_phase
  a card lets the defender cast between attacks, and they are asked whatever they hold:
    given: {zones: {"hand[0]": [Tailwind], "hand[1]": [ASHW 1], "cell[0, FRONT, 1]": [Heckler]}}
    steps:
      - move: [cast Tailwind, pass]
      - {seat: 1, legal: [pass]}
      - do: create "Tailwind" in hand[1]
      - {seat: 1, move: [cast Tailwind]}
      - move: pass
      - expect: count(hand[1]) == 3
  a defender with no cards is not asked for a spell:
    given: {zones: {"hand[0]": [Tailwind], "cell[0, FRONT, 1]": [Heckler]}}
    steps:
      - move: [cast Tailwind, pass]
      - {seat: 0, legal: [attack, end turn]}
  a card lets an ASHW charge be declared after the defence:
    given:
      zones: {"hand[0]": [OHIF 8], "cell[0, FRONT, 1]": [Smoulderer], "bar[0]": [ASHW 1, ASHW 2, ASHW 3, ASHW 4, ASHW 5]}
    steps:
      - move: [attack, choose OHIF 8, done, strike the player, pass, use ASHW charge, pass]
      - expect: life[1] == 18
  a card that lets a player be struck past their monsters lets the blow land:
    given: {zones: {"hand[0]": [ASHW 8], "cell[1, FRONT, 1]": [Sapper]}}
    steps:
      - move: [attack, choose ASHW 8, done, strike the player, pass]
      - expect: life[1] == 19
  a card that lifts the shield lets a spell pass over the monsters, or hit one:
    given: {zones: {"hand[0]": [Spark ASHW 8, Spark ASHW 9], "cell[1, FRONT, 1]": [Piercer]}}
    steps:
      - move: [cast Spark ASHW 8, decline, pass, cast Spark ASHW 9, target Piercer, pass, to the GRAVE]
      - expect: life[1] == 19 and count(cell) == 0
  a card lets a monster in the STORE row use its ability and its parked hand:
    given:
      zones: {"hand[0]": [ASHW 8], "cell[0, FRONT, 1]": [Quartermaster], "cell[0, STORE, 2]": [Tide Keeper]}
    steps:
      - move: [use Tide Keeper, intend SOLO, park ASHW 8, done, attack with the parked hand, strike the player, pass]
      - expect: life[1] == 19
  a card lets an Attack Ability be used in defence, but nothing is parked then:
    covers: [TKG-157]
    given:
      zones:
        hand[0]: [ASHW 8]
        hand[1]: [ASHW 1]
        cell[1, FRONT, 1]: [Night Watch]
        cell[1, FRONT, 2]: [Ember Herald]
        cell[1, FRONT, 3]: [Tide Keeper]
    steps:
      - move: [attack, choose ASHW 8, done, strike Tide Keeper]
      - {refused: use Tide Keeper, by: use}
      - {seat: 1, move: use Ember Herald}
      - expect: card("Ember Herald").power == 2
      - move: [pass, store nothing more, end turn, pass, use Tide Keeper, intend TWINS, park ASHW 1, done]
      - expect: count(card("Tide Keeper").parked) == 1
  a card lets an assumed value attack alone:
    given: {zones: {"cell[0, FRONT, 1]": [Illusionist], "cell[0, FRONT, 2]": [Armored Feather]}}
    steps:
      - move: [use Armored Feather, assume 8, attack, done, strike the player, pass]
      - expect: life[1] == 19
  a card lets two hands be parked, and each is played by itself:
    given:
      zones:
        hand[0]: [ASHW 8]
        cell[0, FRONT, 1]: [{name: Hoarder, parked: [OHIF 2, ESBNER 2], intended: TWINS}]
        cell[0, FRONT, 2]: [Tide Keeper]
    steps:
      - move: [use Tide Keeper, intend SOLO, park ASHW 8, done, attack with the parked hand]
      - move: [play the hand under Tide Keeper, strike the player, pass]
      - expect: life[1] == 19 and count(card("Hoarder").parked) == 2
  a card lets the spells in a failed attack work:
    given: {zones: {"hand[0]": [Tailwind], "hand[1]": [OHIF 9], "cell[0, FRONT, 1]": [Zealot]}}
    steps:
      - move: [attack, choose Tailwind, done, embed Tailwind, strike the player, defend, choose OHIF 9, done]
      - expect: life[1] == 20 and count(hand[0]) == 2
  a card lets the spells in a failed defence work:
    given: {zones: {"hand[0]": [OHIF 9], "hand[1]": [Tailwind], "cell[0, FRONT, 1]": [Zealot]}}
    steps:
      - move: [attack, choose OHIF 9, done, strike the player, defend, choose Tailwind, done, embed Tailwind, pass]
      - expect: life[1] == 19 and count(hand[1]) == 2

  a card that forbids attacks forbids a parked one:
    given:
      zones:
        hand[0]: [ASHW 1]
        cell[0, FRONT, 1]: [{name: Tide Keeper, parked: [OHIF 2], intended: SOLO}]
        cell[1, FRONT, 1]: [Peacemaker]
    steps:
      - legal: [use Tide Keeper, scrap the parked cards, end turn]
  a card that forbids defences forbids a parked one:
    given:
      zones:
        hand[0]: [ASHW 1]
        hand[1]: [ASHW 2]
        cell[0, FRONT, 1]: [Berserker]
        cell[1, FRONT, 1]: [{name: Tide Keeper, parked: [OHIF 2], intended: SOLO}]
    steps:
      - move: [attack, choose ASHW 1, done, strike Tide Keeper]
      - legal: [scrap the parked cards, pass]
  a card that forbids summoning forbids a search:
    given: {zones: {"cell[0, FRONT, 1]": [Ash Caller], "monster_deck[0]": [Cinder Brute], "cell[1, FRONT, 1]": [Gatekeeper]}}
    steps:
      - legal: [end turn]
  a card that forbids the OHIF charge forbids it against an ability:
    given:
      zones:
        cell[0, FRONT, 1]: [Stone Slinger]
        cell[1, FRONT, 1]: [Quaker]
        bar[1]: [OHIF 1, OHIF 2, OHIF 3, OHIF 4, OHIF 5]
    steps:
      - move: [use Stone Slinger, target Quaker]
      - {seat: 1, legal: [pass]}
  a card that forbids discards keeps spirits from rising:
    given: {zones: {"hand[0]": [ASHW 1], "spirit_store[0]": [Ash Caller], "cell[1, FRONT, 1]": [Miser]}}
    steps:
      - legal: [attack, end turn]
  a card that makes special cards plain stops both casting and embedding:
    given: {zones: {"hand[0]": [Tailwind], "cell[0, STORE, 1]": [Muffler]}}
    steps:
      - legal: [attack, end turn]
      - move: [attack, choose Tailwind, done]
      - legal: [strike the player]
  an attack that a card has left with no target fails:
    given: {zones: {"hand[0]": [ASHW 1], "cell[1, FRONT, 1]": [Phantom]}}
    steps:
      - move: [attack, choose ASHW 1, done]
      - legal: [strike nothing]
      - move: strike nothing
      - {seat: 0, move: store nothing more}
      - expect: life[1] == 20 and card("Phantom") in cell

  a monster's standing text does nothing in the STORE row:
    given: {zones: {"hand[0]": [ASHW 1, ASHW 2], "cell[0, STORE, 1]": [Drummer]}}
    steps:
      - move: [attack, choose ASHW 1, done, strike the player, pass, store nothing more]
      - expect: life[1] == 19
      - do: move card("Drummer") to cell[0, BACK, 1]
      - move: [attack, choose ASHW 2, done, strike the player, pass]
      - expect: life[1] == 17
  a player is asked for an ability that needs a hidden card, even without that card:
    given: {zones: {"hand[0]": [Tailwind], "hand[1]": [ASHW 1], "cell[1, FRONT, 1]": [Sentry]}}
    steps:
      - move: [cast Tailwind, pass]
      - {seat: 1, legal: [pass]}
      - do: create "Protection vs. Fire" in hand[1]
      - {seat: 1, move: use Sentry}
      - expect: card("Sentry").tapped
  a monster that is removed after it has named its target deals nothing, and does not hit:
    covers: [TKG-R40b]
    given:
      zones: {"hand[0]": [ASHW 1], "hand[1]": [OHIF 1], "cell[0, FRONT, 1]": [Cinder Brute], "cell[1, FRONT, 1]": [Sniper]}
    steps:
      - move: [attack, choose ASHW 1, done, attack with Cinder Brute, use Cinder Brute, strike Sniper]
      - move: [use Sniper, target Cinder Brute, to the GRAVE, pass]
      - {seat: 0, move: store nothing more}
      - expect: ['card("Sniper") in cell', 'card("OHIF 1") in hand[1]']
