# What the rulebook says (DX-01 and on) and how its gaps are filled (DX-R1 and on). A letter marks a further part.
clauses:
  # Setting up
  DX-01: The game is for two players.
  DX-02: {says: "A deck of 40 cards is legal, and one of 39 is not.", rules: [smallest-deck, min_deck_size]}
  DX-03: {says: "A deck of 60 cards is legal, and one of 61 is not.", rules: [largest-deck, max_deck_size]}
  DX-04: {says: "Both decks are shuffled first.", rules: [setup]}
  DX-05: {says: "The player picked before the game takes the first turn.", rules: [setup]}
  DX-06: {says: "Each player sets three cards of their deck aside as shields.", rules: [setup, starting_shields]}
  DX-07: Shields lie face down.
  DX-08: {says: "Each player begins with a hand of five.", rules: [setup, opening_hand]}

  # The turn
  DX-09: {says: "The players have a turn each, and then go round again.", rules: [turn]}
  DX-10: {says: "A player draws one card as their turn begins.", rules: [draw_for_turn, cards_per_turn]}
  DX-11:
    says: In a turn you may summon, cast, play a Land, equip, activate, move and attack.
    rules: [summon, cast, play_land, equip, activate, swap, attack]
  DX-11b:
    says: Summons, Lands, Equips, activated effects, moves and attacks belong to your own turn.
    rules: [act-on-your-turn]
  DX-12: {says: "A turn has no phases, so its actions come in any order.", rules: [turn]}
  DX-13: A hand may grow to any size.

  # Summoning
  DX-14: {says: "A summoned monster goes into a Battle Zone.", rules: [summon]}
  DX-15: Levels run from 1 to 4.
  DX-16: {says: "A level 1 monster is free to summon.", rules: [summon, free_level]}
  DX-17:
    says: A higher level costs a Bench Summon, which Benches a weaker monster of yours.
    rules: [summoning-cost, bench_summon]
  DX-17b: {says: "A Bench Summon is a summon, so what forbids summoning forbids it.", rules: [bench-summon-is-a-summon]}
  DX-18: {says: "A level 1 monster pays for a level 2.", rules: [one-level-lower, level_step]}
  DX-19: {says: "A level 2 monster pays for a level 3.", rules: [one-level-lower, level_step]}
  DX-20: {says: "A level 3 monster pays for a level 4.", rules: [one-level-lower, level_step]}
  DX-21: {says: "The new monster stands where the Benched one stood.", rules: [bench_summon]}
  DX-22: {says: "A player may summon several times in a turn.", rules: [summon]}
  DX-23: {says: "A Special Summon brings a strong monster with nothing Benched.", rules: [special_summon]}
  DX-24: {says: "A monster can be Special Summoned out of the hand.", rules: [special-summon-sources]}
  DX-25: {says: "A monster can be Special Summoned out of the deck.", rules: [special-summon-sources]}
  DX-26: {says: "A monster can be Special Summoned out of the graveyard.", rules: [special-summon-sources]}
  DX-27: {says: "A monster can be Special Summoned out of the banish zone.", rules: [special-summon-sources]}
  DX-28: {says: "Unzoning turns a Zoned monster on the bench face up.", rules: [unzone]}
  DX-29: {says: "An Unzoned monster has been Special Summoned, for effects that ask.", rules: [unzone]}
  DX-29b: {says: "What forbids a Special Summon forbids Unzoning.", rules: [unzoning-is-a-special-summon]}

  # Benched and Zoned cards
  DX-30: {says: "A Benched monster goes to the Bench Zone behind it.", rules: [bench, bench_behind]}
  DX-31: {says: "Effects can Bench monsters.", rules: [bench]}
  DX-32: {says: "A Bench Zone holds its cards in a stack.", rules: [bench]}
  DX-33: {says: "A monster Benched on the bench is Zoned.", rules: [benched-twice]}
  DX-34: {says: "A Zoned card is face down.", rules: [zone_card]}
  DX-35:
    says: Neither a move nor an effect shifts a Zoned card on the field.
    rules: [zoned-cards-cannot-move, zoned-cards-cannot-be-moved]
  DX-36: {says: "Effects can Zone a monster in one step.", rules: [zone_card]}
  DX-37: {says: "Effects can Zone cards that are not monsters.", rules: [zone_card]}

  # Spells, Lands, Equips and effects
  DX-38: {says: "A Spell is cast from the hand, and not from the graveyard.", rules: [cast, spells-from-hand]}
  DX-39: {says: "A Spell that has been cast ends in the graveyard.", rules: [cast]}
  DX-39b: {says: "The graveyard that a Spell goes to is its owner's.", rules: [send_to_graveyard]}
  DX-40: {says: "A Normal Spell is for its player's own turn.", rules: [normal-spells-on-your-turn]}
  DX-41: {says: "A Quick Spell may be cast in either player's turn.", rules: [cast, quick_window]}
  DX-42: {says: "A Quick Spell fits between two attacks.", rules: [quick-spells-between-actions]}
  DX-42b: {says: "A Quick Spell fits between two summons.", rules: [quick-spells-between-actions]}
  DX-42c: {says: "A Quick Spell fits between two activated effects.", rules: [quick-spells-between-actions]}
  DX-42d: {says: "Either player's Quick Spell fits between a summon and its effect.", rules: [quick-spells-in-response]}
  DX-42e: {says: "A Quick Spell fits between two triggered effects.", rules: [quick-spells-in-response]}
  DX-43: {says: "A player never has two Lands.", rules: [one-land, max_lands]}
  DX-44: {says: "A new Land sends its player's old one to the graveyard.", rules: [one-land]}
  DX-45: {says: "An Equip can raise its monster's stats.", rules: [Iron Claws, Dredge Hook]}
  DX-46: {says: "An Equip can give its monster an effect.", rules: [Prism Lens, Dredge Hook]}
  DX-47: {says: "Equips are not counted for a Bench Break.", rules: [full-bench-breaks]}
  DX-48: {says: "A player can activate the effects of their cards.", rules: [activate]}
  DX-49: {says: "An effect with a condition can be activated only while that holds.", rules: [activate]}
  DX-50: {says: "Some effects happen when their card is Zoned.", rules: [Puffcap]}

  # Moving
  DX-51:
    says: All four kinds of move, and all of a player's monsters, share one move a turn.
    rules: [one-move-a-turn, count-moves]
  DX-52:
    says: A move can slide a monster to the next Battle Zone, and no further.
    rules: [slide, slide-to-adjacent-zone]
  DX-53: {says: "A move can swap two monsters, if they are neighbours.", rules: [swap, swap-adjacent-monsters]}
  DX-54: {says: "A move can bring a benched monster to the Battle Zone in front of it.", rules: [bring_back]}
  DX-55: {says: "A move can lift a monster from under a Zoned card to the top of its stack.", rules: [uncover]}

  # Battles
  DX-56: {says: "Every monster has one attack of its own in each turn.", rules: [one-attack-a-turn, attacks_per_turn]}
  DX-57: {says: "A monster attacks from a Battle Zone, and never from the bench.", rules: [attack-from-battle-zone]}
  DX-58: {says: "A monster attacks in its own column only.", rules: [same-column]}
  DX-59: {says: "An effect can let a monster attack in another column.", rules: [Gale Kite]}
  DX-60: {says: "A monster attacks with its Battle Color and no other.", rules: [attack-with-battle-color]}
  DX-61: {says: "Some monsters may attack with any of the three stats.", rules: [attack-with-battle-color]}
  DX-62: {says: "Some monsters cannot attack.", rules: [attack-with-battle-color]}
  DX-63: {says: "The attacker's color picks the stat that both monsters compare.", rules: [battle, battle_stat]}
  DX-64: {says: "A monster that loses in a Battle Zone is Benched.", rules: [win_battle]}
  DX-65: {says: "A monster on the bench can be attacked.", rules: [attack, is_out_of_reach]}
  DX-66: {says: "A monster that loses on the bench is Zoned.", rules: [win_battle, benched-twice]}
  DX-67:
    says: Moves, Spells, Equips, effects and summons may come between attacks.
    rules: [swap, cast, equip, activate, summon]

  # Bench Break, Direct Attack and shields
  DX-68: {says: "A third card in one Bench Zone is a Bench Break.", rules: [full-bench-breaks, bench_break_size]}
  DX-69: {says: "Each Bench Zone is counted by itself.", rules: [full-bench-breaks]}
  DX-70: {says: "A Bench Break sends the stack to the graveyard.", rules: [bench_break]}
  DX-70b: {says: "Each card of a broken stack goes to its own owner's graveyard.", rules: [send_to_graveyard]}
  DX-71: {says: "A Bench Break costs its player a shield.", rules: [bench_break]}
  DX-72: {says: "A Bench Break defeats a player who has no shield.", rules: [bench_break, zoned-without-shields]}
  DX-73: {says: "A player's own Bench Summon can break their bench.", rules: [full-bench-breaks]}
  DX-74:
    says: A Direct Attack takes a full row of monsters that can attack.
    rules: [direct-attack-needs-full-row, direct-attack-needs-every-attack]
  DX-74b:
    says: A monster that an effect stops from attacking stops a Direct Attack.
    rules: [direct-attack-needs-every-attack, is_able_to_attack]
  DX-75: {says: "Any face-up enemy monster stops a Direct Attack.", rules: [direct-attack-needs-open-field, guards]}
  DX-76: {says: "The opponent is Zoned by a Direct Attack.", rules: [direct_hit]}
  DX-77: {says: "Effects can Zone a player.", rules: [zone_player, zoned-without-shields]}
  DX-78: {says: "A Zoned player who has a shield loses one.", rules: [zone_player, shields_per_zoning]}
  DX-79: {says: "A broken shield joins its player's hand.", rules: [break_shields]}
  DX-80: {says: "Effects can break a shield.", rules: [break_shields]}
  DX-81: {says: "A player whose last shield breaks plays on.", rules: [zoned-without-shields]}

  # Losing
  DX-82:
    says: A player who is Zoned with no shield loses to the other.
    rules: [zoned-without-shields, final_zoning]
  DX-83: {says: "A player with no card to draw for their turn loses.", rules: [cannot-draw, deck_out]}
  DX-84: {says: "Effects can defeat a player outright.", rules: [defeat_by_effect]}
  DX-85: {says: "Milling moves cards from the top of a deck to the graveyard.", rules: [mill]}

  # Rulings on the table and setup
  DX-R1: A player has three Battle Zones.
  DX-R2: Decks and shields are hidden, a hand is private, and the field and graveyard are open.
  DX-R2b: Both players know what a Zoned card is.
  DX-R3: {says: "The stats are red, green and blue, and count as 0 at the least.", rules: [battle_stat, lowest_stat]}
  DX-R4: {says: "A deck cannot hold four cards of a name.", rules: [copy-limit, max_copies]}
  DX-R5: {says: "When nobody is named, the coin can pick the first seat.", rules: [setup]}
  DX-R5b: {says: "When nobody is named, the coin can pick the second seat.", rules: [setup]}
  DX-R6: {says: "Play begins with no mulligan.", rules: [setup]}
  DX-R7: {says: "The first player draws in the first turn.", rules: [draw_for_turn]}
  DX-R7b: {says: "The first player may attack in the first turn.", rules: [attack]}
  DX-R8: {says: "A turn ends when its player says so.", rules: [end_turn]}

  # Rulings on summons and the bench
  DX-R9: {says: "A level 1 monster needs an empty Battle Zone.", rules: [summon-into-empty-zone]}
  DX-R10:
    says: The monster that pays is just one level lower, and in a Battle Zone.
    rules: [one-level-lower, bench-from-battle-zone]
  DX-R11: {says: "A monster stays when its Bench Summon causes a Break.", rules: [bench_summon]}
  DX-R11b: {says: "A Bench Summon is legal even if it loses the game.", rules: [bench_summon]}
  DX-R11c: {says: "That Break comes before the new monster's effect.", rules: [full-bench-breaks]}
  DX-R12: {says: "A Special Summon ignores level.", rules: [special_summon]}
  DX-R12b: {says: "A Special Summon needs an empty Battle Zone.", rules: [special-summon-needs-room]}
  DX-R12c: {says: "Nobody knows the rest of a deck after a search.", rules: [Rallying Horn]}
  DX-R12d: {says: "Only a monster that is off the field is Special Summoned.", rules: [special-summon-sources]}
  DX-R12e: {says: "A Bench Summon is not a Special Summon.", rules: [Barrow Wyrm]}
  DX-R13: {says: "An Unzoned monster keeps its place in the stack.", rules: [unzone]}
  DX-R13b: {says: "A face-up monster cannot be Unzoned.", rules: [unzone-from-bench]}
  DX-R13c: {says: "Unzoning needs no empty Battle Zone.", rules: [unzoning-is-a-special-summon]}
  DX-R14: {says: "The banish zone is a face-up pile that effects fill and empty.", rules: [banish]}
  DX-R15: {says: "The newest card of a stack is on top.", rules: [bench]}
  DX-R16: {says: "A monster Zoned in a Battle Zone drops onto the top of its stack.", rules: [zone_card]}
  DX-R17: {says: "A Zoned Land or Equip stays in place, and does nothing.", rules: [zone_card, zoned-cards-do-nothing]}
  DX-R17b: {says: "A Zoned Land can be replaced, and a Zoned Equip follows its monster.", rules: [one-land]}
  DX-R18: {says: "A Zoned card can leave the field.", rules: [zoned-cards-cannot-be-moved]}
  DX-R18b: {says: "Benching a Zoned monster does nothing.", rules: [zone-only-face-up-cards]}
  DX-R19:
    says: Face-down monsters count for a Break, and leave with the rest.
    rules: [full-bench-breaks, bench_break]
  DX-R20: {says: "Two stacks that break together cost two shields.", rules: [full-bench-breaks]}
  DX-R20b: {says: "Breaks that defeat both players at once draw the game.", rules: [full-bench-breaks]}
  DX-R50: {says: "A card off the field cannot be Benched.", rules: [bench-only-monsters]}
  DX-R51: {says: "Only a face-up card on the field can be Zoned.", rules: [zone-only-face-up-cards]}
  DX-R52:
    says: Cards that cannot go to the graveyard are not milled, replaced or cleared by a Break.
    rules: [mill, old-land-must-leave, can_clear]

  # Rulings on moves and battles
  DX-R21: {says: "A sliding monster leaves its stack behind.", rules: [slide]}
  DX-R21b: {says: "A monster cannot slide into an occupied zone.", rules: [slide-to-empty-zone]}
  DX-R21c: {says: "A monster cannot swap with an empty zone.", rules: [swap-adjacent-monsters]}
  DX-R22:
    says: Bringing back takes the top monster to an empty zone, and is no summon.
    rules: [bring-back-from-top, bring-back-to-empty-zone]
  DX-R23:
    says: Uncovering needs a Zoned card above, and uses the move.
    rules: [uncover-from-under-zoned-card, count-moves]
  DX-R24: {says: "An effect that slides a monster leaves the move unused.", rules: [count-moves]}
  DX-R25:
    says: A move gives no new attack, and a Bench Summoned monster may attack at once.
    rules: [one-attack-a-turn]
  DX-R25b:
    says: A spent attack outlasts Zoning, and is forgotten when its monster leaves the field.
    rules: [one-attack-a-turn]
  DX-R26:
    says: A face-up monster protects those behind it and beneath it.
    rules: [attack-the-front-monster, is_out_of_reach]
  DX-R26b:
    says: A Zoned monster cannot be attacked, and protects nothing.
    rules: [zoned-monsters-do-not-battle, is_out_of_reach]
  DX-R26c: {says: "A Zoned monster does not attack, even if benched ones may.", rules: [zoned-monsters-do-not-attack]}
  DX-R27:
    says: The front monster protects its stack against attacks from other columns too.
    rules: [attack-the-front-monster]
  DX-R28: {says: "The higher stat wins.", rules: [battle]}
  DX-R28b: {says: "A tie spends the attack, and changes nothing else.", rules: [battle, attack]}
  DX-R29: {says: "An attacker can lose, even to a benched monster.", rules: [battle]}
  DX-R30: {says: "A monster of several colors picks one as it attacks.", rules: [attack]}
  DX-R30b: {says: "A monster that cannot attack still defends.", rules: [battle]}
  DX-R31: {says: "An attack is spent for nothing if the defender moves first.", rules: [interrupted-attack]}
  DX-R31b: {says: "No battle is fought if the attacker is Benched first.", rules: [interrupted-attack]}
  DX-R31c: {says: "No battle is fought if the defender gets out of reach first.", rules: [battle]}
  DX-R31d: {says: "No battle is fought if the defender is Zoned first.", rules: [interrupted-attack]}
  DX-R32: {says: "A Direct Attack spends an attack of each monster, and Zones once.", rules: [direct_attack]}
  DX-R32b:
    says: A monster that has used its attack stops a Direct Attack.
    rules: [direct-attack-needs-every-attack]
  DX-R32c: {says: "A Direct Attack fails if an attacker is Benched first.", rules: [direct_hit]}
  DX-R32d: {says: "A Direct Attack fails if an enemy monster turns face up first.", rules: [direct_hit]}
  DX-R33: {says: "Zoned monsters do not stop a Direct Attack.", rules: [direct-attack-needs-open-field]}
  DX-R33b: {says: "A face-up monster on the bench stops a Direct Attack.", rules: [guards]}
  DX-R33c: {says: "A face-up monster under a Zoned card stops a Direct Attack.", rules: [guards]}
  DX-R33d:
    says: An effect that protects either side's monsters from attack does not stop a Direct Attack.
    rules: [stand_ins]

  # Rulings on cards and timing
  DX-R34: {says: "The waiting player may cast after the draw.", rules: [quick-spells-between-actions]}
  DX-R34b: {says: "The waiting player may cast as the turn ends.", rules: [quick-spells-between-actions]}
  DX-R34c: {says: "The defender may answer an attack.", rules: [quick-spells-in-response]}
  DX-R34d: {says: "The attacker may answer their own attack.", rules: [quick-spells-in-response]}
  DX-R34e: {says: "A Spell can be answered before it resolves.", rules: [quick-spells-in-response]}
  DX-R34f: {says: "The newest answer resolves first.", rules: [quick-spells-in-response]}
  DX-R34g: {says: "An activated effect can be answered, by the other player first.", rules: [quick-spells-in-response]}
  DX-R34h:
    says: The waiting player may cast before and after an effect that follows the draw.
    rules: [quick-spells-after-draw-effects]
  DX-R34i:
    says: A Spell cast as the turn ends gives the other player one more chance.
    rules: [quick-spells-after-the-last-word]
  DX-R34j: {says: "A player is asked whatever their hand holds, unless it is empty.", rules: [may_respond]}
  DX-R35: {says: "A Normal Spell cannot be an answer.", rules: [normal-spells-cannot-respond]}
  DX-R35b:
    says: No summon, Land, Equip, activated effect, move or attack can be an answer.
    rules: [only-quick-spells-respond]
  DX-R35c: {says: "Spells, Lands and Equips are free, and have no limit for the turn.", rules: [cast, play_land, equip]}
  DX-R36: {says: "A Spell whose target no longer fits spares it, and goes to the graveyard.", rules: [cast]}
  DX-R36b: {says: "A Spell whose cost cannot be paid cannot be cast.", rules: [spells-need-targets]}
  DX-R36c: {says: "A Spell that slides can target only a monster with somewhere to go.", rules: [slide_columns]}
  DX-R36d: {says: "A Spell with no target cannot be cast.", rules: [spells-need-targets]}
  DX-R37: {says: "A Land works for the cards that it names, for as long as it stays.", rules: [Ashen Caldera]}
  DX-R37b: {says: "One player's Land leaves the other's alone.", rules: [one-land]}
  DX-R38:
    says: An Equip goes on your own monster, face up and not covered.
    rules: [equip-own-monsters, equip-face-up-monsters]
  DX-R39: {says: "An Equip follows its monster to the bench.", rules: [equips-leave-with-monsters]}
  DX-R39b: {says: "An Equip rests while its monster is Zoned.", rules: [equips-rest-with-zoned-monsters]}
  DX-R39c:
    says: An Equip goes to the graveyard when its monster leaves the field.
    rules: [equips-leave-with-monsters]
  DX-R40: {says: "An effect marked Activate works once in each of its player's turns.", rules: [Grove Seer]}
  DX-R40b:
    says: Text marked On the Bench works only there, and only face up.
    rules: [Banner Beetle, zoned-cards-do-nothing]
  DX-R40c: {says: "A card activated from the hand is shown.", rules: [activate]}
  DX-R40d: {says: "An activated effect resolves even if its card has left the field.", rules: [activate]}
  DX-R41: {says: "An effect marked When Zoned happens once, as the card turns over.", rules: [Puffcap]}
  DX-R41b: {says: "That effect resolves even if a Break has taken the card.", rules: [Puffcap]}
  DX-R41c: {says: "A triggered effect resolves even if its monster is Benched in response.", rules: [Silt Burrower]}
  DX-R41d: {says: "A card that lies Zoned cannot be activated.", rules: [zoned-cards-do-nothing]}
  DX-R42: {says: "A Bench Break comes before a waiting effect.", rules: [full-bench-breaks]}
  DX-R42b: {says: "Of two waiting effects, the active player's resolves first.", rules: [Sunforge Dragon, Puffcap]}
  DX-R42c: {says: "Answering one waiting effect lets the others go ahead of it.", rules: [quick-spells-in-response]}
  DX-R43:
    says: A card's text prevails over a limit in the rules.
    rules: [Twinfang Tiger, Shifting Shoals, is_able_to_attack]
  DX-R53: {says: "A bonus for this turn ends with the turn.", rules: [Battle Surge]}

  # Rulings on shields and the end
  DX-R44:
    says: Three Zonings take three shields, and the fourth takes the game.
    rules: [zone_player, zoned-without-shields]
  DX-R45: {says: "The shield set last breaks first, unseen by the opponent.", rules: [break_shields]}
  DX-R45b: {says: "A shield that breaks during responses can be cast as one of them.", rules: [quick_window]}
  DX-R46: {says: "Breaking a shield does nothing to a player with none.", rules: [no-shield-to-break]}
  DX-R47: {says: "Milling more than a deck holds empties it, and loses nothing yet.", rules: [mill]}
  DX-R47b: {says: "An effect draws what the deck has, and loses nothing.", rules: [draw]}
  DX-R48: {says: "Milled cards go to the milled player's graveyard, whoever owns them.", rules: [send_to_graveyard]}
  DX-R49: {says: "A turn ends at its 200th action.", rules: [endless-turn, action_cap]}
  DX-R49b: {says: "The game is drawn after its 200th turn.", rules: [endless-game, turn_cap]}
