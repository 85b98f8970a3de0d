# The rules of Schwimmen, a clause at a time. Scenarios name these under `covers`.
clauses:
  SW-01: {says: "The dealer may take the spare hand unseen, and the other goes in the middle.", rules: [dealers_choice]}
  SW-02: {says: "A player exchanges one card, or all three, or passes.", rules: [exchange, exchange_all]}
  SW-03: {says: "After a player closes, each other has one more turn.", rules: [closing]}
  SW-04: {says: "When all pass in a row the middle is replaced, or else play ends.", rules: [fresh-cards]}
  SW-05: {says: "Thirty-one or fire ends the play at once.", rules: [declaring, Hand.THIRTY_ONE, Hand.FIRE]}
  SW-06: {says: "A hand is worth its best suit, or 30½ for a triple.", rules: [Hand.ONE_SUIT, Hand.THREE_OF_A_KIND]}
  SW-07: {says: "With `sequences`, a run in one suit is worth 30, or 31 if it makes that.", rules: [Hand.SEQUENCE]}
