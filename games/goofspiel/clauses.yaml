# The rules, a clause at a time. Scenarios name these under `covers`.
clauses:
  GS-01: {says: "Each player holds one suit, and the diamonds are the prizes.", rules: [deal, own_suit]}
  GS-02: {says: "Bids are secret until all are made.", rules: [bid, showdown]}
  GS-03: {says: "The highest bid takes the pot, which carries over after a tie.", rules: [awarding]}
  GS-04: {says: "The highest total of prizes wins.", rules: [finish, score]}
  GS-05: {says: "With `no-carry-over`, a tied prize is lost.", rules: [tied-prize-is-lost]}
