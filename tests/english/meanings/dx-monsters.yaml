given:
  phase: turn
  active: 0
  zones:    # cards that cannot be played in these positions. Seat 0 has drawn one before the first step.
    deck[0]: &deck [Drowned Archive, Drowned Archive, Drowned Archive, Drowned Archive, Drowned Archive]
    deck[1]: *deck
    shields[0]: &shields [Rift Gate, Rift Gate, Rift Gate]
    shields[1]: *shields
sentences:
  # Card text

  When this monster is summoned, draw a card.:
    card: &monster {type: Monster, level: 1, battle_color: Red, red: 3, green: 2, blue: 2}
    it draws for itself, and not for another monster:
      given: {zones: {"hand[0]": [Trial Card, Cinder Pup]}}
      steps:
        - move: summon Trial Card in column 1
        - &pass {skip: pass}
        - expect: count(deck[0]) == 3 and count(deck[1]) == 5
        - move: summon Cinder Pup in column 2
        - *pass
        - expect: count(deck[0]) == 3
    a Special Summon is a summon:
      given: {zones: {"hand[0]": [Second Dawn], "graveyard[0]": [Trial Card]}}
      steps:
        - move: [cast Second Dawn, target Trial Card]
        - *pass
        - move: summon in column 2
        - *pass
        - expect: count(deck[0]) == 3
    the opponent may answer the effect:
      given: {zones: {"hand[0]": [Trial Card], "hand[1]": [Tripwire]}}
      steps:
        - *pass
        - move: summon Trial Card in column 1
        - {seat: 1, legal: [cast Tripwire, pass]}
        - expect: count(deck[0]) == 4
    bringing it back is no summon:
      given: {zones: {"bench_zone[0, 1]": [Trial Card]}}
      steps:
        - move: bring back Trial Card in column 1
        - *pass
        - expect: count(deck[0]) == 4

  Banish an enemy monster of level 2 or lower.:
    card: &spell {type: Normal_Spell}
    only an enemy of level 1 or 2 on the field:
      given:
        zones:
          hand[0]: [Trial Card]
          battle_zone[0, 1]: [Cinder Pup]
          battle_zone[1, 1]: [Blaze Hound]
          battle_zone[1, 2]: [Twinfang Tiger]
          bench_zone[1, 3]: [Tide Newt]
          land_zone[1]: [Ashen Caldera]
          graveyard[1]: [Moss Hopper]
      steps:
        - move: cast Trial Card
        - *pass
        - {seat: 0, legal: [banish Blaze Hound, banish Tide Newt]}
        - move: banish Blaze Hound
        - expect: banish_zone[1] == [card("Blaze Hound")] and count(banish_zone) == 1

  Other monsters you control have +1 Green while this monster is in a Battle Zone.:
    card: *monster
    not itself, an enemy or a card in hand, and not from the bench:
      given:
        zones:
          hand[0]: [Prism Moth]
          battle_zone[0, 1]: [Trial Card]
          battle_zone[0, 2]: [Cinder Pup]
          bench_zone[0, 3]: [Moss Hopper]
          battle_zone[1, 1]: [Tide Newt]
      steps:
        - expect:
            - card("Cinder Pup").green == 3 and card("Moss Hopper").green == 4 and card("Cinder Pup").red == 3
            - card("Trial Card").green == 2 and card("Tide Newt").green == 1 and card("Prism Moth").green == 2
        - do: bench(card("Trial Card"))
        - expect: card("Cinder Pup").green == 2

  This monster gets +1 Blue for each card in your hand.:
    card: *monster
    the bonus follows its own player's hand:
      given: {zones: {"battle_zone[0, 1]": [Trial Card], "hand[0]": [Cinder Pup, Tide Newt], "hand[1]": [Rift Gate]}}
      steps:
        - *pass
        - expect: card("Trial Card").blue == 5 and card("Trial Card").red == 3
        - move: summon Cinder Pup in column 2
        - expect: card("Trial Card").blue == 4 and card("Cinder Pup").blue == 2

  Search your deck for a level 1 monster, reveal it, and add it to your hand. Then shuffle your deck.:
    card: *spell
    a level 1 monster is shown and taken, and the rest are shuffled unseen:
      given:
        zones:
          hand[0]: [Trial Card]
          deck[0]: [Cinder Pup, Tide Newt, Blaze Hound, Hush, Undertow, Tripwire, Iron Claws, Prism Lens, Drowned Archive]
          deck[1]: [Moss Hopper]
      steps:
        - move: cast Trial Card
        - *pass
        - legal: [take Cinder Pup, take Tide Newt]
        - move: take Tide Newt
        - {seat: 1, sees: [Tide Newt], hidden: [Cinder Pup, Blaze Hound]}
        - expect:
            - card("Tide Newt") in hand[0] and count(deck[0]) == 7
            - (c in deck[0] by c.name) != ["Cinder Pup", "Blaze Hound", "Hush", "Undertow", "Tripwire", "Iron Claws", "Prism Lens"]
    a search that finds nothing still shuffles:
      given: {zones: {"hand[0]": [Trial Card], "deck[0]": [Blaze Hound, Hush, Undertow, Tripwire, Iron Claws, Prism Lens, Drowned Archive]}}
      steps:
        - move: cast Trial Card
        - *pass
        - expect:
            - count(deck[0]) == 6
            - (c in deck[0] by c.name) != ["Blaze Hound", "Hush", "Undertow", "Tripwire", "Iron Claws", "Prism Lens"]

  The equipped monster gains 2 Red and 2 Blue.:
    card: {type: Equip}
    one monster has the bonus, for as long as it is equipped:
      given: {zones: {"hand[0]": [Trial Card], "battle_zone[0, 1]": [Cinder Pup], "battle_zone[0, 2]": [Tide Newt]}}
      steps:
        - move: equip Trial Card to Cinder Pup in column 1
        - expect: &equipped
            - card("Cinder Pup").red == 5 and card("Cinder Pup").green == 2 and card("Cinder Pup").blue == 4
            - card("Tide Newt").red == 3
        - move: end turn
        - *pass
        - expect: *equipped
        - do: send_to_graveyard(card("Trial Card"))
        - expect: card("Cinder Pup").red == 3 and card("Cinder Pup").blue == 2

  When this monster is sent to the graveyard, Special Summon a level 1 monster from your hand.:
    card: *monster
    a Bench Break sends it there, and its own player summons:
      given:
        zones:
          battle_zone[0, 1]: [Blaze Hound]
          battle_zone[1, 1]: [Trial Card]
          bench_zone[1, 1]: [Gale Kite, Prism Moth]
          hand[0]: [Moss Hopper]
          hand[1]: [Cinder Pup, Tide Newt, Reef Lancer]
      steps:
        - *pass
        - move: attack Trial Card in column 1 with Blaze Hound using Red
        - *pass
        - {seat: 1, legal: [choose Cinder Pup, choose Tide Newt]}
        - move: [choose Tide Newt, summon in column 2]
        - *pass
        - expect: card("Tide Newt") in battle_zone[1, 2] and count(battle_zone[1]) == 1
        - {seat: 0, move: end turn}
    so does milling:
      given: {rolls: [1, 1], zones: {"hand[0]": [Undertow], "hand[1]": [Cinder Pup, Tide Newt], "deck[1]": [Hush, Hush, Trial Card]}}
      steps:
        - *pass
        - move: cast Undertow
        - *pass
        - {seat: 1, legal: [choose Cinder Pup, choose Tide Newt]}
    the opponent may answer the effect:
      given: {zones: {"battle_zone[0, 1]": [Trial Card], "hand[0]": [Cinder Pup, Tide Newt], "hand[1]": [Rift Gate]}}
      steps:
        - *pass
        - do: send_to_graveyard(card("Trial Card"))
        - {seat: 1, legal: [pass]}
    banishing it does nothing:
      given: {zones: {"hand[0]": [Cast Adrift, Cinder Pup], "battle_zone[0, 1]": [Trial Card]}}
      steps:
        - move: [cast Cast Adrift, target Trial Card]
        - *pass
        - move: end turn
        - expect: count(battle_zone) == 0

  At the end of your turn, if this monster didn't attack this turn, bench it.:
    card: *monster
    an attack spares it for that turn only, and the opponent's turn does not count:
      given: {zones: {"battle_zone[0, 1]": [Trial Card], "battle_zone[1, 1]": [Tide Newt]}}
      steps:
        - move: attack Tide Newt in column 1 with Trial Card using Red
        - *pass
        - move: end turn
        - *pass
        - {seat: 1, move: end turn}
        - *pass
        - expect: card("Trial Card") in battle_zone
        - {seat: 0, move: end turn}
        - *pass
        - expect: card("Trial Card") in bench_zone[0, 1] and card("Tide Newt") in battle_zone
    another monster's attack does not spare it:
      given: {zones: {"battle_zone[0, 1]": [Trial Card], "battle_zone[0, 2]": [Cinder Pup], "battle_zone[1, 2]": [Tide Newt]}}
      steps:
        - move: attack Tide Newt in column 2 with Cinder Pup using Red
        - *pass
        - move: end turn
        - *pass
        - expect: bench_zone[0, 1] == [card("Trial Card")] and count(bench_zone) == 1
    it is not Benched again from the bench:
      given: {zones: {"bench_zone[0, 1]": [Trial Card]}}
      steps:
        - move: end turn
        - expect: not card("Trial Card").zoned
    a Direct Attack spares it:
      given: &row {zones: {"battle_zone[0, 1]": [Trial Card], "battle_zone[0, 2]": [Cinder Pup], "battle_zone[0, 3]": [Tide Newt], "graveyard[0]": [Hush]}}
      steps:
        - move: direct attack
        - *pass
        - move: end turn
        - *pass
        - expect: active == seat(1) and card("Trial Card") in battle_zone

  Send all Equips to the graveyard.:
    card: *spell
    those of both sides go, and those in a hand or deck stay:
      given:
        zones:
          hand[0]: [Trial Card, Prism Lens]
          battle_zone[0, 1]: [{name: Cinder Pup, equips: [Iron Claws]}]
          bench_zone[1, 1]: [{name: Tide Newt, equips: [Dredge Hook]}]
          land_zone[1]: [Ashen Caldera]
          deck[1]: [Prism Lens]
      steps:
        - move: cast Trial Card
        - *pass
        - expect:
            - card("Iron Claws") in graveyard[0] and graveyard[1] == [card("Dredge Hook")]
            - count(graveyard[0]) == 2 and count(field) == 3

  This monster can attack twice each turn.:
    card: *monster
    twice and no more, and other monsters once:
      given:
        zones:
          battle_zone[0, 1]: [Trial Card]
          battle_zone[0, 2]: [Cinder Pup]
          battle_zone[1, 1]: [Tide Newt]
          battle_zone[1, 2]: [Grove Seer]
      steps:
        - &tie {move: attack Tide Newt in column 1 with Trial Card using Red}
        - *pass
        - {refused: attack Grove Seer in column 2 with Trial Card using Red, by: same-column}
        - *tie
        - *pass
        - {refused: attack Tide Newt in column 1 with Trial Card using Red, by: one-attack-a-turn}
        - move: attack Grove Seer in column 2 with Cinder Pup using Red
        - *pass
        - {refused: attack Grove Seer in column 2 with Cinder Pup using Red, by: one-attack-a-turn}
        - move: end turn
        - *pass
        - move: end turn
        - *pass
        - *tie
        - *pass
        - *tie

  Whenever this monster attacks, you may banish a card from your graveyard. If you do, it gets +2 Blue this turn.:
    card: {type: Monster, level: 1, battle_color: Blue, red: 3, green: 2, blue: 2}
    the bonus comes in time for the battle, and ends with the turn:
      given: &graves
        zones: {"battle_zone[0, 1]": [Trial Card], "battle_zone[1, 1]": [Tide Newt], "graveyard[0]": [Hush, Puffcap], "graveyard[1]": [Undertow]}
      steps:
        - move: attack Tide Newt in column 1 with Trial Card using Blue
        - *pass
        - {seat: 0, move: accept}
        - legal: [banish Hush, banish Puffcap]
        - move: banish Puffcap
        - *pass
        - expect:
            - card("Trial Card").blue == 4 and card("Puffcap").blue == 1
            - card("Tide Newt") in bench_zone and banish_zone[0] == [card("Puffcap")]
        - move: end turn
        - *pass
        - expect: card("Trial Card").blue == 2
    declining gives no bonus:
      given: *graves
      steps:
        - move: attack Tide Newt in column 1 with Trial Card using Blue
        - *pass
        - move: decline
        - *pass
        - expect: card("Trial Card") in bench_zone and card("Trial Card").blue == 2 and count(banish_zone) == 0
    being attacked offers nothing:
      given: {active: 1, zones: {"battle_zone[0, 1]": [Trial Card], "battle_zone[1, 1]": [Tide Newt], "graveyard[0]": [Hush]}}
      steps:
        - move: attack Trial Card in column 1 with Tide Newt using Blue
        - *pass
        - {seat: 1, move: end turn}
        - expect: count(banish_zone) == 0
    a Direct Attack is an attack:
      given: *row
      steps:
        - move: direct attack
        - *pass
        - move: accept
        - skip: banish Hush
        - expect: card("Trial Card").blue == 4

  # Rules of play

  Each player draws 2 cards per turn.:
    two in all, in a player's own turn:
      steps:
        - expect: (p in seats by count(p.hand)) == [2, 0]
        - move: end turn
        - *pass
        - expect: (p in seats by count(p.hand)) == [2, 2]

  Level 1 monsters get +1 Red, +1 Green and +1 Blue.:
    on both sides, and at no other level:
      given: {zones: {"battle_zone[0, 1]": [Cinder Pup], "bench_zone[1, 1]": [Moss Hopper], "battle_zone[1, 2]": [Blaze Hound]}}
      steps:
        - expect:
            - (c in [card("Cinder Pup"), card("Moss Hopper"), card("Blaze Hound")] by c.red) == [4, 2, 5]
            - (c in [card("Cinder Pup"), card("Moss Hopper"), card("Blaze Hound")] by c.green) == [3, 4, 3]
            - (c in [card("Cinder Pup"), card("Moss Hopper"), card("Blaze Hound")] by c.blue) == [3, 5, 3]

  Whenever a player casts a spell, their opponent may draw a card.:
    the opponent chooses, and a Land is no Spell:
      given: {zones: {"hand[0]": [Great Quake, Great Quake, Ashen Caldera]}}
      steps:
        - move: play Ashen Caldera
        - {seat: 0, move: cast Great Quake}
        - *pass
        - {seat: 1, move: decline}
        - *pass
        - expect: count(hand[1]) == 0
        - move: cast Great Quake
        - *pass
        - {seat: 1, move: accept}
        - expect: (p in seats by count(p.hand)) == [1, 1]
    a Quick Spell out of turn lets the active player draw:
      given: {zones: {"hand[1]": [Battle Surge], "battle_zone[1, 1]": [Cinder Pup]}}
      steps:
        - move: [cast Battle Surge, target Cinder Pup]
        - *pass
        - {seat: 0, move: accept}
        - expect: (p in seats by count(p.hand)) == [2, 0]

  At the end of their turn, a player with more than 6 cards in hand discards down to 6.:
    only the player whose turn it is discards:
      given:
        zones:
          hand[0]: [Blaze Hound, Reef Lancer, Rift Gate, Rift Gate, Rift Gate, Rift Gate, Rift Gate]
          hand[1]: [Rift Gate, Rift Gate, Rift Gate, Rift Gate, Rift Gate, Rift Gate, Rift Gate]
      steps:
        - *pass
        - move: end turn
        - *pass
        - {seat: 0, move: [discard Blaze Hound, discard Reef Lancer]}
        - *pass
        - expect: ["active == seat(1)", "(p in seats by count(p.hand)) == [6, 8]", "count(graveyard[0]) == 2"]
    six cards are kept:
      given: {zones: {"hand[0]": [Rift Gate, Rift Gate, Rift Gate, Rift Gate, Rift Gate]}}
      steps:
        - move: end turn
        - *pass
        - expect: active == seat(1) and count(hand[0]) == 6

  When a monster wins a battle, its controller draws a card.:
    an attacker or a defender may win, and a tie draws nothing:
      given:
        zones:
          battle_zone[0, 1]: [Cinder Pup]
          battle_zone[1, 1]: [Moss Hopper]
          battle_zone[0, 2]: [Ember Stray]
          battle_zone[1, 2]: [Gate Tortoise]
          battle_zone[0, 3]: [Gale Kite]
          battle_zone[1, 3]: [Blaze Hound]
      steps:
        - move: attack Moss Hopper in column 1 with Cinder Pup using Red
        - *pass
        - expect: (p in seats by count(p.hand)) == [2, 0]
        - move: attack Gate Tortoise in column 2 with Ember Stray using Red
        - *pass
        - expect: (p in seats by count(p.hand)) == [2, 1]
        - move: attack Blaze Hound in column 3 with Gale Kite using Green
        - *pass
        - expect: (p in seats by count(p.hand)) == [2, 1]

  A player who has 15 or more cards in their graveyard loses.:
    14 are safe, and the fifteenth loses at once:
      given:
        rolls: [1, 1]
        zones:
          hand[0]: [Undertow]
          graveyard[0]: &thirteen [Hush, Hush, Hush, Hush, Hush, Hush, Hush, Hush, Hush, Hush, Hush, Hush, Hush]
          graveyard[1]: *thirteen
      steps:
        - move: cast Undertow
        - *pass
        - expect: ["(p in seats by count(p.graveyard)) == [14, 15]", "winners == [seat(0)]"]

  # Deck rules. The short lists here also break the game's own rules, which shows that those still hold.

  No two cards in a deck may have the same name.:
    one of each:
      steps:
        - {deck: {Cinder Pup: 1, Tide Newt: 1, Hush: 1}, by: smallest-deck}
        - {deck: {Cinder Pup: 1, Hush: 2}, by: [smallest-deck, trial]}

  Level 4 monsters are banned.:
    level 3 is allowed:
      steps:
        - {deck: {Twinfang Tiger: 3, Hush: 1}, by: smallest-deck}
        - {deck: {Cinder Pup: 1, Glacier Leviathan: 1}, by: [smallest-deck, ban]}

  Great Quake and Final Decree are banned.:
    each is banned without the other:
      steps:
        - {deck: {Undertow: 3}, by: smallest-deck}
        - {deck: {Great Quake: 1}, by: [smallest-deck, ban]}
        - {deck: {Final Decree: 1}, by: [smallest-deck, ban]}

  Decks may contain at most 10 spells.:
    both kinds of Spell count together, and nothing else:
      steps:
        - {deck: {Undertow: 3, Field Notes: 3, Hush: 3, Tripwire: 1, Iron Claws: 1, Ashen Caldera: 1}, by: smallest-deck}
        - {deck: {Undertow: 3, Field Notes: 3, Hush: 3, Tripwire: 2}, by: [smallest-deck, trial]}

  The total level of the monsters in your deck can't exceed 50.:
    every copy counts, up to 50:
      steps:
        - deck: {Sunforge Dragon: 3, Glacier Leviathan: 3, Barrow Wyrm: 3, Twinfang Tiger: 3, Blaze Hound: 3, Puffcap: 2, Hush: 3}
          by: smallest-deck
        - deck: {Sunforge Dragon: 3, Glacier Leviathan: 3, Barrow Wyrm: 3, Twinfang Tiger: 3, Blaze Hound: 3, Puffcap: 3}
          by: [smallest-deck, trial]

  Maximum 2 copies of each Quick Spell.:
    other cards keep their limit of three:
      steps:
        - {deck: {Hush: 2, Tripwire: 2, Undertow: 3}, by: smallest-deck}
        - {deck: {Hush: 3}, by: [smallest-deck, trial]}
        - {deck: {Undertow: 4}, by: [smallest-deck, copy-limit]}

  If your deck contains Sunforge Dragon, it can't contain any Equips.:
    either is allowed alone:
      steps:
        - {deck: {Sunforge Dragon: 1, Ashen Caldera: 1}, by: smallest-deck}
        - {deck: {Glacier Leviathan: 1, Iron Claws: 3}, by: smallest-deck}
        - {deck: {Sunforge Dragon: 1, Iron Claws: 1}, by: [smallest-deck, trial]}
