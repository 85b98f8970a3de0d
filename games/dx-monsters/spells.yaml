title: Spells

values:
  is_spell(card): card.type in [Normal_Spell, Quick_Spell]
  may_respond(player):
    says: Anyone with a card in hand is asked, so being asked gives nothing away.
    is: count(player.hand) > 0

actions:
  cast(card in player.hand where card.is_spell):
    do: |
      move card to player.casting
      resolve(card, player)
      send_to_graveyard(card)
  activate(card in player.field_of + player.hand + player.graveyard where card.has("activated")):
    if: can resolve(card, player, "activated")
    do: |
      if card in hand: reveal card
      resolve(card, player, "activated")

events:
  quick_window(players):
    says: Cast a Quick Spell, or pass.
    do: offer cast to (p in players where p.may_respond) until all pass
  cancel_spell(card):
    says: A Spell that has yet to resolve does nothing.
    log: "{card} is cancelled"
    do: |
      let pending = event
      while pending != none:
        if pending is resolve and pending.card == card: cancel pending
        pending = pending.parent

rules:
  normal-spells-on-your-turn:
    says: A Normal Spell can be cast only in your own turn.
    forbid: cast
    if: card.type == Normal_Spell and player != active
  normal-spells-cannot-respond:
    says: A Normal Spell cannot be cast while something else is waiting to resolve.
    forbid: cast
    if: card.type == Normal_Spell and during quick_window
  spells-need-targets:
    says: A Spell can be cast only if its condition holds, its cost can be paid and it has a target.
    forbid: cast
    if: not can resolve(card, player)
  quick-spells-in-response:
    says: Quick Spells may answer an attack, a Spell or an activated effect, the other player's first. The newest resolves first.
    before: [battle, direct_hit, resolve]
    do: quick_window([player.opponent, player])
  quick-spells-between-actions:
    says: The waiting player may cast Quick Spells after the draw, after each action and as the turn ends.
    after: [draw_for_turn, any action]
    if: not during quick_window
    do: |
      settle
      quick_window([player.opponent])
