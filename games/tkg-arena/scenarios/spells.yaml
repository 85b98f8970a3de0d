game: tkg-arena
decks: [../decks/standard.txt, ../decks/standard.txt]
given: {phase: turn, active: 0}
scenarios:
  a special card's spell can be cast alone, and gives the defender no refill:
    covers: [TKG-52, TKG-63, TKG-72]
    given: {zones: {"hand[0]": [Spark ASHW 8, ASHW 1], "hand[1]": [OHIF 9]}}
    steps:
      - {refused: cast ASHW 1, by: cast}
      - expect: not card("ASHW 1").is_special
      - move: cast Spark ASHW 8
      - {seat: 1, legal: [pass]}
      - move: pass
      - expect: ["life[1] == 19", "count(hand[1]) == 1", 'card("Spark ASHW 8") in grave[0]']
      - move: [attack, choose ASHW 1, done, pass, store nothing more]
      - expect: count(hand[1]) == 5
  a special card can be laid as the plain card that it replaces:
    covers: [TKG-R26]
    given: {zones: {"hand[0]": [Spark ASHW 8, OHIF 8]}}
    steps:
      - move: [attack, choose Spark ASHW 8, choose OHIF 8, done, strike the player, pass]
      - expect: life[1] == 18
  the defender cannot respond until the attack hand is on the table:
    given: {zones: {"hand[0]": [ASHW 8], "hand[1]": [Air Dispel]}}
    steps:
      - move: [attack, choose ASHW 8]
      - {seat: 0, legal: [done]}
      - move: done
      - {seat: 1, legal: [cast Air Dispel, defend, pass]}
  an embedded spell adds to the damage of a successful attack, and cannot be warded:
    covers: [TKG-60, TKG-62]
    given: {zones: {"hand[0]": [Spark ASHW 8, OHIF 8], "hand[1]": [ASHW 8]}}
    steps:
      - move: [attack, choose Spark ASHW 8, choose OHIF 8, done]
      - legal: [embed Spark ASHW 8, strike the player]
      - move: [embed Spark ASHW 8, pass]
      - expect: life[1] == 17
  an embedded spell does nothing if the attack fails:
    covers: [TKG-61]
    given: {zones: {"hand[0]": [Spark ASHW 8], "hand[1]": [OHIF 9]}}
    steps:
      - move: [attack, choose Spark ASHW 8, done, embed Spark ASHW 8, defend, choose OHIF 9, done]
      - move: [store nothing more, store nothing more]
      - expect: life[1] == 20
  at full LIFE one spell is used in an attack, and one more in the next:
    covers: [TKG-57]
    given: {zones: {"hand[0]": [Spark ASHW 8, Spark UKELELE 8, Spark ASHW 2], "hand[1]": [Spark OHIF 1, Spark OHIF 3]}}
    steps:
      - move: [attack, choose Spark ASHW 8, choose Spark UKELELE 8, done, embed Spark ASHW 8]
      - {seat: 1, move: cast Spark OHIF 1}
      - {refused: cast Spark OHIF 3, by: spell-limit}
      - move: [pass, pass, store nothing more, cast Spark ASHW 2, pass]
      - expect: life[1] == 16
  each fifth of LIFE lost allows one more spell:
    covers: [TKG-58]
    steps:
      - do: life[0] = 17
      - expect: seat(0).spell_limit == 1
      - do: life[0] = 16
      - expect: seat(0).spell_limit == 2
      - do: life[0] = 13
      - expect: seat(0).spell_limit == 2
      - do: life[0] = 12
      - expect: seat(0).spell_limit == 3
      - do: life[0] = 8
      - expect: seat(0).spell_limit == 4
      - do: life[0] = 1
      - expect: seat(0).spell_limit == 5
  no more than five spells are used, however little LIFE is left:
    settings: {life_percent_per_spell: 10}
    given: {counters: {"life[0]": 1, "life[1]": 18}}
    steps:
      - expect: seat(0).spell_limit == 5 and seat(1).spell_limit == 2
  a player who has lost LIFE uses more spells in the next attack:
    covers: [TKG-56]
    given:
      zones: {"hand[0]": [ASHW 8, ASHW 9], "hand[1]": [Spark OHIF 1, Spark OHIF 3, Spark OHIF 5, Spark OHIF 6]}
      counters: {"life[1]": 17}
    steps:
      - move: [attack, choose ASHW 8, done, cast Spark OHIF 1]
      - {refused: cast Spark OHIF 3, by: spell-limit}
      - move: [pass, pass, store nothing more, attack, choose ASHW 9, done, cast Spark OHIF 3, cast Spark OHIF 5]
      - {refused: cast Spark OHIF 6, by: spell-limit}
  at a fifth of full LIFE five spells are used in one attack:
    covers: [TKG-59]
    given:
      zones: {"hand[0]": [Spark ASHW 2, Spark ASHW 3, Spark ASHW 4, Spark OHIF 5, Spark ASHW 6]}
      counters: {"life[0]": 4}
    steps:
      - move: [attack, choose Spark ASHW 2, choose Spark ASHW 3, choose Spark ASHW 4, choose Spark OHIF 5, choose Spark ASHW 6]
      - move: [done, embed Spark ASHW 2, embed Spark ASHW 3, embed Spark ASHW 4, embed Spark OHIF 5, embed Spark ASHW 6, pass]
      - expect: life[1] == 10
  a lone spell is warded only by the same element and value:
    covers: [TKG-64]
    given: {zones: {"hand[0]": [Spark ASHW 8], "hand[1]": [ASHW 8, ASHW 9, OHIF 8, Spark OHIF 1]}}
    steps:
      - move: cast Spark ASHW 8
      - legal: [ward with ASHW 8, pass]
      - {refused: ward with ASHW 9, by: ward-must-match}
      - {refused: cast Spark OHIF 1, by: answers-are-independent}
      - move: ward with ASHW 8
      - expect: ["life[1] == 20", 'card("ASHW 8") in grave[1]']
  a card that says it cannot be warded beats the rule that it can:
    covers: [TKG-07]
    given: {zones: {"hand[0]": [Wildfire], "hand[1]": [ASHW 7]}}
    steps:
      - move: cast Wildfire
      - {refused: ward with ASHW 7, by: Wildfire}
      - move: pass
      - expect: life[0] == 18 and life[1] == 18
  Telegate avoids a lone spell:
    covers: [TKG-65]
    given: {zones: {"hand[0]": [Spark ASHW 8], "hand[1]": [Telegate]}}
    steps:
      - move: [cast Spark ASHW 8, cast Telegate, target Spark ASHW 8, pass]
      - {seat: 0, legal: [end turn]}
      - expect: ["life[1] == 20", "count(grave) == 2"]
  an answer can itself be answered:
    covers: [TKG-R33]
    given: {zones: {"hand[0]": [Spark ASHW 8, UKELELE 7], "hand[1]": [Telegate]}}
    steps:
      - move: [cast Spark ASHW 8, cast Telegate, target Spark ASHW 8, ward with UKELELE 7]
      - {seat: 1, move: pass}
      - expect: life[1] == 19
  Telegate takes the spell out of an attack, and leaves its damage:
    given: {zones: {"hand[0]": [Spark ASHW 8], "hand[1]": [Telegate]}}
    steps:
      - move: [attack, choose Spark ASHW 8, done, embed Spark ASHW 8, cast Telegate, target Spark ASHW 8, pass, pass]
      - expect: life[1] == 19
  a successful defence can embed a counter:
    covers: [TKG-66]
    given: {zones: {"hand[0]": [ASHW 8], "hand[1]": [Spark OHIF 9]}}
    steps:
      - move: [attack, choose ASHW 8, done, defend, choose Spark OHIF 9, done, embed Spark OHIF 9]
      - {seat: 0, move: pass}
      - expect: life[0] == 19 and life[1] == 20
  a losing defence embeds nothing:
    covers: [TKG-66a]
    given: {zones: {"hand[0]": [ASHW 8], "hand[1]": [Spark OHIF 1]}}
    steps:
      - move: [attack, choose ASHW 8, done, defend, choose Spark OHIF 1, done]
      - {seat: 0, legal: [store ASHW 8, store nothing more]}
  the attacker can ward a counter, or avoid it with a spell:
    covers: [TKG-67]
    given: {zones: {"hand[0]": [ASHW 8, ASHW 1, OHIF 9, Telegate], "hand[1]": [Spark OHIF 9, Spark OHIF 3]}}
    steps:
      - move: [attack, choose ASHW 8, done, defend, choose Spark OHIF 9, done, embed Spark OHIF 9]
      - legal: [ward with OHIF 9, cast Telegate, pass]
      - move: ward with OHIF 9
      - expect: life[0] == 20
      - move: [store nothing more, store nothing more, attack, choose ASHW 1, done, defend, choose Spark OHIF 3, done]
      - move: [embed Spark OHIF 3, cast Telegate, target Spark OHIF 3, pass]
      - {seat: 0, move: store nothing more}
      - expect: life[0] == 20
  Air Dispel and Sand Bite do not cancel, and each strips what is left in the other hand:
    covers: [TKG-55, TKG-68, TKG-69]
    given: {zones: {"hand[0]": [Sand Bite, OHIF 1, ASHW 1], "hand[1]": [Air Dispel, UKELELE 1, ESBNER 1]}}
    steps:
      - move: [attack, choose Sand Bite, done, embed Sand Bite, cast Air Dispel]
      - expect: card("OHIF 1") in hand[0]
      - move: pass
      - expect: ["life[1] == 19", 'card("UKELELE 1") in grave[1]', 'card("OHIF 1") in hand[0]']
      - move: pass
      - expect: ['card("OHIF 1") in grave[0]', 'card("Sand Bite") in laid[0]', "count(hand[0]) == 1 and count(hand[1]) == 1"]
  a defender who casts a spell defends with fewer cards, and refills after the attack and the spell:
    covers: [TKG-70, TKG-71]
    given: {zones: {"hand[0]": [ASHW 8], "hand[1]": [Spark OHIF 1, ASHW 1, ASHW 2, ASHW 3, ASHW 4]}}
    steps:
      - move: [attack, choose ASHW 8, done, cast Spark OHIF 1, defend]
      - legal: [choose ASHW 1, choose ASHW 2, choose ASHW 3, choose ASHW 4]
      - move: [choose ASHW 1, done]
      - expect: ["life[1] == 19", "life[0] == 20", "count(hand[1]) == 3"]
      - move: [pass, store nothing more, store nothing more]
      - expect: ["life[0] == 19", "count(hand[1]) == 5"]
  Protection vs. Fire does not wait as other responses do, because the card says so:
    covers: [TKG-07]
    given: {zones: {"hand[0]": [OHIF 1, ASHW 8, OHIF 8], "hand[1]": [Protection vs. Fire]}}
    steps:
      - move: [attack, choose ASHW 8, choose OHIF 8, done, cast Protection vs. Fire, pass]
      - {seat: 0, move: store nothing more}
      - expect: life[1] == 20
  Protection vs. Fire is no use against a hand without ASHW:
    given: {zones: {"hand[0]": [OHIF 8], "hand[1]": [Protection vs. Fire]}}
    steps:
      - move: [attack, choose OHIF 8, done]
      - legal: [defend, pass]
  independent spells answer other spells, last in and first out:
    given:
      zones: {"hand[0]": [ASHW 8, OHIF 1], "hand[1]": [Protection vs. Fire, Spark OHIF 3]}
      counters: {"life[1]": 10}
    steps:
      - do: create "Air Dispel" in hand[0]
      - move: [attack, choose ASHW 8, done, cast Spark OHIF 3, cast Protection vs. Fire, cast Air Dispel, pass, pass, pass]
      - expect: life[1] == 10 and life[0] == 19
  Protection vs. Fire can be cast while a spell is being answered:
    given:
      zones: {"hand[0]": [Spark ASHW 8], "hand[1]": [Telegate, Protection vs. Fire]}
      counters: {"life[0]": 10, "life[1]": 10}
    steps:
      - do: create "Air Dispel" in hand[0]
      - move: [attack, choose Spark ASHW 8, done, embed Spark ASHW 8, cast Telegate, target Spark ASHW 8, cast Air Dispel]
      - move: [cast Protection vs. Fire, pass]
      - skip: pass
      - expect: [negated, "life[1] == 10"]
  an attack that loses a card deals the damage of the hand that is left:
    with: [fixtures/snuff.yaml]
    given: {zones: {"hand[0]": [ASHW 4, OHIF 4, ESBNER 4], "hand[1]": [Snuff]}}
    steps:
      - move: [attack, choose ASHW 4, choose OHIF 4, choose ESBNER 4, done, cast Snuff, pass, pass]
      - expect: life[1] == 18
  an attack that no longer makes a hand deals nothing:
    with: [fixtures/snuff.yaml]
    given: {zones: {"hand[0]": [ASHW 1, OHIF 2, OHIF 3, ESBNER 4, ESBNER 5], "hand[1]": [Snuff]}}
    steps:
      - move: [attack, choose ASHW 1, choose OHIF 2, choose OHIF 3, choose ESBNER 4, choose ESBNER 5, done]
      - move: [cast Snuff, pass, pass]
      - expect: ["life[1] == 20", "count(laid[0]) == 4", base_damage == 0]
  an attack that no longer makes a hand gains nothing from War Drums, and no heap of cards counters it:
    with: [fixtures/snuff.yaml]
    given:
      zones:
        hand[0]: [War Drums, ASHW 2, OHIF 3, OHIF 4, ESBNER 5, ESBNER 6]
        hand[1]: [Snuff, Spark OHIF 9, OHIF 1]
      counters: {"life[1]": 10}
    steps:
      - move: [cast War Drums, pass, attack, choose ASHW 2, choose OHIF 3, choose OHIF 4, choose ESBNER 5, choose ESBNER 6]
      - move: [done, cast Snuff, pass, defend, choose Spark OHIF 9, choose OHIF 1, done]
      - {seat: 0, move: store nothing more}
      - expect: life[1] == 10
  a spell with nothing to work on is neither cast nor embedded:
    covers: [TKG-R64]
    given: {zones: {"hand[0]": [Undertow, Sticky Trap, Sand Bite, Air Dispel, Spring Water, Deep Roots, Telegate]}}
    steps:
      - legal: [attack, end turn]
      - do: life[0] = 19
      - legal: [attack, cast Spring Water, end turn]
      - do: move top(deck[0]) to bar[0]
      - legal: [attack, cast Spring Water, cast Deep Roots, empty the bar, end turn]
      - do: life[0] = 20
      - {refused: cast Deep Roots, by: cast}
      - move: [attack, choose Undertow, done]
      - {seat: 1, legal: [pass]}
  a healing spell can be put up against an attack at full LIFE, since it waits for the damage:
    given: {zones: {"hand[0]": [ASHW 8], "hand[1]": [Spring Water]}, rolls: [1]}
    steps:
      - move: [attack, choose ASHW 8, done, cast Spring Water, pass]
      - expect: life[1] == 19
      - move: pass
      - expect: life[1] == 20
  a spell that has taken effect cannot be cancelled:
    given:
      zones: {"hand[0]": [Spark ASHW 8, Telegate], "hand[1]": [Spark OHIF 1, Telegate]}
      counters: {"life[0]": 10, "life[1]": 10}
    steps:
      - move: [attack, choose Spark ASHW 8, done, embed Spark ASHW 8, cast Spark OHIF 1, pass]
      - move: [cast Telegate, target Spark OHIF 1]
      - expect: seat(0).live_spells == [first(casting[0])]
  a waiting spell that has been cancelled needs no answer:
    given:
      zones: {"hand[0]": [ASHW 8, Telegate], "hand[1]": [Spark OHIF 1, Spark OHIF 3]}
      counters: {"life[1]": 10}
    steps:
      - move: [attack, choose ASHW 8, done, cast Spark OHIF 1, cast Spark OHIF 3, pass]
      - move: [cast Telegate, target Spark OHIF 3, pass, pass]
      - legal: [store ASHW 8, store nothing more]
      - expect: life[0] == 19
