game: pitch
scenarios:
  the dealer steals the bid and pitches, and a player may trump or follow:
    covers: [P-01, P-02, P-03, P-04]
    given:
      phase: bidding
      zones:
        hand[0]: [2S, 5H, 6D]
        hand[1]: [3S, 7H, 8D]
        hand[2]: [4S, 9H, 9D]
        hand[3]: [AS, KH, KD]
    steps:
      - move: bid 3
      - {refused: bid 3, by: bid-higher}
      - move: [pass, pass, bid 3, play KH]
      - expect: trump == hearts
      - move: [play 5H, play 7H, play 9H]
      - do: move card("2H") to hand[0]
      - move: play AS
      - {refused: play 6D, by: follow-suit}
      - {seat: 0, legal: [play 2S, play 2H]}

  a dealer cannot pass the hand out:
    covers: [P-02]
    given: {phase: bidding}
    steps:
      - move: [pass, pass, pass]
      - {refused: pass, by: dealer-must-bid}

  in an open auction, a player bids again:
    covers: [P-10]
    with: [open-auction]
    given:
      phase: bidding
      zones:
        hand[0]: [AS]
    steps:
      - move: [bid 2, bid 3, pass, pass]
      - {seat: 0, legal: [bid 4, bid 5, pass]}
      - move: [bid 4, pass]
      - expect: leader == seat(0) and high_bid == 4

  the jack is High too, and a tie gives nobody Game:
    covers: [P-05]
    given:
      phase: scoring
      counters:
        trump: spades
        high_bidder: 0
        contract[0]: 2
      zones:
        taken[1]: [3S, QH]
        taken[2]: [JS, JH]
    steps:
      - expect: (p in players by p.score) == [2, 1, 2, 1]

  bidders are set back, and the others cannot go out:
    covers: [P-06, P-08]
    given:
      phase: scoring
      counters:
        trump: spades
        high_bidder: 0
        contract[0]: 3
        score_so_far[1]: 20
        score_so_far[3]: 20
      zones:
        taken[0]: [AS, 2S]
        taken[1]: [TH]
    steps:
      - expect: (p in players by p.score) == [-3, 21, -3, 21] and not game_over

  a smudge scores five, and goes out:
    covers: [P-07, P-08]
    given:
      phase: scoring
      counters:
        trump: spades
        high_bidder: 0
        contract[0]: 5
        tricks_won[0]: 6
        score_so_far[0]: 16
        score_so_far[2]: 16
      zones:
        taken[0]: [AS, JS, 2S]
    steps:
      - expect: winners == [seat(0), seat(2)] and seat(0).score == 21

  a smudge that drops a trick loses five, and here the game:
    covers: [P-07, P-09]
    given:
      phase: scoring
      counters:
        trump: spades
        high_bidder: 0
        contract[0]: 5
        tricks_won[0]: 5
        score_so_far[0]: -16
        score_so_far[2]: -16
      zones:
        taken[0]: [AS, JS, 2S]
    steps:
      - expect: winners == [seat(1), seat(3)] and seat(0).score == -21

  each player gets six cards, and a pack counts 80 towards Game:
    steps:
      - expect:
          - (p in seats by count(p.hand)) == [6, 6, 6, 6]
          - sum(c in cards by points(c)) == 4 * (10 + 4 + 3 + 2 + 1)

  a hand that wins nothing is followed by another:
    given:
      phase: scoring
      counters: {trump: spades, high_bidder: 0, "contract[0]": 2}
      zones:
        taken[0]: [AS, 2S]
    steps:
      - expect: dealer == seat(0) and (p in seats by count(p.hand)) == [6, 6, 6, 6]
      - {seat: 1, legal: [bid 2, bid 3, bid 4, bid 5, pass]}

  the rules:
    snapshot: rules
