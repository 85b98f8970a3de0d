sentences:
  Each heart counts as 2 points.:
    the queen still costs 13:
      given: {phase: scoring, zones: {"taken[0]": [2H, AH, 2C], "taken[1]": [QS]}}
      steps:
        - expect: (p in seats by p.score) == [4, 13, 0, 0]

  Players may lead hearts at any time.:
    before hearts are broken, though suit must still be followed:
      given: {phase: follow, zones: {"hand[0]": [5H, 9S], "hand[1]": [KS, 2H]}}
      steps:
        - legal: [play 5H, play 9S]
        - move: play 9S
        - legal: [play KS]

  After the deal, each player passes three cards to the player on their left.:
    all pick before anyone receives:
      settings: {hand_size: 0}
      given:
        phase: deal
        zones: {"hand[0]": [2C, 3C, 4C, 5C], "hand[1]": [2D, 3D, 4D, 5D], "hand[2]": [2H, 3H, 4H, 5H], "hand[3]": [2S, 3S, 4S, 5S]}
      steps:
        - {seat: 0, move: [pass 2C, pass 3C, pass 4C]}
        - {seat: 1, hidden: [2C, 3C, 4C]}
        - {seat: 1, legal: [pass 2D, pass 3D, pass 4D, pass 5D]}
        - move: [pass 2D, pass 3D, pass 4D, pass 2H, pass 3H, pass 4H, pass 2S, pass 3S, pass 4S]
        - expect:
            - (p in seats by count(p.hand)) == [4, 4, 4, 4]
            - card("2C") in hand[1] and card("2D") in hand[2] and card("2H") in hand[3] and card("2S") in hand[0]
            - leader == seat(1)

  A player who takes no tricks subtracts 5 points from their score.:
    a trick without points is still a trick:
      given: {phase: scoring, zones: {"taken[0]": [2H, 3H, 4H, 5H], "taken[1]": [QS, 2S, 3S, 4S], "taken[2]": [2C, 3C, 4C, 5C]}}
      steps:
        - expect: (p in seats by p.score) == [4, 13, 0, -5]
    it comes on top of what the moon costs:
      given:
        phase: scoring
        zones: {"taken[0]": [2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, TH, JH, QH, KH, AH, QS, 2S, 3S], "taken[1]": [2C, 3C, 4C, 5C]}
      steps:
        - expect: (p in seats by p.score) == [0, 26, 21, 21]
