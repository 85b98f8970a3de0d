title: Effects

keywords:
  Activate:
    says: An effect that you may use once in each of your turns.
    ability: activated
    once_per: turn
    works_in: [battle_zone, land_zone, equips]
  Activate from Hand:
    says: An effect that you may use from your hand, once in each of your turns.
    ability: activated
    once_per: turn
    works_in: hand
  On the Bench:
    says: A rule that follows works in a Bench Zone instead of a Battle Zone. An ability or trigger works in both.
    works_in: bench_zone
  Only if {c:condition}:
    says: What follows needs this condition.
    if: c
  Discard {n:number} card(s):
    says: A cost.
    cost: |
      require count(you.hand - this) >= n
      you choose n of you.hand - this as discards to discard
      send_to_graveyard(discards)

  # These triggers wait, so that a Bench Break comes first. Their `do` makes room for Quick Spells.
  When Summoned:
    - {after: summoned, if: card == this, works_in: [battle_zone, bench_zone], wait: true}
    - do: triggered(you)
  When Special Summoned:
    - {after: summoned, if: card == this and special, works_in: [battle_zone, bench_zone], wait: true}
    - do: triggered(you)
  When Zoned:
    - {after: zone_card, if: card == this, works_in: [battle_zone, bench_zone, land_zone, equips], wait: true}
    - do: triggered(you)
  When This Wins a Battle:
    - {after: win_battle, if: winner == this, wait: true}
    - do: triggered(you)
  After Your Turn Draw:
    - {after: draw_for_turn, if: player == you, wait: true}
    - do: triggered_by_draw(you)
