title: Buffs

components:
  zones:
    buffs:
      says: The cards played on top of a piece of gear. They add their numbers, and their text does nothing.
      per: card
      visible: everyone

actions:
  buff(card in player.hand where card.is_gear, host in field where host.is_gear):
    says: Play gear on top of matching gear of your own.
    label: buff {host} with {card}
    do: |
      announce(player, card)
      stack(player, card, host)

events:
  stack(player, card, host as card):
    still: host in field
    do: move card to host.buffs
  spend_buff(card):
    says: The top buff of a stack is destroyed. The card at the bottom is never spent.
    do: destroy(top(card.buffs))

rules:
  buff-own-cards:
    says: A player buffs only their own cards.
    forbid: buff
    if: host.controller != player
  buff-same-type:
    says: A buff has the type of the card beneath it.
    forbid: buff
    if: card.type != host.type
  buff-same-reach:
    says: Melee Weapons buff Melee Weapons, and Ranged ones Ranged.
    forbid: buff
    if: card.type == host.type and card.reach != host.reach
  buff-same-grip:
    says: A Weapon buffs only one that takes as many hands.
    forbid: buff
    if: card.type == host.type and card.grip != host.grip
  buff-same-harm:
    says: A Weapon buffs only one of its own damage type.
    forbid: buff
    if: card.type == host.type and card.harm != host.harm

  buffs-add-dice:
    says: Each buff on a Weapon adds its die.
    value: damage_dice
    if: count(weapon.buffs) > 0
    add: c in weapon.buffs where c.die != none by c.die
  buffs-add-resistance:
    says: Each buff on Armor adds its resistances.
    value: protection
    if: count(armor.buffs) > 0
    add: sum(c in armor.buffs where printed_resistance(c, kind) != none by printed_resistance(c, kind))
  buffs-add-block-chance:
    says: Each buff on a Shield adds its block chance.
    value: block_strength
    if: count(shield.buffs) > 0
    add: sum(c in shield.buffs where c.block_chance != none by c.block_chance)

  attack-spends-buff:
    says: A Weapon loses its top buff with each attack.
    before: finish_attack
    if: count(weapon.buffs) > 0
    do: spend_buff(weapon)
  block-spends-buff:
    says: A Shield loses its top buff with each block.
    before: finish_block
    if: count(shield.buffs) > 0
    do: spend_buff(shield)
  hit-spends-buff:
    says: Armor loses its top buff each time that its wearer is hit.
    after: hit
    if: any(armor in defender.field[body] where count(armor.buffs) > 0)
    do: |
      for armor in defender.field[body]:
        spend_buff(armor)
  stack-leaves-together:
    says: When a card leaves the field, its buffs go where it goes.
    after: move
    if: count(card.buffs) > 0 and destination not in field
    do: move card.buffs to destination
