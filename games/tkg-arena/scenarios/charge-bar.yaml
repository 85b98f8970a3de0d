game: tkg-arena
decks: [../decks/standard.txt, ../decks/standard.txt]
given: {phase: turn, active: 0}
scenarios:
  both players may put the cards that they laid in their bars:
    covers: [TKG-36]
    given: {zones: {"hand[0]": [ASHW 8], "hand[1]": [OHIF 9]}}
    steps:
      - move: [attack, choose ASHW 8, done, defend, choose OHIF 9, done, store ASHW 8, store OHIF 9]
      - expect: ["count(bar[0]) == 1 and count(bar[1]) == 1", "count(grave) == 0"]
  a card discarded by Sticky Trap goes straight to the grave:
    covers: [TKG-37]
    given: {zones: {"hand[0]": [Sticky Trap], "hand[1]": [ESBNER 9], "bar[1]": [ESBNER 1]}}
    steps:
      - move: [cast Sticky Trap, pass]
      - {seat: 0, legal: [end turn]}
      - expect: ['card("ESBNER 9") in grave[1]', "count(bar[1]) == 1"]
  the bar collects one element at a time:
    covers: [TKG-39]
    given: {zones: {"hand[0]": [ASHW 8, ESBNER 8], "bar[0]": [ESBNER 1, ESBNER 2]}}
    steps:
      - move: [attack, choose ASHW 8, choose ESBNER 8, done, pass]
      - {refused: store ASHW 8, by: one-stack}
      - move: store ESBNER 8
      - expect: ["count(bar[0]) == 3", 'card("ASHW 8") in grave[0]']
  the fifth ESBNER card completes a charge, which restores 5 LIFE and goes to the grave:
    covers: [TKG-38, TKG-45]
    given:
      zones: {"hand[0]": [ESBNER 5, ESBNER 6], "bar[0]": [ESBNER 1, ESBNER 2, ESBNER 3, ESBNER 4]}
      counters: {"life[0]": 10}
    steps:
      - {refused: use ESBNER charge, by: heal}
      - move: [attack, choose ESBNER 5, done, pass, store ESBNER 5]
      - move: [attack, choose ESBNER 6, done, strike the player, pass, pass]
      - expect: count(bar[0]) == 5
      - move: use ESBNER charge
      - expect: ["life[0] == 15", "count(bar[0]) == 0", "count(grave[0]) == 6"]
  an ESBNER charge can be used after the defence is laid, in the enemy's turn:
    given:
      zones: {"hand[0]": [ASHW 8], "bar[1]": [ESBNER 1, ESBNER 2, ESBNER 3, ESBNER 4, ESBNER 5]}
      counters: {"life[1]": 1}
    steps:
      - move: [attack, choose ASHW 8, done, pass, use ESBNER charge, pass]
      - expect: life[1] == 5
  an ESBNER charge can be used between the enemy's actions, and stops at the starting LIFE:
    covers: [TKG-R23]
    given:
      zones: {"hand[0]": [ASHW 8], "bar[1]": [ESBNER 1, ESBNER 2, ESBNER 3, ESBNER 4, ESBNER 5]}
    steps:
      - move: [attack, choose ASHW 8, done, pass, store nothing more]
      - {seat: 1, move: use ESBNER charge}
      - expect: life[1] == 20
  an ASHW charge doubles the attack, but not its spell:
    covers: [TKG-R21]
    given: {zones: {"hand[0]": [Spark ASHW 8, OHIF 8], "bar[0]": [ASHW 1, ASHW 2, ASHW 3, ASHW 4, ASHW 5]}}
    steps:
      - move: [attack, choose Spark ASHW 8, choose OHIF 8, done, use ASHW charge, embed Spark ASHW 8, pass]
      - expect: life[1] == 15
  an ASHW charge cannot be declared once the defence is laid:
    given: {zones: {"hand[0]": [OHIF 8], "hand[1]": [OHIF 1], "bar[0]": [ASHW 1, ASHW 2, ASHW 3, ASHW 4, ASHW 5]}}
    steps:
      - move: [attack, choose OHIF 8, done, strike the player, defend, choose OHIF 1, done]
      - {seat: 1, legal: [store OHIF 1, store nothing more]}
      - expect: ["life[1] == 19", "count(bar[0]) == 5"]
  an ASHW charge is wasted on an attack that fails:
    covers: [TKG-43]
    given: {zones: {"hand[0]": [OHIF 8, OHIF 7], "hand[1]": [OHIF 9], "bar[0]": [ASHW 1, ASHW 2, ASHW 3, ASHW 4, ASHW 5]}}
    steps:
      - move: [attack, choose OHIF 8, done, use ASHW charge, defend, choose OHIF 9, done]
      - expect: ["life[1] == 20", "count(bar[0]) == 0"]
      - move: [store nothing more, store nothing more, attack, choose OHIF 7, done, pass]
      - expect: life[1] == 19
  an OHIF charge stops an attack and the spell in it:
    covers: [TKG-44]
    given: {zones: {"hand[0]": [Spark ASHW 8, ASHW 1], "bar[1]": [OHIF 1, OHIF 2, OHIF 3, OHIF 4, OHIF 5]}}
    steps:
      - move: [attack, choose Spark ASHW 8, done, embed Spark ASHW 8, use OHIF charge]
      - expect: ["life[1] == 20", "count(grave[1]) == 5"]
      - move: [store nothing more, attack, choose ASHW 1, done, pass]
      - expect: life[1] == 19
  an OHIF charge stops a spell cast alone:
    covers: [TKG-R22]
    given: {zones: {"hand[0]": [Spark ASHW 8], "bar[1]": [OHIF 1, OHIF 2, OHIF 3, OHIF 4, OHIF 5]}}
    steps:
      - move: [cast Spark ASHW 8, use OHIF charge]
      - {seat: 0, legal: [end turn]}
      - expect: life[1] == 20
  a UKELELE charge exchanges the hand for up to five cards to attack with, once in a turn:
    covers: [TKG-46]
    given:
      zones:
        hand[0]: [ASHW 1]
        deck[0]: [ASHW 2, OHIF 9, ASHW 9]
        bar[0]: [UKELELE 1, UKELELE 2, UKELELE 3, UKELELE 4, UKELELE 5]
    steps:
      - {refused: use UKELELE charge to draw 6, by: second_wind}
      - move: [use UKELELE charge to draw 2, attack, choose OHIF 9, choose ASHW 9, done, pass, store nothing more]
      - expect: ["life[1] == 18", 'card("ASHW 1") in grave[0]', "count(hand[0]) == 0"]
      - do: move (c in grave[0] where c.element == UKELELE) to bar[0]
      - {refused: use UKELELE charge to draw 1, by: one-second-wind}
  four cards of one value make a Value Charge:
    covers: [TKG-47]
    given: {zones: {"hand[0]": [ASHW 8, OHIF 8, ASHW 1], "bar[0]": [ESBNER 8, UKELELE 8]}}
    steps:
      - move: [attack, choose ASHW 8, choose OHIF 8, done, pass, store ASHW 8]
      - expect: not seat(0).has_value_charge
      - move: [store OHIF 8, attack, choose ASHW 1, done, pass]
      - expect: [seat(0).has_value_charge, 'card("ASHW 1") in grave[0]']
      - expect: not is_value_stack([card("ASHW 8"), card("ASHW 8")])
  an ASHW charge doubles the next attack, even in a later turn, and no other:
    covers: [TKG-41]
    given: {zones: {"hand[0]": [OHIF 1, OHIF 2, OHIF 3], "bar[0]": [ASHW 1, ASHW 2, ASHW 3, ASHW 4, ASHW 5]}}
    steps:
      - move: [use ASHW charge, end turn, discard OHIF 3, end turn]
      - move: [attack, choose OHIF 1, done, pass, store nothing more]
      - expect: life[1] == 18
      - move: [attack, choose OHIF 2, done, pass]
      - expect: life[1] == 17
  every kind of elemental charge goes to the grave when it is used:
    covers: [TKG-40]
    given:
      zones:
        hand[0]: [ASHW 9]
        bar[0]: [ASHW 1, ASHW 2, ASHW 3, ASHW 4, ASHW 5]
        bar[1]: [OHIF 1, OHIF 2, OHIF 3, OHIF 4, OHIF 5]
      counters: {"life[0]": 10}
    steps:
      - move: [attack, choose ASHW 9, done, use ASHW charge, use OHIF charge, store nothing more]
      - expect: count(bar) == 0 and count(grave[0]) == 6 and count(grave[1]) == 5
      - do: move (c in deck[0] where c.element == ESBNER and c.value <= 5) to bar[0]
      - move: use ESBNER charge
      - expect: count(bar) == 0 and count(grave[0]) == 11
      - do: move (c in deck[0] where c.element == UKELELE and c.value <= 5) to bar[0]
      - move: use UKELELE charge to draw 5
      - expect: count(bar) == 0 and count(grave[0]) == 16 and count(hand[0]) == 5
