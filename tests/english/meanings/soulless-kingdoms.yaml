given: {phase: main, active: 0}
sentences:
  # Card text

  Deal 3 damage to target opponent and gain 3 HP.:
    card: {type: Action}
    one opponent is hurt, and the player is healed:
      players: 3
      given: {zones: {"hand[0]": [Trial Card]}, counters: {"hp[0]": 40, "hp[1]": 40, "hp[2]": 40}}
      steps:
        - move: play Trial Card
        - legal: [target seat 1, target seat 2]
        - move: target seat 2
        - expect: (p in seats by p.hp) == [43, 40, 37]
    healing stops at the starting HP:
      given: {zones: {"hand[0]": [Trial Card]}, counters: {"hp[0]": 49}}
      steps:
        - move: [play Trial Card, target seat 1]
        - expect: (p in seats by p.hp) == [50, 47]

  When you equip this weapon, draw a card.:
    card: &weapon {type: Weapon, reach: Melee, grip: One_handed, harm: Slashing, die: d6}
    it draws once, and not for other gear:
      given: {zones: {"hand[0]": [Trial Card, Chain Mail], "deck[0]": [Javelin, Dagger]}}
      steps:
        - move: equip Trial Card to main_hand
        - expect: ['card("Dagger") in hand[0]', "count(deck[0]) == 1", "count(hand[1]) == 0"]
        - move: equip Chain Mail to body
        - expect: count(deck[0]) == 1
    replacing it draws nothing:
      given: {zones: {"hand[0]": [Dagger], "field[0, main_hand]": [Trial Card]}}
      steps:
        - move: equip Dagger to main_hand
        - expect: count(hand[0]) == 0
    a buff is not equipped:
      given: {zones: {"hand[0]": [Trial Card], "field[0, main_hand]": [Iron Sword]}}
      steps:
        - move: buff Iron Sword with Trial Card
        - expect: count(hand[0]) == 0
    a cancelled play draws nothing:
      given: {zones: {"hand[0]": [Trial Card], "hand[1]": [Foil]}}
      steps:
        - move: [equip Trial Card to main_hand, respond with Foil]
        - skip: pass
        - expect: ['card("Trial Card") in destroyed[0]', "count(hand[0]) == 0"]

  Destroy target Shield with block chance 4 or less.:
    card: {type: Action}
    a Shield of 4 or less on either side, and nothing else:
      players: 3
      given:
        zones:
          hand[0]: [Trial Card]
          field[0, off_hand]: [Spiked Shield]
          field[1, off_hand]: [Round Shield]
          field[1, body]: [Chain Mail]
          field[2, off_hand]: [Tower Shield]
      steps:
        - move: play Trial Card
        - legal: [target Spiked Shield, target Round Shield]
        - move: target Round Shield
        - expect: ['destroyed[1] == [card("Round Shield")]', "count(field) == 3"]
    it needs a target on the field:
      given: {zones: {"hand[0]": [Trial Card, Round Shield], "field[1, off_hand]": [Tower Shield], "ground[1]": [Spiked Shield]}}
      steps:
        - {refused: play Trial Card, by: play}
    a buff adds to the block chance:
      given: {zones: {"hand[0]": [Trial Card], "field[1, off_hand]": [{name: Round Shield, buffs: [Spiked Shield]}]}}
      steps:
        - {refused: play Trial Card, by: play}

  You may discard a card. If you do, deal 1d6 damage to each opponent.:
    card: {type: Action}
    one roll hurts every opponent:
      players: 3
      given: {rolls: [5, 2], zones: {"hand[0]": [Trial Card, Dagger, Javelin]}}
      steps:
        - move: [play Trial Card, accept]
        - legal: [discard Dagger, discard Javelin]
        - move: discard Dagger
        - expect: ["(p in seats by p.hp) == [50, 45, 45]", 'card("Dagger") in destroyed[0]', "count(hand[0]) == 1"]
    declining deals nothing:
      given: {zones: {"hand[0]": [Trial Card, Dagger]}}
      steps:
        - move: [play Trial Card, decline]
        - expect: hp[1] == 50 and count(hand[0]) == 1
    an empty hand deals nothing:
      given: {zones: {"hand[0]": [Trial Card]}}
      steps:
        - move: play Trial Card
        - skip: decline
        - legal: [end main phase]
        - expect: hp[1] == 50

  When this armor is destroyed, each opponent takes 2 damage.:
    card: &armor {type: Armor, bludgeoning: 1, piercing: 1, slashing: 1}
    its player's opponents are hurt, whoever destroys it:
      players: 3
      given: {zones: {"hand[0]": [Shatter], "field[1, body]": [Trial Card]}}
      steps:
        - move: [play Shatter, target Trial Card]
        - expect: (p in seats by p.hp) == [48, 50, 48]
    dropping it does nothing:
      given: {zones: {"hand[0]": [Disarm], "field[1, body]": [Trial Card]}}
      steps:
        - move: [play Disarm, target Trial Card]
        - expect: ['card("Trial Card") in ground[1]', "(p in seats by p.hp) == [50, 50]"]
    it does nothing while Frozen:
      given: {zones: {"hand[0]": [Shatter], "field[1, body]": [{name: Trial Card, frozen: true}]}}
      steps:
        - move: [play Shatter, target Trial Card]
        - expect: (p in seats by p.hp) == [50, 50]
    discarding it does nothing:
      given: {zones: {"hand[0]": [Trial Card]}}
      steps:
        - do: discard(seat(0), 1)
        - skip: discard Trial Card
        - expect: ['card("Trial Card") in destroyed[0]', "(p in seats by p.hp) == [50, 50]"]

  Deal 2 damage to an opponent. If they are poisoned, deal 5 damage instead.:
    card: {type: Action}
    a poisoned opponent takes 5 in all:
      players: 3
      given: &poisoned {zones: {"hand[0]": [Trial Card]}, counters: {"poison[0]": 1, "poison[2]": 1}}
      steps:
        - move: play Trial Card
        - legal: [choose seat 1, choose seat 2]
        - move: choose seat 2
        - expect: (p in seats by p.hp) == [50, 50, 45]
    another takes 2:
      players: 3
      given: *poisoned
      steps:
        - move: [play Trial Card, choose seat 1]
        - expect: (p in seats by p.hp) == [50, 48, 50]

  This item enters the field with 3 charges.:
    card: {type: Item}
    it alone is charged, and only as it enters:
      given: {zones: {"hand[0]": [Trial Card, Keen Edge], "field[0, items]": [Whetstone]}}
      steps:
        - move: play Trial Card
        - expect: card("Trial Card").charges == 3 and card("Whetstone").charges == 0
        - move: play Keen Edge
        - expect: card("Trial Card").charges == 3 and card("Keen Edge").charges == 0

  Look at the top three cards of your deck. Put one of them into your hand and the rest on the bottom of your deck.:
    card: {type: Action}
    only the player sees them:
      given: {zones: {"hand[0]": [Trial Card], "deck[0]": [Greataxe, War Mace, Dagger, Javelin, Foil]}}
      steps:
        - move: play Trial Card
        - {seat: 0, sees: [Dagger, Javelin, Foil], hidden: [Greataxe, War Mace]}
        - {seat: 1, hidden: [Dagger, Javelin, Foil]}
        - legal: [choose Dagger, choose Javelin, choose Foil]
        - move: choose Javelin
        - {seat: 1, hidden: [Dagger, Javelin, Foil]}
        - expect:
            - hand[0] == [card("Javelin")] and count(deck[0]) == 4 and top(deck[0]) == card("War Mace")
            - card("Dagger") in bottom(deck[0], 2) and card("Foil") in bottom(deck[0], 2)
    a short deck gives what it has:
      given: {zones: {"hand[0]": [Trial Card], "deck[0]": [Dagger]}}
      steps:
        - move: play Trial Card
        - skip: choose Dagger
        - expect: hand[0] == [card("Dagger")] and count(deck[0]) == 0

  Your Ranged weapons deal 2 extra damage this turn.:
    card: {type: Action}
    not a Melee weapon, an opponent's, or in a later turn:
      given:
        rolls: [1, 1, 1]
        zones:
          hand[0]: [Trial Card]
          field[0, main_hand]: [Razor Disc]
          field[0, off_hand]: [Dagger]
          field[1, main_hand]: [Ember Bow]
          deck[0]: []
          deck[1]: []
      steps:
        - move: play Trial Card
        - expect: attack_damage(card("Ember Bow"), 1) == 1
        - move: [end main phase, attack seat 1 with Razor Disc, attack seat 1 with Dagger]
        - expect: hp[1] == 50 - 3 - 1
        - move: [end turn, end main phase, end attacks, end turn, end main phase, attack seat 1 with Razor Disc, end attacks]
        - expect: hp[1] == 46 - 1
    a thrown weapon is Ranged:
      given: {rolls: [1], zones: {"hand[0]": [Trial Card], "field[0, main_hand]": [Javelin]}}
      steps:
        - move: [play Trial Card, end main phase, throw Javelin at seat 1]
        - expect: hp[1] == 47

  If you would take damage while this armor is on the field, prevent 1 of it.:
    card: *armor
    its player takes 1 less, from text and from attacks:
      given: {rolls: [4, 5], zones: {"hand[0]": [Rockfall], "field[0, main_hand]": [Iron Sword], "field[1, body]": [Trial Card]}}
      steps:
        - move: play Rockfall
        - expect: (p in seats by p.hp) == [46, 47]
        - move: [end main phase, attack seat 1 with Iron Sword]
        - expect: hp[1] == 47 - (5 - 1 - 1)
        - do: damage(seat(1), 1)
        - expect: hp[1] == 44
    it does nothing from the hand, or while Frozen:
      given: {rolls: [4], zones: {"hand[0]": [Rockfall, Trial Card], "field[1, body]": [{name: Trial Card, frozen: true}]}}
      steps:
        - move: play Rockfall
        - expect: (p in seats by p.hp) == [46, 46]

  After this shield blocks, you may destroy it to draw 2 cards.:
    card: {type: Shield, block_chance: 4}
    the block holds, and the Shield pays for two cards:
      given: &blocking {phase: battle, rolls: [4, 6], zones: {"field[0, main_hand]": [Iron Sword], "field[1, off_hand]": [Trial Card]}}
      steps:
        - move: [attack seat 1 with Iron Sword, block Iron Sword with Trial Card]
        - {seat: 1, move: accept}
        - expect: ['card("Trial Card") in destroyed[1]', "count(hand[1]) == 2 and count(hand[0]) == 0", "hp[1] == 50"]
    declining keeps it, and draws nothing:
      given: *blocking
      steps:
        - move: [attack seat 1 with Iron Sword, block Iron Sword with Trial Card, decline]
        - expect: ['card("Trial Card") in field', "count(hand[1]) == 0", "hp[1] == 50"]
    nothing is offered without a block:
      given: *blocking
      steps:
        - move: [attack seat 1 with Iron Sword, pass]
        - {seat: 0, legal: [end turn]}

  # Rules of play

  Each player starts the game with 30 HP.:
    everyone has 30, and healing stops there:
      players: 3
      given: {phase: setup}
      steps:
        - expect: (p in seats by p.hp) == [30, 30, 30]
        - do: heal(seat(0), 5)
        - expect: hp[0] == 30

  Players can't attack during the first round.:
    the ban covers every turn of round 1, and none of round 2:
      given:
        phase: round
        zones: {"field[0, main_hand]": [Iron Sword], "field[1, main_hand]": [Javelin], "deck[0]": [], "deck[1]": []}
        rolls: [3, 2]
      steps:
        - move: end main phase
        - {seat: 0, legal: [end turn]}
        - move: [end turn, end main phase]
        - {seat: 1, legal: [end turn]}
        - move: [end turn, end main phase, attack seat 1 with Iron Sword, end turn, end main phase, throw Javelin at seat 0]
        - expect: (p in seats by p.hp) == [48, 47]

  Whenever a player equips a Weapon, they heal 1 HP.:
    that player heals, and not for Armor:
      given:
        active: 1
        zones: {"hand[1]": [Iron Sword, Chain Mail]}
        counters: {"hp[0]": 40, "hp[1]": 40}
      steps:
        - move: equip Chain Mail to body
        - expect: (p in seats by p.hp) == [40, 40]
        - move: equip Iron Sword to main_hand
        - expect: (p in seats by p.hp) == [40, 41]
    a cancelled play heals nothing:
      given: {zones: {"hand[0]": [Iron Sword], "hand[1]": [Foil]}, counters: {"hp[0]": 40}}
      steps:
        - move: [equip Iron Sword to main_hand, respond with Foil]
        - expect: hp[0] == 40

  All damage is doubled.:
    text, attacks and Poison are each doubled once:
      given:
        rolls: [3, 5]
        zones: {"hand[0]": [Rockfall], "field[0, main_hand]": [Iron Sword]}
        counters: {"poison[0]": 1}
      steps:
        - move: play Rockfall
        - expect: (p in seats by p.hp) == [44, 44]
        - move: [end main phase, attack seat 1 with Iron Sword, end turn]
        - expect: (p in seats by p.hp) == [42, 34]
        - do: heal(seat(1), 1)
        - expect: hp[1] == 35

  When a player's Armor is destroyed, they draw a card.:
    the Armor's player draws, and not the destroyer:
      given: {zones: {"hand[0]": [Shatter], "field[1, body]": [Chain Mail]}}
      steps:
        - move: [play Shatter, target Chain Mail]
        - expect: (p in seats by count(p.hand)) == [0, 1]
    a Shield that is destroyed, or Armor that is replaced, draws nothing:
      given: {zones: {"hand[0]": [Shatter, Padded Coat], "field[0, body]": [Chain Mail], "field[1, off_hand]": [Round Shield]}}
      steps:
        - move: [play Shatter, target Round Shield, equip Padded Coat to body]
        - expect: count(hand) == 0
    Armor that destroys itself counts:
      given: {phase: battle, zones: {"field[0, main_hand]": [Iron Sword], "field[1, body]": [Bone Plate]}}
      steps:
        - move: attack seat 1 with Iron Sword
        - expect: (p in seats by count(p.hand)) == [0, 1]

  Shields have +1 block chance.:
    a roll of 5 no longer beats a Shield of 4:
      given: {phase: battle, rolls: [5, 3], zones: &round {"field[0, main_hand]": [Iron Sword], "field[1, off_hand]": [Round Shield], "field[1, body]": [Padded Coat]}}
      steps:
        - move: attack seat 1 with Iron Sword
        - legal: [block Iron Sword with Round Shield, pass]
        - move: block Iron Sword with Round Shield
        - expect: hp[1] == 50
    a roll of 6 does:
      given: {phase: battle, rolls: [6, 3], zones: *round}
      steps:
        - move: [attack seat 1 with Iron Sword, block Iron Sword with Round Shield]
        - expect: hp[1] == 49

  Each player may play two Action cards per turn instead of one.:
    two Actions and no third, one of any other type, and two again in the next turn:
      given:
        zones:
          hand[0]: [Rockfall, Rockfall, Rockfall, Keen Edge, War Cry]
          deck[1]: []
      steps:
        - move: [play Keen Edge, play Rockfall, play Rockfall]
        - legal: [end main phase]
        - do: move destroyed[0] to hand[1]
        - move: [end main phase, end turn, play Rockfall, pass, play Rockfall, pass]
        - expect: count(hand[1]) == 0
    the second is still for the Main phase only:
      given: {zones: {"hand[0]": [Rockfall, Rockfall]}}
      steps:
        - move: [play Rockfall, end main phase]
        - {refused: play Rockfall, by: actions-in-main}

  # Deck rules. The short lists here also break the game's own rules, which shows that those still hold.

  Decks must contain exactly 60 cards.:
    60 and no other number:
      steps:
        - {deck: {Dagger: 59}, by: [copy-limit, trial]}
        - {deck: {Dagger: 60}, by: copy-limit}
        - {deck: {Dagger: 61}, by: [copy-limit, trial]}

  Your deck must include at least 10 Weapons.:
    copies count, and other types do not:
      steps:
        - {deck: {Dagger: 3, Javelin: 3, Greataxe: 3, Round Shield: 3}, by: [deck-minimum, trial]}
        - {deck: {Dagger: 3, Javelin: 3, Greataxe: 3, Ember Bow: 1}, by: deck-minimum}
        - {deck: {Round Shield: 3}, by: [deck-minimum, trial]}

  At least 4 cards in each deck have to be Weapons.:
    four are enough, whatever the rest are:
      steps:
        - {deck: {Dagger: 3, Javelin: 1, Round Shield: 3}, by: deck-minimum}
        - {deck: {Dagger: 3}, by: [deck-minimum, trial]}

  At most 2 Weapons in a deck must be Ranged.:
    other Weapons do not count:
      steps:
        - {deck: {Ember Bow: 2, Iron Sword: 3}, by: deck-minimum}
        - {deck: {Ember Bow: 3}, by: [deck-minimum, trial]}

  A maximum of 4 Weapons may be included.:
    four or fewer:
      steps:
        - {deck: {Dagger: 3, Javelin: 1, Round Shield: 3}, by: deck-minimum}
        - {deck: {Round Shield: 3}, by: deck-minimum}
        - {deck: {Dagger: 3, Javelin: 2}, by: [deck-minimum, trial]}

  Weapons can be no more than 40% of a deck.:
    two in five, and not three in six:
      steps:
        - {deck: {Dagger: 2, Round Shield: 3}, by: deck-minimum}
        - {deck: {Dagger: 3, Round Shield: 3}, by: [deck-minimum, trial]}

  No more than 6 Counter cards per deck.:
    six and not seven:
      steps:
        - {deck: {Foil: 3, Sidestep: 3, Dagger: 3}, by: deck-minimum}
        - {deck: {Foil: 3, Sidestep: 3, Sabotage: 1}, by: [deck-minimum, trial]}
        - {deck: {Foil: 4}, by: [deck-minimum, copy-limit]}

  Decks can't contain Two-handed weapons.:
    one is too many:
      steps:
        - {deck: {Dagger: 3, Razor Disc: 3, Round Shield: 1}, by: deck-minimum}
        - {deck: {Dagger: 3, Greataxe: 1}, by: [deck-minimum, ban]}
        - {deck: {Ember Bow: 1}, by: [deck-minimum, ban]}

  A deck must have between 50 and 70 cards.:
    both ends are included:
      steps:
        - {deck: {Dagger: 49}, by: [copy-limit, trial]}
        - {deck: {Dagger: 50}, by: copy-limit}
        - {deck: {Dagger: 70}, by: copy-limit}
        - {deck: {Dagger: 71}, by: [copy-limit, trial]}

  Each deck needs at least one Armor and one Shield.:
    both are needed, and more are allowed:
      steps:
        - {deck: {Chain Mail: 1, Round Shield: 1}, by: deck-minimum}
        - {deck: {Chain Mail: 2, Round Shield: 3}, by: deck-minimum}
        - {deck: {Chain Mail: 2}, by: [deck-minimum, trial]}
        - {deck: {Round Shield: 2}, by: [deck-minimum, trial]}

  Shields with block chance 5 or higher are not allowed.:
    4 is allowed, and 5 is not:
      steps:
        - {deck: {Round Shield: 3, Spiked Shield: 3, Dagger: 1}, by: deck-minimum}
        - {deck: {Round Shield: 3, Tower Shield: 1}, by: [deck-minimum, ban]}
        - {deck: {Wicker Shield: 1}, by: [deck-minimum, ban]}

  All Weapons in a deck must share a damage type.:
    any one type will do, and other cards do not matter:
      steps:
        - {deck: {Dagger: 3, Ember Bow: 1, Chain Mail: 1}, by: deck-minimum}
        - {deck: {Iron Sword: 1, Greataxe: 1}, by: deck-minimum}
        - {deck: {Chain Mail: 1}, by: deck-minimum}
        - {deck: {Dagger: 3, Javelin: 3, Iron Sword: 1}, by: [deck-minimum, trial]}

  Your next attack deals 3 more damage.:
    card: {type: Action}
    of two attacks that are named together, the first gets it:
      given:
        phase: main
        rolls: [1, 1]
        zones: {"hand[0]": [Trial Card], "field[0, main_hand]": [Iron Sword], "field[0, off_hand]": [Dagger]}
        counters: {round_number: 2}
      steps:
        - move: [play Trial Card, end main phase, attack seat 1 with Iron Sword, attack seat 1 with Dagger]
        - expect: hp[1] == 50 - (1 + 3) - 1
