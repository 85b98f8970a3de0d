game: tkg-arena
scenarios:
  a tournament battle opens with the Oinks, then the first monsters, and then the deal:
    with: [duel, battle]
    decks: [../decks/wildfire-battle.txt, ../decks/still-water-battle.txt]
    steps:
      - move: [bring ASHW 40, bring ESBNER 0, bring UKELELE 0, decline]
      - move: [start with Ash Caller, place it in row FRONT, place it in column 1, decline]
      - expect: oinks[0, ASHW] == 40 and count(cell) == 1 and count(hand) == 10
