title: The Bench

values:
  bench_behind(card): card.controller.bench_zone[card.column_of]
  bench_break_size:
    says: How many cards in one Bench Zone make a Bench Break. Equips lie on their monsters, and do not count.
    is: 3
  can_clear(player, column):
    says: A stack that cannot be cleared does not break, or it would break for ever.
    is: count(c in player.bench_zone[column] where not can send_to_graveyard(c)) < bench_break_size

events:
  bench(card):
    says: A monster is pushed back onto the stack behind its Battle Zone.
    log: "{card} is Benched"
    do: move card to card.bench_behind
  zone_card(card):
    says: A card is turned face down. A monster in a Battle Zone first drops onto the stack behind it.
    log: "{card} is Zoned"
    do: |
      if card in battle_zone: move card to card.bench_behind
      card.zoned = true
  bench_break(player, column):
    says: The whole stack goes to the graveyard, and its player is Zoned.
    log: "Bench Break for {player} in column {column}"
    story: "{player}'s bench in column {column} is full, and breaks"
    do: |
      for c in player.bench_zone[column]:
        send_to_graveyard(c)
      zone_player(player)

rules:
  benched-twice:
    says: A monster that is Benched while in a Bench Zone is Zoned.
    instead: bench
    if: card in bench_zone
    story: "{card} is on the bench already"
    do: zone_card(card)
  bench-only-monsters:
    says: Only a monster on the field can be Benched.
    forbid: bench
    if: not card.is_monster_on_field
  zone-only-face-up-cards:
    says: Only a face-up card on the field can be Zoned.
    forbid: zone_card
    if: card.zoned or card not in field
  zoned-cards-cannot-be-moved:
    says: Nothing moves a Zoned card to another place on the field.
    forbid: move
    if: card.zoned and (destination in battle_zone or destination in bench_zone or destination in equips)
  zoned-cards-do-nothing:
    says: The text of a Zoned card does not work.
    value: active
    if: card.zoned
    set: false
  full-bench-breaks:
    says: A Bench Zone with {bench_break_size} card(s) is a Bench Break for its player.
    each: player, column in Column
    whenever: count(player.bench_zone[column]) >= bench_break_size and player.can_clear(column)
    do: bench_break(player, column)
