game: tkg-arena
decks: [../decks/standard.txt, ../decks/standard.txt]
with: [battle]
given: {phase: turn, active: 0}
scenarios:
  an ability is paid for at once, needs no attack, and spends the monster's action:
    covers: [TKG-108, TKG-141, TKG-142, TKG-144]
    given: {zones: {"hand[0]": [ASHW 1], "cell[0, FRONT, 1]": [Ember Herald], "cell[0, FRONT, 2]": [Tide Keeper]}}
    steps:
      - move: use Ember Herald
      - expect: life[0] == 18
      - {refused: use Ember Herald, by: one-action}
      - move: [attack, choose ASHW 1, done]
      - {refused: attack with Ember Herald, by: one-action}
      - {refused: use Tide Keeper, by: use}
      - move: [attack with Tide Keeper, strike the player, pass]
      - expect: life[1] == 17
  a covered back monster can use its ability on any enemy monster, and a store monster cannot use its own:
    covers: [TKG-112, TKG-114]
    given:
      zones:
        cell[0, FRONT, 1]: [Tide Keeper]
        cell[0, BACK, 1]: [Stone Slinger]
        cell[0, STORE, 2]: [Ember Herald]
        cell[1, FRONT, 1]: [Banana Knuckles]
        cell[1, STORE, 1]: [Ash Caller]
    steps:
      - {refused: use Ember Herald, by: store-is-idle}
      - move: [use Stone Slinger, target Ash Caller, to the GRAVE]
      - expect: card("Ash Caller") in grave[1]
  an OHIF charge stops a hostile ability, whose cost stays paid:
    covers: [TKG-141, TKG-R22a]
    given:
      zones: {"cell[0, FRONT, 1]": [Stone Slinger], "cell[1, FRONT, 1]": [Ash Caller], "bar[1]": [OHIF 1, OHIF 2, OHIF 3, OHIF 4, OHIF 5]}
    steps:
      - move: [use Stone Slinger, target Ash Caller, use OHIF charge]
      - {seat: 0, legal: [end turn]}
      - expect: ['card("Ash Caller") in cell', "life[0] == 19", "count(grave[1]) == 5"]
  attack and defence abilities keep to their own phases:
    covers: [TKG-91, TKG-138, TKG-139]
    given:
      zones:
        hand[0]: [ASHW 1]
        cell[0, FRONT, 1]: [Shell Warden]
        cell[0, FRONT, 2]: [Ember Herald]
        cell[1, FRONT, 1]: [Armored Feather]
        cell[1, FRONT, 2]: [Shell Warden]
    steps:
      - {refused: use Shell Warden, by: defence-abilities}
      - expect: [seat(0).is_attacking and seat(1).is_defending, 'can seat(0).use(card("Ember Herald"))']
      - move: [attack, choose ASHW 1, done]
      - {refused: use Ember Herald, by: attack-abilities-between-attacks}
      - move: strike Armored Feather
      - {refused: use Armored Feather, by: attack-abilities}
      - move: [use Shell Warden, assume 1, pass, to the GRAVE, store nothing more, end turn]
      - {seat: 0, refused: use Ember Herald, by: attack-abilities}
  an independent ability works in either turn, and can sacrifice a monster in the store row:
    covers: [TKG-117]
    given:
      zones: {"cell[1, FRONT, 1]": [Brook Sprite], "cell[1, STORE, 2]": [Tide Keeper], "cell[1, STORE, 3]": [Ash Caller]}
      counters: {"life[1]": 10}
    steps:
      - move: end turn
      - {seat: 1, move: [use Brook Sprite, target Tide Keeper, to the SPIRIT STORE, pass, pass]}
      - expect: ["life[1] == 12", "attacker == seat(1)"]
      - move: [use Brook Sprite, target Ash Caller, to the GRAVE]
      - expect: life[1] == 14
  an ability embedded in a monster's own attack takes effect when it hits:
    covers: [TKG-143]
    given: {zones: {"hand[0]": [ASHW 1], "hand[1]": [ESBNER 3], "cell[0, FRONT, 1]": [Cinder Brute]}}
    steps:
      - move: [attack, choose ASHW 1, done, attack with Cinder Brute, use Cinder Brute]
      - {refused: use Cinder Brute, by: one-action}
      - move: [strike the player, pass, discard ESBNER 3]
      - expect: life[0] == 19 and life[1] == 15
  an embedded ability is paid for even if the attack fails:
    covers: [TKG-141]
    given: {zones: {"hand[0]": [ASHW 1], "hand[1]": [ESBNER 3, ESBNER 4], "cell[0, FRONT, 1]": [Cinder Brute]}}
    steps:
      - move: [use Cinder Brute, attack, choose ASHW 1, done, attack with Cinder Brute, strike the player]
      - move: [defend, choose ESBNER 3, done]
      - {seat: 0, move: store nothing more}
      - expect: ["life[0] == 19 and life[1] == 20", 'card("ESBNER 4") in hand[1]']

  Armored Feather makes a SOLO ASHW 8 into TWINS 8, which a SOLO 9 does not stop:
    covers: [TKG-145, TKG-148]
    given: {zones: {"hand[0]": [ASHW 8, ASHW 1], "hand[1]": [OHIF 9], "cell[0, FRONT, 1]": [Armored Feather]}}
    steps:
      - move: [attack, choose ASHW 8, done, use Armored Feather, assume 8, strike the player, defend, choose OHIF 9, done]
      - expect: ["seat(0).laid_shape == TWINS", "life[1] == 18"]
      - move: [store nothing more, store nothing more]
      - expect: count(assumed[0]) == 0
  TWINS stop the TWINS that Armored Feather makes:
    covers: [TKG-148a]
    given: {zones: {"hand[0]": [ASHW 8], "hand[1]": [OHIF 8, ESBNER 8], "cell[0, FRONT, 1]": [Armored Feather]}}
    steps:
      - move: [use Armored Feather, assume 8, attack, choose ASHW 8, done, strike the player]
      - move: [defend, choose OHIF 8, choose ESBNER 8, done]
      - expect: life[1] == 20
  Protection vs. Fire stops the TWINS made from ASHW 8:
    covers: [TKG-147, TKG-149]
    given: {zones: {"hand[0]": [ASHW 8], "hand[1]": [Protection vs. Fire], "cell[0, FRONT, 1]": [Armored Feather]}}
    steps:
      - move: [use Armored Feather, assume 8, attack, choose ASHW 8, done, strike the player, cast Protection vs. Fire, pass]
      - expect: [negated, "life[1] == 20"]
  an assumed value completes a RUN, but has no element to make a SUPER HAND:
    covers: [TKG-145, TKG-147]
    given: {zones: {"hand[0]": [ASHW 2, ASHW 3, ASHW 5, ASHW 6], "cell[0, FRONT, 1]": [Armored Feather]}}
    steps:
      - move: [use Armored Feather, assume 4, attack, choose ASHW 2, choose ASHW 3, choose ASHW 5, choose ASHW 6, done]
      - move: [strike the player, pass]
      - expect: life[1] == 15
  assumed values alone make no attack:
    covers: [TKG-146]
    given: {zones: {"cell[0, FRONT, 1]": [Armored Feather]}}
    steps:
      - move: [use Armored Feather, assume 8]
      - legal: [end turn]
      - do: move top(deck[0]) to hand[0]
      - move: attack
      - {refused: done, by: one-real-card}
  of two assumed values, the one that fits joins the hand:
    covers: [TKG-R57]
    given: {zones: {"hand[0]": [ASHW 8], "cell[0, FRONT, 1]": [Armored Feather], "cell[0, FRONT, 2]": [Armored Feather]}}
    steps:
      - move: [use Armored Feather, assume 3, use Armored Feather, assume 8, attack, choose ASHW 8, done]
      - move: [strike the player, pass]
      - expect: life[1] == 18
  an assumed value leaves play with its monster:
    covers: [TKG-R57a]
    given:
      zones: {"hand[0]": [ASHW 8], "cell[0, FRONT, 1]": [Armored Feather], "cell[0, FRONT, 2]": [Brook Sprite]}
      counters: {"life[0]": 10}
    steps:
      - move: [attack, choose ASHW 8, done, use Armored Feather, assume 8]
      - expect: seat(0).laid_shape == TWINS
      - move: [use Brook Sprite, target Armored Feather, to the GRAVE, strike the player, pass]
      - expect: life[1] == 19
  an assumed value makes no defence by itself:
    given: {zones: {"hand[0]": [ASHW 8, OHIF 8], "cell[1, FRONT, 1]": [Shell Warden]}}
    steps:
      - move: [attack, choose ASHW 8, done, strike Shell Warden, use Shell Warden, assume 9]
      - expect: seat(1).laid_shape == none
  Brook Sprite needs some LIFE to be missing:
    given: {zones: {"cell[0, FRONT, 1]": [Brook Sprite], "cell[0, FRONT, 2]": [Tide Keeper]}}
    steps:
      - {refused: use Brook Sprite, by: use}
  Shell Warden assumes a value in defence, before the defence is laid:
    covers: [TKG-145a]
    given: {zones: {"hand[0]": [Spark ASHW 2, ASHW 8, OHIF 8], "hand[1]": [ESBNER 9], "cell[1, FRONT, 1]": [Shell Warden]}}
    steps:
      - move: [cast Spark ASHW 2, target Shell Warden]
      - {refused: use Shell Warden, by: embed-before-the-outcome}
      - move: [pass, attack, choose ASHW 8, choose OHIF 8, done, strike Shell Warden]
      - move: [use Shell Warden, assume 9, defend, choose ESBNER 9, done]
      - expect: [defence_holds, 'card("Shell Warden") in cell']

  a hand is parked over two turns, and attacks on top of one from the hand:
    covers: [TKG-150, TKG-153, TKG-155]
    given:
      zones: {"hand[0]": [ASHW 9, ESBNER 9, ASHW 1], "cell[0, FRONT, 1]": [Tide Keeper]}
    steps:
      - move: [use Tide Keeper, intend TRIPLETS, park ASHW 9, park ESBNER 9, done]
      - legal: [attack, scrap the parked cards, end turn]
      - expect: not seat(0).has_parked_hand and not can seat(0).attack([card("ASHW 9")])
      - move: [end turn, pass, end turn, pass, use Tide Keeper, park OHIF 9, done]
      - expect: seat(0).has_parked_hand
      - move: [attack, choose ASHW 1, done, strike the player, pass, store nothing more]
      - move: [attack with the parked hand, strike the player, pass]
      - expect: ["life[1] == 16", 'count(card("Tide Keeper").parked) == 0', 'card("Tide Keeper").intended == none']
  a monster in the STORE row plays its parked hand neither in attack nor in defence:
    covers: [TKG-114a]
    given:
      zones:
        hand[0]: [ASHW 1]
        cell[0, STORE, 1]: [{name: Tide Keeper, parked: [OHIF 2], intended: SOLO}]
        cell[1, STORE, 1]: [{name: Tide Keeper, parked: [OHIF 2], intended: SOLO}]
    steps:
      - legal: [attack, scrap the parked cards, end turn]
      - move: [attack, choose ASHW 1, done, strike Tide Keeper]
      - legal: [scrap the parked cards, pass]
  a parked hand is no larger a defence than any other:
    given:
      zones: {"hand[0]": [ASHW 1], "cell[1, FRONT, 1]": [{name: Tide Keeper, parked: [OHIF 2, ASHW 2], intended: TWINS}]}
    steps:
      - move: [attack, choose ASHW 1, done, strike Tide Keeper]
      - {refused: defend with the parked hand, by: defend_with_parked}
  parked cards that cannot make the intended hand go to the grave:
    covers: [TKG-152]
    given: {zones: {"hand[0]": [ASHW 7], "cell[0, FRONT, 1]": [{name: Tide Keeper, parked: [OHIF 1], intended: RUN}]}}
    steps:
      - move: [use Tide Keeper, park ASHW 7, done]
      - expect: count(grave[0]) == 2
  one hand is parked at a time, and scrapping it makes room for another:
    covers: [TKG-151, TKG-154]
    given:
      zones:
        hand[0]: [ASHW 7]
        cell[0, FRONT, 1]: [{name: Tide Keeper, parked: [OHIF 1], intended: RUN, acted: true}]
        cell[0, FRONT, 2]: [Tide Keeper]
    steps:
      - expect: not can seat(0).use(top(cell[0, FRONT, 2]))
      - do: park(seat(0), top(cell[0, FRONT, 2]))
      - move: scrap the parked cards
      - expect: ['card("OHIF 1") in grave[0]', "can seat(0).use(top(cell[0, FRONT, 2]))"]
      - expect: top(cell[0, FRONT, 1]).intended == none
  a complete parked hand can defend, but nothing is parked in the defence phase:
    covers: [TKG-156]
    given:
      zones:
        hand[0]: [ASHW 8, OHIF 8]
        hand[1]: [ESBNER 1]
        cell[1, FRONT, 1]: [{name: Tide Keeper, parked: [ESBNER 9, UKELELE 9], intended: TWINS}]
    steps:
      - move: [attack, choose ASHW 8, choose OHIF 8, done, strike Tide Keeper]
      - do: park(seat(1), card("Tide Keeper"))
      - legal: [defend, defend with the parked hand, scrap the parked cards, pass]
      - move: defend with the parked hand
      - expect: ['card("Tide Keeper") in cell', "count(laid[1]) == 2"]
      - {seat: 0, move: store nothing more}
  the cards under a removed monster go to the grave:
    covers: [TKG-R60]
    given:
      zones: {"hand[0]": [ASHW 8, OHIF 8], "cell[1, FRONT, 1]": [{name: Tide Keeper, parked: [ESBNER 9], intended: TWINS}]}
    steps:
      - move: [attack, choose ASHW 8, choose OHIF 8, done, strike Tide Keeper, pass, to the SPIRIT STORE]
      - expect: card("ESBNER 9") in grave[1]

  Banana Knuckles gives up its attack to sustain Protection vs. Fire, and can still be defended:
    covers: [TKG-103, TKG-158, TKG-159, TKG-161]
    given:
      zones:
        hand[0]: [Protection vs. Fire, ASHW 1]
        hand[1]: [ASHW 8, OHIF 2]
        cell[0, FRONT, 1]: [Banana Knuckles]
    steps:
      - move: [use Banana Knuckles, attack, choose ASHW 1, done]
      - {refused: attack with Banana Knuckles, by: one-action}
      - move: [strike the player, pass, store nothing more, end turn, pass]
      - move: [attack, choose ASHW 8, done, strike Banana Knuckles]
      - expect: [negated, 'card("Protection vs. Fire") in card("Banana Knuckles").tapping']
      - expect: card("Protection vs. Fire") not in seat(0).castable_cards + seat(0).layable_cards
      - move: [store nothing more, attack, choose OHIF 2, done, strike Banana Knuckles, defend, choose OHIF 9, done]
      - expect: [defence_holds, not negated]
  tapping a spell from the hand spares the discard at the end of the turn, and tapping it again does not:
    given: {zones: {"hand[0]": [Protection vs. Fire, ASHW 1], "cell[0, FRONT, 1]": [Banana Knuckles]}}
    steps:
      - move: [use Banana Knuckles, end turn, pass, end turn, pass]
      - do: card("Banana Knuckles").tapped = false
      - move: [use Banana Knuckles, end turn, discard ASHW 1]
      - expect: count(grave[0]) == 1
  Banana Knuckles needs the spell to tap:
    covers: [TKG-161a]
    given: {zones: {"hand[0]": [ESBNER 6], "cell[0, FRONT, 1]": [Banana Knuckles]}}
    steps:
      - {refused: use Banana Knuckles, by: use}
  a tapped monster that attacks sustains nothing until it is tapped again:
    covers: [TKG-160]
    given:
      zones:
        hand[0]: [ASHW 1]
        hand[1]: [ASHW 8]
        cell[0, FRONT, 1]: [{name: Banana Knuckles, tapping: [Protection vs. Fire], tapped: true}]
    steps:
      - move: [attack, choose ASHW 1, done, attack with Banana Knuckles, strike the player, pass, store nothing more]
      - move: [end turn, pass, attack, choose ASHW 8, done, strike Banana Knuckles]
      - expect: not negated
      - move: [pass, store nothing more, end turn, pass, use Banana Knuckles]
      - expect: card("Banana Knuckles").tapped
  a tapped monster stops sustaining its spell in the store row:
    covers: [TKG-R59]
    given: {zones: {"cell[0, FRONT, 1]": [{name: Banana Knuckles, tapping: [Protection vs. Fire], tapped: true}]}}
    steps:
      - move: [end turn, move Banana Knuckles to STORE 1]
      - expect: not card("Banana Knuckles").tapped

  Gale Stalker attacks the player past their monsters:
    covers: [TKG-77a, TKG-164]
    given: {zones: {"hand[0]": [ASHW 1], "cell[0, FRONT, 1]": [Gale Stalker], "cell[1, FRONT, 1]": [Tide Keeper]}}
    steps:
      - move: [use Gale Stalker, target Gale Stalker, attack, choose ASHW 1, done]
      - {refused: strike the player, by: monsters-first}
      - move: [attack with Gale Stalker, strike the player, pass]
      - expect: life[1] == 18
  a monster attacks directly only when an ability says so:
    given: {zones: {"hand[0]": [ASHW 1], "cell[0, FRONT, 1]": [Gale Stalker], "cell[1, FRONT, 1]": [Tide Keeper]}}
    steps:
      - move: [attack, choose ASHW 1, done, attack with Gale Stalker]
      - {refused: strike the player, by: monsters-first}
  Gale Stalker lets another monster attack a covered one:
    covers: [TKG-164a]
    given:
      zones:
        hand[0]: [ASHW 1]
        cell[0, FRONT, 1]: [Cinder Brute]
        cell[0, BACK, 1]: [Gale Stalker]
        cell[1, FRONT, 1]: [Tide Keeper]
        cell[1, STORE, 1]: [Banana Knuckles]
    steps:
      - move: [use Gale Stalker, target Cinder Brute, attack, choose ASHW 1, done, attack with Cinder Brute]
      - move: [strike Banana Knuckles, pass, to the GRAVE]
      - expect: card("Banana Knuckles") in grave[1]
  Banana Knuckles with Protection vs. Fire negates a direct attack that holds one ASHW card:
    covers: [TKG-165, TKG-166]
    given:
      zones:
        hand[0]: [ASHW 8, OHIF 8]
        cell[0, FRONT, 1]: [Gale Stalker]
        cell[1, FRONT, 1]: [{name: Banana Knuckles, tapping: [Protection vs. Fire], tapped: true}]
    steps:
      - move: [use Gale Stalker, target Gale Stalker, attack, choose ASHW 8, choose OHIF 8, done]
      - move: [attack with Gale Stalker, strike the player]
      - {seat: 0, move: store nothing more}
      - expect: life[1] == 20
  a value can be assumed by a rule, with no monster behind it:
    given: {zones: {"hand[0]": [ASHW 8]}}
    steps:
      - do: assume(seat(0))
      - move: [assume 8, attack, choose ASHW 8, done, pass]
      - expect: life[1] == 18
