game: texas-holdem
players: 3
scenarios:
  the blinds are posted, and the big blind may still raise:
    covers: [TH-01, TH-03, TH-05]
    steps:
      - expect: ["(p in seats by p.chips) == [50, 49, 48]", "(p in seats by count(p.hand)) == [2, 2, 2]"]
      - {seat: 0, refused: check, by: check-only-when-level}
      - move: [call, call]
      - {seat: 2, refused: fold, by: answer-only-a-bet}
      - move: raise to 4

  a card is burnt before each street, which starts after the button:
    covers: [TH-04]
    steps:
      - move: [call, call, check]
      - expect: [count(board) == 3, count(burnt) == 1]
      - {seat: 1, move: [check, check, check]}
      - expect: [count(board) == 4, count(burnt) == 2]
      - {seat: 1, move: [check, check, check]}
      - expect: [count(board) == 5, count(burnt) == 3]

  of two players, the button has the small blind:
    covers: [TH-02]
    players: 2
    steps:
      - expect: (p in seats by p.chips) == [49, 48]
      - {seat: 0, move: [call, check]}
      - {seat: 1, move: check}

  a short raise all in does not reopen the betting:
    covers: [TH-06, TH-07]
    given:
      counters: {"chips[2]": 13}
    steps:
      - move: raise to 10
      - {refused: raise to 17, by: raise}
      - move: [call, raise to 13]
      - {refused: raise to 21, by: short-raise-does-not-reopen}
      - legal: [fold, call]

  nobody raises players who are all in:
    covers: [TH-08]
    given:
      counters: {"chips[0]": 10}
    steps:
      - move: [raise to 10, fold]
      - {refused: raise to 18, by: raise-needs-a-rival}

  the last player in takes the pot, and after the last deal the most chips win:
    covers: [TH-09, TH-13]
    settings: {deals: 1}
    steps:
      - move: [raise to 6, fold, fold]
      - expect: ["(p in seats by p.score) == [53, 49, 48]", "winners == [seat(0)]", count(board) == 0]

  with a limit, a round has four bets, which double at the turn:
    with: [limit]
    steps:
      - legal: [fold, call, raise to 4]
      - move: [raise to 4, raise to 6, raise to 8]
      - {refused: raise to 10, by: capped-betting}
      - move: [call, call]
      - legal: [check, bet 2]
      - move: [check, check, check]
      - legal: [check, bet 4]

  an ante is no part of the bet:
    with: [antes]
    steps:
      - expect: [pot == 6, to_call(seat(0)) == 2]

  a deal has four rounds of betting, and the next starts from a whole deck:
    covers: [TH-03, TH-04]
    steps:
      - move: [call, call, check, check, check, check, check, check, check]
      - expect: [count(board) == 5, count(burnt) == 3]
      - move: [check, check, check]
      - expect: [count(board) == 0, count(burnt) == 0, count(deck) == 52 - 3 * 2]

  a game is ten deals:
    covers: [TH-13]
    players: 2
    steps:
      - move: [fold, fold, fold, fold, fold, fold, fold, fold, fold]
      - expect: not game_over
      - move: fold
      - expect: game_over

  the rules:
    snapshot: rules
