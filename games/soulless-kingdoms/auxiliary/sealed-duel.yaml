layer: auxiliary
name: sealed-duel
game: soulless-kingdoms
says: A Duel for tournaments, in which each player keeps the booster that they open when they register.
with: [duel]

sealed:
  boosters: 1
  booster: [1 Weapon, 9 cards]

decks:
  sections:
    booster: {zone: hand}
  default: [boosters/first.txt, boosters/second.txt]

components:
  zones:
    booster_box: {replaces: true, visible: nobody}

events:
  deal_hand:
    replaces: true
    says: A player's booster is their hand.

rules:
  one-booster:
    says: A hand is {booster_size} cards.
    deck: count(cards) == booster_size
