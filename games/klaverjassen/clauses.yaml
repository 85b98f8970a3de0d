# The rules of Klaverjassen, a clause at a time. Scenarios name these under `covers`.
clauses:
  K-01: {says: "Eight cards each are dealt from 32, and the next player chooses trumps.", rules: [deal, naming]}
  K-02: {says: "The jack and the nine are the highest trumps, and a ten ranks below its ace.", rules: [rank_of]}
  K-03: {says: "The cards hold 152 points, and the last trick is worth 10.", rules: [points, last_trick_points]}
  K-04: {says: "A player must follow suit, and beat a trump lead, if they can.", rules: [follow-suit, must-overtrump]}
  K-05:
    says: A player who cannot follow must beat an opponent with a trump, but need not beat a partner.
    rules: [trump-to-win]
  K-06: {says: "A player undertrumps only when they have nothing else.", rules: [no-undertrumping]}
  K-07: {says: "Runs, fours, and the king and queen of trumps earn roem.", rules: [trick_points]}
  K-08: {says: "Taking every trick earns 100.", rules: [made]}
  K-09: {says: "Unless the choosers make more, the other side scores everything.", rules: [hand_score]}
  K-10: {says: "The highest total after sixteen deals wins.", rules: [match_over, finish]}
