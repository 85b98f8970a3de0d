game: scarto
scenarios:
  three cards are set aside:
    covers: [SC-01, SC-05]
    steps:
      - expect: count(hand[2]) == 25 and count(scart) == 3 and sum(c in cards by points(c)) == 51

  a player who cannot follow must trump, or play the Fool:
    covers: [SC-02, SC-03, SC-04]
    given:
      phase: tricks
      zones:
        hand[0]: [King of cups, Trump 21]
        hand[1]: [Trump 1, Trump 20, Fool, 2 of swords]
        hand[2]: [2 of cups, Trump 2]
    steps:
      - move: play King of cups
      - {refused: play 2 of swords, by: must-trump}
      - legal: [play Trump 1, play Trump 20, play Fool]
      - move: play Fool
      - {refused: play Trump 2, by: follow-suit}
      - move: [play 2 of cups, play Trump 21, play Trump 20, play Trump 2]
      - expect: card("Fool") in taken[1] and tricks_won[1] == 1

  after the Fool is led the next card sets the suit, and the third deal is the last:
    covers: [SC-01, SC-03, SC-04, SC-05, SC-06]
    given:
      phase: tricks
      counters: {hands_played: 2}
      zones:
        scart: [Queen of cups, 2 of cups, 3 of cups]
        hand[0]: [Fool, 2 of swords]
        hand[1]: [Ace of coins, 10 of swords]
        hand[2]: [10 of coins, Jack of swords]
    steps:
      - move: [play Fool, play Ace of coins]
      - legal: [play 10 of coins]
      - move: [play 10 of coins, play 10 of swords, play Jack of swords, play 2 of swords]
      - expect: (p in players by p.score) == [3, 1, 6] and winners == [seat(2)]

  the rules:
    snapshot: rules
