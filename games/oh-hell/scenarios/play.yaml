game: oh-hell
scenarios:
  six players start with eight cards:
    covers: [OH-01, OH-02]
    players: 6
    steps:
      - expect: count(hand[5]) == 8 and trump == only(turned_up).suit

  the tenth deal has one card, and the dealer is hooked:
    covers: [OH-01, OH-03]
    given:
      phase: bidding
      counters: {hands_played: 9}
    steps:
      - {seat: 0, legal: [bid 0, bid 1]}
      - move: [bid 1, bid 0, bid 0]
      - {refused: bid 0, by: the-hook}
      - {seat: 3, legal: [bid 1]}

  exact bids earn ten, and the nineteenth deal is the last:
    covers: [OH-04, OH-05, OH-06]
    given:
      phase: tricks
      counters:
        hands_played: 18
        trump: clubs
        contract[0]: 1
        contract[1]: 0
        contract[2]: 2
        contract[3]: 1
      zones:
        hand[0]: [AH, 2D]
        hand[1]: [2H, 3D]
        hand[2]: [3H, AD]
        hand[3]: [4H, 4D]
    steps:
      - move: play AH
      - {refused: play 3D, by: follow-suit}
      - move: [play 2H, play 3H, play 4H, play 2D, play 3D, play AD, play 4D]
      - expect: (p in players by p.score) == [11, 10, 1, 0] and winners == [seat(0)]

  points that an organiser puts on a trick are scored too:
    settings: {last_trick_points: 5}
    given:
      phase: tricks
      zones:
        hand[0]: [2H]
        hand[1]: [3H]
        hand[2]: [AH]
        hand[3]: [4H]
    steps:
      - move: [play 2H, play 3H, play AH, play 4H]
      - expect: (p in players by p.score) == [0, 0, 6, 0]

  the rules:
    snapshot: rules
