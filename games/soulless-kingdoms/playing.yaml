title: Playing cards

components:
  counters:
    types_played: {per: player, type: list of Type, resets: turn, quiet: true}
    cards_used: {type: list of card, resets: turn, quiet: true}

values:
  plays_allowed(player, kind as Type):
    says: How many cards of one type a player may play in a turn.
    is: 1
  plays_left(player, kind as Type): plays_allowed(player, kind) - count(t in player.types_played where t == kind)
  uses_allowed(card):
    says: How often a card's effects may be used in a turn.
    is: 1
  talent_limit(player):
    says: How many Abilities and Masteries, counted together, a player may have on the field.
    is: 5
  slots_for(card):
    says: Where a card can lie on the field. A Two-handed Weapon lies in the main hand.
    is: >-
      [main_hand] if card.grip == Two_handed
      else [main_hand, off_hand] if card.type == Weapon
      else [off_hand] if card.type == Shield
      else [body] if card.type == Armor
      else [items] if card.type == Item
      else [talents]
  slots_filled(card):
    says: A Two-handed Weapon fills both hands, and any other card the slot where it lies.
    is: "[main_hand, off_hand] if card.grip == Two_handed else [card.zone.slot]"
  is_gear(card):
    says: Weapons, Shields and Armor are gear, which is held or worn, one card to a slot.
    is: card.type in [Weapon, Shield, Armor]

actions:
  play(card in player.hand where not card.is_gear and card.type != Counter):
    says: Play an Ability, a Mastery, an Item, or an Action that has the targets it needs.
    if: card.type != Action or can resolve(card, player)
    do: |
      announce(player, card)
      if card.type == Action:
        resolve(card, player)
      else:
        enter(player, card, first(slots_for(card)))
  equip(card in player.hand where card.is_gear, slot in slots_for(card)):
    says: Play a Weapon, a Shield or Armor into a slot.
    label: equip {card} to {slot}
    do: |
      announce(player, card)
      enter(player, card, slot)
  use(card in player.field):
    says: Use an effect of one of your cards, if you can pay for it and it has the targets it needs.
    if: can resolve(card, player, "activated")
    do: |
      cards_used += [card]
      resolve(card, player, "activated")

events:
  announce(player, card):
    says: A card counts as played once it is shown, whatever becomes of it.
    do: |
      player.types_played += [card.type]
      move card to announced
  enter(player, card, slot):
    says: A card takes its place on the field, and stays there.
    still: player in players
    do: move card to player.field[slot]
  replace(card):
    says: A replaced card goes to the ground pile.
    do: drop(card)

rules:
  one-of-each-type:
    says: Play one card of each type in a turn.
    forbid: [play, equip, buff, respond]
    if: plays_left(player, card.type) <= 0
  actions-in-main:
    says: Actions are played in the Main phase only.
    forbid: play
    if: card.type == Action and not during main
  main-hand-only:
    says: A One-handed Weapon goes in the main hand.
    forbid: equip
    if: card.type == Weapon and slot == off_hand
  one-use-a-turn:
    says: Use a card once in a turn.
    forbid: use
    if: count(c in cards_used where c == card) >= card.uses_allowed
  gear-replaces-gear:
    says: New gear replaces whatever fills the slots that it needs.
    after: enter
    if: card.is_gear
    do: |
      for old in player.field - [card] where any(s in old.slots_filled where s in card.slots_filled):
        replace(old)
  five-talents:
    says: A sixth Ability or Mastery replaces one of the five, of its player's choice.
    after: enter
    if: slot == talents and count(player.field[talents]) > player.talent_limit
    do: |
      player chooses old in player.field[talents] - [card] to replace
      replace(old)
  effect-on-arrival:
    says: Instructions under no keyword are carried out as their card enters the field.
    after: enter
    if: can resolve(card, player)
    do: resolve(card, player)
  played-cards-are-spent:
    says: An Action, a Counter or a cancelled card is destroyed, unless its own text has moved it.
    after: [play, equip, buff, respond]
    if: card in announced
    do: destroy(card)
  consumables-are-spent:
    says: A Consumable Item is destroyed once used, unless its own text has moved it.
    after: use
    if: card.consumable and card in field
    do: destroy(card)
