layer: auxiliary
name: battle
game: tkg-arena
says: Each player brings a MONSTER DECK, and summons monsters into a grid.
include:
  - battle/summoning.yaml
  - battle/grid.yaml
  - battle/combat.yaml
  - battle/spirit-meter.yaml
  - battle/abilities.yaml
  - battle/text.yaml
  - battle/tournament.yaml
sheets: [battle/cards.csv]

components:
  attributes:
    monster_life: {type: number, says: The number in the heart. This much damage in one blow removes the monster.}
    power: {type: number, says: The number in the spiked symbol. The monster's attacks deal this much damage.}
  active_in: [laid, casting, cell]

decks:
  sections:
    main_deck: {zone: deck, holds: card.is_playing_card}
    monsters: {zone: monster_deck, holds: card.is_monster}
  default: [../decks/wildfire-battle.txt, ../decks/still-water-battle.txt]

values:
  is_monster(card): card.monster_life != none
  monster_copies:
    says: The most copies of one monster in a MONSTER DECK.
    is: 1

rules:
  monster-life-total:
    says: The LIFE of all the monsters in a MONSTER DECK is no more than the player's starting LIFE.
    deck: sum(m in monsters by m.monster_life) <= starting_life
  monster-copies:
    says: A MONSTER DECK holds at most {monster_copies} of each monster.
    each: card
    deck: not card.is_monster or copies(card) <= monster_copies

layout:
  player:
    - [bar, laid, casting, cell, spirit_store, spirit_blast, spirit_cycle]
    - [grave, deck, hand, next_monster, monster_deck]
  piles: [monster_deck]
