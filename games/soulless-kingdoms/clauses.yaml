clauses:
  # Modes and setup
  SK-01: {says: "There are three ways to play: Duel, Battle and War.", untested: "A scenario plays only one mode."}
  SK-02: {says: "A Duel is between two players, and no more.", untested: "A Duel for three does not load."}
  SK-03: {says: "In a Duel each player has a booster, and no deck.", rules: [deal_hand]}
  SK-04: {says: "A duellist starts with every card of the booster in hand.", rules: [deal_hand, booster_size]}
  SK-05: {says: "A duellist starts on 25 HP.", rules: [starting_hp]}
  SK-06: {says: "In a Duel, whoever rolls higher on a d10 says who starts.", rules: [roll_for_first, opening_die]}
  SK-07: A Battle seats any number of players, up to the 60 that this version can hold.
  SK-08: {says: "Each player comes to a Battle with a deck of 50 cards or more.", rules: [deck-minimum]}
  SK-09: {says: "A Battle begins with shuffled decks.", rules: [deal_hand]}
  SK-10: {says: "In a Battle each player starts on 50 HP.", rules: [starting_hp]}
  SK-11: {says: "In a Battle each player starts with 9 cards in hand.", rules: [opening_hand]}
  SK-12: {says: "In a Battle, whoever rolls highest on a d10 says who starts.", rules: [roll_for_first, opening_die]}
  SK-13: {says: "Two teams or more fight a War.", rules: [team, team_count]}
  SK-14: {says: "No team in a War has fewer than two members.", rules: [team]}
  SK-15: {says: "Each player comes to a War with their own deck of 50 cards or more.", rules: [deck-minimum]}
  SK-16: {says: "A War begins with shuffled decks.", rules: [deal_hand]}
  SK-17: {says: "In a War each player starts on 50 HP.", rules: [starting_hp]}
  SK-18: {says: "In a War each player starts with 9 cards in hand.", rules: [opening_hand]}
  SK-19: {says: "A d10 each settles the order of a War, from high to low.", rules: [roll_for_first, opening_die]}
  SK-20: {says: "Equal rolls in a War are rolled again until those players have an order.", rules: [roll_for_first]}

  # Winning
  SK-21: {says: "At 0 HP you have lost.", rules: [knockout]}
  SK-22: {says: "You win once no opponent has any HP left.", rules: [knockout]}
  SK-23: {says: "There are no attacks in the first turn of the game.", rules: [no-first-turn-attack]}

  # Deck building
  SK-24: {says: "No name appears more than three times in a deck.", rules: [copy-limit, most_copies]}
  SK-25: {says: "No Mastery appears twice in a deck.", rules: [mastery-limit, most_mastery_copies]}
  SK-26: {says: "The smallest legal deck has 50 cards.", rules: [deck-minimum, smallest_deck]}
  SK-27: {says: "The largest legal deck has 100 cards.", rules: [deck-maximum, largest_deck]}

  # The turn
  SK-28:
    says: A turn goes from its start to Draw, Main, Battle and Second, and then to its end.
    rules: [start_of_turn, draw_phase, main, battle, second, end_of_turn]
  SK-29: {says: "As your turn starts, your own cards are set upright.", rules: [straighten]}
  SK-30: {says: "[Start of Turn] text works as the turn starts.", rules: [start_of_turn]}
  SK-31: {says: "In the Draw phase you may take the top card of your deck.", rules: [draw_card, cards_drawn]}
  SK-32: {says: "In the Draw phase you may take a card of your ground pile.", rules: [pick_up]}
  SK-33: {says: "You cannot both draw and pick up in one Draw phase.", rules: [draw-or-pick-up]}
  SK-34: {says: "You play cards from your hand in your Main phase.", rules: [main, play, equip]}
  SK-35: {says: "Each card type can be played once in a turn.", rules: [one-of-each-type, plays_allowed]}
  SK-36: {says: "A type that you did not play in Main can still be played in Second.", rules: [second, plays_left]}
  SK-37: {says: "[End of Turn] text works as the turn ends.", rules: [end_of_turn]}
  SK-38: {says: "After that text you cut your hand to 9, and play passes on.", rules: [discard_down, hand_limit]}
  SK-39: {says: "Two players complete a round by taking a turn each.", rules: [round, turn]}

  # The Battle phase
  SK-40:
    says: Combat is declared, then attacks, then blocks, and then damage is dealt.
    rules: [declare_combat, declare_attacks, declare_blocks, damage_step]
  SK-41: {says: "[Declare Combat] text works before any attack is named.", rules: [declare_combat]}
  SK-42: {says: "You choose which of your Weapons attack, and may choose several.", rules: [attack, name_attacks]}
  SK-43: {says: "A Weapon goes sideways when it attacks.", rules: [attack]}
  SK-44: {says: "[On Attack] text works once attacks are named, before blocks.", rules: [launch_attacks]}
  SK-45: {says: "It is up to the defender whether an attack is blocked.", rules: [ask_for_blocks, block]}
  SK-46: {says: "One Shield stops no more than one attack.", rules: [upright-shields-only]}
  SK-47: {says: "A Shield goes sideways when it blocks.", rules: [block]}
  SK-48: {says: "[On Block] text works when the block is declared.", rules: [block, Spiked Shield]}
  SK-49: {says: "The defender loses as much HP as gets past Shield and Armor.", rules: [hit, hit_damage]}
  SK-50: {says: "[On Hit] text works when damage is dealt.", rules: [strike, Viper Blade]}

  # Card types
  SK-51: Every card is an Action, Ability, Armor, Counter, Item, Mastery, Shield or Weapon.
  SK-52: {says: "You can play an Action in your Main phase.", rules: [play, actions-in-main]}
  SK-53: {says: "A used Action is destroyed, unless its text differs.", rules: [played-cards-are-spent]}
  SK-54: {says: "You can play an Ability in Main or Second, and its text then helps you.", rules: [play]}
  SK-55: {says: "An Ability remains in play, unless its text differs.", rules: [stays_on_field, Battle Fury]}
  SK-56: {says: "You keep five Abilities and Masteries at most, all told.", rules: [five-talents, talent_limit]}
  SK-57: {says: "An Ability that makes way for another card is dropped.", rules: [five-talents, replace]}
  SK-58: {says: "You can play a Mastery in Main or Second.", rules: [play]}
  SK-59: {says: "A Mastery remains in play, unless its text differs.", rules: [stays_on_field, Last Stand]}
  SK-60: {says: "A Mastery that makes way for another card is dropped.", rules: [five-talents, replace]}
  SK-61: {says: "You can play Armor in Main or Second.", rules: [equip]}
  SK-62: {says: "Armor remains in play, unless its text differs.", rules: [Bone Plate]}
  SK-63: {says: "Armor that makes way for other Armor is dropped.", rules: [gear-replaces-gear, replace]}
  SK-64: {says: "Armor has a separate number against each of the three damage types.", rules: [printed_resistance]}
  SK-65: {says: "A hit is lessened by the Armor's number against that type.", rules: [resistance, protection]}
  SK-66: {says: "A Counter is played to answer an opponent's card.", rules: [respond, answer-a-play]}
  SK-67: {says: "A used Counter is destroyed.", rules: [played-cards-are-spent]}
  SK-68: {says: "You can play and use an Item in Main or Second.", rules: [play, use]}
  SK-69: {says: "You may have as many Items in play as you like.", rules: [slots_for]}
  SK-70: {says: "Some Items are Consumable, and the rest are ordinary.", rules: [consumables-are-spent]}
  SK-71: {says: "An ordinary Item remains in play, unless its text differs.", rules: [stays_on_field, Frost Wand]}
  SK-72: {says: "Using a Consumable Item destroys it, unless its text differs.", rules: [consumables-are-spent]}
  SK-73: {says: "You can play a Shield in Main or Second.", rules: [equip]}
  SK-74: {says: "A Shield remains in play, unless its text differs.", rules: [Wicker Shield]}
  SK-75: {says: "A Shield that makes way for another card is dropped.", rules: [gear-replaces-gear, replace]}
  SK-76: {says: "Each Shield has a number, its block chance.", rules: [block_strength]}
  SK-77: {says: "A blocked attack hits only if its player rolls more than that number.", rules: [test_block]}
  SK-78: {says: "Any other roll leaves the attack with no damage at all.", rules: [test_block, roll-against-block]}
  SK-79: {says: "You get one block in each round.", rules: [one-block-a-round, blocks_allowed]}
  SK-80: {says: "Only a Shield whose text says so can stop a Ranged attack.", rules: [no-blocking-ranged]}
  SK-81: {says: "You can play a Weapon in Main or Second, and attack an opponent with it.", rules: [equip, attack]}
  SK-82: {says: "A Weapon remains in play, unless its text differs.", rules: [Glass Spear]}
  SK-83: {says: "A Weapon that makes way for another card is dropped, unless its text differs.", rules: [replace]}
  SK-84: {says: "Weapons divide into Melee and Ranged.", rules: [no-blocking-ranged]}
  SK-85: {says: "A Shield can block a Melee attack.", rules: [block, no-blocking-ranged]}
  SK-86: {says: "Weapons divide into One-handed and Two-handed.", rules: [slots_filled]}
  SK-87: {says: "The main hand is the only place for a One-handed Weapon.", rules: [main-hand-only]}
  SK-88: {says: "A Two-handed Weapon needs both hands.", rules: [slots_filled, gear-replaces-gear]}
  SK-89: {says: "A Weapon bludgeons, pierces or slashes.", rules: [hit_damage, printed_resistance]}
  SK-90: {says: "A Weapon's damage comes from its own die, of 4, 6, 8, 10 or 12 sides.", rules: [damage_dice]}

  # Buffs
  SK-91: {says: "You can lay a Weapon, Armor or Shield on one of its kind, to buff it.", rules: [buff, stack]}
  SK-92: {says: "A buffed Weapon also rolls the die of its buff.", rules: [buffs-add-dice]}
  SK-93: {says: "Buffed Armor also counts the resistances of its buff.", rules: [buffs-add-resistance]}
  SK-94: {says: "A buffed Shield also counts the block chance of its buff.", rules: [buffs-add-block-chance]}
  SK-95:
    says: A buff agrees with its host in card type, and on a Weapon in reach and grip too.
    rules: [buff-same-type, buff-same-reach, buff-same-grip]
  SK-96: {says: "A Weapon and its buff deal the same type of damage.", rules: [buff-same-harm]}
  SK-97: {says: "So of two Melee Weapons, a One-handed cannot go on a Two-handed.", rules: [buff-same-grip]}
  SK-98: {says: "So of two One-handed Weapons, a Melee cannot go on a Ranged.", rules: [buff-same-reach]}
  SK-99: {says: "So a Weapon that slashes cannot go on one that bludgeons.", rules: [buff-same-harm]}
  SK-100: {says: "An attack costs a Weapon its top buff, which is destroyed.", rules: [attack-spends-buff]}
  SK-101: {says: "A block costs a Shield its top buff, which is destroyed.", rules: [block-spends-buff]}
  SK-102: {says: "A hit costs the defender's Armor its top buff, which is destroyed.", rules: [hit-spends-buff]}

  # Statuses
  SK-103: {says: "Cards can burn, freeze and poison.", rules: [ignite, freeze, envenom]}
  SK-104: {says: "A fire check is a d10 against a difficulty from the card.", rules: [fire_check, fire_check_die]}
  SK-105: {says: "A roll above the difficulty escapes Fire.", rules: [fire_check]}
  SK-106: {says: "A failed roll is the number of turns for which the player burns.", rules: [fire_check, ignite]}
  SK-107: {says: "So a 3 against difficulty 5 means three turns of Fire.", rules: [fire_check, burn]}
  SK-108: {says: "More failed checks add more turns, to a total of 10.", rules: [ignite, longest_fire]}
  SK-109: {says: "While you burn, each of your turns opens with a d4 of damage.", rules: [burn, fire_damage_die]}
  SK-110: {says: "Armor is no help against Fire.", rules: [burn]}
  SK-111:
    says: You cannot use a card while it is Frozen.
    rules: [frozen-text, frozen-weapon, frozen-shield, frozen-armor]
  SK-112: {says: "None of a Frozen card's text works.", rules: [frozen-text]}
  SK-113: {says: "A card thaws at the end of its player's turn.", rules: [thaw]}
  SK-114: {says: "Each poison counter costs you 1 HP as your turn ends.", rules: [suffer_poison, poison_damage]}
  SK-115: {says: "Armor is no help against Poison.", rules: [suffer_poison]}

  # Keywords
  SK-116: {says: "A [Light Weapon] can be held in either hand.", rules: [Dagger]}
  SK-117: {says: "With a [Light Weapon] in the off hand, you can attack with two Weapons.", rules: [attack]}
  SK-118: {says: "A [Throwable] Melee Weapon can make a Ranged attack.", rules: [throw, thrown-is-ranged, Javelin]}
  SK-119: {says: "Throwing a Weapon drops it.", rules: [thrown-is-dropped]}
  SK-120: {says: "The word equipment takes in Weapons, Shields, Armor and Items.", rules: [is_equipment]}
  SK-121: {says: "An effect under a number in brackets costs that many charges.", rules: [Storm Lantern]}
  SK-122: {says: "An effect under [x] costs a number of charges that varies.", rules: [Soul Jar]}
  SK-123: {says: "To drop a card is to put it on the ground pile.", rules: [drop]}
  SK-124: {says: "To destroy a card is to put it on the destroyed pile.", rules: [destroy]}

  # Rulings on setup and endings
  SK-R1: Each player has two hand slots, one for Armor, five for talents and an Item area. Hands and decks are secret.
  SK-R2: {says: "A booster is 10 random cards with a Weapon among them, free of deck rules.", rules: [deal_hand]}
  SK-R3: {says: "You draw or pick up if you can. If you can do neither, nothing happens.", rules: [draw_phase]}
  SK-R4: {says: "When round 100 is over, the side with the most HP wins.", rules: [out_of_rounds, last_round]}
  SK-R4a: {says: "Equal HP is then a draw, and the number of rounds is a setting.", rules: [round, last_round]}
  SK-R5: {says: "Outside a War, those who share the highest roll go again.", rules: [roll_for_first]}
  SK-R6: {says: "Anyone may be picked to start, and turns then go round the table.", rules: [roll_for_first]}
  SK-R7:
    says: Teams may differ in size. Teammates keep their own HP, are not opponents, and all win together.
    rules: [team, attack-opponents-only]
  SK-R8:
    says: A loser and their cards are out at once, even in their own turn. Statuses stay, and the last player wins.
    rules: [knockout, leave_game]
  SK-R9: {says: "HP never goes below 0, and the game is drawn if all fall to one effect.", rules: [damage, knockout]}
  SK-R10: {says: "You cannot be healed past the HP that you started with.", rules: [most_hp, heal]}
  SK-R11: {says: "The first turn lacks only its attacks, and no later turn does.", rules: [no-first-turn-attack]}
  SK-R12: You keep the opening hand that you are dealt.
  SK-R13: {says: "At a larger table, a round is one turn for each player who is still in.", rules: [round, turn]}

  # Rulings on the turn and on playing cards
  SK-R14: {says: "You choose which card of your ground pile comes to your hand.", rules: [pick_up]}
  SK-R15: {says: "You choose your discards, and they go to your destroyed pile.", rules: [discard]}
  SK-R16: {says: "Straightening comes before Fire, and Fire before [Start of Turn] text.", rules: [start_of_turn]}
  SK-R17: {says: "[End of Turn] text, Poison, discards and thawing come in that order.", rules: [end_of_turn]}
  SK-R18: {says: "Timed text works in its player's own turn, unless it says every turn.", rules: [start_of_turn, declare_combat, end_of_turn]}
  SK-R19: {says: "Triggers are compulsory, and go from the active player, oldest first.", rules: [start_of_turn, declare_combat, end_of_turn]}
  SK-R20: {says: "No Action is played in the Second phase.", rules: [actions-in-main]}
  SK-R21:
    says: Buffs and cancelled cards use up a type for the turn. Items are one type, and Abilities and Masteries two.
    rules: [one-of-each-type, announce]
  SK-R22:
    says: Only plays, uses and attacks can be answered. Opponents are asked in order, and the last answer works first.
    rules: [response, answer-a-play, answer-an-activation, answer-an-attack]
  SK-R23: {says: "You have one Counter in each turn, anyone's, and it may answer a Counter.", rules: [is_asked]}
  SK-R24: {says: "A cancelled card does nothing, and is destroyed.", rules: [Foil, played-cards-are-spent]}
  SK-R25: {says: "Only a sixth Ability or Mastery replaces one, and you pick which.", rules: [five-talents]}
  SK-R26: {says: "Any Item enters the field. Using it is no play, and can follow at once.", rules: [play, use]}
  SK-R27:
    says: You can use a card once in a turn, in your own Main or Second phase.
    rules: [one-use-a-turn, use-in-main-or-second]
  SK-R28: {says: "Charges come from text, and stay on and pay for one card while it is in play.", rules: [charge]}
  SK-R29: {says: "You choose x, from 1 to all of the card's charges.", rules: [Soul Jar]}
  SK-R30: Card text can call for any die that a Weapon can have.
  SK-R31: {says: "A card goes to its owner's pile, and a destroyed one cannot be picked up.", rules: [drop, destroy]}
  SK-R32:
    says: A card prevails over a rule, but only over a prohibition that it names.
    rules: [no-first-turn-attack, upright-weapons-only]

  # Rulings on slots and combat
  SK-R33: {says: "You have one Armor, and one Shield, which takes the off hand.", rules: [slots_for]}
  SK-R34:
    says: New gear clears every slot that it needs, and nothing else moves gear about.
    rules: [gear-replaces-gear, slots_filled]
  SK-R35: {says: "You pick the hand for a Light Weapon, even with the main hand empty.", rules: [slots_for, Dagger]}
  SK-R36:
    says: An upright Weapon that is not Frozen may attack in the turn that it arrives, and never has to.
    rules: [upright-weapons-only, frozen-weapon, name_attacks]
  SK-R37: {says: "Each Weapon has its own target, block and armor, and lands in order.", rules: [damage_step]}
  SK-R38: {says: "Only the player attacked may block. With no block there is no roll.", rules: [block-own-attacks]}
  SK-R39: {says: "The roll against a block is a d10, so 10 or more never fails.", rules: [block_die, test_block]}
  SK-R40:
    says: To block, you need an upright Shield, and must not have blocked in this round.
    rules: [upright-shields-only, one-block-a-round]
  SK-R41:
    says: A block that fails still turns the Shield, counts for the round, sets off its text and spends a buff.
    rules: [block, block-spends-buff]
  SK-R42: {says: "A Shield that may block a Ranged attack is rolled against as usual.", rules: [Tower Shield]}
  SK-R43: {says: "An attack hits, even for 0, unless a block or a Counter stops it.", rules: [strike, launch]}
  SK-R44: {says: "Combat text on gear is about that gear, and elsewhere about all of yours.", rules: [speaks_for]}
  SK-R45:
    says: Armor comes off the sum of a hit once, down to 0. Damage from text ignores Armor and Shields.
    rules: [hit_damage]
  SK-R46:
    says: You choose to throw as you attack. Afterwards the top buff is destroyed, and the rest is dropped.
    rules: [throw, thrown-is-dropped, attack-spends-buff]

  # Rulings on buffs and statuses
  SK-R47: {says: "Matching gear buffs or replaces as you choose, and buffs only your own.", rules: [buff-own-cards]}
  SK-R48: {says: "Any Shield or Armor matches another. Names, dice and keywords may differ.", rules: [buff-same-type]}
  SK-R49:
    says: A stack has any depth. Every card adds its numbers, and only the bottom one has text.
    rules: [buffs-add-dice, buffs-add-resistance]
  SK-R50: {says: "Any attack spends one buff once it is over, and never the bottom card.", rules: [spend_buff]}
  SK-R51: {says: "Buffs follow their host when it leaves the field.", rules: [stack-leaves-together]}
  SK-R52: {says: "A fire check that only equals its difficulty has failed.", rules: [fire_check]}
  SK-R53:
    says: Fire deals one d4 in a turn, and counts down by one. Its limit is on the turns that are left.
    rules: [burn, ignite]
  SK-R54: {says: "A card thaws when its controller's turn next ends, however often it was Frozen.", rules: [thaw]}
  SK-R55:
    says: A Frozen stack keeps its slot, charges and buffs, straightens, gives no resistance and takes no buff.
    rules: [frozen-armor, frozen-takes-no-buff, frozen-spends-no-buff]
  SK-R56: {says: "Poison counters pile up without limit, and go only when cured.", rules: [envenom, cure]}
