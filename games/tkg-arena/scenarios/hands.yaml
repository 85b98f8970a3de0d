game: tkg-arena
decks: [../decks/standard.txt, ../decks/standard.txt]
given: {phase: turn, active: 0}
scenarios:
  a SOLO deals 1:
    covers: [TKG-B7a]
    given: {zones: {"hand[0]": [ASHW 8]}}
    steps:
      - move: [attack, choose ASHW 8, done, pass]
      - expect: life[1] == 19
  TWINS deal 2:
    covers: [TKG-B7b]
    given: {zones: {"hand[0]": [ASHW 8, OHIF 8]}}
    steps:
      - move: [attack, choose ASHW 8, choose OHIF 8, done, pass]
      - expect: life[1] == 18
  TRIPLETS deal 3:
    covers: [TKG-B7c]
    given: {zones: {"hand[0]": [ASHW 8, OHIF 8, ESBNER 8]}}
    steps:
      - move: [attack, choose ASHW 8, choose OHIF 8, choose ESBNER 8, done, pass]
      - expect: life[1] == 17
  a RUN deals 5:
    covers: [TKG-B7d]
    given: {zones: {"hand[0]": [ASHW 2, OHIF 3, ASHW 4, ASHW 5, ASHW 6]}}
    steps:
      - move: [attack, choose ASHW 2, choose OHIF 3, choose ASHW 4, choose ASHW 5, choose ASHW 6, done, pass]
      - expect: life[1] == 15
  a FLUSH deals 5:
    covers: [TKG-B7e]
    given: {zones: {"hand[0]": [ASHW 1, ASHW 3, ASHW 4, ASHW 7, ASHW 9]}}
    steps:
      - move: [attack, choose ASHW 1, choose ASHW 3, choose ASHW 4, choose ASHW 7, choose ASHW 9, done, pass]
      - expect: life[1] == 15
  a POWER HAND deals 10:
    covers: [TKG-B7f]
    given: {zones: {"hand[0]": [ASHW 8, OHIF 8, ESBNER 8, UKELELE 8]}}
    steps:
      - move: [attack, choose ASHW 8, choose OHIF 8, choose ESBNER 8, choose UKELELE 8, done, pass]
      - expect: life[1] == 10
  a sequence in one element is a SUPER HAND, not a RUN or a FLUSH, and deals 12:
    covers: [TKG-B7g, TKG-B8]
    given: {zones: {"hand[0]": [ASHW 2, ASHW 3, ASHW 4, ASHW 5, ASHW 6]}}
    steps:
      - move: [attack, choose ASHW 2, choose ASHW 3, choose ASHW 4, choose ASHW 5, choose ASHW 6, done, pass]
      - expect: life[1] == 8
  cards that make no shape cannot attack, and a RUN does not wrap round:
    covers: [TKG-B7]
    given: {zones: {"hand[0]": [ASHW 8, OHIF 9, ASHW 1, ASHW 2, ASHW 3]}}
    steps:
      - move: [attack, choose ASHW 8]
      - legal: [done]
      - {refused: choose OHIF 9, by: attack-shapes}
  the same shape and an equal rank stop an attack, and deal nothing back:
    covers: [TKG-B9, TKG-B10a, TKG-B12]
    given: {zones: {"hand[0]": [ASHW 8, OHIF 8], "hand[1]": [ESBNER 8, UKELELE 8, ASHW 1]}}
    steps:
      - move: [attack, choose ASHW 8, choose OHIF 8, done, defend, choose ESBNER 8, choose UKELELE 8, done]
      - move: [store nothing more, store nothing more]
      - expect: ["life[0] == 20 and life[1] == 20", "count(grave[0]) == 2 and count(grave[1]) == 2", "count(hand[1]) == 5"]
  a RUN is ranked by its highest value:
    covers: [TKG-B9a]
    given:
      zones:
        hand[0]: [ASHW 2, OHIF 3, ASHW 4, ASHW 5, ASHW 6]
        hand[1]: [ESBNER 3, OHIF 4, ESBNER 5, ESBNER 6, ESBNER 7]
    steps:
      - move: [attack, choose ASHW 2, choose OHIF 3, choose ASHW 4, choose ASHW 5, choose ASHW 6, done]
      - move: [defend, choose ESBNER 3, choose OHIF 4, choose ESBNER 5, choose ESBNER 6, choose ESBNER 7, done]
      - expect: ["life[1] == 20", "seat(1).laid_rank == 7"]
  a lower card fails to defend, even in the dominant element, but is replaced:
    covers: [TKG-B10, TKG-B11, TKG-B13]
    given: {zones: {"hand[0]": [ASHW 8], "hand[1]": [ESBNER 7, ESBNER 1]}}
    steps:
      - move: [attack, choose ASHW 8, done, defend, choose ESBNER 7]
      - {refused: choose ESBNER 1, by: defence-size}
      - move: [done, store nothing more, store nothing more]
      - expect: ["life[1] == 19", "count(hand[1]) == 5", 'card("ESBNER 7") in grave[1]']
  a higher hand of another shape fails to defend:
    covers: [TKG-B9b]
    given: {zones: {"hand[0]": [ASHW 2, OHIF 2], "hand[1]": [ESBNER 9]}}
    steps:
      - move: [attack, choose ASHW 2, choose OHIF 2, done, defend, choose ESBNER 9, done]
      - expect: life[1] == 18
  laid cards go to the grave, whether the attack succeeds or fails:
    covers: [TKG-35]
    given: {zones: {"hand[0]": [ASHW 8, ASHW 2], "hand[1]": [OHIF 3, OHIF 4]}}
    steps:
      - move: [attack, choose ASHW 8, done, defend, choose OHIF 3, done, store nothing more, store nothing more]
      - expect: life[1] == 19 and count(grave[0]) == 1 and count(grave[1]) == 1
      - move: [attack, choose ASHW 2, done, defend, choose OHIF 4, done, store nothing more, store nothing more]
      - expect: life[1] == 19 and count(grave[0]) == 2 and count(grave[1]) == 2
  the cycle of elements is there for layers to use:
    steps:
      - expect:
          - (e in Element by e.prey) == [OHIF, ASHW, ESBNER, UKELELE]
          - ASHW.dominates(OHIF) and not OHIF.dominates(ASHW)
