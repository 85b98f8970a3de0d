title: Spells

values:
  is_spell(card): card.type in [Normal_Spell, Quick_Spell]

actions:
  cast(card in player.hand + player.graveyard + player.banish_zone where card.is_spell):
    says: Do what the Spell says, and then put it in your graveyard. Your opponent may respond first.
    do: |
      move card to player.casting
      resolve(card, player)
      send_to_graveyard(card)
  activate(card in player.field_of + player.hand + player.graveyard where can resolve(card, player, "activated")):
    says: Use the effect that is printed on this card.
    do: |
      if card in hand: reveal card
      resolve(card, player, "activated")

events:
  cancel_spell(card):
    says: A Spell that has yet to resolve does nothing.
    log: "{card} is cancelled"
    do: |
      let pending = event
      while pending != none:
        if pending is resolve and pending.card == card: cancel pending
        pending = pending.parent

rules:
  spells-from-hand:
    says: A Spell is cast from the hand.
    forbid: cast
    if: card not in hand
  normal-spells-on-your-turn:
    says: A Normal Spell can be cast only in your own turn.
    forbid: cast
    if: card.type == Normal_Spell and player != active
  normal-spells-cannot-respond:
    says: A Normal Spell cannot be cast while something else is waiting to resolve.
    forbid: cast
    if: card.type == Normal_Spell and player.is_responding
  spells-need-targets:
    says: A Spell can be cast only if its condition holds, its cost can be paid and it has a target.
    forbid: cast
    if: not can resolve(card, player)
