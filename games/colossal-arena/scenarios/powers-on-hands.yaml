# Amazon, Cyclops, Gorgon, Magus and Titan.
game: colossal-arena
players: 3
given:
  phase: playing
  active: 0
  counters:
    opener: 0
    slot[1, Amazon]: 0
    slot[1, Cyclops]: 0
    slot[1, Gorgon]: 0
    slot[1, Magus]: 0
    slot[1, Titan]: 0
  zones:
    arena: [Amazon, Cyclops, Gorgon, Magus, Titan, Troll, Unicorn, Wyrm]
    deck: [Troll 0, Troll 1, Troll 2, Troll 3, Troll 4, Troll 5, Troll 6, Troll 7, Troll 8, Troll 9, Troll 10,
           Unicorn 0, Unicorn 1, Unicorn 2, Unicorn 3, Unicorn 4, Unicorn 5, Unicorn 6, Unicorn 7, Unicorn 8, Unicorn 9, Unicorn 10]
scenarios:
  the Amazon draws three cards, past a hand of eight:
    covers: [CA-75, CA-R19]
    given:
      zones:
        hand[0]: [Amazon 2, Wyrm 0, Wyrm 1, Wyrm 2, Wyrm 3, Wyrm 4, Wyrm 5, Wyrm 6]
    steps:
      - move: [play Amazon 2, use the power of Amazon]
      - expect: ["count(hand[0]) == 10", count(deck) == 19]
  the Cyclops sets aside half of a hand, rounded up, until just before its next refill:
    covers: [CA-79]
    seed: 1
    given:
      zones:
        hand[0]: [Cyclops 2]
        hand[1]: [Wyrm 0, Wyrm 1, Wyrm 2, Wyrm 3, Wyrm 4, Wyrm 5, Wyrm 6]
    steps:
      - move: [play Cyclops 2, use the power of Cyclops]
      - legal: [target seat 1, target seat 2]
      - move: [target seat 1, no bet]
      - expect: ["count(stunned[1]) == 4", "count(hand[1]) == 3", count(deck) == 14]
      - expect: (c in hand[1] by c.strength) != [0, 1, 2] and (c in hand[1] by c.strength) != [4, 5, 6]
      - {seat: 0, hidden: [Wyrm 0, Wyrm 1, Wyrm 2, Wyrm 3, Wyrm 4, Wyrm 5, Wyrm 6]}
      - do: drawing(seat(1))
      - expect: ["count(stunned[1]) == 0", "count(hand[1]) == 8", count(deck) == 13]
  a stunned card cannot be bet, played, shown or discarded:
    covers: [CA-79a, CA-80, CA-R23a]
    given:
      phase: betting
      counters: {current_row: 2}
      zones:
        arena: [Amazon, Cyclops, Gorgon, Titan, Troll, Unicorn, Wyrm]
        fallen: [Magus]
        hand[0]: [Magus 1, Magus 2]
        stunned[0]: [Wyrm 5, Magus 3]
    steps:
      - {refused: bet secretly with Wyrm 5, by: bet_secretly}
      - move: no bet
      - legal: [pass]
      - move: pass
      - {seat: 1, sees: [Magus 1], hidden: [Wyrm 5, Magus 3]}
      - legal: [discard Magus 1, discard Magus 2, draw]
      - move: [discard Magus 1, draw]
      - expect: ['card("Wyrm 5") in hand[0]', count(deck) == 17]
  a second stun halves what is left:
    covers: [CA-R23]
    given:
      zones:
        hand[0]: [Cyclops 2]
        hand[2]: [Wyrm 0, Wyrm 1, Wyrm 2, Wyrm 3]
        stunned[2]: [Wyrm 4, Wyrm 5, Wyrm 6, Wyrm 7]
    steps:
      - move: [play Cyclops 2, use the power of Cyclops, target seat 2]
      - expect: count(hand[2]) == 2 and count(stunned[2]) == 6
  the Gorgon's victim picks a card of the named creature, and only the two of them see it:
    covers: [CA-85, CA-R25]
    given:
      zones:
        hand[0]: [Gorgon 2]
        hand[1]: [Wyrm 0, Wyrm 9, Magus 4]
    steps:
      - move: [play Gorgon 2, use the power of Gorgon]
      - legal: [target seat 1, target seat 2]
      - move: target seat 1
      - legal: [name Amazon, name Cyclops, name Gorgon, name Magus, name Titan, name Troll, name Unicorn, name Wyrm]
      - move: name Wyrm
      - {seat: 1, legal: [give Wyrm 0, give Wyrm 9]}
      - move: give Wyrm 0
      - expect: card("Wyrm 0") in hand[0]
      - {seat: 0, sees: [Wyrm 0], hidden: [Wyrm 9, Magus 4]}
      - {seat: 2, hidden: [Wyrm 0]}
  a victim with no such card shows the Gorgon's backer their hand, but not their stunned cards:
    covers: [CA-86, CA-87]
    given:
      zones:
        hand[0]: [Gorgon 2]
        hand[1]: [Magus 4, Spectator 3]
        stunned[1]: [Wyrm 9]
    steps:
      - move: [play Gorgon 2, use the power of Gorgon, target seat 1, name Wyrm]
      - {seat: 0, sees: [Magus 4, Spectator 3], hidden: [Wyrm 9]}
      - {seat: 2, hidden: [Magus 4, Spectator 3]}
      - expect: card("Wyrm 9") in stunned[1]
  the Magus discards up to three living cards, and only the last is seen:
    covers: [CA-74, CA-88, CA-89, CA-R27]
    given:
      zones:
        hand[0]: [Magus 2, Wyrm 0, Wyrm 1, Wyrm 2, Wyrm 3, Spectator 3, Prefect]
    steps:
      - move: [play Magus 2, use the power of Magus]
      - legal: [discard Wyrm 0, discard Wyrm 1, discard Wyrm 2, discard Wyrm 3, draw]
      - move: [discard Wyrm 0, discard Wyrm 1, discard Wyrm 2]
      - {refused: discard Wyrm 3, by: three-discards}
      - move: draw
      - {seat: 1, sees: [Wyrm 2], hidden: [Wyrm 0, Wyrm 1]}
      - expect: ["count(hand[0]) == 8", seat(0).shows_discards, not can seat(0).discard]
  the Magus's backer is asked to discard whatever they hold:
    given:
      zones:
        hand[0]: [Magus 2, Spectator 3]
    steps:
      - move: [play Magus 2, use the power of Magus]
      - {seat: 0, legal: [draw]}
  the Titan looks at three cards and keeps one, unseen by the others:
    covers: [CA-92, CA-93, CA-R26a]
    given:
      zones:
        hand[0]: [Titan 2]
        hand[1]: [Wyrm 0, Wyrm 9, Magister]
        stunned[1]: [Magus 10]
        hand[2]: [Magus 1, Magus 2]
        stunned[2]: [Magus 3, Magus 4]
    steps:
      - move: [play Titan 2, use the power of Titan]
      - legal: [target seat 1]
      - move: target seat 1
      - {seat: 0, legal: [choose Wyrm 0, choose Wyrm 9, choose Magister]}
      - move: choose Wyrm 9
      - expect: ['card("Wyrm 9") in hand[0]', "count(hand[1]) == 2"]
      - {seat: 0, sees: [Wyrm 0, Magister], hidden: [Magus 10]}
      - {seat: 2, hidden: [Wyrm 0, Wyrm 9, Magister]}
  chance picks the Titan's three cards:
    covers: [CA-R26]
    seed: 1
    given:
      zones:
        hand[0]: [Titan 2]
        hand[1]: [Wyrm 0, Wyrm 1, Wyrm 2, Wyrm 3, Wyrm 4, Wyrm 5, Wyrm 6, Wyrm 7]
    steps:
      - move: [play Titan 2, use the power of Titan, target seat 1]
      - legal: [choose Wyrm 1, choose Wyrm 5, choose Wyrm 6]
  a power with no target is not offered:
    covers: [CA-R30]
    given:
      zones:
        hand[0]: [Titan 2]
        hand[1]: [Wyrm 0, Wyrm 9]
    steps:
      - move: play Titan 2
      - expect: [active == seat(1), Titan.combat_value == 2]
