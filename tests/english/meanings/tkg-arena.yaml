given: {phase: turn, active: 0}
sentences:
  # Card text

  Deal 4 damage to your opponent.:
    card: &spell {element: ASHW, value: 5}
    cast alone:
      given: &alone {zones: {"hand[0]": [Trial Card]}}
      steps:
        - &cast {move: [cast Trial Card, pass]}
        - expect: (p in seats by p.life) == [20, 16]
    cast against an attack, it hurts the attacker:
      given: {zones: {"hand[0]": [OHIF 1], "hand[1]": [Trial Card]}}
      steps:
        - move: [attack, choose OHIF 1, done, cast Trial Card, pass, pass]
        - expect: (p in seats by p.life) == [16, 19]

  Your opponent discards two cards.:
    card: *spell
    the opponent picks them:
      given: {zones: {"hand[0]": [Trial Card, ASHW 1], "hand[1]": [OHIF 1, OHIF 2, OHIF 3]}}
      steps:
        - *cast
        - {seat: 1, legal: [discard OHIF 1, discard OHIF 2, discard OHIF 3]}
        - move: [discard OHIF 1, discard OHIF 3]
        - expect: ['hand[1] == [card("OHIF 2")]', "count(grave[1]) == 2", "count(hand[0]) == 1"]
    a hand of one loses that one:
      given: {zones: {"hand[0]": [Trial Card], "hand[1]": [OHIF 1]}}
      steps:
        - *cast
        - skip: discard OHIF 1
        - expect: grave[1] == [card("OHIF 1")]

  Deal damage to the enemy equal to the number of cards in your bar.:
    card: *spell
    the caster's bar counts, and not the enemy's:
      given: {zones: {"hand[0]": [Trial Card], "bar[0]": [OHIF 1, OHIF 2, OHIF 3], "bar[1]": [ASHW 1]}}
      steps:
        - *cast
        - expect: (p in seats by p.life) == [20, 17]

  Your next attack this turn deals 3 more damage.:
    card: *spell
    the first attack, and not the second:
      given: {zones: {"hand[0]": [Trial Card, OHIF 1, OHIF 2]}}
      steps:
        - *cast
        - move: [attack, choose OHIF 1, done, pass, store nothing more]
        - expect: life[1] == 16
        - move: [attack, choose OHIF 2, done, pass, store nothing more]
        - expect: life[1] == 15
    an attack that is stopped uses it up:
      given: {zones: {"hand[0]": [Trial Card, OHIF 1, OHIF 2], "hand[1]": [ASHW 9]}}
      steps:
        - *cast
        - move: [attack, choose OHIF 1, done, defend, choose ASHW 9, done, store nothing more, store nothing more]
        - move: [attack, choose OHIF 2, done, pass]
        - expect: life[1] == 19
    a spell's damage neither gains nor uses it:
      given: {zones: {"hand[0]": [Trial Card, Spark OHIF 1, OHIF 2]}}
      steps:
        - *cast
        - move: [cast Spark OHIF 1, pass]
        - expect: life[1] == 19
        - move: [attack, choose OHIF 2, done, pass]
        - expect: life[1] == 15
    embedded in one attack, it goes to the next:
      given: {zones: {"hand[0]": [Trial Card, OHIF 2]}}
      steps:
        - move: [attack, choose Trial Card, done, embed Trial Card, pass, store nothing more]
        - expect: life[1] == 19
        - move: [attack, choose OHIF 2, done, pass]
        - expect: life[1] == 15
    it lapses with the turn:
      given: {zones: {"hand[0]": [Trial Card, OHIF 1], "hand[1]": [ASHW 1]}}
      steps:
        - *cast
        - move: [end turn, attack, choose ASHW 1, done, pass, store nothing more, end turn]
        - move: [attack, choose OHIF 1, done, pass]
        - expect: (p in seats by p.life) == [19, 19]

  Lose 2 life, then draw 2 cards.:
    card: *spell
    the caster does both:
      given: *alone
      steps:
        - *cast
        - expect: ["(p in seats by p.life) == [18, 20]", "(p in seats by count(p.hand)) == [2, 0]"]
    the last 2 LIFE lose the game:
      given: {zones: {"hand[0]": [Trial Card]}, counters: {"life[0]": 2}}
      steps:
        - *cast
        - expect: winners == [seat(1)]

  Discard a card. Deal damage to your opponent equal to its value.:
    card: *spell
    the value is that of the discarded card:
      given: {zones: {"hand[0]": [Trial Card, OHIF 2, OHIF 7]}}
      steps:
        - *cast
        - {seat: 0, legal: [discard OHIF 2, discard OHIF 7]}
        - move: discard OHIF 7
        - expect: ["(p in seats by p.life) == [20, 13]", 'card("OHIF 7") in grave[0]']
    with no card there is no damage:
      given: *alone
      steps:
        - *cast
        - expect: life[1] == 20

  Each player puts the top card of their deck into their grave.:
    card: *spell
    each card goes to its own player's grave:
      given: {zones: {"hand[0]": [Trial Card], "deck[0]": [OHIF 1, OHIF 2], "deck[1]": [ESBNER 1, ESBNER 2]}}
      steps:
        - *cast
        - expect:
            - card("OHIF 2") in grave[0] and grave[1] == [card("ESBNER 2")]
            - (p in seats by count(p.deck)) == [1, 1]
    an empty deck gives nothing, and is no deck-out:
      given: {zones: {"hand[0]": [Trial Card], "deck[0]": [], "deck[1]": [ESBNER 1]}}
      steps:
        - *cast
        - expect: count(grave[1]) == 1
        - legal: [end turn]

  Your opponent loses 1 life for every OHIF card in their grave.:
    card: *spell
    only OHIF cards in that grave count:
      given: {zones: {"hand[0]": [Trial Card], "grave[0]": [OHIF 9], "grave[1]": [OHIF 1, OHIF 2, ASHW 1], "bar[1]": [OHIF 3]}}
      steps:
        - *cast
        - expect: (p in seats by p.life) == [20, 18]

  # Rules of play

  Both players lose 1 life at the end of every turn.:
    once in each player's turn:
      given: {zones: {"hand[0]": [OHIF 1], "hand[1]": [ASHW 1]}}
      steps:
        - expect: (p in seats by p.life) == [20, 20]
        - move: [end turn, discard OHIF 1]
        - expect: (p in seats by p.life) == [19, 19]
        - move: [end turn, discard ASHW 1]
        - expect: (p in seats by p.life) == [18, 18]
    a double loss is a draw:
      given: {counters: {"life[0]": 1, "life[1]": 1}}
      steps:
        - move: end turn
        - legal: []
        - expect: count(winners) == 0

  Flushes deal 7 damage.:
    a FLUSH deals 7, and a RUN still 5:
      given: {zones: {"hand[0]": [ASHW 1, ASHW 3, ASHW 4, ASHW 7, ASHW 9, OHIF 2, OHIF 3, OHIF 4, OHIF 5, ESBNER 6]}}
      steps:
        - move: [attack, choose ASHW 1, choose ASHW 3, choose ASHW 4, choose ASHW 7, choose ASHW 9, done, pass, store nothing more]
        - expect: life[1] == 13
        - move: [attack, choose OHIF 2, choose OHIF 3, choose OHIF 4, choose OHIF 5, choose ESBNER 6, done, pass]
        - expect: life[1] == 8

  A player may attack only once per turn.:
    each turn has one attack:
      given: {zones: {"hand[0]": [OHIF 1, OHIF 2], "hand[1]": [ASHW 1]}}
      steps:
        - move: [attack, choose OHIF 1, done, pass, store nothing more]
        - {refused: attack, by: trial}
        - move: [end turn, attack, choose ASHW 1, done, pass, store nothing more]
        - {refused: attack, by: trial}
        - move: [end turn, attack, choose OHIF 2, done, pass]
        - expect: (p in seats by p.life) == [19, 18]

  When a player discards a card, they gain 1 life.:
    the one who discards gains for each card, and a played card is no discard:
      given:
        zones: {"hand[0]": [Sand Bite, OHIF 1], "hand[1]": [UKELELE 1, UKELELE 2]}
        counters: {"life[0]": 10, "life[1]": 10}
      steps:
        - move: [cast Sand Bite, pass]
        - expect: (p in seats by p.life) == [10, 12]
        - move: [attack, choose OHIF 1, done, pass, store nothing more]
        - expect: (p in seats by p.life) == [10, 11]
    no healing passes the starting LIFE:
      given: {zones: {"hand[0]": [OHIF 1]}}
      steps:
        - move: [end turn, discard OHIF 1]
        - expect: life[0] == 20

  After 20 turns, the player with the most life wins.:
    the twentieth turn is played to its end:
      settings: {hand_size: 0}    # so that a turn is one move
      given: {counters: {"life[0]": 12, "life[1]": 9}}
      steps:
        - &five {move: [end turn, end turn, end turn, end turn, end turn]}
        - *five
        - *five
        - move: [end turn, end turn, end turn, end turn]
        - {seat: 1, move: end turn}
        - expect: winners == [seat(0)]
