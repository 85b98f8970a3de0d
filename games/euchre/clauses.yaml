# The rules of Euchre, a clause at a time. Scenarios name these under `covers`.
clauses:
  E-01: {says: "Five cards each are dealt from 24, and the next is turned up.", rules: [deal, turn_up]}
  E-02:
    says: A player may order the upcard's suit as trumps, and the dealer exchanges a card for it.
    rules: [order_up]
  E-03:
    says: If all pass, a player may name another suit, and the dealer must.
    rules: [name_trumps, stick-the-dealer]
  E-04: {says: "The maker may go alone, and their partner then sits out.", rules: [go_alone, is_sitting_out]}
  E-05:
    says: The jack of trumps is highest, and the other jack of its colour is the next trump.
    rules: [suit_of, rank_of]
  E-06: {says: "A player must follow suit if they can.", rules: [follow-suit]}
  E-07: {says: "The makers score 1 for three tricks, 2 for five, and 4 for five alone.", rules: [makers_score]}
  E-08: {says: "If they take fewer than three, the other side scores 2.", rules: [hand_score]}
  E-09: {says: "The first side to 10 points wins.", rules: [finish]}
