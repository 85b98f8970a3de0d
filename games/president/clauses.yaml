# The rules of President, a clause at a time. Scenarios name these under `covers`.
clauses:
  PR-01: {says: "The whole deck is shuffled and dealt.", rules: [deal]}
  PR-02: {says: "The leader must play one card, or several of one rank.", rules: [leader-must-play, playable-cards]}
  PR-03: {says: "A play is beaten by as many cards of a higher rank.", rules: [match-the-number, climb-higher]}
  PR-04: {says: "Twos rank above aces.", rules: [precedence]}
  PR-05: {says: "A player who has passed may play later.", rules: [play]}
  PR-06: {says: "When all the others pass, the last to play leads.", rules: [unbeaten-play-leads]}
  PR-07: {says: "If that player is out, the next player leads.", rules: [unbeaten-play-leads]}
  PR-08: {says: "The first out wins and scores 2, and the second scores 1.", rules: [go_out, prize, finish]}
