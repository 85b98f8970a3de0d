title: Summoning

components:
  counters:
    vacated_column: {type: Column, quiet: true}

values:
  free_level:
    says: The highest level that has no summoning cost.
    is: 1
  level_step:
    says: How many levels a Bench Summon climbs.
    is: 1

actions:
  summon(card in player.hand where card.type == Monster, column as Column):
    says: Put a monster of level {free_level} from your hand into an empty Battle Zone.
    label: summon {card} in column {column}
    do: |
      move card to player.battle_zone[column]
      summoned(card)
  bench_summon(card in player.hand where card.type == Monster, benched in player.monsters):
    says: Bench one of your monsters, and a stronger one takes its Battle Zone.
    label: bench summon {card} over {benched} in column {benched.column_of}
    story: "{player} Bench Summons {card} in column {benched.column_of}"
    cost: |
      vacated_column = benched.column_of
      bench(benched)
      require player.is_free(vacated_column)
    do: |
      move card to player.battle_zone[vacated_column]
      summoned(card)

events:
  special_summon(player, card):
    says: A monster of any level enters an empty Battle Zone, and nothing is Benched for it.
    do: |
      player chooses column in (Column if player.fills_battle_zones else player.free_columns) to "summon in column"
      move card to player.battle_zone[column]
      summoned(card, true)
  unzone(card):
    says: A Zoned monster turns face up where it lies. This counts as a Special Summon.
    log: "{card} is Unzoned"
    do: |
      card.zoned = false
      summoned(card, true)
  summoned(card, special as boolean = false):
    says: A monster has arrived, by any kind of summon.

rules:
  summoning-cost:
    says: A monster above level {free_level} needs a Bench Summon.
    forbid: summon
    if: card.level > free_level
  summon-into-empty-zone:
    says: A Battle Zone holds one monster.
    forbid: summon
    if: not player.is_free(column)
  one-level-lower:
    says: A Bench Summon Benches a monster exactly {level_step} level(s) below the new one.
    forbid: bench_summon
    if: benched.level != card.level - level_step
  bench-from-battle-zone:
    says: The monster that pays for a Bench Summon must be in a Battle Zone.
    forbid: bench_summon
    if: benched not in battle_zone
  bench-summon-is-a-summon:
    says: What stops a monster from being summoned stops its Bench Summon.
    forbid: bench_summon
    if: not rules allow player.summon(card, benched.column_of) despite [summoning-cost, summon-into-empty-zone, timing]
  special-summon-needs-room:
    says: A Special Summon needs an empty Battle Zone.
    forbid: special_summon
    if: player.fills_battle_zones
  special-summon-sources:
    says: A Special Summon takes a monster from a hand, deck, graveyard or banish zone.
    forbid: special_summon
    if: card.type != Monster or not (card in hand or card in deck or card in graveyard or card in banish_zone)
  unzone-from-bench:
    says: Only a Zoned monster in a Bench Zone can be Unzoned.
    forbid: unzone
    if: not (card.zoned and card in bench_zone)
  unzoning-is-a-special-summon:
    says: What stops a monster from being Special Summoned stops it from being Unzoned.
    forbid: unzone
    if: not rules allow special_summon(card.controller, card) despite [special-summon-needs-room, special-summon-sources]
  no-arrival-no-summon:
    says: A monster that may not arrive cannot be summoned.
    forbid: summon
    if: not can summoned(card)
  no-arrival-no-special-summon:
    says: A monster that may not arrive cannot be Special Summoned.
    forbid: special_summon
    if: not can summoned(card, true)
