# The rules, a clause at a time. Scenarios name these under `covers`.
clauses:
  SC-01:
    says: Each player gets three cards at a time, and four start on the table.
    rules: [deal, laying_out, turn]
  SC-02: {says: "A card captures one of its rank in preference to several.", rules: [captures]}
  SC-03: {says: "Otherwise it captures cards that add up to it, or stays on the table.", rules: [play]}
  SC-04: {says: "A sweep scores a point, except with the last card.", rules: [sweep]}
  SC-05: {says: "The last player to capture takes what is left.", rules: [clearing]}
  SC-06:
    says: Cards, coins, the seven of coins and the prime score a point each, unless tied.
    rules: [hand_score, prime]
