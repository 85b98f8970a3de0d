# The rules of Gin Rummy, a clause at a time. Scenarios name these under `covers`.
clauses:
  GR-01:
    says: The first upcard is offered to each player. If both pass, the first draws from the deck.
    rules: [pass, upcard-is-offered-first, upcard-is-offered-once]
  GR-02: {says: "A card that is taken cannot be discarded in the same turn.", rules: [keep-what-you-take]}
  GR-03: {says: "Knocking takes 10 or less in deadwood, and no card is in two melds.", rules: [little-enough-to-knock]}
  GR-04: {says: "The knocker lays melds that leave 10 or less.", rules: [melds-make-good-the-knock, knocker-must-meld]}
  GR-05: {says: "The other player may lay off on the knocker's melds.", rules: [lay_off]}
  GR-06: {says: "The knocker scores the difference in deadwood.", rules: [hand_score]}
  GR-07: {says: "With as little deadwood or less, the other player scores the difference and 25.", rules: [is_undercut]}
  GR-08: {says: "Gin scores 25 more, and nothing is laid off on it.", rules: [is_gin, gin_bonus]}
  GR-09: {says: "With two cards left in the deck and no knock, the hand is a draw.", rules: [turn, dead-hand]}
  GR-10: {says: "With `match`, reaching 100 ends the game, and the bonuses are added.", rules: [bonuses]}
  GR-11: {says: "With `match`, three scoreless hands in a row stop the game.", rules: [deadlock]}
  GR-12:
    says: With `openspiel`, the last discard may be taken to knock, melds and layoffs are short, and ties score 0.
    rules: [take_and_knock, give_up, short-melds, two-at-each-end]
  GR-13: {says: "With `openspiel`, stalling makes the hand a draw.", rules: [no-stalling, fifty-discards-taken]}
