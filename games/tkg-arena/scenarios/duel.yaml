game: tkg-arena
decks: [../decks/standard.txt, ../decks/standard.txt]
with: [duel]
given: {phase: turn, active: 0}
scenarios:
  two duellists start with five Oinks of each of the four elements:
    covers: [TKG-25, TKG-26]
    steps:
      - expect: ["count(players) == 2", "count(Element) == 4", "all(p in players where all(e in Element where p.oinks[e] == 5))"]
  a player who runs out of cards pays an Oink of each element, and draws on from their shuffled grave:
    covers: [TKG-02, TKG-30, TKG-31, TKG-33]
    given:
      zones: {"deck[0]": [ASHW 1], "grave[0]": [OHIF 1, OHIF 2, OHIF 3, OHIF 4, OHIF 5, OHIF 6], "bar[0]": [ASHW 2]}
    steps:
      - move: end turn
      - expect:
          - count(hand[0]) == 5 and count(deck[0]) == 2 and count(grave[0]) == 0 and count(bar[0]) == 1
          - all(e in Element where oinks[0, e] == 4 and pool[e] == 1)
          - attacker == seat(1)
          - (c in deck[0] by c.value) != [1, 2]       # as they would be, unshuffled
  a player who lacks one element cannot pay for a new deck, and loses:
    covers: [TKG-32]
    given: {zones: {"deck[0]": [], "grave[0]": [OHIF 1]}, counters: {"oinks[0, OHIF]": 0, "life[1]": 1}}
    steps:
      - move: end turn
      - expect: winners == [seat(1)]
  a duel is won when the enemy's LIFE runs out, and the winner takes the pool:
    covers: [TKG-29, TKG-34]
    given: {zones: {"hand[0]": [ASHW 8]}, counters: {"life[1]": 1, "pool[ASHW]": 2, "pool[OHIF]": 3}}
    steps:
      - move: [attack, choose ASHW 8, done, pass]
      - expect: ["winners == [seat(0)]", "oinks[0, ASHW] == 7 and oinks[0, OHIF] == 8", "pool[ASHW] == 0"]
  TRIPLETS of the charged value cost three Oinks, chosen by the charge's owner:
    covers: [TKG-49, TKG-50]
    given: {zones: {"hand[0]": [ASHW 8, OHIF 8, ESBNER 8], "bar[1]": [ASHW 8, OHIF 8, ESBNER 8, UKELELE 8]}}
    steps:
      - move: [attack, choose ASHW 8, choose OHIF 8, choose ESBNER 8, done]
      - {seat: 1, move: [take an Oink of ASHW, take an Oink of ASHW, take an Oink of UKELELE]}
      - expect: ["oinks[0, ASHW] == 3 and oinks[0, UKELELE] == 4", "oinks[1, ASHW] == 7 and oinks[1, UKELELE] == 6"]
      - legal: [pass]
  a Value Charge works on spells and defences until its owner gives it up:
    covers: [TKG-51]
    given:
      zones:
        hand[0]: [ASHW 1, ASHW 2]
        hand[1]: [Spark ASHW 8, OHIF 8, ESBNER 8]
        bar[0]: [ASHW 8, OHIF 8, ESBNER 8, UKELELE 8]
    steps:
      - move: [attack, choose ASHW 1, done, cast Spark ASHW 8, take an Oink of OHIF]
      - move: [defend, choose OHIF 8, done, take an Oink of OHIF, pass, store nothing more]
      - expect: ["oinks[0, OHIF] == 7", "count(bar[0]) == 4"]
      - move: [empty the bar, attack, choose ASHW 2, done, defend, choose ESBNER 8, done]
      - legal: [store ASHW 2, store nothing more]
      - expect: count(c in grave[0] where c.value == 8) == 4
  a Value Charge takes an Oink for an attack, a spell, a ward and a defence, but not for another value:
    covers: [TKG-48]
    given:
      zones:
        hand[0]: [ASHW 8, ASHW 1, Spark UKELELE 8, ESBNER 8, OHIF 8]
        hand[1]: [Undertow, OHIF 2]
        bar[0]: [ASHW 2]
        bar[1]: [ASHW 8, OHIF 8, ESBNER 8, UKELELE 8]
    steps:
      - move: [attack, choose ASHW 1, done, pass, store nothing more]
      - move: [attack, choose ASHW 8, done, take an Oink of ASHW, pass, store nothing more]
      - move: [cast Spark UKELELE 8, take an Oink of ASHW, pass, end turn]
      - move: [cast Undertow, ward with ESBNER 8, take an Oink of ASHW]
      - move: [attack, choose OHIF 2, done, defend, choose OHIF 8, done, take an Oink of ASHW]
      - expect: oinks[0, ASHW] == 1 and oinks[1, ASHW] == 9
