game: president
players: 3
given:
  phase: climbing
  zones:
    hand[0]: [9C, 9D, 4C, 3C]
    hand[1]: [9H, 9S, KC, AC, AD]
    hand[2]: [2C, 2D, 5C]
scenarios:
  a pair is beaten only by a higher pair, and twos beat aces:
    covers: [PR-02, PR-03, PR-04]
    steps:
      - {refused: pass, by: leader-must-play}
      - move: [play, choose 9C]
      - legal: [choose 9D, done]
      - {refused: choose 4C, by: playable-cards}
      - move: [choose 9D, done, play]
      - legal: [choose AC, choose AD]
      - move: [choose AC, choose AD, done, play, choose 2C, choose 2D, done]
      - {seat: 0, legal: [pass]}

  a player who passed may come back in, and the last to play leads:
    covers: [PR-05, PR-06]
    steps:
      - move: [play, choose 3C, done, pass, play, choose 5C, done, pass]
      - {seat: 1, move: [play, choose KC, done]}
      - move: [pass, pass]
      - {seat: 1, legal: [play]}
      - expect: count(last_play) == 0

  with one pass, a player who passed stays out until the table is cleared:
    with: [one-pass]
    steps:
      - move: [play, choose 3C, done, pass, play, choose 5C, done, play, choose 9C, done]
      - {seat: 2, move: pass}
      - {seat: 0, move: [play, choose 4C, done]}
      - {seat: 1, legal: [play, pass]}

  the lead goes on from a player who is out, and the first two out score:
    covers: [PR-07, PR-08]
    given:
      zones:
        hand[0]: [4C, 6C]
        hand[1]: [2C]
        hand[2]: [5C]
    steps:
      - move: [play, choose 4C, done, play, choose 2C, done, pass, pass]
      - {seat: 2, move: [play, choose 5C, done]}
      - expect: ["(p in seats by p.score) == [0, 2, 1]", "winners == [seat(1)]"]

  in a series, the last player pays a card to the President, who leads:
    with: [series]
    given:
      phase: tribute
      counters: {president: 1, "place[0]": 2, "place[1]": 1, "place[2]": 3, "points[1]": 2}
    steps:
      - {seat: 1, move: give back 9H}
      - expect: ['card("2C") in hand[1]', 'card("9H") in hand[2]', "(p in seats by p.score) == [0, 2, 0]"]
      - {seat: 1, legal: [play]}

  in a series, a deal's prizes are added up, and the cards are dealt again:
    with: [series]
    given:
      zones: {"hand[0]": [4C, 6C], "hand[1]": [2C], "hand[2]": [5C]}
      counters: {"points[2]": 2}
    steps:
      - move: [play, choose 4C, done, play, choose 2C, done, pass, pass, play, choose 5C, done]
      - expect: ["(p in seats by p.score) == [0, 2, 3]", "president == seat(1)", count(hand) == 52]

  in a series, the most points win:
    with: [series]
    settings: {deals: 1}
    given:
      zones: {"hand[0]": [4C, 6C], "hand[1]": [2C], "hand[2]": [5C]}
      counters: {"points[2]": 2}
    steps:
      - move: [play, choose 4C, done, play, choose 2C, done, pass, pass, play, choose 5C, done]
      - expect: winners == [seat(2)]
