# What the game must do. Plain numbers come from the rulebook, B marks the reconstructed base game, and R a ruling.
# TKG-08 to TKG-24 belong to Disorder.
clauses:
  # Kinds of rules
  TKG-01: {says: "The main rules alone give a game, with its pieces, turns and attacks.", rules: [turn, attack]}
  TKG-02: {says: "An auxiliary rule can change or displace a main one.", rules: [deathmatch, first-blood]}
  TKG-03: An auxiliary rule can alter how a game is set up.
  TKG-04: {says: "An auxiliary rule can alter what wins.", rules: [first-blood]}
  TKG-05: {says: "An event rule holds at the time and place of its event.", rules: [starting_life]}
  TKG-05a: An event rule does not hold on another day.
  TKG-05b: An event rule does not hold at another place.
  TKG-06: {says: "A tournament is the game with its auxiliary and event rules.", rules: [fanned-flames, last-embers]}
  TKG-07:
    says: A card that contradicts a rule prevails over it.
    rules: [summon-in-attack-phase, Ambusher, Wildfire, Protection vs. Fire]

  # The base game
  TKG-B1: {says: "A DECK has 36 cards, one for each element and value.", rules: [deck-size, one-of-each]}
  TKG-B2: Nobody sees a DECK, only its holder sees a hand, and both players see a GRAVE.
  TKG-B2a: {says: "Each player is dealt five cards from their own DECK.", rules: [deal, hand_size]}
  TKG-B3: {says: "Each player starts with 20 LIFE.", rules: [starting_life]}
  TKG-B3a: {says: "A player with no LIFE loses.", rules: [out-of-life]}
  TKG-B4: {says: "The higher top card starts. Ties redraw, and shown cards go underneath.", rules: [draw_for_start]}
  TKG-B5: {says: "Turns alternate, and a turn may hold several attacks.", rules: [attack_step, end_turn]}
  TKG-B6: {says: "The attacker refills only when the turn ends.", rules: [end_of_turn]}
  TKG-B7: {says: "Cards that make no shape cannot attack, and a sequence does not wrap.", rules: [attack-shapes]}
  TKG-B7a: {says: "One card is a SOLO, and deals 1.", rules: [solo_damage]}
  TKG-B7b: {says: "Two of a value are TWINS, and deal 2.", rules: [twins_damage]}
  TKG-B7c: {says: "Three of a value are TRIPLETS, and deal 3.", rules: [triplets_damage]}
  TKG-B7d: {says: "Five in sequence are a RUN, and deal 5.", rules: [run_damage]}
  TKG-B7e: {says: "Five of an element are a FLUSH, and deal 5.", rules: [flush_damage]}
  TKG-B7f: {says: "Four of a value are a POWER HAND, and deal 10.", rules: [power_hand_damage]}
  TKG-B7g: {says: "Five in sequence and of one element are a SUPER HAND, and deal 12.", rules: [super_hand_damage]}
  TKG-B8: {says: "Cards that fit several shapes count as the most damaging.", rules: [best_shape]}
  TKG-B9: {says: "A defence of the same shape and rank stops an attack.", rules: [defence_holds]}
  TKG-B9a: {says: "So does one of the same shape with a higher top value.", rules: [defence_holds, laid_rank]}
  TKG-B9b: {says: "A defence of another shape fails, however high.", rules: [defence_holds]}
  TKG-B10: {says: "A defence that fails takes nothing off the damage.", rules: [hit]}
  TKG-B10a: {says: "A defence that holds deals no damage back.", rules: [defence_holds]}
  TKG-B11: {says: "A defence may be a losing one, but has no more cards than the attack.", rules: [defence-size]}
  TKG-B12: {says: "Both hands then leave the table, and the defender refills.", rules: [clear_table, engage]}
  TKG-B13: {says: "A dominant element gives a defence no advantage.", rules: [defence_holds]}
  TKG-B14: {says: "At a standalone deck-out, the higher LIFE wins.", rules: [deck_out]}
  TKG-B14a: {says: "A standalone deck-out with equal LIFE is a draw.", rules: [deck_out]}
  TKG-B15: {says: "A turn in which no card left the hand costs a discard.", rules: [no-stalling]}
  TKG-R4: {says: "After 200 turns, the higher LIFE wins.", rules: [turn_limit, time_up]}
  TKG-R5: {says: "Players who lose together draw.", rules: [out-of-life]}
  TKG-R16: {says: "Drawing the last card is not yet a deck-out.", rules: [draw]}

  # Duels
  TKG-25: A DUEL is tournament play for two.
  TKG-26: {says: "Tournament players hold Oinks of four kinds, one for each element.", rules: [starting_oinks]}
  TKG-27: {says: "A standalone game ends when someone runs out of cards.", rules: [deck_out]}
  TKG-28: {says: "The players may agree on another ending.", rules: [deck_out]}
  TKG-29: {says: "By default, a DUEL is won when the enemy's LIFE reaches 0.", rules: [out-of-life]}
  TKG-30: {says: "A duellist with no DECK shuffles their GRAVE into one, and draws on.", rules: [rebuild_deck]}
  TKG-31: {says: "A new DECK has to be paid for.", rules: [rebuild_deck, pay_oinks]}
  TKG-32: {says: "A duellist who cannot pay for it loses.", rules: [deathmatch]}
  TKG-33: {says: "It costs an Oink of each element, which go to the pool.", rules: [deck_out_cost, pay_oinks]}
  TKG-34: {says: "The pool goes to the winner.", rules: [winner-takes-the-pool]}

  # The CHARGE BAR
  TKG-35: {says: "Laid cards normally end in the GRAVE, win or lose.", rules: [put_away, store_no_more]}
  TKG-36: {says: "Attacker and defender may each keep laid cards in their bar.", rules: [charge-the-bar, store]}
  TKG-37: {says: "A card that an effect discards cannot go to the bar.", rules: [discard]}
  TKG-38: {says: "Five stored cards of one element make a charge.", rules: [has_charge, elemental_charge_size]}
  TKG-39: {says: "A bar gathers one element at a time.", rules: [one-stack]}
  TKG-40: {says: "The cards of a used charge go to the GRAVE.", rules: [discharge]}
  TKG-41: {says: "An ASHW charge doubles its player's next attack.", rules: [ashw-doubles, ashw-waits]}
  TKG-42: {says: "It has to be declared before the defence.", rules: [ashw-before-the-defence]}
  TKG-43: {says: "It does nothing if that attack fails.", rules: [ignite, defence_holds]}
  TKG-44: {says: "An OHIF charge stops one attack, and the spells in it.", rules: [block]}
  TKG-45: {says: "An ESBNER charge gives back 5 LIFE.", rules: [esbner_healing]}
  TKG-45a: {says: "An ESBNER charge has no limit of timing.", rules: [heal]}
  TKG-46: {says: "A UKELELE charge trades the hand for up to five cards to attack with.", rules: [second_wind]}
  TKG-47: {says: "One value in all four elements makes a Value Charge.", rules: [has_value_charge, is_value_stack]}
  TKG-48: {says: "It wins an enemy Oink for each card of that value that they play.", rules: [value-charge]}
  TKG-49: {says: "Its owner picks which Oink.", rules: [value-charge, take_oink]}
  TKG-50: {says: "So TRIPLETS of that value cost three Oinks.", rules: [value-charge, value_charge_toll]}
  TKG-51: {says: "It keeps working until its owner sends it to the GRAVE.", rules: [value-charge, empty_bar]}
  TKG-R21: {says: "An ASHW charge does not double a spell.", rules: [ashw-doubles]}
  TKG-R22: {says: "An OHIF charge can stop a lone spell.", rules: [block]}
  TKG-R22a: {says: "An OHIF charge can stop a hostile ability.", rules: [block_ability]}
  TKG-R23: {says: "Healing stops at the starting LIFE.", rules: [life_ceiling]}

  # Spells
  TKG-52: {says: "A spell is what a special card does, and a plain card has none.", rules: [cast]}
  TKG-53: {says: "Special cards take the places of standard ones, up to the whole deck.", rules: [one-of-each]}
  TKG-54: {says: "The defender responds only once an ATTACK HAND is down.", rules: [wait-for-the-attack]}
  TKG-55: {says: "A spell cast in response, even an independent one, waits for the attack.", rules: [responses-wait]}
  TKG-56: {says: "A player's LIFE decides how many spells they use in an attack.", rules: [spell-limit, spell_limit]}
  TKG-57: {says: "Full LIFE allows one.", rules: [spell-limit, fewest_spells]}
  TKG-58: {says: "Each fifth of LIFE lost allows another.", rules: [life_percent_per_spell]}
  TKG-59: {says: "So a fifth of full LIFE allows five.", rules: [spell_limit, life_percent_per_spell]}
  TKG-60: {says: "The attacker chooses whether to embed a spell in the ATTACK HAND.", rules: [embed]}
  TKG-61: {says: "An embedded spell is lost if the attack fails.", rules: [embedded-spells-need-a-hit]}
  TKG-62: {says: "A successful attack deals its damage as well as its spell.", rules: [embedded-spells, hit]}
  TKG-63: {says: "The attacker may cast a spell with no attack.", rules: [cast]}
  TKG-64: {says: "A card of the same element and value wards a lone spell.", rules: [ward, ward-must-match]}
  TKG-65: {says: "Another spell, such as Telegate, can avoid a lone spell.", rules: [answer-a-spell, Telegate]}
  TKG-66: {says: "A successful defence can carry a spell against the attacker.", rules: [counter-spells]}
  TKG-66a: {says: "A failed defence cannot.", rules: [counter-needs-a-defence]}
  TKG-67: {says: "The attacker can ward that counter, or avoid it with a spell.", rules: [answer-a-spell]}
  TKG-68: {says: "A spell on the hand does not touch the cards laid in attack.", rules: [Air Dispel]}
  TKG-69: {says: "Air Dispel and Sand Bite both work when they meet.", rules: [Air Dispel, Sand Bite]}
  TKG-70: {says: "A defender refills only after the attack and then their own spells.", rules: [waiting-responses]}
  TKG-71: {says: "So a defender who casts has fewer cards to defend with.", rules: [cast, deploy]}
  TKG-72: {says: "Only an ATTACK HAND lets the defender refill.", rules: [engage]}
  TKG-R26: {says: "A special card can be laid as a plain one, without its spell.", rules: [faces_of, strike]}
  TKG-R33: {says: "An answer can be answered.", rules: [answer-a-spell]}
  TKG-R64: {says: "A spell with nothing to work on is neither cast nor embedded.", rules: [cast, embed, needs_nothing]}

  # Monsters and summoning
  TKG-73: {says: "In a BATTLE, each player brings a MONSTER DECK.", rules: [first_monsters, is_monster]}
  TKG-74: {says: "A monster's LIFE is how much damage it takes to remove it.", rules: [wound]}
  TKG-75: {says: "A monster's POWER is the damage that it deals.", rules: [monster-power]}
  TKG-76: {says: "A player's monsters together have no more LIFE than the player.", rules: [monster-life-total]}
  TKG-77: {says: "A player takes no damage until their monsters are gone.", rules: [monsters-first, monsters-shield]}
  TKG-77a: {says: "An instruction can let damage past the monsters.", rules: [direct-damage]}
  TKG-78: {says: "A standalone MONSTER DECK has no two alike.", rules: [monster-copies]}
  TKG-79: {says: "A tournament sets its own limit on copies.", rules: [monster-copies, monster_copies]}
  TKG-80: {says: "A second copy in play costs double.", rules: [copy_multiplier, summoning_cost]}
  TKG-81: {says: "Each further copy doubles the cost again.", rules: [copy_factor]}
  TKG-82: {says: "A new DECK in a tournament BATTLE costs an Oink of each element.", rules: [deck_out_cost]}
  TKG-83: {says: "Each player may start with any one of their monsters, free.", rules: [first_monsters]}
  TKG-84: {says: "The rest are shuffled, and the top one is turned face up.", rules: [shuffle_monsters]}
  TKG-85: {says: "Unsummoned monsters can be discarded one by one, as spirits or to the GRAVE.", rules: [dismiss]}
  TKG-85a: {says: "That is done only in their player's turn.", rules: [dismiss-on-your-turn]}
  TKG-86: {says: "A standalone summon costs the player the monster's LIFE.", rules: [spend, summoning_cost]}
  TKG-87: {says: "A tournament summon costs that many Oinks.", rules: [monsters-cost-oinks]}
  TKG-88: {says: "They must be of the monster's element.", rules: [oinks-are-the-funds, summoning-cost]}
  TKG-89: Every monster has an element.
  TKG-90: {says: "A player brings twice their LIFE in Oinks, mixed as they like.", rules: [bring_oinks, oinks_brought]}
  TKG-91: {says: "One player's attack phase is the other's defence phase.", rules: [is_attacking, is_defending]}
  TKG-92: {says: "A player summons only in their attack phase.", rules: [summon-in-attack-phase]}
  TKG-93: {says: "A spell can remove a monster.", rules: [remove]}
  TKG-94: {says: "Damage that reaches or passes a monster's LIFE removes it.", rules: [wound]}
  TKG-95: {says: "So a SOLO removes a monster of 1 LIFE, and not one of 2.", rules: [wound, monster-takes-the-blow]}
  TKG-96: {says: "And POWER 2 leaves a monster of 3 LIFE unhurt.", rules: [wound]}
  TKG-97: {says: "A monster attacks with its player's ATTACK HAND.", rules: [lead]}
  TKG-98: {says: "Its POWER takes the place of the hand's damage.", rules: [monster-power]}
  TKG-99: {says: "So a SOLO with POWER 5 behind it deals 5.", rules: [monster-power]}
  TKG-100: {says: "A monster attacks once in a turn.", rules: [one-action, attack-spends-the-action]}
  TKG-101: {says: "A player defends a monster just as they defend themselves.", rules: [defend, defence_holds]}
  TKG-102: {says: "The defender refills after every defence.", rules: [engage]}
  TKG-103: {says: "A monster that sustains a spell can be defended.", rules: [defend]}
  TKG-R40: {says: "Only one monster shares an ATTACK HAND.", rules: [one-champion]}
  TKG-R40a: {says: "If it leaves before naming a target, the hand is its player's.", rules: [champion-withdrawn]}
  TKG-R40b: {says: "If it leaves after naming one, the attack deals nothing.", rules: [champion-fallen]}
  TKG-R41: {says: "A tournament allows three copies by default.", rules: [monster_copies]}
  TKG-R46: {says: "A cost in LIFE must leave 1.", rules: [life_to_keep, summoning-cost]}

  # The grid
  TKG-104: {says: "Each monster has a cell of its own in a grid of nine.", rules: [one-monster-a-cell, enter]}
  TKG-105: {says: "FRONT stands ahead of BACK, and BACK ahead of STORE.", rules: [is_exposed]}
  TKG-106: {says: "A FRONT monster can attack.", rules: [lead, covered-cannot-attack]}
  TKG-107: {says: "Enemy monsters and the enemy player can attack a FRONT monster.", rules: [strike_monster]}
  TKG-108: {says: "A FRONT monster can use its ability.", rules: [use]}
  TKG-109: {says: "A BACK monster attacks only with nothing ahead of it.", rules: [covered-cannot-attack]}
  TKG-110: {says: "A BACK monster is attacked only with nothing ahead of it.", rules: [covered-cannot-be-attacked]}
  TKG-111: {says: "Enemy spells and abilities reach a covered BACK monster.", rules: [wound]}
  TKG-112: {says: "A covered BACK monster can use its ability on the enemy.", rules: [use, store-is-idle]}
  TKG-113: {says: "A STORE monster cannot attack.", rules: [store-is-idle]}
  TKG-114: {says: "A STORE monster cannot use its ability.", rules: [store-is-idle]}
  TKG-114a: {says: "Nor can it play a hand that is parked under it.", rules: [store-is-idle]}
  TKG-115: {says: "A STORE monster is attacked only with nothing ahead of it.", rules: [covered-cannot-be-attacked]}
  TKG-116: {says: "Enemy spells and abilities reach a covered STORE monster.", rules: [wound]}
  TKG-117: {says: "A STORE monster is in play, and can be sacrificed.", rules: [remove, Brook Sprite]}
  TKG-118: {says: "Monsters keep their cells while a turn is under way.", rules: [move-at-end-of-turn]}
  TKG-119: {says: "When a turn ends, the players may move and swap their monsters.", rules: [rearrange, shift]}
  TKG-120: {says: "The monsters behind a removed one may each step forward at once.", rules: [step-up]}
  TKG-121: {says: "They need not.", rules: [step-up]}
  TKG-122: {says: "A rear monster with nothing ahead can be attacked and removed.", rules: [is_exposed, wound]}
  TKG-R60: {says: "The cards under a removed monster go to the GRAVE.", rules: [remove]}

  # The SPIRIT METER
  TKG-123: {says: "A removed monster may go to the SPIRIT STORE or the GRAVE.", rules: [lay_to_rest]}
  TKG-124: {says: "One that is sent to the GRAVE has no such choice.", rules: [remove]}
  TKG-125: {says: "Spirits climb through three levels.", rules: [raise]}
  TKG-126: {says: "The meter takes several elements at once.", rules: [raise]}
  TKG-127: {says: "One discard from the hand lifts a spirit to level 2.", rules: [cards_to_level_2]}
  TKG-128: {says: "Two discards lift one to level 3.", rules: [cards_to_level_3]}
  TKG-129: {says: "A card that was laid in a hand lifts no spirit.", rules: [store_no_more, charge-the-bar]}
  TKG-130: {says: "Nor does one that a spell, an ability or a rule discards.", rules: [discard, raise]}
  TKG-131: {says: "Nothing rises to level 3 until level 1 is empty.", rules: [empty-the-store-first]}
  TKG-132: {says: "A level 2 spirit of each element costs the enemy an Oink.", rules: [blast-needs-every-element]}
  TKG-133: {says: "The blasting player names the Oink.", rules: [blast]}
  TKG-134: {says: "The four spirits then go to the GRAVE.", rules: [blast]}
  TKG-135: {says: "A level 3 spirit pays as an Oink of its element.", rules: [spirit-cycle, spirits-count-as-oinks]}
  TKG-136: {says: "It then goes back to level 1.", rules: [spirit-cycle]}
  TKG-R51: {says: "A player may raise or blast spirits in either turn.", rules: [raise, blast]}
  TKG-R53: {says: "A spirit can pay toward a new DECK.", rules: [spirit-cycle]}

  # Abilities
  TKG-137: Every monster has an ability.
  TKG-138: {says: "An Attack Ability belongs to its player's attack phase.", rules: [attack-abilities]}
  TKG-139: {says: "A Defence Ability belongs to its player's defence phase.", rules: [defence-abilities]}
  TKG-140: {says: "An Independent Ability has no limit of timing.", rules: [use, abilities-interrupt]}
  TKG-141: {says: "An ability is paid for as it is used.", rules: [spend]}
  TKG-142: {says: "A monster that uses its ability does not attack later in that turn.", rules: [one-action]}
  TKG-143: {says: "An ability that is part of an attack can be embedded in it.", rules: [embed-in-its-own-attack]}
  TKG-144: {says: "An ability needs no successful attack or defence.", rules: [use]}
  TKG-145: {says: "An assumed value can make an ATTACK HAND a better shape.", rules: [assumed-values]}
  TKG-145a: {says: "It can do the same for a DEFENCE HAND.", rules: [assumed-values]}
  TKG-146: {says: "An attack needs a real card beside its assumed values.", rules: [one-real-card]}
  TKG-147: {says: "An assumed value leaves a hand's elements as they were.", rules: [shape_of, Protection vs. Fire]}
  TKG-148: {says: "ASHW 8 with Armored Feather is TWINS, which a SOLO does not stop.", rules: [assumed-values]}
  TKG-148a: {says: "TWINS do stop it.", rules: [assumed-values]}
  TKG-149: {says: "So does Protection vs. Fire.", rules: [Protection vs. Fire]}
  TKG-150: {says: "Some monsters gather cards from the hand toward an ATTACK HAND.", rules: [park]}
  TKG-151: {says: "A player gathers one such hand at a time.", rules: [one-parked-hand]}
  TKG-152: {says: "Parked cards that cannot make their hand are all lost.", rules: [spoiled-hand]}
  TKG-153: {says: "Parked cards have no other use while their hand is incomplete.", rules: [complete-the-hand]}
  TKG-154: {says: "A player may give up all the parked cards, to start another hand.", rules: [scrap]}
  TKG-154a: {says: "That has no limit of timing.", rules: [scrap]}
  TKG-155: {says: "A complete parked hand is an extra attack.", rules: [attack_with_parked]}
  TKG-156: {says: "It can also be a defence.", rules: [defend_with_parked]}
  TKG-157: {says: "A player parks cards only in their attack phase.", rules: [park-in-attack-phase]}
  TKG-158: {says: "A monster that taps a spell gives up its attack to sustain it.", rules: [tap, sustained-spells]}
  TKG-159: {says: "Having ceased attack, it can still be defended.", rules: [defend]}
  TKG-160: {says: "Attacking stops the spell until it is tapped again.", rules: [attacking-untaps]}
  TKG-161: {says: "The tapped card lies under the monster, and cannot be played.", rules: [tap]}
  TKG-161a: {says: "Without the card that it names, such an ability cannot be used.", rules: [use]}
  TKG-162: {says: "Some monsters fetch a named one from the MONSTER DECK into play.", rules: [search_and_summon]}
  TKG-163: {says: "The MONSTER DECK is shuffled after the search.", rules: [shuffle_monsters]}
  TKG-164: {says: "A monster that attacks directly passes those in its way.", rules: [direct-attack]}
  TKG-164a: {says: "One monster can let another do so.", rules: [direct-attack]}
  TKG-165: {says: "A protective spell still works against a direct attack.", rules: [sustained-spells]}
  TKG-166: {says: "Banana Knuckles with Protection vs. Fire stops a hand with any ASHW.", rules: [sustained-spells]}
  TKG-R57: {says: "An assumed value that fits joins the hand, even if another does not.", rules: [assumed_in]}
  TKG-R57a: {says: "An assumed value goes when its monster leaves play.", rules: [assumed-while-in-play]}
  TKG-R59: {says: "A monster in the STORE row sustains no spell.", rules: [store-untaps]}
  TKG-R61: {says: "A fetched monster costs only the ability that fetches it.", rules: [searching-summons]}
