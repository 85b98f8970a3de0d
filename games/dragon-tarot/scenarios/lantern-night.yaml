game: dragon-tarot
with: [lantern-night]
players: 3
given: {phase: turn, active: 0}
scenarios:
  on Lantern Night a player with no prisons draws first, and the Magician rolls a die:
    given:
      zones: {"hand[0]": [Magician], deck: [Fool, Justus, Hermit, Tower, Devil, Death, Sun, Moon]}
      rolls: [1]
    steps:
      - expect: count(hand[0]) == 2
      - move: [draw, play Magician]
      - expect: count(hand[0]) == 5
  a player with a prison draws nothing extra:
    given:
      zones: {"prisons[0]": [{name: 5 of Cups, holders: [6 of Wands]}]}
    steps:
      - expect: count(hand[0]) == 0
  three players have twenty rounds, for 60 turns in all:
    steps:
      - expect: round_limit == 20
