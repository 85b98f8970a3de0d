# The rules of False Papers, a clause at a time. Scenarios name these under `covers`.
clauses:
  FP-01: {says: "Each player has two Aliases and three cards, and the handbook one of each Ploy.", rules: [setup]}
  FP-02: {says: "A claim that nobody challenges takes effect, and its card stays hidden.", rules: [claim, scheme]}
  FP-03:
    says: Whoever is wrong in a challenge pays 2 favours. A false claim fails.
    rules: [challenge, chance-to-challenge]
  FP-04: {says: "Retorts answer a Ploy or a Retort, newest first.", rules: [chance-to-respond, respond-with-a-response]}
  FP-05: {says: "A Retort with no target cannot be played.", rules: [response-must-fit]}
  FP-06: {says: "An accusation costs 4 favours. An unmasked Alias is replaced.", rules: [accuse, unmask]}
  FP-07: {says: "Three Aliases win.", rules: [spymaster]}
  FP-08: {says: "When the deck runs out, the most Aliases win, and then the most favours.", rules: [last_train]}
