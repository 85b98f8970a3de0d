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
  stays_on_field(card):
    says: Every card but an Action or a Counter stays on the field.
    is: card.type not in [Action, Counter]
  is_replaceable(card):
    says: Whether a card can be put on the ground pile to make room.
    is: can replace(card) and can drop(card)
  needs_exception(player, card):
    says: Whether a play is beyond `one-of-each-type` or `play-in-main-or-second`.
    is: plays_left(player, card.type) <= 0 or (card.stays_on_field and during name_attacks)

actions:
  play(card in player.hand):
    says: Play an Ability, a Mastery, an Item, or an Action that has the targets it needs.
    if: card.stays_on_field or can resolve(card, player)
    do: carry_out(player, card)
  equip(card in player.hand where card.is_gear, slot in slots_for(card)):
    says: Play a Weapon, a Shield or Armor into a slot.
    label: equip {card} to {slot}
    story:
      - if: slot == body
        then: "{player} puts on {card}"
      - "{player} equips {card} in their {slot}"
    do: |
      announce(player, card)
      enter(player, card, slot)
  use(card in player.field):
    says: Use an effect of one of your cards, if you can pay for it and it has the targets it needs.
    cost: require can resolve(card, player, "activated")
    do: |
      cards_used += [card]
      resolve(card, player, "activated")

events:
  announce(player, card):
    says: A card counts as played once it is shown, whatever becomes of it.
    do: |
      player.types_played += [card.type]
      move card to announced
  carry_out(player, card):
    says: A card is shown, and then enters the field or takes effect.
    do: |
      announce(player, card)
      if card.stays_on_field:
        enter(player, card, first(slots_for(card)))
      else:
        resolve(card, player)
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
    tags: [extra-play]
  actions-in-main:
    says: Actions are played in the Main phase only.
    forbid: play
    if: card.type == Action and not (during main or during response)
  play-in-main-or-second:
    says: Cards that stay on the field are played in the Main and Second phases only.
    forbid: [play, equip, buff]
    if: card.stays_on_field and during name_attacks
    tags: [extra-play]
  use-in-main-or-second:
    says: Effects are used in their player's Main and Second phases only, and not in response.
    forbid: use
    if: during battle or during response
  main-hand-only:
    says: A One-handed Weapon goes in the main hand.
    forbid: equip
    if: card.type == Weapon and slot == off_hand
  one-use-a-turn:
    says: Use a card once in a turn.
    forbid: use
    if: count(c in cards_used where c == card) >= card.uses_allowed

  # Equipping, buffing and responding are ways to play a card, so what a card says of `play` holds for them too.
  gear-is-equipped:
    says: A Weapon, a Shield or Armor is played by equipping it, or as a buff.
    forbid: play
    if: card.is_gear
    if_able: true    # so that `can play` stays true of gear
  barred-from-play:
    says: A card that cannot be played cannot be equipped, put on as a buff, or used to respond.
    forbid: [equip, buff, respond]
    if: not needs_exception(player, card) and not can player.play(card)
  permitted-to-play:
    says: What lets a card be played also lets it be equipped, put on as a buff, or used to respond.
    allow: [equip, buff, respond]
    if: needs_exception(player, card) and can player.play(card)
    despite: [extra-play]

  no-room-for-gear:
    says: Gear cannot go in a slot whose card cannot be replaced.
    forbid: equip
    if: >-
      any(old in player.field where not old.is_replaceable
      and (slot in old.slots_filled or (card.grip == Two_handed and off_hand in old.slots_filled)))
  no-room-for-talent:
    says: A sixth Ability or Mastery cannot be played if none of the five can be replaced.
    forbid: play
    if: >-
      count(player.field[talents]) >= player.talent_limit and card.type in [Ability, Mastery]
      and not any(old in player.field[talents] where old.is_replaceable)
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
      player chooses old in player.field[talents] - [card] where old.is_replaceable to replace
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
    do: |
      destroy(card)
      if card in announced: move card to card.owner.destroyed    # even one that cannot be destroyed is spent
  consumables-are-spent:
    says: A Consumable Item is destroyed once used, unless its own text has moved it.
    after: use
    if: card.consumable and card in field
    do: destroy(card)
