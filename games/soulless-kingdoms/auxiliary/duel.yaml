layer: auxiliary
name: duel
game: soulless-kingdoms
says: Two players with less HP, each with one booster as their hand and no deck.
players: 2

settings:
  starting_hp: 25
disable: [deck-minimum, deck-maximum, copy-limit, mastery-limit]

decks:
  sections: {}

components:
  zones:
    booster_box:
      says: The cards that boosters are filled from, as many of each as the card sheet's `copies`.
      visible: nobody
      starts: cards

values:
  booster_size: 10
  booster_weapons:
    says: The Weapons that every booster is sure to hold.
    is: 1

events:
  deal_hand:
    replaces: true
    says: A player opens a booster, and takes all of it as their hand.
    do: |
      shuffle booster_box
      move top(c in booster_box where c.type == Weapon, booster_weapons) to player.hand
      shuffle booster_box
      move top(booster_box, booster_size - count(player.hand)) to player.hand
      for card in player.hand:
        card.owner = player
