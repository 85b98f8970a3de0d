game: blackjack
scenarios:
  the bet and the deal:
    covers: [BJ-01]
    seed: 2
    steps:
      - legal: [bet 2, bet 4, bet 6, bet 8, bet 10]
      - move: bet 4
      - expect: ["chips[0] == 11", "stake[0] == 4", "count(hand[0]) == 2", count(dealer_cards) == 1, count(hole) == 1]

  an ace drops to 1, and a bust loses at once:
    covers: [BJ-02, BJ-04]
    given:
      phase: turn
      zones: {"hand[0]": [AS, 6H], dealer_cards: [5C], hole: [9C], shoe: [5D, KD]}
      counters: {"stake[0]": 4, "chips[0]": 11}
    steps:
      - {seat: 0, hidden: [9C]}
      - expect: total(hand[0]) == 17
      - move: hit
      - expect: total(hand[0]) == 17
      - move: hit
      - expect: [count(winners) == 0, "chips[0] == 11", count(dealer_cards) == 1]

  insurance makes up for a dealer's blackjack:
    covers: [BJ-03]
    given:
      phase: insuring
      zones: {"hand[0]": [9S, 6H], dealer_cards: [AC], hole: [KC]}
      counters: {"stake[0]": 10, "chips[0]": 5}
    steps:
      - move: insure
      - legal: []
      - expect: chips[0] == 15

  a tie returns the stake, and the dealer stands on a soft 17:
    covers: [BJ-05, BJ-06]
    given:
      phase: insuring
      zones: {"hand[0]": [9S, 8H], dealer_cards: [AC], hole: [6C]}
      counters: {"stake[0]": 2, "chips[0]": 13}
    steps:
      - move: [decline insurance, stand]
      - expect: [count(dealer_cards) == 2, "chips[0] == 15"]

  the dealer draws on 16, and a winning 21 pays double:
    covers: [BJ-05, BJ-06]
    given:
      phase: turn
      zones: {"hand[0]": [AS, KH], dealer_cards: [6C], hole: [TC], shoe: [4D]}
      counters: {"stake[0]": 4, "chips[0]": 11}
    steps:
      - move: stand
      - expect: [total(dealer_cards) == 20, "chips[0] == 23", "winners == [seat(0)]"]

  the simplest game is for one chip:
    covers: [BJ-07]
    with: [hit-or-stand]
    steps:
      - legal: [hit, stand]
      - expect: chips[0] == 14
      - do: |
          move hand + dealer_cards + hole to shoe
          move [card("AS"), card("KH")] to hand[0]
          move [card("9C"), card("9D")] to dealer_cards
      - move: stand
      - expect: chips[0] == 16

  a casino's shoe:
    covers: [BJ-08]
    with: [six-packs]
    steps:
      - expect: count(shoe) == 312 and count(c in shoe where c.name == "AS") == 6

  a hit that goes over 21 ends the game, and the player has lost:
    covers: [BJ-04]
    given:
      phase: turn
      zones: {"hand[0]": [KS, 6H], dealer_cards: [5C], hole: [9C], shoe: [6D]}
      counters: {"stake[0]": 4, "chips[0]": 11}
    steps:
      - move: hit
      - legal: []
      - expect: ["total(hand[0]) == 22", "seat(0) not in players", "seat(0).score == 11"]

  the dealer goes bust, and an ordinary win pays the stake:
    covers: [BJ-05, BJ-06]
    given:
      phase: turn
      zones: {"hand[0]": [9S, 4H], dealer_cards: [6C], hole: [TC], shoe: [KD]}
      counters: {"stake[0]": 4, "chips[0]": 11}
    steps:
      - move: stand
      - expect: ["winners == [seat(0)]", "seat(0).score == 19"]

  there is no insurance against a nine:
    given:
      phase: deal
      zones: {shoe: [9C, 9D, 9H, 9S]}
      counters: {"stake[0]": 2}
    steps:
      - legal: [hit, stand]

  the rules:
    snapshot: rules
