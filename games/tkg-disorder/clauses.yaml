# What the game must do. Plain numbers come from the rulebook, and R marks a ruling.
clauses:
  # The cycle of elements
  TKG-09: {says: "ASHW beats OHIF, ties with UKELELE and loses to ESBNER.", rules: [prey, dominates]}
  TKG-10: {says: "ESBNER beats ASHW, ties with OHIF and loses to UKELELE.", rules: [prey, dominates]}
  TKG-11: {says: "UKELELE beats ESBNER, ties with ASHW and loses to OHIF.", rules: [prey, dominates]}
  TKG-12: {says: "OHIF beats UKELELE, ties with ESBNER and loses to ASHW.", rules: [prey, dominates]}

  # Setting up
  TKG-08: {says: "The players share one standard deck.", rules: [deal]}
  TKG-14: {says: "Two players get 18 cards each.", rules: [hand_size, deal]}
  TKG-14a: {says: "Three get 12.", rules: [hand_size, deal]}
  TKG-14b: {says: "Four get 9.", rules: [hand_size, deal]}
  TKG-14c: {says: "Six get 6.", rules: [hand_size, deal]}
  TKG-14d: {says: "The hands come from a shuffled deck.", rules: [deal]}
  TKG-15: {says: "Everyone draws the top card, and the highest value starts.", rules: [draw_for_start]}
  TKG-15a: {says: "That draw is from a shuffled deck.", rules: [mix]}
  TKG-16: {says: "Those who tie draw again.", rules: [draw_for_start]}
  TKG-17: {says: "The drawn cards go under the deck.", rules: [draw_for_start]}
  TKG-R7: {says: "Five players get 7 cards each, and one is left over.", rules: [hand_size]}

  # Turns
  TKG-18: {says: "Play goes clockwise.", rules: [turn]}
  TKG-19: {says: "The starter opens the pool with any card, in view of all.", rules: [play, open-the-pool]}
  TKG-20: {says: "A card of higher value than the last may be played.", rules: [tops_by_value, top-the-last-card]}
  TKG-21: {says: "So may a card whose element beats the last, however low.", rules: [tops_by_element]}
  TKG-22: {says: "A player may pass instead, even if they could play.", rules: [pass]}
  TKG-23: {says: "After a dominating card, everyone gives a card to their left.", rules: [disorder, exchange]}
  TKG-R10: {says: "After three rounds of passes, a player who can play must.", rules: [no-endless-passing]}

  # The end
  TKG-13: {says: "The first empty hand wins.", rules: [empty-hand-wins]}
  TKG-24: {says: "If nobody can play, the fewest cards win, and then the lowest numbers.", rules: [blocked]}
  TKG-24a: {says: "Passing does not end the game while somebody could play.", rules: [turn, pass]}
