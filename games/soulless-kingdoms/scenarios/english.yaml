game: soulless-kingdoms
with: [fixtures/conjuring.yaml]
given: {phase: main}
scenarios:
  a card that is put on the field takes its usual slot, and is not played:
    given:
      zones: {"hand[0]": [Conjure, Greataxe], "ground[0]": [Dagger]}
    steps:
      - move: [play Conjure, choose Dagger]
      - expect: card("Dagger") in field[0, main_hand]
      - move: equip Greataxe to main_hand
  an Action cannot be put on the field:
    given:
      zones: {"hand[0]": [Conjure], "ground[0]": [Shatter]}
    steps:
      - move: [play Conjure, choose Shatter]
      - expect: card("Shatter") in ground[0]
