title: The table

components:
  enums:
    Type: [Action, Ability, Armor, Counter, Item, Mastery, Shield, Weapon]
    Reach: [Melee, Ranged]
    Grip: [One_handed, Two_handed]
    Harm: [Bludgeoning, Piercing, Slashing]
    Slot: [main_hand, off_hand, body, talents, items]
  attributes:
    type: Type
    reach: {type: Reach, says: A Weapon's attack type.}
    grip: {type: Grip, says: How many hands a Weapon takes.}
    harm: {type: Harm, says: A Weapon's damage type.}
    die: {type: die, says: The die that a Weapon rolls for damage.}
    bludgeoning: {type: number, says: An Armor's resistance to bludgeoning.}
    piercing: {type: number, says: An Armor's resistance to piercing.}
    slashing: {type: number, says: An Armor's resistance to slashing.}
    block_chance: {type: number, says: The roll that an attacker must beat to get past a Shield.}
    consumable: {type: boolean, says: Whether an Item is gone after one use.}
  zones:
    deck: {per: player, visible: nobody}
    hand: {per: player, visible: owner}
    field: {per: [player, Slot], visible: everyone}
    ground: {per: player, visible: everyone}
    destroyed: {per: player, visible: everyone}
    announced:
      says: Cards that have been played, and wait for responses.
      visible: everyone
  counters:
    charges: {per: card, kept_in: field}
    sideways: {per: card, starts: false, kept_in: field}
  active_in:    # Actions and Counters never stay on the field
    Ability: [field]
    Armor: [field]
    Item: [field]
    Mastery: [field]
    Shield: [field]
    Weapon: [field]

values:
  is_equipment(card):
    says: Weapons, Shields, Armor and Items are equipment.
    is: card.type in [Weapon, Shield, Armor, Item]

events:
  draw(player, n): move top(player.deck, n) to player.hand
  drop(card):
    says: A dropped card goes to its owner's ground pile.
    story: "{card} drops to the ground"
    do: move card to card.owner.ground
  destroy(card):
    says: A destroyed card goes to its owner's destroyed pile.
    story:
      - if: card in announced
        then: ""
      - "{card} is destroyed"
    do: move card to card.owner.destroyed
  take_back(card):
    says: A card returns to its owner's hand.
    do: move card to card.owner.hand
  discard(player, n):
    says: A player picks cards from their hand, which go to their destroyed pile.
    do: |
      player chooses n of player.hand as unwanted to discard
      move unwanted to player.destroyed
  charge(card, n):
    says: A card on the field gains or loses charge counters.
    still: card in field
    do: card.charges = max(0, card.charges + n)
