# The rules, a clause at a time. Scenarios name these under `covers`.
clauses:
  SK-01: {says: "Each player holds three cards, and draws back up to three.", rules: [deal, keep-hand-full]}
  SK-02: {says: "Two players each play a card from the hand or the stock.", rules: [duel, play, chance_it]}
  SK-03: {says: "The higher rank wins and leads, and a tie is played again.", rules: [judging]}
  SK-04: {says: "The last card of the stock sets trumps, and its holder leads the second part.", rules: [showing]}
  SK-05: {says: "A player beats the top card or picks it up.", rules: [beat-the-top-card, pick_up]}
  SK-06: {says: "A trick with a card for each player is discarded.", rules: [lay]}
  SK-07: {says: "The last player with cards loses.", rules: [finish]}
