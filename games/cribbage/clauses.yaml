# The rules of Cribbage, a clause at a time. Scenarios name these under `covers`.
clauses:
  CR-01: {says: "Each player is dealt six cards, and lays two away unseen in the crib.", rules: [lay_away]}
  CR-02: {says: "A jack as the starter gives the dealer 2.", rules: [cut]}
  CR-03: {says: "The count may not pass 31, and a player who cannot play says go.", rules: [thirty-one-at-most, go]}
  CR-04: {says: "Fifteen pegs 2, and so does 31. Otherwise the last card pegs 1.", rules: [play]}
  CR-05: {says: "Two, three or four of a rank in a row peg 2, 6 or 12.", rules: [Pegging.PAIR, Pegging.PAIR_ROYAL]}
  CR-06: {says: "The last cards played peg for a run, in whatever order they came.", rules: [Pegging.RUN]}
  CR-07: {says: "Every fifteen and every pair in the show is worth 2.", rules: [Show.FIFTEEN, Show.PAIR]}
  CR-08: {says: "Only the longest runs count in the show.", rules: [Show.RUN]}
  CR-09: {says: "A flush needs all four cards of a hand, and in the crib the starter too.", rules: [Show.FLUSH]}
  CR-10: {says: "The jack of the starter's suit is worth 1.", rules: [Show.NOB]}
  CR-11: {says: "The dealer's opponent counts first, and the first to 121 wins at once.", rules: [the_show, peg-out]}
  CR-12: {says: "After two deals the higher score wins.", rules: [deals]}
  CR-13: With `full-game`, the deals go on until someone has 121.
  CR-14:
    says: With `openspiel`, a crib may have a flush of four, and the show is counted to its end.
    rules: [count-out, out-before-the-last-card]
