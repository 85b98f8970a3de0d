game: soulless-kingdoms
scenarios:
  both starter decks are legal, at exactly 50 cards:
    steps:
      - deck: ../decks/vanguard.txt
      - deck: ../decks/stormcaller.txt
  50 cards are enough, and 49 are not:
    covers: [SK-26]
    steps:
      - deck: {
          Iron Sword: 3, Viper Blade: 3, War Mace: 3, Greataxe: 3, Razor Disc: 3, Ember Bow: 3, Dagger: 3,
          Javelin: 3, Glass Spear: 3, Heirloom Hammer: 3, Chain Mail: 3, Padded Coat: 3, Bone Plate: 3,
          Round Shield: 3, Spiked Shield: 3, Tower Shield: 3, Wicker Shield: 2}
      - deck: {
          Iron Sword: 3, Viper Blade: 3, War Mace: 3, Greataxe: 3, Razor Disc: 3, Ember Bow: 3, Dagger: 3,
          Javelin: 3, Glass Spear: 3, Heirloom Hammer: 3, Chain Mail: 3, Padded Coat: 3, Bone Plate: 3,
          Round Shield: 3, Spiked Shield: 3, Tower Shield: 3, Wicker Shield: 1}
        by: deck-minimum
  100 cards are allowed, and 101 are not:
    covers: [SK-27]
    steps:
      - deck: {
          Iron Sword: 3, Viper Blade: 3, War Mace: 3, Greataxe: 3, Razor Disc: 3, Ember Bow: 3, Dagger: 3,
          Javelin: 3, Glass Spear: 3, Heirloom Hammer: 3, Chain Mail: 3, Padded Coat: 3, Bone Plate: 3,
          Round Shield: 3, Spiked Shield: 3, Tower Shield: 3, Wicker Shield: 3, Lightning Bolt: 3, Fire Pot: 3,
          Hoarfrost: 3, Disarm: 3, Shatter: 3, Recharge: 3, Rockfall: 3, Second Wind: 3, Scouting: 3, War Cry: 3,
          Creeping Blight: 3, Keen Edge: 3, Battle Fury: 3, Foil: 3, Sidestep: 3, Sabotage: 3, Storm Lantern: 1}
      - deck: {
          Iron Sword: 3, Viper Blade: 3, War Mace: 3, Greataxe: 3, Razor Disc: 3, Ember Bow: 3, Dagger: 3,
          Javelin: 3, Glass Spear: 3, Heirloom Hammer: 3, Chain Mail: 3, Padded Coat: 3, Bone Plate: 3,
          Round Shield: 3, Spiked Shield: 3, Tower Shield: 3, Wicker Shield: 3, Lightning Bolt: 3, Fire Pot: 3,
          Hoarfrost: 3, Disarm: 3, Shatter: 3, Recharge: 3, Rockfall: 3, Second Wind: 3, Scouting: 3, War Cry: 3,
          Creeping Blight: 3, Keen Edge: 3, Battle Fury: 3, Foil: 3, Sidestep: 3, Sabotage: 3, Storm Lantern: 2}
        by: deck-maximum
  a fourth copy of a card is one too many:
    covers: [SK-24]
    steps:
      - deck: {Iron Sword: 3}
        by: deck-minimum
      - deck: {Iron Sword: 4}
        by: [deck-minimum, copy-limit]
  a second copy of a Mastery is one too many, though different Masteries may share a deck:
    covers: [SK-25]
    steps:
      - deck: {Iron Skin: 1, Last Stand: 1}
        by: deck-minimum
      - deck: {Iron Skin: 2}
        by: [deck-minimum, mastery-limit]
