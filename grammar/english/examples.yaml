# Sentences to start from. The words in braces are filled with a game's own, and those that then compile are shown.
# `{draw}` is filled only in a game whose players do draw.
# A `mild` one leaves the game's settings and its usual decks as they are, so `goldenrule new` may put it in a layer.

card:
  - Draw 2 cards.
  - Gain 3 {total}.
  - Deal 2 damage to target opponent.
  - Each opponent discards a card.
  - Destroy target {kind} with {number} 3 or less.
  - You may discard a card. If you do, gain 2 {total}.
  - Gain 1 {total} for each card in your hand.
  - Your {kinds} get +1 {number} this turn.
  - Look at the top 3 cards of your deck. Put one of them into your hand and the rest on the bottom of your deck.
  - Whenever you {verb} {a_kind}, draw a card.
  - At the start of your turn, if you have 5 {total} or less, draw a card.
  - "Pay 2 {total}: Draw a card."
rule:
  - Each player starts with 30 {total}.
  - Each player is dealt 6 cards.
  - Each player {draws} 2 cards per turn.
  - mild: Players can't {verb} {kinds} during the first round.
  - A player may {verb} at most 2 cards each turn.
  - mild: Whenever a player {verbs} {a_kind}, they {draw} a card.
  - mild: At the start of each round, the player with the least {total} {draws} a card.
  - mild: Once each turn, a player may pay 2 {total} to {draw} a card.
  - "{kinds} have +1 {number}."
  - All damage is doubled.
  - A player with 15 or more cards in hand loses.
  - After 20 turns, the player with the most {total} wins.
bot:
  - "{verb} the dearest card."
  - "{verb} the card with the highest {number}."
  - "{verb} {a_kind} if you have at least 5 {total}."
  - Never {verb} {a_kind}.
  - Discard the card with the lowest {number}.
  - "{verb} any card."
deck:
  - A deck must contain at least 40 cards.
  - A deck may contain at most 2 copies of each card.
  - A deck must include at least 5 {kinds}.
  - "{kinds} with {number} 5 or more are banned."
  - "{name} is limited to 1 copy."
  - The total {number} of the cards in a deck can't exceed 100.
