# The rules of Pitch, a clause at a time. Scenarios name these under `covers`.
clauses:
  P-01: {says: "Each player passes or bids once, from 2 to 5, and higher than before.", rules: [bidding, bid-higher]}
  P-02:
    says: The dealer may equal the bid, and must bid if all have passed.
    rules: [dealer-may-steal, dealer-must-bid]
  P-03: {says: "The high bidder leads, and that suit is trumps.", rules: [first_leader, the-pitch]}
  P-04: {says: "A player who can follow suit must follow or trump.", rules: [follow-suit, trump-at-will]}
  P-05: {says: "High, Low, Jack and Game are a point each. Nobody gets Game in a tie.", rules: [made, honours, points]}
  P-06: {says: "Bidders who fall short lose their bid.", rules: [hand_score]}
  P-07: {says: "A smudge needs all four points and every trick, and scores 5.", rules: [has_smudged]}
  P-08: {says: "A side wins only when it makes its bid and has 21 points.", rules: [bid-and-out]}
  P-09: {says: "A side that falls to 21 below zero loses.", rules: [set-back-too-far]}
  P-10: {says: "With `open-auction`, a player who was outbid may bid again.", rules: [once_round]}
