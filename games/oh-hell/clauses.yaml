# The rules of Oh Hell, a clause at a time. Scenarios name these under `covers`.
clauses:
  OH-01:
    says: The hands shrink from ten cards to one, and grow back. Six players start with eight.
    rules: [hand_size, largest_hand]
  OH-02: {says: "The next card is turned up for trumps.", rules: [turn_up]}
  OH-03: {says: "Everyone bids, and the dealer may not make the bids add up to the tricks.", rules: [bid, the-hook]}
  OH-04: {says: "A player must follow suit if they can.", rules: [follow-suit]}
  OH-05: {says: "Each trick scores 1 point, and an exact bid 10 more.", rules: [hand_score]}
  OH-06: {says: "After the last deal, the highest total wins.", rules: [match_over, finish]}
