title: When Quick Spells are offered

values:
  may_respond(player):
    says: >
      Anyone with a card in hand is asked, so being asked gives nothing away. So is anyone whom a card in plain sight
      allows to act.
    is: >
      count(player.hand) > 0 or can player.cast or can player.activate or can player.attack or can player.direct_attack
      or can player.slide or can player.swap or can player.bring_back or can player.uncover
  is_asked(player):
    says: The player has a chance to cast a Quick Spell, and is not in the middle of carrying one out.
    is: >
      during quick_window and player in current(quick_window).players
      and not (during resolve and current(resolve).parent.parent == current(quick_window))
  is_responding(player):
    says: The player is asked while something is waiting to resolve, or while their own turn is ending.
    is: player.is_asked and active in current(quick_window).players

events:
  quick_window(players):
    # Every action is offered, so that a card can lift `act-on-your-turn` or `only-quick-spells-respond`.
    says: Cast a Quick Spell, or pass.
    do: |
      let asked = p in players where p.may_respond
      offer cast, activate, summon, bench_summon, play_land, equip, slide, swap, bring_back, uncover, attack, direct_attack to asked until all pass
      # A player who had no hand may have gained a card meanwhile.
      if any(p in players - asked where p.may_respond): quick_window(players)
  triggered(player):
    says: One of the player's triggered effects is about to resolve.
  triggered_by_draw(player):
    says: An effect that follows the player's draw for the turn is about to resolve.

rules:
  act-on-your-turn:
    says: A player summons, plays Lands, equips, activates effects, moves and attacks only in their own turn.
    forbid: [summon, bench_summon, play_land, equip, activate, slide, swap, bring_back, uncover, attack, direct_attack]
    if: player != active and player.is_asked
    tags: [timing]
  only-quick-spells-respond:
    says: Nothing but a Quick Spell can be used while something else is waiting to resolve.
    forbid: [summon, bench_summon, play_land, equip, activate, slide, swap, bring_back, uncover, attack, direct_attack]
    if: player.is_responding
    tags: [timing]
  quick-spells-in-response:
    says: Quick Spells may answer an attack, a Spell or an effect, the other player's first. The newest resolves first.
    before: [battle, direct_hit, resolve, triggered]
    do: quick_window([player.opponent, player])
  quick-spells-between-actions:
    says: The waiting player may cast Quick Spells after the draw, after each action and as the turn ends.
    after: [draw_for_turn, any action]
    if: not during quick_window
    do: |
      settle
      quick_window([player.opponent])
  quick-spells-after-draw-effects:
    says: The waiting player may cast Quick Spells after an effect that follows the draw.
    after: triggered_by_draw
    wait: true
    do: quick_window([player.opponent])
  quick-spells-after-the-last-word:
    says: If the waiting player casts a Spell as the turn ends, the other may cast Quick Spells once it has resolved.
    after: cast
    if: player != active and event.parent.parent is end_turn
    do: |
      settle
      quick_window([active])
